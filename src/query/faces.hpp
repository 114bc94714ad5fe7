#pragma once

#include "geometry/shapes.hpp"

namespace trammel::query {

/// As many as the edges make, where ends within the tolerance meet.
Shapes wiresFrom(const Shapes& edges, double tolerance);
/// The flat faces that closed wires bound, with those inside others as holes.
Shapes facesWithin(const Shapes& wires);
/// Faces that overlap or adjoin become one, as do edges that continue each other.
Shapes united(const Shapes& faces);

}  // namespace trammel::query
