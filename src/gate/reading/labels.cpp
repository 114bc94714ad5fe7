// The role of each figure, from the words beside it.
#include "gate/reading/terms.hpp"

namespace trammel::gate {
namespace {

using enum Speech;

class Labeller {
 public:
  explicit Labeller(Terms& terms) : terms_(terms) {}

  void labelAll() {
    for (size_t first = 0; first < terms_.size(); ++first) {
      if (!terms_.is(first, Figure)) continue;
      size_t last = first;
      while (terms_.is(last + 1, Figure) && terms_[last + 1].listed) ++last;
      label(first, last);
      first = last;
    }
  }

 private:
  Claim& claimAt(size_t at) { return terms_.edit(at).claim; }
  void drop(size_t at) { terms_.edit(at).is = Filler; }
  size_t before(size_t at) const {
    while (terms_.is(--at, Filler)) {
    }
    return at;
  }
  size_t after(size_t at) const {
    while (terms_.is(++at, Filler)) {
    }
    return at;
  }

  void label(size_t first, size_t last) {
    first_ = first;
    last_ = last;
    for (size_t at = first; at <= last; ++at)
      std::tie(claimAt(at).place, claimAt(at).listed) = std::pair(at - first, last - first + 1);
    if (readTolerance() || readCoordinate() || readPoint()) return;
    readChange();
    readBefore();
    readAfter();
    readRange();
  }

  /// The figures that a label beside a list speaks of.
  void giveRole(Role role, bool prefixed) {
    const bool toAll = isAny(role, {Role::Size, Role::Pitch, Role::Rows});
    for (size_t at = toAll || prefixed ? first_ : last_; at <= (toAll || !prefixed ? last_ : first_); ++at) {
      Term& term = terms_.edit(at);
      const bool isOwn = isAny(term.claim.role, {Role::Unknown, Role::Count}) ||
                         (term.claim.role == Role::Diameter && isAny(role, {Role::Circle, Role::Bore})) ||
                         (term.claim.role == Role::Radius && role == Role::CircleRadius);
      if (isOwn) term.claim.role = role;
      if (term.claim.role == Role::Angle && role == Role::Pitch) term.claim.role = Role::Spacing;
      (prefixed ? term.prefixed : term.labelled) = true;
    }
  }

  template <class Set>
  void forAll(const Set& set) {
    for (size_t at = first_; at <= last_; ++at) set(claimAt(at));
  }

  /// "20 ±0.1".
  bool readTolerance() {
    const size_t base = before(first_);
    if (!claimAt(first_).both || !terms_.is(base, Figure) || claimAt(first_).value > std::abs(claimAt(base).value) / 5)
      return false;
    claimAt(first_).role = Role::Tolerance;
    claimAt(first_).restates = claimAt(base).id;
    claimAt(base).tolerance = claimAt(first_).value;
    first_ = last_ = base;
    readAfter(after(base));
    return true;
  }

  /// "X = 10", "from X = 0 to X = 30", "bottom face at Z = 0".
  bool readCoordinate() {
    const size_t link = before(first_);
    const size_t axis = terms_.is(link, Link) ? before(link) : link;
    if (!terms_.is(axis, Axis) || first_ != last_ || claimAt(first_).role == Role::Count) return false;
    if (link == axis && terms_.says(before(axis), "along in")) return false;
    const size_t lead = before(axis);
    Claim& claim = claimAt(first_);
    const bool follows = terms_.is(lead, {Comma, And}) && previous_ == before(lead);
    const bool closesRange = terms_.is(lead, To) && previous_ < terms_.size() && claimAt(previous_).role == Role::From;
    claim.role = terms_.is(lead, From) ? Role::From : closesRange ? Role::To : Role::Position;
    claim.way = {claimAt(axis).way.axis};
    claim.point = (follows || previous_ == lead) && claimAt(previous_).way.axis < claim.way.axis ? points_ : ++points_;
    size_t side = before(lead);
    while (terms_.is(side, Link) || (terms_.isTag(side, {Role::Centre}) && terms_.isTag(before(side), {Role::Ends})))
      side = before(side);
    if (terms_.is(lead, In) && terms_.isTag(side, {Role::Facing}) && claimAt(side).way.axis == claim.way.axis) {
      claim.role = claimAt(side).way.sign < 0 ? Role::From : Role::To;
      drop(side);
    } else if (terms_.isTag(side, {Role::Ends}) && terms_.isTag(before(side), {Role::Facing}) &&
               claimAt(before(side)).way.axis == claim.way.axis) {
      claim.role = claimAt(before(side)).way.sign < 0 ? Role::From : Role::To;
    }
    if (follows || terms_.is(lead, {From, To})) drop(lead);
    drop(axis);
    drop(link);
    terms_.edit(first_).prefixed = true;
    previous_ = first_;
    return true;
  }

