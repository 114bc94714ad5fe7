#pragma once

// The flat figure that a loop of edges makes.
#include "features/blends.hpp"

namespace trammel::features {

struct Stroke {
  Curve curve;
  /// It is a chamfer across a corner of the figure.
  bool isClip = false;
};
using Strokes = std::vector<Stroke>;

/// A loop of the node as it would be with no blends along it, seen along the axis in the plane through its origin.
/// Sloping walls that rise from the node are followed to that plane.
Strokes strokesOf(const Graph& graph, int node, Loop loop, const Axis& plane);

Spread along(const Strokes& strokes, const Axis& axis);
/// Without the lines that cut into it, such as a slot's sides.
Strokes hullOf(const Strokes& all, const Axis& plane);
/// How many different straight sides it has.
size_t sidesOf(const Strokes& strokes, const Axis& plane);

struct Figure {
  /// At the middle of its extents, with u and v along most of its straight sides.
  Frame frame;
  std::array<double, 2> size;
  Outline outline;
  /// The frame's origin, unless it is a polygon with an odd number of sides.
  gp_XYZ centre;
};

Figure figureOf(const Strokes& strokes, const Axis& plane);

/// Whether a point of a flat node's plane, or one straight above or below it, is within the node.
bool covers(const Node& node, const gp_XYZ& point);

}  // namespace trammel::features
