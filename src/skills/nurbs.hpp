// A path's move that gives a curve exactly, by its poles and knots.
#pragma once

#include <Geom_BSplineCurve.hxx>

#include "document/declaration.hpp"
#include "geometry/outline.hpp"
#include "model/args.hpp"

namespace trammel {

/// With poles of this type.
Argument nurbsArgument(const Type& point);
/// `start` is its first pole.
Handle(Geom_BSplineCurve) nurbsCurve(const Args& nurbs, const gp_Pnt& start);
Segment nurbsSegment(const Args& nurbs, const gp_Pnt2d& start);

}  // namespace trammel
