#include "geometry/thread.hpp"

#include <algorithm>

#include <BRepBuilderAPI_MakeEdge.hxx>
#include <BRepBuilderAPI_MakeFace.hxx>
#include <BRepBuilderAPI_MakeSolid.hxx>
#include <BRepBuilderAPI_MakeWire.hxx>
#include <BRepBuilderAPI_Sewing.hxx>
#include <BRepLib.hxx>
#include <GCE2d_MakeSegment.hxx>
#include <Geom_BSplineSurface.hxx>
#include <Geom_CylindricalSurface.hxx>
#include <ShapeAnalysis_FreeBounds.hxx>
#include <TopTools_HSequenceOfShape.hxx>
#include <TopoDS.hxx>
#include <gp.hxx>
#include <gp_Pln.hxx>

#include "geometry/naming.hpp"
#include "geometry/soundness.hpp"

namespace trammel {
namespace {

/// A quintic with this many spans a turn stays within 3e-8 of the radius.
constexpr int kSpansPerTurn = 36;
constexpr int kDegreeAround = 5;
constexpr double kSewing = 1e-5;

/// The ruled surface of a section's side: u is the angle, and v runs from 0 at `a` to 1 at `b`.
Handle(Geom_Surface) helicoid(const ThreadCorner& a, const ThreadCorner& b, double rise, double from, double to) {
  const double span = 2 * kPi / kSpansPerTurn;
  const int first = static_cast<int>(std::floor(from / span)) - 1;
  const int spans = static_cast<int>(std::ceil(to / span)) + 1 - first;
  // A uniform spline runs inside its poles, by this factor.
  const double swell = 120 / (66 + 52 * std::cos(span) + 2 * std::cos(2 * span));
  TColgp_Array2OfPnt poles(1, spans + kDegreeAround, 1, 2);
  for (int pole = 1; pole <= poles.UpperRow(); ++pole) {
    const double angle = (first + pole - 3) * span;
    for (const int side : {1, 2}) {
      const ThreadCorner& corner = side == 1 ? a : b;
      poles(pole, side) = {swell * corner.radius * std::cos(angle), swell * corner.radius * std::sin(angle),
                           corner.height + rise * angle};
    }
  }
  TColStd_Array1OfReal knots(1, spans + 2 * kDegreeAround + 1);
  for (int knot = 1; knot <= knots.Upper(); ++knot) knots(knot) = (first + knot - 1 - kDegreeAround) * span;
  TColStd_Array1OfInteger once(1, knots.Upper());
  once.Init(1);
  const std::array<double, 2> ends = {0, 1};
  const std::array<int, 2> twice = {2, 2};
  const Handle(Geom_BSplineSurface) surface =
      new Geom_BSplineSurface(poles, knots, TColStd_Array1OfReal(ends[0], 1, 2), once,
                              TColStd_Array1OfInteger(twice[0], 1, 2), kDegreeAround, 1);
  surface->Segment(first * span, (first + spans) * span, 0, 1);
  return surface;
}

/// The part of a polygon where a linear function is not negative.
std::vector<gp_Pnt2d> clipped(const std::vector<gp_Pnt2d>& polygon,
                              const std::function<double(const gp_Pnt2d&)>& inside) {
  std::vector<gp_Pnt2d> kept;
  for (size_t at = 0; at < polygon.size(); ++at) {
    const gp_Pnt2d& from = polygon[at];
    const gp_Pnt2d& to = polygon[(at + 1) % polygon.size()];
    const double a = inside(from);
    const double b = inside(to);
    if (a > -1e-9) kept.push_back(from);
    if (std::min(a, b) < -1e-9 && std::max(a, b) > 1e-9)
      kept.emplace_back(from.XY() + (to.XY() - from.XY()) * (a / (a - b)));
  }
  return kept;
}

/// Height is linear in the surface's own coordinates, so the end planes trim it along straight lines there.
std::optional<TopoDS_Face> strip(const ThreadCorner& a, const ThreadCorner& b, double rise, double from, double to,
                                 double length) {
  const auto height = [&](const gp_Pnt2d& uv) { return std::lerp(a.height, b.height, uv.Y()) + rise * uv.X(); };
  std::vector<gp_Pnt2d> corners = clipped(clipped({{from, 0}, {to, 0}, {to, 1}, {from, 1}}, height),
                                          [&](const gp_Pnt2d& uv) { return length - height(uv); });
  if (corners.size() < 3) return std::nullopt;
  Handle(Geom_Surface) surface;
  if (std::abs(a.radius - b.radius) < 1e-9) {
    surface = new Geom_CylindricalSurface(gp_Ax3(), a.radius);
    const double turns = 2 * kPi * std::floor(from / (2 * kPi));
    for (gp_Pnt2d& corner : corners) corner = {corner.X() - turns, height(corner)};
    if (b.height < a.height) std::ranges::reverse(corners);
  } else {
    surface = helicoid(a, b, rise, from, to);
  }
  BRepBuilderAPI_MakeWire wire;
  for (size_t at = 0; at < corners.size(); ++at) {
    const TopoDS_Edge edge =
        BRepBuilderAPI_MakeEdge(GCE2d_MakeSegment(corners[at], corners[(at + 1) % corners.size()]).Value(), surface);
    BRepLib::BuildCurve3d(edge, 1e-6);
    wire.Add(edge);
  }
  return BRepBuilderAPI_MakeFace(surface, wire.Wire(), false).Face();
}

}  // namespace

Body screwed(Screwed kind, const std::vector<ThreadCorner>& section, double pitch, double length, bool leftHanded) {
  std::vector<std::pair<TopoDS_Shape, FaceName>> faces;
  // Off the axes, where the seams of the faces that it meets tend to be.
  constexpr double kPhase = 0.3;
  for (int half = -4; (half - 4) * pitch / 2 < length; ++half) {
    for (size_t side = 0; side < section.size(); ++side) {
      ThreadCorner next = section[(side + 1) % section.size()];
      if (kind == Screwed::Rod && side + 1 == section.size()) next.height += pitch;
      const auto face =
          strip(section[side], next, pitch / (2 * kPi), kPhase + half * kPi, kPhase + (half + 1) * kPi, length);
      if (face)
        faces.emplace_back(*face,
                           FaceName{"", section[side].role, std::to_string(half + 4) + "." + std::to_string(side)});
    }
  }
  BRepBuilderAPI_Sewing sewing(kSewing);
  for (const auto& [face, name] : faces) sewing.Add(face);
  sewing.Perform();
  BRepBuilderAPI_Sewing capping(kSewing);
  capping.Add(sewing.SewedShape());
  Naming naming;
  Shapes caps;
  for (const TopoDS_Shape& rim :
       subShapes(ShapeAnalysis_FreeBounds(sewing.SewedShape(), false, false).GetClosedWires(), TopAbs_WIRE)) {
    const gp_Pln plane({0, 0, lengthOf(rim).centre.Z() < length / 2 ? 0 : length}, gp::DZ());
    caps.push_back(BRepBuilderAPI_MakeFace(plane, TopoDS::Wire(rim), true));
    capping.Add(caps.back());
  }
  capping.Perform();
  for (const auto& [face, name] : faces) naming.name(capping.ModifiedSubShape(sewing.Modified(face)), name);
  for (const TopoDS_Shape& cap : caps) naming.name(capping.Modified(cap), {"", "end"});
  const Shapes shells = subShapes(capping.SewedShape(), TopAbs_SHELL);
  if (shells.size() != 1)
    throw Error("thread_failed", "The thread's faces do not close", "Change its length slightly.");
  const Body body = naming.finish(rightWayOut(BRepBuilderAPI_MakeSolid(TopoDS::Shell(shells[0]))), "");
  gp_Trsf mirror;
  if (leftHanded) mirror.SetMirror(gp_Ax2(gp::Origin(), gp::DY()));
  return body.moved(mirror);
}

}  // namespace trammel
