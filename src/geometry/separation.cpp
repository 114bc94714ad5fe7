#include "geometry/separation.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include <TopoDS.hxx>

namespace trammel {
namespace {

/// A nearer pair must be nearer by more than OCCT can tell.
constexpr double kSameGap = 1e-7;

/// That of the surface, or of a flat face's widest circle.
std::optional<gp_Ax1> axisFor(const Extent& face) {
  if (face.surface().GetType() == GeomAbs_Sphere) return face.surface().Sphere().Position().Axis();
  if (face.surface().GetType() != GeomAbs_Plane) return axisOf(face.surface().Face());
  std::optional<gp_Circ> widest;
  for (const Extent::Rim& rim : face.rims()) {
    if (rim.arc && (!widest || rim.arc->circle.Radius() > widest->Radius())) widest = rim.arc->circle;
  }
  return widest ? std::optional(widest->Axis()) : std::nullopt;
}

/// Seen from the face's own plane or cylinder.
bool isOffSurface(const Extent& face, const Extent& other, double distance) {
  const BRepAdaptor_Surface& surface = face.surface();
  if (surface.GetType() == GeomAbs_Plane) return other.along(surface.Plane().Axis()).gapTo({0, 0}) >= distance;
  if (surface.GetType() != GeomAbs_Cylinder) return false;
  const gp_Cylinder round = surface.Cylinder();
  return round.Radius() - other.reach(round.Position(), {surface.FirstUParameter(), surface.LastUParameter()}) >=
         distance;
}

bool isOffAxis(const Extent& face, const Extent& other, double distance) {
  const auto axis = axisFor(face);
  return axis && (face.along(*axis).gapTo(other.along(*axis)) >= distance ||
                  face.around(*axis).gapTo(other.around(*axis)) >= distance);
}

bool isFlat(const BoundedFace& face) { return BRepAdaptor_Surface(face.face(), false).GetType() == GeomAbs_Plane; }

/// From the corners of one face to another that is likely to be near, flat ones first. That is quick, and often least.
std::optional<Gap> firstGuess(const std::vector<BoundedFace>& faces, const std::vector<BoundedFace>& others,
                              double limit) {
  std::vector<bool> flat;
  for (const BoundedFace& other : others) flat.push_back(isFlat(other));
  std::optional<std::tuple<bool, double, size_t, size_t>> best;
  for (size_t a = 0; a < faces.size(); ++a) {
    const bool isCurved = !isFlat(faces[a]);
    for (size_t b = 0; b < others.size(); ++b) {
      const std::tuple pair(isCurved || !flat[b], faces[a].box().Distance(others[b].box()), a, b);
      if (std::get<1>(pair) <= limit && (!best || pair < *best)) best = pair;
    }
  }
  if (!best) return std::nullopt;
  const BoundedFace& face = faces[std::get<2>(*best)];
  const BoundedFace& other = others[std::get<3>(*best)];
  if (face.keepsFrom(other, limit + kSameGap)) return std::nullopt;
  const auto cornersOf = [](const BoundedFace& each) { return compoundOf(subShapes(each.face(), TopAbs_VERTEX)); };
  return face.box().SquareExtent() < other.box().SquareExtent() ? gapBetween(cornersOf(face), other.face())
                                                                : gapBetween(face.face(), cornersOf(other));
}

}  // namespace

BoundedFace::BoundedFace(const TopoDS_Shape& face) : face_(TopoDS::Face(face)), box_(looseBox(face)) {}

const Extent& BoundedFace::extent() const {
  if (!extent_) extent_ = std::make_unique<Extent>(face_);
  return *extent_;
}

bool BoundedFace::keepsFrom(const BoundedFace& other, double distance) const {
  if (box_.Distance(other.box_) >= distance) return true;
  const Extent& a = extent();
  const Extent& b = other.extent();
  return isOffSurface(a, b, distance) || isOffSurface(b, a, distance) || isOffAxis(a, b, distance) ||
         isOffAxis(b, a, distance);
}

std::vector<BoundedFace> bounded(const Shapes& faces) { return std::vector<BoundedFace>(faces.begin(), faces.end()); }

bool keepApart(const Shapes& faces, const Shapes& others, double distance) {
  const std::vector<BoundedFace> second = bounded(others);
  return std::ranges::all_of(bounded(faces), [&](const BoundedFace& face) {
    return std::ranges::all_of(second, [&](const BoundedFace& other) { return face.keepsFrom(other, distance); });
  });
}

std::optional<Gap> gapBetweenFaces(const Shapes& faces, const Shapes& others, double limit) {
  const std::vector<BoundedFace> first = bounded(faces);
  const std::vector<BoundedFace> second = bounded(others);
  Gap gap = firstGuess(first, second, limit).value_or(Gap{HUGE_VAL});
  const double toBeat = std::min(gap.distance - kSameGap, limit + kSameGap);
  std::set<size_t> ofFirst, ofSecond;
  for (size_t a = 0; a < first.size() && toBeat > 0; ++a) {
    for (size_t b = 0; b < second.size(); ++b) {
      if ((ofFirst.contains(a) && ofSecond.contains(b)) || first[a].keepsFrom(second[b], toBeat)) continue;
      ofFirst.insert(a);
      ofSecond.insert(b);
    }
  }
  const auto some = [](const Shapes& all, const std::set<size_t>& wanted) {
    Shapes chosen;
    for (const size_t at : wanted) chosen.push_back(all[at]);
    return compoundOf(chosen);
  };
  if (!ofFirst.empty())
    gap = std::ranges::min(gap, gapBetween(some(faces, ofFirst), some(others, ofSecond)), {}, &Gap::distance);
  return gap.distance <= limit && std::isfinite(gap.distance) ? std::optional(gap) : std::nullopt;
}

}  // namespace trammel
