// What a request means beyond its words: the roles of bare figures, and what goes without saying.
#include "gate/reading/reading.hpp"

namespace trammel::gate {
namespace {

using enum Role;

Role roleInList(const Thing& thing, const Claim& claim) {
  const bool isLast = claim.place + 1 == claim.listed;
  const bool isRound = isTurned(thing.form) && !thing.has({Outline});
  const bool follows = std::ranges::any_of(thing.claims, [&](const Claim& other) {
    return other.listed == claim.listed && other.place < claim.place && isAny(other.role, {Diameter, Thread, Bore});
  });
  if (thing.is({Noun::Hole, Noun::Counterbore}) && (follows || claim.listed == 2) && (follows || thing.has({Depth})))
    return claim.place == 0 ? Diameter : Depth;
  if (thing.noun == Noun::Thread) return Length;
  if (thing.noun == Noun::Countersink) return Diameter;
  if (!isRound && !follows && thing.noun != Noun::Section)
    return thing.is({Noun::Unknown, Noun::Wall}) && claim.listed == 1 ? Unknown : Size;
  // A rod is longer than it is thick, whichever comes first.
  const auto other = std::ranges::find_if(thing.claims, [&](const Claim& each) {
    return each.listed == 2 && each.turn == claim.turn && each.place != claim.place && each.role == Unknown;
  });
  if (claim.listed == 2 && thing.noun == Noun::Part && thing.form == Form::Shaft && other != thing.claims.end() &&
      other->value != claim.value)
    return claim.value < other->value ? Diameter : Length;
  if (claim.place == 0) return claim.listed == 2 ? Diameter : Girth;
  return isLast && !thing.has({Length, Height, Thickness}) ? Length : Girth;
}

/// Something long whose length is not given.
bool isRun(const Thing& thing) {
  return thing.is({Noun::Slot, Noun::Groove, Noun::Keyway, Noun::Flat, Noun::Rib}) &&
         !thing.has({Length, From, To, Reach, Side}) && thing.count(Size) < 2;
}

/// Whether the word says anything of this thing that can be measured.
bool isMeasurable(const Thing& thing, const Claim& claim) {
  const bool sunk = thing.is({Noun::Hole, Noun::Pocket, Noun::Slot, Noun::Keyway, Noun::Flat, Noun::Dimple});
  const bool sited = sunk || thing.is({Noun::Boss, Noun::Picked});
  const bool placed = thing.has({Position, From, Inset, Offset, Above, Distance, Shift});
  const bool bevels = thing.is({Noun::Fillet, Noun::Chamfer});
  switch (claim.role) {
    case Through:
    case Blind:
      if (claim.name == "hole") return true;
      return thing.is({Noun::Hole, Noun::Pocket, Noun::Slot}) &&
             (claim.role == Blind || !thing.has({Depth}) || thing.noun == Noun::Hole);
    case Tapped:
    case Clearance:
    case FlatBottom:
    case Counterbored:
    case Countersunk: return thing.noun == Noun::Hole;
    case LeftHand: return thing.has({Thread}) || thing.noun == Noun::Thread;
    case Outline:
      if (thing.noun == Noun::Groove) return claim.shape == Shape::Cone;
      return thing.is({Noun::Hole, Noun::Pocket, Noun::Slot, Noun::Boss, Noun::Keyway, Noun::Rib}) ||
             (thing.noun == Noun::Part &&
              (isAny(claim.shape, {Shape::Hexagon, Shape::Octagon, Shape::Triangle, Shape::Pentagon}) ||
               (isAny(thing.form, {Form::Block, Form::Box}) && isAny(claim.shape, {Shape::Square, Shape::Round})) ||
               (thing.form == Form::Plate && claim.shape != Shape::Rectangle)) &&
              !isAny(thing.form, {Form::Screw, Form::Assembly, Form::Bracket})) ||
             (thing.noun == Noun::Part && claim.shape >= Shape::Oval);
    case Facing: return sited || bevels || thing.is({Noun::Counterbore, Noun::Countersink, Noun::Groove, Noun::Thread});
    case Along: return sited || bevels || (thing.noun == Noun::Part && isTurned(thing.form));
    case Across:
    case Axial:
      return thing.is({Noun::Hole, Noun::Pocket, Noun::Boss}) ||
             (thing.noun == Noun::Slot && claim.text.starts_with("in "));
    case Inner:
    case Outer: return bevels || thing.is({Noun::Boss, Noun::Rib});
    case Edges:
      if (isAny(claim.flank, {Flank::Same, Flank::Other})) return sited && claim.other;
      return bevels || (sited && claim.flank != Flank::Any);
    case Origin: return thing.noun == Noun::Part || (sited && !placed);
    case Open:
      if (claim.name == "edge") return true;
      [[fallthrough]];
    case Closed: return thing.noun == Noun::Part && thing.form == Form::Box;
    case Solid:
      return thing.noun == Noun::Part &&
             isAny(thing.form, {Form::Cube, Form::Ball, Form::Block, Form::Shaft, Form::Disc});
    case Identical:
      return !thing.is({Noun::Unknown, Noun::Picked, Noun::Wall, Noun::Slab}) &&
             (thing.plural || thing.noun != Noun::Part);
    case Lengthwise:
    case Crosswise: return sunk || thing.is({Noun::Rib, Noun::Groove, Noun::Boss});
    case Spanning: return isRun(thing);
    case Material: return thing.noun == Noun::Part;
    case Centre:
      return (sited || thing.is({Noun::Rib, Noun::Groove})) && !thing.has({Position, From, Offset, Circle}) &&
             (!placed || claim.bound == Bound::AtLeast || claim.negated);
    case Corner: return (sited || bevels || (thing.noun == Noun::Part && thing.plural)) && (claim.both || !bevels);
    case Ends:
      if (claim.name == "faces")
        return thing.is({Noun::Boss, Noun::Pocket, Noun::Rib}) || (thing.noun == Noun::Part && thing.plural) ||
               (sunk && thing.has({Depth}));
      if (request::among(claim.name, "one other"))
        return (sited || bevels || thing.noun == Noun::Groove) && !placed && !thing.has({Axial});
      return (sited || bevels || thing.is({Noun::Thread, Noun::Groove, Noun::Rib})) &&
             (claim.both || claim.name == "same") && !thing.has({Even}) &&
             (!thing.is({Noun::Flat, Noun::Keyway}) || !claim.name.empty()) &&
             (thing.plural || !claim.name.empty() || bevels);
    case Bearing:
      if (claim.listed > 1) return thing.noun == Noun::Section;
      [[fallthrough]];
    case Even: return thing.plural && !thing.isBlend() && !thing.is({Noun::Unknown, Noun::Wall, Noun::Slab});
    case Host:
    case Picked: return !thing.is({Noun::Wall, Noun::Floor, Noun::Slab, Noun::Rib, Noun::Unknown, Noun::Bend});
    case Exists:
      return !thing.is({Noun::Picked, Noun::Slab, Noun::Floor, Noun::Section, Noun::Bend, Noun::Flat}) &&
             (thing.noun != Noun::Part || thing.form != Form::Any);
    case All: return !thing.is({Noun::Unknown, Noun::Picked});
    default: return true;
  }
}

class Settling {
 public:
  Settling(const Occasion& occasion, Things& things) : turn_(occasion.turn), edits_(occasion.edits), things_(things) {}

