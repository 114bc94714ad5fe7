#include "geometry/sweep.hpp"

#include <algorithm>

#include <BRepAdaptor_Curve.hxx>
#include <BRepBuilderAPI_MakeEdge.hxx>
#include <BRepBuilderAPI_MakeWire.hxx>
#include <BRepLProp_CLProps.hxx>
#include <BRepLib.hxx>
#include <BRepOffsetAPI_MakePipeShell.hxx>
#include <BRepTools_WireExplorer.hxx>
#include <GC_MakeArcOfCircle.hxx>
#include <Geom2d_Line.hxx>
#include <GeomAPI_Interpolate.hxx>
#include <Geom_ConicalSurface.hxx>
#include <Geom_CylindricalSurface.hxx>
#include <TopoDS.hxx>
#include <gp_Quaternion.hxx>

#include "geometry/boolean.hpp"
#include "geometry/crossing.hpp"
#include "geometry/solids.hpp"
#include "geometry/soundness.hpp"

namespace trammel {
namespace {

constexpr int kSamplesPerEdge = 32;
constexpr double kMostTurns = 500;

[[noreturn]] void refusePath(const std::string& cause, const std::string& hint) {
  throw Error("bad_path", cause, hint);
}

/// A carriage, and what is known of its use.
struct Run : Carriage {
  /// The profile belongs to the path's start, whatever else of the path is near it.
  bool fromStart = false;
  /// Points of the guide and the path pair up by their share of the length, and not by the path's normal plane.
  bool guidedByLength = true;
  bool mayCross = true;
};

Body pipe(const Profile& placed, const Shapes& outlines, const TopoDS_Wire& path, const Run& run) {
  BRepOffsetAPI_MakePipeShell operation(path);
  const bool fixed = run.turning == Carriage::Turning::None;
  if (!run.guide.IsNull()) {
    operation.SetMode(run.guide, run.guidedByLength);
  } else if (fixed) {
    operation.SetMode(gp_Ax2());
  } else {
    operation.SetMode(run.turning == Carriage::Turning::Frenet);
  }
  if (run.fromStart) operation.SetTolerance(1e-5, 1e-5);
  operation.SetTransitionMode(run.corners);
  for (const TopoDS_Shape& outline : outlines) {
    if (run.fromStart) {
      operation.Add(outline, BRepTools_WireExplorer(path).CurrentVertex());
    } else {
      operation.Add(outline, false, fixed);
    }
  }
  operation.Build();
  if (!operation.IsDone() || !operation.MakeSolid()) {
    throw Error("sweep_failed", "The profile could not be swept along the path", "Round the path's corners.");
  }
  Naming naming;
  placed.nameSides(naming, [&](const TopoDS_Shape& edge) { return shapesOf(operation.Generated(edge)); });
  for (const auto& [cap, role] : {std::pair(operation.FirstShape(), "bottom"), {operation.LastShape(), "top"}}) {
    if (!cap.IsNull() && cap.ShapeType() == TopAbs_FACE) naming.name(cap, {"", role});
  }
  const Body body = naming.finish(rightWayOut(operation.Shape()), "");
  requireSound(*body.part);
  return body;
}

constexpr const char* kCrossingHint = "Keep the path further from itself than the profile is wide.";

Body pipes(const Profile& placed, const TopoDS_Wire& path, const Run& run) {
  std::vector<Body> pieces;
  for (const TopoDS_Shape& face : placed.faces()) {
    std::vector<Body> skins;
    for (const TopoDS_Shape& wire : wiresOf(face)) skins.push_back(pipe(placed, {wire}, path, run));
    if (run.mayCross) requireNoCrossing(*skins[0].part, kCrossingHint);
    pieces.push_back(skins.size() == 1 ? skins[0]
                                       : combine(skins[0], {skins.begin() + 1, skins.end()}, Mode::Cut).body);
  }
  return pieces.size() == 1 ? pieces[0] : together(pieces);
}

Frame frameAtStart(const TopoDS_Wire& path) {
  const BRepAdaptor_Curve first(BRepTools_WireExplorer(path).Current());
  const gp_Pnt start = first.Value(first.FirstParameter());
  Frame frame = Frame::through(start, first.DN(first.FirstParameter(), 1));
  frame.origin = start;
  return frame;
}

/// On the inside of a bend tighter than the profile, the surface folds over and still passes as valid.
void requireGentleBends(const Profile& profile, Frame frame, const TopoDS_Wire& path) {
  std::vector<gp_Pnt> rim;
  for (const TopoDS_Shape& edge : subShapes(profile.shape(), TopAbs_EDGE)) {
    const BRepAdaptor_Curve curve(TopoDS::Edge(edge));
    for (int at = 0; at <= kSamplesPerEdge; ++at) {
      rim.push_back(curve.Value(std::lerp(curve.FirstParameter(), curve.LastParameter(), 1.0 * at / kSamplesPerEdge)));
    }
  }
  for (BRepTools_WireExplorer edge(path); edge.More(); edge.Next()) {
    const BRepAdaptor_Curve curve(edge.Current());
    const int samples = kSamplesPerEdge * curve.NbIntervals(GeomAbs_CN);
    for (int at = 0; at <= samples; ++at) {
      BRepLProp_CLProps local(curve, std::lerp(curve.FirstParameter(), curve.LastParameter(), 1.0 * at / samples), 2,
                              1e-9);
      const gp_Quaternion turn(gp_Vec(frame.normal), local.D1());
      frame = {local.Value(), turn * gp_Vec(frame.u), turn * gp_Vec(frame.v), local.D1()};
      if (local.Curvature() < 1e-8) continue;
      gp_Dir inwards;
      local.Normal(inwards);
      double reach = 0;
      for (const gp_Pnt& point : rim)
        reach = std::max(reach, point.X() * frame.u.Dot(inwards) + point.Y() * frame.v.Dot(inwards));
      if (reach * local.Curvature() < 1 - 1e-6) continue;
      throw Error("self_intersection",
                  "At " + show(local.Value()) + " the path bends with radius " + show(1 / local.Curvature()) +
                      ", and the profile reaches " + show(reach) + " into the bend",
                  "Use a larger bend or a smaller profile.");
    }
  }
}

}  // namespace

TopoDS_Wire wireOf(const Helix& helix) {
  if (helix.turns > kMostTurns)
    throw Error("limit", "A helix has at most " + show(kMostTurns) + " turns", "Use fewer.");
  Handle(Geom_Surface) surface = new Geom_CylindricalSurface(gp_Ax3(), helix.radius);
  if (helix.coneDegrees != 0) surface = new Geom_ConicalSurface(gp_Ax3(), helix.coneDegrees * kDegree, helix.radius);
  const gp_Vec2d turn(helix.leftHanded ? -2 * kPi : 2 * kPi, helix.pitch);
  const Handle(Geom2d_Curve) line = new Geom2d_Line(gp_Pnt2d(0, 0), turn);
  const int count = static_cast<int>(std::ceil(helix.turns - 1e-9));
  const double share = turn.Magnitude() * helix.turns / count;
  BRepBuilderAPI_MakeWire wire;
  for (int at = 0; at < count; ++at) {
    const TopoDS_Edge edge = BRepBuilderAPI_MakeEdge(line, surface, at * share, (at + 1) * share);
    BRepLib::BuildCurve3d(edge, 1e-6, GeomAbs_C2, 14, 64);
    wire.Add(edge);
  }
  return wire;
}

void Spine::straightTo(const gp_Pnt& to) {
  if (end_.Distance(to) > 1e-6) edges_.push_back(BRepBuilderAPI_MakeEdge(end_, to));
  end_ = to;
}

void Spine::requireNoCorner() const {
  if (corner_)
    refusePath("The rounded corner at " + show(corner_->at) + " is not between two straights", "Remove its radius.");
}

void Spine::lineTo(const gp_Pnt& to, double radius) {
  if (to.Distance(end()) < 1e-6) return;
  if (corner_) {
    const auto [at, bend] = *corner_;
    const gp_Dir in(gp_Vec(end_, at));
    const gp_Dir out(gp_Vec(at, to));
    const double setBack = bend * std::tan(in.Angle(out) / 2);
    if (setBack > std::min(end_.Distance(at), at.Distance(to)) + 1e-7) {
      refusePath("The radius " + show(bend) + " does not fit the corner at " + show(at), "Use a smaller radius.");
    }
    straightTo(along({at, in}, -setBack));
    if (setBack > 1e-6) {
      const gp_Pnt leaves = along({at, out}, setBack);
      edges_.push_back(BRepBuilderAPI_MakeEdge(GC_MakeArcOfCircle(end_, in, leaves).Value()));
      end_ = leaves;
    }
    corner_.reset();
  }
  if (radius > 0) {
    corner_ = {to, radius};
  } else {
    straightTo(to);
  }
}

void Spine::arcTo(const gp_Pnt& through, const gp_Pnt& to) {
  requireNoCorner();
  const GC_MakeArcOfCircle arc(end_, through, to);
  if (!arc.IsDone())
    refusePath("No arc passes through " + show(end_) + ", " + show(through) + " and " + show(to),
               "Move the middle point off their line.");
  edges_.push_back(BRepBuilderAPI_MakeEdge(arc.Value()));
  end_ = to;
}

void Spine::splineThrough(const std::vector<gp_Pnt>& points) {
  requireNoCorner();
  std::vector<gp_Pnt> all = {end_};
  std::ranges::copy_if(points, std::back_inserter(all),
                       [&](const gp_Pnt& point) { return point.Distance(all.back()) > 1e-6; });
  if (all.size() < 2) refusePath("A spline stays at " + show(end_), "Give it further points.");
  const int count = static_cast<int>(all.size());
  GeomAPI_Interpolate spline(new TColgp_HArray1OfPnt(TColgp_Array1OfPnt(all[0], 1, count)), false, 1e-7);
  if (!edges_.empty()) {
    // It leaves in the direction that the path already has.
    const BRepAdaptor_Curve before(TopoDS::Edge(edges_.back()));
    TColgp_Array1OfVec tangents(1, count);
    tangents.Init(before.DN(before.LastParameter(), 1));
    const Handle(TColStd_HArray1OfBoolean) given = new TColStd_HArray1OfBoolean(1, count, false);
    given->SetValue(1, true);
    spline.Load(tangents, given);
  }
  spline.Perform();
  edges_.push_back(BRepBuilderAPI_MakeEdge(spline.Curve()));
  end_ = all.back();
}

void Spine::follow(const Handle(Geom_BoundedCurve) & curve) {
  requireNoCorner();
  edges_.push_back(BRepBuilderAPI_MakeEdge(curve));
  end_ = curve->EndPoint();
}

TopoDS_Wire Spine::wire() {
  requireNoCorner();
  if (edges_.empty()) refusePath("The path has no length", "Give at least two different points.");
  BRepBuilderAPI_MakeWire wire;
  for (const TopoDS_Shape& edge : edges_) wire.Add(TopoDS::Edge(edge));
  return wire;
}

Body swept(const Profile& profile, const TopoDS_Wire& path, const Carriage& carriage) {
  const Frame frame = frameAtStart(path);
  if (carriage.turning != Carriage::Turning::None) requireGentleBends(profile, frame, path);
  return pipes(profile.placed(frame.placement()), path, {carriage, true});
}

Body swept(const std::vector<Profile>& placed, const TopoDS_Wire& path, const Carriage& carriage) {
  if (placed.size() == 1) {
    const Frame start = frameAtStart(path);
    const auto plane = planeOf(TopoDS::Face(placed[0].faces()[0]));
    if (carriage.turning != Carriage::Turning::None && plane && std::abs(plane->heightOf(start.origin)) < kSameLength)
      requireGentleBends(placed[0].placed(start.placement().Inverted()), start, path);
    return pipes(placed[0], path, {carriage});
  }
  Shapes outlines;
  for (const Profile& section : placed)
    std::ranges::copy(subShapes(section.shape(), TopAbs_WIRE), std::back_inserter(outlines));
  if (outlines.size() != placed.size())
    throw Error("sweep_failed", "A section has holes, or is in pieces",
                "Sweep each outline by itself, and cut the holes.");
  const Body body = pipe(placed[0], outlines, path, {carriage});
  requireNoCrossing(*body.part, kCrossingHint);
  return body;
}

Body twisted(const Profile& placed, const gp_Ax1& axis, double distance, double degrees) {
  Spine spine(axis.Location());
  spine.lineTo(along(axis, distance), 0);
  const double turns = std::abs(degrees) / 360;
  const TopoDS_Shape guide = wireOf({1, distance / turns, turns, degrees < 0}).Moved(placementOn(axis));
  return pipes(placed, spine.wire(), {{.guide = TopoDS::Wire(guide)}, false, false, false});
}

Body swept(const Profile& profile, const Helix& helix) {
  const TopoDS_Wire path = wireOf(helix);
  const Bnd_Box box = tightBox(profile.shape());
  const gp_Dir tangent(0, (helix.leftHanded ? -2 : 2) * kPi * helix.radius, helix.pitch);
  const double height = box.CornerMax().Y() - box.CornerMin().Y();
  if (helix.turns > 0.95 && helix.pitch * std::abs(tangent.Y()) < height + kSameLength) {
    throw Error(
        "self_intersection",
        "The turns run into each other: the profile is " + show(height) + " high at a pitch of " + show(helix.pitch),
        "Use a pitch above " + show(height / std::abs(tangent.Y())) + ".");
  }
  if (helix.radius + box.CornerMin().X() < kSameLength) {
    throw Error("self_intersection", "The profile reaches across the helix's axis", "Use a larger diameter.");
  }
  const gp_Dir up = gp::DX().Crossed(tangent);
  const Frame frame{{helix.radius, 0, 0}, gp::DX(), up.Z() > 0 ? up : -up, tangent};
  return pipes(profile.placed(frame.placement()), path,
               {{Carriage::Turning::Frenet, BRepBuilderAPI_Transformed}, true, true, false});
}

}  // namespace trammel
