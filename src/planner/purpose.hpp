#pragma once

#include "planner/draft.hpp"
#include "planner/naming.hpp"

namespace trammel::planner {

/// Sets aside what only says what the part is for: "a shelf bracket", "a box for screws". What a container is for is
/// what it holds, so its screws never call for holes.
void setPurposeAside(Wording& wording, const Naming& naming, bool isContainer, Draft& draft);

}  // namespace trammel::planner
