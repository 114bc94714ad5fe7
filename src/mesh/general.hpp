#pragma once

#include "mesh/tessellate.hpp"

namespace trammel {

/// Meshes a copy of the shape with OCCT's mesher, or fails with `mesh_failed`.
Mesh generalMesh(const TopoDS_Shape& shape, double tolerance);

}  // namespace trammel
