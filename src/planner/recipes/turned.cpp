// Tubes, cups and rods: the turned parts that are longer than a flange.
#include "planner/recipes/recipe.hpp"
#include "planner/recipes/round.hpp"

namespace trammel::planner {
namespace {

void buildTube(Description& description, Draft& draft) {
  buildRound(description, draft,
             {.id = "tube",
              .title = "Tube",
              .diameter = 20,
              .slenderness = 5,
              .bored = true,
              .holeIsBore = true,
              .walled = true});
}

void buildCup(Description& description, Draft& draft) {
  Description::take(description.part(), {Trait::Open});
  buildRound(description, draft,
             {.id = "cup", .title = "Cup", .diameter = 70, .slenderness = 1.25, .walled = true, .floored = true});
}

void buildRod(Description& description, Draft& draft) {
  RoundStyle style{.id = "rod", .title = "Rod", .diameter = 10, .slenderness = 10};
  if (description.mentions("shaft axle spindle"))
    style = {.id = "shaft", .title = "Shaft", .diameter = 20, .slenderness = 5};
  if (description.mentions("cylinder"))
    style = {.id = "cylinder", .title = "Cylinder", .diameter = 20, .slenderness = 2};
  buildRound(description, draft, style);
}

}  // namespace

Recipe tubeRecipe() {
  return {"hollow? tube(s)|tubing|pipe(s), hollow cylinder|shaft|rod, length|piece of tube|tubing|pipe",
          "a tube 20 mm in diameter, 100 long, with 2 mm walls", boredVocabulary(), buildTube};
}

Recipe cupRecipe() {
  return {
      "cup|beaker|tumbler|flowerpot, flower|plant? pot, round|cylindrical|circular box|tray|container|bin, pen|pencil "
      "holder|pot|cup",
      "a cup 70 mm in diameter, 90 tall, with 2 mm walls", containerVocabulary(), buildCup, true};
}

Recipe rodRecipe() {
  return {
      "solid? rod(s)|shaft(s)|axle(s)|spindle(s)|cylinder(s)|pin(s)|peg(s), solid? round bar(s), dowel pin|rod?, "
      "length|piece of rod",
      "a rod 10 mm in diameter, 100 long, with 1 mm chamfers on both ends",
      {},
      buildRod};
}

}  // namespace trammel::planner
