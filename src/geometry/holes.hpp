#pragma once

#include "geometry/body.hpp"

namespace trammel {

/// A round wall that closes on itself, found from the B-Rep alone.
struct Hole {
  /// `canonical`, so that the extents are coordinates along it.
  gp_Ax1 axis;
  double radius;
  std::vector<int> faces;
  /// The wall's extent, and that with any counterbore, countersink or chamfer.
  double low, high;
  double outerLow, outerHigh;
};

std::vector<Hole> holesOf(const Body& body);

/// Whether a floor or a drill's point closes the hole at its low or its high end.
bool isClosed(const Body& body, const Hole& hole, bool atHighEnd);

/// Where the hole opens, pointing out of it: at its blind end's opposite, else at its widened end, else at its high
/// end.
gp_Ax1 mouthOf(const Body& body, const Hole& hole);

}  // namespace trammel
