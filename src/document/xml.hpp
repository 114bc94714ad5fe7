#pragma once

#include <string>
#include <string_view>

namespace trammel {

/// UTF-8 as the text of an element or of an attribute in double quotes. What XML cannot hold becomes a space.
std::string xmlText(std::string_view text);

}  // namespace trammel
