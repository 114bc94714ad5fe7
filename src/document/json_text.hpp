#pragma once

#include <string_view>

#include "document/json.hpp"

namespace trammel {

/// JSON as people save and paste it, within the limits. An error gives the line and the likely cause.
Json parseJsonText(std::string_view text);

}  // namespace trammel
