#pragma once

#include <functional>

#include "gate/inventory/inventory.hpp"

namespace trammel::gate {

/// Anything that a drawing could dimension, whatever feature it belongs to.
struct Span {
  /// `Diameter`, `Radius`, `Circle`, `Thickness`, `Distance`, `Angle` or `Count`.
  Role kind;
  double value;
  Line line;
  /// Only its body and faces are set.
  Item subject;
  bool hollow = false;
};

/// Those with a value that is wanted.
std::vector<Span> spansOf(const Inventory& inventory, const std::function<bool(double)>& isWanted);

/// The angles of a body's oblique faces: inside the material at each sharp edge, and from the level.
std::vector<Span> slopesOf(const Inventory& inventory, size_t body);

}  // namespace trammel::gate
