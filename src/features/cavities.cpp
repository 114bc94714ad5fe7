#include "features/cavities.hpp"

#include <algorithm>

namespace trammel::features {
namespace {

/// One of the pieces that the surface falls into without its passages.
struct Region {
  Bnd_Box box;
  std::vector<int> entrances;
  /// It is a recess's floor or a pipe's bend, and so part of a passage.
  bool continues = false;
};

bool hasTwoInLine(const std::vector<int>& entrances, const std::vector<Passage>& passages) {
  const auto axisOf = [&](int at) -> const Axis& { return passages[at].axis; };
  return alike(
             entrances, [&](int at) { return keyOf(axisOf(at).spokeTo(axisOf(entrances[0]).origin)); },
             [&](int a, int b) { return axisOf(a).isCoaxial(axisOf(b)); })
             .size() < entrances.size();
}

}  // namespace

std::vector<bool> cavitiesOf(const Graph& graph, const std::vector<Passage>& passages) {
  std::vector<int> passageOf(graph.size(), -1);
  for (int at = 0; at < std::ssize(passages); ++at) {
    for (const int node : passages[at].nodes) passageOf[node] = at;
  }
  Partition shells(graph.size()), joined(graph.size());
  for (int node = 0; node < graph.size(); ++node) {
    for (const Link& link : graph[node].links) {
      shells.join(node, link.other);
      if (passageOf[node] < 0 && passageOf[link.other] < 0) joined.join(node, link.other);
    }
  }
  std::map<int, Region> regions;
  for (int node = 0; node < graph.size(); ++node) {
    if (passageOf[node] >= 0) continue;
    Region& region = regions[joined.rootOf(node)];
    for (const Link& link : graph[node].links) {
      for (const gp_XYZ& point : {link.curve.start, link.at}) region.box.Add(gp_Pnt(point));
      if (passageOf[link.other] < 0) continue;
      region.entrances.push_back(passageOf[link.other]);
      region.continues = region.continues || link.turn == Turn::Concave ||
                         (link.turn == Turn::Smooth && !graph[node].surface.is(Form::Plane));
    }
  }
  // The largest region of a shell is its outside.
  std::map<int, std::pair<double, int>> outsides;
  for (const auto& [root, region] : regions) {
    auto& outside = outsides.try_emplace(shells.rootOf(root), -1, root).first->second;
    outside = std::max(outside, {region.box.SquareExtent(), root});
  }
  std::vector<bool> closed(graph.size());
  for (const auto& [root, region] : regions) {
    if (outsides[shells.rootOf(root)].second == root) continue;
    const std::vector<int> entrances = distinct(region.entrances);
    closed[root] = entrances.size() < 2 || (!region.continues && !hasTwoInLine(entrances, passages));
  }
  for (int node = 0; node < graph.size(); ++node) closed[node] = closed[joined.rootOf(node)];
  return closed;
}

}  // namespace trammel::features
