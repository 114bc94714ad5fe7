#pragma once

#include "geometry/shapes.hpp"

namespace trammel {

/// The flat face with more holes, given by their edges as they run in it. Nothing is checked.
TopoDS_Face withOpenings(const TopoDS_Face& face, const Shapes& edges);

}  // namespace trammel
