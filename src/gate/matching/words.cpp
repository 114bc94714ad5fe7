// Words about one feature: "through", "hexagonal", "on the top".
#include <TopoDS.hxx>
#include <gp_Lin.hxx>

#include "document/text.hpp"
#include "gate/matching/trial.hpp"
#include "standards/materials.hpp"
#include "standards/threads.hpp"

namespace trammel::gate {
namespace {

using enum Role;

bool isBlend(const Item& item) { return item.kind == Noun::Fillet || item.kind == Noun::Chamfer; }

Finding findThread(const Trial& trial, const Item& item, const Claim& claim) {
  ThreadSize size;
  try {
    size = threadSize(claim.name);
  } catch (const Error&) {
    return unless(false, "that thread is not in the tables");
  }
  if (item.leftHanded && !trial.thing.has({LeftHand})) return unless(false, "the thread is left-hand");
  const bool needsThread = trial.thing.has({Tapped}) || (item.kind != Noun::Hole && trial.thing.form != Form::Ring &&
                                                         !(trial.thing.known && trial.thing.form == Form::Any));
  Finding found{.value = claim.value, .lines = {item.gauges[0].line}};
  if (!item.threads.empty() && !trial.thing.has({Clearance})) {
    found.holds = std::ranges::count(item.threads, size.name) > 0;
    found.text = found.holds ? size.name + " thread" : "the thread is " + item.threads[0];
  } else {
    found.holds = !needsThread && item.threads.empty() && item.bore > size.closeClearance - kNear &&
                  item.bore < size.looseClearance + kNear;
    found.value = item.bore;
    found.text =
        item.bore == 0 ? "it has no thread"
        : found.holds
            ? "Ø" + show(item.bore) + " clearance"
            : "it is a " + (item.threads.empty() ? "plain Ø" + show(item.bore) : item.threads[0] + " tapped") + " hole";
  }
  return found;
}

/// A hole that runs with the longest round face of its body, or across it.
bool isAxial(const Trial& trial, const Item& item, bool across) {
  const Item* shaft = nullptr;
  for (const Item& round : trial.inventory.of(Noun::Section)) {
    if (round.body == item.body && (shaft == nullptr || round.gauges.back().value > shaft->gauges.back().value))
      shaft = &round;
  }
  if (shaft == nullptr) return true;
  const bool meets = trial.thing.has({Offset, Position, Centre}) || item.kind != Noun::Hole ||
                     gp_Lin(shaft->axis).Distance(gp_Lin(item.axis)) < kNear;
  return across ? meets && isSquare(shaft->axis.Direction(), item.axis.Direction())
                : isParallel(shaft->axis.Direction(), item.axis.Direction());
}

bool isOnHole(const Trial& trial, const Item& blend) {
  return std::ranges::any_of(trial.inventory.of(Noun::Hole), [&](const Item& hole) {
    return hole.body == blend.body && std::ranges::find_first_of(blend.between, hole.faces) != blend.between.end();
  });
}

/// A rounded corner is seen in the plan of its part or pocket.
bool isCornerBlend(const Trial& trial, const Item& item) {
  if (!isBlend(item)) return true;
  const Claim* host = trial.thing.find({Host});
  if (!item.straight) return false;
  if (host != nullptr && !trial.itemsOf(*host).empty() && trial.itemsOf(*host)[0].kind == Noun::Pocket)
    return isParallel(item.axis.Direction(), trial.itemsOf(*host)[0].axis.Direction());
  if (!item.convex && !trial.thing.has({Inner, Host}) && !trial.thing.known) return false;
  if (trial.thing.has({Along, Facing, Host}) || trial.things[kThePart].form != Form::Plate) return true;
  const auto [low, high] = extentAlong(trial.inventory.bodies()[item.body].faces(item.faces)[0], item.axis);
  const Bnd_Box& stock = trial.inventory.stockOf(item.body);
  const gp_XYZ size = stock.CornerMax().XYZ() - stock.CornerMin().XYZ();
  return high - low < std::min({size.X(), size.Y(), size.Z()}) + kNear;
}

/// Whether a lesser part is on that side of the one that it is on, or ends level with it.
bool isStacked(const Trial& trial, const Item& item, const gp_Dir& direction) {
  const Claim* host = trial.thing.find({Host});
  const Items& part =
      host != nullptr && !trial.itemsOf(*host).empty() ? trial.itemsOf(*host) : trial.matches[kThePart].items;
  if (part.empty()) return false;
  const auto reachOf = [&](const Item& each, const gp_Dir& way) {
    const Bnd_Box box = trial.inventory.boxOf(each);
    return std::max(box.CornerMax().XYZ().Dot(way.XYZ()), box.CornerMin().XYZ().Dot(way.XYZ()));
  };
  const std::string& how = trial.thing.find({Facing})->name;
  if (how == "flush") return std::abs(reachOf(item, direction) - reachOf(part[0], direction)) < kNear;
  // The top of a floor is below the middle of its box.
  if (how == "floor" && direction.Z() > 0) return reachOf(item, -direction) < reachOf(part[0], -direction) - kNear;
  return gp_Vec(part[0].centre, item.centre).Dot(direction) > kNear;
}

bool isWithinStock(const Trial& trial, const Item& item) {
  return !trial.inventory.stockOf(item.body).IsOut(centreOf(trial.inventory.boxOf(item)));
}

/// As long as the part, less the walls that it ends at.
bool spans(const Trial& trial, const Item& item, const std::string& words) {
  if (item.kind == Noun::Groove || (item.through && item.inRound)) return true;
  const Bnd_Box own = trial.inventory.boxOf(item);
  const Bnd_Box& stock = trial.inventory.stockOf(item.body);
  return std::ranges::any_of(std::array{gp::DX(), gp::DY(), gp::DZ()}, [&](const gp_Dir& way) {
    if (!isSquare(way, item.axis.Direction()) || (item.kind != Noun::Pocket && isParallel(way, gp::DZ()))) return false;
    const bool isLongest = sizeAlong(stock, way) > sizeAlong(stock, way.Crossed(item.axis.Direction())) - kNear;
    const bool isShortest = sizeAlong(stock, way) < sizeAlong(stock, way.Crossed(item.axis.Direction())) + kNear;
    const bool isCrosswise = words.ends_with("width") || words == "across";
    if (item.kind == Noun::Pocket && !item.through &&
        ((words.ends_with("length") && !isLongest) || (isCrosswise && !isShortest)))
      return false;
    // A step may end it before the part does.
    if (item.openSides > 1 && !words.ends_with("length") && !isCrosswise) return true;
    double wall = 0;
    for (const Item& each : item.kind == Noun::Pocket ? Items() : trial.inventory.of(Noun::Wall)) {
      const double thickness = each.gauges[0].value;
      const bool isAcross = !each.straight || isParallel(each.axis.Direction(), way);
      if (each.body == item.body && isAcross && thickness < sizeAlong(stock, way) / 4) wall = std::max(wall, thickness);
    }
    return sizeAlong(own, way) > sizeAlong(stock, way) - 2 * wall - kNear;
  });
}

bool passesThroughHole(const Trial& trial, const Item& pin) {
  return std::ranges::any_of(trial.inventory.of(Noun::Hole), [&](const Item& hole) {
    return hole.body != pin.body && !trial.inventory.boxOf(pin).IsOut(centreOf(trial.inventory.boxOf(hole))) &&
           (!pin.hasAxis || isParallel(pin.axis.Direction(), hole.axis.Direction()));
  });
}

bool liesBetween(const Item& item, const Items& others) {
  return others.size() > 1 && std::ranges::any_of(others, [&](const Item& other) {
           const gp_Vec one(item.centre, others[0].centre), two(item.centre, other.centre);
           const gp_Vec axis(item.axis.Direction());
           return one.Crossed(axis).Dot(two.Crossed(axis)) <
                  -0.9 * one.Crossed(axis).Magnitude() * two.Crossed(axis).Magnitude();
         });
}

Finding findMaterial(const Trial& trial, const Item& item, const Claim& claim) {
  const std::string& given = trial.inventory.bodies()[item.body].appearance.material;
  const trammel::Material* material = materialNamed(given);
  const bool differs =
      material != nullptr && materialNamed(claim.name) != nullptr && !std::string(material->name).ends_with(claim.name);
  return {.holds = !differs, .text = differs ? "it is of " + given : ""};
}

}  // namespace

bool facesWay(const Trial& trial, const Item& item, Way way) {
  const gp_Dir direction = way.sign > 0 ? worldAxis(way.axis) : -worldAxis(way.axis);
  const Bnd_Box& stock = trial.inventory.stockOf(item.body);
  const double offset = gp_Vec(centreOf(stock), item.centre).Dot(direction);
  if (trial.thing.is({Noun::Part, Noun::Section}) && trial.thing.has({Facing}))
    return isStacked(trial, item, direction);
  if (isBlend(item)) {
    const Body& body = trial.inventory.bodies()[item.body];
    // A shaft that is not laid along X has no left and right.
    if (!item.straight && way.axis == 0 && isTurned(trial.things[kThePart].form) &&
        !isParallel(item.axis.Direction(), direction))
      return true;
    const bool meets = std::ranges::any_of(item.between, [&](int face) {
      const auto plane = planeOf(body.face(face));
      return plane && plane->normal.IsEqual(direction, 1e-3);
    });
    return meets || (item.straight && isParallel(item.axis.Direction(), gp::DZ()) && way.axis == 2 &&
                     trial.things[kThePart].form == Form::Plate && trial.thing.has({Corner}) &&
                     item.centre.Y() * way.sign > centreOf(stock).Y() * way.sign);
  }
  if (!isParallel(item.axis.Direction(), direction) || (item.kind == Noun::Groove && item.inRound) ||
      item.kind == Noun::Thread)
    return offset > kNear;
  // The top left corner is that of the plan.
  if (item.through && way.axis == 2 && trial.thing.has({Corner}) && trial.thing.count(Facing) > 1 &&
      std::ranges::none_of(trial.thing.claims, [](const Claim& claim) { return claim.way.axis == 1; }))
    return (item.centre.Y() - centreOf(stock).Y()) * way.sign > kNear;
  // What goes through one wall of several is on that wall's side.
  const gp_XYZ size = stock.CornerMax().XYZ() - stock.CornerMin().XYZ();
  const auto depth = std::ranges::find(item.gauges, 1, &Gauge::slot);
  if (item.through) return way.axis == 2 || offset > 0 || depth->value > size.Coord(way.axis + 1) / 2;
  if (item.inRound) return offset > 0;
  return item.axis.Direction().Dot(direction) > 0;
}

bool isAt(const Trial& trial, const Item& item, const Pick& pick) {
  if (item.faces.empty()) return true;
  const Body& body = trial.inventory.bodies()[item.body];
  if (!pick.isEdge || !isBlend(item))
    return gapBetween(compoundOf(body.faces(item.faces)), pick.shape).distance < kNear;
  // The blend stands where the edge was, and not merely at its end.
  const double reach = 1.5 * std::max(item.gauges[0].value, item.kind == Noun::Chamfer ? item.gauges[1].value : 0);
  const auto onEdge = [&](int face) {
    const auto foot = surfacePointNear(body.face(face), middleOf(TopoDS::Edge(pick.shape)));
    return foot && distanceTo(pick.shape, foot->point) < kNear;
  };
  return distanceTo(compoundOf(body.faces(item.faces)), middleOf(TopoDS::Edge(pick.shape))) < reach &&
         std::ranges::all_of(item.between, onEdge);
}

Finding findWord(const Trial& trial, const Item& item, const Claim& claim) {
  const gp_Dir& axis = item.axis.Direction();
  switch (claim.role) {
    case Thread: return findThread(trial, item, claim);
    case Through:
      if (claim.name == "hole") return unless(passesThroughHole(trial, item), "it is in no hole");
      return unless(item.through || item.open || item.kind == Noun::Thread, "it is blind");
    case Blind:
      if (claim.name == "half" && !item.through) {
        const double half = sizeAlong(trial.inventory.stockOf(item.body), axis) / 2;
        return unless(std::abs(std::ranges::find(item.gauges, 1, &Gauge::slot)->value - half) < half / 10,
                      "it is not half as deep as the part");
      }
      return unless(!item.through, "it goes right through");
    case Tapped: return unless(!item.threads.empty(), "it has no thread");
    case LeftHand:
      return unless(item.leftHanded, item.threads.empty() ? "it has no thread" : "the thread is right-hand");
    case Clearance: return unless(item.threads.empty(), "it is tapped");
    case FlatBottom: return unless(item.flatBottom, item.through ? "it goes right through" : "it has a drill point");
    case Counterbored: return unless(item.counterbored, "it has no counterbore");
    case Countersunk: return unless(item.countersunk, "it has no countersink");
    case Outline: return findOutline(trial, item, claim);
    case Facing:
      // "Top and bottom" is either, and "top left" is both.
      return unless(std::ranges::any_of(trial.thing.claims,
                                        [&](const Claim& other) {
                                          return other.role == Facing && !other.replaced &&
                                                 other.way.axis == claim.way.axis && facesWay(trial, item, other.way);
                                        }),
                    "it is on another side");
    case Along: {
      const gp_Dir wanted = worldAxis(claim.way.axis);
      if (isBlend(item)) return unless(item.straight && isParallel(axis, wanted), "it runs another way");
      const bool liesAlong = item.kind == Noun::Pocket && item.lengthwise &&
                             (isParallel(*item.lengthwise, wanted) ||
                              (item.shape == Shape::Square && isSquare(*item.lengthwise, wanted))) &&
                             !claim.text.starts_with("in ");
      return unless(!item.hasAxis || liesAlong || isParallel(axis, wanted),
                    claim.text.starts_with("in ") ? "it is in an upright face" : "it runs another way");
    }
    case Across:
      // Across a narrow bore, both walls' holes are read as one.
      if (claim.name == "one" && item.through && isBored(trial.things[kThePart].form) &&
          sizeAlong(trial.inventory.boxOf(item), axis) > sizeAlong(trial.inventory.stockOf(item.body), axis) * 0.75)
        return unless(false, "it goes through both walls");
      if (claim.name == "side" && isTurned(trial.things[kThePart].form) && trial.things[kThePart].form != Form::Disc)
        return unless(isAxial(trial, item, true), "it is in an end");
      return unless(isSquare(axis, gp::DZ()), "it runs up and down");
    case Axial: return unless(isAxial(trial, item, claim.way.sign < 0), "it runs another way");
    case Inner:
      if (!isBlend(item))
        return unless(!trial.thing.is({Noun::Boss, Noun::Rib}) || isWithinStock(trial, item), "it is on the outside");
      return unless(!item.convex || isOnHole(trial, item) || trial.things[kThePart].form == Form::Box,
                    "it is on an outside edge");
    case Outer:
      if (!isBlend(item))
        return unless(!trial.thing.is({Noun::Boss, Noun::Rib}) || !isWithinStock(trial, item), "it is on the inside");
      return unless(item.convex && !isOnHole(trial, item), "it is on an inside edge");
    case Edges:
      if (claim.flank != Flank::Any) return findFlank(trial, item, claim);
      return unless(!isBlend(item) || trial.thing.has({Host, Inner, Picked}) || !isOnHole(trial, item),
                    "it is on a hole");
    case Corner: return unless(isCornerBlend(trial, item), "it is on another edge");
    case Origin: return unless(std::hypot(item.centre.X(), item.centre.Y()) < kNear, "its middle is elsewhere");
    case Upright:
      return unless(!trial.inventory.groundOf(item).empty() ||
                        std::max({std::abs(axis.X()), std::abs(axis.Y()), std::abs(axis.Z())}) > 1 - 1e-6,
                    "it is slanted");
    case Open:
      if (trial.thing.noun != Noun::Part) return unless(item.open, "it does not reach an edge");
      [[fallthrough]];
    case Closed: return findOpening(trial, item, claim);
    case Solid:
      return unless(subShapes(trial.inventory.bodies()[item.body].part->shape(), TopAbs_SHELL).size() == 1,
                    "it is hollow");
    case Spanning: return unless(spans(trial, item, lower(claim.text)), "it stops short, or runs another way");
    case Role::Material: return findMaterial(trial, item, claim);
    case Host: {
      const Items& hosts = trial.itemsOf(claim);
      if (claim.name == "between") return unless(liesBetween(item, hosts), "it is elsewhere");
      if (claim.negated)
        return unless(
            std::ranges::none_of(
                hosts, [&](const Item& host) { return !host.faces.empty() && trial.inventory.touch(item, host); }),
            "it is there");
      // A loose part with no size of its own is known only by its features.
      const Items& part = trial.matches[kThePart].items;
      const bool isLoose = trial.things[claim.other.value_or(kThePart)].has({Exists}) &&
                           trial.things[claim.other.value_or(kThePart)].noun == Noun::Part;
      if (hosts.empty() && isLoose && trial.inventory.bodies().size() > 1 && !part.empty() && !part[0].isWhole)
        return unless(item.body != part[0].body, "it is elsewhere");
      const bool isVague =
          trial.things[claim.other.value_or(kThePart)].is({Noun::Slab, Noun::Wall, Noun::Floor, Noun::Part}) &&
          trial.things[claim.other.value_or(kThePart)].claims.empty();
      return unless(isVague || hosts.empty() ||
                        std::ranges::any_of(hosts, [&](const Item& host) { return trial.inventory.touch(item, host); }),
                    "it is elsewhere");
    }
    case Picked:
      return unless(std::ranges::any_of(trial.past.picks, [&](const Pick& pick) { return isAt(trial, item, pick); }),
                    "it is elsewhere");
    default: return {true};
  }
}

}  // namespace trammel::gate