  void run() {
    splitSections();
    // Things are added on the way.
    for (size_t at = 0; at < things_.size(); ++at) {
      if (std::ranges::none_of(things_[at].claims, [&](const Claim& claim) { return claim.turn == turn_; })) continue;
      reclassify(things_[at]);
      giveRoles(things_[at]);
      handOver(at);
      splitSeveral(at);
      Thing& thing = things_[at];
      const Thing said = thing;
      Thing asBoss = thing;
      asBoss.noun = Noun::Boss;
      std::erase_if(thing.claims, [&](const Claim& claim) {
        // A pin or a block has a place on the part, as a boss has.
        const bool isStacked =
            claim.role == Facing && !said.has({Position, Above}) && (claim.way.axis == 2 || !claim.name.empty());
        const bool isPlaced =
            at != kThePart && (isStacked ? said.is({Noun::Part, Noun::Section})
                                         : said.noun == Noun::Part && isAny(claim.role, {Centre, Corner, Ends}));
        return claim.turn == turn_ && !claim.isFigure && !claim.change &&
               !isMeasurable(isPlaced ? asBoss : said, claim);
      });
      if (!thing.known && thing.turn == turn_ && !thing.has({Absent})) imply(thing);
    }
  }

 private:
  bool isNew(const Claim& claim) const { return claim.turn == turn_; }

