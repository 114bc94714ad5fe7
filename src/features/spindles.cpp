#include "features/spindles.hpp"

#include <algorithm>

#include "features/recognisers.hpp"

namespace trammel::features {
namespace {

double degreesOf(const Graph& graph, const Nodes& nodes, const Axis& axis) {
  std::vector<std::pair<double, double>> arcs;
  for (const int node : nodes) {
    for (const Link& link : graph[node].links) {
      if (link.curve.isCircle() && axis.isCoaxial(link.curve.axis)) return 360;
      if (link.curve.form == Curve::Form::Line) continue;
      const std::vector<gp_XYZ> points = link.curve.points();
      double bearing = axis.bearingOf(points[0]);
      Spread swept{bearing, bearing};
      for (size_t at = 1; at < points.size(); ++at) {
        bearing += std::remainder(axis.bearingOf(points[at]) - bearing, 2 * kPi);
        swept.add({bearing, bearing});
      }
      // Each is laid down on three turns, so that the middle one has all that wraps round.
      const double start = std::remainder(swept.low, 2 * kPi);
      for (const double turn : {-2 * kPi, 0.0, 2 * kPi})
        arcs.emplace_back(start + turn, start + turn + lengthOf(swept));
    }
  }
  std::ranges::sort(arcs);
  double covered = 0, reached = -kPi;
  for (const auto& [from, to] : arcs) {
    covered += std::max(0.0, std::min(to, kPi) - std::max(from, reached));
    reached = std::max(reached, to);
  }
  return covered / kDegree;
}

bool isHollow(const Node& node) {
  const Surface& surface = node.surface;
  if (!surface.is(Form::Torus)) return surface.concave;
  double outward = 0;
  for (const Link& link : node.links) {
    const gp_XYZ within = link.at + link.inward() * (surface.ball / 100);
    outward += surface.normalAt(within).Dot(unit(surface.axis.spokeTo(within)));
  }
  return outward < 0;
}

Spread radiiOf(const Graph& graph, const Spindle& spindle, const Stage& stage) {
  Spread radii;
  const auto add = [&](double radius) { radii.add({radius, radius}); };
  const Surface& surface = *stage.surface;
  if (!stage.is(Form::Torus)) {
    for (const double height : {stage.heights.low, stage.heights.high}) add(spindle.radiusAt(stage, height));
    return radii;
  }
  for (const int node : stage.nodes) {
    for (const Link& link : graph[node].links) add(spindle.axis.spokeTo(link.at).Modulus());
  }
  const double level = spindle.axis.heightOf(surface.axis.origin);
  if (stage.heights.gapTo({level, level}) < 0)
    add(surface.radius + (stage.hollow == surface.concave ? 1 : -1) * surface.ball);
  return radii;
}

Spindle spindleOf(const Graph& graph, const Nodes& nodes) {
  Spindle spindle{graph[nodes[0]].surface.axis, {}};
  std::vector<Stage> pieces;
  for (const int node : nodes) {
    if (graph[node].links.empty()) continue;
    pieces.push_back({&graph[node].surface,
                      {node},
                      isHollow(graph[node]),
                      dressingOf(graph, node).kind != Dressing::Kind::None,
                      graph[node].along(spindle.axis),
                      reachOf(graph, node, spindle.axis)});
  }
  std::ranges::sort(pieces, {}, [](const Stage& piece) { return piece.heights.low; });
  for (Stage& piece : pieces) {
    const auto stage = std::ranges::find_if(spindle.stages, [&](const Stage& other) {
      // Two holes of one size that cross may leave their pieces touching at points, which splines only come near.
      return other.overlapWith(piece) > -10 * kNear && other.surface->isSame(*piece.surface);
    });
    if (stage == spindle.stages.end()) {
      spindle.stages.push_back(std::move(piece));
      continue;
    }
    append(stage->nodes, piece.nodes);
    stage->heights.add(piece.heights);
    stage->reach.add(piece.reach);
  }
  for (Stage& stage : spindle.stages) {
    stage.radii = radiiOf(graph, spindle, stage);
    stage.degrees = degreesOf(graph, stage.nodes, spindle.axis);
  }
  return spindle;
}

}  // namespace

std::vector<Spindle> findSpindles(const Graph& graph) {
  Nodes turned;
  for (int node = 0; node < graph.size(); ++node) {
    if (graph[node].surface.isTurned()) turned.push_back(node);
  }
  const auto axisOf = [&](int node) -> const Axis& { return graph[node].surface.axis; };
  std::vector<Spindle> spindles;
  for (const Nodes& nodes : alike(
           turned, [&](int node) { return keyOf(axisOf(node).spokeTo(axisOf(turned[0]).origin)); },
           [&](int a, int b) { return axisOf(a).isCoaxial(axisOf(b)); }))
    spindles.push_back(spindleOf(graph, nodes));
  return spindles;
}

std::vector<Barrel> findBarrels(const Graph& graph) {
  std::vector<Barrel> barrels;
  for (const Spindle& spindle : graph.once<findSpindles>()) {
    for (const Stage& stage : spindle.stages) {
      if (stage.is(Form::Torus)) continue;
      const auto [low, high] = stage.heights;
      barrels.push_back({{spindle.axis.from(low), 2 * spindle.radiusAt(stage, low), 2 * spindle.radiusAt(stage, high),
                          high - low, stage.degrees, graph.facesOf(stage.nodes)},
                         stage.hollow});
    }
  }
  return barrels;
}

}  // namespace trammel::features
