// Which thing each figure and word is about.
#include <cmath>
#include <map>
#include <utility>

#include "gate/reading/mentions.hpp"
#include "gate/reading/reading.hpp"

namespace trammel::gate {
namespace {

using S = Speech;
using enum Role;

/// Whether the thing can have this, when it is said after the thing's name. If not, it is said of what the thing is on.
bool admits(const Thing& thing, const Claim& claim, bool afterComma) {
  const Role role = claim.role;
  if (thing.is({Noun::Part, Noun::Unknown, Noun::Picked})) return role != Through && role != Blind;
  if (isAny(role, {Mass, Volume, Teeth, Module, Material, Rise, Run})) return false;
  if (isAny(role, {Open, Closed, Solid})) return false;
  if (role == Origin) return !thing.plural && !thing.is({Noun::Fillet, Noun::Chamfer, Noun::Wall});
  if (afterComma && claim.end == End::Overall && !thing.is({Noun::Slot, Noun::Keyway})) return false;
  const bool isRepeated = std::ranges::any_of(thing.claims, [&](const Claim& said) {
    return said.turn == claim.turn && !said.identifies && said.isFigure && said.way == claim.way &&
           said.end == claim.end && said.place == claim.place && said.value != claim.value &&
           usualRole(thing, said) == usualRole(thing, claim);
  });
  if (isRepeated && afterComma && !(thing.noun == Noun::Section && thing.plural) && isSize(usualRole(thing, claim)))
    return false;
  switch (thing.noun) {
    case Noun::Hole:
      if (isAny(role, {Length, Width, Height}) || claim.listed > 2)
        return !afterComma && (role != Height || thing.has({Outline}));
      return role != Thickness && role != Bore;
    case Noun::Counterbore:
    case Noun::Countersink: return isAny(role, {Unknown, Size, Diameter, Radius, Depth, Angle, Facing, Tolerance});
    case Noun::Thread: return isAny(role, {Unknown, Length, Depth, Thread, LeftHand, Pitch, Facing, Ends});
    case Noun::Wall:
    case Noun::Floor:
      return isAny(role, {Thickness, Tolerance, Facing}) ||
             (!afterComma && claim.listed == 1 && isAny(role, {Unknown, Height}));
    case Noun::Fillet:
    case Noun::Chamfer:
    case Noun::Bend:
      return isAny(role, {Radius, Size, Angle, Tolerance, Count}) || role > Countersunk ||
             (!afterComma && claim.listed < 3 && isAny(role, {Unknown, Width, Depth}));
    case Noun::Pocket:
    case Noun::Slot:
    case Noun::Keyway:
    case Noun::Flat:
    case Noun::Groove: return role != Thickness;
    default: return role != Through && role != Blind && (role != Radius || thing.noun != Noun::Slab);
  }
}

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

class Attachment {
 public:
  Attachment(Terms& terms, const Occasion& occasion, Things& things)
      : terms_(terms), occasion_(occasion), things_(things), mentions_(mentionsOf(terms)) {}

  std::vector<size_t> run() {
    auto mention = mentions_.begin();
    for (size_t at = 0; at < terms_.size(); ++at) {
      if (mention != mentions_.end() && at == mention->first) {
        read(*mention);
        at = mention++->head;
      } else {
        read(at);
      }
    }
    return named_;
  }

 private:
  size_t hostOf(size_t thing) const { return hosts_.contains(thing) ? hosts_.at(thing) : kThePart; }

  void add(size_t thing, Claim claim) {
    claim.turn = occasion_.turn;
    things_[thing].claims.push_back(std::move(claim));
  }

  size_t introduce(Thing thing) {
    thing.turn = occasion_.turn;
    things_.push_back(std::move(thing));
    return things_.size() - 1;
  }

  void attach(size_t at, Claim claim) {
    claim.turn = occasion_.turn;
    size_t thing = current_;
    if (terms_[at].listed) return add(lastOwner_, std::move(claim));
    // "Thinner, 1.5 mm".
    const Claim* last = things_[thing].claims.empty() ? nullptr : &things_[thing].claims.back();
    if (claim.isFigure && claim.role == Unknown && claim.listed == 1 && last != nullptr && last->turn == claim.turn &&
        last->change && !last->isFigure) {
      claim.role = last->role;
      return add(thing, std::move(claim));
    }
    // "Holes of 10 and 5 mm", "two holes, one 10 and one 5".
    const size_t lead = at - (terms_.is(at - 1, S::A) ? 2 : 1);
    const bool goesOn = claim.isFigure && things_[thing].plural && lastOwner_ == thing &&
                        terms_.is(lead, {S::And, S::Comma}) && terms_.is(lead - 1, S::Figure) &&
                        (terms_.is(lead, S::And) ? !terms_[lead - 1].labelled || lead + 1 < at
                                                 : terms_.is(at + 1, S::And) && claim.role == Unknown);
    while (!goesOn && thing != kThePart && !admits(things_[thing], claim, afterComma_)) thing = hostOf(thing);
    if (claim.isFigure) lastOwner_ = thing;
    add(thing, std::move(claim));
  }

