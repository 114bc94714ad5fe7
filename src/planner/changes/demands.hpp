#pragma once

#include "planner/changes/assignment.hpp"

namespace trammel::planner {

struct Changes {
  std::vector<Assignment> assignments{};
  /// The first value that could be any of several parameters', with what each would become.
  std::vector<Assignment> rivals{};
  /// For each token, whether it says something that no assignment does.
  std::vector<bool> left{};
};

/// Gives each value of the request the words beside it, in the one way in which they all name parameters.
Changes changesOf(const Setup& setup);

}  // namespace trammel::planner
