#pragma once

#include <vector>

#include <Geom2d_Curve.hxx>
#include <TopoDS_Edge.hxx>

#include "mesh/chart.hpp"

namespace trammel {

/// An edge as it runs across a curved face.
struct Trace {
  const Chart* chart = nullptr;
  Handle(Geom2d_Curve) curve;

  gp_XY at(double parameter) const { return chart->placeOf(curve->Value(parameter)); }
};

/// An edge's points, from its first vertex to its last, which all of its faces share.
struct Division {
  std::vector<double> parameters;
  std::vector<gp_XYZ> points;
};

/// Finely enough for the edge's own curve, and for each curved face that it bounds.
Division divide(const TopoDS_Edge& edge, const std::vector<Trace>& traces, double tolerance);

}  // namespace trammel
