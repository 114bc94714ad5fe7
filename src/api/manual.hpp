// Every skill, macro and check in words, from their declarations.
#pragma once

#include <string>

#include "document/declaration.hpp"

namespace trammel {

/// The object types that arguments refer to by a short label.
std::vector<Type> labelledTypes();

/// The newest version of a built-in macro.
struct MacroEntry {
  std::string name;
  std::string summary;
  Arguments arguments;
  std::string faces;
};
std::vector<MacroEntry> macroEntries();

/// docs/skills.md.
std::string referencePage();

}  // namespace trammel
