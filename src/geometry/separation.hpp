#pragma once

// Cheap bounds on the distance between faces, which spare OCCT's searches most pairs.
#include <memory>
#include <optional>
#include <vector>

#include "geometry/extent.hpp"

namespace trammel {

/// Faces that keep this far apart, in mm, are apart whatever their tolerances hide.
constexpr double kClearlyApart = 1e-3;

/// A face with its box. Its `Extent` is found when the box does not settle a question.
class BoundedFace {
 public:
  explicit BoundedFace(const TopoDS_Shape& face);

  const TopoDS_Face& face() const { return face_; }
  const Bnd_Box& box() const { return box_; }
  const Extent& extent() const;
  /// Whether it can be proved that no two of their points are nearer than this.
  bool keepsFrom(const BoundedFace& other, double distance) const;

 private:
  TopoDS_Face face_;
  Bnd_Box box_;
  mutable std::unique_ptr<Extent> extent_;
};

std::vector<BoundedFace> bounded(const Shapes& faces);

/// Whether it can be proved of every pair.
bool keepApart(const Shapes& faces, const Shapes& others, double distance);

/// What `gapBetween` gives for the two sets, if it is at most `limit`.
std::optional<Gap> gapBetweenFaces(const Shapes& faces, const Shapes& others, double limit = HUGE_VAL);

}  // namespace trammel
