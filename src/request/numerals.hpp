#pragma once

#include <optional>

#include "request/tokens.hpp"

namespace trammel::request {

/// A number without its sign or unit: "12.5", "1 1/2", "½", "twenty-four", "half a dozen".
struct Numeral {
  double value = 0;
  /// The token after it.
  size_t end = 0;
  /// The second reading of "1,500".
  std::optional<double> other{};
  bool spelt = false;
  bool fraction = false;
};

std::optional<Numeral> numeralAt(const Tokens& tokens, size_t at);

}  // namespace trammel::request
