#include "planner/recipes/recipe.hpp"
#include "planner/recipes/round.hpp"

namespace trammel::planner {
namespace {

void buildSpacer(Description& description, Draft& draft) {
  RoundStyle style{
      .id = "spacer", .title = "Spacer", .diameter = 12, .slenderness = 1, .bored = true, .holeIsBore = true};
  if (description.mentions("washer shim ring")) {
    style.id = "washer";
    style.title = "Washer";
    style.slenderness = 0.125;
  }
  if (description.mentions("bush bushing")) style.title = "Bush";
  buildRound(description, draft, style);
}

}  // namespace

Recipe spacerRecipe() {
  return {
      "spacer(s) ring|sleeve|tube|washer?, washer(s)|bush|bushes|bushing(s)|sleeve(s)|standoff(s)|shim(s)|tube(s), "
      "spacer? ring, hollow cylinder",
      {{"cylinder", Role::Tag, Trait::Round},
       {"outside|outer edge(s)", Role::Tag, Trait::Edge},
       {"outside|outer", Role::Measure, Trait::Outside},
       {"inside|inner", Role::Noun, Trait::Diameter, Noun::Bore}},
      buildSpacer};
}

}  // namespace trammel::planner
