// Chamfers, tapers and sloping faces.
#include <algorithm>
#include <map>

#include <gp_Lin.hxx>

#include "drawing/measure/survey.hpp"

namespace trammel::drawing {
namespace {

/// As a share of the part's size. A longer bevel is a slope, given by its ends.
constexpr double kLongestChamfer = 0.1;
/// More different angles than this make an outline, such as a gear's, that dimensions would only hide.
constexpr size_t kMostAngles = 10;

struct Bevels {
  Dimension dimension;
  size_t count = 0;
};
using BevelsByText = std::map<std::string, Bevels>;

void add(BevelsByText& all, const std::string& text, std::vector<double> values, const std::vector<int>& faces,
         const std::vector<Pointer>& pointers, bool isAnother) {
  Bevels& bevels = all[text];
  bevels.dimension.values = std::move(values);
  std::ranges::copy(faces, std::back_inserter(bevels.dimension.faces));
  std::ranges::copy(pointers, std::back_inserter(bevels.dimension.pointers));
  bevels.count += isAnother ? 1 : 0;
}

/// Whether no face that meets these has been counted, so that a chamfer all round a face is one.
bool startsAnother(const Survey& survey, const BevelsByText& all, const std::string& text,
                   const std::vector<int>& faces) {
  const auto found = all.find(text);
  return found == all.end() || std::ranges::none_of(faces, [&](int face) {
           const std::vector<int> neighbours = survey.body.part->neighboursOf(face);
           return std::ranges::find_first_of(neighbours, found->second.dimension.faces) != neighbours.end();
         });
}

/// Where a view shows it in profile.
std::vector<Pointer> pointersAt(const Survey& survey, const features::Chamfer& chamfer) {
  const int direction = axisAlong(chamfer.direction.XYZ());
  const auto& [point, normal] = chamfer.middle;
  const std::optional<gp_Ax1>& axis = survey.faces[chamfer.faces[0]].axis;
  if (direction == kNoAxis) return {};
  if (!axis) return {{point.XYZ(), normal.XYZ(), direction}};
  const gp_XYZ centre = along(*axis, distanceAlong(*axis, point)).XYZ();
  const double radius = point.Distance(centre);
  const gp_XYZ rise = unit(direction) * normal.Coord(direction + 1);
  const double outward = normal.XYZ().Dot(point.XYZ() - centre) / radius;
  std::vector<Pointer> pointers;
  for (int way = 0; way < 4; ++way) {
    const int across = axesAcross(direction)[way / 2];
    const gp_XYZ radial = unit(across) * (way % 2 == 0 ? 1 : -1);
    pointers.push_back({centre + radial * radius, radial * outward + rise, 3 - across - direction});
  }
  return pointers;
}

void addChamfer(Survey& survey, const features::Chamfer& chamfer, BevelsByText& chamfers) {
  const auto [a, b] = chamfer.setbacks;
  const Survey::Face& facts = survey.faces[chamfer.faces[0]];
  double longest = kLongestChamfer * survey.subject.size * (chamfer.convex || facts.axis ? 1 : 0.4);
  if (facts.axis) longest = std::min(longest, (gp_Lin(*facts.axis).Distance(chamfer.middle.point) + a / 2) / 2);
  if (facts.taken || b > longest) return;
  const std::string text = show(a) + " × " + (same(a, b) && same(chamfer.degrees, 45) ? "45°" : show(b));
  add(chamfers, text, {a, b}, chamfer.faces, pointersAt(survey, chamfer),
      startsAnother(survey, chamfers, text, chamfer.faces));
}

void addSlope(Survey& survey, int face, const Frame& plane, BevelsByText& slopes,
              std::vector<std::pair<int, Station>>& corners) {
  const gp_XYZ normal = plane.normal.XYZ();
  int axis = 0;
  while (axis < 3 && std::abs(normal.Coord(axis + 1)) > 1e-5) ++axis;
  if (axis == 3) return;
  const auto [u, v] = axesAcross(axis);
  const std::vector<Survey::Joint> joints = survey.jointsAlong(face, unit(axis));
  const std::vector<Pointer> pointers = {{areaOf(survey.body.face(face)).centre.XYZ(), normal, axis}};
  const double degrees = std::atan2(std::abs(normal.Coord(u + 1)), std::abs(normal.Coord(v + 1))) / kDegree;
  add(slopes, show(degrees) + "° TO " + letterOf(u), {degrees, 90 - degrees}, {face}, pointers, true);
  // One corner and the angle fix the face. Without a corner, the centres of the arcs beside it do.
  if (joints.empty()) return survey.result.loose.push_back(face);
  const auto [first, last] =
      std::ranges::minmax(joints, {}, [&](const auto& joint) { return joint.middle.Coord(u + 1); });
  for (const Survey::Joint& joint : {first, last}) {
    for (const int across : {u, v}) {
      if (!joint.smooth && survey.normalAxisOf(joint.neighbour) != across)
        corners.emplace_back(across, Station{{joint.middle.Coord(across + 1), {joint.middle}, axis}, {face}});
    }
  }
}

void addTaper(Survey& survey, const Barrel& cone) {
  const gp_Ax1& axis = cone.axis;
  const int direction = axisAlong(axis.Direction().XYZ());
  // A drafted corner has no diameter to measure.
  if (direction == kNoAxis || cone.degrees < 170) return;
  for (const auto& [at, radius] : {std::pair(cone.low, cone.radius), {cone.high, cone.endRadius}}) {
    Witness rim{at, {}};
    for (const int across : axesAcross(direction)) {
      for (const int sign : {-1, 1}) rim.points.push_back(along(axis, at).XYZ() + unit(across) * (sign * radius));
    }
    survey.addStation(direction, {rim, cone.faces});
    const bool meetsWall = std::ranges::any_of(survey.barrels, [&](const Barrel& wall) {
      return same(wall.radius, radius) && (same(wall.low, at) || same(wall.high, at)) &&
             survey.isAbout(wall.faces[0], axis);
    });
    if (!meetsWall && radius > kSamePlace)
      survey.addDiameter(axis, radius, {at, at}, "Ø" + show(2 * radius), cone.faces);
  }
  survey.locate(axis, cone.high, cone.faces);
  survey.result.centreLines.push_back(
      {along(axis, cone.low).XYZ(), along(axis, cone.high).XYZ(), std::max(cone.radius, cone.endRadius)});
  survey.take(cone.faces);
}

void addCallouts(Survey& survey, BevelsByText& all, const std::string& noun, const std::string& word) {
  for (auto& [text, bevels] : all) {
    Dimension& dimension = bevels.dimension;
    dimension.lines = {times(bevels.count) + word + text};
    dimension.meaning =
        countOf(bevels.count, noun) + " within " + show(tightBox(compoundOf(survey.body.faces(dimension.faces))));
    survey.take(dimension.faces);
    survey.result.dimensions.push_back(std::move(dimension));
  }
}

}  // namespace

void measureBevels(Survey& survey) {
  BevelsByText chamfers;
  for (const features::Chamfer& chamfer : features::chamfersOf(survey.body)) addChamfer(survey, chamfer, chamfers);
  for (const auto& [text, bevels] : chamfers) survey.take(bevels.dimension.faces);
  for (const Barrel& cone : survey.cones) {
    if (!survey.faces[cone.faces[0]].taken) addTaper(survey, cone);
  }
  addCallouts(survey, chamfers, "chamfer", "CHAMFER ");
  BevelsByText slopes;
  std::vector<std::pair<int, Station>> corners;
  for (int face = 0; face < std::ssize(survey.faces); ++face) {
    const Survey::Face& facts = survey.faces[face];
    if (!facts.taken && facts.plane && survey.normalAxisOf(face) == kNoAxis)
      addSlope(survey, face, *facts.plane, slopes, corners);
  }
  if (slopes.size() > kMostAngles) return;
  addCallouts(survey, slopes, "sloping face", "");
  for (auto& [axis, corner] : corners) survey.addStation(axis, std::move(corner));
}

}  // namespace trammel::drawing
