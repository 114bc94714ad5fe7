// A solid from its flat faces' corners.
#include <BRepBuilderAPI_MakeFace.hxx>
#include <BRepBuilderAPI_MakePolygon.hxx>
#include <BRepBuilderAPI_MakeSolid.hxx>
#include <BRepBuilderAPI_Sewing.hxx>
#include <TopoDS.hxx>
#include <TopoDS_Solid.hxx>

#include "geometry/crossing.hpp"
#include "geometry/naming.hpp"
#include "geometry/soundness.hpp"
#include "skills/registry.hpp"
#include "skills/tooling.hpp"

namespace trammel {
namespace {

using namespace type;

TopoDS_Face faceThrough(const std::vector<Args>& corners) {
  BRepBuilderAPI_MakePolygon outline;
  for (const Args& corner : corners) outline.Add(corner.point());
  outline.Close();
  if (corners.size() > 2 && outline.IsDone()) {
    const BRepBuilderAPI_MakeFace face(outline.Wire(), true);
    if (face.IsDone()) return face.Face();
  }
  throw Error("bad_value", "The face that starts at " + show(corners[0].point()) + " is not flat, or has no area",
              "Give three or more corners in one plane, or split it into triangles.");
}

Body polyhedron(const Args& args) {
  BRepBuilderAPI_Sewing sewing(1e-6);
  Shapes faces;
  for (const Args& face : args["faces"].items()) sewing.Add(faces.emplace_back(faceThrough(face.items())));
  sewing.Perform();
  const Shapes shells = subShapes(sewing.SewedShape(), TopAbs_SHELL);
  if (sewing.NbFreeEdges() > 0 || shells.size() != 1) {
    throw Error("not_closed",
                sewing.NbFreeEdges() > 0 ? "The faces leave a gap at " + show(middleOf(sewing.FreeEdge(1)))
                                         : "The faces do not bound one solid",
                "Let each edge belong to exactly two faces.");
  }
  Naming naming;
  for (size_t at = 0; at < faces.size(); ++at)
    naming.name(sewing.Modified(faces[at]), {"", "side", std::to_string(at)});
  const Body body = naming.finish(rightWayOut(BRepBuilderAPI_MakeSolid(TopoDS::Shell(shells[0])).Solid()), "");
  requireSound(*body.part);
  requireNoCrossing(*body.part, "Check the order of each face's corners.");
  return merged(body);
}

}  // namespace

Skills polyhedronSkills() {
  return {solidSkill(
      {"polyhedron",
       "A solid bounded by flat faces",
       {required("faces", list(list(xyz())), "Each face's corners, in order round it")},
       R"({"faces": [[[0, 0, 40], [9, 0, 40], [0, 9, 40]], [[0, 0, 40], [9, 0, 40], [0, 0, 49]], [[0, 0, 40], [0, 9, 40], [0, 0, 49]], [[9, 0, 40], [0, 9, 40], [0, 0, 49]]]})"},
      "side", polyhedron)};
}

}  // namespace trammel
