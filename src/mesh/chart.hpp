#pragma once

#include <GeomAdaptor_Surface.hxx>
#include <TopoDS_Face.hxx>
#include <gp_XY.hxx>
#include <gp_XYZ.hxx>

namespace trammel {

/// How many steps an arc needs, as a real number. A step takes under half of the tolerance and of the mesh's angle,
/// which leaves room for a surface that curves both ways.
double stepsAlong(double length, double turn, double tolerance);
int wholeSteps(double steps);
/// In radians, and 0 if either has no length.
double turnBetween(const gp_XYZ& a, const gp_XYZ& b);

struct ChartPoint {
  gp_XYZ point;
  /// Of the surface, whichever way the face looks.
  gp_XYZ normal;
};

/// A face laid flat. A plane keeps its lengths; on any other surface, one unit is one step of the mesh.
class Chart {
 public:
  Chart(const TopoDS_Face& face, double tolerance);

  bool isPlane() const { return surface_.GetType() == GeomAbs_Plane; }
  gp_Pln plane() const { return surface_.Plane(); }
  /// Of the grid of whole units that covers a curved face.
  int columns() const { return columns_; }
  int rows() const { return rows_; }

  gp_XY placeOf(const gp_Pnt2d& parameters) const { return (parameters.XY() - low_).Multiplied(scale_); }
  ChartPoint at(const gp_XY& place) const;

 private:
  struct Jet {
    gp_XYZ point, alongU, alongV, normal;
  };

  Jet jetAt(const gp_XY& parameters) const;
  gp_XY steps(double tolerance) const;
  gp_XY sampledSteps(double tolerance) const;

  GeomAdaptor_Surface surface_;
  gp_XY low_, high_, scale_;
  int columns_ = 1;
  int rows_ = 1;
};

}  // namespace trammel
