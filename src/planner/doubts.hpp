#pragma once

#include "planner/attempt.hpp"
#include "planner/draft.hpp"
#include "planner/grammar/wording.hpp"

namespace trammel::planner {

/// The question that a figure with two readings raises, with the request written out for each.
std::optional<Attempt> questionAbout(const Wording& wording);

/// Says what unit the bare figures were taken in, unless the request has.
void assumeUnits(const Wording& wording, Draft& draft);

}  // namespace trammel::planner
