// Python's syntax. Whatever a user wrote goes through these, so that it stays text.
#pragma once

#include <string>
#include <vector>

#include "document/error.hpp"

namespace trammel::python {

std::string literal(const std::string& text);
std::string literal(double number);

/// One line, without the "#".
std::string commentText(const std::string& text);

/// Letters that Python does not take, or takes for others, become `_u` and their number.
std::string identifier(const std::string& name);
bool isKeyword(const std::string& name);

std::string indented(const std::string& lines);

/// A call, list or dictionary: on one line if it is short, and otherwise with an item a line.
std::string enclosed(const std::string& open, const std::vector<std::string>& items, const std::string& close);

/// The refusal for what a script cannot say.
Error inexpressible(const std::string& what);

}  // namespace trammel::python
