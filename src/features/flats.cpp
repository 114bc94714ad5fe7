#include <algorithm>

#include "features/figure.hpp"
#include "features/recognisers.hpp"

namespace trammel::features {
namespace {

bool isFlat(const Graph& graph, int node) {
  return graph[node].surface.is(Form::Plane) && dressingOf(graph, node).kind != Dressing::Kind::Patch;
}

/// The pieces of a divided face still share an edge's line with some neighbour. The sills of two windows do not.
std::vector<Nodes> piecesOf(const Graph& graph) {
  Partition joined(graph.size());
  for (int node = 0; node < graph.size(); ++node) {
    std::array<Nodes, 2> byTurn;
    for (const Link& link : graph[node].bounds()) {
      const Neighbour flat = beyond(graph, node, link);
      if (isFlat(graph, flat.node)) byTurn[flat.turn == Turn::Convex ? 0 : 1].push_back(flat.node);
    }
    for (const Nodes& flats : byTurn) {
      if (flats.size() < 2) continue;
      const auto keyOfPlane = [&](int flat) {
        const Axis& normal = graph[flat].surface.axis;
        return 100 * keyOf(normal.direction) + normal.heightOf(graph[node].links[0].at);
      };
      for (const Nodes& coplanar :
           alike(flats, keyOfPlane, [&](int a, int b) { return graph[a].surface.isSame(graph[b].surface); })) {
        for (const int flat : coplanar) joined.join(coplanar[0], flat);
      }
    }
  }
  std::vector<Nodes> pieces = joined.sets();
  std::erase_if(pieces, [&](const Nodes& nodes) { return !isFlat(graph, nodes[0]); });
  return pieces;
}

}  // namespace

std::vector<Flat> findFlats(const Graph& graph) {
  std::vector<Flat> flats;
  for (const Nodes& nodes : piecesOf(graph)) {
    const Axis& plane = graph[nodes[0]].surface.axis;
    Strokes strokes;
    double area = 0;
    for (const int node : nodes) {
      std::ranges::move(strokesOf(graph, node, graph[node].outer(), plane), std::back_inserter(strokes));
      area += graph[node].area();
    }
    if (nodes.size() > 1) strokes = hullOf(strokes, plane);
    const Figure figure = figureOf(strokes, plane);
    flats.push_back({figure.frame, figure.size, figure.outline, area, graph.facesOf(nodes)});
  }
  return flats;
}

}  // namespace trammel::features
