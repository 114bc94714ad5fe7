// Keeps lengths, angles and masses apart. A bare number may be any of them, so only a sure mismatch is refused.
#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "document/formula.hpp"

namespace trammel {

/// The powers of the millimetre, the degree and the gram.
struct Powers {
  double length = 0;
  double angle = 0;
  double mass = 0;

  bool operator==(const Powers&) const = default;
};

/// Of "mm", "deg" or "g". Any other is a plain number.
Powers powersOf(std::string_view unit);

using ParameterPowers = std::function<std::optional<Powers>(const std::string& name)>;

/// The formula's dimension, where its units tell. Fails with `wrong_unit` where its parts disagree, or where it is of
/// another kind than `wanted`, which is "mm", "deg", or empty for any.
std::optional<Powers> dimensionOf(const Formula& formula, std::string_view wanted, const ParameterPowers& parameters);

/// The same test for a value whose dimension is known already. `what` names it in the message.
void requireUnit(const std::string& what, const std::optional<Powers>& found, std::string_view wanted);

}  // namespace trammel
