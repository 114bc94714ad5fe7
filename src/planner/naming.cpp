#include "planner/naming.hpp"

#include <algorithm>

#include "request/wording.hpp"

namespace trammel::planner {
namespace {

const std::vector<Recipe>& allRecipes() {
  static const std::vector<Recipe> recipes = {bracketRecipe(), boxRecipe(),  flangeRecipe(),
                                              spacerRecipe(),  tubeRecipe(), cupRecipe(),
                                              rodRecipe(),     ballRecipe(), plateRecipe()};
  return recipes;
}

bool hasNominalSize(const Tokens& tokens) {
  for (size_t at = 0; at < tokens.size(); ++at) {
    if (tokens.is(at, "dn")) return true;
  }
  return false;
}

/// All who know the longest name that starts here.
Naming namingAt(const Tokens& tokens, size_t at) {
  Naming naming{at, at};
  const auto offer = [&](std::string_view names, Maker maker) {
    const size_t end = phraseEnd(tokens, at, names).value_or(at);
    if (end > naming.end) naming = {at, end};
    if (end > at && end == naming.end) naming.makers.push_back(maker);
  };
  for (const Workflow& workflow : allWorkflows()) offer(Workflow::textOf(workflow.phrases, "names"), &workflow);
  for (const Stock& stock : allStock()) {
    offer(Workflow::textOf(stock.entry, "names"), &stock);
    const std::string_view designated = Workflow::textOf(stock.entry, "designated");
    if (phraseEnd(tokens, at, designated) && hasNominalSize(tokens)) offer(designated, &stock);
  }
  for (const Recipe& recipe : allRecipes()) offer(recipe.names, &recipe);
  return naming;
}

/// "bolt holes", "a shelf bracket" and "a sheet steel tray" name no bolt, shelf or sheet.
bool qualifies(const Tokens& tokens, const Naming& naming) {
  size_t next = naming.end + (tokens.is(naming.end, "-") ? 1 : 0);
  if (tokens.is(next, "hole holes circle pattern size clearance")) return !tokens.is(naming.end - 1, "plate flange");
  if (tokens.is(naming.first, "sheet")) {
    while (isMaterial(tokens[next].text) || tokens.is(next, "-")) ++next;
  }
  return !std::holds_alternative<const Workflow*>(naming.makers[0]) && !namingAt(tokens, next).makers.empty();
}

}  // namespace

std::optional<Naming> namingIn(const Wording& wording) {
  const Tokens& tokens = wording.tokens;
  bool purpose = false;
  for (size_t at = 0; at < tokens.size();) {
    // "a holder for a bearing" is no bearing.
    const bool asks = tokens.is(at - 1, "looking ask asking design model file cad part");
    purpose = (tokens.is(at, "for") && !asks) || (purpose && !tokens.is(at, ", . ; : \n i make design"));
    Naming naming = namingAt(tokens, at);
    if (!naming.makers.empty() && !purpose && !qualifies(tokens, naming)) return naming;
    at = std::max(naming.end, at + 1);
  }
  return std::nullopt;
}

}  // namespace trammel::planner
