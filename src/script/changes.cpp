// A few changed lines, read onto a design. The design is printed, the lines take their places, and all is read again,
// so that whatever follows a changed line sees its new meaning.
#include <algorithm>
#include <deque>

#include "document/text.hpp"
#include "script/printing/entries.hpp"
#include "script/reading/arguments.hpp"
#include "script/reading/calls.hpp"
#include "script/reading/design.hpp"
#include "script/syntax/parser.hpp"

namespace trammel::script {
namespace {

bool mentions(const Node& node, const std::string& name) {
  return node.has([&](const Node& part) { return part.isName(name); });
}

class Changes {
 public:
  Changes(const Json& design, const Vocabulary& vocabulary) : names_(vocabulary) {
    names_.add(design);
    for (const Entry& entry : entriesOf(design, vocabulary)) {
      Parsed& parsed = printed_.emplace_back(parseStatements(entry.text));
      parsed.source->hide();
      for (Node& statement : parsed.root.parts) all_.push_back({entry.list, entry.key, std::move(statement)});
    }
  }

  void apply(const Node& root) {
    source_ = root.source;
    for (const Node& statement : root.parts) {
      const std::vector<Node> several = separated(statement);
      for (const Node& each : several.empty() ? std::span(&statement, 1) : std::span(several)) {
        if (each.is(Form::Delete)) {
          remove(each.parts[0]);
        } else if (isDocstring(each) && &each == root.parts.data()) {
          std::erase_if(all_, [](const Placed& old) { return old.list == "title"; });
          all_.insert(all_.begin(), {"title", "", each});
        } else {
          add(each);
        }
      }
    }
  }

  std::vector<Node> statements() {
    std::vector<Node> nodes;
    for (Placed& each : all_) nodes.push_back(std::move(each.statement));
    return nodes;
  }

 private:
  bool isOld(const Placed& each) const { return each.statement.source != source_; }

  /// A parameter and a step may have the same name.
  std::vector<Placed>::iterator find(const std::string& key, const std::string& likeliest) {
    const auto named = [&](const Placed& each) {
      return isOld(each) && !key.empty() && each.key == key && each.list != "checks";
    };
    const auto exact =
        std::ranges::find_if(all_, [&](const Placed& each) { return named(each) && each.list == likeliest; });
    return exact != all_.end() ? exact : std::ranges::find_if(all_, named);
  }

  void remove(const Node& target) {
    if (target.isSequence()) {
      for (const Node& each : target.parts) remove(each);
      return;
    }
    const bool isOneCheck = target.is(Form::Index) && target.parts[0].isName("check");
    if (!isOneCheck && !target.isName("check")) {
      const auto found = find(target.name, "steps");
      if (found == all_.end())
        target.fail("unknown_name", "The design has no " + quote(target.typed()), suggest(target.name, known()));
      all_.erase(found);
      return;
    }
    const size_t removed = std::erase_if(all_, [&](const Placed& each) {
      return isOld(each) && each.list == "checks" && (!isOneCheck || each.key == target.parts[1].typed());
    });
    if (isOneCheck && removed == 0) target.fail("unknown_name", "The design has no such check", "They count from 0.");
  }

  std::vector<std::string> known() const {
    std::vector<std::string> keys;
    for (const Placed& each : all_) {
      if (each.list != "checks" && !each.key.empty()) keys.push_back(each.key);
    }
    return keys;
  }

  void add(const Node& statement) {
    const std::string key = keyOf(statement);
    const bool isStep =
        statement.is(Form::With) || (statement.is(Form::Assign) && names_.namesStep(statement.parts.back().callee()));
    // `plate = hole(plate.top, 5)` and `z = z + 5` build on what the name was.
    const bool buildsOnIt =
        statement.is(Form::Assign) && mentions(statement.parts.back(), key) && statement.parts.back().callee() != key;
    auto old = buildsOnIt ? all_.end() : find(key, isStep ? "steps" : "parameters");
    if (old != all_.end() && isStep && old->list != "steps") old = all_.end();
    const Node* before = beforeOf(statement);
    if (old == all_.end() || before != nullptr) {
      if (old != all_.end()) all_.erase(old);
      place(all_, {"steps", key, statement}, before);
    } else {
      old->statement = statement;
    }
    bringForward(statement);
  }

