#pragma once

#include <vector>

#include "mesh/chart.hpp"
#include "mesh/delaunay.hpp"
#include "mesh/division.hpp"

namespace trammel {

/// An edge as part of one face's boundary.
struct Border {
  const Division* division;
  /// Without a curve on a plane.
  Trace trace;
  /// The face lies to the right.
  bool reversed;
  /// Numbers for the division's first and last vertices.
  int start, end;
};

/// One face's triangles, anticlockwise about the surface's normal. Some nodes may be in none.
struct Patch {
  std::vector<ChartPoint> nodes;
  std::vector<Delaunay::Triangle> triangles;
};

/// Fills the borders with triangles that are within the tolerance and the angle, or throws `Unsuited`.
Patch fill(const Chart& chart, const std::vector<Border>& borders, double tolerance);

}  // namespace trammel
