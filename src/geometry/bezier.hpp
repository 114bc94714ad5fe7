#pragma once

#include <utility>
#include <vector>

#include <Geom2dAdaptor_Curve.hxx>
#include <gp_XY.hxx>

namespace trammel {

/// A piece of a flat curve. It runs from its first pole to its last, and stays within their convex hull.
struct Bezier {
  struct Pole {
    gp_XY place;
    double weight = 1;
  };
  std::vector<Pole> poles;

  const gp_XY& start() const { return poles.front().place; }
  const gp_XY& end() const { return poles.back().place; }
  gp_XY chord() const { return end() - start(); }
  std::pair<Bezier, Bezier> halves() const;
};

/// The same curve, exactly, in pieces. None unless it is a line, a circle, an ellipse or a spline.
std::vector<Bezier> beziersOf(const Geom2dAdaptor_Curve& curve, bool reversed);

}  // namespace trammel
