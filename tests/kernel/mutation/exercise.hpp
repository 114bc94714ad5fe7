#pragma once

// A task of the benchmark as the gate meets it, and what its last request says in so many words.
#include <string>
#include <vector>

#include "document/json.hpp"

namespace trammel::mutation {

/// A base or a feature of the benchmark's catalogue.
struct Piece {
  Json entry;
  /// How the last request describes it, with `{parameter}` for each figure. Empty where it does not.
  std::string wording;

  bool says(const std::string& words) const { return wording.find(words) != std::string::npos; }
  bool states(const std::string& parameter) const { return says("{" + parameter + "}"); }
  bool isBase() const { return entry.contains("places"); }
};

struct Exercise {
  /// The track and the index.
  std::string name;
  /// As the operation `audit` takes them.
  Json turns;
  /// The right design, without checks.
  Json design;
  /// What the last request changes; null for a new design.
  Json before;
  /// Whether the requests fix the axes. If they do not, the design is as right in any other place.
  bool isFramed;
  std::vector<Piece> pieces;

  std::string requests() const;
};

/// An edit's closing "Undo" is left out, since that is no request for the gate to read.
Exercise exerciseOf(const std::string& track, uint32_t index);

}  // namespace trammel::mutation
