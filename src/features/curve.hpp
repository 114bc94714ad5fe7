#pragma once

#include <vector>

#include "geometry/extent.hpp"

namespace trammel::features {

/// Places closer than this are one. Files from other programs are rounded more coarsely than `kSameLength`.
constexpr double kNear = 5e-4;
/// The sine of an angle that is none.
constexpr double kNoAngle = 1e-4;

inline bool isNear(double a, double b) { return std::abs(a - b) < kNear; }
inline bool areParallel(const gp_XYZ& a, const gp_XYZ& b) { return a.CrossSquareMagnitude(b) < kNoAngle * kNoAngle; }
inline bool areSquare(const gp_XYZ& a, const gp_XYZ& b) { return std::abs(a.Dot(b)) < kNoAngle; }
/// Zero stays zero.
gp_XYZ unit(const gp_XYZ& vector);
double angleBetween(const gp_XYZ& a, const gp_XYZ& b);

/// A line with a unit direction.
struct Axis {
  gp_XYZ origin;
  gp_XYZ direction{0, 0, 1};

  gp_XYZ at(double height) const { return origin + direction * height; }
  double heightOf(const gp_XYZ& point) const { return (point - origin).Dot(direction); }
  /// From the line to the point, square to the line.
  gp_XYZ spokeTo(const gp_XYZ& point) const { return point - at(heightOf(point)); }
  /// The angle about the line, from a zero that depends on its direction alone.
  double bearingOf(const gp_XYZ& point) const;
  bool isCoaxial(const Axis& other) const;
  gp_Ax1 from(double height, double sense = 1) const { return {at(height), direction * sense}; }
};

/// The shape of an edge, however it is stored.
struct Curve {
  enum class Form { Line, Arc, Free };

  Form form = Form::Line;
  gp_XYZ start, end;
  /// An arc runs anticlockwise about this, which starts at its centre.
  Axis axis{};
  double radius = 0;
  double sweep = 0;
  /// An odd number along a free curve, evenly spaced in its parameter.
  std::vector<gp_XYZ> samples{};

  static Curve of(const Adaptor3d_Curve& curve);
  /// The line or arc that the points lie on, if there is one.
  static Curve through(std::vector<gp_XYZ> points);

  bool isCircle() const { return form == Form::Arc && sweep > 2 * kPi - kNoAngle; }
  gp_XYZ middle() const;
  double length() const;
  /// Its ends, and enough between them to follow it.
  std::vector<gp_XYZ> points() const;
  Spread along(const Axis& line) const;
  /// What it adds to the area of a loop that runs anticlockwise about the axis.
  double areaAbout(const Axis& line) const;
  Curve reversed() const;
  /// As it is seen along the axis, in the plane through the axis's origin.
  Curve flattened(const Axis& plane) const;
  /// Moved to its right, as seen against the normal. An arc may shrink to no radius.
  Curve offset(double distance, const gp_XYZ& normal) const;
};

/// The axis of the circle that passes through the points in this order, from its centre.
std::optional<Axis> circleThrough(const gp_XYZ& a, const gp_XYZ& b, const gp_XYZ& c);

}  // namespace trammel::features
