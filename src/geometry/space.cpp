#include "geometry/space.hpp"

#include <cmath>

#include <gp.hxx>

namespace trammel {

Frame Frame::through(const gp_Pnt& point, const gp_Dir& normal) {
  const gp_Pnt nearOrigin(normal.XYZ() * point.XYZ().Dot(normal.XYZ()));
  if (normal.IsParallel(gp::DZ(), 1e-9)) return {nearOrigin, gp::DX(), gp::DY(), normal};
  if (normal.IsParallel(gp::DY(), 1e-9)) return {nearOrigin, gp::DX(), gp::DZ(), normal};
  if (normal.IsParallel(gp::DX(), 1e-9)) return {nearOrigin, gp::DY(), gp::DZ(), normal};
  const gp_Dir level = gp::DZ().Crossed(normal);
  return {point, level, normal.Crossed(level), normal};
}

gp_Pnt Frame::at(const gp_Pnt2d& uv, double height) const {
  return origin.XYZ() + u.XYZ() * uv.X() + v.XYZ() * uv.Y() + normal.XYZ() * height;
}

gp_Trsf Frame::placement() const {
  gp_Trsf transform;
  transform.SetDisplacement(gp_Ax3(), axes());
  return transform;
}

gp_Dir positive(const gp_Dir& direction) {
  double largest = direction.Z();
  for (const double part : {direction.X(), direction.Y()}) {
    if (std::abs(part) > std::abs(largest) + 1e-9) largest = part;
  }
  return largest > 0 ? direction : direction.Reversed();
}

gp_Ax1 canonical(const gp_Ax1& axis) {
  return {along(axis, distanceAlong(axis, gp::Origin())), positive(axis.Direction())};
}

gp_Pnt along(const gp_Ax1& axis, double distance) { return axis.Location().XYZ() + axis.Direction().XYZ() * distance; }

double distanceAlong(const gp_Ax1& axis, const gp_Pnt& point) {
  return gp_Vec(axis.Location(), point).Dot(axis.Direction());
}

gp_Trsf translation(const gp_Vec& by) {
  gp_Trsf transform;
  if (by.SquareMagnitude() > 0) transform.SetTranslation(by);
  return transform;
}

gp_Trsf rotation(const gp_Ax1& axis, double degrees) {
  gp_Trsf transform;
  if (degrees != 0) transform.SetRotation(axis, degrees * kDegree);
  return transform;
}

gp_Trsf placementOn(const gp_Ax1& axis) {
  const gp_Dir& z = axis.Direction();
  const gp_Dir x = z.IsParallel(gp::DZ(), 1e-9) ? gp::DX() : gp::DZ().Crossed(z);
  return Frame{axis.Location(), x, z.Crossed(x), z}.placement();
}

gp_Pnt centreOf(const Bnd_Box& box) { return (box.CornerMin().XYZ() + box.CornerMax().XYZ()) / 2; }

double diagonalOf(const Bnd_Box& box) { return std::sqrt(box.SquareExtent()); }

double reachPast(const Bnd_Box& box, const gp_Pnt& from) {
  return from.Distance(centreOf(box)) + diagonalOf(box) / 2 + 1;
}

std::string show(const gp_Pnt& point) {
  return "(" + show(point.X()) + ", " + show(point.Y()) + ", " + show(point.Z()) + ")";
}

std::string show(const gp_Pnt2d& point) { return "[" + show(point.X()) + ", " + show(point.Y()) + "]"; }

std::string show(const gp_Dir& direction) {
  for (int axis = 0; axis < 3; ++axis) {
    const double part = direction.Coord(axis + 1);
    if (std::abs(part) > 1 - 1e-10) return std::string(part > 0 ? "+" : "-") + "XYZ"[axis];
  }
  return show(gp_Pnt(direction.XYZ()));
}

std::string show(const Bnd_Box& box) {
  const auto tidy = [](const gp_Pnt& point) {
    const auto rounded = [](double value) { return std::round(value * 1e4) / 1e4; };
    return gp_Pnt(rounded(point.X()), rounded(point.Y()), rounded(point.Z()));
  };
  return show(tidy(box.CornerMin())) + " to " + show(tidy(box.CornerMax()));
}

Json toJson(const gp_XYZ& xyz) {
  const auto rounded = [](double value) { return std::round(value * 1e6) / 1e6 + 0.0; };
  return {rounded(xyz.X()), rounded(xyz.Y()), rounded(xyz.Z())};
}

Json toJson(const Bnd_Box& box) { return Json::array({toJson(box.CornerMin().XYZ()), toJson(box.CornerMax().XYZ())}); }

}  // namespace trammel
