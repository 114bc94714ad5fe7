#include "executor/definitions.hpp"

#include <algorithm>
#include <list>

#include "document/text.hpp"
#include "embedded/macros.hpp"
#include "script/script.hpp"
#include "skills/vocabulary.hpp"

namespace trammel {

const std::map<std::string, std::map<int, tree::Definition>>& builtInMacros() {
  static std::list<tree::Value> written;
  static const auto macros = [] {
    const script::Vocabulary skills(vocabulary());
    std::map<std::string, std::map<int, tree::Definition>> all;
    for (const auto& [file, text] : embedded::kMacros) {
      const std::string stem = file;
      tree::Value& macro = written.emplace_back(script::readMacro(text, skills));
      macro.key = stem.substr(0, stem.find('.'));
      all[macro.key].try_emplace(std::stoi(stem.substr(stem.find('.') + 1)), macro, vocabulary());
    }
    return all;
  }();
  return macros;
}

const script::Vocabulary& scriptVocabulary() {
  static const script::Vocabulary known = [] {
    Json macros = Json::object();
    for (const auto& [name, versions] : builtInMacros())
      macros[name] = versions.rbegin()->second.written["parameters"].json();
    return script::Vocabulary(vocabulary(), std::move(macros));
  }();
  return known;
}

int versionIn(const tree::Step& step) {
  const tree::Value& version = step.args["version"];
  return version.isNumber() ? static_cast<int>(std::clamp(version.number(), 0.0, 1e6)) : 1;
}

Definition definitionOf(const tree::Design& design, const std::string& name, int version) {
  if (const tree::Definition* own = design.definition(name)) {
    if (own->fault) throw Error(*own->fault);
    return {*own, false};
  }
  const auto versions = builtInMacros().find(lower(name));
  if (versions == builtInMacros().end()) {
    std::vector<std::string> known;
    for (const tree::Definition& own : design.definitions()) known.push_back(own.name);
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