  /// A term that is no part of a mention.
  void read(size_t at) {
    const Term& term = terms_[at];
    if (terms_.is(at, {S::Stop, S::Comma, S::With}) || (terms_.is(at, S::And) && terms_.is(at + 1, {S::A, S::Figure})))
      negated_ = false;
    // "The top and bottom edges" is one phrase.
    if (terms_.is(at, {S::Comma, S::And}) &&
        !(terms_.isTag(at - 1, {Facing, Inner, Outer}) && terms_.isTag(at + 1, {Facing, Inner, Outer})))
      afterComma_ = true;
    if (terms_.is(at, {S::Add, S::Change, S::Remove, S::Replace, S::Move}) && term.opening != "of") {
      verb_ = term.is;
      if (terms_.is(at - 1, {S::And, S::Comma}) && !terms_.is(at + 1, {S::It, S::They})) current_ = kThePart;
    }
    switch (term.is) {
      case S::Stop:
        verb_ = S::Stop;
        isAside_ = false;
        current_ = terms_.is(at + 1, {S::They, S::Each}) ? subject_ : kThePart;
        return;
      case S::They:
        if (current_ == kThePart) current_ = lastPlural();
        return;
      case S::Not: negated_ = true; return;
      case S::Figure: return readFigure(at);
      case S::Tag: return readTag(at);
      case S::Axis: return readAxis(at);
      case S::Comparative: return readComparison(at);
      default: return;
    }
  }

  void readFigure(size_t at) {
    Claim claim = terms_[at].claim;
    size_t next = at + 1;
    while (terms_[next].listed) ++next;
    // "Six instead of four".
    claim.replaced = terms_.is(at - 1, S::Not) || (terms_[at].listed && things_[lastOwner_].claims.back().replaced);
    if (claim.role == Distance && terms_.is(at + 2, {S::It, S::They}) && named_.size() > 1)
      claim.other = named_[named_.size() - 2];
    const bool isOfNext = (terms_.is(next, S::Of) && claim.role == Unknown && claim.listed == 1 &&
                           terms_.is(next + 1, {S::Noun, S::Figure, S::Tag})) ||
                          (terms_.isTag(next, {Even}) && terms_.is(next + 1, S::Of));
    if (verb_ == S::Remove && terms_.is(at + 1, S::Of)) {
      removed_ = claim;
    } else if (isOfNext) {
      // "300 mm of tube", "5 mm of floor".
      if (claim.role == Unknown && !isAny(terms_[next + 1].noun, {Noun::Floor, Noun::Wall})) claim.role = Length;
      pending_.push_back(std::move(claim));
    } else {
      attach(at, std::move(claim));
    }
  }

  size_t lastPlural() const {
    size_t at = things_.size() - 1;
    while (at > kThePart && !things_[at].plural) --at;
    return at;
  }

