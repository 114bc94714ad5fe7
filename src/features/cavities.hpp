#pragma once

#include "features/graph.hpp"

namespace trammel::features {

/// The walls of something that may lead into the solid.
struct Passage {
  Nodes nodes;
  Axis axis;
};

/// Which nodes line a closed cavity: one that is reached only through these passages, and that no rod passes across.
std::vector<bool> cavitiesOf(const Graph& graph, const std::vector<Passage>& passages);

}  // namespace trammel::features
