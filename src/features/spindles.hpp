#pragma once

// The turned faces of a part, gathered by axis into profiles.
#include "features/blends.hpp"

namespace trammel::features {

/// The pieces of one cylinder, cone or torus, as far as they run on along the axis.
struct Stage {
  const Surface* surface;
  Nodes nodes;
  /// It looks towards the axis.
  bool hollow;
  bool isBlend;
  /// Along the axis: as it is, and as it would be with no blends at its ends.
  Spread heights, reach;
  Spread radii{};
  double degrees = 0;

  bool is(Form form) const { return surface->is(form); }
  /// A keyway or a slit leaves it so; the end of a slot or a notch in a side is not.
  bool encircles() const { return degrees > 285; }
  double overlapWith(const Stage& other) const { return -heights.gapTo(other.heights); }
};

struct Spindle {
  Axis axis;
  /// From the lowest.
  std::vector<Stage> stages;

  double radiusAt(const Stage& stage, double height) const { return stage.surface->radiusAt(axis.at(height)); }
};

std::vector<Spindle> findSpindles(const Graph& graph);

inline double lengthOf(const Spread& spread) { return spread.high - spread.low; }
inline double middleOf(const Spread& spread) { return (spread.low + spread.high) / 2; }
/// The high end for a positive sense, and else the low one.
inline double endOf(const Spread& spread, double sense) { return sense > 0 ? spread.high : spread.low; }

}  // namespace trammel::features
