#include "mesh/chart.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include <BRepTools.hxx>
#include <BRep_Tool.hxx>
#include <TColStd_Array1OfReal.hxx>
#include <gp_Pln.hxx>

#include "mesh/tessellate.hpp"
#include "mesh/unsuited.hpp"

namespace trammel {
namespace {

constexpr double kMostSteps = 1e6;
constexpr size_t kMostSamples = 100'000;
/// A straight direction is drawn this short, so that triangles run along it and not around the curve.
constexpr double kLeastExtent = 0.25;

/// Parameters that visit every span of a spline.
std::vector<double> samplesOver(const TColStd_Array1OfReal& knots) {
  const int each = std::max(2, 8 / (knots.Length() - 1));
  std::vector<double> samples{knots.First()};
  for (int span = knots.Lower(); span < knots.Upper(); ++span) {
    // A face's bounds may overshoot a knot by its tolerance.
    if (knots(span + 1) - knots(span) < 1e-5 * (knots.Last() - knots.First())) continue;
    for (int at = 1; at <= each; ++at) samples.push_back(std::lerp(knots(span), knots(span + 1), 1.0 * at / each));
  }
  return samples;
}

/// The even steps that one direction of a free-form surface needs.
class Demand {
 public:
  void add(double steps, double share) {
    line_ += steps;
    densest_ = std::max(densest_, steps / share);
  }
  void endLine() { longest_ = std::max(longest_, std::exchange(line_, 0)); }
  double steps() const {
    if (densest_ > 8 * longest_ + 16) throw Unsuited("too uneven for a grid");
    return std::max(longest_, 0.6 * densest_);
  }

 private:
  double line_ = 0;
  double longest_ = 0;
  double densest_ = 0;
};

}  // namespace

double stepsAlong(double length, double turn, double tolerance) {
  return std::max(turn / (kMeshAngle / 2), std::sqrt(length * turn / (8 * 0.45 * tolerance)));
}

int wholeSteps(double steps) {
  if (!(steps < kMostSteps)) throw Unsuited("too many steps");
  return std::max(1, static_cast<int>(std::ceil(steps - 1e-4)));
}

double turnBetween(const gp_XYZ& a, const gp_XYZ& b) {
  return a.SquareModulus() * b.SquareModulus() < 1e-30 ? 0 : std::atan2(a.Crossed(b).Modulus(), a.Dot(b));
}

Chart::Chart(const TopoDS_Face& face, double tolerance) : surface_(BRep_Tool::Surface(face)) {
  if (isPlane()) return;
  BRepTools::UVBounds(face, low_.ChangeCoord(1), high_.ChangeCoord(1), low_.ChangeCoord(2), high_.ChangeCoord(2));
  const gp_XY span = high_ - low_;
  if (!(span.X() > 0 && span.Y() > 0)) throw Unsuited("no area");
  surface_.Load(surface_.Surface(), low_.X(), high_.X(), low_.Y(), high_.Y());
  const gp_XY needed = steps(tolerance);
  columns_ = wholeSteps(needed.X());
  rows_ = wholeSteps(needed.Y());
  if (1.0 * columns_ * rows_ > kMostSteps) throw Unsuited("too many cells");
  const auto extent = [](int whole, double real) { return whole > 1 ? whole : std::clamp(real, kLeastExtent, 1.0); };
  scale_ = {extent(columns_, needed.X()) / span.X(), extent(rows_, needed.Y()) / span.Y()};
}

ChartPoint Chart::at(const gp_XY& place) const {
  const Jet jet = jetAt(low_ + gp_XY(place.X() / scale_.X(), place.Y() / scale_.Y()));
  return {jet.point, jet.normal};
}

Chart::Jet Chart::jetAt(const gp_XY& parameters) const {
  gp_Pnt point;
  gp_Vec alongU;
  gp_Vec alongV;
  surface_.D1(parameters.X(), parameters.Y(), point, alongU, alongV);
  const gp_XYZ exact = point.XYZ();
  const gp_XY span = high_ - low_;
  const double size = alongU.SquareMagnitude() * span.X() * span.X() + alongV.SquareMagnitude() * span.Y() * span.Y();
  if (alongU.CrossMagnitude(alongV) * span.X() * span.Y() <= 1e-6 * size) {
    // A pole or an apex takes the normal from just inside the face.
    const gp_XY inside = parameters + ((low_ + high_) / 2 - parameters) * 1e-4;
    surface_.D1(inside.X(), inside.Y(), point, alongU, alongV);
  }
  const gp_XYZ normal = alongU.XYZ().Crossed(alongV.XYZ());
  const double length = normal.Modulus();
  if (!std::isnormal(length)) throw Unsuited("no normal");
  return {exact, alongU.XYZ(), alongV.XYZ(), normal / length};
}

gp_XY Chart::steps(double tolerance) const {
  const gp_XY span = high_ - low_;
  const auto arc = [&](double radius, double turn) { return stepsAlong(radius * turn, turn, tolerance); };
  switch (surface_.GetType()) {
    case GeomAbs_Cylinder: return {arc(surface_.Cylinder().Radius(), span.X()), 0};
    case GeomAbs_Cone: return {arc(std::max(jetAt(low_).alongU.Modulus(), jetAt(high_).alongU.Modulus()), span.X()), 0};
    case GeomAbs_Sphere: return {arc(surface_.Sphere().Radius(), span.X()), arc(surface_.Sphere().Radius(), span.Y())};
    case GeomAbs_Torus: {
      const gp_Torus torus = surface_.Torus();
      return {arc(torus.MajorRadius() + torus.MinorRadius(), span.X()), arc(torus.MinorRadius(), span.Y())};
    }
    default: return sampledSteps(tolerance);
  }
}

gp_XY Chart::sampledSteps(double tolerance) const {
  TColStd_Array1OfReal uKnots(1, surface_.NbUIntervals(GeomAbs_CN) + 1);
  TColStd_Array1OfReal vKnots(1, surface_.NbVIntervals(GeomAbs_CN) + 1);
  surface_.UIntervals(uKnots, GeomAbs_CN);
  surface_.VIntervals(vKnots, GeomAbs_CN);
  const std::vector<double> us = samplesOver(uKnots);
  const std::vector<double> vs =
      surface_.GetType() == GeomAbs_SurfaceOfExtrusion ? std::vector<double>{low_.Y(), high_.Y()} : samplesOver(vKnots);
  if (us.size() * vs.size() > kMostSamples) throw Unsuited("too many spans");
  std::vector<Jet> jets;
  for (const double v : vs) {
    for (const double u : us) jets.push_back(jetAt({u, v}));
  }
  const auto demand = [&](const std::vector<double>& along, size_t stride, size_t lineStride, gp_XYZ Jet::* tangent) {
    Demand total;
    for (size_t line = 0; line < jets.size() / along.size(); ++line) {
      for (size_t at = 1; at < along.size(); ++at) {
        const Jet& a = jets[line * lineStride + (at - 1) * stride];
        const Jet& b = jets[line * lineStride + at * stride];
        const double turn = std::max(turnBetween(a.normal, b.normal), turnBetween(a.*tangent, b.*tangent));
        total.add(stepsAlong((b.point - a.point).Modulus(), turn, tolerance),
                  (along[at] - along[at - 1]) / (along.back() - along.front()));
      }
      total.endLine();
    }
    return total.steps();
  };
  return {demand(us, 1, us.size(), &Jet::alongU), demand(vs, us.size(), 1, &Jet::alongV)};
}

}  // namespace trammel
