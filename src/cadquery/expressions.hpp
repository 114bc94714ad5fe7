// A document's expressions, texts and selectors as Python code.
#pragma once

#include <string>

#include "cadquery/variables.hpp"

namespace trammel {

/// A number or an expression.
std::string numberCode(const tree::Value& given, Variables& variables);
std::string numberCode(const Formula& formula, Variables& variables);

/// A text, with each `{expression}` filled in.
std::string textCode(const tree::Value& given, Variables& variables);

/// A body's name: a text whose indices are expressions.
std::string pathCode(const tree::Value& given, Variables& variables);

/// The same for a selector, whose coordinates and radii are expressions too. Asks for the helpers that its words need.
std::string selectorCode(const tree::Value& given, Variables& variables);

}  // namespace trammel
