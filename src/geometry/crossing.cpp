#include "geometry/crossing.hpp"

#include <algorithm>
#include <numeric>

#include <BOPAlgo_ArgumentAnalyzer.hxx>
#include <BRep_Tool.hxx>
#include <TopExp.hxx>
#include <TopoDS.hxx>

#include "geometry/separation.hpp"

namespace trammel {
namespace {

/// Nearer to a plane than this is in it.
constexpr double kInPlane = 1e-6;

bool isInPlane(const Spread& heights) { return heights.low > -kInPlane && heights.high < kInPlane; }

bool dipsBetweenItsEnds(const Extent::Rim& rim, const gp_Ax1& up) {
  if (rim.along(up).low > kClearlyApart) return false;
  if (!rim.arc) return rim.hulls.size() > 1 || rim.hulls[0].points.size() != 2;
  const auto& [circle, first, last] = *rim.arc;
  const double trough =
      std::atan2(-circle.YAxis().Direction().Dot(up.Direction()), -circle.XAxis().Direction().Dot(up.Direction()));
  return coversAngle({first + kInPlane, last - kInPlane}, trough);
}

/// Whether the face lies above the plane, and touches it in no more than the edges and vertices of `shared`.
bool standsOn(const Extent& face, const gp_Ax1& up, const TopTools_IndexedMapOfShape& shared) {
  TopTools_IndexedMapOfShape onEdges, feet;
  int straightEdges = 0;
  for (const Extent::Rim& rim : face.rims()) {
    const Spread heights = rim.along(up);
    if (isInPlane(heights) && shared.Contains(rim.edge)) {
      TopExp::MapShapes(rim.edge, TopAbs_VERTEX, onEdges);
      straightEdges += rim.arc ? 0 : 1;
      continue;
    }
    if (!(heights.low > -kInPlane && heights.high > kClearlyApart) || dipsBetweenItsEnds(rim, up)) return false;
    for (const TopoDS_Vertex& end : {TopExp::FirstVertex(rim.edge), TopExp::LastVertex(rim.edge)}) {
      if (distanceAlong(up, BRep_Tool::Pnt(end)) > kClearlyApart) continue;
      if (!shared.Contains(end)) return false;
      feet.Add(end);
    }
  }
  // Between two places of contact, a round face could lie along the plane with no edge there.
  int places = straightEdges;
  for (int foot = 1; foot <= feet.Extent(); ++foot) places += onEdges.Contains(feet(foot)) ? 0 : 1;
  return face.isRuled() && face.along(up).high > kClearlyApart &&
         (places < 2 || face.surface().GetType() == GeomAbs_Plane);
}

/// The other face's own, and that of each circle which the two share.
std::vector<gp_Ax1> planesBetween(const Extent& other, const TopTools_IndexedMapOfShape& own) {
  if (other.surface().GetType() == GeomAbs_Plane) return {other.surface().Plane().Axis()};
  std::vector<gp_Ax1> planes;
  for (const Extent::Rim& rim : other.rims()) {
    if (rim.arc && own.Contains(rim.edge)) planes.push_back(rim.arc->circle.Axis());
  }
  return planes;
}

bool meetsOnlyWhereJoined(const BoundedFace& face, const BoundedFace& other) {
  TopTools_IndexedMapOfShape own, shared;
  TopExp::MapShapes(face.face(), own);
  TopExp::MapShapes(other.face(), shared);
  return std::ranges::any_of(planesBetween(other.extent(), own), [&](const gp_Ax1& normal) {
    return std::ranges::any_of(std::array{normal, normal.Reversed()}, [&](const gp_Ax1& up) {
      return standsOn(face.extent(), up, shared) && other.extent().along(up).high < kInPlane;
    });
  });
}

}  // namespace

Shapes facesThatMayCross(const Shapes& faces) {
  const std::vector<BoundedFace> all = bounded(faces);
  std::vector<bool> mayCross;
  for (const BoundedFace& face : all) {
    if (BRep_Tool::MaxTolerance(face.face(), TopAbs_VERTEX) > kClearlyApart / 10) return faces;
    // Any other surface can cross itself.
    mayCross.push_back(BRepAdaptor_Surface(face.face(), false).GetType() > GeomAbs_Sphere);
  }
  for (size_t a = 0; a < all.size(); ++a) {
    for (size_t b = 0; b < a; ++b) {
      if ((mayCross[a] && mayCross[b]) || all[a].box().Distance(all[b].box()) >= kClearlyApart) continue;
      if (!meetsOnlyWhereJoined(all[a], all[b]) && !meetsOnlyWhereJoined(all[b], all[a]) &&
          !all[a].keepsFrom(all[b], kClearlyApart)) {
        mayCross[a] = mayCross[b] = true;
      }
    }
  }
  Shapes doubtful;
  for (size_t at = 0; at < faces.size(); ++at) {
    if (mayCross[at]) doubtful.push_back(faces[at]);
  }
  return doubtful;
}

std::optional<gp_Pnt> crossingOf(const Part& part, const std::vector<int>& faces) {
  const auto& boxes = part.looseFaceBoxes();
  Shapes near;
  for (int face = 0; face < part.faceCount(); ++face) {
    if (std::ranges::any_of(faces, [&](int other) { return !boxes[face].IsOut(boxes[other]); })) {
      near.push_back(part.face(face));
    }
  }
  const Shapes doubtful = facesThatMayCross(near);
  if (doubtful.empty()) return std::nullopt;
  BOPAlgo_ArgumentAnalyzer check;
  check.SetShape1(compoundOf(doubtful));
  check.SelfInterMode() = true;
  check.Perform();
  for (const BOPAlgo_CheckResult& result : check.GetCheckResult()) {
    const TopTools_ListOfShape& faulty = result.GetFaultyShapes1();
    if (result.GetCheckStatus() != BOPAlgo_SelfIntersect || faulty.IsEmpty()) continue;
    return gapBetween(faulty.First(), faulty.Last()).onFirst;
  }
  return std::nullopt;
}

void requireNoCrossing(const Part& part, const std::string& hint) {
  std::vector<int> all(part.faceCount());
  std::iota(all.begin(), all.end(), 0);
  if (const auto place = crossingOf(part, all)) {
    throw Error("self_intersection", "The solid passes through itself at " + show(*place), hint);
  }
}

}  // namespace trammel