  /// Moves this turn's chosen claims to a new thing.
  template <class Choose>
  size_t split(size_t from, Thing thing, const Choose& choose) {
    std::vector<Claim>& claims = things_[from].claims;
    const auto moved =
        std::ranges::stable_partition(claims, [&](const Claim& claim) { return !isNew(claim) || !choose(claim); });
    if (moved.empty()) return 0;
    thing.claims.assign(moved.begin(), moved.end());
    claims.erase(moved.begin(), moved.end());
    thing.turn = turn_;
    thing.known = edits_ && (things_[from].known || things_[from].turn < turn_);
    // A change is to the thing that was named before.
    const auto earlier = std::ranges::find_if(things_, [&](const Thing& each) {
      const Claim* host = each.find({Host});
      return thing.known && each.noun == thing.noun && each.isCalled(thing.name()) &&
             (host != nullptr ? host->other : kThePart) == from;
    });
    if (earlier != things_.end()) return std::ranges::copy(thing.claims, std::back_inserter(earlier->claims)), 0;
    things_.push_back(std::move(thing));
    return things_.size() - 1;
  }

  /// "Ø20 x 30, Ø30 x 60" are sections of a shaft, in order. So are the figures after "its sections are".
  void splitSections() {
    for (size_t at = 0, count = things_.size(); at < count; ++at) {
      const bool isShaft = isAny(things_[at].form, {Form::Shaft, Form::Screw}) && things_[at].noun == Noun::Part;
      const auto isDiameter = [&](const Claim& claim) {
        return isNew(claim) && usualRole(things_[at], claim) == Diameter && claim.end == End::Any && !claim.identifies;
      };
      if ((!isShaft && things_[at].noun != Noun::Section) || std::ranges::count_if(things_[at].claims, isDiameter) < 2)
        continue;
      giveRoles(things_[at]);
      std::vector<Thing> sections;
      std::vector<Claim> rest;
      for (const Claim& claim : things_[at].claims) {
        const bool isOwn = isNew(claim) && claim.end != End::Overall &&
                           isAny(claim.role, {Diameter, Length, From, To}) && (claim.role != From || claim.point > 0);
        const bool isWhole =
            sections.empty() && claim.role == Length && things_[at].count(Length) != things_[at].count(Diameter);
        if (!isOwn || isWhole) {
          rest.push_back(claim);
          continue;
        }
        if (sections.empty() || sections.back().has({claim.role}))
          sections.push_back({.noun = Noun::Section, .words = {"section"}, .turn = turn_});
        sections.back().claims.push_back(claim);
      }
      things_[at].claims = rest;
      std::erase_if(sections, [&](const Thing& section) {
        if (!section.has({Diameter})) std::ranges::copy(section.claims, std::back_inserter(things_[at].claims));
        return !section.has({Diameter});
      });
      for (size_t order = 0; order < sections.size(); ++order) {
        sections[order].claims.push_back({.role = Bearing,
                                          .turn = turn_,
                                          .text = "in this order",
                                          .implied = true,
                                          .place = order,
                                          .listed = sections.size()});
        things_.push_back(sections[order]);
      }
    }
  }

  /// "Legs 60 and 40 long" are two things, and whatever else is said holds of both.
  void splitSeveral(size_t at) {
    if (!things_[at].plural || things_[at].noun == Noun::Wall || at == kThePart) return;
    for (const Role role : {Diameter, Length, Height}) {
      const auto isOne = [&](const Claim& claim) {
        return isNew(claim) && claim.role == role && claim.listed == 1 && !claim.way && !claim.identifies &&
               !claim.replaced && claim.end == End::Any;
      };
      if (std::ranges::count_if(things_[at].claims, isOne) < 2) continue;
      for (const Claim& claim : std::vector(things_[at].claims)) {
        if (isOne(claim))
          things_.push_back({.noun = things_[at].noun,
                             .form = things_[at].form,
                             .words = things_[at].words,
                             .turn = turn_,
                             .known = things_[at].known,
                             .claims = {claim}});
      }
      std::erase_if(things_[at].claims, [&](const Claim& claim) { return isOne(claim) || claim.role == Exists; });
      things_[at].shares = true;
    }
  }

