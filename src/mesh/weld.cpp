#include "mesh/weld.hpp"

#include <algorithm>
#include <set>

namespace trammel {
namespace {

using Side = std::pair<uint32_t, uint32_t>;

std::set<std::pair<Vertex, Vertex>> edgeSegments(const Mesh& mesh, const gp_Trsf& move) {
  std::set<std::pair<Vertex, Vertex>> segments;
  const auto vertex = [&](size_t at) { return rounded(pointAt(mesh.edgePoints, at).Transformed(move).XYZ()); };
  for (size_t edge = 0; edge + 1 < mesh.edgeStarts.size(); ++edge) {
    for (size_t at = mesh.edgeStarts[edge]; at + 1 < mesh.edgeStarts[edge + 1]; ++at) {
      segments.emplace(vertex(at), vertex(at + 1));
      segments.emplace(vertex(at + 1), vertex(at));
    }
  }
  return segments;
}

/// A vertex of a side that is not walked exactly once in each direction.
std::optional<uint32_t> flawedVertex(const Welded& welded, const Mesh& mesh, const gp_Trsf& move) {
  std::vector<Side> sides;
  std::vector<Side> opposites;
  for (const auto& [a, b, c] : welded.triangles) {
    sides.insert(sides.end(), {{a, b}, {b, c}, {c, a}});
    opposites.insert(opposites.end(), {{b, a}, {c, b}, {a, c}});
  }
  std::ranges::sort(sides);
  std::ranges::sort(opposites);
  const auto [side, opposite] = std::ranges::mismatch(sides, opposites);
  if (side != sides.end()) return std::min(*side, *opposite).first;
  if (std::ranges::adjacent_find(sides) == sides.end()) return std::nullopt;
  const auto segments = edgeSegments(mesh, move);
  for (size_t at = 1; at < sides.size(); ++at) {
    const auto [from, to] = sides[at];
    if (sides[at] == sides[at - 1] && !segments.contains({welded.vertices[from], welded.vertices[to]})) return from;
  }
  return std::nullopt;
}

}  // namespace

gp_Pnt pointAt(const std::vector<float>& coordinates, size_t index) {
  return {coordinates[3 * index], coordinates[3 * index + 1], coordinates[3 * index + 2]};
}

Vertex rounded(const gp_XYZ& point) {
  return {static_cast<float>(point.X()) + 0.0F, static_cast<float>(point.Y()) + 0.0F,
          static_cast<float>(point.Z()) + 0.0F};
}

Welded weld(const Mesh& mesh, const gp_Trsf& move) {
  std::vector<std::pair<Vertex, uint32_t>> sorted(mesh.positions.size() / 3);
  for (uint32_t at = 0; at < sorted.size(); ++at) {
    sorted[at] = {rounded(pointAt(mesh.positions, at).Transformed(move).XYZ()), at};
  }
  std::ranges::sort(sorted);

  Welded welded;
  std::vector<uint32_t> merged(sorted.size());
  for (const auto& [vertex, at] : sorted) {
    if (welded.vertices.empty() || welded.vertices.back() != vertex) welded.vertices.push_back(vertex);
    merged[at] = welded.vertices.size() - 1;
  }
  for (size_t at = 0; at < mesh.indices.size(); at += 3) {
    const uint32_t a = merged[mesh.indices[at]];
    const uint32_t b = merged[mesh.indices[at + 1]];
    const uint32_t c = merged[mesh.indices[at + 2]];
    if (a != b && b != c && c != a) welded.triangles.push_back({a, b, c});
  }
  if (const auto vertex = flawedVertex(welded, mesh, move)) {
    welded.flaw = pointAt(mesh.positions, std::ranges::find(merged, *vertex) - merged.begin());
  }
  return welded;
}

}  // namespace trammel
