// Finds the parameter that some words speak of.
#include <algorithm>

#include "planner/changes/variables.hpp"

namespace trammel::planner {
namespace {

/// Better fits come first.
enum class Fit { Label, Name, Part, Near, None };

std::string measureOf(const Concepts& concepts) {
  const auto found = std::ranges::find_if(concepts, isMeasure);
  return found == concepts.end() ? "" : *found;
}

bool namesNoThing(const Concepts& concepts) {
  return std::ranges::all_of(concepts, [](const std::string& each) { return isMeasure(each) || each == "outside"; });
}

Fit fitOf(const Concepts& wanted, const Phrasing& phrasing, Fit exact, const Variables& variables) {
  if (!std::ranges::includes(phrasing.concepts, wanted)) return Fit::None;
  const bool complete = std::ranges::all_of(phrasing.concepts, [&](const std::string& each) {
    return wanted.contains(each) || each == phrasing.measure || variables.isWhole(each);
  });
  const bool measured = wanted.contains(phrasing.measure);
  if (namesNoThing(wanted)) {
    // "Balls" counts something in a ball bearing, and is no size of it.
    if (!measured) return wanted == phrasing.concepts ? exact : Fit::None;
    return complete && !phrasing.implied ? exact : Fit::Near;
  }
  if (!phrasing.head.empty() && !wanted.contains(phrasing.head)) return Fit::Near;
  if (measured || phrasing.implied) return complete ? exact : Fit::Part;
  // "the holes" fits "Hole diameter" no better than "Mounting hole diameter".
  return phrasing.measure == "count" || phrasing.measure == usualMeasure(phrasing.head) ? Fit::Part : Fit::Near;
}

}  // namespace

Match Variables::best(const Concepts& wanted, const Mention& mention, Kind kind) const {
  Match match;
  Fit least = Fit::Near;
  const bool anyHole = wanted == Concepts{"hole"};
  for (const Variable& variable : all_) {
    if (variable.kind != kind) continue;
    if (mention.concepts.contains("outside") && variable.phrasings[0].concepts.contains("inside")) continue;
    Fit fit = Fit::None;
    for (size_t i = 0; i < variable.phrasings.size(); ++i) {
      fit = std::min(fit, fitOf(wanted, variable.phrasings[i], i == 0 ? Fit::Label : Fit::Name, *this));
    }
    // "the hole" may be any, and "the holes" are not the bore.
    if (anyHole && fit < Fit::Near) fit = variable.isBore && mention.plural ? Fit::Near : Fit::Part;
    if (fit > least) continue;
    if (fit < least) match.variables.clear();
    least = fit;
    match.variables.push_back(&variable);
  }
  match.loose = least == Fit::Near;
  return match;
}

bool Variables::has(const std::string& measure) const { return !best({measure}, {}, Kind::Length).loose; }

/// A spacer is as tall as it is long, and a hole as wide as its diameter.
Match Variables::byAnotherMeasure(const Concepts& wanted, const Mention& mention) const {
  const std::string measure = measureOf(wanted);
  const bool whole = namesNoThing(wanted);
  const bool round = has("diameter");
  std::vector<std::string> others;
  if (measure == "radius" || measure == "width") others = {"diameter"};
  if (measure == "diameter") others = {"radius"};
  if (whole && measure == "height") others = {round ? "length" : "thickness", "thickness"};
  if (whole && measure == "length" && !has("width")) others = {"height", "thickness"};
  if (whole && measure == "depth" && best({"depth"}, {}, Kind::Length).variables.empty()) others = {"height"};
  if (whole && measure == "thickness") {
    Match wall = best({"wall", "thickness"}, {}, Kind::Length);
    if (!wall.loose) return wall;
    const bool solid = std::ranges::none_of(all_, &Variable::isBore);
    if (has("length") && has("width")) others = {"height"};
    if (has("length") && !has("width") && solid) others = {"diameter"};
    if (!has("length")) others = {"height", "width"};
  }
  for (const std::string& other : others) {
    Concepts instead = wanted;
    instead.erase(measure);
    instead.insert(other);
    Match match = best(instead, mention, Kind::Length);
    match.factor = measure == "radius" ? 2 : other == "radius" ? 0.5 : 1;
    if (!match.loose) return match;
  }
  return {.loose = true};
}

Match Variables::find(const Mention& mention, Kind kind) const {
  Concepts plain = mention.concepts;
  std::erase_if(plain, [&](const std::string& each) { return mention.weak.contains(each); });
  Match near{.loose = true};
  for (const bool exactly : {true, false}) {
    for (const Concepts& wanted : {mention.concepts, plain}) {
      if (wanted.empty() || (!exactly && kind != Kind::Length)) continue;
      Match match = exactly ? best(wanted, mention, kind) : byAnotherMeasure(wanted, mention);
      if (!match.loose) return match;
      if (near.variables.empty()) near = match;
    }
  }
  return near;
}

}  // namespace trammel::planner