  /// A square hole is a pocket with no floor, and a round plate is a disc.
  void reclassify(Thing& thing) const {
    for (Claim& claim : thing.claims) {
      if (thing.noun != Noun::Section || (claim.role != Centre && (claim.role != Facing || claim.way.axis != 0)))
        continue;
      claim.place = claim.role == Centre ? kMiddle : claim.way.sign > 0 ? kLast : 0;
      std::tie(claim.role, claim.listed, claim.way) = std::tuple(Bearing, 2, Way{});
    }
    const Claim* outline = thing.find({Outline});
    const bool isRound = outline != nullptr && outline->shape == Shape::Round;
    const bool hasSides =
        thing.has({Side, AcrossFlats, Width}) || std::ranges::any_of(thing.claims, [&](const Claim& claim) {
          return claim.listed > 1 && usualRole(thing, claim) == Size;
        });
    if (thing.noun == Noun::Hole && (outline != nullptr ? !isRound && outline->shape != Shape::Cone : hasSides)) {
      thing.noun = Noun::Pocket;
      thing.words.back() = "hole";
    }
    // A blind flange has no bore.
    if (thing.form == Form::Flange && thing.has({Blind})) thing.form = Form::Disc;
    if (thing.noun == Noun::Part && thing.words.empty() && outline != nullptr && !edits_) thing.form = Form::Plate;
    const bool hasDiameter = thing.has({Diameter, Radius}) && !thing.has({Size, Width, Side});
    if (thing.noun == Noun::Part && isAny(thing.form, {Form::Plate, Form::Block}) && (isRound || hasDiameter))
      thing.form = thing.form == Form::Plate ? Form::Disc : Form::Shaft;
    if (outline != nullptr && !isRound && outline->shape != Shape::Cone && isTurned(thing.form) &&
        !isAny(thing.form, {Form::Screw, Form::Nut}) && !thing.has({Diameter}))
      thing.form = thing.form == Form::Tube ? Form::Channel : thing.noun == Noun::Boss ? Form::Block : Form::Any;
  }

  void giveRoles(Thing& thing) const {
    const Thing said = thing;
    for (Claim& claim : thing.claims) {
      if (!isNew(claim) || (!claim.isFigure && !claim.change)) continue;
      if (claim.change && !edits_)
        std::tie(claim.role, claim.change) = std::pair(Unknown, std::nullopt);
      else
        claim.role = usualRole(said, claim);
      if (isAny(claim.role, {Count, Rows, Teeth, Angle}) && claim.isFigure && !claim.isLength)
        claim.value = claim.written;
      if (claim.role == Above && thing.is({Noun::Boss, Noun::Rib, Noun::Slab, Noun::Part, Noun::Wall}))
        claim.role = Height;
      if (claim.role == Angle && thing.plural && thing.has({Circle, CircleRadius, Even})) claim.role = Spacing;
      if (thing.plural && thing.is({Noun::Hole, Noun::Boss}) && claim.role == Radius &&
          (thing.has({Diameter, Thread}) || said.has({Unknown})))
        claim.role = CircleRadius;
      if (thing.form == Form::Shaft && claim.role == Thickness && said.has({Length}) && !said.has({Diameter}))
        claim.role = Diameter;
      if (thing.form == Form::Wheel && claim.role == Thickness && !claim.isLength &&
          claim.context.find(claim.text + "T") != std::string::npos)
        claim.role = Teeth;
      const auto isWider = [&](const Claim& other) {
        return isNew(other) && other.role == Diameter && other.end != End::Inside && other.value > claim.value;
      };
      if (claim.role == Diameter && thing.noun == Noun::Part && !edits_ &&
          (claim.end == End::Inside || (isBored(thing.form) && claim.end == End::Any && !thing.has({Bore}) &&
                                        std::ranges::any_of(said.claims, isWider))))
        std::tie(claim.role, claim.end) = std::pair(Bore, End::Any);
      if (claim.role == PitchDiameter && thing.noun == Noun::Hole) claim.role = Circle;
      if (claim.role == TipDiameter && !thing.has({Teeth}) && thing.form != Form::Wheel)
        std::tie(claim.role, claim.end) = std::pair(Diameter, End::Top);
      // "60 x 40 legs" are one of each.
      if (thing.noun == Noun::Slab && thing.plural && claim.role == Size && claim.listed == 2 && !edits_)
        std::tie(claim.role, claim.listed, claim.place) = std::tuple(Length, 1, 0);
      if (claim.role == Side) claim.times = thing.form == Form::Cube ? 3 : 2;
      if (claim.role == Reach && said.count(Reach) == 1) claim.times = 2;
      if (claim.role == Count && claim.value > 1) thing.plural = true;
      if (edits_ || !claim.identifies) continue;
      // "From 30 to 40 in diameter".
      claim.identifies = false;
      if (claim.role == Diameter && thing.noun == Noun::Groove) claim.role = Bore;
    }
  }

