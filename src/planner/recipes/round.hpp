#pragma once

#include "planner/draft.hpp"

namespace trammel::planner {

/// What tells one turned part from another.
struct RoundStyle {
  std::string id;
  std::string title;
  /// Where none is stated.
  double diameter = 0;
  /// Height over diameter, where no height is stated. A part of 0.5 or more has a length, not a thickness.
  double slenderness = 0;
  /// It has a bore even if the request names none.
  bool bored = false;
  /// Its holes, without a count or a circle, are its bore: "a spacer for M6 screws".
  bool holeIsBore = false;
  /// It is known by its outside and its wall: a lone size is its diameter, and a thin wall is assumed.
  bool walled = false;
  /// It is closed at the bottom.
  bool floored = false;
};

/// A cylinder with a bore, holes on bolt circles and treated rims.
void buildRound(Description& description, Draft& draft, const RoundStyle& style);

}  // namespace trammel::planner
