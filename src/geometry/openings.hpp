#pragma once

#include "geometry/shapes.hpp"

namespace trammel {

/// The flat face with more holes, whose wires run as they will in it. Nothing is checked.
TopoDS_Face withOpenings(const TopoDS_Face& face, const Shapes& holes);

}  // namespace trammel
