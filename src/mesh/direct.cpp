#include "mesh/direct.hpp"

#include <algorithm>
#include <deque>
#include <utility>
#include <vector>

#include <BRep_Tool.hxx>
#include <Standard_Failure.hxx>
#include <TopExp.hxx>
#include <TopExp_Explorer.hxx>
#include <TopTools_IndexedMapOfShape.hxx>
#include <TopoDS.hxx>
#include <TopoDS_Vertex.hxx>

#include "mesh/patch.hpp"
#include "mesh/unsuited.hpp"
#include "mesh/weld.hpp"

namespace trammel {
namespace {

struct SharedEdge {
  std::vector<uint32_t> faces;
  std::vector<Trace> traces;
  Division division;
};

void append(std::vector<float>& coordinates, const Vertex& vertex) {
  for (const float coordinate : vertex) coordinates.push_back(coordinate);
}

class Mesher {
 public:
  Mesher(const TopoDS_Shape& shape, double tolerance) : tolerance_(tolerance) {
    TopExp::MapShapes(shape, TopAbs_FACE, faces_);
    TopExp::MapShapes(shape, TopAbs_EDGE, edges_);
    shared_.resize(edges_.Extent());
  }

  Mesh mesh() && {
    std::vector<std::vector<Border>> borders(faces_.Extent());
    for (int face = 0; face < faces_.Extent(); ++face) borders[face] = bordersOf(face);
    mesh_.edgeStarts = mesh_.faceStarts = {0};
    for (int edge = 0; edge < edges_.Extent(); ++edge) addEdge(TopoDS::Edge(edges_(edge + 1)), shared_[edge]);
    for (int face = 0; face < faces_.Extent(); ++face)
      addFace(fill(charts_[face], borders[face], tolerance_), faces_(face + 1).Orientation() == TopAbs_REVERSED);
    return std::move(mesh_);
  }

 private:
  std::vector<Border> bordersOf(int number) {
    const TopoDS_Face face = TopoDS::Face(faces_(number + 1).Oriented(TopAbs_FORWARD));
    TopLoc_Location location;
    if (BRep_Tool::Surface(face, location).IsNull()) throw Unsuited("a face has no surface");
    const Chart& chart = charts_.emplace_back(face, tolerance_);
    std::vector<Border> borders;
    for (TopExp_Explorer edges(face, TopAbs_EDGE); edges.More(); edges.Next()) {
      const TopoDS_Edge& edge = TopoDS::Edge(edges.Current());
      const bool reversed = edge.Orientation() == TopAbs_REVERSED;
      if (!reversed && edge.Orientation() != TopAbs_FORWARD) throw Unsuited("an edge lies within a face");
      SharedEdge& shared = shared_[edges_.FindIndex(edge) - 1];
      if (shared.faces.empty() || std::cmp_not_equal(shared.faces.back(), number)) shared.faces.push_back(number);
      Trace trace;
      if (!chart.isPlane()) {
        double first = 0;
        double last = 0;
        trace = {&chart, BRep_Tool::CurveOnSurface(edge, face, first, last)};
        if (trace.curve.IsNull()) throw Unsuited("an edge has no curve on its face");
        shared.traces.push_back(trace);
      }
      borders.push_back({&shared.division, trace, reversed, vertices_.Add(TopExp::FirstVertex(edge)),
                         vertices_.Add(TopExp::LastVertex(edge))});
    }
    return borders;
  }

  void addEdge(const TopoDS_Edge& edge, SharedEdge& shared) {
    if (shared.faces.empty()) return;
    shared.division = divide(edge, shared.traces, tolerance_);
    if (shared.faces.size() < 2 || BRep_Tool::Degenerated(edge)) return;
    for (const gp_XYZ& point : shared.division.points) append(mesh_.edgePoints, rounded(point));
    mesh_.edgeStarts.push_back(mesh_.edgePoints.size() / 3);
    mesh_.edgeFaces.insert(mesh_.edgeFaces.end(), {shared.faces[0], shared.faces[1]});
  }

  void addFace(const Patch& patch, bool reversed) {
    std::vector<Vertex> points(patch.nodes.size());
    std::ranges::transform(patch.nodes, points.begin(), [](const ChartPoint& node) { return rounded(node.point); });
    std::vector<int> numbers(points.size(), -1);
    for (const auto& [a, b, c] : patch.triangles) {
      // Those at a pole or an apex have no area.
      if (points[a] == points[b] || points[b] == points[c] || points[c] == points[a]) continue;
      for (const int node : {a, reversed ? c : b, reversed ? b : c}) {
        if (numbers[node] < 0) {
          numbers[node] = static_cast<int>(mesh_.positions.size() / 3);
          append(mesh_.positions, points[node]);
          append(mesh_.normals, rounded(patch.nodes[node].normal * (reversed ? -1 : 1)));
        }
        mesh_.indices.push_back(numbers[node]);
      }
    }
    if (mesh_.indices.size() == mesh_.faceStarts.back()) throw Unsuited("a face has no triangle");
    mesh_.faceStarts.push_back(mesh_.indices.size());
  }

  double tolerance_;
  TopTools_IndexedMapOfShape faces_, edges_, vertices_;
  /// Traces point into these, and borders into the edges.
  std::deque<Chart> charts_;
  std::vector<SharedEdge> shared_;
  Mesh mesh_;
};

}  // namespace

std::optional<Mesh> directMesh(const TopoDS_Shape& shape, double tolerance) {
  try {
    Mesh mesh = Mesher(shape, tolerance).mesh();
    if (weld(mesh).flaw) throw Unsuited("the mesh is not closed");
    return mesh;
  } catch (const Unsuited&) {
    return std::nullopt;
  } catch (const Standard_Failure&) {
    return std::nullopt;
  }
}

}  // namespace trammel
