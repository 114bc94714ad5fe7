#include "planner/plan.hpp"

#include <algorithm>

#include "document/error.hpp"
#include "document/text.hpp"
#include "planner/reader/units.hpp"
#include "planner/recipes/recipe.hpp"

namespace trammel {
namespace {

using namespace planner;

constexpr size_t kLongestRequest = 4000;
// Understood only where the reader has taken the unit in.
constexpr std::string_view kUnitDeclarations =
    "all? dimensions|sizes|units? are? in? :? mm|cm|inches|millimetres|millimeters|centimetres|centimeters";

Error cannotPlan(const std::string& message) {
  return {"cannot_plan", message,
          "The built-in planner makes plates, flanges, spacers, L-brackets and open boxes, as in \"plate 100 x 60 x 5 "
          "with four 6 mm corner holes\". Choose a language model for anything else."};
}

/// The part that is named first.
Recipe recipeFor(const Tokens& tokens) {
  const std::vector<Recipe> recipes = {bracketRecipe(), boxRecipe(), flangeRecipe(), spacerRecipe(), plateRecipe()};
  for (size_t at = 0; at < tokens.size(); ++at) {
    for (const Recipe& recipe : recipes) {
      if (phraseEnd(tokens, at, recipe.names)) return recipe;
    }
  }
  throw cannotPlan("The request names no part that the built-in planner knows.");
}

void settleDoubts(const Tokens& tokens, const std::vector<Figure>& figures, bool unitDeclared, Draft& draft) {
  for (const Figure& figure : figures) {
    if (figure.doubt != Doubt::Unit && figure.doubt != Doubt::Digits) continue;
    throw Error("ambiguous_figure",
                quote(tokens.typed(figure.first, figure.end)) + " may mean " + show(figure.value()) + " mm or " +
                    show(figure.other) + " mm.",
                figure.doubt == Doubt::Unit ? R"(Write its unit as "mm" or "inch".)"
                                            : "Write it as a decimal with a point, and any count as a word.");
  }
  for (const Figure& figure : figures) {
    if (unitDeclared || figure.kind == Kind::Count || (figure.hasUnit && figure.doubt == Doubt::None)) continue;
    draft.assume("Figures without a unit", figure.scale == 1       ? "mm"
                                           : figure.scale == kInch ? "inches"
                                                                   : show(figure.scale) + " mm each");
  }
}

void applyMaterial(Description& description, Draft& draft) {
  const auto material = std::ranges::find(description.part().facts, Trait::Material, &Fact::trait);
  if (material == description.part().facts.end()) return;
  for (Fact& fact : description.part().facts) fact.used = fact.used || fact.name == material->name;
  draft.read("Material", material->name, description.textOf(*material));
  draft.step("material", "material", {{"body", draft.design()["steps"][0]["id"]}, {"name", material->name}});
}

}  // namespace

Json planFromText(const std::string& request) {
  Json plan = {{"read", Json::array()}, {"assumed", Json::array()}, {"unused", Json::array()}};
  std::optional<Draft> draft;
  try {
    if (request.size() > kLongestRequest) throw cannotPlan("The request is too long for the built-in planner.");
    const Tokens tokens(request);
    std::optional<double> unit;
    const std::vector<Figure> figures = figuresOf(tokens, unit);
    const Recipe recipe = recipeFor(tokens);
    settleDoubts(tokens, figures, unit.has_value(), draft.emplace(figures.size()));

    std::vector<Entry> vocabulary = recipe.vocabulary;
    vocabulary.push_back({recipe.names, Role::Noun, Trait::None, Noun::Part});
    vocabulary.insert(vocabulary.end(), commonVocabulary().begin(), commonVocabulary().end());
    if (unit) vocabulary.push_back({kUnitDeclarations, Role::Filler});
    Description description(tokens, figures, vocabulary);
    // Two parts are more than any recipe makes.
    if (!description.part().plural) Description::build(description.part());
    Description::take(description.part(), {Trait::One, Trait::Size, Trait::Overall, Trait::Flat});
    recipe.build(description, *draft);
    applyMaterial(description, *draft);
    plan["design"] = draft->design();
    plan["unused"] = description.unused(draft->checked());
  } catch (const Error& error) {
    plan["error"] = error.toJson();
  }
  if (draft) plan.update({{"read", draft->readValues()}, {"assumed", draft->assumedValues()}});
  return plan;
}

}  // namespace trammel
