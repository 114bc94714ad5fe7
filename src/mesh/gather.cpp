#include "mesh/gather.hpp"

#include <algorithm>

#include <BRepLib_ToolTriangulatedShape.hxx>
#include <BRep_Tool.hxx>
#include <Poly_PolygonOnTriangulation.hxx>
#include <Poly_Triangulation.hxx>
#include <TopExp.hxx>
#include <TopExp_Explorer.hxx>
#include <TopTools_IndexedMapOfShape.hxx>
#include <TopoDS.hxx>
#include <TopoDS_Edge.hxx>
#include <TopoDS_Face.hxx>

#include "mesh/weld.hpp"

namespace trammel {
namespace {

/// An edge's points, which all of its faces take over so that they meet exactly.
struct Polyline {
  std::vector<Vertex> points;
  std::vector<uint32_t> faces;
};

void append(std::vector<float>& coordinates, const Vertex& vertex) {
  coordinates.insert(coordinates.end(), vertex.begin(), vertex.end());
}

class Gatherer {
 public:
  explicit Gatherer(const TopoDS_Shape& shape) {
    TopExp::MapShapes(shape, TopAbs_FACE, faces_);
    TopExp::MapShapes(shape, TopAbs_EDGE, edges_);
    polylines_.resize(edges_.Extent());
  }

  Mesh gather() && {
    mesh_.faceStarts = {0};
    for (int face = 0; face < faces_.Extent(); ++face) {
      addFace(TopoDS::Face(faces_(face + 1)), face);
      mesh_.faceStarts.push_back(mesh_.indices.size());
    }
    mesh_.edgeStarts = {0};
    for (const auto& [points, faces] : polylines_) {
      if (faces.size() < 2) continue;
      for (const Vertex& point : points) append(mesh_.edgePoints, point);
      mesh_.edgeStarts.push_back(mesh_.edgePoints.size() / 3);
      mesh_.edgeFaces.insert(mesh_.edgeFaces.end(), {faces[0], faces[1]});
    }
    return std::move(mesh_);
  }

 private:
  void addFace(const TopoDS_Face& face, uint32_t number) {
    TopLoc_Location location;
    const Handle(Poly_Triangulation) triangles = BRep_Tool::Triangulation(face, location);
    if (triangles.IsNull()) return;
    const gp_Trsf move = location;
    std::vector<Vertex> nodes(triangles->NbNodes());
    for (int at = 0; at < triangles->NbNodes(); ++at)
      nodes[at] = rounded(triangles->Node(at + 1).Transformed(move).XYZ());
    for (TopExp_Explorer edges(face, TopAbs_EDGE); edges.More(); edges.Next()) {
      const TopoDS_Edge& edge = TopoDS::Edge(edges.Current());
      const auto polygon = BRep_Tool::PolygonOnTriangulation(edge, triangles, location);
      if (!polygon.IsNull()) snapToEdge(edge, *polygon, number, nodes);
    }

    const bool reversed = face.Orientation() == TopAbs_REVERSED;
    const uint32_t first = mesh_.positions.size() / 3;
    BRepLib_ToolTriangulatedShape::ComputeNormals(face, triangles);
    for (int at = 0; at < triangles->NbNodes(); ++at) {
      append(mesh_.positions, nodes[at]);
      append(mesh_.normals, rounded(triangles->Normal(at + 1).Transformed(move).XYZ() * (reversed ? -1 : 1)));
    }
    for (int at = 1; at <= triangles->NbTriangles(); ++at) {
      const Poly_Triangle& triangle = triangles->Triangle(at);
      const uint32_t a = triangle(1) - 1;
      const uint32_t b = triangle(reversed ? 3 : 2) - 1;
      const uint32_t c = triangle(reversed ? 2 : 3) - 1;
      // Those at a pole or an apex have no area.
      if (nodes[a] == nodes[b] || nodes[b] == nodes[c] || nodes[c] == nodes[a]) continue;
      mesh_.indices.insert(mesh_.indices.end(), {first + a, first + b, first + c});
    }
  }

  void snapToEdge(const TopoDS_Edge& edge, const Poly_PolygonOnTriangulation& polygon, uint32_t face,
                  std::vector<Vertex>& nodes) {
    const auto node = [&](int at) -> Vertex& { return nodes[polygon.Node(at + 1) - 1]; };
    const auto corner = [](const TopoDS_Vertex& vertex) { return rounded(BRep_Tool::Pnt(vertex).XYZ()); };
    if (BRep_Tool::Degenerated(edge)) {
      for (int at = 0; at < polygon.NbNodes(); ++at) node(at) = corner(TopExp::FirstVertex(edge));
      return;
    }
    auto& [points, faces] = polylines_[edges_.FindIndex(edge) - 1];
    if (points.empty()) {
      for (int at = 0; at < polygon.NbNodes(); ++at) points.push_back(node(at));
      points.front() = corner(TopExp::FirstVertex(edge));
      points.back() = corner(TopExp::LastVertex(edge));
    }
    if (std::ranges::find(faces, face) == faces.end()) faces.push_back(face);
    if (std::ssize(points) != polygon.NbNodes()) return;
    for (int at = 0; at < polygon.NbNodes(); ++at) node(at) = points[at];
  }

  TopTools_IndexedMapOfShape faces_;
  TopTools_IndexedMapOfShape edges_;
  std::vector<Polyline> polylines_;
  Mesh mesh_;
};

}  // namespace

Mesh gatherMesh(const TopoDS_Shape& meshed) { return Gatherer(meshed).gather(); }

}  // namespace trammel
