#pragma once

#include <array>

namespace trammel {

/// In the order of `Measurement::Kind`.
constexpr std::array kMeasurementKinds{"diameter", "radius", "depth", "thickness", "extent", "distance", "position",
                                       "pitch",    "count",  "angle", "mass",      "volume", "module"};

}  // namespace trammel