  /// A bore and a bracket's thickness are claims about things of their own.
  void handOver(size_t at) {
    const Noun noun = things_[at].noun;
    const Form form = things_[at].form;
    if (noun == Noun::Hole) {
      for (Claim& claim : things_[at].claims) claim.role = claim.role == Bore ? Diameter : claim.role;
    } else if (noun != Noun::Groove && noun != Noun::Unknown) {
      const size_t bore =
          split(at, {.noun = Noun::Hole, .words = {"bore"}}, [](const Claim& claim) { return claim.role == Bore; });
      if (bore != 0 && at != kThePart)
        things_[bore].claims.push_back(
            {.role = Host, .turn = turn_, .text = "bore", .implied = true, .name = "each", .other = at});
      for (Thing& thing : things_) {
        for (Claim& claim : thing.claims)
          claim.role = claim.role == Bore && thing.noun == Noun::Hole ? Diameter : claim.role;
      }
    }
    for (const auto& [end, side] :
         {std::pair(End::Outside, Outer), std::pair(End::Inside, Inner), std::pair(End::Any, Inner)}) {
      const auto isOfBend = [&](const Claim& claim) {
        return claim.role == Radius && claim.end == end && isAny(form, {Form::Bracket, Form::Channel});
      };
      const size_t bend = split(at, {.noun = Noun::Fillet, .words = {"bend"}}, isOfBend);
      if (bend != 0) things_[bend].claims.push_back({.role = side, .turn = turn_, .text = "bend", .implied = true});
    }
    if (at == kThePart && !things_[at].plural && !things_[at].has({Thread, Teeth})) handOverLayout();
    if (at == kThePart && isAny(form, {Form::Bracket, Form::Channel, Form::Box, Form::Tube}) &&
        (form != Form::Tube || things_[at].has({Length})))
      split(at, {.noun = Noun::Wall, .words = {"wall"}, .plural = true},
            [](const Claim& claim) { return claim.role == Thickness; });
  }

  /// "60 PCD" is said of the holes, wherever it stands.
  void handOverLayout() {
    const auto isLayout = [&](const Claim& claim) {
      return isNew(claim) && isAny(claim.role, {Circle, CircleRadius, Pitch, PitchDiameter}) && !claim.vague &&
             things_[kThePart].form != Form::Wheel;
    };
    const auto holes = std::find_if(things_.rbegin(), things_.rend(), [](const Thing& thing) {
      return thing.noun == Noun::Hole && thing.plural && !thing.has({Absent});
    });
    if (holes != things_.rend()) {
      std::ranges::copy_if(things_[kThePart].claims, std::back_inserter(holes->claims), isLayout);
      std::erase_if(things_[kThePart].claims, isLayout);
    } else if (edits_ || things_[kThePart].has({Circle, CircleRadius})) {
      split(kThePart, {.noun = Noun::Hole, .words = {"hole"}, .plural = true}, isLayout);
    }
  }