  /// "(10, -20)".
  bool readPoint() {
    if (terms_[first_].prefixed) return true;
    if (!terms_.says(first_ - 1, "( [")) return false;
    size_t end = first_;
    while (terms_.says(end + 1, ",") && terms_.is(end + 2, Figure)) end += 2;
    if (end == first_ || end > first_ + 4 || !terms_.says(end + 1, ") ]")) return false;
    ++points_;
    for (size_t at = first_; at <= end; at += 2) {
      claimAt(at).role = Role::Position;
      claimAt(at).way = {static_cast<int>(at - first_) / 2};
      claimAt(at).point = points_;
      terms_.edit(at).prefixed = true;
      drop(at + 1);
    }
    drop(first_ - 1);
    return true;
  }

  /// The nearest term of this kind before the figure, in its clause.
  std::optional<size_t> earlier(Speech speech) const {
    for (size_t at = before(first_); !terms_.is(at, {Stop, Comma, With}); at = before(at)) {
      if (terms_.is(at, speech)) return at;
      if (terms_.is(at, And)) break;
    }
    return std::nullopt;
  }

  /// "5 thicker", "thicker by 5", "increase the width by 5", "move it 5 to the left".
  void readChange() {
    if (first_ != last_) return;
    const size_t lead = before(first_);
    size_t next = after(last_);
    while (terms_.is(next, {In, To, The}) || (terms_.is(next, From) && terms_.is(lead, Remove))) next = after(next);
    // "Add 2 to the thickness", "take 2 off the length".
    const bool takes = terms_.is(lead, Remove) || terms_.says(lead, "take trim cut");
    if ((takes || terms_.says(lead, "add")) && terms_.is(next, Measure) && terms_.is(before(next), The)) {
      claimAt(first_).role = claimAt(next).role;
      claimAt(first_).change = gate::Change{.amount = claimAt(first_).value, .sign = takes ? -1 : 1};
      terms_.edit(first_).prefixed = true;
      terms_.edit(lead).is = Change;
      for (size_t at = after(last_); at <= next; ++at) drop(at);
      return;
    }
    std::optional<size_t> word;
    const bool isDirection = terms_[next].claim.role == Role::Position;
    if (terms_.is(next, Comparative) && (next == after(last_) || isDirection) && !terms_.is(lead, To)) word = next;
    const auto verb = earlier(Comparative);
    const bool moves = earlier(Move).has_value() && !terms_.is(lead, To) && !terms_.is(before(lead), To) &&
                       !terms_.is(after(last_), {From, Noun});
    if (!word && verb && (terms_.is(lead, By) || moves || (lead == *verb && !terms_.is(after(last_), Noun))))
      word = verb;
    if (word && terms_.says(after(*word), "than")) return;
    Claim& claim = claimAt(first_);
    if (!word && !moves) {
      // "Thicken it to 8" says which size, and no change.
      if (verb && terms_.is(lead, {To, From, Link}) && !earlier(Measure) && claimAt(*verb).role != Role::Unknown)
        giveRole(claimAt(*verb).role, true);
      if (verb && terms_.is(lead, {To, Link})) terms_.edit(*verb).is = Change;
      return;
    }
    const Claim said = word ? claimAt(*word) : Claim{.role = Role::Shift, .change = gate::Change{}};
    claim.change = gate::Change{.amount = std::abs(claim.value), .sign = said.change.value_or(gate::Change{}).sign};
    // "Raise the height" moves nothing.
    if (said.role != Role::Unknown && (said.role != Role::Position || !earlier(Measure)))
      std::tie(claim.role, claim.way) = std::pair(said.role, said.way);
    if (word) claim.text += word == next ? " " + said.text : "";
    if (word) terms_.edit(*word).is = word == next ? Filler : Change;
    terms_.edit(first_).prefixed = !terms_.is(after(last_), Noun);
  }

