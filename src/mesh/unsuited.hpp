#pragma once

#include <stdexcept>

namespace trammel {

/// Gives up the direct mesh of a part, which then goes to OCCT's mesher.
struct Unsuited : std::runtime_error {
  using std::runtime_error::runtime_error;
};

}  // namespace trammel
