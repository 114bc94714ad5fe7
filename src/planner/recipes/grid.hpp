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

/// Holes in the corners, in a row or in a grid, set out by their spacing or by their distance from the edges.
void drillGrid(Description& description, Feature& holes, Draft& draft, Surface& surface, const Outline& outline,
               const Drilling& drilling, double assumedInset);

}  // namespace trammel::planner
