#include "document/document.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "document/error.hpp"
#include "document/json_text.hpp"
#include "document/limits.hpp"
#include "document/outline.hpp"
#include "document/text.hpp"

namespace trammel {
namespace {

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
  std::vector<std::string> known;
  for (const Argument& field : documentFields()) known.push_back(field.name);
  for (const auto& [key, value] : document.items()) {
    if (std::ranges::find(known, key) != known.end()) continue;
    throw Error("structure", "The document has the unknown field " + quote(key), suggest(key, known));
  }
  requireType(document, "title", Json::value_t::string);
  for (const char* key : {"parameters", "assets", "definitions"}) requireType(document, key, Json::value_t::object);
  requireType(document, "log", Json::value_t::array);
  static const Json none;
  const Json& steps = document.contains("steps") ? document["steps"] : none;
  requireObjects(steps, "step");
  if (steps.size() > kMostSteps)
    throw Error("limit", "The document has more than " + countOf(kMostSteps, "step"), "Use a repeat or a pattern.");
  if (document.contains("checks")) requireObjects(document["checks"], "check");
}

Json parseDocument(std::string_view text) {
  Json document = parseJsonText(text);
  requireDocument(document);
  return document;
}

}  // namespace trammel
