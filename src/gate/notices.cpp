#include "gate/notices.hpp"

#include <set>

#include "document/text.hpp"
#include "gate/wording.hpp"

namespace trammel::gate {
namespace {

using enum Role;

constexpr std::array kKinds = {Noun::Hole,   Noun::Counterbore, Noun::Countersink, Noun::Boss,    Noun::Rib,
                               Noun::Pocket, Noun::Groove,      Noun::Dimple,      Noun::Chamfer, Noun::Fillet};

class Notices {
 public:
  Notices(const Inventory& inventory, const Ledger& ledger, const std::vector<Match>& matches)
      : inventory_(inventory),
        ledger_(ledger),
        matches_(matches),
        before_(ledger.before),
        part_(ledger.things[kThePart]) {
    for (size_t at = 0; at < matches.size(); ++at) {
      const Thing& thing = ledger.things[at];
      if (at == kThePart || thing.is({Noun::Wall, Noun::Floor, Noun::Slab})) continue;
      const Past& past = ledger.pasts[at];
      const bool mayGrow = past.origins.empty() || thing.has({Count, Rows, All}) || thing.isBlend();
      for (const Item& item : matches[at].items) {
        if (mayGrow || item.originAmong(past.earlier) != nullptr) account(item, thing);
      }
    }
  }

  std::vector<std::string> all() && {
    const bool isUnderstood = std::ranges::none_of(ledger_.things, [&](const Thing& thing) {
      const bool isOfThisTurn =
          before_.bodies().empty() || thing.turn == ledger_.turn || thing.isClaimedIn(ledger_.turn);
      return isOfThisTurn && (thing.noun == Noun::Unknown || thing.has({Unknown}));
    });
    if (!isUnderstood || !ledger_.readings.empty() || matches_[kThePart].items.empty()) return {};
    if (before_.bodies().empty()) {
      if (!part_.known && isPlainStock()) noteUnasked();
    } else if (ledger_.gist.isPlain && !ledger_.gist.startsAfresh && !ledger_.gist.takesBack &&
               isClaimed([](const Thing&) { return true; })) {
      noteUnasked();
      noteSideEffects();
    }
    return std::move(notices_);
  }

 private:
  template <class Choose>
  bool isClaimed(const Choose& choose) const {
    return std::ranges::any_of(ledger_.things,
                               [&](const Thing& thing) { return thing.isClaimedIn(ledger_.turn) && choose(thing); });
  }

  /// Its name leaves nothing to the planner's taste.
  bool isPlainStock() const {
    return !isAny(part_.form, {Form::Any, Form::Assembly, Form::Screw, Form::Nut, Form::Wheel}) &&
           !matches_[kThePart].items[0].isWhole && !part_.plural;
  }

  /// A hole's counterbore is not accounted for by the hole.
  void account(const Item& item, const Thing& thing) {
    std::set<int> apart;
    for (const auto& [kind, word] :
         {std::pair(Noun::Counterbore, Counterbored), std::pair(Noun::Countersink, Countersunk)}) {
      for (const Item& widening : item.kind == Noun::Hole && !thing.has({word}) ? inventory_.of(kind) : Items()) {
        if (widening.overlaps(item)) apart.insert(widening.faces.begin(), widening.faces.end());
      }
    }
    for (const int face : item.faces) {
      if (!apart.contains(face)) accounted_.emplace(item.body, face);
    }
    // A part that is set into another needs its seat.
    hasFittings_ = hasFittings_ || item.faces.empty();
  }

  bool isAccounted(const Item& item) const {
    const auto known =
        std::ranges::count_if(item.faces, [&](int face) { return accounted_.contains({item.body, face}); });
    return known > 0 && (item.kind != Noun::Pocket || 2 * known >= std::ssize(item.faces));
  }

