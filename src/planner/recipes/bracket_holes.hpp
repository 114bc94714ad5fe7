#pragma once

#include "planner/recipes/drilling.hpp"

namespace trammel::planner {

/// The base runs along +X and the upright along +Z, from their outside corner on the Y axis.
struct Leg {
  std::string id;
  std::string label;
  Parameter length;
  /// Its inside face, and the face at its free end.
  std::string face;
  std::string end;
  Surface surface{};
};

struct Bracket {
  Parameter width;
  Parameter thickness;
  /// Where the flat of a leg starts, as an expression and as a value.
  std::string root;
  double rootValue = 0;
  std::array<Leg, 2> legs;
};

void drillLegs(Description& description, Draft& draft, Bracket& bracket);

}  // namespace trammel::planner
