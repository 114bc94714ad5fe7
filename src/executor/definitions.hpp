#pragma once

#include <map>
#include <string>

#include "document/json.hpp"

namespace trammel {

/// A macro or a family.
struct Definition {
  const Json& content;
  bool isBuiltIn;
};

/// The document's own by that name, or else the built-in one of that version.
Definition definitionOf(const Json& document, const std::string& name, int version);

/// src/macros/NAME.VERSION.json, by name and version.
const std::map<std::string, std::map<int, Json>>& builtInMacros();

}  // namespace trammel
