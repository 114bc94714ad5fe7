#include <algorithm>

#include "planner/recipes/edges.hpp"
#include "planner/recipes/recipe.hpp"
#include "planner/recipes/rectangle_holes.hpp"
#include "planner/recipes/sizes.hpp"

namespace trammel::planner {
namespace {

using enum Trait;

void buildBox(Description& description, Draft& draft) {
  draft.title("Open box");
  Feature& part = description.part();
  if (!Description::take(part, {Open})) draft.assume("Top", "open, with no lid");
  const auto [statedLength, statedWidth, statedHeight] = readSizes(description, {Height, Depth});
  // Beside one of several sizes, as in "100 x 60, 30 deep inside", the word may not hold for them all.
  const bool whole =
      std::ranges::count_if(part.facts, [](const Fact& fact) { return fact.used && !fact.figures.empty(); }) == 1;
  const bool general = whole || description.mentions("dimensions size sizes");
  const bool inside = !part.has(Outer) && !part.has(Overall) && general && Description::take(part, {Inner});
  if (!inside && (part.has(Inner) || !Description::take(part, {Outer}))) draft.assume("Sizes", "outside");
  const std::string which = inside ? "Inside " : "Outside ";
  const Parameter length =
      draft.length("length", which + "length", statedLength, statedWidth ? roundFigure(statedWidth->value * 1.5) : 100);
  const Parameter width = draft.length("width", which + "width", statedWidth,
                                       part.has(Square) ? length.value : roundFigure(length.value * 0.6));
  const double shorter = std::min(length.value, width.value);
  const Parameter height = draft.length("height", which + "height", statedHeight, roundFigure(shorter / 2));

  Feature& walls = description.only(Noun::Wall);
  Feature& bottom = description.only(Noun::Floor);
  Description::build(walls);
  Description::build(bottom);
  Description::take(walls, {All, Each});
  auto statedWall = description.length(walls, {Thickness});
  if (!statedWall) statedWall = description.length(part, {Thickness});
  const auto statedFloor = description.length(bottom, {Thickness});
  // "walls and floor 3 thick".
  if (!statedWall && !walls.facts.empty()) statedWall = statedFloor;
  const Parameter wall = draft.length("wall", "Wall thickness", statedWall, std::min(2.0, roundFigure(shorter / 10)));
  const Parameter floor = statedFloor ? draft.length("floor_thickness", "Floor thickness", statedFloor, 0) : wall;
  if (!statedFloor) draft.assume("Floor thickness", "the same as the walls");
  if (!inside) {
    draft.keepBelow(wall, shorter / 2, "half the width");
    draft.keepBelow(floor, height.value, "the height");
  }

  const auto across = [&](const Parameter& size, bool outer) {
    return outer == inside ? size.name + (outer ? " + 2 * " : " - 2 * ") + wall.name : size.name;
  };
  const std::string top = inside ? height.name + " + " + floor.name : height.name;
  const Json outerSize = Json::array({across(length, true), across(width, true), top});
  const Json innerSize = Json::array(
      {across(length, false), across(width, false), inside ? height.name : height.name + " - " + floor.name});
  const Covers sizes = length.figures + width.figures + height.figures;
  draft.step("box", "box", {{"size", outerSize}});
  draft.check("size", {{"body", "box"}, {"equals", outerSize}}, inside ? Covers() : sizes);
  confirmPlacement(description, draft, "box");
  const double grown = inside ? 2 * wall.value : 0;
  const auto corner = treatCorners(description, draft, "box", shorter + grown, true);
  Json outline = {{"rect", Json::array({innerSize[0], innerSize[1]})}};
  const double innerRadius = corner ? std::max(corner->value - wall.value, 0.0) : 0;
  if (corner) outline["radius"] = "max(" + corner->name + " - " + wall.name + ", 0)";
  if (innerRadius > 0) draft.assume("Inside corners", "rounded to keep the wall even");
  draft.step(
      "cavity", "extrude",
      {{"body", "box"}, {"mode", "cut"}, {"profile", Json::array({outline})}, {"from", floor.name}, {"to", top}});
  draft.check("size", {{"faces", "cavity"}, {"equals", innerSize}}, inside ? sizes : Covers());
  draft.check("distance",
              {{"between", Json::array({"box.side", "cavity.side"})}, {"nearest", true}, {"equals", wall.name}},
              wall.figures);
  draft.check("distance", {{"between", Json::array({"box.bottom", "cavity.bottom"})}, {"equals", floor.name}},
              floor.figures);

  for (const Noun noun : {Noun::Hole, Noun::Bore}) {
    for (Feature* holes : description.all(noun)) {
      if (!Description::take(*holes, {InBase, Bottom})) draft.assume("Holes", "in the floor");
    }
  }
  const double shrunk = 2 * wall.value - grown;
  Surface inner{"box", "cavity.bottom", length.value - shrunk, width.value - shrunk, innerRadius, floor.value};
  drillRectangle(description, draft, inner,
                 {"box", across(length, true), across(width, true), length.value + grown, width.value + grown});
}

}  // namespace

std::vector<Entry> containerVocabulary() {
  return {{"open top|topped?, open at|on top, top is? open, hollow|lidless, no|without lid|top", Role::Tag, Open},
          {"bottom? floor, base|bottom", Role::Noun, None, Noun::Floor},
          {"drain|drainage hole(s)?", Role::Noun, None, Noun::Hole}};
}

Recipe boxRecipe() {
  return {"storage|project|electronics|parts? box|boxes|tray(s)|enclosure(s)|bin(s)|container(s)|case",
          "open box 90 x 60 x 35 mm with 2 mm walls and R5 corners", containerVocabulary(), buildBox, true};
}

}  // namespace trammel::planner
