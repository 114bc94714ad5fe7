#include "executor/restating.hpp"

#include <algorithm>
#include <cmath>

#include "executor/mishap.hpp"
#include "executor/set_aside.hpp"

namespace trammel {
namespace {

constexpr size_t kMostTries = 48;
/// Equal values, as in a cube's size, are also swapped one at a time.
constexpr size_t kMostSwappedSingly = 4;

bool standsFor(const Json& from, const Json& written) {
  if (!from.is_number() || written.is_null() || written.is_boolean()) return from == written;
  double value = 0;
  return !refusalOf([&] { value = Scope().valueOf(written); }) && std::abs(value - from.get<double>()) < 1e-6;
}

void findPlaces(Json& written, const Json& from, std::vector<Json*>& places) {
  if (written.is_structured()) {
    for (Json& each : written) findPlaces(each, from, places);
  } else if (standsFor(from, written)) {
    places.push_back(&written);
  }
}

/// Where a check wants this value. What it looks at, and how closely, stay.
std::vector<Json*> placesOf(Json& check, const Json& from) {
  std::vector<Json*> places;
  for (const auto& [argument, value] : check.items()) {
    const bool stays =
        std::ranges::count(std::array{"check", "covers", "note", "comment", "tolerance"}, lower(argument)) > 0;
    if (!stays && !namesSubject(argument)) findPlaces(value, from, places);
  }
  return places;
}

void addVariants(const Json& check, const Swap& swap, std::vector<Json>& variants) {
  const auto add = [&](const Json& variant) {
    if (std::ranges::find(variants, variant) == variants.end()) variants.push_back(variant);
  };
  Json variant = check;
  const std::vector<Json*> places = placesOf(variant, swap.from);
  for (Json* place : places) {
    if (places.size() > kMostSwappedSingly) break;
    const Json was = std::exchange(*place, swap.to);
    add(variant);
    *place = was;
  }
  for (Json* place : places) *place = swap.to;
  add(variant);
}

Json tidy(double value) {
  const double rounded = std::round(value * 1e4) / 1e4;
  return rounded == std::round(rounded) && std::abs(rounded) < 1e9 ? Json(static_cast<int>(rounded)) : Json(rounded);
}

std::vector<Swap> swapsFor(const Json& entry, const Leeway& leeway) {
  std::vector<Swap> swaps = leeway.swaps;
  const Json expected = entry.value("expected", Json::object());
  for (const auto& [what, wanted] : expected.items()) {
    const Json found = entry.value("measured", Json::object()).value(what, Json());
    if (!wanted.is_number() || !found.is_number()) continue;
    const bool isCount = entry.value("kinds", Json::object()).value(what, "") == "count";
    // A check of none would hold on any part that lacks the feature.
    const bool mayFollow = isCount ? leeway.counts && found > 0 : leeway.sizes;
    if (mayFollow && tidy(wanted) != tidy(found)) swaps.push_back({wanted, tidy(found)});
  }
  return swaps;
}

}  // namespace

void addSwaps(const Json& before, const Json& after, std::vector<Swap>& swaps) {
  if (before.is_object() && after.is_object()) {
    for (const auto& [key, value] : before.items()) addSwaps(value, after.value(key, Json()), swaps);
  } else if (before.is_array() && after.is_array()) {
    for (size_t at = 0; at < std::min(before.size(), after.size()); ++at) addSwaps(before[at], after[at], swaps);
  } else if (before != after && (before.is_number() || before.is_string()) &&
             (after.is_number() || after.is_string())) {
    swaps.push_back({before, after});
  }
}

std::optional<Json> restated(const Json& check, const Leeway& leeway, const std::function<Json(const Json&)>& measure) {
  std::vector<Json> variants{check};
  for (size_t at = 0; at < std::min(variants.size(), kMostTries); ++at) {
    const Json variant = variants[at];
    const Json entry = measure(variant);
    if (entry["ok"] == true) return std::optional<Json>(std::in_place, variant);
    if (wasCutShort(entry)) break;
    for (const Swap& swap : swapsFor(entry, leeway)) addVariants(variant, swap, variants);
  }
  return std::nullopt;
}

}  // namespace trammel
