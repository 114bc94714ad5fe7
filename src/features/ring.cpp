#include "features/ring.hpp"

#include <algorithm>

namespace trammel::features {

Ring::Ring(const Graph& graph, int node, Loop loop) : host_(node) {
  bool agree = true;
  for (const Link& link : loop) {
    if (dressingOf(graph, link.other).kind == Dressing::Kind::Patch) {
      blends.push_back(link.other);
      continue;
    }
    const Neighbour wall = beyond(graph, node, link);
    agree = agree && turn.value_or(wall.turn) == wall.turn;
    turn = wall.turn;
    walls.push_back(wall.node);
    if (wall.blend >= 0) blends.push_back(wall.blend);
  }
  if (!agree) turn.reset();
  walls = distinct(std::move(walls));
}

Spread Ring::reach(const Graph& graph, const Axis& axis) const {
  Spread heights;
  for (const int wall : walls) heights.add(reachOf(graph, wall, axis));
  return heights;
}

std::vector<Neighbour> Ring::ends(const Graph& graph) const {
  std::vector<Neighbour> all;
  for (const int wall : walls) {
    for (const Link& link : graph[wall].bounds()) {
      const Neighbour other = beyond(graph, wall, link);
      const auto isWall = [&](int node) { return std::ranges::binary_search(walls, node); };
      if (other.node != host_ && !isWall(other.node) && !isWall(link.other) && !has(blends, other.node))
        all.push_back(other);
    }
  }
  return all;
}

bool Ring::hasAny(const std::vector<bool>& flags) const {
  return std::ranges::any_of(walls, [&](int wall) { return flags[wall]; });
}

}  // namespace trammel::features
