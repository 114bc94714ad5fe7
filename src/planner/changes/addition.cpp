#include "planner/changes/addition.hpp"

#include <algorithm>

#include "planner/new_part.hpp"

namespace trammel::planner {
namespace {

/// So that a long conversation costs no more than a long request.
constexpr size_t kLongestDescription = 4000;

bool asksForFeature(const std::string& request) {
  const Tokens tokens(request);
  bool asks = false;
  for (size_t at = 0; at < tokens.size(); ++at) {
    // "add two more holes" and "another hole" are about those that there are.
    if (tokens.is(at, "more another extra")) return false;
    asks =
        asks || tokens.is(at, "add drill put place give with round rounded fillet chamfer chamfered bevel needs floor");
  }
  return asks;
}

Json shaping(const Json& design) {
  Json steps = Json::array();
  for (const Json& step : design["steps"]) {
    if (step.value("skill", Json()) != "material") steps.push_back(step);
  }
  return steps;
}

/// Whether it has all the steps and parameters of the other.
bool includes(const Json& design, const Json& other) {
  const Json parameters = design.value("parameters", Json::object());
  const Json others = other.value("parameters", Json::object());
  for (const auto& [name, declared] : others.items()) {
    if (!parameters.contains(name)) return false;
  }
  return std::ranges::all_of(shaping(other), [&](const Json& step) {
    return std::ranges::any_of(design["steps"],
                               [&](const Json& each) { return each.value("id", Json()) == step["id"]; });
  });
}

Json without(Json entries, const Json& known) {
  const auto isKnown = [&](const Json& entry) { return std::ranges::count(known, entry) > 0; };
  entries.erase(std::remove_if(entries.begin(), entries.end(), isKnown), entries.end());
  return entries;
}

}  // namespace

std::optional<Attempt> planAddition(const std::string& request, const Circumstances& circumstances) {
  const Json& design = circumstances.design;
  const std::vector<EarlierRequest>& earlier = circumstances.earlier;
  if (!asksForFeature(request) || earlier.empty() || earlier[0].unit != circumstances.unit) return std::nullopt;
  Kept kept{design.value("parameters", Json::object()), SIZE_MAX};
  for (Json& declared : kept.parameters) {
    if (!declared.is_object()) declared = {{"value", declared}};
  }
  const auto plan = [&](const std::string& text) {
    const Wording wording(text, circumstances.unit);
    return planNewPart(wording, namingIn(wording), kept);
  };

  std::string described = earlier[0].text;
  if (described.size() > kLongestDescription) return std::nullopt;
  Attempt before = plan(described);
  if (before.error) return std::nullopt;
  for (size_t i = 1; i < earlier.size() && shaping(before.design) != shaping(design); ++i) {
    const std::string longer = described + "; " + earlier[i].text;
    if (earlier[i].undone || longer.size() > kLongestDescription || !asksForFeature(earlier[i].text)) continue;
    Attempt next = plan(longer);
    if (next.error || next.unused != before.unused || !includes(design, next.design)) continue;
    described = longer;
    before = std::move(next);
  }
  if (shaping(before.design) != shaping(design)) return std::nullopt;

  kept.firstNew = Wording(described, circumstances.unit).figures.size();
  Attempt after = plan(described + "; " + request);
  if (after.error && after.error->code() == "impossible_size") throw Error(*after.error);
  if (after.error || after.unused != before.unused || includes(before.design, after.design) ||
      !includes(after.design, before.design)) {
    return std::nullopt;
  }

  Json changed = design;
  for (const auto& [name, declared] : after.design["parameters"].items()) {
    Json& own = changed["parameters"][name];
    if (!own.is_object() || own["value"] != declared["value"]) own = declared;
  }
  changed["steps"] = shaping(after.design);
  const bool remade = after.design["steps"].back() != before.design["steps"].back() &&
                      after.design["steps"].back()["skill"] == "material";
  for (const Json& step : remade ? after.design["steps"] : design["steps"]) {
    if (step["skill"] == "material") changed["steps"].push_back(step);
  }
  // The ids that the recipe gave its figures are not the conversation's.
  const auto bare = [](Json checks) {
    for (Json& check : checks) check.erase("covers");
    return checks;
  };
  const Json gone = without(bare(before.design["checks"]), bare(after.design["checks"]));
  changed["checks"] = Json::array();
  for (const Json& check : design.value("checks", Json::array())) {
    if (!without(bare(Json::array({check})), gone).empty()) changed["checks"].push_back(check);
  }
  for (const Json& check : without(bare(after.design["checks"]), bare(before.design["checks"]))) {
    changed["checks"].push_back(check);
  }
  return Attempt{changed, true, without(after.read, before.read), without(after.assumed, before.assumed)};
}

}  // namespace trammel::planner
