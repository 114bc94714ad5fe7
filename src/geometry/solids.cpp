#include "geometry/solids.hpp"

#include <algorithm>

#include <BRepAdaptor_Surface.hxx>
#include <BRepOffsetAPI_DraftAngle.hxx>
#include <BRepOffsetAPI_ThruSections.hxx>
#include <BRepPrimAPI_MakePrism.hxx>
#include <BRepSweep_Revol.hxx>
#include <BRepTools.hxx>
#include <TopoDS.hxx>
#include <gp.hxx>
#include <gp_Pln.hxx>

#include "geometry/boolean.hpp"
#include "geometry/crossing.hpp"
#include "geometry/soundness.hpp"

namespace trammel {
namespace {

Body prism(const Profile& placed, const gp_Vec& by) {
  BRepPrimAPI_MakePrism operation(placed.shape(), by);
  Naming naming;
  naming.name(operation.FirstShape(), {"", "bottom"});
  naming.name(operation.LastShape(), {"", "top"});
  placed.nameSides(naming, [&](const TopoDS_Shape& edge) { return shapesOf(operation.Generated(edge)); });
  return naming.finish(operation.Shape(), "");
}

/// One solid through a wire or a vertex of each section.
Body skin(const Shapes& outlines, const Profile& named, bool ruled, bool uniform) {
  BRepOffsetAPI_ThruSections operation(true, ruled, 1e-6);
  operation.SetMutableInput(false);
  if (uniform) {
    operation.SetMaxDegree(3);
    operation.SetParType(Approx_IsoParametric);
  }
  for (const TopoDS_Shape& outline : outlines) {
    if (outline.ShapeType() == TopAbs_VERTEX) {
      operation.AddVertex(TopoDS::Vertex(outline));
    } else {
      operation.AddWire(TopoDS::Wire(outline));
    }
  }
  operation.Build();
  if (!operation.IsDone()) throw Error("loft_failed", "The sections could not be joined", "Make them more alike.");
  Naming naming;
  if (outlines.front().ShapeType() == TopAbs_WIRE) naming.name(operation.FirstShape(), {"", "bottom"});
  if (outlines.back().ShapeType() == TopAbs_WIRE) naming.name(operation.LastShape(), {"", "top"});
  named.nameSides(naming, [&](const TopoDS_Shape& edge) { return shapesOf(operation.Generated(edge)); });
  for (const TopoDS_Shape& face : subShapes(operation.Shape(), TopAbs_FACE)) {
    if (!naming.has(face)) naming.name(face, {"", "side", "loft"});
  }
  return naming.finish(rightWayOut(operation.Shape()), "");
}

/// A profile's wires, with its holes in order of place so that those of two sections pair up.
Shapes sectionWires(const Profile& placed, const Frame& frame) {
  if (placed.faces().size() != 1) {
    throw Error("loft_failed", "A section is in " + countOf(placed.faces().size(), "piece"),
                "Loft each piece by itself.");
  }
  Shapes wires = wiresOf(placed.faces()[0]);
  std::sort(wires.begin() + 1, wires.end(), [&](const TopoDS_Shape& a, const TopoDS_Shape& b) {
    const gp_Vec between(lengthOf(a).centre, lengthOf(b).centre);
    return std::abs(between.Dot(frame.u)) > kSameLength ? between.Dot(frame.u) > 0 : between.Dot(frame.v) > kSameLength;
  });
  return wires;
}

}  // namespace

Shapes wiresOf(const TopoDS_Shape& face) {
  Shapes wires = subShapes(face, TopAbs_WIRE);
  const TopoDS_Wire outer = BRepTools::OuterWire(TopoDS::Face(face));
  std::ranges::stable_partition(wires, [&](const TopoDS_Shape& wire) { return wire.IsSame(outer); });
  return wires;
}

Body extruded(const Profile& profile, const Frame& frame, double distance, double taperDegrees) {
  Body straight = prism(profile.placed(frame.placement()), gp_Vec(frame.normal) * distance);
  if (taperDegrees == 0) return straight;
  if (std::abs(taperDegrees) >= 89)
    throw Error("bad_value", "The taper is " + show(taperDegrees) + "°", "Keep it under 89°.");
  const std::vector<int> sides = straight.facesNamed({"", "side"});
  if (std::ranges::all_of(
          sides, [&](int side) { return BRepAdaptor_Surface(straight.face(side)).GetType() <= GeomAbs_Cylinder; })) {
    return drafted(straight, sides, {frame.origin, frame.u, frame.v, distance > 0 ? frame.normal : -frame.normal},
                   taperDegrees);
  }
  // OCCT drafts only planes and cylinders; any other side is ruled between the outline and its offset.
  const Profile far = profile.offset(-std::abs(distance) * std::tan(taperDegrees * kDegree), false);
  return lofted({{profile, frame}, {far, frame.raised(distance)}}, true);
}

Body revolved(const Profile& profile, const Frame& frame, const gp_Ax1& axis, double degrees) {
  if (!axis.Direction().IsNormal(frame.normal, kSameAngle) || std::abs(frame.heightOf(axis.Location())) > kSameLength) {
    throw Error("bad_axis", "The axis " + show(axis.Direction()) + " does not lie in the profile's plane",
                "To turn about Z, draw on XZ; about X or Y, draw on XY.");
  }
  const Profile placed = profile.placed(frame.placement());
  const auto [near, far] = extentAlong(placed.shape(), {axis.Location(), axis.Direction().Crossed(frame.normal)});
  if (near < -kSameLength && far > kSameLength) {
    throw Error("profile_crosses_axis",
                "The profile reaches " + show(-near) + " to one side of the axis and " + show(far) + " to the other",
                "Draw half of the section, on one side of the axis.");
  }
  BRepSweep_Revol operation(placed.shape(), degrees > 0 ? axis : axis.Reversed(), std::abs(degrees) * kDegree);
  const TopoDS_Shape solid = operation.Shape();
  Naming naming;
  placed.nameSides(naming, [&](const TopoDS_Shape& edge) {
    return operation.Shape(edge).IsNull() ? Shapes{} : Shapes{operation.Shape(edge)};
  });
  // A full turn rebuilds the flat faces, so that only their edges lead back to the profile.
  for (const TopoDS_Shape& face : subShapes(solid, TopAbs_FACE)) {
    if (naming.has(face) || std::abs(degrees) < 360) continue;
    placed.nameSides(naming, [&](const TopoDS_Shape& edge) {
      return distanceTo(face, middleOf(TopoDS::Edge(edge))) < 1e-6 ? Shapes{face} : Shapes{};
    });
  }
  if (std::abs(degrees) < 360) {
    naming.name(operation.FirstShape(), {"", "bottom"});
    naming.name(operation.LastShape(), {"", "top"});
  }
  return naming.finish(solid, "");
}

Body turned(const std::vector<Station>& stations) {
  Outline outline;
  for (size_t at = 0; at < stations.size(); ++at) {
    const Station& previous = stations[(at + stations.size() - 1) % stations.size()];
    const gp_Pnt2d from(previous.radius, previous.height);
    const gp_Pnt2d to(stations[at].radius, stations[at].height);
    if (from.Distance(to) < 1e-6) continue;
    outline.push_back({lineSegment(from, to).curve, {{"", stations[at].role}}});
  }
  return revolved(Profile(outline), Frame::through(gp::Origin(), -gp::DY()), gp::OZ(), 360);
}

Body lofted(const std::vector<Section>& sections, bool ruled, bool uniform) {
  std::vector<Shapes> wires;
  Profile named;
  for (const auto& [profile, frame] : sections) {
    const Profile placed = profile.isEmpty() ? profile : profile.placed(frame.placement());
    if (named.isEmpty()) named = placed;
    wires.push_back(profile.isEmpty() ? Shapes{vertexAt(frame.origin)} : sectionWires(placed, frame));
    if (wires.back().size() != wires.front().size()) {
      throw Error("loft_failed", "The sections have different numbers of holes",
                  "Give each the same, or cut the holes later.");
    }
  }
  std::vector<Body> skins;
  for (size_t at = 0; at < wires[0].size(); ++at) {
    Shapes outlines;
    for (const Shapes& section : wires) outlines.push_back(section[at]);
    skins.push_back(skin(outlines, named, ruled, uniform));
    requireSound(*skins.back().part);
    requireNoCrossing(*skins.back().part, "Space the sections further apart, or turn them less.");
  }
  return skins.size() == 1 ? skins[0] : combine(skins[0], {skins.begin() + 1, skins.end()}, Mode::Cut).body;
}

Body drafted(const Body& body, const std::vector<int>& faces, const Frame& neutral, double degrees) {
  const std::string hint =
      "Use a smaller angle. Only planes, cylinders and cones can be tilted, and no face may vanish.";
  const auto refuse = [&](const std::string& cause) {
    throw Error("draft_failed", "At " + show(degrees) + "° " + cause, hint);
  };
  const Body copy = body.detached();
  BRepOffsetAPI_DraftAngle operation(copy.shape());
  for (const int face : faces) {
    operation.Add(copy.face(face), neutral.normal, degrees * kDegree, gp_Pln(neutral.origin, neutral.normal));
    if (!operation.AddDone()) refuse("the face at " + show(areaOf(copy.face(face)).centre) + " cannot be tilted");
  }
  operation.Build();
  if (!operation.IsDone()) refuse("the tilted faces no longer meet");
  Naming naming;
  naming.carry(copy, [&](const TopoDS_Shape& face) { return Shapes{operation.ModifiedShape(face)}; });
  const Body result = body.reshaped(naming.finish(operation.Shape(), body.name));
  if (const auto& fault = result.part->fault()) refuse("the sides run into each other. " + std::string(fault->what()));
  requireNoCrossing(*result.part, hint);
  // Past its apex a cone opens again, and OCCT takes the two halves for one valid face.
  for (int face = 0; face < result.part->faceCount(); ++face) {
    const BRepAdaptor_Surface surface(result.face(face));
    if (surface.GetType() != GeomAbs_Cone) continue;
    const double apex = -surface.Cone().RefRadius() / std::sin(surface.Cone().SemiAngle());
    if (apex > surface.FirstVParameter() + kSameLength && apex < surface.LastVParameter() - kSameLength) {
      refuse("a round side closes to a point at " + show(surface.Cone().Apex()));
    }
  }
  return result;
}

}  // namespace trammel
