#pragma once

#include "geometry/select.hpp"

namespace trammel {

struct Blend {
  bool round;
  double size;
  /// For a chamfer of two distances: the other one, and the faces on which `size` is measured.
  double secondSize = 0;
  std::vector<int> sizeFaces{};
};

struct Blended {
  Body body;
  std::vector<std::string> notes;
};

/// Fillets or chamfers the edges; the new faces are `step.face`.
Blended blended(const Selection& edges, const Blend& blend, const std::string& step);

}  // namespace trammel
