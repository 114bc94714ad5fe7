#pragma once

// Each finds one kind of feature, in the part's own coordinates. Call them through `Graph::once`.
#include "features/graph.hpp"

namespace trammel::features {

std::vector<Hole> findHoles(const Graph& graph);
std::vector<Barrel> findBarrels(const Graph& graph);
std::vector<Round> findRounds(const Graph& graph);
std::vector<Boss> findBosses(const Graph& graph);
std::vector<Pocket> findPockets(const Graph& graph);
std::vector<Groove> findGrooves(const Graph& graph);
std::vector<Sphere> findSpheres(const Graph& graph);
std::vector<Flat> findFlats(const Graph& graph);
std::vector<Wall> findWalls(const Graph& graph);
std::vector<Rib> findRibs(const Graph& graph);
std::vector<Fillet> findFillets(const Graph& graph);
std::vector<Chamfer> findChamfers(const Graph& graph);
std::vector<Chamfer> findBevels(const Graph& graph);
std::vector<Bend> findBends(const Graph& graph);
std::vector<Teeth> findTeeth(const Graph& graph);
/// Not kept, since a part's instances may have different labels.
std::vector<Thread> findThreads(const Graph& graph, const Labels& labels);

/// Sets the flag of each node that one of the features has.
template <class Feature>
void mark(const Graph& graph, const std::vector<Feature>& features, std::vector<bool>& flags) {
  for (const Feature& feature : features) {
    for (const int face : feature.faces) flags[graph.nodeOf(face)] = true;
  }
}

}  // namespace trammel::features