  void readTag(size_t at) {
    Claim claim = terms_[at].claim;
    size_t first = at;
    while (terms_.is(first - 1, {S::Tag, S::The})) --first;
    const bool isPlural = singularOf(terms_[at].word) != terms_[at].word;
    if (terms_.is(first - 1, S::Each) && claim.name.empty())
      claim.name = terms_.says(first - 1, "either") ? "each" : terms_[first - 1].opening;
    claim.both = isPlural || terms_.is(first - 1, S::Each) || (claim.role == Edges && !terms_.says(at, "edge"));
    // "The outer corner lies on the Y axis, centred on the origin" does not centre the part.
    isAside_ = isAside_ || (isAny(claim.role, {Corner, Edges}) && terms_.is(first - 1, S::Stop));
    const bool isDenied = terms_[first - 1].claim.negated || (negated_ && terms_.is(first - 1, {S::In, S::Not}));
    if (isDenied && claim.role == Centre) {
      claim.negated = true;
      return attach(at, std::move(claim));
    }
    if (claim.role == Ends && terms_.says(first - 1, "one")) claim.name = "one";
    if (claim.name == "other" && named_.size() > 1) claim.other = named_[named_.size() - 2];
    if (isDenied || (negated_ && claim.role != Through) || (isAside_ && claim.role == Origin)) return;
    if (negated_) claim.role = Blind;
    // "The holes on the left" tells which, where the sentence goes on to say what becomes of them.
    const size_t lead = first - 1;
    const bool goesOn = verb_ == S::Remove || terms_.is(at + 1, {S::Figure, S::To, S::By, S::Link, S::Comparative});
    claim.identifies = occasion_.edits && terms_.is(lead, S::In) && lead == definite_ + 1 && goesOn &&
                       isAny(claim.role, {Facing, Centre, Corner});
    // "5 mm of floor is left".
    if (terms_.says(at, "left") && terms_.is(at - 1, S::Link)) return;
    if (claim.role == Even && terms_.is(at + 1, S::Of)) return pending_.push_back(std::move(claim));
    if (claim.role == Bearing) {
      if (!terms_.is(at + 1, S::Axis)) return;
      claim.way = terms_[at + 1].claim.way;
    }
    attach(at, std::move(claim));
  }

  void readAxis(size_t at) {
    const Way way = terms_[at].claim.way;
    size_t word = at - 1;
    while (terms_.is(word, {S::In, S::Link, S::The})) --word;
    std::vector<Claim>& claims = things_[current_].claims;
    if (terms_.is(word, S::Measure)) {
      // "Its length runs along X".
      const Role role = terms_[word].claim.role;
      for (Claim& claim : claims) {
        const bool inList =
            claim.listed > 1 && claim.place == (role == Width ? 1 : 0) && isAny(role, {Length, Width, Size});
        if (claim.isFigure && (inList || (claim.role == role && role != Size))) claim.way = {way.axis};
      }
    } else if (!claims.empty() && claims.back().role == Count && terms_.says(at - 1, "along")) {
      claims.back().role = Rows;
      claims.back().way = {way.axis};
    } else if (!terms_.isTag(word, {Bearing}) && !negated_) {
      const bool isSide = way.sign != 0 && !terms_.says(at - 1, "along");
      attach(at, {.role = isSide ? Facing : Along,
                  .text = terms_[at - 1].claim.text + " " + terms_[at].claim.text,
                  .way = isSide ? way : Way{way.axis}});
    }
  }

  /// "Thicker", "twice as long", "20% wider": a change with no figure.
  void readComparison(size_t at) {
    if (!occasion_.edits || negated_ || at < compared_) return;
    Claim claim{.change = Change{}};
    double share = 0;
    for (compared_ = at; !terms_.is(compared_, {S::Stop, S::Comma, S::And}); ++compared_) {
      const Claim& word = terms_[compared_].claim;
      if ((terms_.is(compared_, S::Figure) && !terms_.is(compared_ + 1, S::Of)) || terms_.says(compared_, "than"))
        return;
      if (!terms_.is(compared_, {S::Comparative, S::Measure, S::Adjective})) continue;
      claim.text += (claim.text.empty() ? "" : " ") + word.text;
      if (word.role != Unknown) std::tie(claim.role, claim.way) = std::pair(word.role, word.way);
      if (word.change && word.change->sign != 0) claim.change->sign = word.change->sign;
      if (word.change) claim.change->factor *= word.change->factor;
      share += word.value;
    }
    claim.change->factor += share * claim.change->sign;
    const auto named =
        std::ranges::find_if(mentions_, [&](const Mention& each) { return each.head > at && each.head < compared_; });
    if (named == mentions_.end()) return attach(at, std::move(claim));
    pending_.push_back(std::move(claim));
  }

  bool isPlace(const Mention& mention) const {
    const bool follows =
        terms_.is(mention.lead, {S::In, S::Of, S::From, S::To, S::Above, S::Below, S::For, S::Word, S::Noun}) ||
        terms_.isTag(mention.lead, {Through, Centre});
    const bool isPicked = terms_[mention.first].noun == Noun::Picked;
    const bool isSide = isAny(terms_[mention.head].noun, {Noun::Wall, Noun::Slab}) && mention.indefinite &&
                        !terms_.is(mention.lead, {S::Of, S::Word, S::Noun});
    return follows && (mention.definite || isPicked || isSide) && !removed_ &&
           (mention.lead != 0 || !terms_.is(0, S::Word));
  }