  /// What goes with the part's name: a ring's bore, a box's cavity, the inside of an L.
  bool isImplied(const Item& item) const {
    const Item& part = matches_[kThePart].items[0];
    const auto isNamed = [&](std::initializer_list<Noun> nouns) {
      return std::ranges::any_of(ledger_.things, [&](const Thing& thing) { return thing.is(nouns); });
    };
    const bool isHollow = isAny(part_.form, {Form::Box, Form::Bracket, Form::Channel, Form::Tube}) ||
                          isNamed({Noun::Wall, Noun::Slab, Noun::Floor});
    if (item.kind == Noun::Hole)
      return (isBored(part_.form) || isHollow) &&
             (offsetOf(part.centre, item.axis) < kNear || !inventory_.of(Noun::Bend).empty()) &&
             (item.through ? isTurned(part_.form) : isHollow);
    if (item.kind == Noun::Pocket)
      return (isHollow || isNamed({Noun::Part, Noun::Rib, Noun::Boss})) &&
             (item.open || (isNamed({Noun::Rib}) && !item.through) ||
              std::ranges::max(inventory_.of(Noun::Pocket), {}, &Item::area).is(item)) &&
             (isHollow || item.open);
    // The inside of a rounded wall is rounded too.
    if (item.kind == Noun::Fillet) return isHollow && (isNamed({Noun::Fillet, Noun::Bend}));
    if (item.kind == Noun::Counterbore) return isHollow && offsetOf(part.centre, item.axis) < kNear;
    // A flanged bush's own sleeve stands on its flange.
    if (item.kind == Noun::Boss)
      return isTurned(part_.form) && offsetOf(part.centre, item.axis) < kNear && part_.has({Diameter}) &&
             agrees(*part_.find({Diameter}), item.gauges[0].value) && isNamed({Noun::Part, Noun::Section});
    if (item.kind == Noun::Dimple) return part_.form == Form::Ball;
    return item.kind == Noun::Chamfer ? part_.has({Outline}) : isHollow && item.kind == Noun::Rib;
  }

  void noteUnasked() {
    const size_t body = matches_[kThePart].items[0].body;
    std::vector<std::string> extras;
    for (const Noun kind : kKinds) {
      Items unasked;
      for (const Item& item : inventory_.of(kind)) {
        const bool isOld =
            item.originAmong(before_.of(kind)) != nullptr || inventory_.of(kind).size() <= before_.of(kind).size();
        const bool isSeat = hasFittings_ && isAny(kind, {Noun::Hole, Noun::Pocket});
        if (item.body == body && !isOld && !isSeat && !isAccounted(item) && !isImplied(item)) unasked.push_back(item);
      }
      for (const Items& group : alike(unasked)) extras.push_back(describe(group));
      for (const Item& item : inventory_.of(kind)) {
        for (const int face : item.faces) recognised_.emplace(item.body, face);
      }
      for (const Item& item : unasked) account(item, {});
    }
    if (extras.empty() && before_.bodies().empty() && strayFaces(body) > 0)
      extras.push_back(countOf(strayFaces(body), "face") + " that a plain " + part_.name() + " does not have");
    if (!extras.empty()) notices_.push_back("Not asked for: " + listOf(extras, 4) + ".");
  }

  /// Of a plate or a turned part: faces that are no side of it and no feature, as a wedge's slope is.
  size_t strayFaces(size_t index) const {
    const Item& part = matches_[kThePart].items[0];
    const Claim* outline = part_.find({Outline});
    const bool isRound = isTurned(part_.form) && part.hasAxis;
    const bool isCuboid = isAny(part_.form, {Form::Plate, Form::Block, Form::Cube}) && part.kind == Noun::Part;
    const bool isShaped =
        (outline != nullptr && !isAny(outline->shape, {Shape::Any, Shape::Square, Shape::Round})) ||
        !ledger_.gist.isPlain || part_.has({Angle}) ||
        std::ranges::any_of(part_.claims, [](const Claim& claim) { return isAny(claim.end, {End::Top, End::Bottom}); });
    const bool isCompound = std::any_of(ledger_.things.begin() + 1, ledger_.things.end(), [](const Thing& thing) {
      return thing.is({Noun::Part, Noun::Slab, Noun::Wall, Noun::Floor, Noun::Thread}) || thing.has({Thread});
    });
    if ((!isRound && !isCuboid) || isShaped || isCompound || part_.has({Thread}) || part_.isCalled("link")) return 0;
    const Body& body = inventory_.bodies()[index];
    const auto isKnown = [&](int face) {
      return accounted_.contains({index, face}) || recognised_.contains({index, face});
    };
    const auto isSide = [&](int face) {
      const auto plane = planeOf(body.face(face));
      if (!plane) {
        const auto axis = axisOf(body.face(face));
        const Claim* diameter = part_.find({Diameter});
        const auto radius = radiusOf(body.face(face));
        const bool isOwn =
            part_.form == Form::Cone || (radius && (diameter == nullptr || agrees(*diameter, 2 * *radius)) &&
                                         geometryOf(body.face(face)) == "cylinder");
        return isRound && axis && offsetOf(part.centre, *axis) < kNear && isOwn;
      }
      if (isRound) return isParallel(plane->normal, part.axis.Direction());
      return (std::abs(plane->heightOf(part.box.CornerMin())) < kNear) !=
                 (std::abs(plane->heightOf(part.box.CornerMax())) < kNear) &&
             std::ranges::any_of(std::array{0, 1, 2},
                                 [&](int axis) { return isParallel(plane->normal, worldAxis(axis)); });
    };
    size_t stray = 0;
    for (int face = 0; face < body.part->faceCount(); ++face) {
      // The patch where blends meet is part of none.
      const bool isPatch = std::ranges::count_if(body.part->neighboursOf(face), isKnown) > 2;
      stray += isKnown(face) || isPatch || isSide(face) ? 0 : 1;
    }
    return stray;
  }

