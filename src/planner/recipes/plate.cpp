#include <algorithm>

#include "planner/recipes/edges.hpp"
#include "planner/recipes/recipe.hpp"
#include "planner/recipes/rectangle_holes.hpp"
#include "planner/recipes/round.hpp"
#include "planner/recipes/sizes.hpp"

namespace trammel::planner {
namespace {

using enum Trait;

void buildPlate(Description& description, Draft& draft) {
  Feature& part = description.part();
  const bool cube = description.mentions("cube");
  const bool sided = description.peek(part, Size).size() > 1 || part.has(Length) || part.has(Width) ||
                     part.has(Square) || part.has(Rectangular) || cube;
  if (part.has(Round) || (!sided && (part.has(Diameter) || part.has(Outside)))) {
    return buildRound(description, draft, {.id = "disc", .title = "Round plate", .diameter = 100, .slenderness = 0.05});
  }
  draft.title(description.mentions("block cube cuboid") ? "Block" : "Plate");
  auto [statedLength, statedWidth, statedThickness] = readSizes(description, {Thickness, Height, Depth});
  // "5 mm plate" is stock of that thickness, but "100 mm plate" is not.
  if (const auto stock = description.peek(part, Size);
      !statedThickness && stock.size() == 1 && stock[0].value < (statedWidth ? statedWidth->value : 26)) {
    statedThickness = description.length(part, {Size});
  }

  const bool square = cube || part.has(Square);
  const Parameter length =
      draft.length("length", "Length", statedLength, statedWidth ? roundFigure(statedWidth->value * 1.5) : 100);
  const Parameter width =
      draft.length("width", "Width", statedWidth, square ? length.value : roundFigure(length.value * 0.6));
  const double shorter = std::min(length.value, width.value);
  const Parameter thickness =
      draft.length("thickness", "Thickness", statedThickness, cube ? length.value : roundFigure(shorter / 12));
  const Json size = Json::array({length.name, width.name, thickness.name});
  draft.step("plate", "box", {{"size", size}});
  draft.check("size", {{"body", "plate"}, {"equals", size}}, length.figures + width.figures + thickness.figures);
  confirmPlacement(description, draft, "plate");

  const auto corner = treatCorners(description, draft, "plate", shorter);
  treatRims(description, draft, "plate", thickness.value, corner ? "" : "|Z");
  for (const Noun noun : {Noun::Hole, Noun::Bore}) {
    for (Feature* holes : description.all(noun)) Description::take(*holes, {Top});
  }
  Surface top{"plate", "plate.top", length.value, width.value, corner ? corner->value : 0, thickness.value};
  drillRectangle(description, draft, top, {"plate", length.name, width.name, length.value, width.value});
}

}  // namespace

Recipe plateRecipe() {
  return {
      "base|cover|adapter|adaptor|backing|face|end? plate(s), baseplate|faceplate, "
      "panel(s)|sheet(s)|slab(s)|board|plank|shelf|tile|lid|strip, "
      "piece of, "
      "solid? block(s), solid? cube|cuboid, solid box, flat? bar",
      "plate 100 x 60 x 5 mm with four 6 mm corner holes and R5 corners",
      {{"side(s) length?, on? each side, on side", Role::Measure, Square},
       {"in? from each|both? end(s)", Role::Adjective, Inset}},
      buildPlate};
}

}  // namespace trammel::planner
