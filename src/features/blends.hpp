#pragma once

// Fillets and chamfers are found first, so that every other recogniser can look through them.
#include "features/graph.hpp"

namespace trammel::features {

/// What a node does to the edge that it replaced.
struct Dressing {
  /// A patch fills the corner where blends meet.
  enum class Kind { None, Fillet, Chamfer, Patch };

  Kind kind = Kind::None;
  bool convex = false;
  /// Its edges with the two faces that it runs between.
  std::array<const Link*, 2> rails{};
  /// A section across it: from rail to rail, and from each rail to the sharp corner.
  std::array<gp_XYZ, 2> ends{};
  std::array<double, 2> setbacks{};
  /// How far it turns from each neighbour, or for a fillet half of its sweep.
  std::array<double, 2> angles{};

  bool isBlend() const { return kind == Kind::Fillet || kind == Kind::Chamfer; }
};

const Dressing& dressingOf(const Graph& graph, int node);

/// What a face would meet at an edge, if the edge had no fillet or chamfer.
struct Neighbour {
  int node;
  Turn turn;
  gp_XYZ normal;
  /// The node in between, or -1, and how much further the face would reach without it.
  int blend = -1;
  double setback = 0;
};

Neighbour beyond(const Graph& graph, int node, const Link& link);
/// How far a node would reach along the axis, if it had no fillets or chamfers at its edges.
Spread reachOf(const Graph& graph, int node, const Axis& axis);

}  // namespace trammel::features