  void imply(Thing& thing) const {
    const auto add = [&](Role role, const std::string& text) {
      thing.claims.push_back({.role = role, .turn = turn_, .text = text, .implied = true});
    };
    const Claim* host = thing.find({Host});
    const Thing& on = things_[host != nullptr ? host->other.value_or(kThePart) : kThePart];
    const bool isOpen = !thing.has({Through, Blind, Depth, Tapped, FlatBottom, Axial, Length, Height}) ||
                        (thing.noun != Noun::Hole && !thing.has({Through, Blind, Depth}));
    const bool pierces =
        thing.isCalled("hole") || thing.isCalled("bore") || thing.isCalled("window") || thing.isCalled("cutout");
    const bool isDeep = std::ranges::any_of(thing.claims, [](const Claim& claim) { return claim.listed > 2; });
    if (thing.is({Noun::Hole, Noun::Pocket}) && pierces && isOpen && !isDeep && on.noun != Noun::Boss &&
        !thing.has({Thread, Identical}) && !thing.isCalled("pilot") &&
        (thing.name() != "bore" || !isAny(on.form, {Form::Any, Form::Box})))
      add(Through, "through, as no depth is given");
    if (thing.noun == Noun::Slot && thing.isCalled("slot") && isOpen && !isDeep &&
        isAny(on.form, {Form::Plate, Form::Bracket, Form::Disc, Form::Flange}))
      add(Through, "through, as no depth is given");
    if (thing.noun == Noun::Pocket && !pierces && !thing.has({Through}) && !thing.isCalled("opening"))
      add(Blind, "a pocket has a floor");
    if (thing.noun == Noun::Hole && !thing.plural && (isTurned(on.form) || on.noun == Noun::Boss) &&
        (thing.isCalled("bore") || isAny(on.form, {Form::Ring, Form::Tube})) &&
        !thing.has({Centre, Position, Offset, Inset, Axial, Along, Across, Facing, Distance}))
      add(Centre, "in the centre");
    const bool isHollow = isAny(thing.form, {Form::Bracket, Form::Channel}) || thing.isCalled("wedge") ||
                          (thing.form == Form::Box && !thing.isCalled("box"));
    if (thing.noun == Noun::Part &&
        ((isHollow && !thing.has({Outline})) || (isTurned(thing.form) && !thing.has({Outline}))))
      add(Outline, thing.name());
    if (thing.noun == Noun::Part && request::among(thing.name(), "tray cup pot bin") && !thing.has({Open, Closed})) {
      add(Open, thing.name());
      thing.claims.back().way = {2, 1};
    }
    if (thing.noun == Noun::Slot && request::among(thing.name(), "notch rebate") && !thing.has({Open}))
      add(Open, "at an edge, as a " + thing.name() + " is");
    if (thing.noun == Noun::Boss && !thing.has({Facing, Inner, Outer, Ends, Position})) {
      if (thing.name() == "standoff" && on.form == Form::Box) add(Inner, "inside, as a standoff is");
      if (thing.name() == "foot") add(Facing, "underneath, as feet are");
      if (thing.name() == "foot") thing.claims.back().way = {2, -1};
    }
    const bool isSquared =
        isAny(on.form, {Form::Plate, Form::Block, Form::Cube}) && !on.has({Angle, Outline}) &&
        std::ranges::all_of(on.claims, [](const Claim& claim) { return claim.end == End::Any && !claim.vague; });
    if (thing.noun == Noun::Hole && isSquared && !on.known && !thing.has({Angle, Unknown}))
      add(Upright, "square to its face, as no angle is given");
    if (isRun(thing) && !thing.has({Spanning}) && request::among(thing.name(), "groove channel divider partition"))
      add(Spanning, "from end to end, as no length is given");
    if (thing.has({Thread}) && thing.plural && !thing.has({Exists})) add(Exists, thing.name());
  }

  size_t turn_;
  bool edits_;
  Things& things_;
};

}  // namespace

Role usualRole(const Thing& thing, const Claim& claim) {
  if (claim.role != Unknown &&
      (claim.role != Size || claim.way || (claim.listed == 1 && thing.is({Noun::Part, Noun::Boss}))))
    return claim.role;
  if (claim.listed > 1) return roleInList(thing, claim);
  const Claim* outline = thing.find({Outline});
  const Shape shape = outline != nullptr ? outline->shape : Shape::Any;
  if (isAny(shape, {Shape::Hexagon, Shape::Octagon})) return AcrossFlats;
  if (shape == Shape::Square || thing.form == Form::Cube) return Side;
  switch (thing.noun) {
    case Noun::Hole:
    case Noun::Counterbore:
    case Noun::Countersink:
    case Noun::Dimple:
    case Noun::Section:
    case Noun::Boss: return Diameter;
    case Noun::Thread: return Length;
    case Noun::Fillet:
    case Noun::Bend: return Radius;
    case Noun::Wall:
    case Noun::Floor:
    case Noun::Rib: return Thickness;
    case Noun::Slot:
    case Noun::Keyway:
    case Noun::Groove: return Width;
    case Noun::Slab: return Length;
    case Noun::Pocket: return shape == Shape::Round ? Diameter : Size;
    case Noun::Chamfer:
    case Noun::Flat: return Size;
    case Noun::Part:
      if (claim.change) return Size;
      if (isTurned(thing.form) && claim.end != End::Any && claim.end != End::Overall) return Diameter;
      if (thing.form == Form::Screw) return Length;
      if (thing.form == Form::Ball || (isTurned(thing.form) && !thing.has({Diameter}) && thing.form != Form::Ring))
        return Diameter;
      if (thing.form == Form::Plate && thing.has({Length, Side})) return Thickness;
      if (isAny(thing.form, {Form::Plate, Form::Bracket, Form::Channel}) && thing.claims.size() > 1 &&
          std::ranges::any_of(thing.claims, [](const Claim& other) { return other.listed == 2; }))
        return Thickness;
      return isAny(thing.form, {Form::Any, Form::Assembly}) ? claim.role : Size;
    default: return claim.role;
  }
}

void settleClaims(const Occasion& occasion, Things& things) { Settling(occasion, things).run(); }

}  // namespace trammel::gate
