#pragma once

#include "geometry/shapes.hpp"

namespace trammel::query {

/// The flat faces that closed wires bound, with those inside others as holes.
Shapes facesWithin(const Shapes& wires);
/// Faces that overlap or adjoin become one, as do edges that continue each other.
Shapes united(const Shapes& faces);

}  // namespace trammel::query
