#include "planner/recipes/bracket_holes.hpp"

#include <algorithm>

#include "document/error.hpp"
#include "document/text.hpp"

namespace trammel::planner {
namespace {

using enum Trait;

constexpr double kMostHoles = 100;

/// `count` holes in a leg: across it if they fit, otherwise along it, and four as a square.
std::string drillLeg(Draft& draft, const Bracket& bracket, Leg& leg, const Drilling& drilling, int count,
                     const std::optional<Parameter>& pitch, const std::optional<Parameter>& inset,
                     const Covers& covers) {
  const double flat = leg.surface.length;
  const double width = bracket.width.value;
  const bool fitsAcross =
      pitch ? pitch->value * (count - 1) + drilling.mouth * 1.5 <= width : drilling.mouth * 2 * count <= width;
  const int across = count == 4 && width >= drilling.mouth * 3.5 ? 2 : fitsAcross ? count : 1;
  const int along = count / across;
  const std::string flatExpression = "(" + leg.length.name + " - " + bracket.root + ")";
  const double stepAlong = pitch ? pitch->value : flat / along;
  const double stepAcross = pitch ? pitch->value : width / across;
  const std::string alongExpression = pitch ? pitch->name : flatExpression + " / " + std::to_string(along);
  const std::string acrossExpression = pitch ? pitch->name : bracket.width.name + " / " + std::to_string(across);
  const double middle = inset ? flat / 2 - inset->value - stepAlong * (along - 1) / 2 : 0;
  std::string middleExpression = leg.length.name + " - " + (inset ? inset->name : flatExpression + " / 2");
  if (inset && along > 1) middleExpression += " - " + alongExpression + " * " + std::to_string(along - 1) + " / 2";
  draft.assume(leg.label + " holes", std::to_string(across) + " across by " + std::to_string(along) + " along" +
                                         (inset ? "" : ", centred on the leg"));

  // On the upright, u runs across and v along.
  const auto pair = [&](const Json& a, const Json& b) {
    return leg.id == "base" ? Json::array({a, b}) : Json::array({b, a});
  };
  Layout layout{.args = {{"grid",
                          {{"count", pair(along, across)},
                           {"pitch", pair(alongExpression, acrossExpression)},
                           {"center", pair(middleExpression, 0)}}}},
                .expected = {{"count", count}},
                .covers = covers};
  if (count > 1)
    layout.expected["pitch"] =
        pair(along > 1 ? Json(alongExpression) : Json(), across > 1 ? Json(acrossExpression) : Json());
  if (count > 1 && pitch) layout.covers = layout.covers + pitch->figures;
  for (int i = 0; i < along; ++i) {
    for (int j = 0; j < across; ++j) {
      layout.centres.push_back({middle + (i - (along - 1) / 2.0) * stepAlong, (j - (across - 1) / 2.0) * stepAcross});
    }
  }
  std::string step = drill(draft, leg.surface, leg.id + "_holes", drilling, layout);
  if (inset)
    draft.check(
        "distance",
        {{"between", Json::array({step + (count > 1 ? "[" + std::to_string(count - 1) + "]" : "") + ".wall", leg.end})},
         {"equals", inset->name}},
        inset->figures);
  return step;
}

}  // namespace

void drillLegs(Description& description, Draft& draft, Bracket& bracket) {
  double assumed =
      roundFigure(std::min({bracket.width.value, bracket.legs[0].surface.length, bracket.legs[1].surface.length}) / 6);
  for (Feature* each : description.all(Noun::Hole)) {
    Feature& holes = *each;
    bool inBase = Description::take(holes, {InBase});
    bool inUpright = Description::take(holes, {InUpright});
    const bool perLeg = Description::take(holes, {InEachLeg}) || (inBase && inUpright) ||
                        (holes.owner == Noun::Legs && (holes.has(Each) || description.only(Noun::Legs).has(Each)));
    if (!Description::take(holes, {InLegs}) && !inBase && !inUpright && !perLeg) {
      inBase = holes.owner == Noun::Base;
      inUpright = holes.owner == Noun::Upright;
      draft.assume("Holes", inBase ? "in the base" : inUpright ? "in the upright" : "shared between the legs");
    }
    const bool both = inBase == inUpright;
    const auto stated = description.count(holes);
    if (stated) draft.read(perLeg ? "Holes in each leg" : "Number of holes", stated->value, stated->text);
    const bool shared = both && !perLeg && stated;
    if (stated && (stated->value < 1 || stated->value > kMostHoles)) {
      throw Error("impossible_size", "A bracket cannot have " + show(stated->value) + " holes.",
                  "Ask for 1 to " + show(kMostHoles) + ".");
    }
    const int total = stated ? static_cast<int>(stated->value) : holes.plural ? 2 : 1;
    const std::array<int, 2> counts = {shared           ? (total + 1) / 2
                                       : both || inBase ? total
                                                        : 0,
                                       shared                                            ? total / 2
                                       : (both && (holes.plural || perLeg)) || inUpright ? total
                                                                                         : 0};
    Description::take(holes, {Even, Centre, One});
    const Drilling drilling = readDrilling(description, holes, draft, "hole", "Hole", assumed, bracket.thickness.value);
    if (drilling.diameter) assumed = drilling.diameter->value;
    std::optional<Parameter> pitch;
    std::optional<Parameter> inset;
    if (const auto spacing = description.length(holes, {Pitch}))
      pitch = draft.length("pitch", "Hole spacing", spacing, 0);
    // "from the edge" could be any of three.
    if (const auto edge = description.mentions("end ends tip") ? description.length(holes, {Inset}) : std::nullopt) {
      inset = draft.length("inset", "End of the leg to hole centre", edge, 0);
    }
    std::string walls;
    for (size_t i = 0; i < 2; ++i) {
      if (counts.at(i) == 0) continue;
      const std::string step = drillLeg(draft, bracket, bracket.legs.at(i), drilling, counts.at(i), pitch, inset,
                                        shared ? Covers() : coversOf(stated));
      walls += (walls.empty() ? "" : " or ") + step + ".wall";
    }
    if (shared) draft.check("count", {{"faces", walls}, {"equals", total}}, stated->figures);
  }
}

}  // namespace trammel::planner
