#pragma once

#include "geometry/body.hpp"

namespace trammel {

/// A line for each different part or bought item: its name, quantity, material, and mass each and in all.
Json billOfMaterials(const std::vector<Body>& bodies);
std::string csvOf(const Json& bill);

}  // namespace trammel
