#include "gate/ledger.hpp"

#include "document/selector.hpp"
#include "geometry/select.hpp"

namespace trammel::gate {
namespace {

using enum Role;

std::vector<Pick> picksOf(const Json& turn, const std::vector<Body>& bodies) {
  std::vector<Pick> picks;
  for (const Json& pick : turn.value("picks", Json::array())) {
    const auto body = std::ranges::find(bodies, pick.value("body", ""), &Body::name);
    if (body == bodies.end()) continue;
    const bool isEdge = pick.value("kind", "") == "edge";
    const Selector selector = parseSelector(pick.value("selector", ""));
    for (const TopoDS_Shape& shape : select(*body, selector, isEdge ? Entity::Edge : Entity::Face).shapes())
      picks.push_back({shape, isEdge});
  }
  return picks;
}

/// Ties a request's things to the features that they were when it was made.
class Anchoring {
 public:
  Anchoring(Ledger& ledger, const Inventory& before, std::vector<Match> matches, std::vector<Pick> picks)
      : ledger_(ledger), before_(before), matches_(std::move(matches)), picks_(std::move(picks)) {}

  void run(size_t turn) {
    turn_ = turn;
    for (const bool areHosted : {false, true}) {
      const size_t known = things().size();
      // Things are added on the way.
      for (size_t at = 0; at < things().size(); ++at) {
        ledger_.pasts.resize(things().size());
        matches_.resize(things().size());
        const bool isPlace = things()[at].turn == turn && things()[at].known;
        if ((things()[at].isClaimedIn(turn) || isPlace) &&
            (things()[at].has({Host}) == areHosted || (areHosted && at >= known)) && !narrowsToSome(at))
          anchor(at);
      }
    }
    for (size_t at = 0; at < things().size(); ++at) {
      if (things()[at].isClaimedIn(turn)) overrule(ledger_, at, turn, before_, matches_);
    }
  }

 private:
  Things& things() const { return ledger_.things; }
  Trial trialOf(size_t at, const Thing& thing) const { return {before_, things(), thing, ledger_.pasts[at], matches_}; }

  /// Those of the features that fit what the request says to tell them by.
  Items identified(size_t at, Items items) {
    ledger_.pasts[at].picks = picks_;
    Thing named = things()[at];
    std::erase_if(named.claims, [&](const Claim& claim) {
      return claim.turn != turn_ || !(claim.identifies || claim.role == Host || claim.role == Picked);
    });
    const Trial trial = trialOf(at, named);
    std::erase_if(items, [&](const Item& item) {
      return !allHold(findingsOn(trial, item)) || std::ranges::any_of(named.claims, [&](Claim claim) {
        claim.both = false;
        return isAny(claim.role, {Centre, Corner, Bearing}) && !named.isBlend() &&
               !findTogether(trial, {item}, claim).holds;
      });
    });
    return items;
  }

  /// Of a flange, "the holes" are its bolt holes and "the hole" is its bore.
  Items likeliest(const Thing& thing, const Items& items) const {
    if (thing.has({All, Picked}) || thing.isBlend() || thing.is({Noun::Wall, Noun::Floor, Noun::Slab})) return items;
    Items likely;
    for (const Items& group : alike(items)) {
      if ((group.size() > 1) == thing.plural) likely.insert(likely.end(), group.begin(), group.end());
    }
    Items central;
    std::ranges::copy_if(likely, std::back_inserter(central), [&](const Item& item) {
      return thing.name() == "bore" && offsetOf(centreOf(before_.stockOf(item.body)), item.axis) < kNear;
    });
    return !central.empty() ? central : likely.empty() ? items : likely;
  }

  /// "The left hole" is a thing of its own, and not the four holes that were asked for.
  bool narrowsToSome(size_t at) {
    const Items& all = matches_[at].items;
    if (at == kThePart || things()[at].turn == turn_ || all.empty() || identified(at, all).size() == all.size())
      return false;
    Thing some = things()[at];
    std::erase_if(some.claims, [&](const Claim& claim) { return claim.turn != turn_; });
    std::erase_if(things()[at].claims, [&](const Claim& claim) { return claim.turn == turn_; });
    std::tie(some.turn, some.known, some.plural) = std::tuple(turn_, true, identified(at, all).size() > 1);
    things().push_back(std::move(some));
    return true;
  }

