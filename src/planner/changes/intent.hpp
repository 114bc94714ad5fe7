#pragma once

#include "planner/changes/variables.hpp"
#include "planner/naming.hpp"

namespace trammel::planner {

enum class Intent { NewPart, Change, Either };

/// Whether a request that is made while a design is open is about that design.
Intent intentOf(const Wording& wording, const std::optional<Naming>& naming, const Variables& variables);

}  // namespace trammel::planner
