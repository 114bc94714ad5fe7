#pragma once

#include <string>
#include <string_view>

namespace trammel {

/// A screw size and the holes that go with it, in millimetres and degrees.
/// A head, counterbore or countersink figure is zero where the standard has no such screw in this size.
struct ThreadSize {
  /// "M8", "M8x1", "1/4-20 UNC".
  std::string name;
  double diameter;
  double pitch;
  double tapDrill;
  double closeClearance;
  double normalClearance;
  double looseClearance;
  double capHeadDiameter;
  double capHeadHeight;
  double counterboreDiameter;
  double counterboreDepth;
  double countersinkDiameter;
  double countersinkAngle;
};

/// Metric ("M8", "m8x1", "M8 × 1.25") or unified ("1/4-20", "1/4-28 UNF", "#10-32", "1/4"); coarse unless it says.
ThreadSize threadSize(std::string_view designation);

/// Of the 60° basic profile, which metric and unified threads share.
double minorDiameterOf(const ThreadSize& size);
/// Whether the thread can be cut in a bore, or on a shaft, of this diameter.
bool takesThread(const ThreadSize& size, double diameter, bool isBore);

}  // namespace trammel
