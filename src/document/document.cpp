#include "document/document.hpp"

#include <algorithm>
#include <set>

#include "document/error.hpp"
#include "document/limits.hpp"
#include "document/text.hpp"

namespace trammel {
namespace {

/// The library accepts comments but not trailing commas, so these become spaces, which keeps lines and columns.
std::string withoutTrailingCommas(std::string_view source) {
  std::string text(source);
  const auto endOf = [&](std::string_view mark, size_t from) {
    return std::min(text.find(mark, from), text.size()) + mark.size() - 1;
  };
  size_t comma = std::string::npos;
  for (size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (c == '/' && (text[at + 1] == '/' || text[at + 1] == '*')) {
      at = endOf(text[at + 1] == '/' ? "\n" : "*/", at + 2);
    } else if (c != ' ' && c != '\t' && c != '\r' && c != '\n') {
      if ((c == ']' || c == '}') && comma != std::string::npos) text[comma] = ' ';
      comma = c == ',' ? at : std::string::npos;
      if (c != '"') continue;
      for (++at; at < text.size() && text[at] != '"'; ++at) at += text[at] == '\\' ? 1 : 0;
    }
  }
  return text;
}

Json parseJson(std::string_view text) {
  std::vector<std::set<std::string>> keys;
  const auto guard = [&](int depth, Json::parse_event_t event, const Json& parsed) {
    // A level of groups takes three levels of JSON, and the log wraps a few more around its patches.
    if (depth > 3 * kMostNesting + 16) {
      throw Error("limit", "The document is nested more than " + std::to_string(kMostNesting) + " levels deep",
                  "Flatten its groups.");
    }
    if (event == Json::parse_event_t::object_start) keys.emplace_back();
    if (event == Json::parse_event_t::object_end) keys.pop_back();
    if (event == Json::parse_event_t::key && !keys.back().insert(parsed.get<std::string>()).second) {
      throw Error("syntax", "The key " + quote(parsed) + " stands twice in one object", "Remove one of the two.");
    }
    return true;
  };
  try {
    return Json::parse(withoutTrailingCommas(text), guard, true, true);
  } catch (const Json::exception& failure) {
    const std::string cause = failure.what();
    throw Error("syntax", "The document is not valid JSON: " + cause.substr(cause.find("] ") + 2, 300),
                "Mend the text at that place. A document is JSON, saved as UTF-8.");
  }
}

void requireType(const Json& document, const std::string& key, Json::value_t type) {
  if (!document.contains(key) || document[key].type() == type) return;
  throw Error("structure", quote(key) + " must be a JSON " + Json(type).type_name() + ", not " + quote(document[key]),
              "See docs/documents.md for a document's outline.");
}

}  // namespace

void requireObjects(const Json& list, const std::string& what) {
  if (!list.is_array())
    throw Error("structure", "The " + what + "s must be a list, not " + quote(list), "Write [...].");
  for (size_t at = 0; at < list.size(); ++at) {
    if (list[at].is_object()) continue;
    throw Error("structure", "In the list, " + what + " " + std::to_string(at + 1) + " is " + quote(list[at]),
                "Each " + what + " must be an object, in braces.");
  }
}

void requireDocument(const Json& document) {
  if (!document.is_object() || !document.contains("format")) {
    throw Error("format", "This is not a Trammel document: it has no \"format\"",
                R"(A document starts {"format": 1, "steps": [...]}.)");
  }
  if (document["format"] != kFormat) {
    throw Error("format",
                "The document has format " + quote(document["format"]) + ", and this release reads the number 1",
                "Open it with the release that wrote it, or a later one.");
  }
  static const std::vector<std::string> known = {"$schema", "format", "title",  "description", "parameters",
                                                 "steps",   "checks", "assets", "definitions", "log"};
  for (const auto& [key, value] : document.items()) {
    if (std::ranges::find(known, key) != known.end()) continue;
    throw Error("structure", "The document has the unknown field " + quote(key), suggest(key, known));
  }
  requireType(document, "title", Json::value_t::string);
  for (const char* key : {"parameters", "assets", "definitions"}) requireType(document, key, Json::value_t::object);
  requireType(document, "log", Json::value_t::array);
  requireObjects(document.value("steps", Json()), "step");
  if (document.contains("checks")) requireObjects(document["checks"], "check");
}

Json parseDocument(std::string_view text) {
  if (text.size() > kMostDocumentBytes) {
    throw Error("limit", "The document is larger than " + std::to_string(kMostDocumentBytes >> 20) + " MB",
                "Split the design, or leave out large imported files.");
  }
  Json document = parseJson(text);
  requireDocument(document);
  return document;
}

}  // namespace trammel
