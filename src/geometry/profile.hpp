#pragma once

#include <optional>

#include <NCollection_DataMap.hxx>
#include <TopTools_ShapeMapHasher.hxx>
#include <TopoDS_Wire.hxx>

#include "geometry/naming.hpp"
#include "geometry/outline.hpp"

namespace trammel {

/// Flat faces whose edges carry the names of the faces that will be swept from them. It starts in the XY plane.
class Profile {
 public:
  Profile() = default;
  /// The area within a closed outline, whichever way round that runs.
  explicit Profile(const Outline& outline);
  /// The area that a glyph's contours fill: those that run against the largest are holes.
  static Profile filling(const std::vector<Outline>& contours);

  bool isEmpty() const { return faces_.empty(); }
  const Shapes& faces() const { return faces_; }
  TopoDS_Shape shape() const { return compoundOf(faces_); }
  double area() const { return area_ ? *area_ : area_.emplace(areaOf(shape()).amount); }

  Profile plus(const std::vector<Profile>& others) const;
  Profile minus(const std::vector<Profile>& others) const;
  /// Grown, or shrunk by a negative distance, with sharp corners kept or rounded.
  Profile offset(double distance, bool round) const;
  Profile placed(const gp_Trsf& placement) const;

  /// Names what each edge generated after that edge.
  void nameSides(Naming& naming, const History& generated) const;

 private:
  Profile combined(const std::vector<Profile>& others, bool cut) const;
  std::optional<Profile> pierced(const std::vector<Profile>& holes) const;
  void carry(const Profile& source, const History& history);

  Shapes faces_;
  mutable std::optional<double> area_;
  NCollection_DataMap<TopoDS_Shape, FaceLabel, TopTools_ShapeMapHasher> labels_;
};

}  // namespace trammel
