// Making and combining flat faces.
#include "query/faces.hpp"

#include <BRepAlgoAPI_BooleanOperation.hxx>
#include <BRepBuilderAPI_Copy.hxx>
#include <BRepBuilderAPI_MakeFace.hxx>
#include <BRepCheck_Analyzer.hxx>
#include <BRepFilletAPI_MakeFillet2d.hxx>
#include <BRepLib_FindSurface.hxx>
#include <BRep_Tool.hxx>
#include <ShapeAnalysis_FreeBounds.hxx>
#include <ShapeFix_Face.hxx>
#include <ShapeFix_Shape.hxx>
#include <ShapeUpgrade_UnifySameDomain.hxx>
#include <TopExp.hxx>
#include <TopTools_HSequenceOfShape.hxx>
#include <TopoDS.hxx>

#include "document/text.hpp"
#include "geometry/profile.hpp"
#include "query/session.hpp"

namespace trammel::query {
namespace {

[[noreturn]] void refuse(const std::string& cause, const std::string& hint) { throw Error("bad_profile", cause, hint); }

/// Mending and merging alter what they are given, which may belong to a cached body.
TopoDS_Shape copyOf(const TopoDS_Shape& shape) { return BRepBuilderAPI_Copy(shape).Shape(); }

TopoDS_Shape combined(const Shapes& arguments, const Shapes& tools, BOPAlgo_Operation kind) {
  BRepAlgoAPI_BooleanOperation operation;
  operation.SetOperation(kind);
  operation.SetArguments(listOf(arguments));
  operation.SetTools(listOf(tools));
  operation.SetNonDestructive(true);
  operation.Build();
  if (operation.HasErrors()) refuse("The shapes could not be combined", "Let them overlap clearly.");
  return operation.Shape();
}

TopoDS_Shape unified(const TopoDS_Shape& shape, bool joinSplines) {
  ShapeUpgrade_UnifySameDomain unify(copyOf(shape), true, true, joinSplines);
  unify.Build();
  return unify.Shape();
}

Json combine(const Question& question) {
  const Json& mode = question["mode"];
  const BOPAlgo_Operation kind = mode == "add" ? BOPAlgo_FUSE : (mode == "cut" ? BOPAlgo_CUT : BOPAlgo_COMMON);
  return question.session.keep(combined(question.shapes("shapes"), question.shapes("tools"), kind));
}

Json blendCorners(const Question& question) {
  const TopoDS_Face face = TopoDS::Face(question.shape("shape", TopAbs_FACE));
  BRepBuilderAPI_Copy copy(face);
  BRepFilletAPI_MakeFillet2d operation(TopoDS::Face(copy.Shape()));
  TopTools_IndexedDataMapOfShapeListOfShape edgesAt;
  TopExp::MapShapesAndUniqueAncestors(face, TopAbs_VERTEX, TopAbs_EDGE, edgesAt);
  const double size = question.number("size");
  const auto own = [&](const TopoDS_Shape& shape) { return copy.ModifiedShape(shape); };
  for (const TopoDS_Shape& vertex : question.shapes("vertices", TopAbs_VERTEX)) {
    const std::string place = show(BRep_Tool::Pnt(TopoDS::Vertex(vertex)));
    const TopTools_ListOfShape* edges = edgesAt.Seek(vertex);
    if (edges == nullptr || edges->Extent() != 2) refuse("The face has no corner at " + place, "Select only corners.");
    if (question["round"] == true) {
      operation.AddFillet(TopoDS::Vertex(own(vertex)), size);
    } else {
      operation.AddChamfer(TopoDS::Edge(own(edges->First())), TopoDS::Edge(own(edges->Last())), size, size);
    }
    const ChFi2d_ConstructionError status = operation.Status();
    if (status == ChFi2d_IsDone || status == ChFi2d_TangencyError ||
        (status >= ChFi2d_FirstEdgeDegenerated && status <= ChFi2d_BothEdgesDegenerated)) {
      continue;
    }
    refuse("A size of " + show(size) + " does not fit the corner at " + place, "Use a smaller one.");
  }
  operation.Build();
  if (!operation.IsDone()) refuse("The corners cannot be blended by " + show(size), "Select only sharp corners.");
  if (BRepCheck_Analyzer(operation.Shape()).IsValid()) return question.session.keep(operation.Shape());
  // In a face with holes, the new edges are right but may run the wrong way.
  const Shapes mended = facesWithin(wiresFrom(subShapes(operation.Shape(), TopAbs_EDGE), 1e-6));
  if (mended.size() != 1) refuse("A size of " + show(size) + " cuts the face apart", "Use a smaller one.");
  return question.session.keep(mended[0]);
}

/// Of `discs`, each [x, y, radius].
Json hull(const Question& question) {
  std::vector<Disc> discs;
  for (const gp_Pnt& disc : question.points("discs")) discs.push_back({{disc.X(), disc.Y()}, disc.Z()});
  return question.session.keep(Profile(hullOf(discs)).faces()[0]);
}

}  // namespace

Shapes wiresFrom(const Shapes& edges, double tolerance) {
  Handle(TopTools_HSequenceOfShape) given = new TopTools_HSequenceOfShape;
  Handle(TopTools_HSequenceOfShape) made = new TopTools_HSequenceOfShape;
  for (const TopoDS_Shape& edge : edges) given->Append(copyOf(edge));
  ShapeAnalysis_FreeBounds::ConnectEdgesToWires(given, tolerance, false, made);
  Shapes wires;
  for (int at = 1; !made.IsNull() && at <= made->Length(); ++at) wires.push_back(made->Value(at));
  return wires;
}

Shapes facesWithin(const Shapes& wires) {
  if (wires.empty()) refuse("There is no outline", "Draw one first.");
  for (const TopoDS_Shape& wire : wires) {
    if (BRep_Tool::IsClosed(wire)) continue;
    TopoDS_Vertex first, last;
    TopExp::Vertices(TopoDS::Wire(wire), first, last);
    if (first.IsNull() || last.IsNull()) refuse("The outline's edges do not join up", "Draw each outline in one run.");
    if (BRep_Tool::Pnt(first).Distance(BRep_Tool::Pnt(last)) < 1e-6) continue;
    refuse("The outline is open between " + show(BRep_Tool::Pnt(last)) + " and " + show(BRep_Tool::Pnt(first)),
           "End it with close().");
  }
  if (!BRepLib_FindSurface(compoundOf(wires), -1, true).Found())
    refuse("The outlines do not lie in one plane",
           "Make a solid of those on one workplane before drawing on the next.");
  ShapeFix_Shape mendedWire(copyOf(wires[0]));
  mendedWire.Perform();
  BRepBuilderAPI_MakeFace made(TopoDS::Wire(subShapes(mendedWire.Shape(), TopAbs_WIRE).at(0)), true);
  if (!made.IsDone()) refuse("The outline encloses no area", "Give three corners that are not in line.");
  for (const TopoDS_Shape& wire : std::span(wires).subspan(1)) made.Add(TopoDS::Wire(copyOf(wire)));
  // This sorts the wires into outlines and their holes.
  ShapeFix_Face mended(made.Face());
  mended.FixOrientation();
  mended.Perform();
  Shapes faces = subShapes(mended.Result(), TopAbs_FACE);
  for (const TopoDS_Shape& face : faces) {
    if (BRepCheck_Analyzer(face).IsValid()) continue;
    throw Error("profile_crosses_itself", "The outlines cross or touch within " + show(tightBox(face)),
                "List each outline's points in order round it, and make a solid of each of two that overlap.");
  }
  return faces;
}

Shapes united(const Shapes& faces) {
  const TopoDS_Shape all =
      faces.size() == 1 ? faces[0] : combined({faces[0]}, {faces.begin() + 1, faces.end()}, BOPAlgo_FUSE);
  return subShapes(unified(all, false), TopAbs_FACE);
}

Answers faceAnswers() {
  return {
      {"faces",
       [](const Question& question) {
         return question.session.keep(facesWithin(question.shapes("wires", TopAbs_WIRE)));
       }},
      {"unified", [](const Question& question) { return question.session.keep(unified(question.shape(), true)); }},
      {"combine", combine},
      {"blendCorners", blendCorners},
      {"hull", hull},
  };
}

}  // namespace trammel::query
