#include "geometry/shapes.hpp"

#include <algorithm>

#include <BOPTools_AlgoTools3D.hxx>
#include <BRepAdaptor_Curve.hxx>
#include <BRepAdaptor_Curve2d.hxx>
#include <BRepAdaptor_Surface.hxx>
#include <BRepBuilderAPI_MakeVertex.hxx>

#include <BRepExtrema_DistShapeShape.hxx>
#include <BRepGProp.hxx>
#include <BRepLProp_SLProps.hxx>
#include <BRepTools.hxx>
#include <BRepTopAdaptor_FClass2d.hxx>
#include <BRep_Builder.hxx>
#include <BRep_Tool.hxx>
#include <GProp_GProps.hxx>
#include <GeomLib_IsPlanarSurface.hxx>
#include <IntTools_Context.hxx>
#include <ShapeAnalysis_Surface.hxx>
#include <TopExp.hxx>
#include <TopoDS.hxx>
#include <gp_Lin.hxx>

#include "document/error.hpp"
#include "geometry/interior.hpp"

namespace trammel {

Shapes subShapes(const TopoDS_Shape& shape, TopAbs_ShapeEnum type) {
  TopTools_IndexedMapOfShape map;
  TopExp::MapShapes(shape, type, map);
  Shapes shapes;
  for (int at = 1; at <= map.Extent(); ++at) shapes.push_back(map(at));
  return shapes;
}

TopoDS_Shape vertexAt(const gp_Pnt& point) { return BRepBuilderAPI_MakeVertex(point); }

TopoDS_Compound compoundOf(const Shapes& shapes) {
  TopoDS_Compound compound;
  const BRep_Builder builder;
  builder.MakeCompound(compound);
  for (const TopoDS_Shape& shape : shapes) builder.Add(compound, shape);
  return compound;
}

TopTools_ListOfShape listOf(const Shapes& shapes) {
  TopTools_ListOfShape list;
  for (const TopoDS_Shape& shape : shapes) list.Append(shape);
  return list;
}

Shapes shapesOf(const TopTools_ListOfShape& list) {
  Shapes shapes;
  for (const TopoDS_Shape& shape : list) shapes.push_back(shape);
  return shapes;
}

Mass lengthOf(const TopoDS_Shape& edges) {
  GProp_GProps properties;
  BRepGProp::LinearProperties(edges, properties);
  return {properties.Mass(), properties.CentreOfMass()};
}

std::pair<double, double> extentAlong(const TopoDS_Shape& shape, const gp_Ax1& axis) {
  const Bnd_Box box = tightBox(shape.Moved(placementOn(axis).Inverted()));
  return {box.CornerMin().Z(), box.CornerMax().Z()};
}

Gap gapBetween(const TopoDS_Shape& first, const TopoDS_Shape& second) {
  const BRepExtrema_DistShapeShape search(first, second, Extrema_ExtFlag_MIN);
  if (!search.IsDone() || search.NbSolution() == 0) {
    throw Error("kernel_failure", "A distance could not be measured", "Try slightly different values.");
  }
  return {search.Value(), search.PointOnShape1(1), search.PointOnShape2(1)};
}

double distanceTo(const TopoDS_Shape& shape, const gp_Pnt& point) {
  return gapBetween(shape, vertexAt(point)).distance;
}

bool isInside(const TopoDS_Shape& solids, const gp_Pnt& point) { return Interior(solids).holds(point); }

std::optional<SurfacePoint> surfacePoint(const TopoDS_Face& face, const gp_Pnt2d& uv) {
  BRepLProp_SLProps local(BRepAdaptor_Surface(face, false), uv.X(), uv.Y(), 1, 1e-9);
  if (!local.IsNormalDefined()) return std::nullopt;
  return SurfacePoint{local.Value(), face.Orientation() == TopAbs_REVERSED ? -local.Normal() : local.Normal()};
}

std::optional<SurfacePoint> surfacePoint(const TopoDS_Face& face, const TopoDS_Edge& edge, double fraction) {
  const BRepAdaptor_Curve2d trace(edge, face);
  return surfacePoint(face, trace.Value(std::lerp(trace.FirstParameter(), trace.LastParameter(), fraction)));
}

std::optional<SurfacePoint> surfacePointNear(const TopoDS_Face& face, const gp_Pnt& point) {
  return surfacePoint(face, ShapeAnalysis_Surface(BRep_Tool::Surface(face)).ValueOfUV(point, 1e-7));
}

std::vector<SurfacePoint> samplesOf(const TopoDS_Face& face, int perSide) {
  double u0 = 0, u1 = 0, v0 = 0, v1 = 0;
  BRepTools::UVBounds(face, u0, u1, v0, v1);
  const BRepTopAdaptor_FClass2d outline(face, 1e-7);
  std::vector<SurfacePoint> samples;
  for (int row = 0; row < perSide; ++row) {
    for (int column = 0; column < perSide; ++column) {
      // Off centre, so that no sample lies on a plane of symmetry, where edges tend to be.
      const gp_Pnt2d uv(std::lerp(u0, u1, (column + 0.47) / perSide), std::lerp(v0, v1, (row + 0.54) / perSide));
      if (outline.Perform(uv) != TopAbs_IN) continue;
      if (const auto sample = surfacePoint(face, uv)) samples.push_back(*sample);
    }
  }
  gp_Pnt point;
  gp_Pnt2d uv;
  if (samples.empty() && BOPTools_AlgoTools3D::PointInFace(face, point, uv, new IntTools_Context) == 0) {
    if (const auto sample = surfacePoint(face, uv)) samples.push_back(*sample);
  }
  if (samples.empty()) {
    throw Error("invalid_geometry", "A face near " + show(centreOf(looseBox(face))) + " is too thin to measure",
                "Change a size so that faces either coincide or clearly part.");
  }
  return samples;
}

gp_Pnt middleOf(const TopoDS_Edge& edge) {
  const BRepAdaptor_Curve curve(edge);
  return curve.Value((curve.FirstParameter() + curve.LastParameter()) / 2);
}

std::optional<Frame> planeOf(const TopoDS_Face& face) {
  const BRepAdaptor_Surface surface(face);
  // Lofts and sweeps make flat faces as splines.
  const bool freeForm = surface.GetType() > GeomAbs_Torus;
  if (surface.GetType() != GeomAbs_Plane &&
      !(freeForm && GeomLib_IsPlanarSurface(BRep_Tool::Surface(face)).IsPlanar())) {
    return std::nullopt;
  }
  const auto middle = surfacePoint(face, gp_Pnt2d((surface.FirstUParameter() + surface.LastUParameter()) / 2,
                                                  (surface.FirstVParameter() + surface.LastVParameter()) / 2));
  if (!middle) return std::nullopt;
  Frame frame = Frame::through(middle->point, middle->normal);
  if (std::ranges::max({std::abs(frame.normal.X()), std::abs(frame.normal.Y()), std::abs(frame.normal.Z())}) <
      1 - 1e-12) {
    const gp_Pnt local = centreOf(tightBox(BRepTools::OuterWire(face).Moved(frame.placement().Inverted())));
    frame.origin = frame.at({local.X(), local.Y()});
  }
  return frame;
}

std::optional<gp_Ax1> axisOf(const TopoDS_Shape& faceOrEdge) {
  if (faceOrEdge.ShapeType() == TopAbs_EDGE) {
    const BRepAdaptor_Curve curve(TopoDS::Edge(faceOrEdge));
    if (curve.GetType() == GeomAbs_Circle) return canonical(curve.Circle().Axis());
    return std::nullopt;
  }
  const BRepAdaptor_Surface surface(TopoDS::Face(faceOrEdge), false);
  switch (surface.GetType()) {
    case GeomAbs_Cylinder: return canonical(surface.Cylinder().Axis());
    case GeomAbs_Cone: return canonical(surface.Cone().Axis());
    case GeomAbs_Torus: return canonical(surface.Torus().Axis());
    case GeomAbs_SurfaceOfRevolution: return canonical(surface.AxeOfRevolution());
    default: return std::nullopt;
  }
}

std::optional<double> radiusOf(const TopoDS_Shape& faceOrEdge) {
  if (faceOrEdge.ShapeType() == TopAbs_EDGE) {
    const BRepAdaptor_Curve curve(TopoDS::Edge(faceOrEdge));
    if (curve.GetType() == GeomAbs_Circle) return curve.Circle().Radius();
    return std::nullopt;
  }
  const BRepAdaptor_Surface surface(TopoDS::Face(faceOrEdge), false);
  switch (surface.GetType()) {
    case GeomAbs_Cylinder: return surface.Cylinder().Radius();
    case GeomAbs_Sphere: return surface.Sphere().Radius();
    case GeomAbs_Torus: return surface.Torus().MinorRadius();
    default: return std::nullopt;
  }
}

std::string geometryOf(const TopoDS_Shape& faceOrEdge) {
  if (faceOrEdge.ShapeType() == TopAbs_EDGE) {
    switch (BRepAdaptor_Curve(TopoDS::Edge(faceOrEdge)).GetType()) {
      case GeomAbs_Line: return "line";
      case GeomAbs_Circle: return "circle";
      case GeomAbs_Ellipse: return "ellipse";
      default: return "bspline";
    }
  }
  switch (BRepAdaptor_Surface(TopoDS::Face(faceOrEdge), false).GetType()) {
    case GeomAbs_Plane: return "plane";
    case GeomAbs_Cylinder: return "cylinder";
    case GeomAbs_Cone: return "cone";
    case GeomAbs_Sphere: return "sphere";
    case GeomAbs_Torus: return "torus";
    default:
      return GeomLib_IsPlanarSurface(BRep_Tool::Surface(TopoDS::Face(faceOrEdge))).IsPlanar() ? "plane" : "bspline";
  }
}

bool isHollow(const TopoDS_Face& face) {
  const BRepAdaptor_Surface surface(face);
  const auto middle = surfacePoint(face, gp_Pnt2d((surface.FirstUParameter() + surface.LastUParameter()) / 2,
                                                  (surface.FirstVParameter() + surface.LastVParameter()) / 2));
  const auto axis = axisOf(face);
  if (!middle || !axis) return false;
  return gp_Vec(along(*axis, distanceAlong(*axis, middle->point)), middle->point).Dot(middle->normal) < 0;
}

}  // namespace trammel
