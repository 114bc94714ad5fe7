#pragma once

#include "planner/recipes/drilling.hpp"

namespace trammel::planner {

/// A rectangle about the origin, made by the `box` step `id`. Insets are measured from its sides.
struct Outline {
  std::string id;
  std::string length;
  std::string width;
  double lengthValue = 0;
  double widthValue = 0;
};

/// Drills a centre hole, and holes in the corners, in a grid, in a row, on a circle or at coordinates.
void drillRectangle(Description& description, Draft& draft, Surface& surface, const Outline& outline);

}  // namespace trammel::planner
