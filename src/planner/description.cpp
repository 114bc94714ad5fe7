#include "planner/description.hpp"

#include <algorithm>
#include <cmath>

#include "planner/grammar/idioms.hpp"

namespace trammel::planner {

Description::Description(const Wording& wording, const std::vector<Entry>& vocabulary, bool isContainer)
    : wording_(wording) {
  Sentence sentence(termsOf(wording, vocabulary));
  // Screws call for holes only where the request speaks of holes, or gives their size for a part that they could fix.
  const bool sized = std::ranges::any_of(wording.figures, [](const Figure& figure) { return !figure.thread.empty(); });
  const bool drilled = mentions("hole holes bore clearance tapped counterbored countersunk") || (sized && !isContainer);
  for (size_t at = 0; at < sentence.size() && !drilled; ++at) {
    if (sentence.is(at, Noun::Screw)) sentence.edit(at).noun = Noun::Unknown;
  }
  resolveIdioms(sentence, wording.tokens, wording.figures);
  features_ = featuresOf(sentence, wording.figures);
}

std::vector<Feature*> Description::all(Noun noun) {
  std::vector<Feature*> found;
  for (Feature& feature : features_) {
    if (feature.noun == noun) found.push_back(&feature);
  }
  return found;
}

Feature& Description::only(Noun noun) {
  const auto found = all(noun);
  return found.empty() ? absent_ : *found.front();
}

bool Description::mentions(std::string_view words) const {
  for (size_t at = 0; at < wording_.tokens.size(); ++at) {
    if (wording_.tokens.is(at, words) && !wording_.aside[at]) return true;
  }
  return false;
}

bool Description::says(const Feature& feature, Trait trait, std::string_view words) const {
  return std::ranges::any_of(
      feature.facts, [&](const Fact& fact) { return fact.trait == trait && wording_.tokens.is(fact.end - 1, words); });
}

void Description::build(Feature& feature) { take(feature, {Trait::None}); }

bool Description::take(Feature& feature, std::initializer_list<Trait> tags) {
  bool found = false;
  for (Fact& fact : feature.facts) {
    if (!fact.figures.empty() || std::ranges::find(tags, fact.trait) == tags.end()) continue;
    fact.used = true;
    found = true;
  }
  return found;
}

std::optional<Stated> Description::length(Feature& feature, std::initializer_list<Trait> traits) {
  std::optional<Stated> stated;
  for (const Trait trait : traits) {
    for (Fact& fact : feature.facts) {
      if (fact.used || fact.trait != trait || fact.figures.size() != 1) continue;
      const Figure& each = figure(fact.figures[0]);
      if (each.kind != Kind::Length && each.kind != Kind::Unknown) continue;
      if (!stated) stated = Stated{each.value(), {}, textOf(fact)};
      // "20 long, 20 high" may be two sizes, so only the same trait again is a repetition.
      if (stated->value != each.value()) continue;
      stated->figures.push_back(fact.figures[0]);
      fact.used = true;
    }
    if (stated) break;
  }
  return stated;
}

std::optional<Stated> Description::diameter(Feature& feature, Trait diameter, Trait radius) {
  if (auto stated = length(feature, {diameter})) return stated;
  auto stated = length(feature, {radius});
  if (stated) stated->value *= 2;
  return stated;
}

std::optional<Stated> Description::count(Feature& feature, Trait trait) {
  std::vector<Stated> stated = peek(feature, trait);
  if (stated.size() != 1) return std::nullopt;
  const Figure& written = figure(stated[0].figures[0]);
  if (written.hasUnit || written.kind == Kind::Length || written.written != std::floor(written.written))
    return std::nullopt;
  accept(feature, trait);
  stated[0].value = written.written;
  return stated[0];
}

std::optional<Stated> Description::exactly(Feature& feature, Trait trait, double value) {
  const std::vector<Stated> stated = peek(feature, trait);
  if (stated.size() != 1 || stated[0].value != value) return std::nullopt;
  accept(feature, trait);
  return stated[0];
}

std::vector<Stated> Description::peek(const Feature& feature, Trait trait) const {
  std::vector<Stated> list;
  for (const Fact& fact : feature.facts) {
    if (fact.trait != trait || fact.used) continue;
    for (const size_t index : fact.figures) list.push_back({figure(index).value(), {index}, textOf(fact)});
    if (!list.empty()) break;
  }
  return list;
}

void Description::accept(Feature& feature, Trait trait) {
  for (Fact& fact : feature.facts) {
    if (fact.trait != trait || fact.used || fact.figures.empty()) continue;
    fact.used = true;
    return;
  }
}

std::vector<bool> Description::unused(const std::vector<bool>& checked) const {
  std::vector<bool> left(wording_.tokens.size());
  const auto leave = [&](size_t first, size_t end) {
    for (size_t at = first; at < end; ++at) left[at] = !wording_.aside[at];
  };
  for (const Feature& feature : features_) {
    for (const Fact& fact : feature.facts) {
      if (!fact.used) leave(fact.first, fact.end);
    }
  }
  for (size_t index = 0; index < checked.size(); ++index) {
    if (!checked.at(index)) leave(figure(index).first, figure(index).end);
  }
  return left;
}

}  // namespace trammel::planner
