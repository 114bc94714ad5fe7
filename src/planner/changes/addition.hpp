#pragma once

#include "planner/attempt.hpp"
#include "planner/plan.hpp"

namespace trammel::planner {

/// Adds holes, fillets or chamfers to a part that a recipe made, by following the recipe again for all that has been
/// said of the part, with its parameters as they now are. Nothing for any other design or request.
/// Throws where the feature does not fit.
std::optional<Attempt> planAddition(const std::string& request, const Circumstances& circumstances);

}  // namespace trammel::planner
