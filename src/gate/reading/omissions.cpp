// Nouns that a request leaves out, put back.
#include "gate/reading/terms.hpp"

namespace trammel::gate {

/// "R3 corners" and "a 5 mm radius on the edges" are fillets, though no word says so.
void nameFillets(Terms& terms) {
  using enum Speech;
  for (size_t at = 0; at < terms.size(); ++at) {
    if (!terms.is(at, Figure) || terms[at].claim.role != Role::Radius) continue;
    size_t first = at;
    while (terms.is(first - 1, {Tag, The, Each, Link, To})) --first;
    size_t end = at + 1;
    while (terms.is(end, {Tag, The, Each, In, To}) ||
           (terms[end].claim.role == Role::Count && terms.is(end - 1, {The, Each})))
      ++end;
    bool onEdges = false;
    for (size_t word = first; word < end; ++word) onEdges = onEdges || terms.isTag(word, {Role::Corner, Role::Edges});
    size_t subject = first - 1;
    if (terms.is(subject, A)) --subject;
    if (terms.is(subject, Of)) --subject;
    if (!onEdges || terms.is(end, Noun) || terms[subject].noun == gate::Noun::Fillet) continue;
    const size_t place = terms.isTag(at + 1, {Role::Corner, Role::Edges}) || !terms.is(at - 1, Tag) ? at + 1 : at;
    terms.edit(at).prefixed = place == at;
    terms.insert(
        place,
        {.is = Noun, .noun = gate::Noun::Fillet, .first = terms[at].first, .end = terms[at].end, .word = "fillet"});
    ++at;
  }
}

/// "4x Ø6" and "M6 through" are holes.
void nameHoles(Terms& terms) {
  using enum Speech;
  for (size_t at = 0; at < terms.size(); ++at) {
    if (!terms.is(at, Figure) || !isAny(terms[at].claim.role, {Role::Diameter, Role::Thread})) continue;
    const bool isCounted = terms.is(at - 1, Figure) && terms[at - 1].claim.role == Role::Count;
    size_t lead = at - (isCounted ? 2 : 1);
    while (terms.is(lead, {Link, Of, Tag, Comma, Each, Figure})) --lead;
    size_t end = at + 1;
    while (terms.is(end, Figure) && terms[end].claim.role == Role::Thread) ++end;
    const bool isDrilled =
        terms.says(at - 1, "tapped") || terms.isTag(end, {Role::Through, Role::Blind, Role::Tapped, Role::Clearance});
    size_t next = end;
    while (terms.is(next, {Tag, Word, Figure})) ++next;
    const bool isNamed = terms.is(next, Noun) ||
                         (terms.is(lead, Noun) && terms[lead].noun != gate::Noun::Part &&
                          (!isCounted || terms[lead].word.ends_with('s'))) ||
                         terms.is(end, Word);
    if (isNamed || (!isCounted && !isDrilled)) continue;
    terms.edit(at).prefixed = false;
    terms.insert(end, {.is = Noun,
                       .noun = gate::Noun::Hole,
                       .claim = {.text = "hole"},
                       .first = terms[at].first,
                       .end = terms[at].end,
                       .word = "hole"});
    at = end;
  }
}

/// "The middle diameter of the shaft" is that of a section.
void nameSections(Terms& terms) {
  using enum Speech;
  for (size_t at = 1; at < terms.size(); ++at) {
    const bool isOfShaft = terms.is(at, Measure) && terms.is(at + 1, Of) && terms[at + 3].form == Form::Shaft;
    if (isOfShaft && terms.isTag(at - 1, {Role::Bearing, Role::Centre, Role::Facing}) &&
        terms[at - 1].claim.way.axis <= 0)
      terms.insert(at++, {.is = Noun, .noun = gate::Noun::Section, .word = "section"});
  }
}

}  // namespace trammel::gate
