#pragma once

#include "model/args.hpp"

namespace trammel {

/// What a mate takes of a face: its plane, its axis, or a sphere's centre.
struct Feature {
  enum class Type { Plane, Axis, Point } type;
  gp_Pnt point;
  gp_Dir direction;
};
Feature featureOf(const Selection& faces);

struct Relation {
  /// "concentric", "against", "flush", "distance" or "angle".
  std::string kind;
  double value;
  Feature moving, fixed;

  /// Refuses faces that cannot have this relation.
  void requireSuitable() const;
  /// How far it is from holding, in millimetres or radians.
  double miss() const;
};

struct MateSolution {
  gp_Trsf move;
  int freeSlides;
  int freeTurns;
};

/// The motion that meets every relation, with the least turn and then the least shift of `centre`.
std::optional<MateSolution> solveMates(const std::vector<Relation>& relations, const gp_Pnt& centre);

/// Of relations that cannot all hold, a set from which none can be dropped.
std::vector<size_t> conflictAmong(const std::vector<Relation>& relations, const gp_Pnt& centre);

}  // namespace trammel
