#pragma once

#include "planner/attempt.hpp"
#include "planner/changes/variables.hpp"
#include "planner/plan.hpp"

namespace trammel::planner {

/// All of the change, or a refusal: the open design is never left half changed.
Attempt planChange(const std::string& request, const Circumstances& circumstances, const Variables& variables);

}  // namespace trammel::planner
