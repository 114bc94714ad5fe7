// What on a solid each noun can be.
#include "gate/matching/matcher.hpp"
#include "request/tokens.hpp"

namespace trammel::gate {
namespace {

using enum Role;

template <class Keep>
void add(Items& to, const Items& from, const Keep& keep) {
  std::ranges::copy_if(from, std::back_inserter(to), keep);
}

bool isNamed(const Things& things, std::initializer_list<Noun> nouns) {
  return std::any_of(things.begin() + 1, things.end(),
                     [&](const Thing& thing) { return thing.is(nouns) && thing.count() > 0 && !thing.has({Absent}); });
}

/// The body that is the part itself, where it is one of several.
std::optional<size_t> mainBodyOf(const Trial& trial) {
  const Items& part = trial.matches[kThePart].items;
  return part.empty() || part[0].isWhole ? std::nullopt : std::optional(part[0].body);
}

Items theParts(const Trial& trial) {
  const Inventory& inventory = trial.inventory;
  const Thing& thing = trial.thing;
  const size_t bodies = inventory.bodies().size();
  // A boss that the request does not speak of counts towards the part's size.
  const bool bare =
      thing.known || isNamed(trial.things, {Noun::Boss, Noun::Rib, Noun::Section, Noun::Unknown, Noun::Part});
  const bool mayBeOne =
      bodies == 1 || thing.plural || thing.known || isNamed(trial.things, {Noun::Part, Noun::Unknown, Noun::Boss});
  Items items;
  for (size_t body = 0; body < bodies && mayBeOne; ++body) items.push_back(pieceOf(inventory, body, thing, bare));
  const auto volume = [&](const Item& item) { return inventory.bodies()[item.body].volume(); };
  std::ranges::stable_sort(items, std::greater(), volume);
  if (bodies > 1 && !thing.plural) {
    const bool isWhole = isAny(thing.form, {Form::Any, Form::Assembly});
    items.insert(isWhole ? items.begin() : items.end(), pieceOf(inventory, std::nullopt, thing, false));
  }
  // A bracket's base may be described as the plate that the rest stands on.
  if (bodies == 1 && isAny(thing.form, {Form::Plate, Form::Block}) &&
      isNamed(trial.things, {Noun::Part, Noun::Slab, Noun::Wall, Noun::Rib, Noun::Unknown}))
    add(items, slabsOf(inventory, thing), [](const Item&) { return true; });
  return items;
}

/// A part of its own, or something of that shape that is fused to another.
Items lesserParts(const Trial& trial) {
  const Inventory& inventory = trial.inventory;
  const Thing& thing = trial.thing;
  const auto main = mainBodyOf(trial);
  const bool isPartClaimed = trial.things[kThePart].has({Size, Length, Width, Diameter, Thickness, Height});
  Items items;
  for (size_t body = 0; body < inventory.bodies().size() && inventory.bodies().size() > 1; ++body) {
    if (body != main || !isPartClaimed) items.push_back(pieceOf(inventory, body, thing, true));
  }
  const auto isToothless = [](const Item& item) {
    return std::ranges::none_of(item.gauges, [](const Gauge& gauge) { return gauge.names.has(Teeth); });
  };
  if (request::among(thing.name(), "gear pinion sprocket") && !std::ranges::all_of(items, isToothless))
    std::erase_if(items, isToothless);
  if (isAny(thing.form, {Form::Screw, Form::Nut, Form::Ball}) || (thing.form == Form::Wheel && !items.empty()))
    return items;
  if (thing.form == Form::Wheel) items.push_back(pieceOf(inventory, 0, thing, true));
  add(items, inventory.of(Noun::Boss), [](const Item&) { return true; });
  if (isTurned(thing.form) || thing.has({Diameter})) {
    const Claim* own = trial.things[kThePart].find({Diameter});
    add(items, inventory.of(Noun::Section), [&](const Item& section) {
      const bool isBoss =
          std::ranges::any_of(inventory.of(Noun::Boss), [&](const Item& boss) { return boss.overlaps(section); });
      return section.degrees > 300 && !isBoss &&
             (own == nullptr || section.body != main || !agrees(*own, section.gauges[0].value));
    });
  }
  if (thing.noun == Noun::Part && !thing.has({Diameter}) && (!isTurned(thing.form) || thing.form == Form::Flange))
    add(items, slabsOf(inventory, thing), [](const Item&) { return true; });
  return items;
}

Items holes(const Trial& trial) {
  const Thing& thing = trial.thing;
  Items items = trial.inventory.of(Noun::Hole);
  // "A 12 mm hole 5 deep" over a smaller one.
  add(items, thing.has({Depth}) && !thing.known ? trial.inventory.of(Noun::Counterbore) : Items(),
      [](const Item&) { return true; });
  add(items, thing.has({Thread}) ? trial.inventory.of(Noun::Thread) : Items(), [&](const Item& thread) {
    return !thread.convex && std::ranges::none_of(trial.inventory.of(Noun::Hole),
                                                  [&](const Item& hole) { return hole.overlaps(thread); });
  });
  return items;
}

Items pockets(const Trial& trial) {
  const Thing& thing = trial.thing;
  const Form form = trial.things[kThePart].form;
  const Items& all = trial.inventory.of(Noun::Pocket);
  Items items;
  add(items, all, [&](const Item& item) {
    if (thing.noun == Noun::Flat) return item.open;
    if (thing.noun == Noun::Keyway) return item.inRound || item.open;
    // A box's cavity is none of its windows or pockets.
    const bool isCavity = form == Form::Box && !item.through && std::ranges::max(all, {}, &Item::area).is(item);
    return !isCavity || thing.isCalled("cavity") || thing.isCalled("opening") || thing.has({Length, Size, Depth});
  });
  const Claim* outline = thing.find({Outline});
  const bool isSunk = request::among(thing.name(), "pocket recess cavity socket");
  const bool mayBeRound =
      thing.has({Diameter, Radius}) || (outline != nullptr && outline->shape == Shape::Round) ||
      (outline == nullptr && thing.count(Size) < (isSunk ? 2 : 1) && !thing.has({Length, Width, Side}));
  if (thing.noun != Noun::Pocket || !mayBeRound) return items;
  const bool hasFloor = isSunk && !thing.has({Through});
  add(items, trial.inventory.of(Noun::Hole), [&](const Item& hole) { return !hole.through || !hasFloor; });
  add(items, trial.inventory.of(Noun::Counterbore), [](const Item&) { return true; });
  return items;
}

Items walls(const Trial& trial) {
  const Thing& thing = trial.thing;
  const size_t body = mainBodyOf(trial).value_or(0);
  const Items all = mainWallsOf(trial.inventory, body);
  const auto isLevel = [](const Item& wall) { return wall.straight && isParallel(wall.axis.Direction(), gp::DZ()); };
  const bool isTube = !all.empty() && !all[0].straight;
  // A plain plate is no wall of anything.
  const bool isHollow =
      foldOf(all) || isTube || std::ranges::any_of(all, [](const Item& wall) { return !wall.straight; });
  Items items;
  if (thing.noun == Noun::Floor && thing.isCalled("web")) {
    add(items, all, [&](const Item& wall) {
      return std::ranges::count_if(all, [&](const Item& other) {
               return isParallel(wall.axis.Direction(), other.axis.Direction());
             }) == 1;
    });
  } else if (thing.noun == Noun::Floor) {
    const double bottom = trial.inventory.stockOf(body).CornerMin().Z();
    add(items, trial.inventory.of(Noun::Wall), [&](const Item& wall) {
      const double thickness = wall.gauges[0].value;
      const bool isSolid = thickness > trial.inventory.stockOf(body).CornerMax().Z() - bottom - kNear;
      return wall.body == body && isLevel(wall) && !isSolid &&
             std::abs(wall.centre.Z() - thickness / 2 - bottom) < kNear;
    });
  } else if (isHollow) {
    const bool floorIsApart = isNamed(trial.things, {Noun::Floor, Noun::Slab}) && !thing.isCalled("floor") &&
                              trial.things[kThePart].form != Form::Bracket;
    const bool hasRoundWall = std::ranges::any_of(all, [](const Item& wall) { return !wall.straight; });
    const Bnd_Box& stock = trial.inventory.stockOf(body);
    add(items, all, [&](const Item& wall) {
      const double offset = std::abs(gp_Vec(centreOf(stock), wall.centre).Dot(wall.axis.Direction()));
      const bool isInner = wall.straight && offset + wall.gauges[0].value < sizeAlong(stock, wall.axis.Direction()) / 2;
      if (isInner && isNamed(trial.things, {Noun::Rib})) return false;
      return !isLevel(wall) || (!floorIsApart && !(hasRoundWall && isTurned(trial.things[kThePart].form)));
    });
    for (Item& wall : items) {
      for (Gauge& gauge : wall.gauges)
        gauge.names.add(Height, gauge.slot > 0 && gauge.direction() && isParallel(*gauge.direction(), gp::DZ()));
    }
  }
  return items;
}

}  // namespace

bool allowsSeveralBodies(const Things& things) {
  const Thing& part = things[kThePart];
  const auto isLoose = [](const Thing& thing) {
    return thing.noun == Noun::Boss && (thing.isCalled("pillar") || thing.isCalled("standoff"));
  };
  return part.plural || part.known || isAny(part.form, {Form::Any, Form::Assembly}) ||
         isNamed(things, {Noun::Part, Noun::Unknown}) || std::ranges::any_of(things, isLoose);
}

Items candidatesFor(const Trial& trial) {
  const Inventory& inventory = trial.inventory;
  const Thing& thing = trial.thing;
  if (inventory.bodies().empty()) return {};
  if (&thing == trial.things.data()) return theParts(trial);
  Items items;
  switch (thing.noun) {
    case Noun::Part:
    case Noun::Boss: return lesserParts(trial);
    case Noun::Hole: return holes(trial);
    case Noun::Pocket:
    case Noun::Slot:
    case Noun::Keyway:
    case Noun::Flat: return pockets(trial);
    case Noun::Groove:
      items = inventory.of(Noun::Groove);
      add(items, inventory.of(Noun::Pocket),
          [&](const Item& item) { return !item.through && !isTurned(trial.things[kThePart].form); });
      return items;
    case Noun::Wall:
    case Noun::Floor: return walls(trial);
    case Noun::Rib:
      items = inventory.of(Noun::Rib);
      // A divider as high as its tray stands on nothing.
      add(items,
          items.empty() && request::among(thing.name(), "divider partition") ? inventory.of(Noun::Wall) : Items(),
          [&](const Item& wall) {
            const Bnd_Box& stock = inventory.stockOf(wall.body);
            const gp_Dir& across = wall.axis.Direction();
            return wall.straight &&
                   std::abs(gp_Vec(centreOf(stock), wall.centre).Dot(across)) + wall.gauges[0].value / 2 <
                       sizeAlong(stock, across) / 2 - kNear;
          });
      return items;
    case Noun::Slab: return slabsOf(inventory, thing);
    case Noun::Bend:
      items = inventory.of(Noun::Bend);
      add(items, inventory.of(Noun::Fillet), [](const Item& fillet) { return fillet.straight && !fillet.convex; });
      return items;
    case Noun::Fillet:
      items = inventory.of(Noun::Fillet);
      add(items, inventory.of(Noun::Bend), [](const Item&) { return true; });
      return items;
    case Noun::Picked:
      for (const Noun kind : {Noun::Hole, Noun::Fillet, Noun::Chamfer, Noun::Boss, Noun::Pocket, Noun::Groove,
                              Noun::Rib, Noun::Section, Noun::Wall})
        add(items, inventory.of(kind), [](const Item&) { return true; });
      return items;
    case Noun::Unknown: return {};
    default: return inventory.of(thing.noun);
  }
}

}  // namespace trammel::gate
