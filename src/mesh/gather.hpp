#pragma once

#include "mesh/tessellate.hpp"

namespace trammel {

/// Reads the triangles that OCCT's mesher left on a shape. A face that it missed gets an empty range.
Mesh gatherMesh(const TopoDS_Shape& meshed);

}  // namespace trammel
