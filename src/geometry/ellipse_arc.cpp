#include "geometry/ellipse_arc.hpp"

#include <ElCLib.hxx>
#include <Geom2d_Circle.hxx>
#include <Geom2d_Ellipse.hxx>
#include <gp.hxx>

#include "geometry/space.hpp"

namespace trammel {

Segment ellipseArcThrough(const std::array<gp_Pnt2d, 3>& points, double ratio, double degrees) {
  const gp_Dir2d along = gp::DX2d().Rotated(degrees * kDegree);
  const auto stretched = [&](const gp_Pnt2d& point, double factor) {
    return gp_Pnt2d(point.XY() + along.XY() * (point.XY().Dot(along.XY()) * (factor - 1)));
  };
  // Squeezed along its axis, it is a circle's arc.
  const Segment arc =
      arcThrough(stretched(points[0], 1 / ratio), stretched(points[1], 1 / ratio), stretched(points[2], 1 / ratio));
  const gp_Circ2d circle = Handle(Geom2d_Circle)::DownCast(arc.curve->BasisCurve())->Circ2d();
  const gp_Elips2d ellipse(gp_Ax2d(stretched(circle.Location(), ratio), ratio > 1 ? along : along.Rotated(kPi / 2)),
                           circle.Radius() * std::max(ratio, 1.0), circle.Radius() * std::min(ratio, 1.0),
                           circle.IsDirect());
  return {new Geom2d_TrimmedCurve(new Geom2d_Ellipse(ellipse), ElCLib::Parameter(ellipse, points[0]),
                                  ElCLib::Parameter(ellipse, points[2]))};
}

}  // namespace trammel
