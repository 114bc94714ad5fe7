#include "skills/nurbs.hpp"

#include <GeomAPI.hxx>
#include <gp_Pln.hxx>

#include "document/error.hpp"
#include "document/text.hpp"

namespace trammel {
namespace {

using namespace type;

Handle(Geom_BSplineCurve) curveOf(const Args& nurbs, const std::vector<gp_Pnt>& poles) {
  const auto refuse = [](const std::string& cause) {
    throw Error("bad_value", "The NURBS curve " + cause,
                "Give rising knots, as many as the poles (with the last point) plus the degree plus 1, and repeat the "
                "first and the last degree + 1 times.");
  };
  std::vector<double> knots;
  std::vector<int> repeats;
  for (const Args& knot : nurbs["knots"].items()) {
    if (!knots.empty() && knot.number() < knots.back()) refuse("has a knot below the one before");
    if (knots.empty() || knot.number() > knots.back()) {
      knots.push_back(knot.number());
      repeats.push_back(0);
    }
    ++repeats.back();
  }
  const int count = static_cast<int>(poles.size());
  const int degree = static_cast<int>(nurbs["knots"].items().size()) - count - 1;
  if (degree < 1 || degree > Geom_BSplineCurve::MaxDegree()) refuse("would have the degree " + std::to_string(degree));
  if (knots.size() < 2 || repeats.front() != degree + 1 || repeats.back() != degree + 1 ||
      std::any_of(repeats.begin() + 1, repeats.end() - 1, [&](int each) { return each > degree; })) {
    refuse("has knots that do not suit its degree of " + std::to_string(degree));
  }
  std::vector<double> weights;
  for (const Args& weight : nurbs["weights"].items()) weights.push_back(weight.number());
  if (weights.empty()) weights.assign(poles.size(), 1);
  if (weights.size() != poles.size()) {
    throw Error("bad_value", "The NURBS curve has " + countOf(weights.size(), "weight"),
                "Give one for the last point and one for each pole.");
  }
  const int spans = static_cast<int>(knots.size());
  return new Geom_BSplineCurve(TColgp_Array1OfPnt(poles[0], 1, count), TColStd_Array1OfReal(weights[0], 1, count),
                               TColStd_Array1OfReal(knots[0], 1, spans), TColStd_Array1OfInteger(repeats[0], 1, spans),
                               degree);
}

}  // namespace

Argument nurbsArgument(const Type& point) {
  return optional(
      "nurbs",
      object({required("poles", list(point)), required("knots", list(plain())), optional("weights", list(positive()))}),
      "A clamped B-spline, whose first pole is the last point");
}

Handle(Geom_BSplineCurve) nurbsCurve(const Args& nurbs, const gp_Pnt& start) {
  std::vector<gp_Pnt> poles = {start};
  for (const Args& pole : nurbs["poles"].items()) poles.push_back(pole.point());
  return curveOf(nurbs, poles);
}

Segment nurbsSegment(const Args& nurbs, const gp_Pnt2d& start) {
  std::vector<gp_Pnt> poles = {{start.X(), start.Y(), 0}};
  for (const Args& pole : nurbs["poles"].items()) poles.emplace_back(pole.number(0), pole.number(1), 0);
  const Handle(Geom2d_Curve) curve = GeomAPI::To2d(curveOf(nurbs, poles), gp_Pln());
  return {new Geom2d_TrimmedCurve(curve, curve->FirstParameter(), curve->LastParameter())};
}

}  // namespace trammel
