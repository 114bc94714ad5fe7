#pragma once

#include <optional>

#include "benchmark/dice.hpp"
#include "mutation/exercise.hpp"

namespace trammel::mutation {

struct Spoilt {
  Json design;
  /// What was done: "boss_height is 9, not 8".
  std::string how;
};

/// One way to get a design wrong. It touches only what the request states, and may give a design that does not build.
struct Spoiler {
  std::string kind;
  std::vector<std::string> tracks;
  std::vector<Spoilt> (*candidates)(const Exercise&, benchmark::Dice&);
};

const std::vector<Spoiler>& spoilers();

}  // namespace trammel::mutation
