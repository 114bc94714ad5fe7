#include "planner/recipes/recipe.hpp"
#include "planner/recipes/round.hpp"

namespace trammel::planner {
namespace {

void buildSpacer(Description& description, Draft& draft) {
  RoundStyle style{
      .id = "spacer", .title = "Spacer", .diameter = 12, .slenderness = 1, .bored = true, .holeIsBore = true};
  if (description.mentions("washer shim ring")) {
    style.id = "washer";
    style.title = description.mentions("ring") ? "Ring" : "Washer";
    style.slenderness = 0.125;
  }
  if (description.mentions("bush bushing")) style.title = "Bush";
  buildRound(description, draft, style);
}

}  // namespace

std::vector<Entry> boredVocabulary() {
  return {{"cylinder", Role::Tag, Trait::Round},
          {"outside|outer edge(s)", Role::Tag, Trait::Edge},
          {"outside|outer", Role::Measure, Trait::Outside},
          {"inside|inner", Role::Noun, Trait::Diameter, Noun::Bore}};
}

Recipe spacerRecipe() {
  return {
      "spacer(s) ring|sleeve|tube|washer?, washer(s)|bush|bushes|bushing(s)|sleeve(s)|standoff(s)|shim(s), spacer? "
      "ring, shaft? collar",
      "a spacer 20 mm OD, 8 ID, 15 long", boredVocabulary(), buildSpacer};
}

}  // namespace trammel::planner
