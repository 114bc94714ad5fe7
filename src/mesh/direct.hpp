#pragma once

#include <optional>

#include "mesh/tessellate.hpp"

namespace trammel {

/// A closed mesh made without OCCT's mesher, or nothing if any face cannot be held within the tolerance that way.
std::optional<Mesh> directMesh(const TopoDS_Shape& shape, double tolerance);

}  // namespace trammel
