#pragma once

#include <string_view>

namespace trammel {

/// Deviations from the nominal size, in millimetres.
struct Limits {
  double lower;
  double upper;
  bool hole;
};

/// An ISO 286 tolerance class at a size of up to 500 mm. Capitals are holes ("H7"), small letters shafts ("g6").
Limits fitLimits(double nominal, std::string_view grade);

}  // namespace trammel
