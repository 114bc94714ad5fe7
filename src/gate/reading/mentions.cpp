#include "gate/reading/mentions.hpp"

#include <cmath>
#include <ranges>

namespace trammel::gate {
namespace {

using enum Speech;

bool isCount(const Term& term) { return term.is == Figure && term.claim.role == Role::Count; }
bool isBare(const Term& term) { return term.is == Figure && term.claim.role == Role::Unknown; }

/// In "a hole countersunk to Ø12" the hole is no kind of countersink.
bool isParticiple(const Term& term) { return term.word.ends_with("ed") || term.word.ends_with("sunk"); }

bool mayName(const std::string& word) {
  return request::among(word, "bearing spring coupling fitting casing") ||
         !(word.ends_with("ed") || word.ends_with("ing") || word.ends_with("ly"));
}

void findUnknownNouns(Terms& terms) {
  for (size_t at = 0; at < terms.size(); ++at) {
    if (!terms.is(at, Word) || !mayName(terms[at].word)) continue;
    size_t next = at + 1;
    while (terms.is(next, Tag) && !terms.isTag(next, {Role::Through})) ++next;
    if (terms.is(next, Noun) || (terms.is(next, Word) && mayName(terms[next].word))) continue;
    size_t first = at;
    while (terms.is(first - 1, {Word, Tag, Noun})) --first;
    const Term& figure = terms[first - 1];
    const bool isSized = isCount(figure) || (isBare(figure) && !figure.listed) ||
                         (figure.is == Figure && !figure.labelled && !figure.listed && !figure.prefixed);
    const bool isLabel = terms.is(at + 1, Figure) || (terms.is(at + 1, Link) && terms.is(at + 2, Figure));
    while (terms.is(first - 1, Figure)) --first;
    if (isSized || isLabel || first == 0 || terms.is(first - 1, {A, The, Each, With})) terms.edit(at).is = Noun;
  }
}

/// Where the figures that belong to the noun at `head` begin, of those from `first` on, which follow another thing's.
size_t ownFigures(const Terms& terms, size_t first, size_t words, size_t head) {
  size_t last = words;
  for (size_t at = words; at-- > first;) {
    if (isCount(terms[at])) return at;
    if (last == words && terms.is(at, Figure)) last = at;
  }
  if (last == words) return words;
  while (terms[last].listed || (terms.is(last - 1, Figure) && terms[last - 1].first == terms[last].first)) --last;
  // "OD 80 bore 30".
  const size_t next = head + (terms.is(head + 1, {Link, Of}) ? 2 : 1);
  const bool nextIsOwn =
      terms.is(next, Figure) && !isCount(terms[next]) && !terms.is(next + 1, Noun) &&
      (isBare(terms[next]) || (terms[next].prefixed && isSize(terms[next].claim.role) && terms.is(last - 1, Noun)));
  const bool isLabelled = terms.is(last - 1, Noun) &&
                          (terms.says(last - 1, "bore wall walls") || terms[last].claim.listed > 2) &&
                          !terms.is(last - 2, Figure);
  return terms[last].prefixed || nextIsOwn || isLabelled || (terms[last].claim.listed > 1 && terms.is(last - 1, Noun))
             ? words
             : last;
}

size_t firstOf(const Terms& terms, size_t head, size_t floor) {
  size_t words = head;
  while (words > floor && terms.is(words - 1, {Tag, Word, Noun})) --words;
  size_t first = words;
  while (first > floor && terms.is(first - 1, {Tag, Word, Figure})) --first;
  // "A 20 long, 5 wide slot", "a level, round-ended slot".
  size_t wide = first;
  while (wide > floor && terms.is(wide - 1, {Tag, Word, Figure, Comma, And}) && !isCount(terms[wide])) --wide;
  const bool opens =
      terms.is(wide - 1, A) && std::ranges::none_of(std::views::iota(wide, first), [&](size_t at) {
        return terms.is(at, Figure) && (terms[at].prefixed || !isSize(terms[at].claim.role) || !terms[at].labelled);
      });
  if (opens && !isCount(terms[first]) && !terms.is(first - 1, And)) return wide;
  if (terms.is(first - 1, {Noun, Comma, Link, And}) || terms[first].prefixed) {
    const size_t own = ownFigures(terms, first, words, head);
    // "Through" after one noun is no word of the next.
    return own < words || !terms.is(first - 1, Noun) || first < words ? own : words;
  }
  return first;
}

bool shareValue(const Thing& thing, const Claim& figure) {
  return std::ranges::any_of(thing.claims, [&](const Claim& claim) {
    return claim.isFigure && !claim.replaced && (claim.role == Role::Count) == (figure.role == Role::Count) &&
           std::abs(claim.value - figure.value) < 1e-6;
  });
}

int likeness(const Thing& thing, const Thing& named, const std::vector<Claim>& figures, size_t turn) {
  if (thing.words.empty() || thing.has({Role::Absent})) return 0;
  const std::string name = named.name();
  // Under another name, a feature of an earlier turn is found on the solid instead.
  const bool byName = (thing.turn < turn && !thing.isBlend() && thing.noun != gate::Noun::Wall) ||
                      named.is({gate::Noun::Part, gate::Noun::Unknown, gate::Noun::Slab, gate::Noun::Section});
  const bool isPartOf = named.noun == gate::Noun::Slab && thing.noun == gate::Noun::Part;
  int score = thing.name() == name                                             ? 8
              : thing.isCalled(name) && (isPartOf || thing.noun == named.noun) ? 6
              : !byName && thing.noun == named.noun                            ? 4
                                                                               : 0;
  if (score == 0) return 0;
  const auto shared =
      std::count_if(named.words.begin(), named.words.end() - 1, [&](const auto& word) { return thing.isCalled(word); });
  if (shared == 0 && named.words.size() > 1) {
    if (thing.words.size() > 1 && (byName || score < 8)) return 0;
    score -= 2;
  }
  for (const Claim& figure : figures) {
    const bool isStated = thing.has({Role::Count}) || figure.role != Role::Count;
    if (!shareValue(thing, figure) && isStated && !figure.change) return 0;
  }
  return score + 4 * static_cast<int>(shared) + (thing.plural == named.plural ? 1 : 0);
}

}  // namespace

std::vector<Mention> mentionsOf(Terms& terms) {
  findUnknownNouns(terms);
  std::vector<Mention> mentions;
  for (size_t head = 0; head < terms.size(); ++head) {
    if (!terms.is(head, Speech::Noun)) continue;
    size_t next = head + 1;
    while (terms.is(next, {Tag, Word}) && !terms.isTag(next, {Role::Through})) ++next;
    // A plural ends its phrase, and so does a noun that labels the next figure, as in "flange bore 30".
    const bool isPlural = singularOf(terms[head].word) != terms[head].word;
    const bool isPicked = terms[head].noun == gate::Noun::Picked;
    const bool qualifies =
        terms.is(next, Speech::Noun) && terms[next].noun != gate::Noun::Picked && !isParticiple(terms[next]) &&
        (!isPlural || isPicked) &&
        !(mentions.empty() && terms[head].noun == gate::Noun::Part && terms.says(next, "bore wall walls"));
    if (qualifies) continue;
    Mention mention{firstOf(terms, head, mentions.empty() ? 0 : mentions.back().head + 1), head};
    for (mention.lead = mention.first - 1; terms.is(mention.lead, {A, The, Each}); --mention.lead) {
      (terms.is(mention.lead, A) ? mention.indefinite : mention.definite) = true;
      if (terms.is(mention.lead, Each)) mention.quantifier = terms[mention.lead].opening;
    }
    mentions.push_back(std::move(mention));
  }
  return mentions;
}

Thing thingOf(const Terms& terms, const Mention& mention) {
  const Term& head = terms[mention.head];
  Thing thing{head.noun, head.form};
  for (size_t at = mention.first; at <= mention.head; ++at) {
    if (terms.is(at, {Speech::Noun, Tag, Word})) thing.words.push_back(singularOf(terms[at].word));
    if (isCount(terms[at]) && terms[at].claim.value > 1) thing.plural = true;
    // "A ball bearing" is no ball, but "a plate thing" is a plate.
    if (terms.is(at, Speech::Noun) && terms.says(mention.head, "part piece thing"))
      thing.form = std::max(thing.form, terms[at].form);
  }
  thing.plural = thing.plural || thing.name() != head.word;
  return thing;
}

std::vector<size_t> antecedentsOf(const Things& things, const Terms& terms, const Mention& mention, size_t turn) {
  const Thing named = thingOf(terms, mention);
  std::vector<Claim> figures;
  for (size_t at = mention.first; at < mention.head && mention.definite; ++at) {
    if (terms.is(at, Figure)) figures.push_back(terms[at].claim);
  }
  std::vector<size_t> best;
  int most = 1;
  for (size_t at = 0; at < things.size(); ++at) {
    const int score = things[at].shares ? 0 : likeness(things[at], named, figures, turn);
    if (score > most) best.clear();
    if (score >= most) best.push_back(at);
    most = std::max(most, score);
  }
  return best;
}

}  // namespace trammel::gate
