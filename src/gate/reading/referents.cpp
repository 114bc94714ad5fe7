// Which thing a mention means: the part, one that was named before, or a new one, and what that is on.
#include <cmath>
#include <utility>

#include "gate/reading/attachment.hpp"

namespace trammel::gate {
namespace {

using S = Speech;
using enum Role;

/// Whether "with" after the one can bring in a feature of it.
bool mayBear(const Thing& host, const Thing& thing) {
  switch (host.noun) {
    case Noun::Hole: return thing.is({Noun::Counterbore, Noun::Countersink, Noun::Keyway, Noun::Thread, Noun::Chamfer});
    case Noun::Pocket:
    case Noun::Slot: return thing.noun == Noun::Fillet;
    case Noun::Boss:
    case Noun::Section:
    case Noun::Slab:
      return thing.is({Noun::Hole, Noun::Chamfer, Noun::Thread, Noun::Keyway, Noun::Groove}) &&
             (host.plural || !thing.plural || host.noun == Noun::Slab);
    case Noun::Part: return true;
    default: return false;
  }
}

}  // namespace

bool Attachment::isPlace(const Mention& mention) const {
  const bool follows =
      terms_.is(mention.lead, {S::In, S::Of, S::From, S::To, S::Above, S::Below, S::For, S::Word, S::Noun}) ||
      terms_.isTag(mention.lead, {Through, Centre});
  const bool isPicked = terms_[mention.first].noun == Noun::Picked;
  const bool isSide = isAny(terms_[mention.head].noun, {Noun::Wall, Noun::Slab}) && mention.indefinite &&
                      !terms_.is(mention.lead, {S::Of, S::Word, S::Noun});
  return follows && (mention.definite || isPicked || isSide) && !removed_ &&
         (mention.lead != 0 || !terms_.is(0, S::Word));
}

bool Attachment::refersBack(const Mention& mention, const Thing& thing) const {
  const Term& next = terms_[mention.head + 1];
  bool hasFigures = false;
  for (size_t at = mention.first; at < mention.head; ++at) {
    if (terms_[at].claim.change) return mention.first + 1 == mention.head && terms_.is(mention.head + 1, S::Stop);
    hasFigures = hasFigures || terms_.is(at, S::Figure);
  }

  const bool widens = thing.is({Noun::Counterbore, Noun::Countersink});
  if (widens && !terms_.is(mention.first - 1, S::The) &&
      (!occasion_.edits || !terms_[mention.head].word.ends_with('s')))
    return false;
  if (mention.definite) return !terms_.is(mention.lead, S::With) || things_[current_].known || current_ == kThePart;
  if (verb_ == S::Remove || (verb_ == S::Replace && !terms_.is(mention.lead, S::With))) return true;
  const bool isVerb = thing.isBlend() && (isAny(next.is, {S::The, S::Each}) || next.noun == Noun::Picked);
  if (mention.indefinite || isVerb || negated_ || verb_ == S::Replace) return false;
  if (occasion_.edits) return verb_ != S::Add && !terms_.is(mention.lead, S::With);
  return terms_.is(mention.lead, S::By) ||
         (!hasFigures && !terms_.is(mention.lead, S::With) && (next.is != S::Figure || next.claim.role != Unknown));
}

bool Attachment::namesThePart(const Mention& mention, const Thing& thing) const {
  const Thing& part = things_[kThePart];
  if (thing.noun == Noun::Picked) return !occasion_.hasPicks;
  if (thing.noun == Noun::Part && terms_.says(mention.head, "part piece object thing body") && !thing.plural)
    return true;
  if (thing.noun == Noun::Part && terms_.is(mention.lead, S::Link) && current_ == kThePart) return true;
  if (occasion_.edits)
    return part.words.empty() && thing.noun == Noun::Part && mention.definite && !isPlace(mention) &&
           verb_ != S::Remove && verb_ != S::Replace;
  const bool isVague = part.form == Form::Any && !part.has({Unknown, Size, Length, Width, Height, Diameter}) &&
                       terms_.is(mention.lead, {S::Comma, S::Stop, S::Link});
  if (!part.words.empty())
    return thing.noun == Noun::Part && isVague && !mention.definite && mentions_.front().head == mention.lead - 1;
  return thing.is({Noun::Part, Noun::Unknown, Noun::Boss, Noun::Rib, Noun::Slab}) && !negated_;
}

size_t Attachment::resolve(const Mention& mention) {
  Thing thing = thingOf(terms_, mention);
  if (namesThePart(mention, thing)) {
    Thing& part = things_[kThePart];
    if (part.form == Form::Any ||
        (!isAny(thing.form, {Form::Any, Form::Assembly}) && part.form != Form::Box && !isBored(part.form)))
      part.form = std::max(part.form, thing.form);
    if (part.words.empty()) part.plural = thing.plural;
    if (thing.noun != Noun::Picked) part.words.insert(part.words.begin(), thing.words.begin(), thing.words.end());
    return kThePart;
  }
  if (terms_.is(mention.lead, S::Of) && terms_.isTag(mention.lead - 1, {Even}) && things_[current_].known &&
      things_[current_].noun == thing.noun) {
    things_[current_].plural = true;
    return current_;
  }
  // On a part, a channel is cut.
  if (thing.form == Form::Channel && !things_[kThePart].isCalled("channel"))
    std::tie(thing.noun, thing.form) = std::pair(Noun::Slot, Form::Any);
  // "A grid of holes: 2 holes along X".
  if (terms_[mention.first].claim.role == Count && terms_.says(mention.head + 1, "along") &&
      things_[current_].noun == thing.noun && things_[current_].has({Even}))
    return current_;
  const std::vector<size_t> earlier = antecedentsOf(things_, terms_, mention, occasion_.turn);
  const bool refers = refersBack(mention, thing);
  const bool isEveryOne =
      mention.quantifier == "all" && thing.words.size() == 1 && !thing.isBlend() && thing.noun != Noun::Wall;
  if (!earlier.empty() && !isEveryOne) {
    const Thing& last = things_[earlier.back()];
    const bool isRecent = last.turn == occasion_.turn;
    const Role next = terms_[mention.head + 1].claim.role;
    const bool isOnlyNamed =
        isRecent && last.plural == thing.plural && thing.words.size() > 1 && last.noun == Noun::Part &&
        std::ranges::none_of(last.claims, [](const Claim& claim) { return claim.isFigure && claim.role != Count; });
    const bool clashes = isRecent && !mention.definite && terms_.is(mention.head + 1, S::Figure) && last.has({next});
    if (isOnlyNamed || (refers && !clashes && (earlier.size() == 1 || (isRecent && !thing.plural)))) {
      // Once it is called the sun gear, it is no other gear.
      if (last.words.size() == 1 && last.noun == Noun::Part && earlier.back() != kThePart)
        things_[earlier.back()].words = thing.words;
      return earlier.back();
    }
  }
  thing.known = occasion_.edits && (refers || thing.isCalled("this") || thing.isCalled("these"));
  thing.shares = (mention.quantifier == "all" && !thing.isBlend()) ||
                 (refers && (earlier.size() > 1 || (mention.definite && thing.noun == Noun::Section)));
  return introduce(std::move(thing));
}

void Attachment::giveHost(size_t thing, size_t host, Claim claim) {
  // Nothing is on what is on it.
  for (size_t under = host; under != kThePart; under = hostOf(under)) {
    if (under == thing) return;
  }
  hosts_.try_emplace(thing, host);
  if (host == kThePart || things_[thing].has({Host})) return;
  claim.role = Host;
  claim.other = host;
  add(thing, std::move(claim));
}

/// "In each standoff", "through the upright", "from the bore".
void Attachment::readPlace(const Mention& mention, size_t place) {
  std::vector<Claim>& claims = things_[current_].claims;
  if (!claims.empty() && claims.back().role == Distance && !claims.back().other) claims.back().other = place;
  // "Above the top of the base" tells where a figure starts, and not what the feature is on.
  size_t lead = mention.lead;
  while (terms_.is(lead, {S::Of, S::The, S::Tag})) --lead;
  if (terms_.is(lead, {S::From, S::Above, S::Below, S::For}) || terms_.is(mention.lead, S::Word) ||
      current_ == kThePart)
    return;
  const Thing& thing = things_[place];
  // "The hole diameter of the standoffs" is that of several holes.
  if (terms_.is(mention.lead, S::Of) && things_[current_].known)
    things_[current_].plural = things_[current_].plural || thing.plural;
  Claim claim{.text = "in the " + thing.name(), .token = terms_[mention.head].first, .name = mention.quantifier};
  claim.negated = terms_[mention.lead].claim.negated || negated_;
  if (claim.negated && !things_[current_].has({Absent})) {
    claim.text = "not " + claim.text;
    return giveHost(current_, place, std::move(claim));
  }
  claim.negated = false;
  if (terms_[mention.first].claim.name == "leg") attach(mention.head, terms_[mention.first].claim);
  // "Legs with two holes in the long leg" are not in each.
  std::erase_if(claims, [&](const Claim& said) {
    return said.role == Host && said.implied && said.turn == occasion_.turn && things_[*said.other].noun == Noun::Slab;
  });
  if (terms_.says(mention.lead, "between") && thing.plural && !things_[current_].isBlend()) {
    std::tie(claim.text, claim.name) = std::pair("between the " + terms_[mention.head].claim.text, "between");
    return giveHost(current_, place, std::move(claim));
  }
  if (thing.is({Noun::Slab, Noun::Floor, Noun::Wall}) || thing.isCalled("base") ||
      (thing.isCalled("flange") && thing.plural)) {
    const Noun said = terms_[mention.head].noun;
    const bool isLevel = (said == Noun::Floor && !thing.isCalled("web")) || terms_.says(mention.head, "base") ||
                         (said == Noun::Part && thing.isCalled("base"));
    if (things_[current_].isBlend() && terms_.says(mention.lead, "where between")) return;
    if (isLevel && !things_[current_].isBlend()) attach(mention.head, {.role = Along, .text = claim.text, .way = {2}});
    if ((said == Noun::Wall || thing.isCalled("upright")) && !things_[current_].isBlend())
      attach(mention.head,
             {.role = Across, .text = claim.text, .name = terms_.says(mention.first - 1, "one") ? "one" : ""});
    if (thing.claims.empty() && mention.quantifier.empty()) return;
  } else if (thing.is({Noun::Part, Noun::Unknown, Noun::Bend, Noun::Picked}) && thing.claims.empty()) {
    return;
  }
  giveHost(current_, place, std::move(claim));
}

void Attachment::findHost(const Mention& mention, size_t thing) {
  const Thing& named = things_[thing];
  const bool widens = named.is({Noun::Counterbore, Noun::Countersink});
  if (!widens && !terms_.is(mention.lead, S::With)) return;
  size_t host = current_;
  while (host != kThePart && !mayBear(things_[host], named)) host = hostOf(host);
  // In "the counterbore depth of the holes", the host is still to come.
  if (widens && things_[host].noun != Noun::Hole) return;
  giveHost(thing, host, {.text = "in the " + things_[host].name(), .implied = true, .name = "each"});
}

void Attachment::readModifiers(const Mention& mention, size_t thing) {
  for (size_t at = mention.first; at <= mention.head; ++at) {
    const Term& term = terms_[at];
    Claim claim = term.claim;
    claim.identifies =
        claim.identifies || (occasion_.edits && (mention.definite || verb_ == S::Remove) && !claim.change);
    claim.both = claim.both || (term.is == S::Tag && (things_[thing].plural || singularOf(term.word) != term.word));
    if (term.is == S::Tag && isAny(claim.role, {Corner, Edges, Ends}) && things_[thing].isBlend()) {
      claim.name = mention.quantifier;
      claim.both = claim.both || !claim.name.empty();
    }
    if (claim.change && !things_[thing].known && things_[thing].turn == occasion_.turn) claim.change.reset();
    const bool isWhole = term.is == S::Figure && claim.role == Unknown && !claim.isLength && claim.listed == 1 &&
                         claim.written == std::round(claim.written);
    if (isWhole && at == mention.first && things_[thing].plural && !things_[thing].isBlend() &&
        things_[thing].noun != Noun::Wall)
      claim.role = Count;
    if (term.is == S::Figure && verb_ == S::Remove && claim.role == Count && !mention.definite) {
      removed_ = claim;
    } else if (term.is == S::Figure || term.is == S::Tag) {
      add(thing, std::move(claim));
    } else if (term.noun == Noun::Picked && occasion_.hasPicks) {
      add(thing, {.role = Picked, .text = claim.text, .identifies = true});
    } else if (term.is == S::Noun && at < mention.head) {
      readCompound(term, thing, claim);
    }
  }
}

/// "Counterbored holes", "a chamfered block", "the sun bore".
void Attachment::readCompound(const Term& term, size_t thing, Claim claim) {
  if (isAny(term.noun, {Noun::Counterbore, Noun::Countersink})) {
    claim.role = term.noun == Noun::Counterbore ? Counterbored : Countersunk;
    add(thing, std::move(claim));
  } else if (isAny(term.noun, {Noun::Fillet, Noun::Chamfer}) &&
             things_[thing].is({Noun::Part, Noun::Hole, Noun::Boss, Noun::Pocket})) {
    const size_t blend = introduce({.noun = term.noun, .words = {term.noun == Noun::Fillet ? "fillet" : "chamfer"}});
    add(blend, {.role = Exists, .text = claim.text});
    giveHost(blend, thing, {.text = claim.text, .implied = true, .name = "each"});
  } else if (term.noun == Noun::Wall && term.word.starts_with("hollow")) {
    add(introduce({.noun = Noun::Wall, .words = {"wall"}}), {.role = Exists, .text = claim.text});
  }
}

void Attachment::read(const Mention& mention) {
  // "A plate for M6 screws" has no screws.
  const bool isContents =
      things_[current_].form == Form::Box && terms_.is(mention.lead, S::Of) && terms_[mention.head].noun == Noun::Part;
  const bool isAlsoPurpose = terms_.is(mention.lead, S::And) && mention.lead == purpose_ + 1 && !mention.indefinite &&
                             mention.first == mention.head;
  if ((terms_.is(mention.lead, S::For) || isContents || isAlsoPurpose) && !mention.definite)
    return readPurpose(mention);
  const size_t known = things_.size();
  const size_t thing = named_.emplace_back(resolve(mention));
  const std::string& name = terms_[mention.head].claim.text;
  if (isPlace(mention) && terms_[mention.first].noun == Noun::Picked && occasion_.hasPicks && current_ != kThePart)
    return add(current_, {.role = Picked, .text = terms_[mention.first].claim.text});
  readModifiers(mention, thing);
  if (isPlace(mention)) return readPlace(mention, thing);
  if (thing >= known) findHost(mention, thing);
  const Term& head = terms_[mention.head];
  if (head.noun == Noun::Groove && head.opening == "v" && !mention.definite)
    add(thing, {.role = Outline, .text = name, .shape = Shape::Cone});
  if (head.noun == Noun::Fillet && head.opening == "corner") add(thing, {.role = Corner, .text = name, .both = true});
  if (head.form == Form::Bracket && request::among(head.opening, "l angle") && !mention.definite)
    add(thing, {.role = Outline, .text = name, .implied = true, .shape = Shape::Ell});
  if (mention.quantifier == "all" || mention.quantifier == "every") add(thing, {.role = All, .text = "all " + name});
  for (Claim& claim : std::exchange(pending_, {})) add(thing, std::move(claim));
  const bool removes =
      verb_ == S::Remove || (verb_ == S::Replace && !terms_.is(mention.lead, {S::With, S::Comma, S::And, S::In}));
  if (removed_ || (verb_ == S::Remove && mention.indefinite)) {
    Claim fewer = std::exchange(removed_, std::nullopt).value_or(Claim{.text = "one " + name, .value = 1});
    fewer.role = Count;
    fewer.change = Change{.amount = fewer.value, .sign = -1};
    add(thing, std::move(fewer));
  } else if ((removes && occasion_.edits) || (negated_ && thing >= known)) {
    add(thing, {.role = Absent, .text = (negated_ ? "no " : "remove the ") + name});
    if (verb_ == S::Replace) verb_ = S::Add;
  } else if (thing >= known && !things_[thing].known && !mention.definite &&
             !terms_.is(mention.lead, {S::Word, S::In, S::Of})) {
    const bool isFeature =
        terms_.is(mention.lead, {S::With, S::Add}) &&
        !terms_.says(mention.head,
                     "finish tolerance tolerances fit look feel coating texture colour color strength load room space");
    if (things_[thing].noun != Noun::Unknown || isFeature)
      add(thing, {.role = Exists, .text = (mention.indefinite ? "a " : "") + name});
  }
  if (mention.definite) definite_ = mention.head;
  current_ = thing;
  twin_.reset();
  if (!hosts_.contains(thing) || hostOf(thing) == kThePart) subject_ = thing;
  afterComma_ = false;
}

void Attachment::readPurpose(const Mention& mention) {
  purpose_ = mention.head;
  std::optional<size_t> thing;
  for (size_t at = mention.first; at < mention.head; ++at) {
    if (!terms_.is(at, S::Figure)) continue;
    const bool isScrew =
        terms_[mention.head].form == Form::Screw && (current_ != kThePart || things_[kThePart].form != Form::Box);
    const bool inHole = things_[current_].is({Noun::Hole, Noun::Counterbore, Noun::Countersink});
    const bool isInside = isAny(terms_[mention.head].form, {Form::Shaft, Form::Tube}) &&
                          mention.first + 1 == mention.head && terms_[at].claim.role != Count &&
                          (things_[current_].noun == Noun::Hole || isBored(things_[current_].form) ||
                           request::among(things_[current_].name(), "cap clamp knob"));
    if (isInside) {
      Claim size = terms_[at].claim;
      std::tie(size.role, size.bound) = std::pair(Diameter, Bound::Clears);
      return add(things_[current_].noun == Noun::Hole
                     ? current_
                     : introduce({.noun = Noun::Hole, .words = {"seat"}, .shares = true}),
                 std::move(size));
    }
    if (!thing && isScrew && inHole) thing = things_[current_].noun == Noun::Hole ? current_ : hostOf(current_);
    if (!thing)
      thing = introduce(
          isScrew ? Thing{.noun = Noun::Hole, .words = {"hole"}, .plural = terms_[mention.head].word.ends_with('s')}
                  : Thing{.words = thingOf(terms_, mention).words});
    add(*thing, terms_[at].claim);
  }
}

}  // namespace trammel::gate
