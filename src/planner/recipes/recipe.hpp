#pragma once

#include <vector>

#include "planner/description.hpp"
#include "planner/draft.hpp"

namespace trammel::planner {

/// One kind of part.
struct Recipe {
  /// The phrases that name it.
  std::string_view names;
  /// Words that only it knows, or knows differently.
  std::vector<Entry> vocabulary;
  /// Takes from the description only what it builds. The first step makes the body.
  void (*build)(Description&, Draft&);
};

Recipe plateRecipe();
Recipe flangeRecipe();
Recipe spacerRecipe();
Recipe bracketRecipe();
Recipe boxRecipe();

}  // namespace trammel::planner
