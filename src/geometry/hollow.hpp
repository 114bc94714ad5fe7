#pragma once

#include "geometry/body.hpp"

namespace trammel {

/// Leaves a wall of the thickness behind every face but the open ones, and measures that wall.
/// The new faces are `step.inner` (or `step.outer`) and `step.rim`.
Body hollowed(const Body& body, const std::vector<int>& open, double thickness, bool outward, const std::string& step);

}  // namespace trammel
