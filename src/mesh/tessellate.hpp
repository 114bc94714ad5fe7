#pragma once

#include <cstdint>
#include <vector>

#include <TopoDS_Shape.hxx>

namespace trammel {

/// The most that the surface's normal turns along a side of a triangle, in radians.
constexpr double kMeshAngle = 0.3;

/// Triangles and B-Rep edges. Faces are numbered from 0 in the order of `TopExp::MapShapes`.
struct Mesh {
  /// Three floats a vertex. Each face has vertices of its own; where faces meet they are equal bit for bit.
  std::vector<float> positions, normals;
  /// The edges' polylines, three floats a point, without seams.
  std::vector<float> edgePoints;
  std::vector<uint32_t> indices;
  /// Face `f` owns `indices[faceStarts[f] .. faceStarts[f + 1]]`.
  std::vector<uint32_t> faceStarts;
  /// Edge `e` owns points `edgeStarts[e] .. edgeStarts[e + 1]`.
  std::vector<uint32_t> edgeStarts;
  /// The two faces of each edge.
  std::vector<uint32_t> edgeFaces;

  size_t triangleCount() const { return indices.size() / 3; }
};

/// Gives every face triangles, or fails with `mesh_failed`. The shape is left as it was.
Mesh tessellate(const TopoDS_Shape& shape, double toleranceMm);

}  // namespace trammel
