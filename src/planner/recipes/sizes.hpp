#pragma once

#include <array>

#include "planner/description.hpp"

namespace trammel::planner {

/// Along X, Y and Z.
using Sizes = std::array<std::optional<Stated>, 3>;

/// From "100 x 60 x 5", "100 long, 60 wide", "50 square" and their mixtures. `third` are the words for Z, in order.
Sizes readSizes(Description& description, std::initializer_list<Trait> third);

}  // namespace trammel::planner
