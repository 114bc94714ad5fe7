#pragma once

#include "api/kernel.hpp"
#include "mutation/spoilers.hpp"

namespace trammel::mutation {

/// A design that builds, passes the checks that are always on, and is not what its request asks for.
struct Mutant {
  Exercise exercise;
  std::string kind;
  Spoilt spoilt;
};

/// It depends on its number alone, and the kinds take turns.
Mutant mutantOf(uint32_t number, Kernel& kernel);

/// Whether the design builds whole, to solids that differ from the exercise's own. It asks nothing of the gate or of
/// the feature graph.
bool contradicts(const Json& design, const Exercise& exercise, Kernel& kernel);

}  // namespace trammel::mutation