  bool refersBack(const Mention& mention, const Thing& thing) const {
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

  bool namesThePart(const Mention& mention, const Thing& thing) const {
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

  size_t resolve(const Mention& mention) {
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

  void giveHost(size_t thing, size_t host, Claim claim) {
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
  void readPlace(const Mention& mention, size_t place) {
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
    Claim claim{.text = "in the " + thing.name(), .name = mention.quantifier};
    claim.negated = terms_[mention.lead].claim.negated || negated_;
    if (claim.negated && !things_[current_].has({Absent})) {
      claim.text = "not " + claim.text;
      return giveHost(current_, place, std::move(claim));
    }
    claim.negated = false;
    if (thing.is({Noun::Slab, Noun::Floor, Noun::Wall}) || thing.isCalled("base") ||
        (thing.isCalled("flange") && thing.plural)) {
      const Noun said = terms_[mention.head].noun;
      const bool isLevel = (said == Noun::Floor && !thing.isCalled("web")) || terms_.says(mention.head, "base") ||
                           (said == Noun::Part && thing.isCalled("base"));
      if (things_[current_].isBlend() && terms_.says(mention.lead, "where between")) return;
      if (isLevel && !things_[current_].isBlend())
        attach(mention.head, {.role = Along, .text = claim.text, .way = {2}});
      if ((said == Noun::Wall || thing.isCalled("upright")) && !things_[current_].isBlend())
        attach(mention.head, {.role = Across, .text = claim.text});
      if (thing.claims.empty() && mention.quantifier.empty()) return;
    } else if (thing.is({Noun::Part, Noun::Unknown, Noun::Bend, Noun::Picked}) && thing.claims.empty()) {
      return;
    }
    giveHost(current_, place, std::move(claim));
  }

  void findHost(const Mention& mention, size_t thing) {
    const Thing& named = things_[thing];
    const bool widens = named.is({Noun::Counterbore, Noun::Countersink});
    if (!widens && !terms_.is(mention.lead, S::With)) return;
    size_t host = current_;
    while (host != kThePart && !mayBear(things_[host], named)) host = hostOf(host);
    // In "the counterbore depth of the holes", the host is still to come.
    if (widens && things_[host].noun != Noun::Hole) return;
    giveHost(thing, host, {.text = "in the " + things_[host].name(), .implied = true, .name = "each"});
  }

  void readModifiers(const Mention& mention, size_t thing) {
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
  void readCompound(const Term& term, size_t thing, Claim claim) {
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

  void read(const Mention& mention) {
    // "A plate for M6 screws" has no screws.
    const bool isContents = things_[current_].form == Form::Box && terms_.is(mention.lead, S::Of) &&
                            terms_[mention.head].noun == Noun::Part;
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
          !terms_.says(
              mention.head,
              "finish tolerance tolerances fit look feel coating texture colour color strength load room space");
      if (things_[thing].noun != Noun::Unknown || isFeature)
        add(thing, {.role = Exists, .text = (mention.indefinite ? "a " : "") + name});
    }
    if (mention.definite) definite_ = mention.head;
    current_ = thing;
    if (!hosts_.contains(thing) || hostOf(thing) == kThePart) subject_ = thing;
    afterComma_ = false;
  }

  void readPurpose(const Mention& mention) {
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

  Terms& terms_;
  const Occasion& occasion_;
  Things& things_;
  const std::vector<Mention> mentions_;
  std::map<size_t, size_t> hosts_;
  /// The thing being described, the last that was no feature of another, and the owner of the last figure.
  size_t current_ = kThePart;
  size_t subject_ = kThePart;
  size_t lastOwner_ = kThePart;
  Speech verb_ = S::Stop;
  bool negated_ = false;
  bool isAside_ = false;
  bool afterComma_ = false;
  std::vector<size_t> named_;
  /// Waiting for the noun that follows.
  std::optional<Claim> removed_;
  std::vector<Claim> pending_;
  size_t compared_ = 0;
  /// The last noun that named a purpose.
  size_t purpose_ = SIZE_MAX - 1;
  /// The last that had "the" before it.
  size_t definite_ = SIZE_MAX - 1;
};

}  // namespace

std::vector<size_t> attachClaims(Terms& terms, const Occasion& occasion, Things& things) {
  return Attachment(terms, occasion, things).run();
}

}  // namespace trammel::gate
