// A requirement lasts until the user asks for something else of the same thing, or edits it.
#include <set>

#include "gate/ledger.hpp"

namespace trammel::gate {
namespace {

using enum Role;

bool isLayout(Role role) {
  return isPlace(role) || isAny(role, {Centre, Corner, Ends, Circle, CircleRadius, Pitch, Spacing, Rows, Distance,
                                       Bearing, Even, Facing, Host});
}

enum class Effect { None, Unclear, Ends };

/// For all but two sizes, which are told apart by what they measure.
Effect effectOf(const Claim& later, const Claim& earlier) {
  const auto are = [&](std::initializer_list<Role> roles) {
    return isAny(later.role, roles) && isAny(earlier.role, roles);
  };
  const bool sameAxis = !later.way || !earlier.way || later.way.axis == earlier.way.axis;
  if (later.role == Absent) return Effect::Ends;
  if (later.role == earlier.role && !isAny(later.role, {Unknown, Exists, Tolerance}))
    return sameAxis && later.end == earlier.end ? Effect::Ends : Effect::None;
  if (are({Through, Blind, Depth, FlatBottom}) && (later.role == Through || earlier.role == Through))
    return Effect::Ends;
  if (are({Thread, Diameter, Radius}) || are({Tapped, Clearance}) || are({Circle, CircleRadius}) ||
      are({Counterbored, Countersunk}))
    return Effect::Ends;
  if (later.role == Tapped && isAny(earlier.role, {Diameter, Radius})) return Effect::Unclear;
  if (later.role == Count)
    return earlier.role == Exists || earlier.role == Spacing ? Effect::Ends
           : isLayout(earlier.role) && !isAny(earlier.role, {Circle, CircleRadius, Even, Facing, Host})
               ? Effect::Unclear
               : Effect::None;
  if (later.role == Rows && earlier.role == Count) return Effect::Unclear;
  if (isLayout(later.role) && isLayout(earlier.role) && sameAxis) {
    const bool moves = later.change && isAny(later.role, {Position, Shift});
    return (moves && earlier.role == Centre) || are({Position, Centre, Offset}) ? Effect::Ends : Effect::Unclear;
  }
  // A part that is given another size has another mass, and a gear another diameter.
  const bool follows = isAny(earlier.role, {Mass, Volume, From, To, PitchDiameter, RootDiameter, TipDiameter, Outline});
  return (isSize(later.role) || later.role == Role::Material) && follows ? Effect::Unclear : Effect::None;
}

void apply(Claim& claim, Effect effect) {
  claim.replaced = claim.replaced || effect == Effect::Ends;
  claim.replaceable = claim.replaceable || effect == Effect::Unclear;
}

class Overruling {
 public:
  Overruling(Ledger& ledger, size_t thing, size_t turn, const Inventory& before, const std::vector<Match>& matches)
      : ledger_(ledger),
        thing_(thing),
        turn_(turn),
        trial_{before, ledger.things, ledger.things[thing], ledger.pasts[thing], matches} {}

  void run() {
    const Items& origins = trial_.past.origins;
    for (size_t other = 0; other < ledger_.things.size(); ++other) {
      const Items& items = trial_.matches[other].items;
      const auto shared =
          static_cast<size_t>(std::ranges::count_if(items, [&](const Item& item) { return contains(origins, item); }));
      if (other == thing_ || (shared > 0 && ledger_.things[other].turn < turn_))
        overrule(other, other == thing_ ? items.size() : shared);
    }
    // What the part weighs depends on every feature.
    for (Claim& claim : ledger_.things[kThePart].claims)
      apply(claim, claim.turn < turn_ && isAny(claim.role, {Mass, Volume}) ? Effect::Unclear : Effect::None);
    if (isSize(latest().role) &&
        (thing_ == kThePart || trial_.thing.is({Noun::Wall, Noun::Floor, Noun::Slab, Noun::Section})))
      loosenNeighbours();
  }

 private:
  bool isLater(const Claim& claim) const { return claim.turn == turn_ && !claim.identifies && !claim.replaced; }
  const Claim& latest() const { return trial_.thing.claims.back(); }

  void overrule(size_t other, size_t shared) {
    std::vector<Claim>& claims = ledger_.things[other].claims;
    const bool isWhole = shared == trial_.matches[other].items.size();
    // "The holes" of an opened design may be any one group of them.
    const bool isSure =
        other == thing_ || trial_.past.isExact || trial_.thing.has({All}) || alike(trial_.past.origins).size() == 1;
    const std::vector<Claim> laters = trial_.thing.claims;
    for (size_t at = 0; at < claims.size(); ++at) {
      Claim& earlier = claims[at];
      if (isLater(earlier) || earlier.replaced) continue;
      for (const Claim& later : laters) {
        if (!isLater(later)) continue;
        Effect effect = isSize(later.role) && isSize(earlier.role) ? effectOnSize(later, earlier, findingOf(other, at))
                                                                   : effectOf(later, earlier);
        if (later.role == Absent && !isWhole)
          effect = isLayout(earlier.role) || earlier.role == Exists ? Effect::Ends : Effect::None;
        if (later.role == Absent && !isWhole && earlier.role == Count) earlier.value -= static_cast<double>(shared);
        apply(earlier, effect == Effect::Ends && !isSure ? Effect::Unclear : effect);
      }
    }
    if (trial_.thing.has({Absent}) && isWhole) endWhatIsOn(other);
  }

