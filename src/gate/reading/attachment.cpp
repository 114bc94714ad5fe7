// Which thing each figure and word is about.
#include "gate/reading/attachment.hpp"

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

}  // namespace

std::vector<size_t> Attachment::run() {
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

size_t Attachment::hostOf(size_t thing) const { return hosts_.contains(thing) ? hosts_.at(thing) : kThePart; }

void Attachment::add(size_t thing, Claim claim) {
  claim.turn = occasion_.turn;
  things_[thing].claims.push_back(std::move(claim));
}

size_t Attachment::introduce(Thing thing) {
  thing.turn = occasion_.turn;
  things_.push_back(std::move(thing));
  return things_.size() - 1;
}

void Attachment::attach(size_t at, Claim claim) {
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
  if (twin_ && thing == current_) {
    Claim again = claim;
    std::tie(again.id, again.implied) = std::pair("", true);
    add(*twin_, std::move(again));
  }
  add(thing, std::move(claim));
}

/// A term that is no part of a mention.
void Attachment::read(size_t at) {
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
  const bool spans = terms_.isTag(at, {Lengthwise, Crosswise})
                         ? term.claim.name.empty() && request::among(term.word, "length width")
                         : terms_.is(at, {S::Adjective, S::Qualifier}) && terms_.says(at, "across end");
  if (spans) attach(at, {.role = Spanning, .text = term.claim.text, .implied = true});
  if (spans && term.word == "across" && things_[current_].noun == Noun::Hole && isTurned(things_[kThePart].form) &&
      terms_.is(at + 1, {S::It, S::Stop, S::Comma, S::The}) && things_[kThePart].form != Form::Disc)
    attach(at, {.role = Axial, .text = term.claim.text, .way = {.sign = -1}});
  // "Between them", "through both".
  if (const size_t other = named_.size() > 1 ? named_[named_.size() - 2] : kThePart; other != kThePart) {
    if (terms_.says(at, "between") && terms_.is(at + 1, S::They) && things_[other].plural &&
        named_.back() == current_ && current_ != other && !things_[current_].isBlend())
      giveHost(current_, other, {.text = "between them", .token = term.first, .name = "between"});
    if (terms_.isTag(at - 1, {Through}) && terms_.says(at, "both") && terms_.endsClause(at + 1))
      giveHost(current_, other, {.text = "through both"});
  }
  switch (term.is) {
    case S::Stop:
      verb_ = S::Stop;
      isAside_ = false;
      twin_.reset();
      current_ = terms_.is(at + 1, {S::They, S::Each}) ? subject_ : kThePart;
      return;
    case S::They:
      if (current_ == kThePart) current_ = lastPlural();
      return;
    case S::Each:
      if (terms_.is(at - 1, {S::Comma, S::Link}) && !terms_.is(at + 1, S::With) && named_.size() > 1 &&
          named_.back() == current_ && !things_[current_].plural) {
        const size_t first = named_[named_.size() - 2];
        if (first != kThePart && first != current_ && first != hostOf(current_)) twin_ = first;
      }
      return;
    case S::Not: negated_ = true; return;
    case S::Figure: return readFigure(at);
    case S::Tag: return readTag(at);
    case S::Axis: return readAxis(at);
    case S::Comparative: return readComparison(at);
    default: return;
  }
}

void Attachment::readFigure(size_t at) {
  Claim claim = terms_[at].claim;
  size_t next = at + 1;
  while (terms_[next].listed) ++next;
  // "Six instead of four".
  claim.replaced = terms_.is(at - 1, S::Not) || (terms_[at].listed && things_[lastOwner_].claims.back().replaced);
  if (claim.role == Distance && terms_.is(at + 2, {S::It, S::They}) && named_.size() > 1)
    claim.other = named_[named_.size() - 2];
  if (isAny(claim.flank, {Flank::Same, Flank::Other})) claim.other = lastPlaced();
  // "A 10 mm hole and a 20 mm hole, 50 apart".
  if (const size_t first = named_.size() > 1 ? named_[named_.size() - 2] : kThePart;
      claim.role == Pitch && !claim.change && first != kThePart && first != current_ && named_.back() == current_ &&
      !things_[current_].plural && !things_[first].plural && things_[current_].is({Noun::Hole, Noun::Boss}) &&
      !things_[current_].has({Thread, Even}))
    std::tie(claim.role, claim.other) = std::pair(Distance, first);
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

/// What "the same end" and "the other edge" go by.
std::optional<size_t> Attachment::lastPlaced() const {
  for (size_t at = things_.size(); at-- > kThePart + 1;) {
    if (at != current_ && things_[at].has({Inset, Ends, Facing, Edges})) return at;
  }
  return std::nullopt;
}

size_t Attachment::lastPlural() const {
  size_t at = things_.size() - 1;
  while (at > kThePart && !things_[at].plural) --at;
  return at;
}

void Attachment::readTag(size_t at) {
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
  if (isAny(claim.flank, {Flank::Same, Flank::Other})) claim.other = lastPlaced();
  if (claim.name == "other" && !claim.other && named_.size() > 1) claim.other = named_[named_.size() - 2];
  if (isDenied || (negated_ && claim.role != Through) || (isAside_ && claim.role == Origin)) return;
  if (negated_) claim.role = Blind;
  // "The holes on the left" tells which, where the sentence goes on to say what becomes of them.
  const size_t lead = first - 1;
  const bool goesOn = verb_ == S::Remove || terms_.is(at + 1, {S::Figure, S::To, S::By, S::Link, S::Comparative});
  claim.identifies = occasion_.edits && terms_.is(lead, S::In) && lead == definite_ + 1 && goesOn &&
                     isAny(claim.role, {Facing, Centre, Corner});
  // "5 mm of floor is left".
  if (terms_.says(at, "left") && terms_.is(at - 1, S::Link)) return;
  if (claim.role == Facing && terms_.is(lead, {S::In, S::From}))
    claim.name = terms_[lead].opening == "flush" ? "flush" : "side";
  if (claim.role == Facing && terms_.is(at + 1, S::Of) && isAny(terms_[at + 3].noun, {Noun::Floor, Noun::Slab}))
    claim.name = "floor";
  const bool isCut = things_[current_].is({Noun::Pocket, Noun::Slot, Noun::Keyway});
  if (claim.role == Outline && claim.name == "ends" && !isCut) return;
  if (claim.role == Edges && isCut && terms_.says(lead, "in into") && terms_.says(at, "edge edges"))
    add(current_, {.role = Open, .text = "in the edge", .token = claim.token, .name = "edge"});
  // "20 from the end, centred" is centred the other way.
  if (claim.role == Centre && terms_.endsClause(at + 1) && things_[current_].count(Inset) == 1)
    claim.bound = Bound::AtLeast;
  if (claim.role == Through && current_ != kThePart && things_[current_].is({Noun::Part, Noun::Section})) {
    // "A pin through the hole".
    const auto next = std::ranges::find_if(mentions_, [&](const Mention& each) { return each.lead == at; });
    claim.name = "hole";
    if (next != mentions_.end() && terms_[next->head].noun == Noun::Hole) return add(current_, std::move(claim));
    claim.name = terms_[at].claim.name;
  }
  if (claim.role == Even && terms_.is(at + 1, S::Of)) return pending_.push_back(std::move(claim));
  if (claim.role == Bearing) {
    if (!terms_.is(at + 1, S::Axis)) return;
    claim.way = terms_[at + 1].claim.way;
  }
  attach(at, std::move(claim));
}

void Attachment::readAxis(size_t at) {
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
                .token = terms_[at].first,
                .way = isSide ? way : Way{way.axis}});
  }
}

/// "Thicker", "twice as long", "20% wider": a change with no figure.
void Attachment::readComparison(size_t at) {
  if (!occasion_.edits || negated_ || at < compared_) return;
  Claim claim{.change = Change{}};
  double share = 0;
  for (compared_ = at; !terms_.is(compared_, {S::Stop, S::Comma, S::And}); ++compared_) {
    const Claim& word = terms_[compared_].claim;
    if ((terms_.is(compared_, S::Figure) && !terms_.is(compared_ + 1, S::Of)) || terms_.says(compared_, "than")) return;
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

std::vector<size_t> attachClaims(Terms& terms, const Occasion& occasion, Things& things) {
  return Attachment(terms, occasion, things).run();
}

}  // namespace trammel::gate
