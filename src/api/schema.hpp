#pragma once

#include "document/json.hpp"

namespace trammel {

/// The JSON Schema of a document, from the declarations of the skills and checks.
Json documentSchema();

}  // namespace trammel
