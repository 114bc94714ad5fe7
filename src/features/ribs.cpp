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

/// The flat faces beside a crest that look against a direction, by their heights along it.
using Backs = std::map<double, int>;

Backs backsOf(const Graph& graph, int crest, const gp_XYZ& direction) {
  Backs backs;
  for (const Link& link : graph[crest].bounds()) {
    const Neighbour other = beyond(graph, crest, link);
    const Surface& surface = graph[other.node].surface;
    if (other.turn != Turn::Concave && surface.is(Form::Plane) &&
        surface.axis.direction.IsEqual(direction.Reversed(), kNoAngle))
      backs.emplace(surface.axis.origin.Dot(direction), other.node);
  }
  return backs;
}

/// The nearest face that looks the other way from across a crest, or -1.
int oppositeOf(const Graph& graph, int node, const Side& side, Memo<Backs>& known) {
  const Axis& plane = graph[node].surface.axis;
  std::pair nearest(-HUGE_VAL, -1);
  for (const int crest : side.crests) {
    const Backs& backs = known.at(crest, plane.direction, [&] { return backsOf(graph, crest, plane.direction); });
    const auto level = backs.lower_bound(plane.origin.Dot(plane.direction) - kNear);
    if (level != backs.begin() && std::prev(level)->first > nearest.first) nearest = *std::prev(level);
  }
  return nearest.second;
}

/// With no feet on its far side, it is flush there with what it stands on.
std::optional<Rib> ribOf(const Graph& graph, const std::array<int, 2>& nodes, const Side& near, const Side& far) {
  const Axis& plane = graph[nodes[0]].surface.axis;
  const double thickness = -plane.heightOf(graph[nodes[1]].surface.axis.origin);
  std::vector<Neighbour> bases;
  std::ranges::copy_if(near.feet, std::back_inserter(bases), [&](const Neighbour& foot) {
    return far.feet.empty() || std::ranges::any_of(far.feet, [&](const Neighbour& other) {
             return foot.node == other.node || graph[foot.node].surface.isSame(graph[other.node].surface);
           });
  });
  if (bases.empty() || thickness < kNear) return {};
  const gp_XYZ v = unit(Axis{{}, plane.direction}.spokeTo(bases[0].normal));
  const gp_XYZ u = v.Crossed(plane.direction);
  if (u.SquareModulus() == 0) return {};
  Spread alongU, alongV;
  bool triangular = false;
  for (const int node : std::span(nodes).first(far.feet.empty() ? 1 : 2)) {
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

bool areAlike(const Rib& a, const Rib& b) {
  return isNear(a.thickness, b.thickness) && isNear(a.size[0], b.size[0]) && isNear(a.size[1], b.size[1]) &&
         areParallel(a.frame.normal.XYZ(), b.frame.normal.XYZ()) && a.frame.v.IsEqual(b.frame.v, kNoAngle);
}

}  // namespace

std::vector<Rib> findRibs(const Graph& graph) {
  std::vector<Rib> ribs, flush;
  std::vector<bool> taken(graph.size());
  Memo<Backs> backs;
  for (int node = 0; node < graph.size(); ++node) {
    const Side near = sideOf(graph, node);
    const int opposite = near.feet.empty() ? -1 : oppositeOf(graph, node, near, backs);
    // A hole may have cut one side in two.
    if (opposite < 0 || taken[node] || taken[opposite]) continue;
    const Side far = sideOf(graph, opposite);
    auto rib = ribOf(graph, {node, opposite}, near, far);
    if (!rib) continue;
    (far.feet.empty() ? flush : ribs).push_back(*std::move(rib));
    taken[node] = taken[opposite] = true;
  }
  // At the edge it is a wall or a bracket's leg, unless it ends a row of fins.
  std::erase_if(flush, [&](const Rib& last) {
    return std::ranges::count_if(ribs, [&](const Rib& rib) { return areAlike(rib, last); }) < 2;
  });
  std::ranges::move(flush, std::back_inserter(ribs));
  return ribs;
}

}  // namespace trammel::features