  /// Moves the new lines that a statement needs in front of it, and those that they need.
  void bringForward(const Node& statement) {
    auto first = std::ranges::find_if(
        all_, [&](const Placed& each) { return !isOld(each) && each.statement.range.begin == statement.range.begin; });
    auto last = std::next(first);
    for (auto later = all_.end(); later != last;) {
      const Node& candidate = std::prev(later)->statement;
      const bool isEarlier = !isOld(*std::prev(later)) && candidate.range.begin < statement.range.begin;
      const bool isNeeded =
          isEarlier && std::any_of(first, last, [&](const Placed& user) { return needs(user.statement, candidate); });
      if (isNeeded) {
        std::rotate(first, std::prev(later), later);
        ++last;
      } else {
        --later;
      }
    }
  }

  /// Whether a statement uses a name that another binds, or a list that it fills.
  static bool needs(const Node& user, const Node& other) {
    const std::vector<std::string> bound = namesBoundBy(other);
    return std::ranges::any_of(bound, [&](const std::string& name) { return mentions(user, name); }) ||
           other.has([&](const Node& part) {
             const bool isMethod = part.is(Form::Call) && part.parts[0].is(Form::Attribute) && !isCheck(part);
             return isMethod && mentions(user, part.parts[0].parts[0].name);
           });
  }

  Namespace names_;
  std::deque<Parsed> printed_;
  std::vector<Placed> all_;
  const Source* source_ = nullptr;
};

/// A parameter keeps what its new line does not speak of. A `param` states the range anew.
Json inherited(const Json& old, const Json& written, bool isDeclared) {
  if (!old.is_object()) return written;
  Json given = written.is_object() ? written : Json{{"value", written}};
  if (old.contains("choices") && given.contains("text")) {
    given["value"] = given["text"];
    given.erase("text");
  }
  Json kept = old;
  for (const char* field : {"value", "text"}) kept.erase(field);
  if (isDeclared || given.contains("text")) {
    for (const char* field : {"min", "max", "step", "choices"}) kept.erase(field);
  }
  if (kept.empty()) return written;
  kept.update(given);
  return kept;
}

Json subjectOf(Json check) {
  if (!check.is_object()) return check;
  for (const char* field : {"equals", "min", "max", "tolerance", "covers", "comment", "note", "set_aside"})
    check.erase(field);
  return check;
}

/// Each new check takes the place of an old one that measures the same thing.
void replaceChecks(Json& checks, Json& lines) {
  for (size_t at = 0; at < lines.size(); ++at) {
    for (size_t old = 0; old < at && !lines[at].is_null(); ++old) {
      if (!lines[old].is_null() || !isSame(subjectOf(checks[old]), subjectOf(checks[at]))) continue;
      for (Json* list : {&checks, &lines}) {
        (*list)[old] = (*list)[at];
        list->erase(at);
      }
      --at;
      break;
    }
  }
}

}  // namespace

Script readChanges(std::string_view text, const Json& design, const Vocabulary& vocabulary) {
  const Parsed parsed = parseStatements(text);
  Json bare = Json::object();
  Json carried = Json::object();
  for (const auto& [field, value] : design.items())
    (field == "assets" || field == "log" || field == "comment" ? carried : bare)[field] = value;
  Changes changes(bare, vocabulary);
  changes.apply(parsed.root);
  const std::vector<Node> statements = changes.statements();

  std::vector<Origin> origins;
  Script script;
  script.document = readDesign(statements, vocabulary, origins);
  Json& document = script.document;
  for (const auto& [field, value] : carried.items()) {
    if (!document.contains(field)) document[field] = value;
  }
  addClosingComment(parsed.root, document);
  script.lines = linesOf(origins, *parsed.source);

  const Json old = design.value("parameters", Json::object());
  for (const Node& statement : statements) {
    const std::string name = keyOf(statement);
    if (statement.source != parsed.source.get() || !statement.is(Form::Assign) || !old.contains(name) ||
        !script.lines["parameters"].contains(name)) {
      continue;
    }
    Json& parameter = document["parameters"][name];
    parameter = inherited(old[name], parameter, statement.parts.back().callee() == "param");
  }
  if (document.contains("checks")) replaceChecks(document["checks"], script.lines["checks"]);
  return script;
}

}  // namespace trammel::script
