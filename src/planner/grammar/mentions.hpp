#pragma once

#include "planner/grammar/features.hpp"

namespace trammel::planner {

/// Joins the mentions that speak of one feature: "four holes. The hole diameter is 6". `mentions` has an entry for each
/// term of the sentence, then the part's, then one for what belongs to nothing.
std::vector<Feature> mergeMentions(std::vector<Feature> mentions, const Sentence& sentence);

}  // namespace trammel::planner
