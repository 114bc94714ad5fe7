#pragma once

#include <string>

#include "document/tree.hpp"

namespace trammel {

/// A parametric CadQuery script that builds the design, with `set` over its parameters. `report` is that of its
/// successful build. What a script cannot express fails with `not_expressible`, and is named.
std::string cadQueryScript(const tree::Design& design, const Json& set, const Json& report);

}  // namespace trammel
