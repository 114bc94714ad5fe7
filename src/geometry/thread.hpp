#pragma once

#include "geometry/body.hpp"

namespace trammel {

/// One corner of a thread's section in a plane through the axis, and the role of the face that leads to the next.
struct ThreadCorner {
  double radius;
  double height;
  std::string role;
};

/// The solid that a closed section sweeps as it screws about Z, between the planes Z = 0 and Z = `length`. The section
/// must be no taller than the pitch. It is sewn from faces, half a turn each, since booleans on whole helices fail.
Body screwed(const std::vector<ThreadCorner>& section, double pitch, double length, bool leftHanded);

}  // namespace trammel
