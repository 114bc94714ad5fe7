#include "planner/grammar/features.hpp"

#include <algorithm>

#include "planner/grammar/labels.hpp"
#include "planner/grammar/mentions.hpp"

namespace trammel::planner {
namespace {

bool isHole(Noun noun) { return noun == Noun::Hole || noun == Noun::Bore || noun == Noun::Screw; }
bool isEdgeWork(Noun noun) { return noun == Noun::Fillet || noun == Noun::Chamfer; }

/// Decides which noun each figure and tag speaks of. A wrong guess is safe only where no recipe will take the fact,
/// so what is doubtful goes to the noun that cannot use it, or to none.
class Attribution {
 public:
  Attribution(const Sentence& sentence, const std::vector<Figure>& figures)
      : s_(sentence), figures_(figures), pairs_(pairLabels(sentence, figures)), mentions_(sentence.size() + 2) {
    mentions_[part()].noun = Noun::Part;
    for (size_t at = 0; at < s_.size(); ++at) {
      if (s_.is(at, Role::Noun)) mention(at);
    }
    for (size_t at = 0; at < s_.size(); ++at) {
      const bool lone = !pairs_[at].partner && (s_.is(at, Role::Measure) || s_.is(at, Role::Adjective));
      if (s_.is(at, Role::Tag) || lone) give(lone ? subjectOfLoneMeasure(at) : subjectOfTag(at), s_[at].trait, at, at);
      if (s_.is(at, Role::Figure)) attribute(at);
    }
    for (size_t at = 0; at < s_.size(); ++at) {
      if (s_.is(at, Role::Noun)) mentions_[at].owner = ownerOf(at);
    }
  }

  std::vector<Feature> features() && { return mergeMentions(std::move(mentions_), s_); }

 private:
  /// Mentions lie at their nouns' places, with two more after the last term.
  size_t part() const { return s_.size(); }
  size_t nobody() const { return s_.size() + 1; }
  size_t slot(size_t at) const { return s_.is(at, Noun::Part) ? part() : at; }
  bool valued(size_t noun) const {
    return mentions_[noun].has(usualTrait(s_[noun].noun)) || mentions_[noun].has(Trait::Thread);
  }

  void give(size_t subject, Trait trait, size_t term, size_t label) {
    const Term& from = s_[std::min(term, label)];
    const Term& to = s_[std::max(term, label)];
    mentions_[slot(subject)].facts.push_back({trait, s_[term].figures, from.first, to.end, s_[term].name});
  }

  Trait ownTrait(size_t at) const {
    const Figure& figure = figures_[s_[at].figures[0]];
    if (s_[at].trait != Trait::None) return s_[at].trait;
    if (!figure.thread.empty()) return Trait::Thread;
    if (s_[at].figures.size() > 1) return Trait::Size;
    return figure.prefix == "ø" ? Trait::Diameter : figure.prefix == "r" ? Trait::Radius : Trait::None;
  }

  void mention(size_t at) {
    const Term& noun = s_[at];
    Feature& feature = mentions_[slot(at)];
    feature.noun = noun.noun;
    feature.plural = feature.plural || noun.plural;
    const auto figure = pairs_[at].partner;
    // A label that lacks its figure, such as "hole spacing", stays a fact that nothing takes.
    feature.facts.push_back({figure ? Trait::None : noun.trait, {}, noun.first, noun.end});
    if (!figure) return;
    Trait trait = noun.trait == Trait::None ? usualTrait(noun.noun) : noun.trait;
    const Trait own = ownTrait(*figure);
    if (own == Trait::Thread || (own == Trait::Diameter && noun.noun == Noun::Part)) trait = own;
    if (own == Trait::Size && noun.noun == Noun::Hole && noun.trait == Trait::None) trait = Trait::Grid;
    give(at, trait, *figure, noun.noun == Noun::Part ? *figure : at);
  }

