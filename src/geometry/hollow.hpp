#pragma once

#include "geometry/body.hpp"

namespace trammel {

/// Leaves a wall of the thickness behind every face but the open ones, and measures that wall.
/// The new faces are `step.inner` (or `step.outer`) and `step.rim`. With `round`, the wall is as thick at the corners
/// that it goes round as anywhere.
Body hollowed(const Body& body, const std::vector<int>& open, double thickness, bool outward, const std::string& step,
              bool round = false);

}  // namespace trammel
