#pragma once

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

#include <BRepAdaptor_Surface.hxx>
#include <gp_Circ.hxx>

#include "geometry/shapes.hpp"

namespace trammel {

struct Spread {
  double low = HUGE_VAL;
  double high = -HUGE_VAL;

  void add(const Spread& other) { *this = {std::min(low, other.low), std::max(high, other.high)}; }
  /// Negative where they overlap.
  double gapTo(const Spread& other) const { return std::max(low - other.high, other.low - high); }
};

/// Bounds on where a face lies: exact for lines and circles on planes and cylinders, and never too tight.
class Extent {
 public:
  /// Something lies within `slack` of the points' convex hull.
  struct Hull {
    std::vector<gp_XYZ> points;
    double slack = 0;
  };
  struct Arc {
    gp_Circ circle;
    double first, last;
  };
  /// An edge: an arc, or else within its hulls.
  struct Rim {
    TopoDS_Edge edge;
    std::optional<Arc> arc{};
    std::vector<Hull> hulls{};

    Spread along(const gp_Ax1& axis) const;
  };

  explicit Extent(const TopoDS_Face& face);

  const BRepAdaptor_Surface& surface() const { return surface_; }
  const std::vector<Rim>& rims() const { return rims_; }
  /// Every point of the face lies on a straight line between two points of its edges.
  bool isRuled() const;
  /// Distances along the axis.
  Spread along(const gp_Ax1& axis) const;
  /// Distances from the axis.
  Spread around(const gp_Ax1& axis) const;
  /// How far it reaches from the frame's Z axis, in any direction between these angles from its X.
  double reach(const gp_Ax3& frame, const Spread& angles) const;

 private:
  /// Hulls round the face's rectangle of parameters.
  const std::vector<Hull>& net() const;
  bool isNearestAtItsEdges(const gp_Ax1& axis) const;

  BRepAdaptor_Surface surface_;
  std::vector<Rim> rims_;
  mutable std::vector<Hull> net_;
};

/// Whether the angle, give or take whole turns, is one of these.
bool coversAngle(const Spread& angles, double angle);

}  // namespace trammel
