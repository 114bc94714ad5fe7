#include "geometry/extent.hpp"

#include <BRepAdaptor_Curve.hxx>
#include <BRepClass_FaceClassifier.hxx>
#include <BRep_Tool.hxx>
#include <ElCLib.hxx>
#include <ElSLib.hxx>
#include <Geom_BSplineCurve.hxx>
#include <Geom_BSplineSurface.hxx>
#include <TopExp.hxx>
#include <TopoDS.hxx>
#include <gp_Elips.hxx>
#include <gp_Lin.hxx>

namespace trammel {
namespace {

using Hull = Extent::Hull;

constexpr double kStep = 10 * kDegree;
constexpr int kStraightSteps = 8;
/// Over the largest part, this angle makes less than OCCT's tolerance.
constexpr double kParallel = 1e-12;

/// For a curve or surface with no known bound.
Hull anywhere() { return {{gp_XYZ()}, HUGE_VAL}; }

int stepsIn(double angle) { return std::max(1, static_cast<int>(std::ceil(angle / kStep))); }

/// The most that a curve of this radius leaves its chord over one step.
double sagOf(double radius) { return radius * kStep * kStep / 8; }

template <class Conic>
std::vector<Hull> chordsOf(const Conic& conic, double radius, double first, double last) {
  const int steps = stepsIn(last - first);
  const auto at = [&](int step) { return ElCLib::Value(first + (last - first) * step / steps, conic).XYZ(); };
  std::vector<Hull> chords;
  for (int step = 0; step < steps; ++step) chords.push_back({{at(step), at(step + 1)}, sagOf(radius)});
  return chords;
}

template <class Poles>
Hull hullOfPoles(const Poles& poles) {
  Hull hull;
  for (const gp_Pnt& pole : poles) hull.points.push_back(pole.XYZ());
  return hull;
}

Extent::Rim rimOf(const TopoDS_Edge& edge) {
  if (BRep_Tool::Degenerated(edge)) return {edge, {}, {{{BRep_Tool::Pnt(TopExp::FirstVertex(edge)).XYZ()}}}};
  const BRepAdaptor_Curve curve(edge);
  const double first = curve.FirstParameter();
  const double last = curve.LastParameter();
  switch (curve.GetType()) {
    case GeomAbs_Line: return {edge, {}, {{{curve.Value(first).XYZ(), curve.Value(last).XYZ()}}}};
    case GeomAbs_Circle: return {edge, Extent::Arc{curve.Circle(), first, last}};
    case GeomAbs_Ellipse: return {edge, {}, chordsOf(curve.Ellipse(), curve.Ellipse().MajorRadius(), first, last)};
    case GeomAbs_BSplineCurve: return {edge, {}, {hullOfPoles(curve.BSpline()->Poles())}};
    default: return {edge, {}, {anywhere()}};
  }
}

/// Of a measure that changes no faster than position does.
template <class Measure>
Spread atCorners(const std::vector<Hull>& hulls, const Measure& measure) {
  Spread values;
  for (const auto& [points, slack] : hulls) {
    for (const gp_XYZ& point : points) {
      const double value = measure(point);
      values.add({value - slack, value + slack});
    }
  }
  return values;
}

Spread heightsOf(const std::vector<Hull>& hulls, const gp_Ax1& axis) {
  return atCorners(hulls, [&](const gp_XYZ& at) { return (at - axis.Location().XYZ()).Dot(axis.Direction().XYZ()); });
}

gp_XYZ outwardsTo(const gp_XYZ& point, const gp_Ax1& axis) {
  const gp_XYZ arm = point - axis.Location().XYZ();
  return arm - axis.Direction().XYZ() * arm.Dot(axis.Direction().XYZ());
}

double leastRadius(const Hull& hull, const gp_Ax1& axis) {
  const gp_XYZ start = outwardsTo(hull.points.front(), axis);
  const gp_XYZ run = outwardsTo(hull.points.back(), axis) - start;
  const double share = run.SquareModulus() > 0 ? std::clamp(-start.Dot(run) / run.SquareModulus(), 0.0, 1.0) : 0;
  // No point is nearer to the axis than it is far out in any one direction.
  const gp_XYZ way = start + run * share;
  double least = way.SquareModulus();
  if (least == 0) return 0;
  for (const gp_XYZ& point : hull.points) least = std::min(least, outwardsTo(point, axis).Dot(way));
  return least / way.Modulus() - hull.slack;
}

Spread radiiOf(const std::vector<Hull>& hulls, const gp_Ax1& axis) {
  Spread radii = atCorners(hulls, [&](const gp_XYZ& at) { return outwardsTo(at, axis).Modulus(); });
  for (const Hull& hull : hulls) radii.low = std::min(radii.low, leastRadius(hull, axis));
  return radii;
}

bool areParallel(const gp_Dir& a, const gp_Dir& b) { return a.XYZ().CrossMagnitude(b.XYZ()) < kParallel; }

Spread radiiOf(const Extent::Rim& rim, const gp_Ax1& axis) {
  if (!rim.arc) return radiiOf(rim.hulls, axis);
  const auto& [circle, first, last] = *rim.arc;
  const double radius = circle.Radius();
  if (!areParallel(circle.Axis().Direction(), axis.Direction()))
    return radiiOf(chordsOf(circle, radius, first, last), axis);
  const gp_XYZ way = outwardsTo(circle.Location().XYZ(), axis);
  const double offset = way.Modulus();
  if (offset < Precision::Confusion()) return {radius - offset, radius + offset};
  const auto [low, high] = rim.along({circle.Location(), way});
  const auto at = [&](double out) { return std::sqrt(std::max(0.0, offset * (offset + 2 * out) + radius * radius)); };
  return {at(low), at(high)};
}

}  // namespace

bool coversAngle(const Spread& angles, double angle) {
  return angle - 2 * kPi * std::floor((angle - angles.low) / (2 * kPi)) <= angles.high;
}

Spread Extent::Rim::along(const gp_Ax1& axis) const {
  if (!arc) return heightsOf(hulls, axis);
  const auto& [circle, first, last] = *arc;
  const double middle = distanceAlong(axis, circle.Location());
  const double x = circle.Radius() * circle.XAxis().Direction().Dot(axis.Direction());
  const double y = circle.Radius() * circle.YAxis().Direction().Dot(axis.Direction());
  const double swing = std::sqrt(x * x + y * y);
  const double crest = std::atan2(y, x);
  const auto [low, high] = std::minmax({swing * std::cos(first - crest), swing * std::cos(last - crest)});
  return {middle + (coversAngle({first, last}, crest + kPi) ? -swing : low),
          middle + (coversAngle({first, last}, crest) ? swing : high)};
}

Extent::Extent(const TopoDS_Face& face) : surface_(face, BRepAdaptor_Surface(face, false).GetType() != GeomAbs_Plane) {
  for (const TopoDS_Shape& edge : subShapes(face, TopAbs_EDGE)) rims_.push_back(rimOf(TopoDS::Edge(edge)));
}

bool Extent::isRuled() const {
  return surface_.GetType() <= GeomAbs_Cone || surface_.GetType() == GeomAbs_SurfaceOfExtrusion;
}

const std::vector<Hull>& Extent::net() const {
  if (!net_.empty()) return net_;
  const GeomAbs_SurfaceType type = surface_.GetType();
  if (type == GeomAbs_BSplineSurface) return net_ = {hullOfPoles(surface_.BSpline()->Poles())};
  if (type == GeomAbs_Plane || type > GeomAbs_Torus) return net_ = {anywhere()};
  const Spread u{surface_.FirstUParameter(), surface_.LastUParameter()};
  const Spread v{surface_.FirstVParameter(), surface_.LastVParameter()};
  const int columns = stepsIn(u.high - u.low);
  const int rows = isRuled() ? kStraightSteps : stepsIn(v.high - v.low);
  const auto bendAt = [&](double height) { return surface_.DN(u.low, height, 2, 0).Magnitude(); };
  double bend = std::max(bendAt(v.low), bendAt(v.high));
  if (type == GeomAbs_Sphere) bend = 2 * surface_.Sphere().Radius();
  if (type == GeomAbs_Torus) bend = surface_.Torus().MajorRadius() + 2 * surface_.Torus().MinorRadius();
  std::vector<gp_XYZ> grid;
  for (int row = 0; row <= rows; ++row) {
    for (int column = 0; column <= columns; ++column) {
      const size_t at = grid.size();
      grid.push_back(
          surface_.Value(std::lerp(u.low, u.high, 1.0 * column / columns), std::lerp(v.low, v.high, 1.0 * row / rows))
              .XYZ());
      if (row > 0 && column > 0)
        net_.push_back({{grid[at], grid[at - 1], grid[at - columns - 1], grid[at - columns - 2]}, sagOf(bend)});
    }
  }
  return net_;
}

Spread Extent::along(const gp_Ax1& axis) const {
  if (!isRuled()) return heightsOf(net(), axis);
  Spread heights;
  for (const Rim& rim : rims_) heights.add(rim.along(axis));
  return heights;
}

bool Extent::isNearestAtItsEdges(const gp_Ax1& axis) const {
  const gp_Dir& up = axis.Direction();
  switch (surface_.GetType()) {
    case GeomAbs_Cylinder: return areParallel(surface_.Cylinder().Axis().Direction(), up);
    case GeomAbs_SurfaceOfExtrusion: return areParallel(surface_.Direction(), up);
    case GeomAbs_Cone: return surface_.Cone().Axis().IsCoaxial(axis, kParallel, Precision::Confusion());
    case GeomAbs_Plane: break;
    default: return false;
  }
  const gp_Pln plane = surface_.Plane();
  const double slope = plane.Axis().Direction().Dot(up);
  if (std::abs(slope) < kParallel) return true;
  double u = 0, v = 0;
  ElSLib::Parameters(plane, trammel::along(axis, -distanceAlong(plane.Axis(), axis.Location()) / slope), u, v);
  return BRepClass_FaceClassifier(surface_.Face(), gp_Pnt2d(u, v), Precision::Confusion()).State() == TopAbs_OUT;
}

Spread Extent::around(const gp_Ax1& axis) const {
  if (!isRuled()) return radiiOf(net(), axis);
  Spread radii;
  for (const Rim& rim : rims_) radii.add(radiiOf(rim, axis));
  if (radii.low > 0 && !isNearestAtItsEdges(axis)) radii.low = radiiOf(net(), axis).low;
  return radii;
}

double Extent::reach(const gp_Ax3& frame, const Spread& angles) const {
  const auto reachOf = [&](const gp_XYZ& point) {
    const gp_XYZ arm = point - frame.Location().XYZ();
    const gp_XY flat(arm.Dot(frame.XDirection().XYZ()), arm.Dot(frame.YDirection().XYZ()));
    const double angle = std::atan2(flat.Y(), flat.X());
    return flat.Modulus() *
           (coversAngle(angles, angle) ? 1 : std::max(std::cos(angle - angles.low), std::cos(angle - angles.high)));
  };
  if (!isRuled()) return atCorners(net(), reachOf).high;
  double most = -HUGE_VAL;
  for (const Rim& rim : rims_) {
    most = std::max(most, rim.arc ? reachOf(rim.arc->circle.Location().XYZ()) + rim.arc->circle.Radius()
                                  : atCorners(rim.hulls, reachOf).high);
  }
  return most;
}

}  // namespace trammel
