// What can be told of a STEP file before OCCT sees it.
#pragma once

#include <string>
#include <string_view>

#include "document/error.hpp"

namespace trammel {

Error damagedStep(const std::string& cause);

/// The file from its first keyword on. Fails unless it starts and ends as STEP does, and has every record that it
/// refers to.
std::string_view stepText(std::string_view file);

}  // namespace trammel
