#include "planner/new_part.hpp"

#include <algorithm>

#include "planner/doubts.hpp"
#include "planner/material.hpp"
#include "planner/purpose.hpp"
#include "planner/workflows/assemble.hpp"

namespace trammel::planner {
namespace {

struct Made {
  Json design;
  /// For each token, whether it says something that the design does not have.
  std::vector<bool> left;
};

void addMaterial(Json& design, const Json& material) {
  if (!material.empty() && !setMaterial(design, material)) throw Error("cannot_plan", "It has its own materials.", "");
}

Made make(const Recipe& recipe, Wording& wording, const Naming& naming, Draft& draft) {
  setPurposeAside(wording, naming, recipe.isContainer, draft);
  std::vector<Entry> vocabulary = recipe.vocabulary;
  vocabulary.push_back({recipe.names, Role::Noun, Trait::None, Noun::Part});
  vocabulary.insert(vocabulary.end(), commonVocabulary().begin(), commonVocabulary().end());
  Description description(wording, vocabulary, recipe.isContainer);
  // Two parts are more than any recipe makes.
  if (!description.part().plural) Description::build(description.part());
  Description::take(description.part(), {Trait::One, Trait::Size, Trait::Overall, Trait::Flat});
  recipe.build(description, draft);
  Json design = draft.design();
  addMaterial(design, readMaterial(description.part().facts, wording.tokens, draft));
  return {design, description.unused(draft.checked())};
}

Made make(const Stock& stock, Wording& wording, const Naming& naming, Draft& draft) {
  wording.setAside(naming.first, naming.end);
  setPurposeAside(wording, naming, false, draft);
  const Json material = takeMaterial(wording, draft);
  Made made;
  made.design = planStock(stock, wording, draft, made.left);
  addMaterial(made.design, material);
  return made;
}

Made make(const Workflow& workflow, Wording& wording, const Naming& /*naming*/, Draft& draft) {
  Reading reading = readSettings(workflow, wording);
  const Json design = assemble(workflow, wording.tokens, reading, draft);
  return {design, reading.left};
}

std::string exampleOf(const Recipe& recipe) { return std::string(recipe.example); }
std::string exampleOf(const Stock& stock) { return stock.entry["try"]; }
std::string exampleOf(const Workflow& workflow) { return workflow.phrases["try"]; }

/// The request less the clauses that were not understood, or in the part's own clause just those words.
std::string understoodOf(const Tokens& tokens, const Naming& naming, const std::vector<bool>& left) {
  std::string text;
  for (size_t first = 0, end = 0; first < tokens.size(); first = end) {
    for (end = first + 1; end < tokens.size() && !tokens.is(end, ", . ; \n with and");) ++end;
    bool whole = true;
    for (size_t at = first; at < end; ++at) whole = whole && !left[at];
    if (!whole && (naming.first < first || naming.first >= end)) continue;
    std::vector<size_t> kept;
    for (size_t at = first; at < end; ++at) {
      while (left[at] && !kept.empty() && at > naming.first && tokens.is(kept.back(), "a an the my for to in on of"))
        kept.pop_back();
      if (!left[at]) kept.push_back(at);
    }
    for (const size_t at : kept) text += (text.empty() || tokens[at].glued ? "" : " ") + tokens.typed(at, at + 1);
  }
  return text;
}

/// The examples are in millimetres, whatever the page is in.
std::string inMillimetres(const std::string& example, const Wording& wording) {
  const bool bare = std::ranges::any_of(Wording(example, wording.unit).figures, [](const Figure& figure) {
    return figure.doubt != Doubt::None || (figure.scale != 1 && figure.kind != Kind::Count);
  });
  return bare ? example + ", in mm" : example;
}

template <class Maker>
Attempt attemptWith(const Maker& maker, Wording wording, const Naming& naming, const Kept& kept) {
  Attempt attempt;
  Draft draft(wording.figures.size(), kept);
  try {
    assumeUnits(wording, draft);
    const auto [design, left] = make(maker, wording, naming, draft);
    attempt.design = design;
    attempt.unused = wording.tokens.runsOf(left);
    const std::string understood = understoodOf(wording.tokens, naming, left);
    if (!Wording(understood).figures.empty()) attempt.offers = {understood};
  } catch (const Error& error) {
    attempt.error = error;
  }
  attempt.read = draft.readValues();
  attempt.assumed = draft.assumedValues();
  attempt.offers.push_back(inMillimetres(exampleOf(maker), wording));
  return attempt;
}

size_t shortfallOf(const Attempt& attempt) {
  size_t letters = 0;
  for (const std::string& words : attempt.unused) letters += words.size();
  return attempt.error ? SIZE_MAX : letters;
}

}  // namespace

Attempt planNewPart(const Wording& wording, const std::optional<Naming>& naming, const Kept& kept) {
  if (!naming) {
    Attempt attempt = refusal(
        {"cannot_plan", "The request names no part that the built-in planner knows.",
         "It makes plates, flanges, spacers, tubes, rods, balls, cups, L-brackets and open boxes; screws, nuts, "
         "washers, dowels, gears, springs, pipes and fans; and the examples. Choose a language model for "
         "anything else."});
    for (const Recipe& recipe : {plateRecipe(), boxRecipe(), bracketRecipe()}) {
      attempt.offers.push_back(inMillimetres(exampleOf(recipe), wording));
    }
    return attempt;
  }
  if (auto question = questionAbout(wording)) return *question;
  Attempt best = refusal({"", "", ""});
  std::vector<std::string> offers;
  for (const Maker& maker : naming->makers) {
    Attempt attempt = std::visit([&](const auto* each) { return attemptWith(*each, wording, *naming, kept); }, maker);
    if (attempt.isComplete()) return attempt;
    offers.push_back(attempt.offers.back());
    if (shortfallOf(attempt) <= shortfallOf(best)) best = std::move(attempt);
  }
  best.offers.insert(best.offers.end(), offers.begin(), offers.end());
  return best;
}

}  // namespace trammel::planner