  void anchor(size_t at) {
    Thing& thing = things()[at];
    Past& past = ledger_.pasts[at];
    past.picks = picks_;
    past.earlier = candidatesFor(trialOf(at, thing));
    const bool wasFound = thing.turn < turn_ && !matches_[at].items.empty();
    if (at == kThePart) {
      // Measured anew, since how a body is measured depends on what is said of it.
      past.origins.clear();
      const auto same = std::ranges::find_if(
          past.earlier, [&](const Item& item) { return !wasFound || item.is(matches_[at].items[0]); });
      if (same != past.earlier.end()) past.origins = {*same};
    } else if (wasFound) {
      past.origins.clear();
      std::ranges::copy_if(past.earlier, std::back_inserter(past.origins),
                           [&](const Item& item) { return contains(matches_[at].items, item); });
    } else if (thing.known || thing.turn < turn_) {
      past.origins = likeliest(thing, identified(at, past.earlier));
      // Of what "this" could be, the smallest feature is meant.
      if (thing.noun == Noun::Picked && !past.origins.empty()) {
        thing.noun = past.origins[0].kind == Noun::Wall ? Noun::Slab : past.origins[0].kind;
        past.earlier = candidatesFor(trialOf(at, thing));
        past.origins = identified(at, past.earlier);
        for (Claim& claim : thing.claims)
          claim.role = claim.isFigure || claim.change ? usualRole(thing, claim) : claim.role;
      }
    }
    past.isExact = wasFound || thing.has({Picked});
    if (thing.turn == turn_) matches_[at].items = past.origins;
    for (Claim& claim : thing.claims) {
      if (claim.turn != turn_ || past.origins.empty()) continue;
      // It has served to find the feature, which may now move away from the pick.
      if (claim.identifies && !claim.isFigure && (thing.known || wasFound)) claim.implied = claim.replaced = true;
      if (at == kThePart) pin(claim, past.origins[0]);
      if (claim.change) past.bases[claim.id] = basesOf(at, claim);
    }
  }

  std::vector<Gauge> meantBy(size_t at, const Item& item, const Claim& claim) const {
    std::vector<Gauge> gauges = gaugesFor(trialOf(at, things()[at]), item, claim);
    const auto isNamed = [&](const Gauge& gauge) { return gauge.names.has(claim.role); };
    if (std::ranges::any_of(gauges, isNamed)) std::erase_if(gauges, std::not_fn(isNamed));
    return gauges;
  }

  /// The width stays the width, though it is made larger than the length.
  void pin(Claim& claim, const Item& part) const {
    if (!isSize(claim.role) || claim.listed > 1 || claim.times > 1) return;
    const Thing& thing = things()[kThePart];
    const std::vector<Finding>& found = matches_[kThePart].findings;
    for (size_t at = 0; at < found.size(); ++at) {
      const Claim& earlier = thing.claims[at];
      const bool isSame = earlier.role == claim.role && earlier.role != Size && earlier.end == claim.end &&
                          (!claim.way || earlier.way == claim.way);
      if (earlier.turn < turn_ && !earlier.replaced && found[at].holds && isSame) claim.slot = found[at].slot;
    }
    const std::vector<Gauge> gauges = meantBy(kThePart, part, claim);
    if (!gauges.empty() && std::ranges::count(gauges, gauges[0].slot, &Gauge::slot) == std::ssize(gauges))
      claim.slot = gauges[0].slot;
  }

  Items basesOf(size_t at, const Claim& claim) const {
    Items bases = ledger_.pasts[at].origins;
    if (isAny(claim.role, {Pitch, Spacing, Circle, CircleRadius})) {
      Thing asked = things()[at];
      asked.claims = {{.role = claim.role, .way = claim.way}};
      const Finding was = findTogether(trialOf(at, asked), alike(bases)[0], asked.claims[0]);
      bases[0].gauges = was.value ? std::vector<Gauge>{{.value = *was.value}} : std::vector<Gauge>();
    } else if (claim.role == Count && !ledger_.pasts[at].isExact) {
      bases = std::ranges::max(alike(bases), {}, &Items::size);
    } else if (claim.role != Count && claim.role != Shift) {
      for (Item& base : bases) base.gauges = meantBy(at, base, claim);
    }
    return bases;
  }

