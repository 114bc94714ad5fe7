#pragma once

#include "document/tree.hpp"
#include "drawing/measure/measurement.hpp"

namespace trammel::drawing {

/// Where in the document a dimension comes from.
struct Provenance {
  std::vector<std::string> steps;
  std::vector<std::string> parameters;
  /// `bolts.diameter = "hole"`, for each argument that has one of the dimension's values.
  std::vector<std::string> arguments;
};

/// Where no argument has the value, as for a sum of two heights, the parameters are all that the steps read.
Provenance provenanceOf(const Dimension& dimension, const Body& body, const tree::Design& design, const Json& report);

}  // namespace trammel::drawing
