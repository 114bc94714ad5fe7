#pragma once

#include <string>
#include <vector>

#include "document/value.hpp"

namespace trammel::tree {

/// The names that a value's expressions read, those in its texts and selectors too. Each comes once.
std::vector<std::string> namesUsedIn(const Value& value);

}  // namespace trammel::tree
