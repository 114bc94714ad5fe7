#pragma once

#include <string>

#include "document/json.hpp"

namespace trammel {

/// A parametric CadQuery script that builds the document, with `set` over its parameters. `report` is that of its
/// successful build. What a script cannot express fails with `not_expressible`, and is named.
std::string cadQueryScript(const Json& document, const Json& set, const Json& report);

}  // namespace trammel
