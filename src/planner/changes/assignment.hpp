#pragma once

#include <span>

#include "planner/changes/cues.hpp"

namespace trammel::planner {

/// A new value for a parameter.
struct Assignment {
  const Variable* variable = nullptr;
  Json value;
  /// The figures that state it, by index, and its tokens.
  std::vector<size_t> figures{};
  size_t first = 0;
  size_t end = 0;
};

/// What a value comes to, with the words beside it.
struct Meaning {
  /// All of them are meant: a list of sizes has several. None if the words fit nothing.
  std::vector<Assignment> assignments{};
  /// Failing that, any one of these may be.
  std::vector<Assignment> rivals{};
  /// The thing that it is a size of, for "and 4 deep". Empty for the whole part.
  Mention subject{};
};

/// How a part that is asked for by name reads figures without a label.
struct Conventions {
  /// What the 8 of "an 8 mm dowel" sets.
  std::string bare{};
  /// What "8 x 30" sets.
  std::vector<std::string> sizes{};
};

struct Setup {
  const Wording& wording;
  const Variables& variables;
  /// Only for a new part.
  std::optional<Conventions> conventions{};
};

/// `cues` hold one value. `subject` is added to their words.
Meaning meaningOf(const Setup& setup, std::span<const Cue> cues, const Mention& subject = {});

}  // namespace trammel::planner
