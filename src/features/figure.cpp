#include "features/figure.hpp"

#include <algorithm>

#include "features/spindles.hpp"

namespace trammel::features {
namespace {

using Shape = Outline::Shape;

bool isLine(const Stroke& stroke) { return stroke.curve.form == Curve::Form::Line; }
gp_XYZ runOf(const Curve& line) { return unit(line.end - line.start); }

/// Lines that have been moved meet again where they cross.
void mitre(Curve& first, Curve& second, const gp_XYZ& normal) {
  if (first.form != Curve::Form::Line || second.form != Curve::Form::Line) return;
  const double sine = normal.DotCross(runOf(first), runOf(second));
  if (std::abs(sine) < 0.01) return;
  first.end += runOf(first) * (normal.DotCross(second.start - first.end, runOf(second)) / sine);
  second.start = first.end;
}

/// A line as a point on it and its normal, away from the middle.
Axis sideOf(const Curve& line, const Axis& middle) {
  const gp_XYZ normal = runOf(line).Crossed(middle.direction);
  return {line.start, normal * (normal.Dot(line.start - middle.origin) < 0 ? -1 : 1)};
}

std::vector<Axis> linesOf(const Strokes& strokes, const Axis& middle) {
  constexpr size_t kMostSides = 64;
  std::vector<Axis> sides;
  for (const Stroke& stroke : strokes) {
    if (!isLine(stroke) || stroke.isClip || sides.size() > kMostSides) continue;
    const Axis side = sideOf(stroke.curve, middle);
    if (std::ranges::none_of(sides, [&](const Axis& other) {
          return areParallel(side.direction, other.direction) && isNear(other.heightOf(side.origin), 0);
        }))
      sides.push_back(side);
  }
  return sides;
}

/// The world's frame, turned by up to 45° to run with the greatest length of straight sides.
Frame frameOf(const Strokes& strokes, const Axis& plane) {
  Frame frame = Frame::through(plane.origin, plane.direction);
  std::map<int64_t, std::pair<double, double>> lengths;
  for (const Stroke& stroke : strokes) {
    if (!isLine(stroke) || stroke.isClip) continue;
    const gp_XYZ run = stroke.curve.end - stroke.curve.start;
    const double angle =
        std::remainder(std::atan2(run.Dot(frame.v.XYZ()), run.Dot(frame.u.XYZ())) + 1e-3, kPi / 2) - 1e-3;
    auto& [length, exact] = lengths[std::llround(angle * 1e3)];
    // Of equals, such as a hexagon's, the nearest to the world's wins.
    length += run.Modulus() * (1 - 1e-3 * std::abs(angle));
    exact = angle;
  }
  double angle = 0, longest = 0;
  for (const auto& [key, entry] : lengths) {
    if (entry.first > longest) std::tie(longest, angle) = entry;
  }
  const gp_XYZ u = frame.u.XYZ();
  const gp_XYZ v = frame.v.XYZ();
  return {plane.origin, u * std::cos(angle) + v * std::sin(angle), v * std::cos(angle) - u * std::sin(angle),
          frame.normal};
}

/// Whether every curve is an arc that touches two of the sides from within.
bool hasOnlyRoundedCorners(const Strokes& strokes, const std::vector<Axis>& sides) {
  return std::ranges::all_of(strokes, [&](const Stroke& stroke) {
    const Curve& arc = stroke.curve;
    return isLine(stroke) ||
           (arc.form == Curve::Form::Arc && std::ranges::count_if(sides, [&](const Axis& side) {
                                              return isNear(side.heightOf(arc.axis.origin), -arc.radius);
                                            }) >= 2);
  });
}

/// Whether the sides face evenly all round.
bool isEquiangular(const std::vector<Axis>& sides) {
  const double step = 2 * kPi / static_cast<double>(sides.size());
  return std::ranges::all_of(sides, [&](const Axis& side) {
    return std::abs(std::remainder(angleBetween(side.direction, sides[0].direction), step)) < kNoAngle;
  });
}

void classify(const Strokes& strokes, Figure& figure) {
  Outline& outline = figure.outline;
  const auto isRim = [&](const Stroke& stroke) {
    return stroke.curve.form == Curve::Form::Arc && isNear(2 * stroke.curve.radius, outline.width);
  };
  if (isNear(outline.length, outline.width) && std::ranges::all_of(strokes, isRim)) outline.shape = Shape::Round;
  const std::vector<Axis> sides = linesOf(strokes, {figure.centre, figure.frame.normal.XYZ()});
  if (sides.size() < 2 || !isEquiangular(sides) || !hasOnlyRoundedCorners(strokes, sides)) return;
  if (std::ranges::any_of(sides, [&](const Axis& side) { return along(strokes, side).high > kNear; })) return;
  if (sides.size() == 2) {
    // An end that is hollow has its centre further out.
    const auto isEnd = [&](const Stroke& stroke) {
      return isNear(2 * (stroke.curve.axis.origin - figure.centre).Modulus(), outline.length - outline.width);
    };
    if (std::ranges::all_of(strokes, [&](const Stroke& stroke) {
          return isLine(stroke) ? !stroke.isClip : isRim(stroke) && isEnd(stroke);
        }))
      outline.shape = Shape::Obround;
    return;
  }
  if (sides.size() == 4) {
    outline.shape = Shape::Rectangle;
    return;
  }
  gp_XYZ centre = figure.centre;
  for (const Axis& side : sides)
    centre -= side.direction * (2 * side.heightOf(figure.centre) / static_cast<double>(sides.size()));
  const double apothem = -sides[0].heightOf(centre);
  if (!std::ranges::all_of(sides, [&](const Axis& side) { return isNear(side.heightOf(centre), -apothem); })) return;
  figure.centre = centre;
  outline.shape = Shape::Polygon;
  outline.width = 2 * apothem;
  outline.sides = static_cast<int>(sides.size());
}

}  // namespace

Strokes strokesOf(const Graph& graph, int node, Loop loop, const Axis& plane) {
  const Surface& surface = graph[node].surface;
  Strokes strokes;
  std::vector<std::array<int, 2>> vertices;
  bool moved = false;
  for (const Link& link : loop) {
    if (dressingOf(graph, link.other).kind == Dressing::Kind::Patch) continue;
    const Neighbour wall = beyond(graph, node, link);
    Curve curve = link.curve;
    if (surface.is(Form::Plane)) {
      const double rise = surface.axis.heightOf(plane.origin);
      const double lean = wall.turn == Turn::Concave ? wall.normal.Dot(link.normal) : 0;
      const double shift = wall.setback + (std::abs(lean) < 0.5 ? rise * lean / std::sqrt(1 - lean * lean) : 0);
      if (std::abs(shift) > 1e-9) {
        curve = curve.offset(shift, link.normal);
        moved = true;
      }
    }
    if (curve.form != Curve::Form::Free || !surface.is(Form::Plane) || !isNear(plane.heightOf(curve.start), 0))
      curve = curve.flattened(plane);
    if (curve.length() < kNear) continue;
    const Dressing& dressing = dressingOf(graph, wall.node);
    const bool isClip = dressing.kind == Dressing::Kind::Chamfer &&
                        areParallel(dressing.rails[0]->tangent, plane.direction) &&
                        graph[wall.node].surface.is(Form::Plane);
    strokes.push_back({std::move(curve), isClip});
    vertices.push_back(link.vertices);
  }
  if (!moved) return strokes;
  std::multimap<int, size_t> starts;
  for (size_t at = 0; at < strokes.size(); ++at) starts.emplace(vertices[at][0], at);
  for (size_t at = 0; at < strokes.size(); ++at) {
    for (auto [next, last] = starts.equal_range(vertices[at][1]); next != last; ++next)
      mitre(strokes[at].curve, strokes[next->second].curve, plane.direction);
  }
  return strokes;
}

Spread along(const Strokes& strokes, const Axis& axis) {
  Spread heights;
  for (const Stroke& stroke : strokes) heights.add(stroke.curve.along(axis));
  return heights;
}

Strokes hullOf(const Strokes& all, const Axis& plane) {
  Strokes strokes = all;
  Memo<Spread> spreads;
  std::erase_if(strokes, [&](const Stroke& stroke) {
    if (!isLine(stroke)) return false;
    const Axis across{plane.origin, sideOf(stroke.curve, plane).direction};
    const Spread& heights = spreads.at(0, across.direction, [&] { return along(all, across); });
    const double own = across.heightOf(stroke.curve.start);
    return heights.low < own - kNear && heights.high > own + kNear;
  });
  return strokes.empty() ? all : strokes;
}

size_t sidesOf(const Strokes& strokes, const Axis& plane) { return linesOf(strokes, plane).size(); }

Figure figureOf(const Strokes& strokes, const Axis& plane) {
  Figure figure{frameOf(strokes, plane), {}, {}, plane.origin};
  if (strokes.empty()) return figure;
  Frame& frame = figure.frame;
  const Spread u = along(strokes, {plane.origin, frame.u.XYZ()});
  const Spread v = along(strokes, {plane.origin, frame.v.XYZ()});
  frame.origin = frame.at({middleOf(u), middleOf(v)});
  figure.centre = frame.origin.XYZ();
  figure.size = {lengthOf(u), lengthOf(v)};
  figure.outline = {Shape::Other, std::ranges::max(figure.size), std::ranges::min(figure.size),
                    lengthOf(u) > lengthOf(v) - kNear ? frame.u : frame.v};
  classify(strokes, figure);
  return figure;
}

bool covers(const Node& node, const gp_XYZ& point) {
  const Axis above{point, node.surface.axis.direction};
  // A ray in no particular direction, so that it meets no vertex.
  const gp_XYZ ray = unit(above.direction.Crossed({0.3713, 0.5941, 0.7135}));
  const gp_XYZ aside = above.direction.Crossed(ray);
  bool inside = false;
  const auto cross = [&](const gp_XYZ& from, const gp_XYZ& to) {
    const double a = (from - point).Dot(aside);
    const double b = (to - point).Dot(aside);
    if ((a > 0) != (b > 0) && (from + (to - from) * (a / (a - b)) - point).Dot(ray) > 0) inside = !inside;
  };
  for (const Link& link : node.links) {
    const Curve& curve = link.curve;
    for (size_t at = 1; at < curve.samples.size(); ++at) cross(curve.samples[at - 1], curve.samples[at]);
    if (curve.form != Curve::Form::Free && !curve.isCircle()) cross(curve.start, curve.end);
    // An arc is its chord and the segment between them.
    if (curve.form == Curve::Form::Arc &&
        above.spokeTo(curve.axis.origin).SquareModulus() < curve.radius * curve.radius &&
        (curve.isCircle() || curve.axis.direction.DotCross(curve.end - curve.start, point - curve.start) < 0))
      inside = !inside;
  }
  return inside;
}

}  // namespace trammel::features
