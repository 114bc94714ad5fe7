#include "geometry/profile.hpp"

#include <algorithm>

#include <BRepAdaptor_Curve.hxx>
#include <BRepAlgoAPI_BooleanOperation.hxx>
#include <BRepBuilderAPI_MakeEdge.hxx>
#include <BRepBuilderAPI_MakeFace.hxx>
#include <BRepBuilderAPI_MakeVertex.hxx>
#include <BRepBuilderAPI_Transform.hxx>
#include <BRepCheck_Analyzer.hxx>
#include <BRepOffsetAPI_MakeOffset.hxx>
#include <BRep_Builder.hxx>
#include <BRep_Tool.hxx>
#include <GeomAPI.hxx>
#include <GeomConvert_ApproxCurve.hxx>
#include <Geom_BSplineCurve.hxx>
#include <Geom_TrimmedCurve.hxx>
#include <ShapeUpgrade_UnifySameDomain.hxx>
#include <TopoDS.hxx>
#include <gp_Pln.hxx>

#include "geometry/openings.hpp"
#include "geometry/validity.hpp"

namespace trammel {
namespace {

TopoDS_Face faceWithin(const TopoDS_Shape& wire) {
  return BRepBuilderAPI_MakeFace(gp_Pln(), TopoDS::Wire(wire), false);
}

/// Positive where the wire runs anticlockwise.
double signedArea(const TopoDS_Shape& wire) { return areaOf(faceWithin(wire)).amount; }

TopoDS_Face areaWithin(const TopoDS_Shape& wire) { return faceWithin(signedArea(wire) < 0 ? wire.Reversed() : wire); }

/// Few of OCCT's operations can work on its offset curves.
void replaceOffsetCurve(const TopoDS_Edge& edge) {
  if (BRepAdaptor_Curve(edge).GetType() != GeomAbs_OffsetCurve) return;
  TopLoc_Location location;
  double first = 0, last = 0;
  const Handle(Geom_Curve) curve = BRep_Tool::Curve(edge, location, first, last);
  const Handle(Geom_Curve) trimmed = new Geom_TrimmedCurve(curve, first, last);
  BRep_Builder().UpdateEdge(edge, GeomConvert_ApproxCurve(trimmed, 1e-7, GeomAbs_C1, 200, 9).Curve(), location, 1e-6);
}

TopoDS_Wire wireOf(const Outline& outline, Shapes& edges) {
  const BRep_Builder builder;
  std::vector<TopoDS_Vertex> joints;
  for (const Segment& segment : outline) {
    joints.push_back(BRepBuilderAPI_MakeVertex(gp_Pnt(segment.start().X(), segment.start().Y(), 0)));
    builder.UpdateVertex(joints.back(), 1e-6);
  }
  TopoDS_Wire wire;
  builder.MakeWire(wire);
  for (size_t at = 0; at < outline.size(); ++at) {
    const Handle(Geom2d_TrimmedCurve) & curve = outline[at].curve;
    edges.push_back(BRepBuilderAPI_MakeEdge(GeomAPI::To3d(curve->BasisCurve(), gp_Pln()), joints[at],
                                            joints[(at + 1) % outline.size()], curve->FirstParameter(),
                                            curve->LastParameter()));
    builder.Add(wire, edges.back());
  }
  wire.Closed(true);
  return wire;
}

}  // namespace

Profile::Profile(const Outline& outline) {
  Shapes edges;
  faces_ = {areaWithin(wireOf(outline, edges))};
  for (size_t at = 0; at < edges.size(); ++at) labels_.Bind(edges[at], {outline[at].names});
  if (area() < 1e-9)
    throw Error("bad_profile", "The outline encloses no area", "Give three corners that are not in line.");
}

Profile Profile::filling(const std::vector<Outline>& contours) {
  std::vector<std::pair<double, const Outline*>> bySize;
  for (const Outline& contour : contours) {
    Shapes edges;
    bySize.emplace_back(signedArea(wireOf(contour, edges)), &contour);
  }
  std::ranges::sort(bySize, std::greater{}, [](const auto& entry) { return std::abs(entry.first); });
  Profile filled;
  for (const auto& [area, contour] : bySize) filled = filled.combined({Profile(*contour)}, area * bySize[0].first < 0);
  return filled;
}

void Profile::carry(const Profile& source, const History& history) {
  for (const TopoDS_Shape& edge : subShapes(source.shape(), TopAbs_EDGE)) {
    const FaceLabel* label = source.labels_.Seek(edge);
    if (label == nullptr) continue;
    for (const TopoDS_Shape& image : history(edge)) {
      if (!labels_.IsBound(image)) labels_.Bind(image, {});
      labels_(image).merge(*label);
    }
  }
}

Profile Profile::plus(const std::vector<Profile>& others) const { return combined(others, false); }

Profile Profile::minus(const std::vector<Profile>& others) const {
  if (auto direct = pierced(others)) return *std::move(direct);
  return combined(others, true);
}

/// Holes that lie clear within the one face need no boolean.
std::optional<Profile> Profile::pierced(const std::vector<Profile>& holes) const {
  if (faces_.size() != 1 || holes.empty()) return std::nullopt;
  Shapes wires;
  for (const Profile& hole : holes) {
    if (hole.faces_.size() != 1 || hole.faces_[0].NbChildren() != 1) return std::nullopt;
    wires.push_back(subShapes(hole.faces_[0], TopAbs_WIRE)[0].Reversed());
  }
  const TopoDS_Face face = withOpenings(TopoDS::Face(faces_[0]), wires);
  if (!isPlainlyValid(face)) return std::nullopt;
  // As after a boolean, sides that continue each other become one.
  ShapeUpgrade_UnifySameDomain unify(face, true, true, true);
  unify.SetSafeInputMode(false);
  unify.Build();
  Profile result;
  result.faces_ = subShapes(unify.Shape(), TopAbs_FACE);
  result.carry(*this, historyOf(unify.History()));
  for (const Profile& hole : holes) result.carry(hole, historyOf(unify.History()));
  return result;
}

Profile Profile::combined(const std::vector<Profile>& others, bool cut) const {
  if (others.empty() || (isEmpty() && cut)) return *this;
  if (isEmpty()) return others[0].combined({others.begin() + 1, others.end()}, false);
  Shapes tools;
  for (const Profile& other : others) std::ranges::copy(other.faces_, std::back_inserter(tools));
  // Faces far from the tools stay out of the boolean, or a profile of n pieces would cost n² intersections.
  const Bnd_Box reach = looseBox(compoundOf(tools));
  Profile result;
  Shapes near;
  for (const TopoDS_Shape& face : faces_) {
    const bool isNeeded = near.empty() && &face == &faces_.back();
    (isNeeded || !looseBox(face).IsOut(reach) ? near : result.faces_).push_back(face);
  }
  BRepAlgoAPI_BooleanOperation operation;
  operation.SetOperation(cut ? BOPAlgo_CUT : BOPAlgo_FUSE);
  operation.SetArguments(listOf(near));
  operation.SetTools(listOf(tools));
  operation.Build();
  if (operation.HasErrors())
    throw Error("bad_profile", "The shapes could not be combined", "Let them overlap clearly.");
  operation.SimplifyResult();
  std::ranges::copy(subShapes(operation.Shape(), TopAbs_FACE), std::back_inserter(result.faces_));
  result.carry(*this, historyOf(operation));
  for (const Profile& other : others) result.carry(other, historyOf(operation));
  return result;
}

Profile Profile::offset(double distance, bool round) const {
  const auto refuse = [&] {
    throw Error("bad_profile", "The profile cannot be offset by " + show(distance),
                "Use a smaller distance: a part of the outline is narrower, or more tightly curved, than that.");
  };
  Profile result;
  for (const TopoDS_Shape& face : faces_) {
    BRepOffsetAPI_MakeOffset operation(TopoDS::Face(face), round ? GeomAbs_Arc : GeomAbs_Intersection);
    operation.Perform(distance);
    if (!operation.IsDone() || operation.Shape().IsNull()) refuse();
    for (const TopoDS_Shape& edge : subShapes(operation.Shape(), TopAbs_EDGE)) replaceOffsetCurve(TopoDS::Edge(edge));
    Shapes wires = subShapes(operation.Shape(), TopAbs_WIRE);
    std::ranges::sort(wires, std::greater{}, [](const TopoDS_Shape& wire) { return std::abs(signedArea(wire)); });
    Profile grown;
    for (const TopoDS_Shape& wire : wires) {
      Profile within;
      within.faces_ = {areaWithin(wire)};
      within.carry(*this, [&](const TopoDS_Shape& edge) { return shapesOf(operation.Generated(edge)); });
      const gp_Pnt point = middleOf(TopoDS::Edge(subShapes(wire, TopAbs_EDGE)[0]));
      grown = grown.combined({within}, !grown.isEmpty() && distanceTo(grown.shape(), point) < kSameLength);
    }
    if (grown.isEmpty() || !BRepCheck_Analyzer(grown.shape()).IsValid()) refuse();
    // OCCT leaves loops, or turns a hole inside out, where the outline is narrower than the distance.
    const double gap =
        gapBetween(compoundOf(subShapes(face, TopAbs_EDGE)), compoundOf(subShapes(grown.shape(), TopAbs_EDGE)))
            .distance;
    if (std::abs(gap - std::abs(distance)) > 1e-3 || (grown.area() - areaOf(face).amount) * distance <= 0) refuse();
    result = result.plus({grown});
  }
  return result;
}

Profile Profile::placed(const gp_Trsf& placement) const {
  BRepBuilderAPI_Transform copy(shape(), placement, true);
  Profile result;
  result.faces_ = subShapes(copy.Shape(), TopAbs_FACE);
  result.carry(*this, [&](const TopoDS_Shape& edge) { return Shapes{copy.ModifiedShape(edge)}; });
  return result;
}

void Profile::nameSides(Naming& naming, const History& generated) const {
  for (const TopoDS_Shape& edge : subShapes(shape(), TopAbs_EDGE)) {
    const FaceLabel* label = labels_.Seek(edge);
    const FaceLabel unnamed{{{"", "corner", "offset"}, {"", "side", "offset"}}};
    for (const TopoDS_Shape& face : subShapes(compoundOf(generated(edge)), TopAbs_FACE)) {
      naming.add(face, label != nullptr ? *label : unnamed);
    }
  }
}

}  // namespace trammel