  Ledger& ledger_;
  const Inventory& before_;
  /// Of the design before, by thing.
  std::vector<Match> matches_;
  std::vector<Pick> picks_;
  size_t turn_ = 0;
};

/// Where the solver cannot tell whether the request overrides an earlier one, the planner may say so.
void markReplaceable(Things& things, const Gist& gist, size_t turn, bool isUnbuilt) {
  const bool isUnderstood = std::ranges::any_of(
      gist.mentioned, [&](size_t at) { return at != kThePart && things[at].noun != Noun::Unknown; });
  for (size_t at = 0; at < things.size(); ++at) {
    const bool isUnclear = std::ranges::any_of(
        things[at].claims, [&](const Claim& claim) { return claim.turn == turn && claim.role == Unknown; });
    const bool isSpokenOf = std::ranges::count(gist.mentioned, at) > 0;
    const bool hasPlainClaim = std::ranges::any_of(things, [&](const Thing& thing) {
      return thing.noun != Noun::Unknown && std::ranges::any_of(thing.claims, [&](const Claim& claim) {
               return claim.turn == turn && claim.role != Unknown && !claim.vague;
             });
    });
    const bool isLoose = gist.startsAfresh || isUnbuilt || isUnclear ||
                         (!gist.isPlain && !hasPlainClaim && (isSpokenOf || !isUnderstood));
    for (Claim& claim : things[at].claims)
      claim.replaceable = claim.replaceable ||
                          (claim.turn < turn && (isLoose || (gist.takesBack && claim.turn > things[kThePart].turn)));
  }
}

/// A distance in a picture may move with anything, but a hole's or a blend's size only if its kind is spoken of.
bool mayOverride(const Gist& gist, const Things& things, const Claim& reading) {
  if (!gist.isPlain || gist.startsAfresh || gist.takesBack) return true;
  bool isPlain = false;
  const Things named = readLabel(reading.context, reading, things[kThePart], isPlain);
  const Thing& thing = named.back();
  const bool isOwnSize =
      isPlain && (thing.noun == Noun::Hole || thing.isBlend()) && thing.has({Diameter, Radius, Size, Count});
  return gist.asksForChange &&
         (!isOwnSize || std::ranges::any_of(things, [&](const Thing& each) { return each.noun == thing.noun; }));
}

/// "Four of 6 mm", in answer to a question about "a plate with holes", are those holes.
void mergeAnswer(Things& things, size_t turn) {
  for (Thing& thing : things) {
    const bool isTold =
        std::ranges::any_of(things, [&](const Thing& other) { return other.turn == turn && other.noun == thing.noun; });
    thing.shares = thing.shares || (&thing != things.data() && thing.turn < turn && isTold &&
                                    !std::ranges::any_of(thing.claims, &Claim::isFigure));
  }
}

void hear(Ledger& ledger, const Json& turn, const Statement& statement, size_t at, const Builder& build) {
  const bool edits = turn.contains("before");
  const bool isAnswer = turn.value("answer", false);
  const bool isFirst =
      ledger.things.size() == 1 && ledger.things[kThePart].claims.empty() && ledger.things[kThePart].words.empty();
  if (isFirst) std::tie(ledger.things[kThePart].known, ledger.things[kThePart].turn) = std::pair(edits, at);
  const Inventory before(edits && build ? build(turn["before"]) : std::vector<Body>());
  std::vector<Match> matches = matchAll(before, ledger.things, ledger.pasts);
  const Gist gist = read(statement, {at, edits, !turn.value("picks", Json::array()).empty()}, ledger.things);
  for (const std::string& words : gist.unread) {
    if ((!edits || gist.asksForChange) && std::ranges::count(ledger.unread, words) == 0) ledger.unread.push_back(words);
  }
  if (isAnswer) mergeAnswer(ledger.things, at);
  Anchoring(ledger, before, std::move(matches), picksOf(turn, before.bodies())).run(at);
  markReplaceable(ledger.things, gist, at, !edits);
  for (Claim& reading : ledger.readings)
    reading.replaceable = reading.replaceable || mayOverride(gist, ledger.things, reading);
  if (isAnswer && !isFirst) return;
  std::tie(ledger.turn, ledger.gist, ledger.before) = std::tuple(at, gist, before.bodies());
}

}  // namespace

Ledger ledgerOf(const Json& turns, const Builder& build) {
  Ledger ledger;
  const std::vector<Statement> statements = statementsOf(turns);
  for (size_t at = 0; at < statements.size(); ++at) {
    const Json& turn = turns[at];
    if (turn.value("undone", false)) continue;
    if (turn.contains("text")) hear(ledger, turn, statements[at], at, build);
    if (turn.contains("reading")) ledger.readings.push_back(statements[at].claims[0]);
    if (turn.contains("edit") && build) {
      const Inventory after(build(turn["edit"].at("after")));
      followEdit(ledger, Inventory(build(turn["edit"].at("before"))), after);
      ledger.gist = {.isPlain = false};
    }
  }
  return ledger;
}

}  // namespace trammel::gate
