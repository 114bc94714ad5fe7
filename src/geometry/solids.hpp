#pragma once

// Solids from profiles. Their faces' paths are empty until a step takes them.
#include "geometry/profile.hpp"

namespace trammel {

/// From the frame's plane, `distance` along its normal. A positive taper narrows it towards `top`.
Body extruded(const Profile& profile, const Frame& frame, double distance, double taperDegrees = 0);

/// The profile lies in the frame's plane, and so must the axis.
Body revolved(const Profile& profile, const Frame& frame, const gp_Ax1& axis, double degrees);

/// A corner of a turned outline, and the role of the face that leads to it.
struct Station {
  double radius;
  double height;
  std::string role;
};
/// A closed outline of straight lines, turned about Z.
Body turned(const std::vector<Station>& stations);

struct Section {
  /// Empty for a point, at the frame's origin.
  Profile profile;
  Frame frame;
};
Body lofted(const std::vector<Section>& sections, bool ruled, bool uniform = false);

/// Tilts faces about where they meet the neutral plane, so that the body narrows along its normal.
Body drafted(const Body& body, const std::vector<int>& faces, const Frame& neutral, double degrees);

/// The outer wire first.
Shapes wiresOf(const TopoDS_Shape& face);

}  // namespace trammel
