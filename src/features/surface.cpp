#include "features/surface.hpp"

#include <algorithm>
#include <numeric>

#include <BRepLProp_SLProps.hxx>
#include <BRep_Tool.hxx>
#include <TopExp_Explorer.hxx>
#include <TopoDS.hxx>

namespace trammel::features {
namespace {

using Form = Surface::Form;

/// How far a spline may stray from the surface that it stands for, and how far its normal may lean.
constexpr double kStray = 2e-4;
constexpr double kLean = 2e-3;

struct Sample {
  gp_XYZ point, normal;
  gp_Pnt2d uv{};
};
using Samples = std::vector<Sample>;

/// From the centre of the sphere, or of the torus's tube.
gp_XYZ armTo(const Surface& surface, const gp_XYZ& point) {
  return point - surface.axis.origin - unit(surface.axis.spokeTo(point)) * surface.radius;
}

Surface facing(Surface surface, const Sample& sample) {
  surface.concave = surface.normalAt(sample.point).Dot(sample.normal) < 0;
  return surface;
}

Surface coneThrough(const Axis& axis, const Sample& sample) {
  const gp_XYZ spoke = axis.spokeTo(sample.point);
  const double slope = -sample.normal.Dot(axis.direction) / sample.normal.Dot(unit(spoke));
  return facing({Form::Cone, {sample.point - spoke, axis.direction}, spoke.Modulus(), slope}, sample);
}

Samples samplesOf(const BRepAdaptor_Surface& surface) {
  const bool isExtruded = surface.GetType() == GeomAbs_SurfaceOfExtrusion;
  const int columns = isExtruded ? 7 : 5;
  const int rows = isExtruded ? 1 : 5;
  const double sense = surface.Face().Orientation() == TopAbs_REVERSED ? -1 : 1;
  Samples samples;
  for (int at = 0; at < columns * rows; ++at) {
    const int row = at / columns;
    const gp_Pnt2d uv(std::lerp(surface.FirstUParameter(), surface.LastUParameter(), (at % columns + 0.43) / columns),
                      std::lerp(surface.FirstVParameter(), surface.LastVParameter(), (row + 0.54) / rows));
    gp_Pnt point;
    gp_Vec alongU, alongV;
    surface.D1(uv.X(), uv.Y(), point, alongU, alongV);
    const gp_XYZ normal = unit(alongU.XYZ().Crossed(alongV.XYZ())) * sense;
    if (normal.SquareModulus() > 0) samples.push_back({point.XYZ(), normal, uv});
  }
  return samples;
}

/// The centre and signed radius with which each point is nearest to centre + radius × normal.
std::pair<gp_XYZ, double> centreOf(const Samples& samples) {
  Sample mean;
  for (const Sample& sample : samples) {
    mean.point += sample.point / static_cast<double>(samples.size());
    mean.normal += sample.normal / static_cast<double>(samples.size());
  }
  double product = 0, square = 1e-30;
  for (const Sample& sample : samples) {
    product += (sample.point - mean.point).Dot(sample.normal - mean.normal);
    square += (sample.normal - mean.normal).SquareModulus();
  }
  return {mean.point - mean.normal * (product / square), product / square};
}

/// Through three of the points that are far apart.
std::optional<Axis> circleOf(const std::vector<gp_XYZ>& points) {
  const gp_XYZ far = std::ranges::max(points, {}, [&](const gp_XYZ& at) { return (at - points[0]).SquareModulus(); });
  const gp_XYZ aside = std::ranges::max(
      points, {}, [&](const gp_XYZ& at) { return (at - points[0]).CrossSquareMagnitude(far - points[0]); });
  return circleThrough(points[0], far, aside);
}

/// The normals of a cone lie on a circle about its axis, and those of a cylinder on a great one.
Surface coneOf(const Samples& samples) {
  std::vector<gp_XYZ> normals;
  for (const Sample& sample : samples) normals.push_back(sample.normal);
  const auto circle = circleOf(normals);
  if (!circle) return {};
  const Axis way{{}, circle->direction};
  const double rise = way.heightOf(circle->origin);
  const double lean = std::abs(rise) < kNoAngle ? 0 : -rise / way.spokeTo(normals[0]).Modulus();
  Samples section;
  for (const Sample& sample : samples) {
    const gp_XYZ normal = unit(way.spokeTo(sample.normal));
    section.push_back({way.spokeTo(sample.point) - normal * (lean * way.heightOf(sample.point)), normal});
  }
  const Axis axis{centreOf(section).first + way.at(way.heightOf(samples[0].point)), way.direction};
  if (lean != 0) return coneThrough(axis, samples[0]);
  return facing({Form::Cylinder, axis, std::abs(centreOf(section).second)}, samples[0]);
}

Surface sphereOf(const Samples& samples) {
  const auto [centre, radius] = centreOf(samples);
  return facing({.form = Form::Sphere, .axis = {centre}, .ball = std::abs(radius)}, samples[0]);
}

/// Where the point lies beyond the axis from its tube's middle, as on a lemon, the radius is negative.
Surface torusThrough(const Axis& axis, double radius, double ball, const Sample& sample) {
  Surface torus{Form::Torus, axis, radius, 0, ball};
  if (torus.distanceTo(sample.point) > 10 * kNear) torus.radius = -radius;
  return facing(torus, sample);
}

/// With a positive `ball` the material is inside the tube.
Surface torusOf(const Samples& samples, double ball) {
  std::vector<gp_XYZ> centres;
  for (const Sample& sample : samples) centres.push_back(sample.point - sample.normal * ball);
  const auto axis = circleOf(centres);
  return axis ? torusThrough(*axis, (centres[0] - axis->origin).Modulus(), std::abs(ball), samples[0]) : Surface();
}

/// The principal radii, positive where the face is convex, the tighter first.
std::array<double, 2> radiiAt(const BRepAdaptor_Surface& surface, const Sample& sample) {
  BRepLProp_SLProps local(surface, sample.uv.X(), sample.uv.Y(), 2, 1e-9);
  if (!local.IsCurvatureDefined()) return {HUGE_VAL, HUGE_VAL};
  const double sense = local.Normal().XYZ().Dot(sample.normal) > 0 ? -1 : 1;
  const double a = sense / local.MinCurvature();
  const double b = sense / local.MaxCurvature();
  return std::abs(a) < std::abs(b) ? std::array{a, b} : std::array{b, a};
}

Surface fitted(const BRepAdaptor_Surface& spline) {
  const Samples samples = samplesOf(spline);
  if (samples.size() < 5) return {};
  const auto fits = [&](const Surface& surface) {
    return surface.isAnalytic() && std::ranges::all_of(samples, [&](const Sample& sample) {
             return surface.distanceTo(sample.point) < kStray &&
                    (surface.normalAt(sample.point) - sample.normal).Modulus() < kLean;
           });
  };
  const Sample& middle = samples[samples.size() / 2];
  if (const Surface plane{Form::Plane, {middle.point, middle.normal}}; fits(plane)) return plane;
  if (const Surface cone = coneOf(samples); fits(cone)) return cone;
  if (spline.GetType() == GeomAbs_SurfaceOfExtrusion) return {};
  if (const Surface sphere = sphereOf(samples); fits(sphere)) return sphere;
  const std::array<double, 2> radii = radiiAt(spline, middle);
  for (const double ball : radii) {
    if (!std::isfinite(ball)) continue;
    if (const Surface torus = torusOf(samples, ball); fits(torus)) return torus;
  }
  std::vector<double> balls;
  for (const Sample& sample : samples) {
    const auto missOf = [&](double radius) { return std::abs(radius / radii[0] - 1); };
    balls.push_back(std::ranges::min(radiiAt(spline, sample), {}, missOf));
    if (!std::isfinite(radii[0]) || missOf(balls.back()) >= 0.02) return {};
  }
  // An approximation's curvature wavers by a percent about the true one.
  const double ball = std::reduce(balls.begin(), balls.end()) / static_cast<double>(balls.size());
  return {.form = Form::Canal, .ball = std::round(std::abs(ball) * 100) / 100, .concave = ball < 0};
}

/// On an edge, away from any apex or pole.
std::optional<Sample> sampleOf(const TopoDS_Face& face) {
  for (TopExp_Explorer edge(face, TopAbs_EDGE); edge.More(); edge.Next()) {
    if (BRep_Tool::Degenerated(TopoDS::Edge(edge.Current()))) continue;
    if (const auto place = surfacePoint(face, TopoDS::Edge(edge.Current()), 0.5))
      return Sample{place->point.XYZ(), place->normal.XYZ()};
  }
  return {};
}

Axis axisOf(const gp_Ax3& position) { return {position.Location().XYZ(), position.Direction().XYZ()}; }

}  // namespace

Surface Surface::of(const TopoDS_Face& face) {
  const BRepAdaptor_Surface surface(face, false);
  const bool reversed = face.Orientation() == TopAbs_REVERSED;
  if (surface.GetType() == GeomAbs_Plane) {
    const gp_Ax3 position = surface.Plane().Position();
    return {Form::Plane,
            {position.Location().XYZ(), position.Direction().XYZ() * (position.Direct() == reversed ? -1 : 1)}};
  }
  if (surface.GetType() == GeomAbs_Cylinder) {
    const gp_Cylinder cylinder = surface.Cylinder();
    return {Form::Cylinder, axisOf(cylinder.Position()), cylinder.Radius(), 0, 0, cylinder.Direct() == reversed};
  }
  if (surface.GetType() == GeomAbs_Sphere) {
    const gp_Sphere sphere = surface.Sphere();
    return {Form::Sphere, axisOf(sphere.Position()), 0, 0, sphere.Radius(), sphere.Direct() == reversed};
  }
  if (surface.GetType() > GeomAbs_Torus) return fitted(BRepAdaptor_Surface(face));
  const auto sample = sampleOf(face);
  if (!sample) return {};
  if (surface.GetType() == GeomAbs_Cone) return coneThrough(axisOf(surface.Cone().Position()), *sample);
  const gp_Torus torus = surface.Torus();
  return torusThrough(axisOf(torus.Position()), torus.MajorRadius(), torus.MinorRadius(), *sample);
}

gp_XYZ Surface::normalAt(const gp_XYZ& point) const {
  if (is(Form::Plane)) return axis.direction;
  const gp_XYZ outward = ball > 0 ? armTo(*this, point) : unit(axis.spokeTo(point)) - axis.direction * slope;
  return unit(outward) * (concave ? -1 : 1);
}

double Surface::distanceTo(const gp_XYZ& point) const {
  if (is(Form::Plane)) return std::abs(axis.heightOf(point));
  if (ball > 0) return std::abs(armTo(*this, point).Modulus() - ball);
  return std::abs(axis.spokeTo(point).Modulus() - radiusAt(point)) / std::hypot(1, slope);
}

bool Surface::isSame(const Surface& other) const {
  if (form != other.form || concave != other.concave || !isAnalytic() || !isNear(ball, other.ball)) return false;
  const double sense = axis.direction.Dot(other.axis.direction);
  if (is(Form::Plane))
    return sense > 0 && areParallel(axis.direction, other.axis.direction) && distanceTo(other.axis.origin) < kNear;
  if (ball > 0 && !axis.origin.IsEqual(other.axis.origin, kNear)) return false;
  return is(Form::Sphere) || (axis.isCoaxial(other.axis) && isNear(radiusAt(other.axis.origin), other.radius) &&
                              std::abs(slope - sense * other.slope) < kNoAngle * (1 + slope * slope));
}

}  // namespace trammel::features
