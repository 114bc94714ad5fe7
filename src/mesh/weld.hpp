#pragma once

#include <array>
#include <optional>
#include <vector>

#include <gp_Pnt.hxx>
#include <gp_Trsf.hxx>

#include "mesh/tessellate.hpp"

namespace trammel {

using Vertex = std::array<float, 3>;

/// A mesh whose equal vertices are one, as a reader of the file will see it.
struct Welded {
  std::vector<Vertex> vertices;
  std::vector<std::array<uint32_t, 3>> triangles;
  /// A place where the mesh is open or not manifold. Along an edge where the solid touches itself, the mesh may too.
  std::optional<gp_Pnt> flaw;
};

gp_Pnt pointAt(const std::vector<float>& coordinates, size_t index);

/// Rounds to single precision, without negative zeros.
Vertex rounded(const gp_XYZ& point);

/// Welds after moving and rounding, and drops the triangles that collapse. `flaw` is in the mesh's own frame.
Welded weld(const Mesh& mesh, const gp_Trsf& move = {});

}  // namespace trammel
