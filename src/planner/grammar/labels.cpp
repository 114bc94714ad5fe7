#include "planner/grammar/labels.hpp"

#include <algorithm>

namespace trammel::planner {
namespace {

using enum Trait;

bool oneOf(Trait trait, std::initializer_list<Trait> traits) {
  return std::ranges::find(traits, trait) != traits.end();
}

bool suits(Trait trait, Noun noun, const Term& term, const Figure& figure) {
  if (!figure.thread.empty()) return noun != Noun::Unknown && accepts(noun, Thread) && trait == usualTrait(noun);
  if (noun == Noun::Screw) return false;
  if (figure.kind == Kind::Count) return oneOf(trait, {Count, Rows, Columns});
  if (term.figures.size() > 1) return (takesList(trait) && noun != Noun::Chamfer) || noun == Noun::Legs;
  if (figure.prefix == "ø") return oneOf(trait, {Diameter, Outside, Circle}) || noun == Noun::Part;
  if (figure.prefix == "r") return oneOf(trait, {Radius, CircleRadius});
  if (figure.prefix == "±") return oneOf(trait, {X, Y});
  return trait != Grid && (figure.prefix.empty() || noun == Noun::Chamfer);
}

/// How well a label explains a figure; 0 where it cannot. A measure needs a figure more than a noun does.
int affinity(const Sentence& s, size_t left, size_t right, const std::vector<Figure>& figures) {
  const bool figureFirst = s.is(left, Role::Figure);
  const Term& term = s[figureFirst ? left : right];
  const Term& label = s[figureFirst ? right : left];
  if (term.role != Role::Figure || term.trait != None) return 0;
  const bool noun = label.role == Role::Noun;
  if (!noun && label.role != Role::Measure && label.role != Role::Adjective) return 0;
  const Figure& figure = figures[term.figures[0]];
  const Trait trait = noun && label.trait == None ? usualTrait(label.noun) : label.trait;
  const bool linked = !figureFirst && s.is(s.before(right), Role::Link);
  if (noun && label.noun == Noun::Unknown) return figureFirst ? 2 : 0;
  // "3 x 2 holes".
  if (noun && label.noun == Noun::Hole && label.trait == None && figureFirst && term.figures.size() == 2 &&
      figure.thread.empty() && !figure.hasUnit) {
    return 1;
  }
  if (!suits(trait, noun ? label.noun : Noun::Unknown, term, figure)) return 0;
  if (label.role == Role::Adjective) return figureFirst ? 6 : linked ? 8 : 3;
  if (label.trait != None) return linked ? 8 : oneOf(trait, {Square, Grid}) ? 3 : 4;
  if (label.noun == Noun::Part && !figureFirst && term.figures.size() == 3) return 3;
  if (label.noun == Noun::Part) return term.split && figure.thread.empty() ? 0 : 1;
  if (term.split && figure.prefix.empty()) return 0;
  return (label.noun == Noun::Wall || label.noun == Noun::Floor ? 3 : 2) + (linked ? 1 : 0);
}

}  // namespace

bool accepts(Noun noun, Trait trait) {
  const bool extent = oneOf(trait, {Size, Length, Width, Height, Depth, Thickness});
  switch (noun) {
    case Noun::Unknown: return true;
    case Noun::Part:
      return extent || oneOf(trait, {Diameter, Radius, Outside, Square, Last, Thread, Angle, X, Y, BottomZ});
    case Noun::Screw: return oneOf(trait, {Count, Thread, Circle, CircleRadius, Pitch, Inset, Grid});
    case Noun::Hole: return accepts(Noun::Screw, trait) || oneOf(trait, {Diameter, Radius, Depth, Rows, Columns, X, Y});
    case Noun::Bore: return oneOf(trait, {Diameter, Radius, Depth, Thread});
    case Noun::Fillet: return trait == Radius;
    case Noun::Chamfer: return oneOf(trait, {Distance, Angle});
    case Noun::Wall:
    case Noun::Floor: return trait == Thickness;
    default: return extent;
  }
}

bool takesList(Trait trait) { return oneOf(trait, {Size, Pitch, Grid, Square}); }

Trait usualTrait(Noun noun) {
  switch (noun) {
    case Noun::Hole:
    case Noun::Screw:
    case Noun::Bore: return Diameter;
    case Noun::Fillet: return Radius;
    case Noun::Chamfer: return Distance;
    case Noun::Wall:
    case Noun::Floor: return Thickness;
    default: return Size;
  }
}

std::vector<Pairing> pairLabels(const Sentence& sentence, const std::vector<Figure>& figures) {
  std::vector<size_t> chain;
  for (size_t at = 0; at < sentence.size(); ++at) {
    if (!sentence.is(at, Role::Tag) && !sentence.is(at, Role::Link)) chain.push_back(at);
  }
  // The heaviest matching on a path: `head[i]` is the best of the first i terms, `tail[i]` of those from i on.
  const size_t count = chain.size();
  std::vector<int> weight(count + 1);
  std::vector<int> head(count + 2);
  std::vector<int> tail(count + 2);
  for (size_t i = 0; i + 1 < count; ++i) weight[i] = affinity(sentence, chain[i], chain[i + 1], figures);
  for (size_t i = 2; i <= count; ++i) head[i] = std::max(head[i - 1], head[i - 2] + weight[i - 2]);
  for (size_t i = count; i-- > 0;) tail[i] = std::max(tail[i + 1], tail[i + 2] + weight[i]);
  std::vector<Pairing> pairings(sentence.size());
  for (size_t i = 0; i + 1 < count; ++i) {
    if (weight[i] == 0 || head[i] + weight[i] + tail[i + 2] < tail[0]) continue;
    const bool needed = head[i + 1] + tail[i + 1] < tail[0];
    pairings[chain[i]] = needed ? Pairing{chain[i + 1]} : Pairing{.partner = {}, .tied = true};
    pairings[chain[i + 1]] = needed ? Pairing{chain[i]} : Pairing{.partner = {}, .tied = true};
  }
  return pairings;
}

}  // namespace trammel::planner