  void readBefore() {
    size_t at = before(first_);
    for (; terms_.is(at, Bound); at = before(at)) {
      forAll([&](Claim& claim) { claim.bound = claimAt(at).bound; });
      drop(at);
    }
    // "For the last 30".
    if (terms_.isTag(at, {Role::Bearing}) && terms_.is(before(before(at)), For)) {
      drop(at);
      drop(before(at));
      at = before(at);
    }
    std::optional<size_t> measure;
    if (terms_.is(at, Measure)) measure = at;
    if (terms_.is(at, {Link, Of, To, By, From}) && !terms_.is(after(last_), Adjective)) measure = earlier(Measure);
    if (terms_.is(at, Of) && measure != before(at)) measure.reset();
    // "3 rows of 5".
    if (terms_.is(at, Of) && terms_[before(at)].claim.role == Role::Rows) giveRole(Role::Rows, false);
    if (terms_.is(at, For) && terms_[before(at)].claim.role == Role::Diameter && !terms_.is(after(last_), Noun)) {
      giveRole(Role::Length, true);
      drop(at);
    }
    if (terms_.says(at, "every")) giveRole(Role::Pitch, true);
    if (!measure || (claimAt(first_).role == Role::Count && terms_.is(after(last_), Noun))) return;
    // "Centres 9 from the edges".
    if (claimAt(*measure).role == Role::Pitch && terms_.is(after(last_), {From, Above, Below})) return drop(*measure);
    giveRole(claimAt(*measure).role, true);
    for (size_t word = before(*measure); qualify(word); word = before(word)) drop(word);
    if (terms_.is(after(*measure), In) && terms_.is(after(after(*measure)), Axis)) readDirection(after(*measure));
    // The owner follows in "the diameter of the boss", unless it came before, as in "the hole diameter of the boss".
    const size_t of = after(*measure);
    if (of != at && terms_.is(of, Of) && !terms_.is(before(*measure), Noun)) terms_.edit(of).is = Change;
    drop(*measure);
    if (terms_.is(at, {Link, Of})) drop(at);
  }

  bool isCone() const {
    for (size_t at = 0; at < terms_.size(); ++at) {
      if (terms_[at].form == Form::Cone || terms_[at].claim.shape == Shape::Cone) return true;
    }
    return false;
  }

  /// "Overall", "outside", "top".
  bool qualify(size_t at) {
    End end = End::Any;
    if (terms_.is(at, Qualifier)) end = End::Overall;
    if (terms_.isTag(at, {Role::Inner})) end = End::Inside;
    if (terms_.isTag(at, {Role::Outer})) end = End::Outside;
    if (terms_.isTag(at, {Role::Facing}) && claimAt(at).way.axis == 2)
      end = claimAt(at).way.sign > 0 ? End::Top : End::Bottom;
    if (terms_.says(at, "base") && isAny(claimAt(last_).role, {Role::Diameter, Role::Radius}) && isCone())
      end = End::Bottom;
    if (terms_.isTag(at, {Role::Edges}) && terms_.says(at, "rim")) end = End::Top;
    if (end != End::Any) forAll([&](Claim& claim) { claim.end = end; });
    return end != End::Any;
  }

  void readDirection(size_t in) {
    const size_t axis = after(in);
    claimAt(last_).way = {claimAt(axis).way.axis};
    if (claimAt(last_).role == Role::Unknown) claimAt(last_).role = Role::Size;
    if (claimAt(last_).role == Role::Shift) claimAt(last_).role = Role::Position;
    terms_.edit(last_).labelled = true;
    drop(in);
    drop(axis);
  }

  /// In "80 OD 30 ID" each label follows its figure, and in "80 thickness 10" it leads the next.
  bool leadsNext(size_t measure) const {
    size_t next = after(measure);
    if (terms_.is(next, {Link, Of})) return terms_.is(after(next), Figure);
    if (!terms_.is(next, Figure) || terms_[next].claim.role == Role::Count || terms_[next].followsX) return false;
    while (terms_[next + 1].listed) ++next;
    const size_t label = after(next);
    if (terms_.is(label, Measure)) return leadsNext(label);
    return !terms_.is(label, {Adjective, Noun, Tag}) && terms_[next].claim.role == Role::Unknown;
  }

