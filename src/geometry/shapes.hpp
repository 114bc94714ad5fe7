#pragma once

// Questions about any OCCT shape.
#include <optional>
#include <vector>

#include <TopTools_ListOfShape.hxx>
#include <TopoDS_Compound.hxx>
#include <TopoDS_Edge.hxx>
#include <TopoDS_Face.hxx>

#include "geometry/space.hpp"

namespace trammel {

using Shapes = std::vector<TopoDS_Shape>;

/// Each sub-shape once.
Shapes subShapes(const TopoDS_Shape& shape, TopAbs_ShapeEnum type);
TopoDS_Shape vertexAt(const gp_Pnt& point);
TopoDS_Compound compoundOf(const Shapes& shapes);
TopTools_ListOfShape listOf(const Shapes& shapes);
Shapes shapesOf(const TopTools_ListOfShape& list);

/// Volume, area or length, and where its centre is.
struct Mass {
  double amount;
  gp_Pnt centre;
};
Mass volumeOf(const TopoDS_Shape& solids);
Mass areaOf(const TopoDS_Shape& faces);
Mass lengthOf(const TopoDS_Shape& edges);

Bnd_Box tightBox(const TopoDS_Shape& shape);
/// Quick, and never too small.
Bnd_Box looseBox(const TopoDS_Shape& shape);
/// The lowest and highest distance along the axis.
std::pair<double, double> extentAlong(const TopoDS_Shape& shape, const gp_Ax1& axis);

struct Gap {
  double distance;
  gp_Pnt onFirst;
  gp_Pnt onSecond;
};
/// The shortest way between two shapes; a solid counts with its inside.
Gap gapBetween(const TopoDS_Shape& first, const TopoDS_Shape& second);
double distanceTo(const TopoDS_Shape& shape, const gp_Pnt& point);
bool isInside(const TopoDS_Shape& solids, const gp_Pnt& point);

/// A point of a face, and the normal there, pointing out of the body.
struct SurfacePoint {
  gp_Pnt point;
  gp_Dir normal;
};
std::optional<SurfacePoint> surfacePoint(const TopoDS_Face& face, const gp_Pnt2d& uv);
/// At a fraction of the way along one of the face's edges.
std::optional<SurfacePoint> surfacePoint(const TopoDS_Face& face, const TopoDS_Edge& edge, double fraction);
/// The point of the face's whole surface that is nearest to another.
std::optional<SurfacePoint> surfacePointNear(const TopoDS_Face& face, const gp_Pnt& point);
/// Points within the face, from a grid of `perSide` squared; at least one.
std::vector<SurfacePoint> samplesOf(const TopoDS_Face& face, int perSide);
gp_Pnt middleOf(const TopoDS_Edge& edge);

/// A flat face's plane, with its normal out of the body. On a slope, the origin is the middle of the face's outline.
std::optional<Frame> planeOf(const TopoDS_Face& face);
/// The `canonical` axis of a round face or a circle.
std::optional<gp_Ax1> axisOf(const TopoDS_Shape& faceOrEdge);
/// The radius of a circle, a cylinder, a sphere or a torus's tube.
std::optional<double> radiusOf(const TopoDS_Shape& faceOrEdge);
/// As selectors spell it: "plane", "circle", ...
std::string geometryOf(const TopoDS_Shape& faceOrEdge);
/// Whether a round face looks towards its axis, as a hole's wall does.
bool isHollow(const TopoDS_Face& face);

}  // namespace trammel
