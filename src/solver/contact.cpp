#include "solver/contact.hpp"

#include <algorithm>

#include <BOPAlgo_PaveFiller.hxx>
#include <BOPDS_DS.hxx>
#include <BRepAdaptor_Surface.hxx>
#include <BRepAlgoAPI_Common.hxx>
#include <BRepAlgoAPI_Cut.hxx>
#include <BRepPrimAPI_MakeCylinder.hxx>
#include <TopoDS.hxx>

#include "geometry/separation.hpp"

namespace trammel {
namespace {

/// Less than this, in mm³, is rounding in a contact.
constexpr double kLeastOverlap = 1e-6;

Shapes facesNear(const Body& body, const Body& other, double reach) {
  Bnd_Box region = other.part->boxAt(body.location.Transformation().Inverted() * other.location.Transformation());
  region.Enlarge(reach);
  Shapes near;
  for (int face = 0; face < body.part->faceCount(); ++face) {
    if (!body.part->looseFaceBoxes()[face].IsOut(region)) near.push_back(body.face(face));
  }
  return near;
}

/// A point of one body's surface within the other.
std::optional<gp_Pnt> buriedPoint(const Body& a, const Body& b) {
  for (const auto& [inner, outer] : {std::pair(&a, &b), {&b, &a}}) {
    const gp_Pnt point = samplesOf(inner->face(0), 1)[0].point;
    if (!outer->box().IsOut(point) && isInside(outer->shape(), point)) return point;
  }
  return std::nullopt;
}

/// Where no faces meet, one point of each surface tells whether a body lies within the other.
bool areClear(const Body& a, const Body& b) {
  const auto isOneShell = [](const Body& body) {
    return body.part->solidCount() == 1 && body.shape().NbChildren() == 1;
  };
  const double distance = kClearlyApart + a.part->tolerance() + b.part->tolerance();
  return isOneShell(a) && isOneShell(b) && keepApart(facesNear(a, b, 0), facesNear(b, a, 0), distance) &&
         !buriedPoint(a, b);
}

/// A ball's centre tells how far it is from a body, sooner and more surely than a boolean on surfaces that all but
/// coincide, as in a raceway. Nothing unless `ball` is a whole sphere and clear of the other.
std::optional<double> gapFromBall(const Body& ball, const Body& other) {
  if (ball.part->faceCount() != 1 || geometryOf(ball.face(0)) != "sphere") return std::nullopt;
  const Shapes near = facesNear(other, ball, kSameLength);
  if (near.empty() || isInside(other.shape(), ball.centre())) return std::nullopt;
  const double gap = distanceTo(compoundOf(near), ball.centre()) - radiusOf(ball.face(0)).value_or(HUGE_VAL);
  return gap > -1e-7 ? std::optional(gap) : std::nullopt;
}

/// A noted thread is drawn at its major diameter on the screw and at the tap drill's in the hole. Where the two are
/// of one thread and one axis, these cylinders hold the ring that both seem to fill.
Shapes engagedThreads(const Body& screw, const Body& nut) {
  Shapes engaged;
  for (int outside = 0; outside < screw.part->faceCount(); ++outside) {
    const std::string& thread = screw.label(outside).thread;
    const auto axis = thread.empty() ? std::nullopt : axisOf(screw.face(outside));
    const auto radius = axis ? radiusOf(screw.face(outside)) : std::nullopt;
    if (!axis || !radius || isHollow(screw.face(outside))) continue;
    for (int inside = 0; inside < nut.part->faceCount(); ++inside) {
      const auto other = nut.label(inside).thread == thread ? axisOf(nut.face(inside)) : std::nullopt;
      if (!other || !other->IsCoaxial(*axis, kSameAngle, kSameLength) || !isHollow(nut.face(inside))) continue;
      // A chamfer at either end belongs to the thread; the floor of a blind hole does not.
      const auto reach = [&](const Body& body, int face) {
        Shapes faces = {body.face(face)};
        for (const int neighbour : body.part->neighboursOf(face)) {
          if (geometryOf(body.face(neighbour)) == "cone") faces.push_back(body.face(neighbour));
        }
        return extentAlong(compoundOf(faces), *axis);
      };
      const double low = std::max(reach(screw, outside).first, reach(nut, inside).first);
      const double high = std::min(reach(screw, outside).second, reach(nut, inside).second);
      if (high - low > kSameLength)
        engaged.push_back(BRepPrimAPI_MakeCylinder(gp_Ax2(along(*axis, low), axis->Direction()), *radius, high - low));
    }
  }
  return engaged;
}

template <class Operation>
void perform(Operation& operation, const TopoDS_Shape& argument, const Shapes& tools, const Body& a, const Body& b) {
  operation.SetArguments(listOf(Shapes{argument}));
  operation.SetTools(listOf(tools));
  operation.SetNonDestructive(true);
  operation.SetCheckInverted(false);
  operation.SetToFillHistory(false);
  operation.Build();
  if (!operation.HasErrors()) return;
  throw Error("boolean_failed", "Whether " + a.name + " and " + b.name + " overlap could not be decided",
              "Move one of them slightly.");
}

}  // namespace

std::optional<Gap> gapWithin(const Body& a, const Body& b, double limit) {
  const double reach = std::min(limit, 1e9);
  const Gap gap = gapBetweenFaces(facesNear(a, b, reach), facesNear(b, a, reach), limit).value_or(Gap{HUGE_VAL});
  if (const auto point = gap.distance > kSameLength ? buriedPoint(a, b) : std::nullopt) return Gap{0, *point, *point};
  return gap.distance <= limit ? std::optional(gap) : std::nullopt;
}

bool graze(const Body& a, const Body& b, double gap) {
  // A plane meets another, or a straight-sided face that stands on it, only at edges.
  const auto standsOn = [](const TopoDS_Shape& face, const TopoDS_Shape& floor) {
    const BRepAdaptor_Surface plane(TopoDS::Face(floor), false);
    const BRepAdaptor_Surface side(TopoDS::Face(face), false);
    if (plane.GetType() != GeomAbs_Plane || side.GetType() == GeomAbs_Plane) return plane.GetType() == GeomAbs_Plane;
    const bool isExtruded = side.GetType() == GeomAbs_SurfaceOfExtrusion;
    return (isExtruded || side.GetType() == GeomAbs_Cylinder) &&
           !(isExtruded ? side.Direction() : side.Cylinder().Axis().Direction())
                .IsNormal(plane.Plane().Axis().Direction(), 0.01);
  };
  const std::vector<BoundedFace> others = bounded(facesNear(b, a, gap));
  return std::ranges::any_of(bounded(facesNear(a, b, gap)), [&](const BoundedFace& own) {
    return std::ranges::any_of(others, [&](const BoundedFace& other) {
      return own.box().Distance(other.box()) <= gap && !standsOn(own.face(), other.face()) &&
             !standsOn(other.face(), own.face()) && !own.keepsFrom(other, 1.001 * gap) &&
             gapBetween(own.face(), other.face()).distance <= gap;
    });
  });
}

Overlap overlapOf(const Body& a, const Body& b) {
  if (areClear(a, b)) return {};
  for (const auto& [ball, other] : {std::pair(&a, &b), {&b, &a}}) {
    if (const auto gap = gapFromBall(*ball, *other)) return {.touching = *gap <= kContactGap};
  }
  BRepAlgoAPI_Common common;
  perform(common, a.shape(), {a.part == b.part ? b.detached().shape() : b.shape()}, a, b);
  BOPDS_DS& meetings = *common.DSFiller()->PDS();
  const bool touching = meetings.InterfVV().Size() + meetings.InterfVE().Size() + meetings.InterfVF().Size() +
                            meetings.InterfEE().Size() + meetings.InterfEF().Size() >
                        0;
  TopoDS_Shape shared = compoundOf(subShapes(common.Shape(), TopAbs_SOLID));
  if (shared.NbChildren() == 0) {
    // An empty result is also how a boolean fails, so it gets a second opinion.
    if (const auto point = buriedPoint(a, b);
        point && distanceTo(compoundOf(subShapes(a.shape(), TopAbs_FACE)), *point) +
                         distanceTo(compoundOf(subShapes(b.shape(), TopAbs_FACE)), *point) >
                     kSameLength) {
      throw Error(
          "boolean_failed",
          a.name + " and " + b.name + " overlap at " + show(*point) + ", by a volume that could not be measured",
          "Move one of them.");
    }
    return {.touching = touching};
  }
  Shapes engaged = engagedThreads(a, b);
  std::ranges::copy(engagedThreads(b, a), std::back_inserter(engaged));
  if (!engaged.empty()) {
    BRepAlgoAPI_Cut beyond;
    perform(beyond, shared, engaged, a, b);
    shared = compoundOf(subShapes(beyond.Shape(), TopAbs_SOLID));
  }
  Overlap overlap{.touching = true, .shape = shared};
  double largest = 0;
  for (const TopoDS_Shape& piece : subShapes(shared, TopAbs_SOLID)) {
    const Mass mass = volumeOf(piece);
    overlap.volume += std::abs(mass.amount);
    if (std::abs(mass.amount) > largest) overlap.centre = mass.centre;
    largest = std::max(largest, std::abs(mass.amount));
  }
  if (overlap.volume < kLeastOverlap) overlap.volume = 0;
  return overlap;
}

}  // namespace trammel
