#pragma once

#include "geometry/profile.hpp"

namespace trammel {

/// As `extruded`, but every level is the profile's true offset: a corner that opens is rounded, and a side may run out.
Body taperedRound(const Profile& profile, const Frame& frame, double distance, double taperDegrees);

}  // namespace trammel
