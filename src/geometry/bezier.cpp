#include "geometry/bezier.hpp"

#include <algorithm>
#include <cmath>

#include <Geom2dConvert_BSplineCurveToBezierCurve.hxx>
#include <Geom2d_BSplineCurve.hxx>
#include <Geom2d_BezierCurve.hxx>

namespace trammel {
namespace {

/// In radians: a little over a quarter turn, so that a circle is four pieces.
constexpr double kWidestArc = 1.6;

std::vector<Bezier> arcsOf(const Geom2dAdaptor_Curve& conic, const gp_XY& centre) {
  const double first = conic.FirstParameter();
  const int count = static_cast<int>(std::ceil((conic.LastParameter() - first) / kWidestArc));
  const double step = (conic.LastParameter() - first) / count;
  const double weight = std::cos(step / 2);
  std::vector<Bezier> arcs;
  gp_XY start = conic.Value(first).XY();
  for (int at = 1; at <= count; ++at) {
    const gp_XY end = conic.Value(first + at * step).XY();
    const gp_XY corner = centre + ((start + end) / 2 - centre) / (weight * weight);
    arcs.push_back({{{start}, {corner, weight}, {end}}});
    start = end;
  }
  return arcs;
}

std::vector<Bezier> spansOf(const Geom2dAdaptor_Curve& spline) {
  Geom2dConvert_BSplineCurveToBezierCurve split(spline.BSpline(), spline.FirstParameter(), spline.LastParameter(),
                                                Precision::PConfusion());
  std::vector<Bezier> spans(split.NbArcs());
  for (int at = 0; at < split.NbArcs(); ++at) {
    const Handle(Geom2d_BezierCurve) span = split.Arc(at + 1);
    // OCCT's `Weight` reads a null table unless the curve is rational.
    for (int pole = 1; pole <= span->NbPoles(); ++pole)
      spans[at].poles.push_back({span->Pole(pole).XY(), span->IsRational() ? span->Weight(pole) : 1});
  }
  return spans;
}

std::vector<Bezier> forwards(const Geom2dAdaptor_Curve& curve) {
  switch (curve.GetType()) {
    case GeomAbs_Line:
      return {{{{curve.Value(curve.FirstParameter()).XY()}, {curve.Value(curve.LastParameter()).XY()}}}};
    case GeomAbs_Circle: return arcsOf(curve, curve.Circle().Location().XY());
    case GeomAbs_Ellipse: return arcsOf(curve, curve.Ellipse().Location().XY());
    case GeomAbs_BSplineCurve: return spansOf(curve);
    default: return {};
  }
}

}  // namespace

std::pair<Bezier, Bezier> Bezier::halves() const {
  Bezier first;
  Bezier second = *this;
  for (size_t left = poles.size(); left > 0; --left) {
    first.poles.push_back(second.poles[0]);
    for (size_t at = 0; at + 1 < left; ++at) {
      const Pole a = second.poles[at];
      const Pole b = second.poles[at + 1];
      const double sum = a.weight + b.weight;
      second.poles[at] = {(a.place * a.weight + b.place * b.weight) / sum, sum / 2};
    }
  }
  return {std::move(first), std::move(second)};
}

std::vector<Bezier> beziersOf(const Geom2dAdaptor_Curve& curve, bool reversed) {
  std::vector<Bezier> pieces = forwards(curve);
  if (!reversed) return pieces;
  std::ranges::reverse(pieces);
  for (Bezier& piece : pieces) std::ranges::reverse(piece.poles);
  return pieces;
}

}  // namespace trammel
