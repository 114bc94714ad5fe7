#pragma once

#include <vector>

#include "planner/grammar/terms.hpp"

namespace trammel::planner {

/// One thing that the request says of a feature.
struct Fact {
  Trait trait = Trait::None;
  std::vector<size_t> figures{};
  /// Its tokens.
  size_t first = 0;
  size_t end = 0;
  std::string_view name{};
  bool used = false;
};

/// The part, or something on it. Its first fact is the noun itself.
struct Feature {
  Noun noun = Noun::Unknown;
  std::vector<Fact> facts{};
  bool plural = false;
  /// What it may belong to instead of the part: the holes of "chamfered holes", the base of "a base with holes".
  Noun owner = Noun::Part;

  bool has(Trait trait) const;
  /// It has the trait with a figure.
  bool states(Trait trait) const;
};

/// Gives every term to a feature. The part is first; what belongs to nothing goes to an unknown feature.
std::vector<Feature> featuresOf(const Sentence& sentence, const std::vector<Figure>& figures);

}  // namespace trammel::planner
