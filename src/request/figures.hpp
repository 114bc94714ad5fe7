#pragma once

#include <optional>
#include <string>
#include <vector>

#include "request/tokens.hpp"

namespace trammel::request {

enum class Kind { Unknown, Length, Count, Angle, Mass, Volume };

enum class Doubt {
  None,
  /// The unit is the likelier of two.
  Guessed,
  /// Either of two units is as likely.
  Unit,
  /// The digits themselves can be read in two ways.
  Digits
};

/// A number that a request states.
struct Figure {
  /// Its tokens, with sign, prefix and unit.
  size_t first = 0;
  size_t end = 0;
  double written = 0;
  /// From the written unit to millimetres, degrees or grams.
  double scale = 1;
  Kind kind = Kind::Unknown;
  /// It has a unit of its own, or its list's.
  bool hasUnit = false;
  Doubt doubt = Doubt::None;
  /// The value of the other reading, where there is doubt.
  double other = 0;
  /// "ø", "r", "c" or "±".
  std::string prefix{};
  /// The designation, for a thread's diameter and for its pitch.
  std::string thread{};
  bool pitch = false;
  bool fraction = false;
  /// An x joins it to the figure before, as in "100 x 60".
  bool listed = false;

  double value() const { return written * scale; }
};

/// `unit` is the length, in millimetres, of the unit that the conversation has declared; a request may change it.
std::vector<Figure> figuresOf(const Tokens& tokens, std::optional<double>& unit);

}  // namespace trammel::request
