// What a shape is made of, and the same shape elsewhere.
#include <BRepBuilderAPI_Transform.hxx>
#include <BRepTools.hxx>
#include <BRepTools_WireExplorer.hxx>
#include <BRep_Tool.hxx>
#include <TopExp.hxx>
#include <TopoDS.hxx>
#include <TopoDS_Iterator.hxx>
#include <TopoDS_Wire.hxx>

#include "query/session.hpp"

namespace trammel::query {
namespace {

Json parts(const Question& question) {
  const auto type = static_cast<TopAbs_ShapeEnum>(std::clamp<int>(question["type"], TopAbs_COMPOUND, TopAbs_VERTEX));
  Shapes found = subShapes(question.shape(), type);
  if (type == TopAbs_EDGE)
    std::erase_if(found, [](const TopoDS_Shape& edge) { return BRep_Tool::Degenerated(TopoDS::Edge(edge)); });
  return question.session.keep(found);
}

/// A wire's are in order along it.
Json children(const Question& question) {
  const TopoDS_Shape shape = question.shape();
  Shapes found;
  if (shape.ShapeType() == TopAbs_WIRE) {
    for (BRepTools_WireExplorer edge(TopoDS::Wire(shape)); edge.More(); edge.Next()) found.push_back(edge.Current());
  } else {
    for (TopoDS_Iterator child(shape); child.More(); child.Next()) found.push_back(child.Value());
  }
  return question.session.keep(found);
}

Json ends(const Question& question) {
  const TopoDS_Shape shape = question.shape();
  TopoDS_Vertex first, last;
  if (shape.ShapeType() == TopAbs_WIRE) TopExp::Vertices(TopoDS::Wire(shape), first, last);
  if (shape.ShapeType() == TopAbs_EDGE) TopExp::Vertices(TopoDS::Edge(shape), first, last, true);
  return question.session.keep(Shapes{first, last});
}

Json outerWire(const Question& question) {
  return question.session.keep(BRepTools::OuterWire(TopoDS::Face(question.shape("shape", TopAbs_FACE))));
}

/// By three rows of four.
Json moved(const Question& question) {
  const auto at = [&](size_t row, size_t column) { return question["matrix"].at(row).at(column).get<double>(); };
  gp_Trsf transform;
  transform.SetValues(at(0, 0), at(0, 1), at(0, 2), at(0, 3), at(1, 0), at(1, 1), at(1, 2), at(1, 3), at(2, 0),
                      at(2, 1), at(2, 2), at(2, 3));
  return question.session.keep(BRepBuilderAPI_Transform(question.shape(), transform, true).Shape());
}

}  // namespace

Answers topologyAnswers() {
  return {
      {"compound",
       [](const Question& question) { return question.session.keep(compoundOf(question.shapes("shapes"))); }},
      {"reversed", [](const Question& question) { return question.session.keep(question.shape().Reversed()); }},
      {"parts", parts},
      {"children", children},
      {"ends", ends},
      {"outerWire", outerWire},
      {"moved", moved},
  };
}

}  // namespace trammel::query
