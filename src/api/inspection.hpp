#pragma once

#include "executor/executor.hpp"

namespace trammel {

/// Describes the model, one `body`, or the `faces` or `edges` that a selector matches, for a planner to read.
std::string inspect(const Build& build, const Json& fields);

}  // namespace trammel
