#pragma once

#include "geometry/body.hpp"

namespace trammel {

/// One corner of a thread's section in a plane through the axis, and the role of the face that leads to the next.
struct ThreadCorner {
  double radius;
  double height;
  std::string role;
};

/// A ridge's section closes on itself. A rod's runs on into the next turn, and the solid is all that it encloses.
enum class Screwed { Ridge, Rod };

/// The solid that a section sweeps as it screws about Z, between the planes Z = 0 and Z = `length`. The section
/// must be no taller than the pitch. It is sewn from faces, half a turn each, since booleans on whole helices fail.
Body screwed(Screwed kind, const std::vector<ThreadCorner>& section, double pitch, double length, bool leftHanded);

}  // namespace trammel
