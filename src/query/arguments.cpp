// A program's faces, wires and points, written as the arguments of a step.
#include <BRepAdaptor_Curve.hxx>
#include <BRepTools_WireExplorer.hxx>
#include <BRep_Tool.hxx>
#include <GeomConvert.hxx>
#include <GeomConvert_ApproxCurve.hxx>
#include <Geom_BSplineCurve.hxx>
#include <Geom_TrimmedCurve.hxx>
#include <TopExp.hxx>
#include <TopoDS.hxx>
#include <gp.hxx>
#include <gp_Elips.hxx>

#include "geometry/solids.hpp"
#include "query/faces.hpp"
#include "query/session.hpp"

namespace trammel::query {
namespace {

/// Without the noise of the last digits, so that a step reads as it was meant.
double tidy(double value) { return std::round(value * 1e11) / 1e11 + 0.0; }

Json tidy(const gp_Pnt& point) { return {tidy(point.X()), tidy(point.Y()), tidy(point.Z())}; }

/// A plane as a step names it: a world plane and an offset, or else the arguments of a datum.
struct Place {
  Frame frame;
  Json written;

  Json uv(const gp_Pnt& point) const {
    const gp_Vec from(frame.origin, point);
    return {tidy(from.Dot(frame.u)), tidy(from.Dot(frame.v))};
  }
  double degreesOf(const gp_Dir& direction) const {
    return tidy(std::atan2(tidy(direction.Dot(frame.v)), direction.Dot(frame.u)) / kDegree);
  }
};

Place placeOf(const gp_Pnt& point, const gp_Dir& normal, bool eitherSide) {
  for (const auto& [name, world] : {std::pair("XY", gp::DZ()), {"XZ", -gp::DY()}, {"YZ", gp::DX()}}) {
    if (eitherSide ? !normal.IsParallel(world, 1e-9) : !normal.IsEqual(world, 1e-9)) continue;
    Place place{Frame::through(point, world), {{"plane", name}}};
    if (const double offset = tidy(point.XYZ().Dot(world.XYZ())); offset != 0) place.written["offset"] = offset;
    return place;
  }
  Frame frame = Frame::through(gp::Origin(), normal);
  frame.origin = normal.XYZ() * point.XYZ().Dot(normal.XYZ());
  return {frame, {{"datum", {{"normal", exactly(normal.XYZ())}, {"at", tidy(frame.origin)}}}}};
}

using Spelling = std::function<Json(const gp_Pnt&)>;

Json nurbsOf(const TopoDS_Edge& edge, const gp_Pnt& end, const Spelling& spell) {
  double first = 0, last = 0;
  const Handle(Geom_Curve) basis = BRep_Tool::Curve(edge, first, last);
  const Handle(Geom_Curve) trimmed = new Geom_TrimmedCurve(basis, first, last);
  const Handle(Geom_BSplineCurve) curve = BRepAdaptor_Curve(edge).GetType() > GeomAbs_BSplineCurve
                                              ? GeomConvert_ApproxCurve(trimmed, 1e-7, GeomAbs_C1, 200, 9).Curve()
                                              : GeomConvert::CurveToBSplineCurve(trimmed, Convert_RationalC1);
  if (curve->IsPeriodic()) curve->SetNotPeriodic();
  curve->Segment(curve->FirstParameter(), curve->LastParameter());
  if (edge.Orientation() == TopAbs_REVERSED) curve->Reverse();
  Json nurbs = {{"poles", Json::array()}, {"knots", Json::array()}};
  for (int at = 2; at < curve->NbPoles(); ++at) nurbs["poles"].push_back(spell(curve->Pole(at)));
  nurbs["poles"].push_back(spell(end));
  for (const double knot : curve->KnotSequence()) nurbs["knots"].push_back(knot);
  for (int at = 1; curve->IsRational() && at <= curve->NbPoles(); ++at) nurbs["weights"].push_back(curve->Weight(at));
  return {{"nurbs", nurbs}};
}

/// In the place's coordinates, or without one in the world's.
Json pathOf(const TopoDS_Shape& wire, const Place* place) {
  const Spelling spell = [&](const gp_Pnt& point) { return place != nullptr ? place->uv(point) : tidy(point); };
  Json moves = Json::array();
  size_t edges = 0;
  for (BRepTools_WireExplorer each(TopoDS::Wire(wire)); each.More(); each.Next(), ++edges) {
    const TopoDS_Edge& edge = each.Current();
    if (BRep_Tool::Degenerated(edge)) continue;
    if (moves.empty()) moves.push_back(spell(BRep_Tool::Pnt(TopExp::FirstVertex(edge, true))));
    const gp_Pnt end = BRep_Tool::Pnt(TopExp::LastVertex(edge, true));
    const BRepAdaptor_Curve curve(edge);
    const auto at = [&](double share) {
      const double along = edge.Orientation() == TopAbs_REVERSED ? 1 - share : share;
      return spell(curve.Value(std::lerp(curve.FirstParameter(), curve.LastParameter(), along)));
    };
    if (curve.GetType() == GeomAbs_Line) {
      moves.push_back(spell(end));
    } else if (curve.GetType() == GeomAbs_Ellipse && place != nullptr) {
      const gp_Elips ellipse = curve.Ellipse();
      const Json oval = {{"ratio", ellipse.MajorRadius() / ellipse.MinorRadius()},
                         {"angle", place->degreesOf(ellipse.XAxis().Direction())}};
      moves.push_back({{"to", spell(end)}, {"through", at(0.5)}, {"oval", oval}});
    } else if (curve.GetType() != GeomAbs_Circle) {
      moves.push_back(nurbsOf(edge, end, spell));
    } else if (BRep_Tool::IsClosed(edge)) {
      moves.push_back({{"to", at(0.5)}, {"through", at(0.25)}});
      moves.push_back({{"to", spell(end)}, {"through", at(0.75)}});
    } else {
      moves.push_back({{"to", spell(end)}, {"through", at(0.5)}});
    }
  }
  if (edges != subShapes(wire, TopAbs_EDGE).size())
    throw Error("bad_path", "The edges do not run end to end", "Draw each outline or path in one run.");
  return moves;
}

Json shapeOf(const TopoDS_Shape& wire, const Place& place) {
  const Shapes edges = subShapes(wire, TopAbs_EDGE);
  const BRepAdaptor_Curve curve(TopoDS::Edge(edges.at(0)));
  const bool isCircle = curve.GetType() == GeomAbs_Circle;
  if (edges.size() > 1 || (!isCircle && curve.GetType() != GeomAbs_Ellipse)) {
    Json path = pathOf(wire, &place);
    if (path.back() == path.front()) path.erase(path.size() - 1);
    return {{"path", path}};
  }
  const gp_Pnt centre = isCircle ? curve.Circle().Location() : curve.Ellipse().Location();
  Json shape =
      isCircle ? Json{{"circle", tidy(2 * curve.Circle().Radius())}}
               : Json{{"ellipse", {tidy(2 * curve.Ellipse().MajorRadius()), tidy(2 * curve.Ellipse().MinorRadius())}}};
  if (place.uv(centre) != Json{0.0, 0.0}) shape["at"] = place.uv(centre);
  // A circle's start is kept, since a loft joins its sections' starts, and a selector may meet the seam.
  const gp_Dir start =
      isCircle ? gp_Vec(centre, curve.Value(curve.FirstParameter())) : gp_Vec(curve.Ellipse().XAxis().Direction());
  if (place.degreesOf(start) != 0) shape["angle"] = place.degreesOf(start);
  return shape;
}

Json sectionOf(Shapes faces, const Place& place, const Question& question) {
  // An island must come after the hole that it lies in.
  if (std::ranges::any_of(faces, [](const TopoDS_Shape& face) { return face.NbChildren() > 1; })) {
    std::ranges::stable_sort(faces, std::greater{},
                             [](const TopoDS_Shape& face) { return tightBox(face).SquareExtent(); });
  }
  Json profile = Json::array();
  for (const TopoDS_Shape& face : faces) {
    const size_t outline = profile.size();
    for (const TopoDS_Shape& wire : wiresOf(face)) {
      profile.push_back(shapeOf(wire, place));
      if (profile.size() > outline + 1) profile.back()["cut"] = true;
    }
  }
  return {{"place", place.written},
          {"origin", exactly(place.frame.origin.XYZ())},
          {"normal", exactly(place.frame.normal.XYZ())},
          {"centre", place.uv(question.has("centre") ? question.point("centre") : gp::Origin())},
          {"profile", profile}};
}

/// The faces as a profile for each plane that they lie in. With `unite`, each is as few faces and edges as it can be.
Json sections(const Question& question) {
  std::vector<std::pair<Place, Shapes>> planes;
  for (const TopoDS_Shape& face : question.shapes("faces", TopAbs_FACE)) {
    const std::optional<Frame> plane = planeOf(TopoDS::Face(face));
    if (!plane)
      throw Error("bad_profile", "The face in " + show(tightBox(face)) + " is not flat", "Select a flat one.");
    auto same = std::ranges::find_if(planes, [&](const auto& each) {
      return each.first.frame.normal.IsParallel(plane->normal, 1e-9) &&
             std::abs(each.first.frame.heightOf(plane->origin)) < 1e-7;
    });
    if (same == planes.end()) same = planes.insert(same, {placeOf(plane->origin, plane->normal, true), {}});
    same->second.push_back(face);
  }
  Json all = Json::array();
  for (const auto& [place, faces] : planes)
    all.push_back(sectionOf(question["unite"] == true ? united(faces) : faces, place, question));
  return all;
}

/// The plane through the first point, and all the points in its coordinates.
Json place(const Question& question) {
  const std::vector<gp_Pnt> points = question.points("points");
  const Place found = placeOf(points[0], question.direction("normal"), question["eitherSide"]);
  Json at = Json::array();
  for (const gp_Pnt& point : points) at.push_back(found.uv(point));
  return {{"place", found.written}, {"normal", exactly(found.frame.normal.XYZ())}, {"at", at}};
}

Json path(const Question& question) { return pathOf(question.shape("shape", TopAbs_WIRE), nullptr); }

}  // namespace

Answers argumentAnswers() { return {{"sections", sections}, {"place", place}, {"path", path}}; }

}  // namespace trammel::query
