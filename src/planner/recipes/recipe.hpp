#pragma once

#include <vector>

#include "planner/description.hpp"
#include "planner/draft.hpp"

namespace trammel::planner {

/// One kind of part.
struct Recipe {
  /// The phrases that name it.
  std::string_view names;
  /// A request that shows what it can do.
  std::string_view example;
  /// Words that only it knows, or knows differently.
  std::vector<Entry> vocabulary;
  /// Takes from the description only what it builds. The first step makes the body.
  void (*build)(Description&, Draft&);
  /// It holds things.
  bool isContainer = false;
};

Recipe plateRecipe();
Recipe flangeRecipe();
Recipe spacerRecipe();
Recipe tubeRecipe();
Recipe cupRecipe();
Recipe rodRecipe();
Recipe ballRecipe();
Recipe bracketRecipe();
Recipe boxRecipe();

std::vector<Entry> containerVocabulary();
std::vector<Entry> boredVocabulary();

}  // namespace trammel::planner
