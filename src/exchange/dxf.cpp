#include <cmath>
#include <format>
#include <numbers>

#include <BRepAdaptor_Curve.hxx>
#include <BRep_Tool.hxx>
#include <GCPnts_TangentialDeflection.hxx>
#include <GeomLib_IsPlanarSurface.hxx>
#include <TopExp.hxx>
#include <TopTools_IndexedDataMapOfShapeListOfShape.hxx>
#include <TopoDS.hxx>
#include <gp_Circ.hxx>

#include "document/error.hpp"
#include "exchange/files.hpp"

namespace trammel {
namespace {

/// The sampler tests each chord at a few places only, so it aims well inside the 0.01 mm that we promise.
constexpr double kChordToleranceMm = 0.002;
constexpr double kChordAngle = 0.1;
constexpr double kFlatnessMm = 1e-4;

// Release 12, which every cutter's software reads. Units 4 are millimetres.
constexpr const char* kStart =
    "0\nSECTION\n2\nHEADER\n9\n$ACADVER\n1\nAC1009\n9\n$INSUNITS\n70\n4\n9\n$MEASUREMENT\n70\n1\n0\nENDSEC\n"
    "0\nSECTION\n2\nENTITIES\n";
constexpr const char* kEnd = "0\nENDSEC\n0\nEOF\n";

std::string entity(const char* type) { return std::format("0\n{}\n8\n0\n", type); }
std::string number(int code, double value) { return std::format("{}\n{:.9f}\n", code, value); }

gp_XY flat(const gp_Pnt& point, const gp_Ax3& frame) {
  const gp_XYZ from = point.XYZ() - frame.Location().XYZ();
  return {from.Dot(frame.XDirection().XYZ()), from.Dot(frame.YDirection().XYZ())};
}

std::string place(int code, const gp_XY& at) {
  return number(code, at.X()) + number(code + 10, at.Y()) + number(code + 20, 0);
}

std::string arc(const BRepAdaptor_Curve& curve, const gp_Ax3& frame) {
  const gp_Circ circle = curve.Circle();
  const gp_XY centre = flat(circle.Location(), frame);
  const std::string fields = place(10, centre) + number(40, circle.Radius());
  if (curve.LastParameter() - curve.FirstParameter() > 2 * std::numbers::pi - Precision::PConfusion()) {
    return entity("CIRCLE") + fields;
  }
  const auto degrees = [&](double parameter) {
    const gp_XY spoke = flat(curve.Value(parameter), frame) - centre;
    return std::fmod(std::atan2(spoke.Y(), spoke.X()) * 180 / std::numbers::pi + 360, 360);
  };
  const bool anticlockwise = circle.Axis().Direction().Dot(frame.XDirection().Crossed(frame.YDirection())) > 0;
  return entity("ARC") + fields + number(anticlockwise ? 50 : 51, degrees(curve.FirstParameter())) +
         number(anticlockwise ? 51 : 50, degrees(curve.LastParameter()));
}

std::string polyline(const BRepAdaptor_Curve& curve, const gp_Ax3& frame) {
  const GCPnts_TangentialDeflection points(curve, kChordAngle, kChordToleranceMm);
  const bool closed = BRep_Tool::IsClosed(curve.Edge());
  std::string text = entity("POLYLINE") + "66\n1\n" + place(10, {}) + (closed ? "70\n1\n" : "70\n0\n");
  for (int at = closed ? 2 : 1; at <= points.NbPoints(); ++at) {
    text += entity("VERTEX") + place(10, flat(points.Value(at), frame));
  }
  return text + entity("SEQEND");
}

std::string drawn(const TopoDS_Edge& edge, const gp_Ax3& frame) {
  const BRepAdaptor_Curve curve(edge);
  if (curve.GetType() == GeomAbs_Circle) return arc(curve, frame);
  if (curve.GetType() != GeomAbs_Line) return polyline(curve, frame);
  return entity("LINE") + place(10, flat(curve.Value(curve.FirstParameter()), frame)) +
         place(11, flat(curve.Value(curve.LastParameter()), frame));
}

void requireOnePlane(const std::vector<TopoDS_Face>& faces, const gp_Ax3& frame) {
  constexpr const char* kHint = "Select one flat face, or several in one plane.";
  if (faces.empty()) throw Error("nothing_to_export", "There is no face to draw.", kHint);
  std::optional<gp_Pln> first;
  for (const TopoDS_Face& face : faces) {
    const GeomLib_IsPlanarSurface surface(BRep_Tool::Surface(face), kFlatnessMm);
    if (!surface.IsPlanar()) throw Error("not_planar", "A DXF shows flat faces, and one of these is curved.", kHint);
    if (!first) first = surface.Plan();
    if (!surface.Plan().Axis().Direction().IsParallel(frame.Direction(), 1e-6) ||
        first->Distance(surface.Plan().Location()) > kFlatnessMm) {
      throw Error("not_planar", "These faces do not all lie in the drawing's plane.", kHint);
    }
  }
}

}  // namespace

Bytes dxfFile(const std::vector<TopoDS_Face>& coplanarFaces, const gp_Ax3& frame) {
  requireOnePlane(coplanarFaces, frame);
  TopTools_IndexedDataMapOfShapeListOfShape facesOfEdge;
  for (const TopoDS_Face& face : coplanarFaces)
    TopExp::MapShapesAndAncestors(face, TopAbs_EDGE, TopAbs_FACE, facesOfEdge);
  std::string text = kStart;
  for (int at = 1; at <= facesOfEdge.Extent(); ++at) {
    const TopoDS_Edge& edge = TopoDS::Edge(facesOfEdge.FindKey(at));
    // A cutter must not follow the line between two neighbouring faces.
    const bool inside = facesOfEdge(at).Extent() > 1 || edge.Orientation() == TopAbs_INTERNAL;
    if (!inside && !BRep_Tool::Degenerated(edge)) text += drawn(edge, frame);
  }
  text += kEnd;
  return {text.begin(), text.end()};
}

}  // namespace trammel
