#include <algorithm>
#include <map>

#include "document/document.hpp"
#include "script/printing/entries.hpp"
#include "script/printing/layout.hpp"
#include "script/reading/design.hpp"
#include "script/syntax/parser.hpp"

namespace trammel::script {
namespace {

using Key = std::pair<std::string, std::string>;

/// A line or block of the earlier text, with the blank lines and comments above it.
struct Passage {
  std::string text;
  std::vector<Key> keys;
  /// The new statements that go in front of it.
  std::string before{};
};

std::map<Key, std::string> textsOf(const std::vector<Entry>& entries) {
  std::map<Key, std::string> texts;
  for (const Entry& entry : entries) texts[{entry.list, entry.key}] = entry.text;
  return texts;
}

std::vector<Passage> passagesOf(const Parsed& parsed, const std::vector<Origin>& origins) {
  const Source& source = *parsed.source;
  std::map<size_t, std::vector<Key>> byEnd;
  for (const Node& statement : parsed.root.parts) byEnd[source.endOfLine(statement.range.end)];
  for (const Origin& origin : origins) {
    if (origin.isNested || origin.list == "description") continue;
    const bool isWhole = origin.list == "assets" || origin.list == "log";
    byEnd[source.endOfLine(origin.range.end)].emplace_back(origin.list, isWhole ? "" : origin.key);
  }
  std::vector<Passage> passages;
  size_t start = 0;
  for (auto& [end, keys] : byEnd) {
    keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
    passages.push_back({source.text().substr(start, end - start) + "\n", std::move(keys)});
    start = end + 1;
  }
  passages.push_back({source.text().substr(std::min(start, source.text().size())), {{"comment", ""}}});
  return passages;
}

/// The earlier text, with only those statements written anew that print differently now.
std::string restyled(const std::vector<Entry>& entries, std::string_view like, const Vocabulary& vocabulary) {
  if (!isScript(like)) return joined(entries);
  const Parsed parsed = parseStatements(like);
  std::vector<Origin> origins;
  Json earlier = readDesign(parsed.root.parts, vocabulary, origins);
  addClosingComment(parsed.root, earlier);
  std::map<Key, std::string> was = textsOf(entriesOf(earlier, vocabulary));
  std::map<Key, std::string> is = textsOf(entries);

  std::vector<Passage> passages = passagesOf(parsed, origins);
  std::map<Key, size_t> places;
  for (size_t at = 0; at < passages.size(); ++at) {
    Passage& passage = passages[at];
    for (const Key& key : passage.keys) places[key] = at;
    if (std::ranges::all_of(passage.keys, [&](const Key& key) { return was[key] == is[key]; })) continue;
    passage.text.erase(std::min(passage.text.find_first_not_of('\n'), passage.text.size()));
    for (const Key& key : passage.keys) passage.text += is[key];
  }
  size_t next = 0;
  std::string list;
  for (const Entry& entry : entries) {
    // A new statement follows the one before it in its list.
    const auto place = places.find({entry.list, entry.key});
    if (place != places.end()) {
      next = std::min(entry.list == list ? std::max(next, place->second + 1) : place->second + 1, passages.size() - 1);
    } else {
      passages[next].before += entry.text;
    }
    list = entry.list;
  }
  std::string text;
  for (const Passage& passage : passages) text += passage.before + passage.text;
  return text;
}

std::optional<Script> ifFaithful(const std::function<std::string()>& print, const Json& document,
                                 const Vocabulary& vocabulary) {
  try {
    std::string text = print();
    Script script = readScript(text, vocabulary);
    script.text = std::move(text);
    if (isSame(script.document, document)) return script;
  } catch (const Error&) {
    return std::nullopt;
  }
  return std::nullopt;
}

}  // namespace

Script printScript(const Json& document, const Vocabulary& vocabulary, std::string_view like) {
  requireDocument(document);
  const std::vector<Entry> entries = entriesOf(document, vocabulary);
  auto script = like.empty() ? std::nullopt
                             : ifFaithful([&] { return restyled(entries, like, vocabulary); }, document, vocabulary);
  if (!script) script = ifFaithful([&] { return joined(entries); }, document, vocabulary);
  // A name may mean something else in the whole script than it did in one statement.
  if (!script)
    script = ifFaithful([&] { return Piece{"verbatim(", {literalPiece(document)}, ")\n"}.laidOut(""); }, document,
                        vocabulary);
  if (!script)
    throw Error("inexpressible", "This design cannot be written as a script without loss", "Save it as JSON.");
  return *std::move(script);
}

}  // namespace trammel::script