  const Finding* findingOf(size_t thing, size_t claim) const {
    const std::vector<Finding>& findings = trial_.matches[thing].findings;
    return claim < findings.size() && findings[claim].holds ? &findings[claim] : nullptr;
  }

  Effect effectOnSize(const Claim& later, const Claim& earlier, const Finding* was) const {
    if (was == nullptr || trial_.past.origins.empty()) return effectOf(later, earlier);
    const Item& item = trial_.past.origins[0];
    std::vector<Gauge> gauges = gaugesFor(trial_, item, later);
    const auto isNamed = [&](const Gauge& gauge) { return gauge.names.has(later.role); };
    if (std::ranges::any_of(gauges, isNamed)) std::erase_if(gauges, std::not_fn(isNamed));
    std::set<int> slots;
    for (const Gauge& gauge : gauges) slots.insert(gauge.slot);
    // One figure may stand for two sides, as a square's does.
    const bool isMeant =
        slots.contains(was->slot) || (earlier.times > 1 && !isAny(later.role, {Thickness, Height, Depth}));
    if (!isMeant)
      return earlier.end != later.end || isAny(earlier.role, {Girth}) ? Effect::Unclear
             : effectOf(later, earlier) == Effect::Unclear            ? Effect::Unclear
                                                                      : Effect::None;
    return slots.size() <= later.listed * later.times || item.kind == Noun::Chamfer ? Effect::Ends : Effect::Unclear;
  }

  void endWhatIsOn(size_t host) {
    for (size_t at = 0; at < ledger_.things.size(); ++at) {
      const Claim* on = ledger_.things[at].find({Host});
      if (on == nullptr || on->other != host || ledger_.things[at].turn == turn_) continue;
      for (Claim& claim : ledger_.things[at].claims) claim.replaced = true;
      endWhatIsOn(at);
    }
  }

  /// Thicker walls make a box larger or its inside smaller, and a longer section makes a longer shaft.
  void loosenNeighbours() {
    const bool isWall = trial_.thing.is({Noun::Wall, Noun::Floor});
    for (size_t at = 0; at < ledger_.things.size(); ++at) {
      Thing& other = ledger_.things[at];
      const bool isStock = at == kThePart || other.is({Noun::Wall, Noun::Floor, Noun::Slab, Noun::Section}) ||
                           (other.isCalled("bore") && isWall);
      for (Claim& claim : other.claims) {
        const bool isTied = at != kThePart || !isWall || claim.end == End::Inside || claim.role == Girth;
        const bool isLike =
            isWall ? at == kThePart || other.noun == Noun::Hole : isAny(claim.role, {latest().role, From, To});
        if (at != thing_ && isStock && isTied && isLike && claim.turn < turn_) claim.replaceable = true;
      }
    }
  }

  Ledger& ledger_;
  size_t thing_;
  size_t turn_;
  Trial trial_;
};

}  // namespace

void overrule(Ledger& ledger, size_t thing, size_t turn, const Inventory& before, const std::vector<Match>& matches) {
  Overruling(ledger, thing, turn, before, matches).run();
}

void followEdit(Ledger& ledger, const Inventory& before, const Inventory& after) {
  Things& things = ledger.things;
  const std::vector<Match> was = matchAll(before, things, ledger.pasts);
  for (size_t at = 0; at < things.size(); ++at) {
    if (was[at].items.empty() || things[at].has({Absent})) continue;
    Past& past = ledger.pasts[at];
    past.earlier = candidatesFor({before, things, things[at], past, was});
    std::tie(past.origins, past.isExact) = std::pair(was[at].items, true);
  }
  // First the words that no longer hold go, then the figures follow, and then whatever could not.
  for (const int round : {0, 1, 2}) {
    const std::vector<Match> now = matchAll(after, things, ledger.pasts);
    for (size_t at = 0; at < things.size(); ++at) {
      for (size_t each = 0; each < things[at].claims.size(); ++each) {
        Claim& claim = things[at].claims[each];
        const Finding& found = now[at].findings[each];
        if (found.holds || !was[at].findings[each].holds) continue;
        const bool follows = found.value && (claim.isFigure || claim.change) && claim.role != Thread;
        claim.replaced = round == 2 || !follows;
        if (round != 1 || !follows) continue;
        claim.value = *found.value;
        claim.followsEdit = true;
        std::tie(claim.change, claim.otherValue) = std::pair(std::nullopt, std::nullopt);
      }
    }
  }
  // The solver cannot tell which measurement the planner's reading meant, once it has another value.
  for (Claim& reading : ledger.readings) reading.replaceable = true;
}

}  // namespace trammel::gate
