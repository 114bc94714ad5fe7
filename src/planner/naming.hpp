#pragma once

#include <variant>

#include "planner/grammar/wording.hpp"
#include "planner/recipes/recipe.hpp"
#include "planner/stock/stock.hpp"
#include "planner/workflows/workflow.hpp"

namespace trammel::planner {

using Maker = std::variant<const Workflow*, const Stock*, const Recipe*>;

/// The words that say which part is wanted.
struct Naming {
  size_t first = 0;
  size_t end = 0;
  /// A washer is a standard one or a recipe's, whichever can take the whole request. The more general comes last.
  std::vector<Maker> makers{};
};

/// Of the part or assembly that is named first, and is not just what something is for.
std::optional<Naming> namingIn(const Wording& wording);

}  // namespace trammel::planner
