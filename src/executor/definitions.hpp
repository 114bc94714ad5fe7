#pragma once

#include <map>
#include <string>

#include "document/tree.hpp"
#include "script/vocabulary.hpp"

namespace trammel {

/// A macro or a family.
struct Definition {
  const tree::Definition& content;
  bool isBuiltIn;
};

/// The design's own by that name, or else the built-in one of that version. Throws its fault.
Definition definitionOf(const tree::Design& design, const std::string& name, int version);

/// The version that a step asks for, where that is a plain number, and otherwise 1.
int versionIn(const tree::Step& step);

/// src/macros/NAME.VERSION.trammel, by name and version.
const std::map<std::string, std::map<int, tree::Definition>>& builtInMacros();

/// The skills, the checks and those macros.
const script::Vocabulary& scriptVocabulary();

}  // namespace trammel
