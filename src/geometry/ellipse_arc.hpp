#pragma once

#include "geometry/outline.hpp"

namespace trammel {

/// Through three points, of an ellipse that is `ratio` times as long at `degrees` from +u as it is across.
Segment ellipseArcThrough(const std::array<gp_Pnt2d, 3>& points, double ratio, double degrees);

}  // namespace trammel
