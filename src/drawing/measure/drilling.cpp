#include "drawing/measure/drilling.hpp"

#include <algorithm>

#include "drawing/measure/crossings.hpp"

namespace trammel::drawing {
namespace {

using features::Hole;
using features::Widening;

/// A hole by its low end and its high one, whichever is its mouth.
struct Bore {
  struct End {
    double at;
    /// From the surface inwards.
    std::vector<Widening> widenings{};
    /// Empty if it is open.
    std::vector<int> floor{};
    double pointDegrees = 0;
  };

  gp_Ax1 axis;
  double diameter;
  std::vector<int> walls;
  std::array<End, 2> ends;
};

bool isCounterbore(const Widening& widening) { return widening.degrees == 0; }

/// Nothing if it has a groove, a relief or more than one counterbore at an end.
std::optional<Bore> boreOf(const Survey& survey, const Hole& hole) {
  const gp_Ax1 axis = canonical(hole.axis);
  const double mouth = distanceAlong(axis, hole.axis.Location());
  const double bottom = distanceAlong(axis, along(hole.axis, hole.depth));
  std::array<Bore::End, 2> ends{{{mouth}, {.at = bottom, .pointDegrees = hole.pointDegrees}}};
  std::vector<int> rest = hole.faces;
  const auto remove = [&](const std::vector<int>& faces) {
    std::erase_if(rest, [&](int face) { return std::ranges::find(faces, face) != faces.end(); });
  };
  remove(hole.walls);
  const auto isFlat = [&](int face) { return survey.faces[face].plane.has_value(); };
  for (const Widening& widening : hole.widenings) {
    std::vector<Widening>& own = ends[widening.atFarEnd ? 1 : 0].widenings;
    if (isCounterbore(widening) &&
        (std::ranges::any_of(own, isCounterbore) || std::ranges::none_of(widening.faces, isFlat)))
      return {};
    own.push_back(widening);
    remove(widening.faces);
  }
  for (const int face : rest) {
    const GeomAbs_SurfaceType type = survey.faces[face].type;
    if (type == GeomAbs_Cylinder || type == GeomAbs_Sphere) return {};
    if (!hole.through && (isFlat(face) || (type == GeomAbs_Cone && hole.pointDegrees > 0)))
      ends[1].floor.push_back(face);
  }
  if (mouth > bottom) std::swap(ends[0], ends[1]);
  return Bore{axis, hole.diameter, hole.walls, ends};
}

/// Nothing for the side that the hole's view shows.
std::string sideOf(const Bore& bore, bool high) {
  const int axis = axisAlong(bore.axis.Direction().XYZ());
  if (axis == kNoAxis || high == (axis != 1)) return "";
  return std::array{" FROM LEFT", " FROM BEHIND", " FROM BELOW"}[axis];
}

/// The counterbore, and then the countersink at the surface. Any other is left to be called a chamfer.
std::vector<std::string> mouthLines(const Survey& survey, const Bore::End& end, Drilling& drilling) {
  std::vector<std::string> lines;
  double within = drilling.values[0];
  const auto take = [&](const Widening& widening) {
    drilling.radius = std::max(drilling.radius, widening.diameter / 2);
    std::ranges::copy(widening.faces, std::back_inserter(drilling.faces));
  };
  if (const auto recess = std::ranges::find_if(end.widenings, isCounterbore); recess != end.widenings.end()) {
    const int wall = *std::ranges::find_if(recess->faces, [&](int face) { return !survey.faces[face].plane; });
    within = recess->diameter;
    lines.push_back("CBORE " + diameterText(survey.body, wall, within / 2) + " × " + show(recess->depth) + " DEEP");
    drilling.values.insert(drilling.values.end(), {within, recess->depth});
    take(*recess);
  }
  if (!end.widenings.empty() && !isCounterbore(end.widenings[0])) {
    const Widening& cone = end.widenings[0];
    lines.push_back("CSK Ø" + show(cone.diameter) + " × " + show(cone.degrees) + "°");
    drilling.values.insert(drilling.values.end(), {cone.diameter, cone.degrees, (cone.diameter - within) / 2});
    take(cone);
  }
  return lines;
}

Drilling drillingOf(const Survey& survey, const Bore& bore, bool passesAll) {
  const auto& [low, high] = bore.ends;
  Drilling drilling{bore.axis,         low.at,     high.at,
                    bore.diameter / 2, bore.walls, {diameterText(survey.body, bore.walls[0], bore.diameter / 2)},
                    {bore.diameter}};
  const bool isBlind = !low.floor.empty() || !high.floor.empty();
  if (isBlind) {
    const Bore::End& bottom = low.floor.empty() ? high : low;
    std::ranges::copy(bottom.floor, std::back_inserter(drilling.faces));
    drilling.values.push_back(high.at - low.at);
    drilling.lines[0] += " × " + show(high.at - low.at) + " DEEP" + sideOf(bore, high.floor.empty()) +
                         (bottom.pointDegrees > 0 ? ", " + show(bottom.pointDegrees) + "° POINT" : "");
  } else {
    drilling.lines[0] += passesAll ? " THRU" : " THRU 1 WALL";
  }
  const std::array mouths{mouthLines(survey, low, drilling), mouthLines(survey, high, drilling)};
  for (const bool isHigh : {true, false}) {
    const std::string side = isBlind ? "" : (mouths[0] == mouths[1] ? " BOTH ENDS" : sideOf(bore, isHigh));
    for (const std::string& line : mouths[isHigh]) drilling.lines.push_back(line + side);
    if (mouths[0] == mouths[1]) break;
  }
  return drilling;
}

/// A drill leaves its axis open, or closed by its floor. A floor with a slot in it, or a curved one, is something else.
bool endsPlainly(const Bore& bore, const Crossings& crossings) {
  const auto& [low, high] = bore.ends;
  const std::vector<int>& floor = low.floor.empty() ? high.floor : low.floor;
  if (floor.empty()) return crossings.lower_bound(low.at - kSamePlace) == crossings.upper_bound(high.at + kSamePlace);
  return std::ranges::any_of(
      crossings, [&](const auto& crossing) { return std::ranges::find(floor, crossing.second) != floor.end(); });
}

void addCoaxial(const Survey& survey, std::vector<Bore> bores, std::vector<Drilling>& drillings) {
  std::ranges::sort(bores, {}, [](const Bore& bore) { return bore.ends[0].at; });
  const Crossings crossings =
      crossingsOf(survey, bores[0].axis, bearing(1) * (std::ranges::min(bores, {}, &Bore::diameter).diameter / 200));
  const auto nextAfter = [&](const Bore& bore) {
    return crossings.lower_bound((bore.ends[0].at + bore.ends[1].at) / 2);
  };
  for (size_t at = 0; at < bores.size(); ++at) {
    Bore bore = bores[at];
    // One drill makes the holes in both cheeks of a fork, unless both are blind.
    const auto runsInto = [&](const Bore& next) {
      return same(bore.diameter, next.diameter) && nextAfter(bores[at]) == nextAfter(next) &&
             (bore.ends[0].floor.empty() || next.ends[1].floor.empty());
    };
    for (; at + 1 < bores.size() && runsInto(bores[at + 1]); ++at) {
      bore.ends[1] = bores[at + 1].ends[1];
      std::ranges::copy(bores[at + 1].walls, std::back_inserter(bore.walls));
    }
    if (endsPlainly(bore, crossings)) drillings.push_back(drillingOf(survey, bore, crossings.empty()));
  }
}

}  // namespace

std::vector<Drilling> drillingsOf(const Survey& survey) {
  std::vector<std::vector<Bore>> byAxis;
  for (const Hole& hole : features::holesOf(survey.body)) {
    const auto bore = survey.faces[hole.walls[0]].taken ? std::nullopt : boreOf(survey, hole);
    if (!bore) continue;
    auto bores =
        std::ranges::find_if(byAxis, [&](const auto& others) { return survey.isAbout(hole.walls[0], others[0].axis); });
    if (bores == byAxis.end()) bores = byAxis.emplace(bores);
    bores->push_back(*bore);
  }
  std::vector<Drilling> drillings;
  for (std::vector<Bore>& bores : byAxis) addCoaxial(survey, std::move(bores), drillings);
  return drillings;
}

}  // namespace trammel::drawing
