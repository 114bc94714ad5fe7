#include "api/scene.hpp"

#include <format>
#include <random>

#include "geometry/naming.hpp"

namespace trammel {
namespace {

template <class Number>
Json packed(const std::vector<Number>& numbers, std::vector<uint8_t>& bytes) {
  const Json span = {bytes.size(), numbers.size()};
  const auto* first = reinterpret_cast<const uint8_t*>(numbers.data());
  bytes.insert(bytes.end(), first, first + numbers.size() * sizeof(Number));
  return span;
}

Json columnsOf(const gp_Trsf& transform) {
  Json matrix = Json::array();
  for (int column = 1; column <= 4; ++column) {
    for (int row = 1; row <= 3; ++row) matrix.push_back(transform.Value(row, column));
    matrix.push_back(column == 4 ? 1 : 0);
  }
  return matrix;
}

}  // namespace

Json packScene(const std::vector<Body>& bodies, double toleranceMm, const Stages& stages, Cache<Mesh>& meshes,
               std::vector<uint8_t>& bytes) {
  // Part ids start again in a new worker, and a viewer keeps its buffers by id.
  static const unsigned worker = std::random_device()();
  Json scene = {{"parts", Json::array()}, {"bodies", Json::array()}};
  std::map<const Part*, size_t> indices;
  for (const Body& body : bodies) {
    const auto [index, isNew] = indices.try_emplace(body.part.get(), indices.size());
    scene["bodies"].push_back({{"name", body.name},
                               {"part", index->second},
                               {"matrix", columnsOf(body.location.Transformation())},
                               {"faceNames", uniqueFaceNames(body)}});
    if (!body.appearance.colour.empty()) scene["bodies"].back()["colour"] = body.appearance.colour;
    if (!isNew) continue;
    const std::string id = std::format("{:x}-{}-{}", worker, body.part->id(), toleranceMm);
    const auto make = [&] {
      stages.enter("mesh");
      return tessellate(body.part->shape(), toleranceMm);
    };
    const Mesh& mesh = meshes.findOrMake(id, make, &Mesh::triangleCount);
    scene["parts"].push_back({{"id", id},
                              {"positions", packed(mesh.positions, bytes)},
                              {"normals", packed(mesh.normals, bytes)},
                              {"indices", packed(mesh.indices, bytes)},
                              {"faceStarts", packed(mesh.faceStarts, bytes)},
                              {"edgePoints", packed(mesh.edgePoints, bytes)},
                              {"edgeStarts", packed(mesh.edgeStarts, bytes)},
                              {"edgeFaces", packed(mesh.edgeFaces, bytes)}});
  }
  meshes.trim();
  return scene;
}

}  // namespace trammel
