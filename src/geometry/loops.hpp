#pragma once

#include <vector>

#include "geometry/bezier.hpp"

namespace trammel {

/// Each piece starts where the one before it ends, and the first where the last ends.
using Loop = std::vector<Bezier>;

/// Whether it can be proved that no loop touches itself or another, that one runs anticlockwise, and that the others
/// run clockwise, side by side within it. False is no verdict.
bool boundOneRegion(std::vector<Loop> loops);

}  // namespace trammel
