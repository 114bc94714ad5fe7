#pragma once

#include <string>
#include <vector>

#include <Geom2d_Curve.hxx>
#include <Geom2d_TrimmedCurve.hxx>
#include <gp_Pnt2d.hxx>
#include <gp_Trsf2d.hxx>

#include "document/selector.hpp"

namespace trammel {

/// A piece of a plane outline, with the names of the faces that will be swept from it.
struct Segment {
  Handle(Geom2d_TrimmedCurve) curve;
  /// Their paths are empty until a step takes the outline.
  std::vector<FaceName> names{};

  gp_Pnt2d start() const { return curve->StartPoint(); }
  gp_Pnt2d end() const { return curve->EndPoint(); }
  gp_Dir2d startDirection() const { return curve->DN(curve->FirstParameter(), 1); }
  gp_Dir2d endDirection() const { return curve->DN(curve->LastParameter(), 1); }
};

/// Segments end to end.
using Outline = std::vector<Segment>;

Segment lineSegment(const gp_Pnt2d& from, const gp_Pnt2d& to);
Segment arcThrough(const gp_Pnt2d& from, const gp_Pnt2d& through, const gp_Pnt2d& to);
Segment tangentArc(const gp_Pnt2d& from, const gp_Dir2d& direction, const gp_Pnt2d& to);
/// The shorter arc: anticlockwise for a positive radius.
Segment arcOfRadius(const gp_Pnt2d& from, const gp_Pnt2d& to, double radius);
Segment splineThrough(const std::vector<gp_Pnt2d>& points, bool closed);
Segment bezierSegment(const std::vector<gp_Pnt2d>& poles);
Segment circleSegment(const gp_Pnt2d& centre, double radius);
Segment ellipseSegment(double width, double height);

struct Disc {
  gp_Pnt2d centre;
  double radius;
};
/// The outline of a band drawn tight round the discs; a radius may be 0.
Outline hullOf(const std::vector<Disc>& discs);

/// Rounds the corner at the end of each segment by its entry in `radii`, where that is not 0. The arcs are `corner`.
Outline withRoundedCorners(const Outline& outline, const std::vector<double>& radii);
Outline transformed(const Outline& outline, const gp_Trsf2d& transform);
/// Refuses a closed outline that crosses or touches itself, with the place.
void requireSimple(const Outline& outline);

}  // namespace trammel
