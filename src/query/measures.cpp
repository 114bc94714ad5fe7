// Measuring a program's shapes.
#include <BRepAdaptor_CompCurve.hxx>
#include <BRepAdaptor_Curve.hxx>
#include <BRepAdaptor_Surface.hxx>
#include <BRepCheck_Analyzer.hxx>
#include <BRepLib_FindSurface.hxx>
#include <BRepTools.hxx>
#include <BRep_Tool.hxx>
#include <GCPnts_AbscissaPoint.hxx>
#include <GeomFill_Frenet.hxx>
#include <Geom_Plane.hxx>
#include <IntCurvesFace_ShapeIntersector.hxx>
#include <TopoDS.hxx>
#include <gp_Lin.hxx>

#include "query/session.hpp"

namespace trammel::query {
namespace {

[[noreturn]] void refuse(const std::string& cause) { throw Error("bad_value", cause, "Check what is selected."); }

/// [amount, centre], by `dimension`.
Json mass(const Question& question) {
  const TopoDS_Shape shape = question.shape();
  const int dimension = question["dimension"];
  if (dimension == 0) return {0, exactly(BRep_Tool::Pnt(TopoDS::Vertex(question.shape("shape", TopAbs_VERTEX))).XYZ())};
  const Mass found = dimension == 1 ? lengthOf(shape) : (dimension == 2 ? areaOf(shape) : volumeOf(shape));
  return {found.amount, exactly(found.centre.XYZ())};
}

Json box(const Question& question) {
  const Bnd_Box found = question.has("body") ? question.body().box() : tightBox(question.shape());
  if (found.IsVoid()) refuse("An empty shape has no bounding box");
  return {exactly(found.CornerMin().XYZ()), exactly(found.CornerMax().XYZ())};
}

Json geometry(const Question& question) {
  const TopoDS_Shape shape = question.shape();
  if (shape.ShapeType() == TopAbs_FACE) return {{"type", BRepAdaptor_Surface(TopoDS::Face(shape), false).GetType()}};
  const BRepAdaptor_Curve curve(TopoDS::Edge(question.shape("shape", TopAbs_EDGE)));
  Json found = {{"type", curve.GetType()}};
  if (curve.GetType() != GeomAbs_Circle && curve.GetType() != GeomAbs_Ellipse) return found;
  const gp_Ax1 axis = curve.GetType() == GeomAbs_Circle ? curve.Circle().Axis() : curve.Ellipse().Axis();
  found.update({{"centre", exactly(axis.Location().XYZ())}, {"normal", exactly(axis.Direction().XYZ())}});
  if (curve.GetType() == GeomAbs_Circle) found["radius"] = curve.Circle().Radius();
  return found;
}

Handle(Adaptor3d_Curve) curveOf(const TopoDS_Shape& shape) {
  const Shapes edges = subShapes(shape, TopAbs_EDGE);
  if (edges.size() == 1) return new BRepAdaptor_Curve(TopoDS::Edge(edges[0]));
  if (edges.empty() || shape.ShapeType() != TopAbs_WIRE) refuse("The shape is no curve");
  return new BRepAdaptor_CompCurve(TopoDS::Wire(shape));
}

/// At a `parameter`, or a `share` of the length.
Json onCurve(const Question& question) {
  const Handle(Adaptor3d_Curve) curve = curveOf(question.shape());
  const double parameter =
      question.has("parameter")
          ? question.number("parameter")
          : GCPnts_AbscissaPoint(*curve, GCPnts_AbscissaPoint::Length(*curve) * question.number("share"),
                                 curve->FirstParameter())
                .Parameter();
  gp_Pnt point;
  gp_Vec first, second;
  curve->D2(parameter, point, first, second);
  Json found = {{"parameter", parameter},
                {"bounds", {curve->FirstParameter(), curve->LastParameter()}},
                {"point", exactly(point.XYZ())},
                {"tangent", exactly(first.XYZ())},
                {"curvature", first.CrossMagnitude(second) / std::pow(first.Magnitude(), 3)}};
  if (!question.has("frame")) return found;
  GeomFill_Frenet law;
  law.SetCurve(curve);
  gp_Vec normal, binormal;
  law.D0(parameter, first, normal, binormal);
  found["normal"] = exactly(normal.XYZ());
  return found;
}

/// At `uv`, `near` a point, or in the middle.
Json onFace(const Question& question) {
  const TopoDS_Face face = TopoDS::Face(question.shape("shape", TopAbs_FACE));
  double u0 = 0, u1 = 0, v0 = 0, v1 = 0;
  BRepTools::UVBounds(face, u0, u1, v0, v1);
  const gp_Pnt2d uv = question.has("uv") ? gp_Pnt2d(question["uv"].at(0), question["uv"].at(1))
                                         : gp_Pnt2d((u0 + u1) / 2, (v0 + v1) / 2);
  if (question.has("near") && BRepAdaptor_Surface(face, false).GetType() != GeomAbs_Plane) {
    const auto axis = axisOf(face);
    if (axis && gp_Lin(*axis).Distance(question.point("near")) < kSameLength)
      refuse("The face is round, and has no one normal near " + show(question.point("near")));
  }
  const auto found = question.has("near") ? surfacePointNear(face, question.point("near")) : surfacePoint(face, uv);
  if (!found) refuse("The face has no normal there");
  return {
      {"point", exactly(found->point.XYZ())}, {"normal", exactly(found->normal.XYZ())}, {"bounds", {u0, u1, v0, v1}}};
}

Json normalOfCurve(const Question& question) {
  const BRepLib_FindSurface found(question.shape(), -1, true);
  if (!found.Found()) refuse("The curve lies in no one plane");
  const gp_Dir normal = Handle(Geom_Plane)::DownCast(found.Surface())->Axis().Direction();
  return exactly(normal.Transformed(found.Location()).XYZ());
}

/// [face, distance] for each crossing of a line.
Json pierced(const Question& question) {
  IntCurvesFace_ShapeIntersector crossings;
  crossings.Load(question.shape(), question.number("tolerance"));
  crossings.Perform(gp_Lin(question.point("at"), question.direction("direction")), -1e9, 1e9);
  Json found = Json::array();
  for (int at = 1; crossings.IsDone() && at <= crossings.NbPnt(); ++at)
    found.push_back({question.session.keep(crossings.Face(at)), crossings.WParameter(at)});
  return found;
}

Json extent(const Question& question) {
  const auto [low, high] = extentAlong(question.shape(), {question.point("at"), question.direction("direction")});
  return {low, high};
}

}  // namespace

Answers measureAnswers() {
  return {
      {"distance",
       [](const Question& question) { return Json(gapBetween(question.shape(), question.shape("other")).distance); }},
      {"valid", [](const Question& question) { return Json(BRepCheck_Analyzer(question.shape()).IsValid()); }},
      {"mass", mass},
      {"box", box},
      {"geometry", geometry},
      {"onCurve", onCurve},
      {"onFace", onFace},
      {"normalOfCurve", normalOfCurve},
      {"pierced", pierced},
      {"extent", extent},
  };
}

}  // namespace trammel::query
