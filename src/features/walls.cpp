#include <algorithm>
#include <numeric>

#include "features/figure.hpp"
#include "features/recognisers.hpp"
#include "features/spindles.hpp"

namespace trammel::features {
namespace {

Spread along(const Flat& flat, const Axis& axis) {
  const double half = (flat.size[0] * std::abs(flat.frame.u.XYZ().Dot(axis.direction)) +
                       flat.size[1] * std::abs(flat.frame.v.XYZ().Dot(axis.direction))) /
                      2;
  const double middle = axis.heightOf(flat.frame.origin.XYZ());
  return {middle - half, middle + half};
}

Spread common(const Spread& a, const Spread& b) { return {std::max(a.low, b.low), std::min(a.high, b.high)}; }

bool covers(const Graph& graph, const Flat& flat, const gp_XYZ& point) {
  const gp_XYZ arm = point - flat.frame.origin.XYZ();
  return 2 * std::abs(arm.Dot(flat.frame.u.XYZ())) < flat.size[0] &&
         2 * std::abs(arm.Dot(flat.frame.v.XYZ())) < flat.size[1] &&
         std::ranges::any_of(flat.faces, [&](int face) { return covers(graph[graph.nodeOf(face)], point); });
}

/// Places to try in an overlap: its middle, then over all of it, then just within the edges of a narrow frame.
std::vector<gp_XYZ> trialsOf(const Graph& graph, const Flat& flat, const Spread& u, const Spread& v, double inset) {
  constexpr std::array kShares{0.5, 0.23, 0.77, 0.07, 0.93};
  // Off the lines of symmetry, where edges and the chords of arcs tend to be.
  const gp_XY nudge(0.0031, 0.0013);
  std::vector<gp_XYZ> points;
  for (const double a : kShares) {
    for (const double b : kShares)
      points.push_back(
          flat.frame.at({std::lerp(u.low, u.high, a) + nudge.X(), std::lerp(v.low, v.high, b) + nudge.Y()}).XYZ());
  }
  const Loop rim = graph[graph.nodeOf(flat.faces[0])].outer();
  for (const Link& link : rim.first(std::min<size_t>(rim.size(), 8))) points.push_back(link.at + link.inward() * inset);
  return points;
}

/// `between` are the parallel flats that lie between the two.
std::optional<Wall> wallOf(const Graph& graph, const Flat& a, const Flat& b, std::span<const Flat* const> between) {
  const Flat& small = a.area < b.area ? a : b;
  const Flat& large = a.area < b.area ? b : a;
  const double thickness = -small.frame.heightOf(large.frame.origin);
  const Axis alongU{small.frame.origin.XYZ(), small.frame.u.XYZ()};
  const Axis alongV{small.frame.origin.XYZ(), small.frame.v.XYZ()};
  const Spread u = common(along(small, alongU), along(large, alongU));
  const Spread v = common(along(small, alongV), along(large, alongV));
  // The rim of a box is as long and as wide as the box, but has little area.
  if (thickness > std::min(lengthOf(u), lengthOf(v)) - kNear || small.area < thickness * small.outline.length / 2)
    return {};
  for (const gp_XYZ& point : trialsOf(graph, small, u, v, thickness / 8)) {
    const auto isThere = [&](const Flat* flat) { return covers(graph, *flat, point); };
    if (!isThere(&small) || !isThere(&large) || std::ranges::any_of(between, isThere)) continue;
    return Wall{thickness,
                {point, -small.frame.normal},
                std::min(small.area, lengthOf(u) * lengthOf(v)),
                std::array{small, large},
                {small.faces, large.faces}};
  }
  return {};
}

void addFlatWalls(const Graph& graph, std::vector<Wall>& walls) {
  const std::vector<Flat>& flats = graph.once<findFlats>();
  std::vector<int> all(flats.size());
  std::iota(all.begin(), all.end(), 0);
  const auto normalOf = [&](int flat) { return flats[flat].frame.normal.XYZ(); };
  for (const std::vector<int>&parallel : alike(
           all, [&](int flat) { return 100 * std::abs(keyOf(normalOf(flat))); },
           [&](int a, int b) { return areParallel(normalOf(a), normalOf(b)); })) {
    const Frame& up = flats[parallel[0]].frame;
    const auto heightOf = [&](const Flat* flat) { return up.heightOf(flat->frame.origin); };
    std::vector<const Flat*> layers;
    for (const int flat : parallel) layers.push_back(&flats[flat]);
    std::ranges::sort(layers, {}, heightOf);
    for (auto low = layers.begin(); low != layers.end(); ++low) {
      if ((*low)->frame.normal.Dot(up.normal) > 0) continue;
      const auto above = std::ranges::upper_bound(layers, heightOf(*low) + kNear, {}, heightOf);
      for (auto high = above; high != layers.end() && heightOf(*high) - heightOf(*low) < (*low)->outline.width;
           ++high) {
        if ((*high)->frame.normal.Dot(up.normal) < 0) continue;
        const auto level = std::ranges::lower_bound(above, high, heightOf(*high) - kNear, {}, heightOf);
        if (auto wall = wallOf(graph, **low, **high, {above, level})) walls.push_back(*std::move(wall));
      }
    }
  }
}

void addRoundWalls(const Graph& graph, const Spindle& spindle, std::vector<Wall>& walls) {
  for (const Stage& inner : spindle.stages) {
    for (const Stage& outer : spindle.stages) {
      if (!inner.hollow || outer.hollow || inner.is(Form::Torus) || outer.is(Form::Torus)) continue;
      const Spread shared = common(inner.reach, outer.reach);
      const auto gapAt = [&](double height) {
        return spindle.radiusAt(outer, height) - spindle.radiusAt(inner, height);
      };
      const double middle = middleOf(shared);
      const double radius = spindle.radiusAt(outer, middle);
      const double thickness = gapAt(middle) / std::hypot(1, outer.surface->slope);
      if (thickness < kNear || thickness > lengthOf(shared) - kNear || !isNear(gapAt(shared.low), gapAt(shared.high)))
        continue;
      const bool isParted = std::ranges::any_of(spindle.stages, [&](const Stage& other) {
        return other.heights.low < shared.low + kNear && other.heights.high > shared.high - kNear &&
               other.radii.low > radius - gapAt(middle) + kNear && other.radii.high < radius - kNear;
      });
      const Node& side = graph[outer.nodes[0]];
      const auto rim =
          std::ranges::find_if(side.links, [](const Link& link) { return link.curve.form != Curve::Form::Line; });
      if (isParted || rim == side.links.end()) continue;
      const gp_XYZ point = spindle.axis.at(middle) + unit(spindle.axis.spokeTo(rim->at)) * radius;
      walls.push_back({thickness,
                       {point, side.surface.normalAt(point).Reversed()},
                       lengthOf(shared) * radius * std::min(inner.degrees, outer.degrees) * kDegree,
                       std::nullopt,
                       {graph.facesOf(outer.nodes), graph.facesOf(inner.nodes)}});
    }
  }
}

void addSphericalWalls(const Graph& graph, std::vector<Wall>& walls) {
  const std::vector<Sphere>& spheres = graph.once<findSpheres>();
  for (const Sphere& outer : spheres) {
    for (const Sphere& inner : outer.concave ? std::span<const Sphere>() : spheres) {
      if (!inner.concave || inner.diameter > outer.diameter || !inner.centre.IsEqual(outer.centre, kNear)) continue;
      const Node& side = graph[graph.nodeOf(outer.faces[0])];
      const gp_XYZ way = side.links.empty() ? gp_XYZ(0, 0, 1) : side.links[0].normal;
      walls.push_back({(outer.diameter - inner.diameter) / 2,
                       {outer.centre.XYZ() + way * (outer.diameter / 2), way.Reversed()},
                       kPi * inner.diameter * inner.diameter / (side.links.empty() ? 1 : 2),
                       std::nullopt,
                       {outer.faces, inner.faces}});
    }
  }
}

}  // namespace

std::vector<Wall> findWalls(const Graph& graph) {
  std::vector<Wall> walls;
  addFlatWalls(graph, walls);
  for (const Spindle& spindle : graph.once<findSpindles>()) addRoundWalls(graph, spindle, walls);
  addSphericalWalls(graph, walls);
  return walls;
}

}  // namespace trammel::features
