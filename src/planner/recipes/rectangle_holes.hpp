#pragma once

#include "planner/recipes/grid.hpp"

namespace trammel::planner {

/// Drills a centre hole, and holes in the corners, in a grid, in a row, on a circle or at coordinates.
void drillRectangle(Description& description, Draft& draft, Surface& surface, const Outline& outline);

}  // namespace trammel::planner
