#pragma once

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

/// The profile's origin follows the path. At the start its u and v are those of a plane normal to the path.
Body swept(const Profile& profile, const TopoDS_Wire& path);

struct Helix {
  double radius;
  double pitch;
  double turns;
  bool leftHanded;
};
/// About Z from +X, with the profile's u pointing outwards.
Body swept(const Profile& profile, const Helix& helix);

}  // namespace trammel
