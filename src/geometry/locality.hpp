#pragma once

#include <map>

#include "geometry/body.hpp"

namespace trammel {

/// A part as a main shell plus features that stand within its flat faces, such as holes, pockets and bosses.
/// A boolean's time grows with all of them, so one that concerns a small region is given the part without the rest.
class Locality {
 public:
  explicit Locality(std::shared_ptr<const Part> part);

  /// A body that is the same as this one within the box, which is in the part's own frame.
  Body near(const Body& body, const Bnd_Box& region) const;

 private:
  struct Feature {
    std::vector<int> faces;
    /// The main faces' inner wires that it stands on.
    std::vector<std::pair<int, TopoDS_Shape>> wires;
    Bnd_Box box;
  };

  std::shared_ptr<const Part> part_;
  std::vector<Feature> features_;
  /// The faces that stay, and for those that features stand on, the wires that stay.
  std::vector<int> main_;
  std::map<int, Shapes> hosts_;
};

}  // namespace trammel
