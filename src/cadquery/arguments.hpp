#pragma once

#include <string>
#include <vector>

#include "cadquery/variables.hpp"
#include "document/declaration.hpp"

namespace trammel {

/// The given fields under their declared names, without those that are null.
Json declaredFields(const Arguments& declared, const Json& given);

/// An argument as Python code. Refuses a field or a choice that no helper knows.
std::string argumentCode(const Type& type, const Json& given, Variables& variables);

}  // namespace trammel
