#include "geometry/soundness.hpp"

#include <algorithm>

#include <BRepCheck_Analyzer.hxx>
#include <BRep_Tool.hxx>
#include <TopExp.hxx>
#include <TopoDS.hxx>

#include "geometry/validity.hpp"

namespace trammel {
namespace {

/// A looser fit than this, in mm, means that OCCT has covered a gap instead of closing it.
constexpr double kLoosestTolerance = 0.01;

std::optional<Error> nonManifoldEdge(const TopoDS_Shape& solid) {
  TopTools_IndexedDataMapOfShapeListOfShape uses;
  TopExp::MapShapesAndAncestors(solid, TopAbs_EDGE, TopAbs_FACE, uses);
  for (int at = 1; at <= uses.Extent(); ++at) {
    const TopoDS_Edge& edge = TopoDS::Edge(uses.FindKey(at));
    if (BRep_Tool::Degenerated(edge) || (uses(at).Extent() == 2 && edge.Orientation() != TopAbs_INTERNAL)) continue;
    if (uses(at).Extent() < 2 && edge.Orientation() != TopAbs_INTERNAL) {
      return Error("not_closed", "The solid is open at " + show(middleOf(edge)), "Try slightly different sizes.");
    }
    return Error(
        "zero_thickness", "Material meets along a line, with no thickness, at " + show(middleOf(edge)),
        "Make it clearly overlap or clearly leave a wall; or keep its size, and first fill the gap beside it.");
  }
  return std::nullopt;
}

gp_Pnt placeOfInvalidity(const Part& part, const BRepCheck_Analyzer& analyzer) {
  for (const TopAbs_ShapeEnum type : {TopAbs_EDGE, TopAbs_FACE}) {
    for (const TopoDS_Shape& shape : subShapes(part.shape(), type)) {
      if (!analyzer.IsValid(shape) && !looseBox(shape).IsVoid()) return centreOf(looseBox(shape));
    }
  }
  return centreOf(looseBox(part.shape()));
}

std::optional<Error> invalidity(const Part& part) {
  if (isValidFaceByFace(part)) return std::nullopt;
  const BRepCheck_Analyzer analyzer(part.shape());
  if (analyzer.IsValid()) return std::nullopt;
  return Error("invalid_geometry", "The result is not a valid solid near " + show(placeOfInvalidity(part, analyzer)),
               "Change a size so that faces there either coincide or clearly cross.");
}

}  // namespace

std::optional<Error> faultOf(const Part& part) {
  if (part.faceCount() == 0) return Error("empty_result", "Nothing is left of the body", "Check the sizes and places.");
  const Shapes solids = subShapes(part.shape(), TopAbs_SOLID);
  for (const TopoDS_Shape& solid : solids) {
    if (auto fault = nonManifoldEdge(solid)) return fault;
  }
  if (auto fault = invalidity(part)) return fault;
  for (const TopoDS_Shape& solid : solids) {
    const double volume = solids.size() == 1 ? part.volume().amount : volumeOf(solid).amount;
    if (volume > kNoVolume) continue;
    return Error(
        "invalid_geometry",
        "The solid near " + show(centreOf(looseBox(solid))) + " is flat or inside out: its volume is " + show(volume),
        "Check the sizes and directions.");
  }
  return std::nullopt;
}

void requireSound(const Part& part, double inputTolerance) {
  if (const auto& fault = part.fault()) throw Error(*fault);
  const double allowed = std::max(kLoosestTolerance, 2 * inputTolerance);
  for (const TopoDS_Shape& shape : subShapes(part.shape(), TopAbs_VERTEX)) {
    const TopoDS_Vertex& vertex = TopoDS::Vertex(shape);
    if (BRep_Tool::Tolerance(vertex) <= allowed) continue;
    throw Error("inexact_geometry",
                "Faces miss each other by up to " + show(BRep_Tool::Tolerance(vertex)) + " mm at " +
                    show(BRep_Tool::Pnt(vertex)),
                "Use a smaller size there, or build the features in another order.");
  }
}

TopoDS_Shape rightWayOut(const TopoDS_Shape& solids) {
  Shapes turned = subShapes(solids, TopAbs_SOLID);
  for (TopoDS_Shape& solid : turned) {
    if (volumeOf(solid).amount < 0) solid.Reverse();
  }
  return compoundOf(turned);
}

}  // namespace trammel
