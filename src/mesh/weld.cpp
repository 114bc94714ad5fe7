#include "mesh/weld.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <set>
#include <span>
#include <utility>

namespace trammel {
namespace {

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
  // Each side is filed under its lower vertex, as twice the higher one, plus 1 if it runs downwards.
  const auto eachSide = [&](const auto& visit) {
    for (const auto& triangle : welded.triangles) {
      for (size_t at = 0; at < 3; ++at) {
        const uint32_t from = triangle[at];
        const uint32_t to = triangle[(at + 1) % 3];
        visit(std::min(from, to), from < to ? 2 * to : 2 * from + 1);
      }
    }
  };
  std::vector<uint32_t> starts(welded.vertices.size() + 1);
  eachSide([&](uint32_t low, uint32_t) { ++starts[low]; });
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  std::vector<uint32_t> sides(starts.back());
  eachSide([&](uint32_t low, uint32_t side) { sides[--starts[low]] = side; });

  std::vector<std::pair<uint32_t, uint32_t>> doubled;
  std::vector<uint32_t> walks(2 * welded.vertices.size());
  for (uint32_t low = 0; low < welded.vertices.size(); ++low) {
    const std::span<const uint32_t> filed(sides.data() + starts[low], sides.data() + starts[low + 1]);
    for (const uint32_t side : filed) ++walks[side];
    for (const uint32_t side : filed) {
      if (walks[side] != walks[side ^ 1U]) return low;
      if (walks[side] > 1) doubled.emplace_back(low, side / 2);
    }
    for (const uint32_t side : filed) walks[side] = 0;
  }
  if (doubled.empty()) return std::nullopt;
  const auto segments = edgeSegments(mesh, move);
  for (const auto& [from, to] : doubled) {
    if (!segments.contains({welded.vertices[from], welded.vertices[to]})) return from;
  }
  return std::nullopt;
}

size_t hashOf(const Vertex& vertex) {
  uint64_t hash = 0;
  for (const float coordinate : vertex) {
    hash = (hash ^ std::bit_cast<uint32_t>(coordinate)) * 0x9e3779b97f4a7c15;
    hash ^= hash >> 32U;
  }
  return static_cast<size_t>(hash);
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
  Welded welded;
  std::vector<uint32_t> merged(mesh.positions.size() / 3);
  // Open addressing; a slot holds a vertex's number plus 1.
  std::vector<uint32_t> slots(std::bit_ceil(2 * merged.size()));
  for (size_t at = 0; at < merged.size(); ++at) {
    const Vertex vertex = rounded(pointAt(mesh.positions, at).Transformed(move).XYZ());
    size_t slot = hashOf(vertex) & (slots.size() - 1);
    while (slots[slot] != 0 && welded.vertices[slots[slot] - 1] != vertex) slot = (slot + 1) & (slots.size() - 1);
    if (slots[slot] == 0) {
      welded.vertices.push_back(vertex);
      slots[slot] = welded.vertices.size();
    }
    merged[at] = slots[slot] - 1;
  }
  welded.triangles.reserve(mesh.indices.size() / 3);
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
