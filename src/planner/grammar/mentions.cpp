#include "planner/grammar/mentions.hpp"

#include <algorithm>

namespace trammel::planner {
namespace {

using enum Trait;

bool hasAny(const Feature& feature, std::initializer_list<Trait> traits) {
  return std::ranges::any_of(traits, [&](Trait trait) { return feature.has(trait); });
}

bool isPlaced(const Feature& feature) {
  return hasAny(feature, {Corner, Centre, Circle, CircleRadius, Grid, X, InBase, InUpright, InLegs, InEachLeg, Top,
                          Bottom, Edge, Bend});
}

bool isSized(const Feature& feature) { return hasAny(feature, {Diameter, Radius, Thread, Distance}); }

bool saySameThing(const Feature& earlier, const Feature& later) {
  if (isSized(earlier) && isSized(later)) return false;
  const bool repeats = std::ranges::any_of(
      later.facts, [&](const Fact& fact) { return !fact.figures.empty() && earlier.states(fact.trait); });
  const bool elsewhere =
      isPlaced(earlier) && isPlaced(later) && std::ranges::any_of(later.facts, [&](const Fact& fact) {
        return isPlaced({.facts = {fact}}) && !earlier.has(fact.trait);
      });
  return !repeats && !elsewhere;
}

/// Whether "a" stands before the noun and what qualifies it: "a 6 mm hole" is a new one.
bool isIntroduced(const Sentence& sentence, size_t at) {
  for (; !sentence.endsClause(at); --at) {
    if (sentence[at].indefinite) return true;
    if (sentence.is(at - 1, Role::Noun) || sentence.is(at - 1, Role::Preposition)) break;
  }
  return false;
}

}  // namespace

std::vector<Feature> mergeMentions(std::vector<Feature> mentions, const Sentence& sentence) {
  std::vector<Feature> features = {mentions[sentence.size()], mentions[sentence.size() + 1]};
  for (size_t at = 0; at < sentence.size(); ++at) {
    Feature& mention = mentions[at];
    if (mention.facts.empty()) continue;
    const bool screw = mention.noun == Noun::Screw;
    if (screw) mention.noun = Noun::Hole;
    const bool labelOnly = sentence[at].trait != None;
    const bool central =
        mention.has(Centre) && (!mention.plural || labelOnly) && !hasAny(mention, {Circle, Grid, Inset});
    if (mention.noun == Noun::Hole && central) mention.noun = Noun::Bore;
    // "a bore for an M6 screw", and "hole diameter" after "a centre hole".
    const bool refers = screw || (mention.noun == Noun::Hole && labelOnly && !isPlaced(mention));
    if (refers && features.back().noun == Noun::Bore && !isSized(features.back()) && !mention.has(Count)) {
      mention.noun = Noun::Bore;
    }
    const auto earlier = std::ranges::find(features.rbegin(), features.rend(), mention.noun, &Feature::noun);
    const bool several = mention.noun == Noun::Hole || mention.noun == Noun::Fillet || mention.noun == Noun::Chamfer;
    bool merges = earlier != features.rend();
    if (merges && several) {
      const bool another =
          mention.noun == Noun::Hole && !refers && earlier->plural != mention.plural && !mention.has(Each);
      merges = !another && saySameThing(*earlier, mention) && (refers || !isIntroduced(sentence, at)) &&
               (mention.noun == Noun::Hole || earlier->owner == mention.owner);
    }
    if (merges) {
      earlier->facts.insert(earlier->facts.end(), mention.facts.begin(), mention.facts.end());
    } else {
      features.push_back(std::move(mention));
    }
  }
  return features;
}

}  // namespace trammel::planner
