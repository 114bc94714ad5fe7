#include "features/graph.hpp"

#include <algorithm>
#include <numeric>

#include <BRepAdaptor_Curve.hxx>
#include <BRep_Tool.hxx>
#include <TopExp.hxx>
#include <TopExp_Explorer.hxx>
#include <TopoDS.hxx>

namespace trammel::features {
namespace {

/// The sine of the sharpest crease that counts as tangent.
constexpr double kCrease = 0.015;

/// An edge as the first of its faces has it.
struct Edge {
  TopoDS_Edge shape;
  std::array<int, 2> faces;
};

std::vector<Edge> edgesOf(const Part& part) {
  TopTools_IndexedMapOfShape seen(4 * part.faceCount());
  std::vector<Edge> edges;
  for (int face = 0; face < part.faceCount(); ++face) {
    for (TopExp_Explorer edge(part.face(face), TopAbs_EDGE); edge.More(); edge.Next()) {
      const int index = seen.Add(edge.Current()) - 1;
      if (index == std::ssize(edges)) edges.push_back({TopoDS::Edge(edge.Current()), {face, face}});
      edges[index].faces[1] = face;
    }
  }
  return edges;
}

gp_XYZ normalOf(const Surface& surface, const TopoDS_Face& face, const TopoDS_Edge& edge, const gp_XYZ& middle) {
  if (surface.isAnalytic()) return surface.normalAt(middle);
  const auto place = surfacePoint(face, edge, 0.5);
  return place ? place->normal.XYZ() : gp_XYZ();
}

void findLoops(Node& node) {
  Partition joined(node.links.size());
  std::vector<std::pair<int, int>> ends;
  for (int link = 0; link < std::ssize(node.links); ++link) {
    const auto [start, end] = node.links[link].vertices;
    if (start != end) ends.insert(ends.end(), {{start, link}, {end, link}});
  }
  std::ranges::sort(ends);
  for (size_t at = 1; at < ends.size(); ++at) {
    if (ends[at].first == ends[at - 1].first) joined.join(ends[at].second, ends[at - 1].second);
  }
  std::vector<std::vector<int>> loops = joined.sets();
  if (node.surface.is(Form::Plane) && loops.size() > 1) {
    // Only the outer loop runs anticlockwise.
    std::swap(loops[0], *std::ranges::max_element(loops, {}, [&](const std::vector<int>& loop) {
                double area = 0;
                for (const int link : loop) area += node.links[link].curve.areaAbout(node.surface.axis);
                return area;
              }));
  }
  std::vector<Link> ordered;
  ordered.reserve(node.links.size());
  for (const std::vector<int>& loop : loops) {
    for (const int link : loop) ordered.push_back(std::move(node.links[link]));
    node.loops.push_back(Loop(ordered).last(loop.size()));
  }
  node.links = std::move(ordered);
}

}  // namespace

Spread Node::along(const Axis& axis) const {
  constexpr size_t kManyLinks = 16;
  const auto from = [&](const Axis& line) {
    Spread heights;
    for (const Link& link : bounds()) heights.add(link.curve.along(line));
    for (const gp_XYZ& tip : tips) heights.add({line.heightOf(tip), line.heightOf(tip)});
    return heights;
  };
  if (bounds().size() < kManyLinks) return from(axis);
  const Spread& heights = spreads.at(0, axis.direction, [&] { return from({{}, axis.direction}); });
  return {heights.low + axis.heightOf({}), heights.high + axis.heightOf({})};
}

double Node::area() const {
  double sum = 0;
  for (const Link& link : links) sum += link.curve.areaAbout(surface.axis);
  return sum;
}

Graph::Graph(const Part& part) : nodeOfFace_(part.faceCount()) {
  std::vector<Surface> surfaces;
  for (int face = 0; face < part.faceCount(); ++face) surfaces.push_back(Surface::of(part.face(face)));
  const std::vector<Edge> edges = edgesOf(part);
  Partition merged(surfaces.size());
  for (const Edge& edge : edges) {
    if (surfaces[edge.faces[0]].isSame(surfaces[edge.faces[1]])) merged.join(edge.faces[0], edge.faces[1]);
  }
  for (Faces& faces : merged.sets()) {
    for (const int face : faces) nodeOfFace_[face] = size();
    nodes_.push_back({surfaces[faces[0]], std::move(faces)});
  }

  TopTools_IndexedMapOfShape vertices(static_cast<int>(edges.size()));
  BRepAdaptor_Curve path;
  for (const auto& [shape, faces] : edges) {
    TopoDS_Vertex start, end;
    TopExp::Vertices(shape, start, end, true);
    if (start.IsNull() || end.IsNull()) continue;
    Node& own = nodes_[nodeOf(faces[0])];
    Node& other = nodes_[nodeOf(faces[1])];
    if (&own == &other || BRep_Tool::Degenerated(shape)) {
      if (own.surface.is(Form::Cone))
        own.tips.insert(own.tips.end(), {BRep_Tool::Pnt(start).XYZ(), BRep_Tool::Pnt(end).XYZ()});
      continue;
    }
    path.Initialize(shape);
    gp_Pnt middle;
    gp_Vec run;
    path.D1((path.FirstParameter() + path.LastParameter()) / 2, middle, run);
    const bool reversed = shape.Orientation() == TopAbs_REVERSED;
    const Curve curve = reversed ? Curve::of(path).reversed() : Curve::of(path);
    const gp_XYZ at = middle.XYZ();
    const gp_XYZ tangent = unit(run.XYZ()) * (reversed ? -1 : 1);
    const gp_XYZ normal = normalOf(own.surface, part.face(faces[0]), shape, at);
    const gp_XYZ otherNormal = normalOf(other.surface, part.face(faces[1]), shape, at);
    const double fold = tangent.DotCross(normal, otherNormal);
    const Turn sharp = fold > -kNoAngle ? Turn::Convex : Turn::Concave;
    const Turn turn = std::abs(fold) < kCrease && normal.Dot(otherNormal) > 0 ? Turn::Smooth : sharp;
    const int from = vertices.Add(start);
    const int to = vertices.Add(end);
    own.links.push_back({curve, nodeOf(faces[1]), faces[1], turn, at, tangent, normal, otherNormal, {from, to}});
    other.links.push_back(
        {curve.reversed(), nodeOf(faces[0]), faces[0], turn, at, tangent.Reversed(), otherNormal, normal, {to, from}});
  }
  for (Node& node : nodes_) findLoops(node);
}

const Graph& Graph::of(const Body& body) {
  static std::map<std::weak_ptr<const Part>, Graph, std::owner_less<>> graphs;
  if (const auto found = graphs.find(body.part); found != graphs.end()) return found->second;
  std::erase_if(graphs, [](const auto& entry) { return entry.first.expired(); });
  return graphs.try_emplace(body.part, *body.part).first->second;
}

Faces Graph::facesOf(const Nodes& nodes) const {
  Faces faces;
  for (const int node : nodes) append(faces, nodes_[node].faces);
  return distinct(std::move(faces));
}

Partition::Partition(size_t size) : parents_(size) { std::iota(parents_.begin(), parents_.end(), 0); }

int Partition::rootOf(int item) {
  while (parents_[item] != item) item = parents_[item] = parents_[parents_[item]];
  return item;
}

void Partition::join(int a, int b) {
  const auto [first, second] = std::minmax({rootOf(a), rootOf(b)});
  parents_[second] = first;
}

std::vector<std::vector<int>> Partition::sets() {
  std::vector<std::vector<int>> all(parents_.size());
  for (int item = 0; item < std::ssize(parents_); ++item) all[rootOf(item)].push_back(item);
  std::erase_if(all, [](const std::vector<int>& set) { return set.empty(); });
  return all;
}

std::vector<std::vector<int>> alike(const std::vector<int>& items, const std::function<double(int)>& keyOf,
                                    const std::function<bool(int, int)>& areAlike) {
  constexpr double kWindow = 0.05;
  std::vector<std::vector<int>> sets;
  std::multimap<double, size_t> firsts;
  for (const int item : items) {
    const double key = keyOf(item);
    const auto last = firsts.upper_bound(key + kWindow);
    const auto found = std::find_if(firsts.lower_bound(key - kWindow), last,
                                    [&](const auto& first) { return areAlike(sets[first.second][0], item); });
    if (found != last) {
      sets[found->second].push_back(item);
    } else {
      firsts.emplace(key, sets.size());
      sets.push_back({item});
    }
  }
  return sets;
}

void append(std::vector<int>& items, const std::vector<int>& more) {
  items.insert(items.end(), more.begin(), more.end());
}

std::vector<int> distinct(std::vector<int> items) {
  std::ranges::sort(items);
  items.erase(std::ranges::unique(items).begin(), items.end());
  return items;
}

}  // namespace trammel::features
