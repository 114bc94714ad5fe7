#pragma once

#include "features/blends.hpp"

namespace trammel::features {

/// The walls that a loop of edges leads to, through any blends.
struct Ring {
  Ring(const Graph& graph, int node, Loop loop);

  /// How all the edges turn, if they agree.
  std::optional<Turn> turn;
  Nodes walls;
  Nodes blends;

  /// Of the walls, as if they had no blends.
  Spread reach(const Graph& graph, const Axis& axis) const;
  /// What the walls meet, other than each other and the node that the loop is of.
  std::vector<Neighbour> ends(const Graph& graph) const;
  bool hasAny(const std::vector<bool>& flags) const;

 private:
  int host_;
};

}  // namespace trammel::features
