#pragma once

#include "document/json.hpp"

namespace trammel {

/// The skills and checks as data, as the reference page and as a JSON Schema.
Json registry();

}  // namespace trammel
