#pragma once

// OCCT often says "done" of a wrong solid. These are the tests that it must pass instead.
#include <optional>

#include "geometry/part.hpp"

namespace trammel {

/// Valid, closed, manifold and right way out, or the reason why not, with its place. Prefer the cached `Part::fault`.
std::optional<Error> faultOf(const Part& part);

/// Also bounds the tolerance, by what the part's inputs had if that was more.
void requireSound(const Part& part, double inputTolerance = 0);

/// The solids, each turned so that its volume is positive.
TopoDS_Shape rightWayOut(const TopoDS_Shape& solids);

}  // namespace trammel
