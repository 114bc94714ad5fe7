#include <algorithm>

#include "features/figure.hpp"
#include "features/recognisers.hpp"
#include "features/ring.hpp"

namespace trammel::features {
namespace {

Outline topOf(const Graph& graph, const Ring& ring, const Axis& up, double height, const Outline& foot, int cap) {
  if (const Surface& wall = graph[ring.walls[0]].surface; foot.shape == Outline::Shape::Round && wall.isTurned()) {
    const double diameter = std::max(0.0, 2 * wall.radiusAt(up.at(height)));
    return {foot.shape, diameter, diameter, foot.lengthwise};
  }
  const bool isUpright = std::ranges::all_of(ring.walls, [&](int wall) {
    const Surface& surface = graph[wall].surface;
    return surface.is(Form::Cylinder) || (surface.is(Form::Plane) && areSquare(surface.axis.direction, up.direction));
  });
  if (isUpright || cap < 0) return isUpright ? foot : Outline();
  const Axis& plane = graph[cap].surface.axis;
  return figureOf(strokesOf(graph, cap, graph[cap].outer(), plane), plane).outline;
}

/// One that stands in an inner loop of a flat face.
std::optional<Boss> bossOn(const Graph& graph, int base, Loop loop, const Ring& ring,
                           const std::map<int, const Round*>& rounds) {
  const Axis& up = graph[base].surface.axis;
  double straight = ring.reach(graph, up).high;
  // A groove does not end it.
  if (const auto round = rounds.find(graph[ring.walls[0]].faces[0]); round != rounds.end()) {
    for (const int face : round->second->faces)
      straight = std::max(straight, reachOf(graph, graph.nodeOf(face), up).high);
  }
  double height = straight;
  Nodes nodes = ring.walls;
  append(nodes, ring.blends);
  int cap = -1;
  for (const int wall : ring.walls) {
    const Surface& surface = graph[wall].surface;
    if (surface.ball > 0 || (surface.is(Form::Cone) && !areParallel(surface.axis.direction, up.direction))) return {};
  }
  for (const Neighbour& end : ring.ends(graph)) {
    const Surface& surface = graph[end.node].surface;
    if (end.blend >= 0) nodes.push_back(end.blend);
    // A pipe that bends away has no top.
    if (end.turn == Turn::Smooth && surface.is(Form::Torus) && !areParallel(surface.axis.direction, up.direction) &&
        dressingOf(graph, end.node).kind == Dressing::Kind::None)
      return {};
    if (surface.is(Form::Sphere) && !surface.concave) {
      height = std::max(height, up.heightOf(surface.axis.origin) + surface.ball);
    } else if (end.turn != Turn::Convex || end.normal.Dot(up.direction) < 0.5) {
      continue;
    }
    nodes.push_back(end.node);
    if (surface.is(Form::Plane) && isNear(up.heightOf(surface.axis.origin), straight)) cap = end.node;
  }
  const Figure foot = figureOf(strokesOf(graph, base, loop, up), up);
  return Boss{{foot.centre, up.direction},
              height,
              foot.outline,
              topOf(graph, ring, up, straight, foot.outline, cap),
              graph.facesOf(nodes)};
}

/// Where a wall meets faces that lie level, as seen along a direction.
using Feet = std::vector<Neighbour>;

Feet feetOf(const Graph& graph, int wall, const gp_XYZ& up) {
  Feet feet;
  for (const Link& link : graph[wall].bounds()) {
    const Neighbour foot = beyond(graph, wall, link);
    const Surface& surface = graph[foot.node].surface;
    const bool isLevel = surface.is(Form::Plane)
                             ? surface.axis.direction.IsEqual(up, kNoAngle)
                             : surface.is(Form::Cylinder) && !surface.concave && areSquare(surface.axis.direction, up);
    if (foot.turn == Turn::Concave && isLevel) feet.push_back(foot);
  }
  return feet;
}

/// The flat or round face that most of the outline of a top has its walls standing on.
const Surface* baseUnder(const Graph& graph, int cap, Memo<Feet>& known, Nodes& blends) {
  const Axis& up = graph[cap].surface.axis;
  const Surface* base = nullptr;
  double standing = 0;
  for (const Link& edge : graph[cap].outer()) {
    const int wall = beyond(graph, cap, edge).node;
    const Feet& feet = known.at(wall, up.direction, [&] { return feetOf(graph, wall, up.direction); });
    for (const Neighbour& foot : feet) {
      const Surface& surface = graph[foot.node].surface;
      if (base != nullptr && !base->isSame(surface)) return nullptr;
      // A shaft runs on past its branch, and does not stand on it.
      if (surface.is(Form::Cylinder) && graph[wall].along(up).low < up.heightOf(surface.axis.origin) - 10 * kNear)
        return nullptr;
      base = &surface;
      if (foot.blend >= 0) blends.push_back(foot.blend);
    }
    standing += feet.empty() ? -edge.curve.length() : edge.curve.length();
  }
  return standing > -kNear ? base : nullptr;
}

/// One at the edge of a face, or on a round one, is found from its flat top. It is as high as it is above the whole
/// cylinder.
std::optional<Boss> bossUnder(const Graph& graph, int cap, const Ring& ring, Memo<Feet>& feet) {
  const Axis& up = graph[cap].surface.axis;
  Nodes nodes{cap};
  const Surface* base = ring.turn == Turn::Convex ? baseUnder(graph, cap, feet, nodes) : nullptr;
  const double height = base == nullptr ? 0 : -up.heightOf(base->axis.origin) - base->radius;
  if (height < kNear) return {};
  for (const Nodes& more : {ring.walls, ring.blends}) {
    // A side that is flush with the face below is that face.
    std::ranges::copy_if(more, std::back_inserter(nodes),
                         [&](int node) { return graph[node].along(up).low > -height - base->radius - kNear; });
  }
  const Figure top = figureOf(strokesOf(graph, cap, graph[cap].outer(), up), up);
  Outline foot = top.outline;
  if (const Surface& wall = graph[ring.walls[0]].surface; wall.is(Form::Cone) && foot.shape == Outline::Shape::Round)
    foot.length = foot.width = 2 * wall.radiusAt(up.at(-height));
  return Boss{{top.centre - up.direction * height, up.direction}, height, foot, top.outline, graph.facesOf(nodes)};
}

}  // namespace

std::vector<Boss> findBosses(const Graph& graph) {
  std::vector<bool> taken(graph.size());
  mark(graph, graph.once<findGrooves>(), taken);
  std::map<int, const Round*> rounds;
  for (const Round& round : graph.once<findRounds>()) {
    for (const int face : round.faces) rounds[face] = &round;
  }
  std::vector<Boss> bosses;
  for (int node = 0; node < graph.size(); ++node) {
    if (!graph[node].surface.is(Form::Plane) || graph[node].loops.empty()) continue;

    for (const Loop& loop : std::span(graph[node].loops).subspan(1)) {
      if (loop[0].turn == Turn::Convex) continue;
      const Ring ring(graph, node, loop);
      if (ring.turn != Turn::Concave || ring.hasAny(taken)) continue;
      auto boss = bossOn(graph, node, loop, ring, rounds);
      if (!boss) continue;
      bosses.push_back(*std::move(boss));
      // A pillar between two plates stands on both, and is one.
      for (const int wall : ring.walls) taken[wall] = true;
    }
  }
  mark(graph, bosses, taken);
  mark(graph, graph.once<findTeeth>(), taken);
  Memo<Feet> feet;
  for (int node = 0; node < graph.size(); ++node) {
    const Loop rim = graph[node].outer();
    if (!graph[node].surface.is(Form::Plane) || taken[node] || rim.empty() || rim[0].turn == Turn::Concave) continue;
    const Ring ring(graph, node, rim);
    if (auto boss = ring.hasAny(taken) ? std::nullopt : bossUnder(graph, node, ring, feet))
      bosses.push_back(*std::move(boss));
  }
  return bosses;
}

}  // namespace trammel::features
