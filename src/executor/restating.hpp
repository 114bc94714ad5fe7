// Gives a failing check the values with which it holds again.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "document/json.hpp"

namespace trammel {

/// A number stands for any constant of that value, such as "2 in"; anything else stands for itself.
struct Swap {
  Json from;
  Json to;
};

/// Adds a swap for each value that differs between two sets of arguments.
void addSwaps(const Json& before, const Json& after, std::vector<Swap>& swaps);

struct Leeway {
  /// What the edit itself changed.
  std::vector<Swap> swaps{};
  /// Whether a wanted size, and a wanted count, may become what is measured.
  bool sizes = false;
  bool counts = false;
};

/// The check with the fewest swaps that make it hold. `measure` gives a check's entry in a report.
std::optional<Json> restated(const Json& check, const Leeway& leeway, const std::function<Json(const Json&)>& measure);

}  // namespace trammel
