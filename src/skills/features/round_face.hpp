#pragma once

#include "skills/skill.hpp"

namespace trammel {

/// A shaft's or a bore's cylinder, in one or several faces.
struct RoundFace {
  /// `canonical`, so that `low` and `high` are coordinates along it.
  gp_Ax1 axis;
  double radius;
  double low, high;
  bool isBore;
};
RoundFace roundFaceOf(const Selection& faces);

}  // namespace trammel