  /// Whether this turn says something of that kind about a feature that was there, or about what it is on.
  bool isAsked(const Item& was, bool (*isOfKind)(Role)) const {
    for (size_t at = 1; at < ledger_.things.size(); ++at) {
      const Thing& thing = ledger_.things[at];
      const auto says = [&](const Claim& claim) {
        return claim.turn == ledger_.turn && !claim.identifies && (claim.role == Absent || isOfKind(claim.role));
      };
      const auto isOn = [&](const Item& origin) {
        return origin.overlaps(was) || (origin.kind == Noun::Boss && before_.touch(origin, was));
      };
      if (std::ranges::any_of(thing.claims, says) && std::ranges::any_of(ledger_.pasts[at].origins, isOn)) return true;
    }
    return false;
  }

  /// Empty where it is as it was, or as was asked.
  std::string fateOf(const Item& was, bool resizes) const {
    const Item* now = was.originAmong(inventory_.of(was.kind));
    if (now == nullptr) {
      const bool isFewer = inventory_.of(was.kind).size() < before_.of(was.kind).size();
      return isFewer && was.hasAxis && !isAsked(was, [](Role role) { return isAny(role, {Count, Rows, Outline}); })
                 ? "removed"
                 : "";
    }
    const bool isPinned = isAsked(was, [](Role role) { return !isSize(role) && role != Host; });
    const bool mayFollow = resizes && (was.kind != Noun::Hole || isImplied(was));
    if (std::abs(now->gauges[0].value - was.gauges[0].value) > kNear && !mayFollow &&
        !isAsked(was, [](Role role) { return isSize(role) || isAny(role, {Thread, Tapped, Clearance}); }))
      return "resized";
    const bool mayMove = resizes || isPinned || (was.kind != Noun::Hole && isAsked(was, isSize));
    return !mayMove && was.hasAxis && offsetOf(now->centre, was.axis) > kNear ? "moved" : "";
  }

  void noteSideEffects() {
    const bool resizes = isClaimed([&](const Thing& thing) {
      return thing.is({Noun::Part, Noun::Wall, Noun::Floor, Noun::Slab, Noun::Section, Noun::Boss, Noun::Rib,
                       Noun::Groove, Noun::Flat, Noun::Bend});
    });
    // Everything about a nut follows from its thread.
    if (std::ranges::any_of(part_.claims, [&](const Claim& claim) {
          return claim.turn == ledger_.turn && isAny(claim.role, {Thread, Teeth, Module});
        }))
      return;
    std::vector<std::string> effects;
    for (const Noun kind : {Noun::Hole, Noun::Boss, Noun::Pocket, Noun::Chamfer, Noun::Fillet}) {
      std::map<std::string, Items> fates;
      for (const Item& was : before_.of(kind)) fates[was.open ? "" : fateOf(was, resizes)].push_back(was);
      fates.erase("");
      for (const auto& [fate, items] : fates) effects.push_back(describe(alike(items)[0]) + " " + fate);
    }
    noteResizing(resizes, effects);
    if (!effects.empty()) notices_.push_back("Changed though not asked: " + listOf(effects, 4) + ".");
  }

