#include "planner/plan.hpp"

#include <algorithm>

#include "planner/changes/change.hpp"
#include "planner/changes/intent.hpp"
#include "planner/new_part.hpp"

namespace trammel {
namespace {

using namespace planner;

constexpr size_t kLongestRequest = 4000;
constexpr size_t kMostSuggestions = 3;

Attempt read(const std::string& request, const Circumstances& circumstances) {
  if (request.size() > kLongestRequest) {
    return refusal({"cannot_plan", "The request is too long for the built-in planner.", "Choose a language model."});
  }
  const Wording wording(request, circumstances.unit);
  const std::optional<Naming> naming = namingIn(wording);
  if (!circumstances.design.contains("steps") || circumstances.design["steps"].empty())
    return planNewPart(wording, naming);

  const Variables variables(circumstances.design, circumstances.units);
  const Intent intent = intentOf(wording, naming, variables);
  if (intent == Intent::NewPart) return planNewPart(wording, naming);
  if (intent == Intent::Either) {
    return refusal({"ambiguous_change", "Is that a change to the open design, or a new part?", ""},
                   {"make the " + request, "a new " + request});
  }
  Attempt change = planChange(request, circumstances, variables);
  if (change.error && change.error->code() == "cannot_change" && naming) {
    change.offers.insert(change.offers.begin(), "a new " + wording.tokens.typed(naming->first, wording.tokens.size()));
  }
  return change;
}

Attempt attempt(const std::string& request, const Circumstances& circumstances) {
  try {
    return read(request, circumstances);
  } catch (const Error& error) {
    // A parameter of the open design is at fault.
    return refusal(error);
  }
}

/// Each is tried, so that none is offered that would be declined in its turn.
std::vector<std::string> thoseThatWork(const std::vector<std::string>& offers, const Circumstances& circumstances) {
  std::vector<std::string> working;
  for (const std::string& offer : offers) {
    if (working.size() == kMostSuggestions) break;
    const Attempt tried = attempt(offer, circumstances);
    // The answer to a question may still have a word too many.
    const bool further = !tried.error && !tried.unused.empty() && attempt(tried.offers[0], circumstances).isComplete();
    const std::string& text = further ? tried.offers[0] : offer;
    if ((further || tried.isComplete()) && std::ranges::count(working, text) == 0) working.push_back(text);
  }
  return working;
}

}  // namespace

Json planFromText(const std::string& request, const Circumstances& circumstances) {
  const Attempt made = attempt(request, circumstances);
  Json plan = {{"read", made.read}, {"assumed", made.assumed}, {"unused", made.unused}};
  if (made.error) {
    plan["error"] = made.error->toJson();
  } else {
    plan[made.isChange ? "change" : "design"] = made.design;
  }
  // A change may yet fail to build.
  if (!made.isComplete() || made.isChange) plan["suggestions"] = thoseThatWork(made.offers, circumstances);
  return plan;
}

}  // namespace trammel
