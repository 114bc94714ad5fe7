#pragma once

#include <functional>

#include <BRepBuilderAPI_MakeShape.hxx>
#include <BRepTools_History.hxx>
#include <NCollection_DataMap.hxx>
#include <TopTools_ShapeMapHasher.hxx>

#include "geometry/body.hpp"

namespace trammel {

/// What an operation made of a shape: itself, other shapes, or nothing.
using History = std::function<Shapes(const TopoDS_Shape&)>;
History historyOf(BRepBuilderAPI_MakeShape& operation);
History historyOf(const Handle(BRepTools_History) & history);

/// Collects labels for the faces of a shape that is being made.
class Naming {
 public:
  void add(const TopoDS_Shape& face, const FaceLabel& label);
  /// Names every face in the shape.
  void name(const TopoDS_Shape& faces, const FaceName& name);
  /// Gives each of the body's labels to what became of its face.
  void carry(const Body& body, const History& history);
  bool has(const TopoDS_Shape& face) const { return labels_.IsBound(face); }
  /// A body of the shape's solids. A face that got no name is called `step.other`.
  Body finish(const TopoDS_Shape& shape, const std::string& step) const;

 private:
  NCollection_DataMap<TopoDS_Shape, FaceLabel, TopTools_ShapeMapHasher> labels_;
};

/// Names faces after the faces they came from: `rim.face(disc.side,disc.top)`.
std::string detailFrom(const Body& body, const std::vector<int>& parents);

/// For each face, a selector that matches it alone and outlives parameter changes.
std::vector<std::string> uniqueFaceNames(const Body& body);
/// The same for an edge, given those.
std::string uniqueEdgeName(const Body& body, const std::vector<std::string>& faceNames, int edge);

/// The body's face names in short, copies and details left out: `bolts.wall ×6`. With `step`, that step's alone.
std::vector<std::string> faceNameSummary(const Body& body, const std::string& step = "");

/// Orders faces or edges by their centres in the part's own frame, as `piece(...)` counts them.
std::vector<int> inPieceOrder(const Part& part, std::vector<int> items, bool edges);

}  // namespace trammel