  void readAfter(size_t passed = 0) {
    size_t at = after(passed > 0 ? passed : last_);
    const Term& figure = terms_[last_];
    const bool isFree =
        (!figure.prefixed || first_ != last_ || figure.claim.change) && figure.claim.role != Role::Thread;
    if (terms_.isTag(at, {Role::Inner, Role::Outer}) && terms_.is(after(at), {Adjective, Measure})) {
      qualify(at);
      drop(at);
      at = after(at);
    }
    const bool counts = figure.claim.role == Role::Count;
    const bool fits =
        !counts || isAny(terms_[at].claim.role, {Role::Teeth, Role::Rows, Role::Count}) || terms_.is(at, Adjective);
    if (fits && (terms_.is(at, Adjective) || (isFree && terms_.is(at, Measure) && !leadsNext(at)))) {
      giveRole(claimAt(at).role, false);
      drop(at);
      at = after(at);
    }
    // "Of 8 mm plywood".
    if (first_ == last_ && figure.claim.role == Role::Unknown && terms_.isTag(at, {Role::Material}) &&
        !terms_.is(after(at), {Noun, Word, Tag}))
      giveRole(Role::Thickness, false);
    if (first_ + 1 == last_ && (terms_.isTag(at, {Role::Even}) || terms_.isTag(before(first_), {Role::Even}))) {
      const auto isSmall = [&](size_t each) { return !claimAt(each).isLength && claimAt(each).value <= 12; };
      giveRole(isSmall(first_) && isSmall(last_) ? Role::Rows : Role::Pitch, false);
    }
    if (first_ == last_ && figure.claim.role == Role::Unknown && terms_.isTag(at, {Role::Even}) &&
        terms_.says(at, "pattern grid") && terms_.is(before(first_), A))
      giveRole(Role::Pitch, false);
    if (terms_[last_].claim.role == Role::Side && terms_.isTag(at, {Role::Even})) claimAt(last_).role = Role::Pitch;
    while (readQualifier(at)) at = after(at);
    if (isAny(figure.claim.role, {Role::Unknown, Role::Height, Role::Inset, Role::Distance}) && !figure.claim.change)
      readReference(at);
  }

  /// Leaves `at` on the last term that it took.
  bool readQualifier(size_t& at) {
    const size_t next = after(at);
    if (terms_.is(at, Bound) && !terms_.is(next, Figure)) {
      forAll([&](Claim& claim) { claim.bound = claimAt(at).bound; });
    } else if (terms_.is(at, Qualifier) || (terms_.isTag(at, {Role::Inner, Role::Outer}) && terms_.endsClause(next))) {
      qualify(at);
    } else if (terms_.says(at, "in along") && terms_.is(next, Axis) && claimAt(last_).role != Role::Count) {
      readDirection(at);
      at = next;
    } else if (terms_.isTag(at, {Role::Lengthwise, Role::Crosswise}) && claimAt(last_).role == Role::Pitch &&
               claimAt(at).name.empty()) {
      claimAt(last_).flank = claimAt(at).role == Role::Lengthwise ? Flank::Short : Flank::Long;
    } else if (terms_.says(at, "rectangle")) {
      forAll([](Claim& claim) { claim.role = Role::Size; });
    } else if (terms_.says(at, "at") && terms_.is(next, The) && !terms_.is(after(after(next)), Tag) &&
               (isSize(claimAt(last_).role) || opened_ < first_ ||
                (claimAt(last_).role == Role::Unknown && terms_.is(before(first_), {Comma, And}))) &&
               qualify(after(next))) {
      drop(at);
      drop(next);
      at = after(next);
    } else {
      return false;
    }
    drop(at);
    return true;
  }

