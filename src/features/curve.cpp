#include "features/curve.hpp"

#include <algorithm>

namespace trammel::features {
namespace {

constexpr int kSteps = 16;
/// A spline that strays further than this is no line or arc.
constexpr double kStray = 1e-4;

gp_XYZ turned(const Curve& arc, double angle) {
  const gp_XYZ spoke = arc.start - arc.axis.origin;
  return arc.axis.origin + spoke * std::cos(angle) + arc.axis.direction.Crossed(spoke) * std::sin(angle);
}

double areaUnder(const std::vector<gp_XYZ>& points, size_t step, const Axis& line) {
  double twice = 0;
  for (size_t at = step; at < points.size(); at += step)
    twice += line.direction.DotCross(points[at - step] - line.origin, points[at] - line.origin);
  return twice / 2;
}

std::optional<Curve> arcThrough(const std::vector<gp_XYZ>& points) {
  const size_t last = points.size() - 1;
  const auto axis = circleThrough(points[0], points[last / 3], points[2 * last / 3]);
  if (!axis) return {};
  Curve arc{Curve::Form::Arc, points[0], points[last], *axis, (points[0] - axis->origin).Modulus()};
  for (size_t at = 1; at <= last; ++at) {
    const gp_XYZ spoke = points[at] - axis->origin;
    if (std::hypot(spoke.Modulus() - arc.radius, spoke.Dot(axis->direction)) > kStray) return {};
    arc.sweep += angleBetween(points[at - 1] - axis->origin, spoke);
  }
  return arc;
}

}  // namespace

gp_XYZ unit(const gp_XYZ& vector) {
  const double length = vector.Modulus();
  return length > 1e-12 ? vector / length : gp_XYZ();
}

double angleBetween(const gp_XYZ& a, const gp_XYZ& b) { return std::atan2(a.CrossMagnitude(b), a.Dot(b)); }

double Axis::bearingOf(const gp_XYZ& point) const {
  const gp_XYZ y = direction.Crossed(std::abs(direction.X()) < 0.8 ? gp_XYZ(1, 0, 0) : gp_XYZ(0, 1, 0));
  return std::atan2((point - origin).Dot(y), (point - origin).Dot(y.Crossed(direction)));
}

bool Axis::isCoaxial(const Axis& other) const {
  return areParallel(direction, other.direction) && spokeTo(other.origin).Modulus() < kNear;
}

std::optional<Axis> circleThrough(const gp_XYZ& a, const gp_XYZ& b, const gp_XYZ& c) {
  const gp_XYZ first = b - a;
  const gp_XYZ second = c - a;
  const gp_XYZ normal = first.Crossed(second);
  if (normal.Modulus() <= 1e-6 * first.Modulus() * second.Modulus()) return {};
  const gp_XYZ arm = (second * first.SquareModulus() - first * second.SquareModulus()).Crossed(normal);
  return Axis{a + arm / (2 * normal.SquareModulus()), unit(normal)};
}

Curve Curve::of(const Adaptor3d_Curve& curve) {
  const double first = curve.FirstParameter();
  const double last = curve.LastParameter();
  if (curve.GetType() == GeomAbs_Line) return {Form::Line, curve.Value(first).XYZ(), curve.Value(last).XYZ()};
  if (curve.GetType() == GeomAbs_Circle) {
    const gp_Circ circle = curve.Circle();
    return {Form::Arc,
            curve.Value(first).XYZ(),
            curve.Value(last).XYZ(),
            {circle.Location().XYZ(), circle.Axis().Direction().XYZ()},
            circle.Radius(),
            last - first};
  }
  const int steps = curve.IsClosed() ? 4 * kSteps : kSteps;
  std::vector<gp_XYZ> points;
  for (int step = 0; step <= steps; ++step)
    points.push_back(curve.Value(std::lerp(first, last, 1.0 * step / steps)).XYZ());
  return through(std::move(points));
}

Curve Curve::through(std::vector<gp_XYZ> points) {
  const Axis chord{points.front(), unit(points.back() - points.front())};
  if (std::ranges::all_of(points, [&](const gp_XYZ& point) { return chord.spokeTo(point).Modulus() < kStray; }))
    return {Form::Line, points.front(), points.back()};
  if (const auto arc = arcThrough(points)) return *arc;
  return {.form = Form::Free, .start = points.front(), .end = points.back(), .samples = std::move(points)};
}

gp_XYZ Curve::middle() const {
  if (form == Form::Line) return (start + end) / 2;
  return form == Form::Arc ? turned(*this, sweep / 2) : samples[samples.size() / 2];
}

double Curve::length() const {
  if (form != Form::Free) return form == Form::Line ? (end - start).Modulus() : radius * sweep;
  double sum = 0;
  for (size_t at = 1; at < samples.size(); ++at) sum += (samples[at] - samples[at - 1]).Modulus();
  return sum;
}

std::vector<gp_XYZ> Curve::points() const {
  if (form != Form::Arc) return form == Form::Line ? std::vector{start, end} : samples;
  const int steps = sweep < kPi / 8 ? 4 : kSteps;
  std::vector<gp_XYZ> all;
  for (int step = 0; step <= steps; ++step) all.push_back(turned(*this, sweep * step / steps));
  return all;
}

Spread Curve::along(const Axis& line) const {
  const auto [low, high] = std::minmax({line.heightOf(start), line.heightOf(end)});
  Spread heights{low, high};
  if (form == Form::Arc && !areParallel(axis.direction, line.direction)) {
    const double x = (start - axis.origin).Dot(line.direction);
    const double y = line.direction.DotCross(axis.direction, start - axis.origin);
    const double crest = std::atan2(y, x);
    if (coversAngle({0, sweep}, crest)) heights.high = line.heightOf(axis.origin) + std::hypot(x, y);
    if (coversAngle({0, sweep}, crest + kPi)) heights.low = line.heightOf(axis.origin) - std::hypot(x, y);
  }
  for (size_t at = 1; at + 1 < samples.size(); ++at) {
    const double height = line.heightOf(samples[at]);
    const double before = line.heightOf(samples[at - 1]) - height;
    const double after = line.heightOf(samples[at + 1]) - height;
    // The vertex of a parabola finds a crest that falls between samples.
    const double crest =
        before * after > 0 ? height - (after - before) * (after - before) / (8 * (before + after)) : height;
    heights.add({crest, crest});
  }
  return heights;
}

double Curve::areaAbout(const Axis& line) const {
  // Richardson's extrapolation takes out most of the error of the chords.
  if (form == Form::Free) return (4 * areaUnder(samples, 1, line) - areaUnder(samples, 2, line)) / 3;
  const double segment = radius * radius * (sweep - std::sin(sweep)) / 2 * axis.direction.Dot(line.direction);
  return line.direction.DotCross(start - line.origin, end - line.origin) / 2 + segment;
}

Curve Curve::reversed() const {
  return {
      form, end, start, {axis.origin, axis.direction.Reversed()}, radius, sweep, {samples.rbegin(), samples.rend()}};
}

Curve Curve::flattened(const Axis& plane) const {
  const auto flat = [&](const gp_XYZ& point) { return plane.origin + plane.spokeTo(point); };
  if (form == Form::Line || (form == Form::Arc && areParallel(axis.direction, plane.direction)))
    return {form, flat(start), flat(end), {flat(axis.origin), axis.direction}, radius, sweep};
  std::vector<gp_XYZ> all = points();
  std::ranges::transform(all, all.begin(), flat);
  return through(std::move(all));
}

Curve Curve::offset(double distance, const gp_XYZ& normal) const {
  Curve moved = *this;
  if (form == Form::Line) {
    const gp_XYZ shift = unit((end - start).Crossed(normal)) * distance;
    return {form, start + shift, end + shift};
  }
  if (form == Form::Arc) {
    moved.radius = std::max(0.0, radius + (axis.direction.Dot(normal) > 0 ? distance : -distance));
    for (gp_XYZ* point : {&moved.start, &moved.end})
      *point = axis.origin + (*point - axis.origin) * (moved.radius / radius);
    return moved;
  }
  for (size_t at = 0; at < samples.size(); ++at) {
    const gp_XYZ run = samples[std::min(at + 1, samples.size() - 1)] - samples[std::max<size_t>(at, 1) - 1];
    moved.samples[at] += unit(run.Crossed(normal)) * distance;
  }
  moved.start = moved.samples.front();
  moved.end = moved.samples.back();
  return moved;
}

}  // namespace trammel::features
