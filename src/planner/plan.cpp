#include "planner/plan.hpp"

#include <algorithm>
#include <variant>

#include "document/error.hpp"
#include "document/text.hpp"
#include "planner/recipes/recipe.hpp"
#include "planner/workflows/assemble.hpp"
#include "request/units.hpp"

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
          "with four 6 mm corner holes\", and seven assemblies: a ball bearing, cooling tower, core insert, injection "
          "mould, manifold, planetary gear set and stamping press. Choose a language model for anything else."};
}

/// The part or assembly that is named first.
std::variant<Recipe, const Workflow*> recipeFor(const Tokens& tokens) {
  const std::vector<Recipe> recipes = {bracketRecipe(), boxRecipe(), flangeRecipe(), spacerRecipe(), plateRecipe()};
  for (size_t at = 0; at < tokens.size(); ++at) {
    for (const Workflow& workflow : allWorkflows()) {
      if (phraseEnd(tokens, at, Workflow::textOf(workflow.phrases, "names"))) return &workflow;
    }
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

Json follow(const Recipe& recipe, const Tokens& tokens, const std::vector<Figure>& figures, std::string_view fillers,
            Draft& draft) {
  std::vector<Entry> vocabulary = recipe.vocabulary;
  vocabulary.push_back({recipe.names, Role::Noun, Trait::None, Noun::Part});
  vocabulary.insert(vocabulary.end(), commonVocabulary().begin(), commonVocabulary().end());
  vocabulary.push_back({fillers, Role::Filler});
  Description description(tokens, figures, vocabulary);
  // Two parts are more than any recipe makes.
  if (!description.part().plural) Description::build(description.part());
  Description::take(description.part(), {Trait::One, Trait::Size, Trait::Overall, Trait::Flat});
  recipe.build(description, draft);
  applyMaterial(description, draft);
  return {{"design", draft.design()}, {"unused", description.unused(draft.checked())}};
}

Json follow(const Workflow* workflow, const Tokens& tokens, const std::vector<Figure>& figures,
            std::string_view fillers, Draft& draft) {
  Reading reading = readSettings(*workflow, tokens, figures, fillers);
  const Json design = assemble(*workflow, tokens, reading, draft);
  return {{"design", design}, {"unused", tokens.runsOf(reading.left)}};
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
    const auto recipe = recipeFor(tokens);
    settleDoubts(tokens, figures, unit.has_value(), draft.emplace(figures.size()));
    const std::string_view fillers = unit ? kUnitDeclarations : "";
    plan.update(std::visit([&](const auto& named) { return follow(named, tokens, figures, fillers, *draft); }, recipe));
  } catch (const Error& error) {
    plan["error"] = error.toJson();
  }
  if (draft) plan.update({{"read", draft->readValues()}, {"assumed", draft->assumedValues()}});
  return plan;
}

}  // namespace trammel
