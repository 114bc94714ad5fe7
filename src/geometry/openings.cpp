// Wires and edges come in the order that OCCT's boolean gives them, since `piece(...)` counts concentric ones in it.
#include "geometry/openings.hpp"

#include <algorithm>

#include <BOPTools_AlgoTools.hxx>
#include <BOPTools_BoxTree.hxx>
#include <BRepLib.hxx>
#include <BRepTools.hxx>
#include <BRep_Builder.hxx>
#include <BRep_Tool.hxx>
#include <Bnd_Tools.hxx>
#include <TopExp_Explorer.hxx>
#include <TopoDS.hxx>
#include <TopoDS_Wire.hxx>

namespace trammel {
namespace {

Shapes wiresFrom(const TopTools_ListOfShape& edges) {
  BOPTools_ListOfConnexityBlock blocks;
  BOPTools_AlgoTools::MakeConnexityBlocks(edges, TopAbs_VERTEX, TopAbs_EDGE, blocks);
  const BRep_Builder builder;
  Shapes wires;
  for (const BOPTools_ConnexityBlock& block : blocks) {
    TopoDS_Wire wire;
    builder.MakeWire(wire);
    for (const TopoDS_Shape& edge : block.Shapes()) builder.Add(wire, edge);
    wire.Closed(true);
    wires.push_back(wire);
  }
  return wires;
}

}  // namespace

TopoDS_Face withOpenings(const TopoDS_Face& face, const Shapes& holes) {
  const TopoDS_Face forward = TopoDS::Face(face.Oriented(TopAbs_FORWARD));
  TopTools_ListOfShape all;
  for (TopExp_Explorer edge(forward, TopAbs_EDGE); edge.More(); edge.Next()) all.Append(edge.Current());
  Shapes wires = wiresFrom(all);
  for (const TopoDS_Shape& hole : holes) {
    for (TopExp_Explorer edge(hole, TopAbs_EDGE); edge.More(); edge.Next())
      BRepLib::BuildPCurveForEdgeOnPlane(TopoDS::Edge(edge.Current()), forward);
    wires.push_back(hole.Composed(face.Orientation()));
  }
  std::vector<Bnd_Box2d> boxes(wires.size());
  for (size_t at = 0; at < wires.size(); ++at) BRepTools::AddUVBounds(forward, TopoDS::Wire(wires[at]), boxes[at]);
  const size_t outer = std::ranges::max_element(boxes, {}, &Bnd_Box2d::SquareExtent) - boxes.begin();
  BOPTools_Box2dTree tree;
  for (size_t at = 0; at < wires.size(); ++at) {
    if (at != outer) tree.Add(static_cast<int>(at), Bnd_Tools::Bnd2BVH(boxes[at]));
  }
  tree.Build();
  BOPTools_Box2dTreeSelector inner;
  inner.SetBVHSet(&tree);
  inner.SetBox(tree.Box());
  inner.Select();

  const BRep_Builder builder;
  TopLoc_Location place;
  const Handle(Geom_Surface) & surface = BRep_Tool::Surface(forward, place);
  TopoDS_Face opened;
  builder.MakeFace(opened, surface, place, BRep_Tool::Tolerance(forward));
  builder.Add(opened, wires[outer]);
  for (const int at : inner.Indices()) builder.Add(opened, wires[at]);
  return TopoDS::Face(opened.Oriented(face.Orientation()));
}

}  // namespace trammel