  /// The nearest noun before `at` that can have this trait and lacks it.
  std::optional<size_t> earlier(size_t at, Trait trait) const {
    bool sameClause = true;
    while (at-- > 0) {
      sameClause = sameClause && !s_.endsClause(at);
      if (!s_.is(at, Role::Noun) || !accepts(s_[at].noun, trait)) continue;
      // "a slot, 20 long" is still about the slot, but the next sentence need not be.
      if (s_.is(at, Noun::Unknown) && s_.nounAfter(at) && !sameClause) continue;
      const bool taken =
          mentions_[slot(at)].states(trait) || (trait == Trait::Diameter && mentions_[at].has(Trait::Thread));
      if (!taken || s_.is(at, Noun::Part) || (sameClause && !pairs_[at].partner)) return at;
    }
    return std::nullopt;
  }

  /// `first` and `last` are the figure and its label, in order.
  size_t subjectOf(Trait trait, size_t first, size_t last) const {
    const size_t previous = s_.before(s_.is(first - 1, Role::Link) ? first - 1 : first);
    const size_t next = s_.after(last);
    const auto open = [&](size_t at) { return s_.is(at, Role::Noun) && !s_.is(at, Noun::Part) && !valued(at); };
    if (open(previous) && !s_.is(previous, Noun::Unknown) && accepts(s_[previous].noun, trait) &&
        !mentions_[previous].has(trait)) {
      return previous;
    }
    if (s_.is(first, Role::Figure) && s_.is(next, Role::Noun) && s_[next].trait == Trait::None) {
      const Noun noun = s_[next].noun;
      if (accepts(noun, trait) && !mentions_[slot(next)].has(trait)) return next;
      // "10 mm square hole" is not about the plate.
      const bool shape = trait != Trait::Thickness && trait != Trait::Outside && trait != Trait::Diameter;
      if (isHole(noun) && shape && (trait == Trait::Square || !s_.is(next + 1, Role::Figure))) return next;
    }
    if (open(previous) && isHole(s_[previous].noun) && trait != Trait::Thickness && trait != Trait::Outside)
      return previous;
    const auto before = earlier(first, trait);
    const auto after = s_.nounAfter(last);
    const bool nearBefore = before && before == s_.nounBefore(first);
    if (!nearBefore && after && accepts(s_[*after].noun, trait) && !accepts(Noun::Part, trait)) return *after;
    if (before) return *before;
    if (accepts(Noun::Part, trait)) return part();
    for (size_t at = last; at < s_.size(); ++at) {
      if (s_.is(at, Role::Noun) && accepts(s_[at].noun, trait)) return at;
    }
    return nobody();
  }

  size_t latestNoun(size_t at) const {
    while (at-- > 0) {
      if (s_.is(at, Role::Noun)) return at;
    }
    return part();
  }

  size_t subjectOfTag(size_t at) const {
    const Trait trait = s_[at].trait;
    if (trait == Trait::Material || trait == Trait::Origin || trait == Trait::Open) return part();
    const size_t previous = s_.before(at);
    const size_t next = s_.after(at);
    // "a flat washer" says nothing, but "with a flat" does.
    if (trait == Trait::Flat) return s_.is(next, Noun::Part) ? part() : nobody();
    const auto before = s_.nounBefore(at);
    const auto after = s_.nounAfter(at);
    if (before && (s_.is(previous, Role::Preposition) || s_.is(previous, Role::Link))) return *before;
    const bool qualifiesHole = s_.is(next, Role::Noun) && isHole(s_[next].noun) && !s_[next - 1].plural;
    if (before == previous && isEdgeWork(s_[previous].noun) && !qualifiesHole) return previous;
    if (s_.is(next, Role::Noun)) return next;
    const bool opens =
        !before || s_.is(*before, Noun::Part) || s_[previous + 1].article || s_.is(previous, Trait::Count);
    const bool sizesPart = s_.is(previous, Role::Figure) && s_[previous].figures.size() > 1;
    if (after && opens && !sizesPart) return *after;
    // "inside 100 x 60 x 30", in a clause of its own.
    if (!before && (trait == Trait::Inner || trait == Trait::Outer) && !s_.is(at + 1, Role::Tag)) return part();
    return latestNoun(at);
  }