  /// Each of the part's sizes that was asked to change accounts for one.
  void noteResizing(bool resizes, std::vector<std::string>& effects) const {
    if (before_.bodies().size() != 1 || inventory_.bodies().size() != 1) return;
    const bool isOnlyThePart = !isClaimed([&](const Thing& thing) { return &thing != &part_; });
    size_t allowed = resizes && !isOnlyThePart ? 3 : 0;
    for (const Claim& claim : part_.claims) {
      const bool isOneSize =
          isAny(claim.role, {Length, Width, Height, Depth, Thickness}) || (claim.role == Size && claim.listed > 1);
      if (claim.turn == ledger_.turn)
        allowed += isOneSize && (claim.slot < 3 || claim.listed > 1) ? 1
                   : isAny(claim.role, {Diameter, Radius, Side})     ? 2
                                                                     : 3;
    }
    const auto sizesOf = [](const Body& body) { return body.box().CornerMax().XYZ() - body.box().CornerMin().XYZ(); };
    const gp_XYZ was = sizesOf(before_.bodies()[0]), now = sizesOf(inventory_.bodies()[0]);
    const auto changes = std::ranges::count_if(
        std::array{1, 2, 3}, [&](int axis) { return std::abs(was.Coord(axis) - now.Coord(axis)) > 10 * kNear; });
    const auto text = [](const gp_XYZ& size) {
      return show(size.X()) + " x " + show(size.Y()) + " x " + show(size.Z());
    };
    if (std::cmp_greater(changes, allowed))
      effects.push_back("the overall size, from " + text(was) + " to " + text(now));
  }

  const Inventory& inventory_;
  const Ledger& ledger_;
  const std::vector<Match>& matches_;
  const Inventory before_;
  const Thing& part_;
  /// By body and face.
  std::set<std::pair<size_t, int>> accounted_;
  std::set<std::pair<size_t, int>> recognised_;
  bool hasFittings_ = false;
  std::vector<std::string> notices_;
};

}  // namespace

bool isInPieces(const Inventory& inventory, const Ledger& ledger) {
  const bool wasOne = ledger.before.size() == 1 && ledger.gist.isPlain && !ledger.gist.startsAfresh;
  Things things = {ledger.things[kThePart]};
  std::copy(ledger.things.begin() + 1, ledger.things.end(), std::back_inserter(things));
  if (wasOne) std::tie(things[kThePart].known, things[kThePart].form) = std::pair(false, Form::Block);
  return inventory.bodies().size() > 1 && !allowsSeveralBodies(things);
}

std::vector<std::string> noticesOn(const Inventory& inventory, const Ledger& ledger, const std::vector<Match>& matches,
                                   const Json& document) {
  if (isInPieces(inventory, ledger))
    return {"One part was asked for, and there are " + std::to_string(inventory.bodies().size()) + " separate bodies."};
  // A stock part that is asked for by name comes with its features.
  const Json& steps = document["steps"];
  const bool isStock =
      steps.size() == 1 && steps[0].value("skill", "") == "component" && !document.contains("definitions");
  if (isStock && ledger.before.empty()) return {};
  std::vector<std::string> notices = Notices(inventory, ledger, matches).all();
  for (const std::string& word : ledger.gist.shaping)
    notices.push_back("The solver cannot measure " + quote(word) + ". Look at the model.");
  return notices;
}

bool areSame(const std::vector<Body>& a, const std::vector<Body>& b) {
  return std::ranges::equal(a, b, [](const Body& first, const Body& second) {
    const auto looksOf = [](const Body& body) {
      std::multiset<std::string> notes;
      for (const FaceLabel& label : body.labels->faces()) notes.insert(label.thread + label.fit);
      return std::tuple(body.appearance.material, body.appearance.density, body.appearance.colour,
                        body.appearance.partName, notes);
    };
    const auto isNear = [](double x, double y) { return std::abs(x - y) <= 1e-9 * std::abs(x); };
    const auto spreadOf = [](const Body& body) {
      double sum = 0;
      for (int face = 0; face < body.part->faceCount(); ++face) {
        const gp_XYZ at = body.part->faceArea(face).centre.Transformed(body.location.Transformation()).XYZ();
        sum += (at - gp_XYZ(1, 2, 3)).Multiplied(gp_XYZ(1, 1.3, 1.7)).Modulus();
      }
      return sum;
    };
    return looksOf(first) == looksOf(second) && isNear(first.volume(), second.volume()) &&
           isNear(spreadOf(first), spreadOf(second));
  });
}

}  // namespace trammel::gate
