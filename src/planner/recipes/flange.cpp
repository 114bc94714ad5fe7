#include "planner/recipes/recipe.hpp"
#include "planner/recipes/round.hpp"

namespace trammel::planner {
namespace {

void buildFlange(Description& description, Draft& draft) {
  if (description.mentions("flange flanges")) {
    const bool blind = description.all(Noun::Bore).empty() && Description::take(description.part(), {Trait::Blind});
    buildRound(description, draft,
               {.id = "flange", .title = "Flange", .diameter = 80, .slenderness = 0.125, .bored = !blind});
  } else {
    buildRound(description, draft, {.id = "disc", .title = "Disc", .diameter = 80, .slenderness = 0.125});
  }
}

}  // namespace

Recipe flangeRecipe() {
  return {"pipe? flange(s) plate?, solid? disc(s)|disk(s)|coaster|puck|wheel",
          "flange 80 mm OD, 10 thick, 30 bore, six 6 mm holes on a 60 mm bolt circle",
          {{"cylinder", Role::Tag, Trait::Round}, {"blank", Role::Tag, Trait::Blind}},
          buildFlange};
}

}  // namespace trammel::planner
