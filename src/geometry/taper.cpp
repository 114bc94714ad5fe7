#include "geometry/taper.hpp"

#include <BRepBuilderAPI_MakeEdge.hxx>
#include <BRepBuilderAPI_MakeWire.hxx>
#include <BRepFill_Evolved.hxx>
#include <TopoDS.hxx>
#include <gp.hxx>

#include "geometry/boolean.hpp"
#include "geometry/crossing.hpp"
#include "geometry/select.hpp"
#include "geometry/solids.hpp"
#include "geometry/soundness.hpp"

namespace trammel {
namespace {

bool hasCorner(const Body& prism, Corner kind) {
  const std::vector<int> sides = prism.facesNamed({"", "side"});
  for (int edge = 0; std::cmp_less(edge, prism.part->edges().size()); ++edge) {
    const auto isSide = [&](int face) { return std::ranges::binary_search(sides, face); };
    if (std::ranges::all_of(prism.part->edges()[edge].faces, isSide) && cornerAt(*prism.part, edge) == kind)
      return true;
  }
  return false;
}

/// A sloping line carried round a face of the profile, in the profile's own frame.
Body evolved(const Profile& profile, const TopoDS_Shape& face, double height, double inset) {
  const TopoDS_Edge slope = BRepBuilderAPI_MakeEdge(gp::Origin(), gp_Pnt(0, inset, height));
  const BRepFill_Evolved operation(TopoDS::Face(face), BRepBuilderAPI_MakeWire(slope), gp::XOY(), GeomAbs_Arc, true);
  if (!operation.IsDone()) throw Error("draft_failed", "The tapered sides do not meet", "Use a smaller angle.");
  Naming naming;
  profile.nameSides(naming, [&](const TopoDS_Shape& edge) { return shapesOf(operation.GeneratedShapes(edge, slope)); });
  for (const TopoDS_Shape& made : subShapes(operation.Shape(), TopAbs_FACE)) {
    const auto [low, high] = extentAlong(made, gp::OZ());
    if (high - low < kSameLength) {
      naming.name(made, {"", std::abs(low) < kSameLength ? "bottom" : "top"});
    } else if (!naming.has(made)) {
      naming.add(made, {{{"", "corner", "taper"}, {"", "side", "taper"}}});
    }
  }
  const Body body = naming.finish(rightWayOut(operation.Shape()), "");
  requireSound(*body.part);
  requireNoCrossing(*body.part, "Use a smaller angle.");
  return body;
}

}  // namespace

Body taperedRound(const Profile& profile, const Frame& frame, double distance, double taperDegrees) {
  const bool opens = hasCorner(extruded(profile, frame, distance), taperDegrees > 0 ? Corner::Concave : Corner::Convex);
  if (!opens || taperDegrees == 0 || std::abs(taperDegrees) >= 89) {
    try {
      return extruded(profile, frame, distance, taperDegrees);
    } catch (const Error& error) {
      if (error.code() != "draft_failed") throw;
    }
  }
  const double height = frame.isRightHanded() ? distance : -distance;
  std::vector<Body> pieces;
  for (const TopoDS_Shape& face : profile.faces())
    pieces.push_back(evolved(profile, face, height, std::abs(distance) * std::tan(taperDegrees * kDegree)));
  const Body whole =
      pieces.size() == 1 ? merged(pieces[0]) : combine(pieces[0], {pieces.begin() + 1, pieces.end()}, Mode::Add).body;
  return whole.moved(frame.placement());
}

}  // namespace trammel
