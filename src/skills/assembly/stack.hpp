#pragma once

// What a row of screws would pass through.
#include "geometry/body.hpp"

namespace trammel {

/// Depths behind the entry face.
struct Range {
  double least = HUGE_VAL;
  double most = -HUGE_VAL;

  void add(double depth);
  double spread() const { return most - least; }
};

/// One wall of a body, over all the centres.
struct Layer {
  Body body;
  Range entry{};
  Range exit{};
  /// Round each centre alone.
  std::vector<Range> exits{};
  /// Whether more of the body lies behind this wall.
  bool hasMore = false;
};

/// Follows a circle of `diameter` round each centre against the face's normal, through one wall of each body in turn.
/// In the last body the circle is of `lastDiameter`. Refuses unless every circle lies wholly within every wall.
std::vector<Layer> measureStack(const std::vector<Body>& bodies, const Frame& face,
                                const std::vector<gp_Pnt2d>& centres, double diameter, double lastDiameter);

}  // namespace trammel
