#pragma once

#include "planner/grammar/terms.hpp"

namespace trammel::planner {

bool accepts(Noun noun, Trait trait);
bool takesList(Trait trait);
/// What a figure beside the noun alone means: "6 mm holes" gives a diameter.
Trait usualTrait(Noun noun);

struct Pairing {
  /// For a figure its label, and for a label its figure.
  std::optional<size_t> partner;
  /// Two readings are equally good, so it has none.
  bool tied = false;
};

/// Pairs each figure with the label before or after it. "OD 80 bore 30" and "80 OD 30 bore" differ only at their ends,
/// so the pairs are chosen together, as the reading that leaves least unexplained.
std::vector<Pairing> pairLabels(const Sentence& sentence, const std::vector<Figure>& figures);

}  // namespace trammel::planner
