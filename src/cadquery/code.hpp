// A design's formulas and code, where they only work out numbers and points. They are written out again from their
// syntax, so nothing that Trammel would not run reaches the exported script.
#pragma once

#include <string>

#include "cadquery/variables.hpp"

namespace trammel {

std::string formulaCode(const tree::Value& given, Variables& variables);
/// Declares the names that the statements bind.
std::string statementsCode(const std::string& source, Variables& variables);

}  // namespace trammel