  /// "30 to the right of it", "10 left of centre".
  bool readSideways(size_t at) {
    size_t side = at;
    while (terms_.is(side, {To, The})) side = after(side);
    if (!terms_.isTag(side, {Role::Facing}) || !terms_.is(after(side), Of) || claimAt(last_).role != Role::Unknown)
      return false;
    size_t other = after(after(side));
    if (terms_.is(other, The)) other = after(other);
    const bool isCentre = terms_.isTag(other, {Role::Centre}) && !terms_.is(after(other), Noun);
    claimAt(last_).role = isCentre ? Role::Offset : Role::Distance;
    claimAt(last_).way = claimAt(side).way;
    terms_.edit(last_).labelled = terms_.edit(last_).prefixed = true;
    terms_.edit(after(side)).is = From;
    for (size_t word = at; word <= side; ++word) drop(word);
    if (isCentre) drop(other);
    return true;
  }

  /// "10 from both edges", "25 above the underside of the base", "5 from the centre".
  void readReference(size_t at) {
    if (readSideways(at)) return;
    if (!terms_.is(at, {From, Above, Below}) || terms_.is(after(at), {Figure, Axis})) return;
    Claim& claim = claimAt(last_);
    Claim found = claim;
    found.role = terms_.is(at, Above) ? Role::Above : Role::Inset;
    if (terms_.is(at, Below)) found.way = {2, 1};
    size_t end = after(at);
    for (; terms_.is(end, {The, A, Each, Tag}); end = after(end)) {
      const Claim& word = claimAt(end);
      found.both = found.both || terms_.says(end, "both all") || word.role == Role::Corner ||
                   (terms_.is(end, Each) && terms_.isTag(after(end), {Role::Edges}));
      if (terms_.says(end, "edges") && !found.both && word.flank == Flank::Any) found.name = "edges";
      if (word.role == Role::Facing) found.way = word.way;
      if (word.flank != Flank::Any) found.flank = word.flank;
      if (word.role == Role::Ends) found.name = "end";
      if (terms_.says(end, "tip")) std::tie(found.name, found.way) = std::pair("end", Way{});
      if (word.role == Role::Centre) found.role = Role::Offset;
      const bool places = word.role == Role::Corner || (word.role == Role::Ends && !found.way &&
                                                        (terms_.says(end, "ends") || terms_.is(before(end), Each)));
      if (!places && !terms_.is(after(end), Noun) &&
          !(terms_.is(end, Each) && terms_.isTag(after(end), {Role::Ends, Role::Corner})))
        drop(end);
    }
    if (terms_.is(end, Noun) &&
        !isAny(terms_[end].noun, {gate::Noun::Part, gate::Noun::Slab, gate::Noun::Floor, gate::Noun::Wall}))
      found.role = Role::Distance;
    if (terms_.is(end, {It, They, Word}) && found.role == Role::Inset) found.role = Role::Distance;
    if (claim.role == Role::Height && found.role != Role::Above) return;
    claim = found;
    terms_.edit(last_).labelled = terms_.edit(last_).prefixed = true;
  }

  /// The second figure of "from 20 in diameter to 10" has the role of the first, and the other way round.
  void readRange() {
    size_t lead = before(first_);
    while (terms_.is(lead, {A, Tag, Comma})) lead = before(lead);
    if (terms_.is(lead, From)) opened_ = first_;
    if (!terms_.is(lead, To) || opened_ >= first_ || !terms_.is(opened_, Figure)) return;
    Claim& start = claimAt(opened_);
    Claim& end = claimAt(first_);
    if (end.role == Role::Unknown) end.role = start.role;
    if (start.role == Role::Unknown) start.role = end.role;
    // A later turn gives the size that was, and the size to be.
    start.identifies = start.end == End::Any && end.end == End::Any;
    for (size_t at = opened_; at <= last_; ++at) terms_.edit(at).prefixed = true;
    opened_ = SIZE_MAX;
  }

  Terms& terms_;
  /// The list at hand.
  size_t first_ = 0;
  size_t last_ = 0;
  /// The last coordinate, and the last figure after "from".
  size_t previous_ = SIZE_MAX;
  size_t opened_ = SIZE_MAX;
  int points_ = 0;
};

}  // namespace

void labelFigures(Terms& terms) {
  nameSections(terms);
  Labeller(terms).labelAll();
  terms.dropFillers();
  nameFillets(terms);
  nameHoles(terms);
}

}  // namespace trammel::gate
