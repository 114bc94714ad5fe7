#pragma once

#include "planner/draft.hpp"

namespace trammel::planner {

struct BracketSizes {
  std::optional<Stated> base;
  std::optional<Stated> upright;
  /// Along the bend.
  std::optional<Stated> width;
  std::optional<Stated> thickness;
};

/// From "60 x 40 x 30", "legs 60 and 40", "base 60 x 30, upright 40 high" and the like.
BracketSizes readBracketSizes(Description& description, Draft& draft);

}  // namespace trammel::planner
