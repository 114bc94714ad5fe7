#pragma once

#include <string>
#include <vector>

#include "cadquery/variables.hpp"

namespace trammel {

/// An object's fields, without those that are null. Refuses one that is not declared.
std::vector<const tree::Value*> declaredFields(const tree::Value& object);

/// A bound value as Python code. Refuses a field or a choice that no helper knows.
std::string argumentCode(const tree::Value& given, Variables& variables);

}  // namespace trammel
