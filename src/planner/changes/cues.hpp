#pragma once

#include "planner/changes/variables.hpp"
#include "planner/grammar/wording.hpp"

namespace trammel::planner {

/// A value, or a word that tells what to do with one.
struct Cue {
  enum class Type {
    /// One figure, or a list of sizes.
    Figures,
    /// A thread, or one of a parameter's choices, in `text`.
    Choice,
    /// "twice", "3 times", "half".
    Factor,
    Percent,
    /// Any other word. One that no label has is never matched.
    Word,
    /// "thicker", "increase": with a `direction`, and perhaps a measure.
    Comparison,
    Verb,
    By,
    To,
    From
  };
  Type type = Type::Word;
  size_t first = 0;
  size_t end = 0;
  std::vector<size_t> figures{};
  std::string text{};
  double number = 0;
  int direction = 0;
  Mention mention{};
  /// "a" stands before it, or before its figure.
  bool indefinite = false;

  bool isValue() const { return type <= Type::Percent; }
};

struct Demand {
  std::vector<Cue> cues{};
  /// It has a verb or an "it" of its own, so it does not go on about the thing before.
  bool standsAlone = false;
};

/// 1 for a word such as "thicker" or "increase", -1 for its opposite, and otherwise 0.
int directionOf(const Tokens& tokens, size_t at);

/// Whether the word compares with what there is, or tells of changing it.
bool speaksOfChange(const Tokens& tokens, size_t at);

/// The request's clauses, without their fillers.
std::vector<Demand> demandsOf(const Wording& wording, const Variables& variables);

}  // namespace trammel::planner
