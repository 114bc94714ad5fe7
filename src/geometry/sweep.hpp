#pragma once

#include <BRepBuilderAPI_TransitionMode.hxx>
#include <Geom_BoundedCurve.hxx>
#include <TopoDS_Wire.hxx>

#include "geometry/profile.hpp"

namespace trammel {

/// Builds a path in space from its first point on.
class Spine {
 public:
  explicit Spine(const gp_Pnt& start) : end_(start) {}

  /// `radius` rounds the corner at `to`, which another straight must then follow.
  void lineTo(const gp_Pnt& to, double radius);
  void arcTo(const gp_Pnt& through, const gp_Pnt& to);
  void splineThrough(const std::vector<gp_Pnt>& points);
  /// The curve starts at `end`.
  void follow(const Handle(Geom_BoundedCurve) & curve);
  TopoDS_Wire wire();
  const gp_Pnt& end() const { return corner_ ? corner_->at : end_; }

 private:
  struct Corner {
    gp_Pnt at;
    double radius;
  };
  void straightTo(const gp_Pnt& to);
  void requireNoCorner() const;

  Shapes edges_;
  gp_Pnt end_;
  std::optional<Corner> corner_;
};

/// How a profile is carried along a path.
struct Carriage {
  enum class Turning { Least, Frenet, None };
  Turning turning = Turning::Least;
  BRepBuilderAPI_TransitionMode corners = BRepBuilderAPI_RightCorner;
  /// The profile keeps turned towards this, if it is not null.
  TopoDS_Wire guide{};
};

/// The profile's origin follows the path. At the start its u and v are those of a plane normal to the path.
Body swept(const Profile& profile, const TopoDS_Wire& path, const Carriage& carriage = {});
/// From sections that are in place. With several, each is one outline, and one turns into the next.
Body swept(const std::vector<Profile>& placed, const TopoDS_Wire& path, const Carriage& carriage);
/// Pushed along the axis from its location, and turned about it, right-handed, on the way.
Body twisted(const Profile& placed, const gp_Ax1& axis, double distance, double degrees);

struct Helix {
  double radius;
  double pitch;
  double turns;
  bool leftHanded;
  /// On a cone of this half angle, the pitch is measured along its side.
  double coneDegrees = 0;
};

/// About Z from +X, one edge a turn: booleans go wrong on a helix of a single edge.
TopoDS_Wire wireOf(const Helix& helix);
/// About Z from +X, with the profile's u pointing outwards.
Body swept(const Profile& profile, const Helix& helix);

}  // namespace trammel
