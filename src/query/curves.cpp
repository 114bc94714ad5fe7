// Making edges and wires.
#include <BRepBuilderAPI_Copy.hxx>
#include <BRepBuilderAPI_MakeEdge.hxx>
#include <BRepBuilderAPI_MakeWire.hxx>
#include <BRepOffsetAPI_MakeOffset.hxx>
#include <BRep_Tool.hxx>
#include <GC_MakeArcOfCircle.hxx>
#include <GeomAPI_Interpolate.hxx>
#include <GeomAPI_PointsToBSpline.hxx>
#include <Geom_BSplineCurve.hxx>
#include <Geom_BezierCurve.hxx>
#include <Geom_Circle.hxx>
#include <Geom_Ellipse.hxx>
#include <TopoDS.hxx>

#include "document/text.hpp"
#include "geometry/sweep.hpp"
#include "query/faces.hpp"
#include "query/session.hpp"

namespace trammel::query {
namespace {

constexpr double kSamePoint = 1e-7;

[[noreturn]] void refuse(const std::string& cause, const std::string& hint) { throw Error("bad_path", cause, hint); }

Json edgeOf(const Question& question, const Handle(Geom_Curve) & curve) {
  return question.session.keep(BRepBuilderAPI_MakeEdge(curve).Edge());
}

TColgp_Array1OfPnt arrayOf(const std::vector<gp_Pnt>& points) {
  if (points.size() < 2) refuse("A curve has only one point", "Give two or more.");
  TColgp_Array1OfPnt array(1, static_cast<int>(points.size()));
  std::ranges::copy(points, array.begin());
  return array;
}

Json line(const Question& question) {
  const gp_Pnt start = question.point("start");
  if (start.Distance(question.point("end")) <= kSamePoint)
    refuse("A line starts and ends at " + show(start), "Remove the point that stands twice.");
  return question.session.keep(BRepBuilderAPI_MakeEdge(start, question.point("end")).Edge());
}

Json arc(const Question& question) {
  const gp_Pnt start = question.point("start");
  const gp_Pnt end = question.point("end");
  const GC_MakeArcOfCircle made = question.has("tangent")
                                      ? GC_MakeArcOfCircle(start, gp_Vec(question.direction("tangent")), end)
                                      : GC_MakeArcOfCircle(start, question.point("through"), end);
  if (!made.IsDone()) refuse("No such arc runs from " + show(start) + " to " + show(end), "It would be straight.");
  return edgeOf(question, made.Value());
}

/// An ellipse, or without `second` a circle, from and to `angles` if they are given.
Json conic(const Question& question) {
  gp_Ax2 axes(question.point("at"), question.direction("normal"), question.direction("x"));
  const double first = question.number("radius");
  const double second = question.has("second") ? question.number("second") : first;
  if (std::min(first, second) < kSamePoint)
    throw Error("bad_value", "The radius " + show(std::min(first, second)) + " is not above zero",
                "Give a larger one.");
  const double lead = second > first ? kPi / 2 : 0;
  if (lead > 0) axes.SetXDirection(axes.YDirection());
  Handle(Geom_Curve) curve = new Geom_Circle(axes, first);
  if (question.has("second")) curve = new Geom_Ellipse(axes, std::max(first, second), std::min(first, second));
  if (!question.has("angles")) return edgeOf(question, curve);
  const auto angle = [&](size_t at) { return question["angles"].at(at).get<double>() * kDegree - lead; };
  return edgeOf(question, new Geom_TrimmedCurve(curve, angle(0), angle(1), question["forward"].get<bool>()));
}

void loadTangents(GeomAPI_Interpolate& spline, const Json& tangents, int count, bool scale) {
  if (tangents.size() == 2 && count != 2) {
    spline.Load(pointOf(tangents.at(0)).XYZ(), pointOf(tangents.at(1)).XYZ(), scale);
    return;
  }
  if (std::cmp_not_equal(tangents.size(), count))
    refuse("The spline has " + countOf(tangents.size(), "tangent"), "Give one for each point, or for each end.");
  TColgp_Array1OfVec vectors(1, count);
  const Handle(TColStd_HArray1OfBoolean) given = new TColStd_HArray1OfBoolean(1, count, false);
  for (int at = 0; at < count; ++at) {
    if (tangents.at(at).is_null()) continue;
    vectors(at + 1) = pointOf(tangents.at(at)).XYZ();
    given->SetValue(at + 1, true);
  }
  spline.Load(vectors, given, scale);
}

Json spline(const Question& question) {
  const Handle(TColgp_HArray1OfPnt) points = new TColgp_HArray1OfPnt(arrayOf(question.points("points")));
  const bool periodic = question["periodic"];
  const double tolerance = question.number("tolerance");
  for (int at = 1; at < points->Length(); ++at) {
    if (points->Value(at).Distance(points->Value(at + 1)) < tolerance)
      refuse("The spline has " + show(points->Value(at)) + " twice in a row", "Remove one.");
  }
  std::optional<GeomAPI_Interpolate> made;
  if (question.has("parameters")) {
    const std::vector<double> values = question["parameters"];
    if (std::cmp_not_equal(values.size(), points->Length() + (periodic ? 1 : 0)))
      refuse("The spline has " + countOf(values.size(), "parameter"), "Give one a point, and one more if periodic.");
    made.emplace(points, new TColStd_HArray1OfReal(TColStd_Array1OfReal(values[0], 1, static_cast<int>(values.size()))),
                 periodic, tolerance);
  } else {
    made.emplace(points, periodic, tolerance);
  }
  if (question.has("tangents")) loadTangents(*made, question["tangents"], points->Length(), question["scale"]);
  made->Perform();
  if (!made->IsDone()) refuse("No spline passes through the points", "Check that no two of them coincide.");
  return edgeOf(question, made->Curve());
}

Json fitted(const Question& question) {
  const TColgp_Array1OfPnt points = arrayOf(question.points("points"));
  const int most = std::clamp(question["most"].get<int>(), 1, Geom_BSplineCurve::MaxDegree());
  GeomAPI_PointsToBSpline made;
  if (question.has("smoothing")) {
    const gp_Pnt weights = question.point("smoothing");
    made.Init(points, weights.X(), weights.Y(), weights.Z(), most, GeomAbs_C2, question.number("tolerance"));
  } else {
    made.Init(points, std::clamp(question["least"].get<int>(), 1, most), most, GeomAbs_C2,
              question.number("tolerance"));
  }
  if (!made.IsDone()) refuse("No spline fits the points", "Give a wider tolerance.");
  return edgeOf(question, made.Curve());
}

Json bezier(const Question& question) {
  return edgeOf(question, new Geom_BezierCurve(arrayOf(question.points("points"))));
}

Json trimmed(const Question& question) {
  double first = 0, last = 0;
  const Handle(Geom_Curve) curve = BRep_Tool::Curve(TopoDS::Edge(question.shape("shape", TopAbs_EDGE)), first, last);
  if (curve.IsNull()) refuse("The edge has no length", "");
  return edgeOf(question, new Geom_TrimmedCurve(curve, question.number("start"), question.number("end")));
}

Json helix(const Question& question) {
  const Helix made{question.number("radius"), question.number("pitch"), question.number("turns"), question["left"],
                   question.number("cone")};
  if (made.turns < 1e-6 || made.radius < kSamePoint) refuse("The helix has no length", "Check its sizes.");
  return question.session.keep(wireOf(made));
}

/// Straight lines through the points, with each corner rounded by its radius.
Json roundedPath(const Question& question) {
  const std::vector<gp_Pnt> points = question.points("points");
  Spine spine(points[0]);
  for (size_t at = 1; at < points.size(); ++at) spine.lineTo(points[at], question["radii"].at(at));
  return question.session.keep(spine.wire());
}

Json wire(const Question& question) {
  BRepBuilderAPI_MakeWire made;
  // Joining widens the tolerance of vertices, which may belong to a cached body.
  made.Add(
      listOf(subShapes(BRepBuilderAPI_Copy(compoundOf(question.shapes("edges", TopAbs_EDGE))).Shape(), TopAbs_EDGE)));
  if (!made.IsDone()) refuse("The edges do not join up", "Let each start where another ends.");
  return question.session.keep(made.Wire());
}

Json wires(const Question& question) {
  const Shapes edges = subShapes(compoundOf(question.shapes("shapes")), TopAbs_EDGE);
  return question.session.keep(wiresFrom(edges, question.number("tolerance")));
}

Json offset(const Question& question) {
  BRepOffsetAPI_MakeOffset made;
  made.Init(question["round"] == true ? GeomAbs_Arc : GeomAbs_Intersection);
  made.AddWire(TopoDS::Wire(BRepBuilderAPI_Copy(question.shape("shape", TopAbs_WIRE)).Shape()));
  made.Perform(question.number("distance"));
  if (!made.IsDone() || made.Shape().IsNull()) {
    throw Error("bad_profile", "The outline cannot be offset by " + show(question.number("distance")),
                "Use a smaller distance: a part of it is narrower, or more tightly curved, than that.");
  }
  return question.session.keep(subShapes(made.Shape(), TopAbs_WIRE));
}

}  // namespace

Answers curveAnswers() {
  return {
      {"vertex", [](const Question& question) { return question.session.keep(vertexAt(question.point("at"))); }},
      {"line", line},
      {"arc", arc},
      {"conic", conic},
      {"spline", spline},
      {"fitted", fitted},
      {"bezier", bezier},
      {"trimmed", trimmed},
      {"helix", helix},
      {"roundedPath", roundedPath},
      {"wire", wire},
      {"wires", wires},
      {"offset", offset},
  };
}

}  // namespace trammel::query
