#include <algorithm>

#include "features/recognisers.hpp"
#include "features/ring.hpp"
#include "features/spindles.hpp"

namespace trammel::features {
namespace {

constexpr size_t kFewestTeeth = 5;
/// An outline with teeth is this much longer than the circle through their middles. No regular polygon is.
constexpr double kLeastWinding = 1.12;

/// The straight tips and roots of simple teeth count where their corners are.
Spread radiiOf(Loop links, const Axis& axis) {
  Spread radii;
  for (const Link& link : links) {
    for (const gp_XYZ& point : link.curve.points()) {
      const double radius = axis.spokeTo(point).Modulus();
      radii.add({radius, radius});
    }
  }
  return radii;
}

/// How many equal teeth the loop has, or 0. Each must cross several circles, out and back, at even steps.
size_t toothCountOf(Loop loop, const Axis& axis, const Spread& radii) {
  constexpr double kUneven = 2e-3;
  // Off the middle, where a vertex may be.
  constexpr std::array kLevels{0.47, 0.07, 0.93};
  std::array<std::vector<double>, 2 * kLevels.size()> crossings;
  for (const Link& link : loop) {
    const std::vector<gp_XYZ> points = link.curve.points();
    for (size_t at = 1; at < points.size(); ++at) {
      const double from = axis.spokeTo(points[at - 1]).Modulus();
      const double to = axis.spokeTo(points[at]).Modulus();
      for (size_t level = 0; level < kLevels.size(); ++level) {
        const double radius = std::lerp(radii.low, radii.high, kLevels[level]);
        if ((from < radius) == (to < radius)) continue;
        const gp_XYZ point = points[at - 1] + (points[at] - points[at - 1]) * ((radius - from) / (to - from));
        crossings[2 * level + (from < to ? 0 : 1)].push_back(axis.bearingOf(point));
      }
    }
  }
  const size_t count = crossings[0].size();
  for (std::vector<double>& bearings : crossings) {
    if (bearings.size() != count) return 0;
    std::ranges::sort(bearings);
    for (size_t at = 1; at < count; ++at) {
      if (std::abs(bearings[at] - bearings[at - 1] - 2 * kPi / static_cast<double>(count)) > kUneven) return 0;
    }
  }
  return count;
}

std::optional<Teeth> teethAlong(const Graph& graph, int node, Loop loop, const Ring& ring) {
  Axis axis{{}, graph[node].surface.axis.direction};
  double length = 0;
  for (const Link& link : loop) {
    const Curve& curve = link.curve;
    // An arc's own centroid keeps this true where a seam has divided one.
    const gp_XYZ centroid =
        curve.form != Curve::Form::Arc
            ? curve.middle()
            : curve.axis.origin + (curve.middle() - curve.axis.origin) * (2 * std::sin(curve.sweep / 2) / curve.sweep);
    axis.origin += centroid * curve.length();
    length += curve.length();
  }
  axis.origin /= length;
  Spread radii = radiiOf(loop, axis);
  if (length < kLeastWinding * 2 * kPi * middleOf(radii)) return {};
  const size_t count = toothCountOf(loop, axis, radii);
  if (count < kFewestTeeth) return {};
  // A chamfer keeps the tips from this face.
  const bool internal = (loop.data() != graph[node].outer().data()) == (ring.turn == Turn::Convex);
  Nodes nodes = ring.walls;
  for (const int wall : ring.walls) {
    const Surface& surface = graph[wall].surface;
    if (!surface.is(Form::Cone) && ring.blends.empty()) continue;
    const Spread more = radiiOf(graph[wall].bounds(), axis);
    radii.add(internal ? Spread{more.low, radii.high} : Spread{radii.low, more.high});
  }
  const Spread heights = ring.reach(graph, axis);
  return Teeth{axis.from(heights.low),
               static_cast<int>(count),
               2 * (internal ? radii.low : radii.high),
               2 * (internal ? radii.high : radii.low),
               lengthOf(heights),
               internal,
               graph.facesOf(nodes)};
}

}  // namespace

std::vector<Teeth> findTeeth(const Graph& graph) {
  std::vector<bool> taken(graph.size());
  std::vector<Teeth> all;
  for (int node = 0; node < graph.size(); ++node) {
    if (!graph[node].surface.is(Form::Plane)) continue;
    for (const Loop& loop : graph[node].loops) {
      if (loop.size() < 2 * kFewestTeeth) continue;
      const Ring ring(graph, node, loop);
      if (!ring.turn || ring.hasAny(taken)) continue;
      if (auto teeth = teethAlong(graph, node, loop, ring)) {
        all.push_back(*std::move(teeth));
        mark(graph, all, taken);
      }
    }
  }
  return all;
}

}  // namespace trammel::features
