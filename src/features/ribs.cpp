#include <algorithm>

#include "features/figure.hpp"
#include "features/recognisers.hpp"
#include "features/spindles.hpp"

namespace trammel::features {
namespace {

/// A flat face's neighbours: those that it stands on, the longest foot first, and those round its free edges.
struct Side {
  std::vector<Neighbour> feet;
  Nodes crests;
  Nodes blends;
};

Side sideOf(const Graph& graph, int node) {
  Side side;
  double longest = 0;
  for (const Link& link : graph[node].surface.is(Form::Plane) ? graph[node].outer() : Loop()) {
    const Neighbour other = beyond(graph, node, link);
    if (other.blend >= 0) side.blends.push_back(other.blend);
    if (other.turn != Turn::Concave) {
      side.crests.push_back(other.node);
      continue;
    }
    side.feet.push_back(other);
    if (link.curve.length() < longest + kNear) continue;
    longest = link.curve.length();
    std::swap(side.feet.front(), side.feet.back());
  }
  return side;
}

std::optional<Rib> ribOf(const Graph& graph, const std::array<int, 2>& nodes, const Side& near, const Side& far) {
  const Axis& plane = graph[nodes[0]].surface.axis;
  const double thickness = -plane.heightOf(graph[nodes[1]].surface.axis.origin);
  std::vector<Neighbour> bases;
  std::ranges::copy_if(near.feet, std::back_inserter(bases), [&](const Neighbour& foot) {
    return std::ranges::any_of(far.feet, [&](const Neighbour& other) {
      return foot.node == other.node || graph[foot.node].surface.isSame(graph[other.node].surface);
    });
  });
  if (bases.empty() || thickness < kNear) return {};
  const gp_XYZ v = unit(Axis{{}, plane.direction}.spokeTo(bases[0].normal));
  const gp_XYZ u = v.Crossed(plane.direction);
  if (u.SquareModulus() == 0) return {};
  Spread alongU, alongV;
  bool triangular = false;
  for (const int node : nodes) {
    const Axis& own = graph[node].surface.axis;
    const Strokes strokes = strokesOf(graph, node, graph[node].outer(), own);
    alongU.add(along(strokes, {plane.origin, u}));
    alongV.add(along(strokes, {plane.origin, v}));
    triangular = triangular || sidesOf(hullOf(strokes, own), own) == 3;
  }
  const auto [least, most] = std::minmax({lengthOf(alongU), lengthOf(alongV)});
  const bool isGusset = triangular && bases.size() > 1;
  if (isGusset ? thickness > 2 * most : thickness > least + kNear || 2 * thickness > most) return {};
  Nodes all{nodes[0], nodes[1]};
  for (const Nodes& more : {near.blends, far.blends}) append(all, more);
  std::ranges::copy_if(near.crests, std::back_inserter(all), [&](int crest) {
    return has(far.crests, crest) && lengthOf(graph[crest].along(plane)) < thickness + kNear;
  });
  return Rib{thickness,
             {plane.at(-thickness / 2) + u * middleOf(alongU) + v * middleOf(alongV), u, v, plane.direction},
             {lengthOf(alongU), lengthOf(alongV)},
             triangular,
             graph.facesOf(all)};
}

}  // namespace

std::vector<Rib> findRibs(const Graph& graph) {
  std::vector<Rib> ribs;
  std::vector<bool> taken(graph.size());
  for (int node = 0; node < graph.size(); ++node) {
    const Side near = sideOf(graph, node);
    if (near.feet.empty()) continue;
    const Axis& plane = graph[node].surface.axis;
    // The other side is the nearest face that looks the other way from across a crest.
    int opposite = -1;
    double nearest = HUGE_VAL;
    for (const int crest : distinct(near.crests)) {
      for (const Link& link : graph[crest].bounds()) {
        const Neighbour other = beyond(graph, crest, link);
        const Surface& surface = graph[other.node].surface;
        const double depth = -plane.heightOf(surface.axis.origin);
        if (other.turn == Turn::Concave || !surface.is(Form::Plane) || depth < kNear || depth > nearest ||
            !surface.axis.direction.IsEqual(plane.direction.Reversed(), kNoAngle))
          continue;
        opposite = other.node;
        nearest = depth;
      }
    }
    // A hole may have cut one side in two.
    if (opposite < 0 || taken[node] || taken[opposite]) continue;
    auto rib = ribOf(graph, {node, opposite}, near, sideOf(graph, opposite));
    if (!rib) continue;
    ribs.push_back(*std::move(rib));
    taken[node] = taken[opposite] = true;
  }
  return ribs;
}

}  // namespace trammel::features
