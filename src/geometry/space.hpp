#pragma once

#include <numbers>
#include <string>

#include <Bnd_Box.hxx>
#include <gp_Ax1.hxx>
#include <gp_Ax3.hxx>
#include <gp_Pnt2d.hxx>
#include <gp_Trsf.hxx>

#include "document/json.hpp"
#include "document/text.hpp"

namespace trammel {

constexpr double kPi = std::numbers::pi;
constexpr double kDegree = kPi / 180;
/// Lengths closer than this are the same.
constexpr double kSameLength = 1e-4;
constexpr double kSameAngle = 1e-5;
/// Less material than this, in mm³, is none.
constexpr double kNoVolume = 1e-10;

/// A plane with coordinates. The normal may be u × v or its opposite, since u and v are world axes where they can be.
struct Frame {
  gp_Pnt origin{0, 0, 0};
  gp_Dir u{1, 0, 0};
  gp_Dir v{0, 1, 0};
  gp_Dir normal{0, 0, 1};

  /// The plane through a point. Parallel to a world plane it has that plane's u and v; otherwise u is level.
  static Frame through(const gp_Pnt& point, const gp_Dir& normal);

  gp_Pnt at(const gp_Pnt2d& uv, double height = 0) const;
  double heightOf(const gp_Pnt& point) const { return gp_Vec(origin, point).Dot(normal); }
  Frame raised(double height) const { return {at({0, 0}, height), u, v, normal}; }
  bool isRightHanded() const { return u.Crossed(v).Dot(normal) > 0; }
  gp_Ax3 axes() const { return {origin, u.Crossed(v), u}; }
  /// Takes the world's XY plane to this one.
  gp_Trsf placement() const;
};

/// The direction or its opposite, whichever runs with the nearest world axis.
gp_Dir positive(const gp_Dir& direction);
/// The same line, running `positive` from its point nearest the origin, so that distances along it are coordinates.
gp_Ax1 canonical(const gp_Ax1& axis);
gp_Pnt along(const gp_Ax1& axis, double distance);
double distanceAlong(const gp_Ax1& axis, const gp_Pnt& point);
gp_Trsf translation(const gp_Vec& by);
gp_Trsf rotation(const gp_Ax1& axis, double degrees);
/// The frame whose Z is the axis.
gp_Trsf placementOn(const gp_Ax1& axis);

gp_Pnt centreOf(const Bnd_Box& box);
double diagonalOf(const Bnd_Box& box);
/// A distance from the point that reaches past everything in the box.
double reachPast(const Bnd_Box& box, const gp_Pnt& from);

std::string show(const gp_Pnt& point);
std::string show(const gp_Pnt2d& point);
std::string show(const gp_Dir& direction);
std::string show(const Bnd_Box& box);
Json toJson(const gp_XYZ& xyz);
Json toJson(const Bnd_Box& box);

}  // namespace trammel
