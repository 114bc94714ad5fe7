#pragma once

#include "features/curve.hpp"

namespace trammel::features {

/// The shape of a face, however it is stored, and the side of it that the material is on.
struct Surface {
  /// A canal is what a ball sweeps out along any path, as a fillet between two curved faces is.
  enum class Form { Plane, Cylinder, Cone, Torus, Sphere, Canal, Free };

  Form form = Form::Free;
  /// A plane's normal, out of the body. It starts at the centre of a sphere or a torus.
  Axis axis{};
  /// From the axis at its origin: to a cylinder or a cone, or to the middle of a torus's tube.
  double radius = 0;
  /// How much a cone's radius grows with each unit along the axis.
  double slope = 0;
  /// The radius of a sphere, or of the tube of a torus or a canal.
  double ball = 0;
  /// The material is outside it.
  bool concave = false;

  static Surface of(const TopoDS_Face& face);

  bool is(Form other) const { return form == other; }
  bool isTurned() const { return is(Form::Cylinder) || is(Form::Cone) || is(Form::Torus); }
  bool isAnalytic() const { return !is(Form::Canal) && !is(Form::Free); }
  /// Of a cylinder or a cone, level with the point.
  double radiusAt(const gp_XYZ& point) const { return radius + slope * axis.heightOf(point); }
  /// Out of the body, where an analytic surface is nearest to the point.
  gp_XYZ normalAt(const gp_XYZ& point) const;
  double distanceTo(const gp_XYZ& point) const;
  bool isSame(const Surface& other) const;
};

}  // namespace trammel::features
