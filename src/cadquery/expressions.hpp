// A document's expressions, texts and selectors as Python code.
#pragma once

#include <string>

#include "cadquery/variables.hpp"

namespace trammel {

/// A number or an expression.
std::string numberCode(const Json& given, Variables& variables);

/// A text, with each `{expression}` filled in.
std::string textCode(const Json& given, Variables& variables);

/// A body's name: a text whose indices are expressions.
std::string pathCode(const std::string& written, Variables& variables);

/// The same for a selector, whose coordinates and radii are expressions too. Asks for the helpers that its words need.
std::string selectorCode(const std::string& written, Variables& variables);

}  // namespace trammel
