#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "document/formula.hpp"
#include "document/selector.hpp"

namespace trammel {

/// A selector as it was written: its indices, coordinates and radii are still expressions.
struct SelectorSyntax {
  struct Number {
    Formula formula;
    /// Of the formula in the selector's text.
    size_t offset;
    /// "mm", or empty for an index or a part of a direction.
    std::string_view unit;
    /// -1 in a direction that its sign reverses.
    double sign;
  };

  /// Fails with `bad_selector`.
  explicit SelectorSyntax(std::string written);
  Selector evaluated(const std::function<double(const Number&)>& valueOf) const;

  std::string text;
  /// In the order of the text.
  std::vector<Number> numbers;
  /// With zero for each number, and `[]` for each index in a path.
  Selector shape;
};

}  // namespace trammel
