#include "executor/definitions.hpp"

#include <algorithm>

#include "document/error.hpp"
#include "document/expression.hpp"
#include "document/text.hpp"
#include "embedded/macros.hpp"

namespace trammel {
namespace {

void requireDefinition(const std::string& name, const Json& definition) {
  // Each field with a value of its type; null where it may be an expression.
  static const Json outline = {{"summary", ""},
                               {"parameters", Json::object()},
                               {"steps", Json::array()},
                               {"checks", Json::array()},
                               {"faces", Json::object()},
                               {"item", ""},
                               {"count", nullptr},
                               {"requires", Json::array()},
                               {"as", ""},
                               {"at", nullptr},
                               {"axis", nullptr},
                               {"angle", nullptr}};
  const auto refuse = [&](const std::string& cause, const std::string& hint) {
    throw Error("bad_definition", "The definition " + quote(name) + " " + cause, hint);
  };
  if (!definition.is_object() || !definition.contains("steps"))
    refuse("has no steps", R"(Write it as {"steps": [...]}.)");
  for (const auto& [key, value] : definition.items()) {
    if (!outline.contains(key)) {
      std::vector<std::string> known;
      for (const auto& field : outline.items()) known.push_back(field.key());
      refuse("has the unknown field " + quote(key), suggest(key, known));
    }
    if (!outline[key].is_null() && value.type() != outline[key].type())
      refuse("has " + quote(value) + " as its " + key,
             std::string("It must be a JSON ") + outline[key].type_name() + ".");
    const bool ofFamilies = key == "requires" || key == "as" || key == "at" || key == "axis" || key == "angle";
    if (ofFamilies && !definition.contains("count"))
      refuse("has " + key + " but no count", "Only a family, which has a count, takes that.");
  }
  if (!isStepId(definition.value("as", name)))
    refuse("cannot name its instances", "Use letters, digits and underscores.");
  if (!std::ranges::all_of(definition.value("requires", Json::array()),
                           [](const Json& each) { return each.is_string(); })) {
    refuse("requires something that is not a name", "List families or step ids.");
  }
}

}  // namespace

const std::map<std::string, std::map<int, Json>>& builtInMacros() {
  static const auto macros = [] {
    std::map<std::string, std::map<int, Json>> all;
    for (const auto& [file, text] : embedded::kMacros) {
      const std::string stem = file;
      all[stem.substr(0, stem.find('.'))][std::stoi(stem.substr(stem.find('.') + 1))] = Json::parse(text);
    }
    return all;
  }();
  return macros;
}

Definition definitionOf(const Json& document, const std::string& name, int version) {
  static const Json none = Json::object();
  const Json& own = document.contains("definitions") ? document["definitions"] : none;
  if (own.contains(name)) {
    requireDefinition(name, own[name]);
    return {own[name], false};
  }
  const auto versions = builtInMacros().find(lower(name));
  if (versions == builtInMacros().end()) {
    std::vector<std::string> known;
    for (const auto& entry : own.items()) known.push_back(entry.key());
    for (const auto& entry : builtInMacros()) known.push_back(entry.first);
    throw Error("unknown_definition", "There is no macro or family " + quote(name), suggest(name, known));
  }
  if (!versions->second.contains(version)) {
    throw Error("unknown_definition", "This release has no version " + std::to_string(version) + " of " + quote(name),
                "Open the document with a later release.");
  }
  return {versions->second.at(version), true};
}

}  // namespace trammel
