#include "planner/grammar/idioms.hpp"

#include "planner/grammar/labels.hpp"

namespace trammel::planner {
namespace {

bool isFigure(const Sentence& s, size_t at) { return s.is(at, Role::Figure) && s[at].trait == Trait::None; }

/// Makes one term of the one at `at` and the next.
void absorbNext(Sentence& s, size_t at) {
  s.edit(at).end = s[at + 1].end;
  s.erase(at + 1);
}

/// Counts and angles say what they are, and need no label.
void markSelfLabelled(Sentence& s, const Tokens& tokens, const std::vector<Figure>& figures) {
  for (size_t at = 0; at < s.size(); ++at) {
    if (!s.is(at, Role::Figure) || s[at].figures.size() != 1) continue;
    const Kind kind = figures[s[at].figures[0]].kind;
    if (kind == Kind::Angle) {
      // As a tag, it does not stand between "2" and "chamfer" in "2 x 45° chamfer".
      s.edit(at).role = Role::Tag;
      s.edit(at).trait = Trait::Angle;
      if (s.is(at - 1, Role::Cross)) s.erase(--at);
      continue;
    }
    if (s.is(at - 2, Trait::Rows) && tokens.is(s[at - 1].first, "of") && !figures[s[at].figures[0]].hasUnit) {
      s.edit(at).trait = Trait::Columns;
      continue;
    }
    if (kind != Kind::Count || s.is(at + 1, Trait::Rows) || s.is(at + 1, Trait::Columns)) continue;
    if (s.is(at - 1, Trait::Count) || s.is(at - 2, Trait::Count)) continue;
    s.edit(at).trait = Trait::Count;
    if (s.is(at + 1, Role::Cross) || tokens.is(s[at + 1].first, "off places plcs")) absorbNext(s, at);
    // On a drawing, "4x Ø6" are holes.
    if (!isFigure(s, at + 1) || s.nounAfter(at) || s.is(s.nounBefore(at).value_or(at), Noun::Hole)) continue;
    const Figure& size = figures[s[at + 1].figures[0]];
    if (size.prefix == "ø" || !size.thread.empty()) {
      s.insert(at + 1,
               {.role = Role::Noun, .noun = Noun::Hole, .first = s[at].first, .end = s[at].end, .plural = true});
    }
  }
}

/// "top and bottom", "legs 60 and 40", "100 x 60 x 5 thick", "3 rows of 4".
void regroupLists(Sentence& s, const Tokens& tokens) {
  for (size_t at = 0; at < s.size(); ++at) {
    const bool joined = s.is(at + 1, Role::Break) && tokens.is(s[at + 1].first, "and & /");
    // "cut from 3 mm steel".
    if (s.is(at, Noun::Unknown) && tokens.is(s[at].first, "from") && isFigure(s, at + 1) &&
        s.is(at + 2, Trait::Material)) {
      s.edit(at).role = Role::Preposition;
    }
    const auto side = [&](size_t i) { return s.is(i, Trait::Top) || s.is(i, Trait::Bottom); };
    if (joined && side(at) && side(at + 2)) s.erase(at + 1);
    const bool legs = s.is(s.is(at - 1, Role::Link) ? at - 2 : at - 1, Noun::Legs) || s.is(at + 3, Noun::Legs);
    const bool labelled =
        s.is(at + 3, Role::Measure) || (s.is(at + 3, Role::Adjective) && !s.is(at + 3, Trait::Length));
    if (joined && legs && !labelled && isFigure(s, at) && isFigure(s, at + 2)) {
      s.erase(at + 1);
      s.edit(at).figures.insert(s.edit(at).figures.end(), s[at + 1].figures.begin(), s[at + 1].figures.end());
      absorbNext(s, at);
    }
  }
}

void splitLabelledEnds(Sentence& s, const std::vector<Figure>& figures) {
  for (size_t at = 0; at < s.size(); ++at) {
    if (!s.is(at, Role::Figure) || s[at].figures.size() < 2 || figures[s[at].figures.back()].pitch) continue;
    const bool valueFollows = s.is(at + 2, Role::Link) || isFigure(s, at + 2);
    const bool labelsEnd = s.is(at + 1, Role::Adjective) || (s.is(at + 1, Role::Measure) && !valueFollows);
    const bool labelsStart =
        (s.is(at - 1, Role::Measure) || s[at - 1].trait == Trait::Diameter) && !isFigure(s, at - 2);
    const bool splitEnd =
        labelsEnd && !takesList(s[at + 1].trait) && !s.is(at - 1, Noun::Legs) && !s.is(at + 2, Noun::Legs);
    if (!splitEnd && (!labelsStart || takesList(s[at - 1].trait))) continue;
    Term rest = s[at];
    Term& head = s.edit(at);
    const auto kept = static_cast<ptrdiff_t>(splitEnd ? head.figures.size() - 1 : 1);
    rest.figures.erase(rest.figures.begin(), rest.figures.begin() + kept);
    head.figures.resize(kept);
    head.end = figures[head.figures.back()].end;
    rest.first = figures[rest.figures.front()].first;
    rest.split = true;
    s.insert(at + 1, rest);
    s.insert(at + 1, {.role = Role::Cross});
    if (splitEnd) --at;  // Its start may have a label too.
  }
}

/// The washer of "a spacer with a washer" is a second part, not another name for the first.
void disownOtherParts(Sentence& s, const Tokens& tokens) {
  bool named = false;
  for (size_t at = 0; at < s.size(); ++at) {
    if (!s.is(at, Noun::Part)) continue;
    size_t lead = at;
    bool definite = false;
    for (; !s.endsClause(lead) && !s.is(lead, Role::Preposition) && !s.is(lead, Role::Link); --lead) {
      definite = definite || (s[lead].article && !s[lead].indefinite);
    }
    const bool renames = s.is(lead, Role::Link) && !tokens.is(s[lead].first, "to");
    if (named && !definite && !renames && !s.is(at + 1, Role::Measure)) s.edit(at).noun = Noun::Unknown;
    named = true;
  }
}

/// "holes in the base" and "base holes" say where; "the edge of the plate" says nothing new.
void resolvePlaces(Sentence& s, const Tokens& tokens) {
  for (size_t at = 0; at < s.size(); ++at) {
    if (!s.is(at, Role::Noun) || s[at].trait != Trait::None) continue;
    const size_t lead = s.before(at);
    const bool object = (s.is(lead, Role::Preposition) || tokens.is(s[lead].first, "of to") ||
                         s.is(at - 1, Trait::Each) || s.is(at - 1, Trait::Through)) &&
                        s.nounBefore(at);
    const bool where = object || s.is(lead, Role::Preposition) || (s.is(at + 1, Noun::Hole) && !isFigure(s, at - 1));
    Trait place = Trait::None;
    if (s.is(at, Noun::Base) || s.is(at, Noun::Floor)) place = Trait::InBase;
    if (s.is(at, Noun::Upright)) place = Trait::InUpright;
    if (s.is(at, Noun::Legs) || s.is(at, Noun::Wall)) place = Trait::InLegs;
    if (where && place != Trait::None) {
      s.edit(at).role = Role::Tag;
      s.edit(at).trait = place == Trait::InLegs && s.is(at - 1, Trait::Each) ? Trait::InEachLeg : place;
    } else if (object && s.is(at, Noun::Part) && !s.is(s.nounBefore(at).value_or(at), Noun::Unknown)) {
      s.erase(at--);
    }
  }
}

/// "R5 corners" and "corner radius 5" are fillets.
void implyFillets(Sentence& s, const std::vector<Figure>& figures) {
  const auto place = [&](size_t at) {
    return s.is(at, Trait::Corner) || s.is(at, Trait::Edge) || s.is(at, Trait::Bend);
  };
  const auto filleted = [&](std::optional<size_t> noun) { return noun && s.is(*noun, Noun::Fillet); };
  for (size_t at = 0; at < s.size(); ++at) {
    if (s.is(at, Trait::Round) && (place(at + 1) || (s.is(at + 1, Role::Tag) && place(at + 2)))) {
      s.edit(at) = {.role = Role::Noun, .noun = Noun::Fillet, .first = s[at].first, .end = s[at].end};
    }
    const bool radius = s.is(at, Trait::Radius) || (isFigure(s, at) && figures[s[at].figures[0]].prefix == "r");
    if (!radius || filleted(s.nounBefore(at)) || filleted(s.nounAfter(at))) continue;
    const Term fillet{.role = Role::Noun, .noun = Noun::Fillet, .first = s[at].first, .end = s[at].end};
    size_t next = at + 1 + (s.is(at, Trait::Radius) && isFigure(s, at + 1) ? 1 : 0);
    const size_t slot = next;
    if (s.is(next, Role::Preposition)) ++next;
    size_t previous = at - 1 - (s.is(at, Trait::Radius) && isFigure(s, at - 1) ? 1 : 0);
    if (s.is(previous, Role::Link) || s.is(previous, Role::With)) --previous;
    if (place(s.after(next - 1) - 1) && s.is(next, Role::Tag) && !s.is(s.after(next - 1), Noun::Hole)) {
      s.insert(slot, fillet);
    } else if (place(previous) && !s.is(s.before(previous), Role::Preposition) && !filleted(s.nounBefore(previous))) {
      s.insert(previous + 1, fillet);
      ++at;
    }
  }
}

/// "5 mm wall thickness" has one label, and so has "a circle 60 in diameter".
void joinLabels(Sentence& s) {
  for (size_t at = 0; at < s.size(); ++at) {
    const size_t value = at + (s.is(at + 1, Role::Link) ? 2 : 1);
    if (s.is(at, Trait::Circle) && !isFigure(s, at - 1) && isFigure(s, value) && s.is(value + 1, Trait::Diameter) &&
        (s.is(value + 1, Role::Adjective) || !isFigure(s, value + 2))) {
      absorbNext(s, value);
    }
    const bool noun = s.is(at, Role::Noun) && !s.is(at, Noun::Part) && !s.is(at, Noun::Unknown);
    if (noun && s.is(at + 1, Trait::Grid) && !isFigure(s, at - 1)) s.edit(at).plural = true;
    if (!noun || s[at].plural || s[at].trait != Trait::None || !s.is(at + 1, Role::Measure)) continue;
    const Trait trait = s[at + 1].trait;
    if (!accepts(s[at].noun, trait) && trait != Trait::Size) continue;
    const bool between = isFigure(s, at - 1) && (isFigure(s, at + 2) || s.is(at + 2, Role::Link));
    if (between && trait != usualTrait(s[at].noun)) continue;
    s.edit(at).trait = trait == Trait::Size ? usualTrait(s[at].noun) : trait;
    s.edit(at).plural = s.is(at, Noun::Hole) && !s[at].indefinite;
    absorbNext(s, at);
  }
}

}  // namespace

void resolveIdioms(Sentence& sentence, const Tokens& tokens, const std::vector<Figure>& figures) {
  markSelfLabelled(sentence, tokens, figures);
  regroupLists(sentence, tokens);
  splitLabelledEnds(sentence, figures);
  disownOtherParts(sentence, tokens);
  resolvePlaces(sentence, tokens);
  implyFillets(sentence, figures);
  joinLabels(sentence);
}

}  // namespace trammel::planner
