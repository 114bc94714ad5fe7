#pragma once

// A valid solid can still pass through itself.
#include <optional>
#include <string>
#include <vector>

#include "geometry/part.hpp"

namespace trammel {

/// The faces of all pairs that may meet elsewhere than at the edges and vertices which they share.
Shapes facesThatMayCross(const Shapes& faces);

/// Where these faces of the part cut through any of its faces, if they do.
std::optional<gp_Pnt> crossingOf(const Part& part, const std::vector<int>& faces);
void requireNoCrossing(const Part& part, const std::string& hint);

}  // namespace trammel
