#pragma once

#include "document/json.hpp"

namespace trammel {

/// `{"design", "arguments"}`: the TypeScript of a design's outline, and of each skill's and check's arguments.
Json typeScriptDeclarations();

}  // namespace trammel
