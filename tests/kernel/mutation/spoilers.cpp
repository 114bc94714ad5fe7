#include "mutation/spoilers.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "document/text.hpp"

namespace trammel::mutation {
namespace {

using benchmark::Dice;
using Candidates = std::vector<Spoilt>;

bool endsInAny(const std::string& name, std::initializer_list<const char*> endings) {
  return std::ranges::any_of(endings, [&](const char* ending) { return name.ends_with(ending); });
}

bool isCount(const std::string& name) { return endsInAny(name, {"_count", "_columns", "_rows", "_teeth"}); }
bool isPlace(const std::string& name) {
  return endsInAny(name, {"_x", "_y", "_centre", "_level", "_from", "_to", "_inset"});
}
bool isSize(const std::string& name) { return !isCount(name) && !isPlace(name); }
bool isDiameter(const std::string& name) {
  return endsInAny(name, {"diameter", "_bore", "_recess", "_circle", "_seat", "_mouth", "_foot", "_tip"});
}
bool isRadius(const std::string& name) { return endsInAny(name, {"radius", "bend"}); }

std::vector<std::string> statedBy(const Piece& piece, bool (*isWanted)(const std::string&)) {
  std::vector<std::string> names;
  for (const auto& [name, range] : piece.entry["draw"].items()) {
    if (piece.states(name) && isWanted(name)) names.push_back(name);
  }
  return names;
}

std::vector<std::string> stated(const Exercise& exercise, bool (*isWanted)(const std::string&)) {
  std::vector<std::string> names;
  for (const Piece& piece : exercise.pieces) std::ranges::copy(statedBy(piece, isWanted), std::back_inserter(names));
  return names;
}

double valueIn(const Json& design, const std::string& name) { return design["parameters"][name]; }

Spoilt with(const Json& design, const std::string& name, double value) {
  Spoilt spoilt{design, name + " is " + show(value) + ", not " + show(valueIn(design, name))};
  spoilt.design["parameters"][name] = value;
  return spoilt;
}

/// From a slip that the eye would miss to one that it would not.
double slipFor(const std::string& name, Dice& dice) {
  constexpr std::array kSlips{0.2, 0.5, 1.0, 2.0, 5.0};
  return (dice.below(2) == 0 ? 1 : -1) * (isCount(name) ? 1 : kSlips.at(dice.below(kSlips.size())));
}

Candidates slipped(const Exercise& exercise, bool (*isWanted)(const std::string&), Dice& dice) {
  Candidates all;
  for (const std::string& name : stated(exercise, isWanted))
    all.push_back(with(exercise.design, name, valueIn(exercise.design, name) + slipFor(name, dice)));
  return all;
}

Spoilt withArguments(const Json& design, const Json& step, const Json& patch) {
  Spoilt spoilt{design, step["id"].get<std::string>() + " has " + patch.dump()};
  (*std::ranges::find(spoilt.design["steps"], step))["args"].merge_patch(patch);
  return spoilt;
}

Json without(Json design, const Json& steps) {
  for (const Json& step : steps) std::erase(design["steps"].get_ref<Json::array_t&>(), step);
  return design;
}

Candidates wrongSize(const Exercise& exercise, Dice& dice) { return slipped(exercise, isSize, dice); }

Candidates swapped(const Exercise& exercise, Dice& dice) {
  std::vector<std::vector<std::string>> groups;
  // Without axes, a base with two sizes swapped may be the same base on its side.
  for (const Piece& piece : exercise.pieces) {
    if (exercise.isFramed || !piece.isBase()) groups.push_back(statedBy(piece, isSize));
  }
  if (exercise.isFramed && dice.below(3) == 0) groups = {stated(exercise, isSize)};
  Candidates all;
  for (const auto& names : groups) {
    for (size_t second = 0; second < names.size(); ++second) {
      for (const std::string& first : std::span(names).first(second)) {
        Json design = exercise.design;
        std::swap(design["parameters"][first], design["parameters"][names[second]]);
        all.push_back({design, first + " and " + names[second] + " are swapped"});
      }
    }
  }
  return all;
}

Candidates radiusForDiameter(const Exercise& exercise, Dice& /*dice*/) {
  Candidates all;
  for (const auto isRound : {isDiameter, isRadius}) {
    for (const std::string& name : stated(exercise, isRound)) {
      for (const double factor : {0.5, 2.0})
        all.push_back(with(exercise.design, name, factor * valueIn(exercise.design, name)));
    }
  }
  return all;
}

/// A whole feature, or one part of it, such as a boss's bore.
Candidates missing(const Exercise& exercise, Dice& /*dice*/) {
  Candidates all;
  for (const Piece& piece : exercise.pieces) {
    if (piece.isBase() || piece.wording.empty()) continue;
    const Json& steps = piece.entry["steps"];
    all.push_back({without(exercise.design, steps), piece.entry["id"].get<std::string>() + " is left out"});
    for (const Json& step : steps) {
      if (steps.size() == 1 || step["skill"] == "mate") continue;
      all.push_back({without(exercise.design, Json::array({step})),
                     "the step " + step["id"].get<std::string>() + " is left out"});
    }
  }
  return all;
}

Candidates moved(const Exercise& exercise, Dice& dice) {
  Candidates all = slipped(exercise, isPlace, dice);
  for (const Piece& piece : exercise.pieces) {
    const std::string id = piece.entry["id"];
    if (piece.states(id + "_x")) {
      for (const std::string& name : {id + "_x", id + "_y"})
        all.push_back(with(exercise.design, name, -valueIn(exercise.design, name)));
    }
    const Json& first = piece.entry["steps"][0];
    if (piece.says("a central") && first["skill"] == "hole")
      all.push_back(withArguments(exercise.design, first, {{"at", Json::array({{0, slipFor("", dice)}})}}));
  }
  return all;
}

Candidates blind(const Exercise& exercise, Dice& dice) {
  const Json words = exercise.pieces[0].entry.value("words", Json::object());
  const std::string thick = words.value("thick", "8");
  Candidates all;
  for (const Piece& piece : exercise.pieces) {
    for (const Json& step : piece.entry["steps"]) {
      const bool cuts = step["skill"] == "hole" || step["skill"] == "pocket";
      if (!cuts || !piece.says("through") || step["args"].value("depth", thick) != thick) continue;
      const std::string depth = thick + (dice.below(2) == 0 ? " / 2" : " - 0.5");
      all.push_back(withArguments(exercise.design, step, {{"until", nullptr}, {"depth", depth}}));
    }
  }
  return all;
}

Candidates wrongCount(const Exercise& exercise, Dice& dice) {
  Candidates all = slipped(exercise, isCount, dice);
  for (const Piece& piece : exercise.pieces) {
    if (!piece.says("four ") && !piece.says("two ") && !piece.says("each corner")) continue;
    for (const Json& step : piece.entry["steps"]) {
      if (!step["args"].contains("grid")) continue;
      Json count = step["args"]["grid"]["count"];
      count[0] = 1;
      all.push_back(withArguments(exercise.design, step, {{"grid", {{"count", count}}}}));
      if (step["skill"] != "hole" || count[1] != 2) continue;
      // Three corners of the four, each where it should be.
      const auto half = [&](const char* sign, size_t side) {
        return sign + ("(" + step["args"]["grid"]["pitch"][side].get<std::string>() + ") / 2");
      };
      Json corners = Json::array();
      for (const auto& [x, y] : {std::pair("", ""), std::pair("-", ""), std::pair("", "-")})
        corners.push_back(Json::array({half(x, 0), half(y, 1)}));
      all.push_back(withArguments(exercise.design, step, {{"grid", nullptr}, {"at", corners}}));
    }
  }
  return all;
}

/// The parameter that the last request changes, where it resizes or moves something.
std::optional<std::string> editedIn(const Exercise& exercise) {
  if (exercise.before["steps"] != exercise.design["steps"]) return std::nullopt;
  for (const auto& [name, value] : exercise.design["parameters"].items()) {
    if (exercise.before["parameters"][name] != value) return name;
  }
  return std::nullopt;
}

double changeOf(const Exercise& exercise, const std::string& name) {
  return valueIn(exercise.design, name) - valueIn(exercise.before, name);
}

Candidates wrongAmount(const Exercise& exercise, Dice& dice) {
  const auto name = editedIn(exercise);
  if (!name) return {};
  const double right = valueIn(exercise.design, *name);
  // The last two take "by" for "to", and "to" for "by".
  return {with(exercise.design, *name, right + slipFor(*name, dice)),
          with(exercise.design, *name, right + changeOf(exercise, *name)),
          with(exercise.design, *name, std::abs(changeOf(exercise, *name))),
          with(exercise.design, *name, right + valueIn(exercise.before, *name))};
}

Candidates wrongSign(const Exercise& exercise, Dice& /*dice*/) {
  const auto name = editedIn(exercise);
  if (!name) return {};
  return {with(exercise.design, *name, valueIn(exercise.before, *name) - changeOf(exercise, *name))};
}

/// Another size takes the change or the new value, or another feature is removed.
Candidates wrongFeature(const Exercise& exercise, Dice& dice) {
  Candidates all;
  if (const auto name = editedIn(exercise)) {
    for (const auto& [other, value] : exercise.before["parameters"].items()) {
      if (other == *name || isPlace(other) != isPlace(*name) || isCount(other) != isCount(*name)) continue;
      all.push_back(
          with(exercise.before, other,
               dice.below(3) == 0 ? valueIn(exercise.design, *name) : value.get<double>() + changeOf(exercise, *name)));
      all.back().how += ", and " + *name + " is unchanged";
    }
  } else if (exercise.turns.back()["text"].get<std::string>().starts_with("Remove")) {
    for (const Piece& piece : std::span(exercise.pieces).subspan(1)) {
      all.push_back({without(exercise.before, piece.entry["steps"]),
                     piece.entry["id"].get<std::string>() + " is removed instead"});
    }
  }
  return all;
}

Candidates unchanged(const Exercise& exercise, Dice& /*dice*/) { return {{exercise.before, "nothing is changed"}}; }

}  // namespace

const std::vector<Spoiler>& spoilers() {
  // An edit that adds a feature describes it, so that can be spoilt as a new design can.
  static const std::vector<std::string> any = {"text", "assembly", "text", "edit"};
  static const std::vector<Spoiler> all = {
      {"a size", any, wrongSize},
      {"two sizes swapped", any, swapped},
      {"radius for diameter", any, radiusForDiameter},
      {"a feature missing", any, missing},
      {"a feature moved", any, moved},
      {"blind for through", any, blind},
      {"a count", any, wrongCount},
      {"an edit by the wrong amount", {"edit"}, wrongAmount},
      {"an edit the wrong way", {"edit"}, wrongSign},
      {"an edit of the wrong feature", {"edit"}, wrongFeature},
      {"an edit not made", {"edit"}, unchanged},
  };
  return all;
}

}  // namespace trammel::mutation
