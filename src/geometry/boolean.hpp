#pragma once

#include <vector>

#include "geometry/body.hpp"

namespace trammel {

enum class Mode { Add, Cut, Intersect };

/// A thread's faces stay apart, since one face of many turns upsets later booleans and meshing.
enum class Merging { Faces, None };

struct Combination {
  Body body;
  /// For each tool, the volume that it added, removed or kept, beyond the tools before it.
  std::vector<double> effects;
};

/// One boolean for all the tools. The volumes are accounted for, and faces are merged where that stays valid.
/// The result may be empty; whether it is sound is the caller's question.
Combination combine(const Body& body, const std::vector<Body>& tools, Mode mode, Merging merging = Merging::Faces);

/// Merges neighbouring faces of one surface, or returns the body as it is where that would damage it.
Body merged(const Body& body);

/// A body for each solid.
std::vector<Body> piecesOf(const Body& body);
/// The solids side by side as one body, with no boolean.
Body together(const std::vector<Body>& pieces);

}  // namespace trammel
