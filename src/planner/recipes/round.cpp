#include "planner/recipes/round.hpp"

#include <algorithm>
#include <cmath>

#include "planner/recipes/drilling.hpp"
#include "planner/recipes/edges.hpp"

namespace trammel::planner {
namespace {

using enum Trait;

Feature* findBore(Description& description, const RoundStyle& style) {
  if (const auto bores = description.all(Noun::Bore); !bores.empty()) return bores.front();
  for (Feature* holes : description.all(Noun::Hole)) {
    const std::vector<Stated> count = description.peek(*holes, Count);
    const bool one = count.empty() ? !holes->plural || style.holeIsBore : count[0].value == 1;
    if (one && !holes->has(Circle) && !holes->has(CircleRadius)) return holes;
  }
  return nullptr;
}

/// The stated size of a bore or a bolt circle, to make the assumptions fit it.
double statedSize(const Description& description, const Feature& feature, std::initializer_list<Trait> traits) {
  for (const Trait trait : traits) {
    const std::vector<Stated> stated = description.peek(feature, trait);
    if (!stated.empty()) return stated[0].value * (trait == Radius || trait == CircleRadius ? 2 : 1);
  }
  return 0;
}

struct RoundSizes {
  std::optional<Stated> outside, height, wall;
};

/// Reads "20 x 10 x 2" and "Ø20 x Ø10": of two diameters the larger is outside, and the height comes last.
void readList(Description& description, Draft& draft, const RoundStyle& style, Feature& bore, RoundSizes& sizes) {
  auto& [outside, height, wall] = sizes;
  Feature& part = description.part();
  std::vector<Stated> list = description.peek(part, Size);
  if (outside || part.has(Square) || list.size() < 2 || list.size() > 3) return;
  const bool bored = wall || statedSize(description, bore, {Diameter, Radius, Thread}) > 0;
  const bool marked = description.figure(list[1].figures[0]).prefix == "ø";
  const bool diameters = list.size() == 3 || height || marked;
  // "washer 20 x 10" could give a bore or a height, and "tube 20 x 2" a wall or a length.
  const bool plain = style.walled ? style.floored || list[1].value > list[0].value : !style.bored;
  if ((diameters ? bored || style.floored : !bored && !plain) || (list.size() == 3 && height)) return;
  // "rod 20 x 10 x 100" is no round one.
  if (diameters && style.slenderness > 1 && !style.bored) return;
  Description::accept(part, Size);
  if (!diameters && style.slenderness >= 5 && list[0].value > list[1].value) std::swap(list[0], list[1]);
  if (list.size() == 3 || !diameters) height = list.back();
  if (diameters && list[0].value < list[1].value) std::swap(list[0], list[1]);
  outside = list[0];
  // Tube is sold by its outside and its wall.
  const bool thin = diameters && style.walled && !marked && list[1].value <= list[0].value / 4;
  draft.assume("Order of " + list[0].text, thin                     ? "diameter, then wall"
                                           : diameters              ? "the two diameters first"
                                           : style.slenderness >= 5 ? "the smaller is the diameter"
                                                                    : "diameter, then height");
  if (thin) wall = list[1];
  if (!diameters || thin) return;
  const Figure& inside = description.figure(list[1].figures[0]);
  bore.facts.push_back({Diameter, list[1].figures, inside.first, inside.end});
}

RoundSizes readSizes(Description& description, Draft& draft, const RoundStyle& style, Feature& bore) {
  RoundSizes sizes;
  auto& [outside, height, wall] = sizes;
  Feature& part = description.part();
  const bool slender = style.slenderness >= 0.5;
  outside = description.length(part, {Outside});
  if (!outside) outside = description.diameter(part);
  if (outside) Description::take(part, {Outer});
  Feature& walls = description.only(Noun::Wall);
  if (slender || style.holeIsBore) wall = description.length(walls, {Thickness});
  if (wall) Description::build(walls);
  // A tube is as thick as its wall, and a rod as its diameter.
  const bool isLong = style.walled || style.slenderness >= 5;
  if (style.walled && !wall) wall = description.length(part, {Thickness});
  if (isLong && !style.walled && !outside) outside = description.length(part, {Thickness});
  height = isLong ? description.length(part, {Length, Height, Depth, Last})
                  : description.length(part, {Thickness, Length, Height, Depth, Last});
  readList(description, draft, style, bore, sizes);
  // A bush may be "15 wide" along its axis, but not once it has a height.
  if (!outside && (height || !style.holeIsBore || style.walled)) outside = description.length(part, {Width});
  if (!height && outside) height = description.length(part, {Width});
  const bool bored = statedSize(description, bore, {Diameter, Radius, Thread}) > 0;
  // "an 80 mm flange" is that wide, and "a 10 mm M3 spacer" that long. "A 2 inch pipe" is neither.
  const bool byDiameter = !style.holeIsBore || (style.walled ? !description.mentions("pipe") : height.has_value());
  if (!outside && byDiameter && (style.walled || !style.holeIsBore || bored))
    outside = description.length(part, {Size});
  if (!height && style.holeIsBore && bored && (outside || slender)) height = description.length(part, {Size});
  return sizes;
}

/// Leaves a wall, and under a cup a floor.
void hollow(Description& description, Draft& draft, const RoundStyle& style, const Parameter& outside,
            const Parameter& height, const Parameter& wall, Surface& top) {
  draft.keepBelow(wall, outside.value / 2, "half the outside diameter");
  const std::string inside = outside.name + " - 2 * " + wall.name;
  Json args = {{"body", style.id}, {"on", style.id + ".top"}, {"diameter", inside}};
  if (style.floored) {
    Feature& bottom = description.only(Noun::Floor);
    Description::build(bottom);
    const auto stated = description.length(bottom, {Thickness});
    const Parameter floor = stated ? draft.length("floor_thickness", "Floor thickness", stated, 0) : wall;
    if (!stated) draft.assume("Floor thickness", "the same as the wall");
    draft.keepBelow(floor, height.value, "the height");
    args["depth"] = height.name + " - " + floor.name;
    draft.check("distance", {{"between", Json::array({"inside.bottom", style.id + ".bottom"})}, {"equals", floor.name}},
                floor.figures);
    const double across = outside.value - 2 * wall.value;
    top = {style.id, "inside.bottom", across, across, across / 2, floor.value};
  } else {
    top.holes.push_back({0, 0, outside.value / 2 - wall.value});
  }
  draft.step("inside", "hole", args);
  draft.check("diameter", {{"faces", "inside.wall"}, {"equals", inside}}, wall.figures);
}

}  // namespace

void buildRound(Description& description, Draft& draft, const RoundStyle& style) {
  draft.title(style.title);
  Feature& part = description.part();
  Description::take(part, {Round, Vertical});
  Feature implied;
  Feature* named = findBore(description, style);
  Feature& bore = named != nullptr ? *named : implied;
  // "an M6 washer".
  if (const auto thread = std::ranges::find(part.facts, Thread, &Fact::trait);
      style.holeIsBore && thread != part.facts.end() &&
      statedSize(description, bore, {Diameter, Radius, Thread}) == 0) {
    bore.facts.push_back(*thread);
    thread->used = true;
  }

  auto [statedOutside, statedHeight, statedWall] = readSizes(description, draft, style, bore);
  const double boreSize = statedSize(description, bore, {Diameter, Radius, Thread});

  std::vector<Feature*> circles = description.all(Noun::Hole);
  std::erase(circles, named);
  const double circle = circles.empty() ? 0 : statedSize(description, *circles[0], {Circle, CircleRadius});
  const double fitting = circle > 0 ? circle * 1.3 : boreSize * (style.holeIsBore ? 2 : 3);
  // Of the outside, the bore and the wall, the third follows from the other two.
  const bool byWall = style.floored || (boreSize == 0 && named == nullptr && (statedWall || style.walled));
  const bool fromInside = !byWall && statedWall && !statedOutside && statedSize(description, bore, {Diameter}) > 0;
  std::optional<Parameter> wall;
  if (fromInside) wall = draft.length("wall", "Wall thickness", statedWall, 0);
  const Parameter outside = wall ? Parameter{"bore_diameter + 2 * wall", boreSize + 2 * wall->value, wall->figures}
                                 : draft.length("outside_diameter", "Outside diameter", statedOutside,
                                                fitting > 0 && !style.floored ? roundFigure(fitting) : style.diameter);
  if (statedOutside && statedWall && !byWall && std::abs(outside.value - boreSize - 2 * statedWall->value) < 1e-6) {
    statedOutside->figures = statedWall->figures;
  }
  const bool slender = style.slenderness >= 0.5;
  const bool upright = style.floored || style.id == "cylinder";
  const Parameter height = draft.length(upright   ? "height"
                                        : slender ? "length"
                                                  : "thickness",
                                        upright   ? "Height"
                                        : slender ? "Length"
                                                  : "Thickness",
                                        statedHeight, roundFigure(outside.value * style.slenderness));
  draft.step(style.id, "cylinder", {{"diameter", outside.name}, {"height", height.name}});
  draft.check("size", {{"body", style.id}, {"equals", Json::array({outside.name, outside.name, height.name})}},
              height.figures);
  draft.check("diameter", {{"faces", style.id + ".side"}, {"equals", outside.name}},
              outside.figures + coversOf(statedOutside));
  confirmPlacement(description, draft, style.id);
  treatRims(description, draft, style.id, height.value, "");

  Surface top{style.id, style.id + ".top", outside.value, outside.value, outside.value / 2, height.value};
  double mouth = 0;
  if (byWall) {
    const double thin = std::min(2.0, roundFigure(outside.value / 10));
    hollow(description, draft, style, outside, height, draft.length("wall", "Wall thickness", statedWall, thin), top);
    mouth = style.floored ? 0 : top.holes[0][2] * 2;
  }
  if (named != nullptr || boreSize > 0 || (style.bored && !byWall)) {
    const double assumed = circle > 0 ? circle / 2 : outside.value * (style.holeIsBore ? 0.5 : 0.375);
    const Drilling drilling = readDrilling(description, bore, draft, style.floored ? "hole" : "bore",
                                           style.floored ? "Hole" : "Bore", roundFigure(assumed), top.thickness);
    if (drilling.diameter && !wall) draft.keepBelow(*drilling.diameter, outside.value, "the outside diameter");
    Description::take(bore, {Centre, Vertical, One, Inner});
    if (style.floored && !Description::take(bore, {InBase, Bottom})) draft.assume("Hole", "in the floor");
    if (!style.bored && style.slenderness > 1 && !style.floored) draft.assume("Hole", "along the axis");
    Layout layout = centred();
    layout.covers = coversOf(description.exactly(bore, Count, 1));
    drill(draft, top, "bore", drilling, layout);
    mouth = drilling.mouth;
  }
  for (Feature* holes : circles) {
    const double assumed = roundFigure(std::min(outside.value / 13, (outside.value - mouth) / 5));
    const Drilling drilling = readDrilling(description, *holes, draft, "hole", "Bolt hole", assumed, top.thickness);
    const double midway = mouth > 0 ? (outside.value + mouth) / 2 : outside.value * 0.7;
    drill(draft, top, "holes", drilling, onCircle(description, *holes, draft, roundFigure(midway)));
  }
}

}  // namespace trammel::planner
