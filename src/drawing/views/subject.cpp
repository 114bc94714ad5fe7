#include "drawing/views/subject.hpp"

#include <cmath>
#include <format>

#include "mesh/weld.hpp"

namespace trammel::drawing {

Solid::Solid(Body source, const Mesh& triangles) : body(std::move(source)), mesh(&triangles) {
  const gp_Trsf placement = body.location.Transformation();
  vertices.reserve(mesh->positions.size() / 3);
  for (size_t at = 0; at < mesh->positions.size() / 3; ++at)
    vertices.push_back(pointAt(mesh->positions, at).Transformed(placement).XYZ());
}

std::array<gp_XYZ, 3> Solid::triangle(size_t index) const {
  const uint32_t* corners = &mesh->indices[3 * index];
  return {vertices[corners[0]], vertices[corners[1]], vertices[corners[2]]};
}

std::pair<size_t, size_t> Solid::trianglesOf(int face) const {
  return {mesh->faceStarts[face] / 3, mesh->faceStarts[face + 1] / 3};
}

std::vector<gp_XYZ> Solid::edgePoints(size_t edge) const {
  std::vector<gp_XYZ> points;
  for (size_t at = mesh->edgeStarts[edge]; at < mesh->edgeStarts[edge + 1]; ++at)
    points.push_back(pointAt(mesh->edgePoints, at).Transformed(body.location.Transformation()).XYZ());
  return points;
}

Subject::Subject(const std::vector<Body>& bodies, Cache<Mesh>& meshes) {
  for (const Body& body : bodies) box.Add(body.box());
  size = diagonalOf(box);
  // Under half a line's width on paper. A power of two, so that an edit seldom changes it.
  tolerance = std::exp2(std::floor(std::log2(size / 1000)));
  for (const Body& body : bodies) {
    const std::string key = std::format("drawing {} {}", body.part->id(), tolerance);
    const auto make = [&] { return tessellate(body.part->shape(), tolerance); };
    solids.emplace_back(body, meshes.findOrMake(key, make, &Mesh::triangleCount));
  }
}

}  // namespace trammel::drawing
