#pragma once

#include "planner/attempt.hpp"
#include "planner/naming.hpp"

namespace trammel::planner {

/// Only a recipe heeds `kept`.
Attempt planNewPart(const Wording& wording, const std::optional<Naming>& naming, const Kept& kept = {});

}  // namespace trammel::planner
