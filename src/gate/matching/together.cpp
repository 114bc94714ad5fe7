#include "gate/matching/together.hpp"

#include <set>

namespace trammel::gate {
namespace {

using enum Role;

double countWanted(const Trial& trial, const Claim& claim) {
  if (claim.change)
    return trial.past.bases.contains(claim.id)
               ? changed(*claim.change, static_cast<double>(trial.past.bases.at(claim.id).size()))
               : 0;
  // "Four holes in each corner" is one in each.
  const auto places = static_cast<double>(placesOf(trial));
  return claim.value == places && (trial.thing.has({Corner}) || places > 2) ? places : claim.value * places;
}

Finding findCount(const Trial& trial, const Items& items, const Claim& claim) {
  const double wanted = countWanted(trial, claim);
  auto count = static_cast<double>(items.size());
  if (count != wanted && static_cast<double>(drillingsOf(items).size()) == wanted) count = wanted;
  const bool isDirection = claim.change && claim.change->amount == 0 && claim.change->factor == 1;
  return {isDirection ? (count - wanted) * claim.change->sign > 0 : agrees(claim, count, wanted), count, wanted,
          marksOn(items)};
}

}  // namespace

std::vector<Line> marksOn(const Items& items) {
  std::vector<Line> marks;
  for (const Item& item : items) marks.push_back({item.centre, item.centre});
  return marks;
}

gp_Pnt middleOf(const Items& items) {
  gp_XYZ sum;
  for (const Item& item : items) sum += item.centre.XYZ();
  return sum / static_cast<double>(items.size());
}

/// One drill makes the holes in both walls of a tube, so those may count as one.
Items drillingsOf(const Items& items) {
  if (items[0].kind != Noun::Hole || !items[0].through) return items;
  Items apart;
  std::set<std::array<int64_t, 5>> lines;
  for (const Item& item : items) {
    const gp_Ax1 line = canonical(item.axis);
    const gp_XYZ key = (line.Location().XYZ() + line.Direction().XYZ() * kPi) / kNear;
    if (lines
            .insert({std::llround(key.X() + 0.37), std::llround(key.Y() + 0.37), std::llround(key.Z() + 0.37),
                     std::llround(item.bore / kNear), static_cast<int64_t>(item.body)})
            .second)
      apart.push_back(item);
  }
  return apart;
}

/// The places that a count is multiplied by: "two in each corner".
size_t placesOf(const Trial& trial) {
  size_t places = 1;
  for (const Claim& claim : trial.thing.claims) {
    if (claim.replaced || (claim.name != "each" && claim.name != "every") || trial.thing.isBlend()) continue;
    if (claim.role == Corner) places *= 4;
    if (claim.role == Ends || (claim.role == Edges && claim.flank != Flank::Any)) places *= 2;
    if (claim.role != Host) continue;
    const Thing& host = trial.things[claim.other.value_or(kThePart)];
    places *= host.claims.empty() || host.is({Noun::Slab, Noun::Wall})
                  ? (host.noun == Noun::Wall ? 4 : 2)
                  : std::max<size_t>(1, trial.itemsOf(claim).size());
  }
  return places;
}

std::optional<size_t> numberWanted(const Trial& trial) {
  const Thing& thing = trial.thing;
  if (const Claim* count = thing.find({Count})) {
    const bool isExact =
        count->bound == Bound::Exactly && (count->isFigure || count->change.value_or(Change{}).amount > 0 ||
                                           count->change.value_or(Change{}).factor != 1);
    return isExact ? std::optional(static_cast<size_t>(std::max(0.0, countWanted(trial, *count)))) : std::nullopt;
  }
  if (thing.isBlend() || thing.plural || thing.known || thing.has({Rows}) ||
      thing.is({Noun::Counterbore, Noun::Countersink, Noun::Thread}))
    return std::nullopt;
  if (thing.count(Facing) > 1 ||
      (thing.has({Ends}) && (thing.find({Ends})->both || thing.find({Ends})->name == "faces") && placesOf(trial) == 1))
    return std::nullopt;
  return std::max(placesOf(trial),
                  thing.count(Position) > 0 ? pointsOf(thing, thing.find({Position})->point).size() : 1);
}

Finding findTogether(const Trial& trial, const Items& items, const Claim& claim) {
  switch (claim.role) {
    case Count: return findCount(trial, items, claim);
    case Rows:
    case Gap:
    case Pitch: return findOnEachSide(trial, items, claim, findGrid);
    case Inset:
      return isMarginOfPattern(trial.thing, claim) ? findOnEachSide(trial, items, claim, findMargin) : Finding{true};
    case Distance: return claim.other ? Finding{true} : items.size() > 1 ? findGrid(trial, items, claim) : Finding{};
    case Bearing:
      if (claim.listed > 1)
        return findOrder(trial, items[0], claim).holds ? findOrder(trial, items.back(), claim)
                                                       : findOrder(trial, items[0], claim);
      [[fallthrough]];
    case Circle:
    case CircleRadius:
    case Spacing: return findCircle(trial, items, claim);
    case Even: return findEven(items, trial.thing, claim);
    case Position: return claim.change ? Finding{true} : findPosition(trial, items, claim);
    case Centre: return findCentre(trial, items, claim);
    case Corner: return trial.thing.isBlend() ? findSharpEdge(trial, items, claim) : findOutermost(trial, items, claim);
    case Ends: return findOutermost(trial, items, claim);
    case Identical: {
      const Items& others = trial.past.earlier.empty() || trial.thing.known ? Items{items[0]} : trial.past.earlier;
      return unless(std::ranges::all_of(items,
                                        [&](const Item& item) {
                                          return std::ranges::any_of(
                                              others, [&](const Item& other) { return item.resembles(other); });
                                        }),
                    "it has another size");
    }
    case Lengthwise:
    case Crosswise: return findRun(trial, items, claim);
    case All: return trial.thing.isBlend() ? findSharpEdge(trial, items, claim) : Finding{true};
    case Edges: return (trial.thing.isBlend() ? findSharpEdge : findAtEachFlank)(trial, items, claim);
    case Facing: {
      if (std::ranges::none_of(items, [&](const Item& item) { return facesWay(trial, item, claim.way); }))
        return unless(false, "there is none on that side");
      return trial.thing.isBlend() && !trial.thing.has({Edges, Corner, Host, Ends})
                 ? findSharpEdge(trial, items, {.role = Edges, .both = true})
                 : Finding{true};
    }
    case Host: return findInEach(trial, items, claim);
    case Picked:
      return unless(std::ranges::all_of(trial.past.picks,
                                        [&](const Pick& pick) {
                                          return std::ranges::any_of(
                                              items, [&](const Item& item) { return isAt(trial, item, pick); });
                                        }),
                    "one of those that you picked has none");
    case Exists: {
      const auto wanted = numberWanted(trial);
      if (trial.thing.has({Count}) || trial.thing.isBlend() || trial.thing.noun == Noun::Wall) return {true};
      const bool isInOneWall = trial.thing.has({Across}) && trial.thing.find({Across})->name == "one";
      const bool holds = wanted ? items.size() == *wanted || (drillingsOf(items).size() == *wanted && !isInOneWall)
                                : !trial.thing.plural || items.size() > 1;
      return unless(holds, items.size() == 1 ? "there is only one" : "there are " + std::to_string(items.size()));
    }
    case Unknown: return {};
    default: return {true};
  }
}

}  // namespace trammel::gate
