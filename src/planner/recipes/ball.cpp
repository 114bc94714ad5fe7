#include "planner/recipes/recipe.hpp"

namespace trammel::planner {
namespace {

void buildBall(Description& description, Draft& draft) {
  draft.title("Ball");
  Feature& part = description.part();
  Description::take(part, {Trait::Round});
  auto stated = description.diameter(part);
  if (!stated) stated = description.length(part, {Trait::Outside, Trait::Size, Trait::Width});
  const Parameter diameter = draft.length("diameter", "Diameter", stated, 20);
  draft.step("ball", "sphere", {{"diameter", diameter.name}, {"at", {0, 0, diameter.name + " / 2"}}});
  draft.check("size", {{"body", "ball"}, {"equals", Json::array({diameter.name, diameter.name, diameter.name})}},
              diameter.figures);
}

}  // namespace

Recipe ballRecipe() { return {"solid? ball|sphere", "a 20 mm ball", {}, buildBall}; }

}  // namespace trammel::planner
