// Holes, bosses and turned diameters: grouped, and placed by their circle or their coordinates.
#include <algorithm>
#include <map>
#include <set>

#include "drawing/measure/drilling.hpp"

namespace trammel::drawing {
namespace {

using Group = std::vector<Drilling>;

/// Those whose arrows are worth trying: the outermost.
constexpr size_t kMostPointedAt = 8;

struct Ring {
  Point centre;
  double radius;
  double firstDegrees;
};

Point centreOf(const Drilling& round, int axis) { return Camera::lookingAlong(axis).flat(round.axis.Location().XYZ()); }

std::optional<Ring> ringOf(const Survey& survey, const Group& group, int axis, const Point& centre) {
  std::vector<gp_Ax1> axes;
  for (const Drilling& round : group) axes.push_back(round.axis);
  const auto circle = features::boltCircleOf(axes);
  if (!circle || !circle->even ||
      !Camera::lookingAlong(axis).flat(circle->axis.Location().XYZ()).IsEqual(centre, kSamePlace))
    return {};
  const Point first = centreOf(group[0], axis) - centre;
  const double pitch = 2 * kPi / static_cast<double>(group.size());
  const double start = std::fmod(std::atan2(first.Y(), first.X()) + 4 * kPi + 1e-7, pitch) - 1e-7;
  // Four in a square are on a circle only where the part is round about them.
  const bool isRoundThere =
      survey.turned && axisAlong(survey.turned->axis.Direction().XYZ()) == axis &&
      Camera::lookingAlong(axis).flat(survey.turned->axis.Location().XYZ()).IsEqual(centre, kSamePlace);
  if (group.size() < 3 || (group.size() == 4 && !isRoundThere)) return {};
  return Ring{centre, circle->diameter / 2, start / kDegree};
}

void addCallout(Survey& survey, Group group, const std::string& noun, const std::optional<Ring>& ring) {
  const Drilling first = group[0];
  const int axis = axisAlong(first.axis.Direction().XYZ());
  Dimension callout{first.lines, "", {}, first.values};
  callout.lines[0].insert(0, times(group.size()));
  callout.values.push_back(static_cast<double>(group.size()));
  std::vector<std::string> places;
  for (const Drilling& round : group) {
    std::ranges::copy(round.faces, std::back_inserter(callout.faces));
    places.push_back(show(along(round.axis, round.low)) + " to " + show(along(round.axis, round.high)));
    survey.result.centreLines.push_back(
        {along(round.axis, round.low).XYZ(), along(round.axis, round.high).XYZ(), round.radius});
    if (!ring) survey.locate(round.axis, round.high, round.faces);
  }
  callout.meaning = countOf(group.size(), noun) + ", from " + listOf(places, 6);
  if (ring) {
    callout.lines.push_back("EQUALLY SPACED ON Ø" + show(2 * ring->radius));
    if (!same(ring->firstDegrees, 0)) callout.lines.push_back("FIRST AT " + show(ring->firstDegrees) + "°");
    callout.values.insert(callout.values.end(), {2 * ring->radius, ring->firstDegrees});
    const Camera camera = Camera::lookingAlong(axis);
    const gp_Ax1 hub(camera.right * ring->centre.X() + camera.up * ring->centre.Y(), first.axis.Direction());
    survey.result.centreLines.push_back(
        {along(hub, first.low).XYZ(), along(hub, first.high).XYZ(), ring->radius, true});
    survey.locate(hub, first.high, callout.faces);
  }
  std::ranges::stable_sort(group, std::greater(), [&](const Drilling& round) {
    return std::llround(along(round.axis, round.high).Distance(trammel::centreOf(survey.subject.box)) / kSamePlace);
  });
  for (size_t at = 0; at < std::min(group.size(), kMostPointedAt); ++at) {
    // The view keeps whichever circle it shows best: a counterbore on the far side is hidden.
    for (const double radius : std::set{first.radius, first.values[0] / 2}) {
      std::ranges::copy(pointersRound(group[at].axis, axis == 1 ? group[at].low : group[at].high, radius),
                        std::back_inserter(callout.pointers));
    }
  }
  survey.take(callout.faces);
  survey.result.dimensions.push_back(std::move(callout));
}

void addGroup(Survey& survey, const Group& group, const std::string& noun) {
  const int axis = axisAlong(group[0].axis.Direction().XYZ());
  if (axis == kNoAxis) return addCallout(survey, group, noun, {});
  Point centre;
  for (const Drilling& round : group) centre += centreOf(round, axis) / static_cast<double>(group.size());
  std::map<int64_t, Group> circles;
  for (const Drilling& round : group)
    circles[std::llround((centreOf(round, axis) - centre).Modulus() * 100 + 0.137)].push_back(round);
  const bool allRings = std::ranges::all_of(
      circles, [&](const auto& circle) { return circle.first == 0 || ringOf(survey, circle.second, axis, centre); });
  if (!allRings) return addCallout(survey, group, noun, {});
  for (const auto& [radius, circle] : circles) addCallout(survey, circle, noun, ringOf(survey, circle, axis, centre));
}

/// Those that read alike and run the same way, widest first.
std::vector<Group> grouped(const std::vector<Drilling>& rounds) {
  std::vector<Group> groups;
  for (const Drilling& round : rounds) {
    auto group = std::ranges::find_if(groups, [&](const Group& other) {
      return other[0].lines == round.lines &&
             axisAlong(other[0].axis.Direction().XYZ()) == axisAlong(round.axis.Direction().XYZ());
    });
    if (group == groups.end()) group = groups.emplace(group);
    group->push_back(round);
  }
  std::ranges::stable_sort(groups, std::greater(), [](const Group& group) { return group[0].radius; });
  return groups;
}

void addCuts(Survey& survey, const Group& group) {
  constexpr size_t kMostPlanes = 24;
  const int axis = axisAlong(group[0].axis.Direction().XYZ());
  if (axis == kNoAxis) return;
  for (const int across : axesAcross(axis)) {
    std::vector<double> planes;
    for (const Drilling& hole : group) {
      const double at = hole.axis.Location().Coord(across + 1);
      if (planes.size() < kMostPlanes && std::ranges::none_of(planes, [&](double other) { return same(at, other); }))
        planes.push_back(at);
    }
    for (const double at : planes) survey.result.cuts.push_back({across, at});
  }
}

}  // namespace

void measureHoles(Survey& survey) {
  for (const Group& group : grouped(drillingsOf(survey))) {
    addGroup(survey, group, "hole");
    addCuts(survey, group);
  }
}

void measureDiameters(Survey& survey) {
  constexpr double kFewestDegrees = 200;
  std::vector<Barrel> open;
  std::ranges::copy_if(survey.barrels, std::back_inserter(open), [&](const Barrel& barrel) {
    return !survey.faces[barrel.faces[0]].taken && barrel.degrees >= kFewestDegrees;
  });
  std::vector<Drilling> bosses;
  for (const Barrel& barrel : open) {
    const std::string text = diameterText(survey.body, barrel.faces[0], barrel.radius);
    const Drilling round{
        barrel.axis, barrel.low, barrel.high, barrel.radius, barrel.faces, {text}, {2 * barrel.radius, barrel.radius}};
    const auto isCoaxial = [&](const Barrel& other) { return survey.isAbout(other.faces[0], barrel.axis); };
    // Seen end on, one cannot tell which of several circles is which step.
    const bool isStepped = std::ranges::count_if(open, isCoaxial) > 1 || (survey.turned && isCoaxial(*survey.turned));
    if (!isStepped || axisAlong(barrel.axis.Direction().XYZ()) == kNoAxis) {
      bosses.push_back(round);
      continue;
    }
    survey.addDiameter(barrel.axis, barrel.radius, {barrel.low, barrel.high}, text, barrel.faces);
    survey.result.centreLines.push_back(
        {along(barrel.axis, barrel.low).XYZ(), along(barrel.axis, barrel.high).XYZ(), barrel.radius});
    survey.locate(barrel.axis, barrel.high, barrel.faces);
    survey.take(barrel.faces);
    if (barrel.hollow) addCuts(survey, {round});
  }
  for (const Group& group : grouped(bosses)) addGroup(survey, group, "round face");
}

}  // namespace trammel::drawing