  /// "square", "in a grid" and "on a bolt circle" say something without a figure.
  size_t subjectOfLoneMeasure(size_t at) const {
    const Trait trait = s_[at].trait;
    if (pairs_[at].tied) return nobody();
    if (trait == Trait::Grid || trait == Trait::Circle || trait == Trait::Pitch) return subjectOf(trait, at, at);
    return trait == Trait::Square || trait == Trait::Size ? subjectOfTag(at) : nobody();
  }

  void attribute(size_t at) {
    if (const auto label = pairs_[at].partner) {
      if (s_.is(*label, Role::Noun)) return;
      const Trait trait = s_[*label].trait;
      return give(subjectOf(trait, std::min(at, *label), std::max(at, *label)), trait, at, *label);
    }
    Trait trait = ownTrait(at);
    const size_t latest = latestNoun(at);
    const Noun topic = mentions_[slot(latest)].noun;
    const bool governed = s_.is(at - 1, Role::Preposition);
    const bool qualifies = s_.is(s_.after(at), Role::Noun) && !s_.is(s_.after(at), Noun::Part);
    size_t subject = nobody();
    if (pairs_[at].tied) {
      trait = Trait::None;
    } else if (trait == Trait::Count) {
      subject = s_.nounAfter(at).value_or(latest);

    } else if (trait == Trait::Size) {
      if (!(isHole(topic) && s_.nounBefore(at))) subject = earlier(at, trait).value_or(part());
    } else if (trait != Trait::None) {
      if (!governed || trait != Trait::Diameter) subject = subjectOf(trait, at, at);
    } else if (s_.is(at + 1, Trait::Material)) {
      trait = Trait::Thickness;
      subject = part();
    } else if (qualifies || !figures_[s_[at].figures[0]].prefix.empty()) {
      subject = nobody();
    } else if (s_.is(at - 1, Role::Cross) && (topic == Noun::Part || topic == Noun::Bore)) {
      trait = Trait::Last;
      subject = part();
    } else if (!governed && topic != Noun::Part && topic != Noun::Screw && !valued(latest)) {
      trait = usualTrait(topic);
      subject = latest;
    }
    give(subject, trait, at, at);
  }

  Noun ownerOf(size_t at) const {
    const Feature& feature = mentions_[at];
    size_t start = at;
    while (!s_.endsClause(start - 1)) --start;
    auto previous = s_.nounBefore(at);
    if (!previous && s_.is(start - 1, Role::With)) previous = s_.nounBefore(start - 1);
    if (!isEdgeWork(feature.noun)) return previous ? s_[*previous].noun : Noun::Part;
    if (feature.has(Trait::Corner) || feature.has(Trait::Outer)) return Noun::Part;
    for (size_t next = at + 1; !s_.endsClause(next) && (!s_.is(next, Role::Figure) || pairs_[next].partner == at);
         ++next) {
      if (s_.is(next, Role::Noun)) return isHole(s_[next].noun) ? Noun::Hole : Noun::Part;
    }
    // "six holes, each chamfered".
    if (!previous && feature.has(Trait::Each) && !feature.has(Trait::Edge)) previous = latestNoun(at);
    return previous && isHole(mentions_[slot(*previous)].noun) ? Noun::Hole : Noun::Part;
  }

  const Sentence& s_;
  const std::vector<Figure>& figures_;
  std::vector<Pairing> pairs_;
  std::vector<Feature> mentions_;
};

}  // namespace

bool Feature::has(Trait trait) const { return std::ranges::find(facts, trait, &Fact::trait) != facts.end(); }

bool Feature::states(Trait trait) const {
  return std::ranges::any_of(facts, [&](const Fact& fact) { return fact.trait == trait && !fact.figures.empty(); });
}

std::vector<Feature> featuresOf(const Sentence& sentence, const std::vector<Figure>& figures) {
  return Attribution(sentence, figures).features();
}

}  // namespace trammel::planner
