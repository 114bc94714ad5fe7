#pragma once

#include <algorithm>
#include <list>

#include <BRepClass3d_SolidClassifier.hxx>

#include "geometry/shapes.hpp"

namespace trammel {

/// Tells which points lie within some solids. Setting up takes longer than asking.
class Interior {
 public:
  explicit Interior(const TopoDS_Shape& solids) {
    for (const TopoDS_Shape& solid : subShapes(solids, TopAbs_SOLID)) classifiers_.emplace_back(solid);
  }

  bool holds(const gp_Pnt& point) {
    return std::ranges::any_of(classifiers_, [&](BRepClass3d_SolidClassifier& solid) {
      solid.Perform(point, 1e-7);
      return solid.State() == TopAbs_IN;
    });
  }

 private:
  std::list<BRepClass3d_SolidClassifier> classifiers_;
};

}  // namespace trammel
