#pragma once

#include "planner/grammar/terms.hpp"

namespace trammel::planner {

/// Rewrites turns of phrase, such as "R5 corners" and "holes in the base", into the plain form: nouns, tags and
/// figures beside their labels.
void resolveIdioms(Sentence& sentence, const Tokens& tokens, const std::vector<Figure>& figures);

}  // namespace trammel::planner
