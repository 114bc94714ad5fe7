// Figures of one feature: its sizes and its place.
#include <numeric>
#include <set>

#include "gate/matching/trial.hpp"

namespace trammel::gate {
namespace {

using enum Role;

constexpr int kPlaceSlots = 100;

double coordinate(const gp_Pnt& point, int axis) { return point.Coord(axis + 1); }

Gauge towards(const gp_Pnt& from, int axis, double level, int slot) {
  gp_Pnt to = from;
  to.SetCoord(axis + 1, level);
  return {{}, {}, from.Distance(to), {from, to}, slot};
}

Gauge coordinateOf(const gp_Pnt& point, int axis, int slot) {
  Gauge gauge = towards(point, axis, 0, slot);
  gauge.value = coordinate(point, axis);
  return gauge;
}

/// To the nearer side of the part, or of the face that it is on, along each axis that runs across it.
std::vector<Gauge> insetsOf(const Trial& trial, const Item& item, const Claim& claim) {
  const Items& part = trial.matches[kThePart].items;
  const size_t body = item.kind == Noun::Part && !part.empty() ? part[0].body : item.body;
  std::vector<Bnd_Box> boxes = {trial.inventory.stockOf(body)};
  for (const features::Flat* flat : claim.end == End::Outside || claim.role == Above
                                        ? decltype(trial.inventory.groundOf(item))()
                                        : trial.inventory.groundOf(item)) {
    Bnd_Box& box = boxes.emplace_back();
    for (const double u : {-0.5, 0.5}) {
      for (const double v : {-0.5, 0.5}) box.Add(flat->frame.at({u * flat->size[0], v * flat->size[1]}));
    }
  }
  Way way = claim.role == Above ? Way{2, -1} : claim.way;
  // The top edge of a plate that lies flat is the one at the top of its plan.
  if (way.axis == 2 && item.hasAxis && item.kind != Noun::Groove && isParallel(item.axis.Direction(), gp::DZ()))
    way.axis = 1;
  const auto isLongest = [](const Bnd_Box& box, int axis) {
    const gp_XYZ size = box.CornerMax().XYZ() - box.CornerMin().XYZ();
    return size.Coord(axis + 1) > std::max({size.X(), size.Y(), size.Z()}) - kNear;
  };
  std::vector<Gauge> gauges;
  for (int axis = 0; axis < 3; ++axis) {
    const bool runsAcross = item.kind == Noun::Groove
                                ? isParallel(worldAxis(axis), item.axis.Direction())
                                : isSquare(worldAxis(axis), item.axis.Direction()) || item.kind == Noun::Rib;
    if (!runsAcross || (way && way.axis != axis)) continue;
    for (const Bnd_Box& box : boxes) {
      if (claim.name == "end" && !way && !isLongest(box, axis)) continue;
      if (isAny(claim.flank, {Flank::Long, Flank::Short}) && !isAtFlank(box, axis, claim.flank)) continue;
      const Gauge low = towards(item.centre, axis, coordinate(box.CornerMin(), axis), kPlaceSlots + 10 + axis);
      const Gauge high = towards(item.centre, axis, coordinate(box.CornerMax(), axis), low.slot);
      bool isLow = way ? way.sign < 0 : low.value < high.value;
      if (isAny(claim.flank, {Flank::Same, Flank::Other}) && (claim.other || !trial.thing.plural)) {
        // With no earlier feature, it is the feature's own nearer side that "the other" is not.
        const Way earlier = claim.other ? sideOf(trial, *claim.other) : Way{axis, isLow ? -1 : 1};
        if (earlier.axis != axis) continue;
        isLow = (earlier.sign < 0) == (claim.flank == Flank::Same);
      }
      Gauge gauge = isLow ? low : high;
      if (claim.flank == Flank::Other) gauge.slot += 10;
      gauges.push_back(gauge);
      if (item.kind == Noun::Hole || item.shape == Shape::Round || claim.role == Above) continue;
      const Bnd_Box own = trial.inventory.boxOf(item);
      gauge.line[0].SetCoord(axis + 1, coordinate(isLow ? own.CornerMin() : own.CornerMax(), axis));
      gauge.value = gauge.line[0].Distance(gauge.line[1]);
      gauges.push_back(gauge);
    }
  }
  for (const Item& round : way ? Items() : trial.inventory.of(Noun::Section)) {
    const double offset = offsetOf(item.centre, round.axis);
    if (round.body != body || !isParallel(round.axis.Direction(), item.axis.Direction()) || offset < kNear ||
        round.degrees < 300)
      continue;
    const gp_Pnt hub = along(round.axis, distanceAlong(round.axis, item.centre));
    const gp_Pnt rim = along({hub, gp_Vec(hub, item.centre)}, round.gauges[0].value / 2);
    gauges.push_back({{}, {}, round.gauges[0].value / 2 - offset, {item.centre, rim}, kPlaceSlots + 13});
  }
  // "Above the base" may be from its top.
  for (const features::Flat& flat :
       claim.role == Above && !claim.way ? trial.inventory.flatsOf(body) : std::vector<features::Flat>()) {
    if (flat.frame.normal.Z() > 0.999 && flat.frame.origin.Z() < item.centre.Z())
      gauges.push_back(towards(item.centre, 2, flat.frame.origin.Z(), kPlaceSlots + 12));
  }
  return gauges;
}

Gauge acrossFrom(const Item& item, const gp_Pnt& other, const Claim& claim, int slot) {
  if (claim.way.sign != 0) {
    Gauge gauge = towards(item.centre, claim.way.axis, coordinate(other, claim.way.axis), slot);
    gauge.value = gp_Vec(other, item.centre).Dot(worldAxis(claim.way.axis)) * claim.way.sign;
    return gauge;
  }
  const gp_Pnt level =
      other.Translated(gp_Vec(item.axis.Direction()) * -distanceAlong({item.centre, item.axis.Direction()}, other));
  return {{}, {}, level.Distance(item.centre), {item.centre, level}, slot};
}

std::vector<Gauge> placesOf(const Trial& trial, const Item& item, const Claim& claim) {
  const int axis = claim.way.axis;
  if (claim.role == Position && claim.way) return {coordinateOf(item.centre, axis, kPlaceSlots + axis)};
  if (claim.role == From || claim.role == To) {
    const Bnd_Box box = trial.inventory.boxOf(item);
    gp_Pnt low = item.centre, high = item.centre;
    low.SetCoord(axis + 1, coordinate(box.CornerMin(), axis));
    high.SetCoord(axis + 1, coordinate(box.CornerMax(), axis));
    const bool isRange = trial.thing.has({From}) && trial.thing.has({To});
    std::vector<Gauge> ends;
    if (isRange || claim.role == From) ends.push_back(coordinateOf(low, axis, kPlaceSlots + 4 + axis));
    if (isRange || claim.role == To) ends.push_back(coordinateOf(high, axis, kPlaceSlots + 7 + axis));
    return ends;
  }
  if (claim.role == Offset)
    return {acrossFrom(item, centreOf(trial.inventory.stockOf(item.body)), claim, kPlaceSlots + 14)};
  if (claim.role == Distance && claim.other) {
    std::vector<Gauge> gauges;
    for (const Item& other : trial.itemsOf(claim))
      gauges.push_back(acrossFrom(item, other.centre, claim, kPlaceSlots + 15));
    return gauges.empty() ? gauges : std::vector{std::ranges::min(gauges, {}, &Gauge::value)};
  }
  return claim.role == Inset || claim.role == Above ? insetsOf(trial, item, claim) : std::vector<Gauge>();
}

/// Whether one item tells; the rest are said of several together, or are words.
bool isGauged(const Thing& thing, const Claim& claim) {
  if (isMarginOfPattern(thing, claim)) return false;
  if (claim.role == Position) return claim.change.has_value();
  return isSize(claim.role) || isPlace(claim.role) || (claim.role == Distance && claim.other);
}

/// How many measurements the figure stands for: a corner hole is that far from two edges.
int timesOf(const Trial& trial, const Claim& claim) {
  if (claim.role == Inset) {
    const Claim* count = trial.thing.find({Count});
    const bool isInCorners = claim.both || trial.thing.has({Corner}) ||
                             (claim.name == "edges" && (count != nullptr ? count->value == 4 : !trial.thing.plural));
    return !claim.way && claim.name != "end" && claim.flank == Flank::Any && isInCorners &&
                   trial.thing.count(Inset) == 1 && !isTurned(trial.things[kThePart].form)
               ? 2
               : 1;
  }
  const bool isEven = trial.thing.noun == Noun::Chamfer && claim.role == Size && trial.thing.count(Size) == 1 &&
                      !trial.thing.has({Angle});
  return isEven ? 2 : claim.times;
}

/// Whether it has moved across its own axis in a direction of which nothing was said.
bool drifts(const Thing& thing, const Item& item, const Item& origin) {
  return std::ranges::any_of(std::array{0, 1, 2}, [&](int axis) {
    const bool isSaid = std::ranges::any_of(thing.claims, [&](const Claim& claim) {
      return isPlace(claim.role) && !claim.replaced && (!claim.way || claim.way.axis == axis);
    });
    return !isSaid && isSquare(worldAxis(axis), item.axis.Direction()) &&
           std::abs(coordinate(item.centre, axis) - coordinate(origin.centre, axis)) > kNear;
  });
}

struct Option {
  Gauge gauge;
  double wanted;
  bool holds;
};

std::vector<Option> optionsFor(const Trial& trial, const Item& item, const Claim& claim) {
  std::vector<Option> options;
  if (!claim.change) {
    for (const Gauge& gauge : gaugesFor(trial, item, claim))
      options.push_back({gauge, claim.value, agrees(claim, gauge.value)});
    return options;
  }
  const auto bases = trial.past.bases.find(claim.id);
  if (bases == trial.past.bases.end() || bases->second.empty()) return options;
  const Item* origin = item.originAmong(bases->second);
  // A feature that was built anew stands for the old one, if there was no doubt which that is.
  if (origin == nullptr &&
      std::ranges::all_of(bases->second, [&](const Item& base) { return base.resembles(bases->second[0]); }))
    origin = bases->second.data();
  if (origin == nullptr) return options;
  const Change& change = *claim.change;
  if (claim.role == Shift) {
    const Gauge moved{{}, {}, item.centre.Distance(origin->centre), {origin->centre, item.centre}, kPlaceSlots + 16};
    return {{moved, change.amount, agrees(claim, moved.value, change.amount)}};
  }
  if (claim.role == Position && claim.way && drifts(trial.thing, item, *origin))
    return {
        {{.value = item.centre.Distance(origin->centre), .line = {origin->centre, item.centre}}, change.amount, false}};
  for (const Gauge& gauge : gaugesFor(trial, item, claim)) {
    // The gauges of a base are those that this claim could be about.
    const auto was = claim.way ? origin->gauges.begin() : std::ranges::find(origin->gauges, gauge.slot, &Gauge::slot);
    if (was == origin->gauges.end()) continue;
    const double wanted = changed(change, was->value);
    const bool isDirection = change.amount == 0 && change.factor == 1 && change.sign != 0;
    const bool eitherWay = change.sign == 0 && agrees(claim, gauge.value, was->value - change.amount);
    options.push_back({gauge, wanted,
                       isDirection ? (gauge.value - was->value) * change.sign > kNear
                                   : agrees(claim, gauge.value, wanted) || (eitherWay && change.factor == 1)});
  }
  return options;
}

/// "100 x 60 x 5, 5 thick", or one size that is given in two sentences.
bool repeats(const Claim& a, const Claim& b) {
  if ((a.listed == 1) != (b.listed == 1)) return std::max(a.listed, b.listed) >= 3 && a.role != b.role;
  return a.listed == 1 && a.role == b.role && a.role != Size && (a.way == b.way || !a.way || !b.way);
}

}  // namespace

bool agrees(const Claim& claim, double measured, double wanted) {
  const double slack = claim.bound == Bound::About ? std::abs(wanted) / 20 : std::max(claim.tolerance, kSameLength);
  if (claim.bound == Bound::Clears)
    return measured > wanted - slack && measured < wanted + std::max(0.5, wanted / 30) + slack;
  return (measured > wanted - slack || claim.bound == Bound::AtMost) &&
         (measured < wanted + slack || claim.bound == Bound::AtLeast);
}

bool isMarginOfPattern(const Thing& thing, const Claim& claim) {
  const Claim* count = thing.find({Count});
  const bool isPattern = thing.has({Even, Pitch, Rows}) || (count != nullptr && count->value != 4 && count->value > 2);
  return claim.role == Inset && !claim.change && isPattern && !thing.has({Corner, Circle, CircleRadius, Ends});
}

double changed(const Change& change, double from) {
  return from * change.factor + change.amount * (change.sign < 0 ? -1 : 1);
}

std::vector<Gauge> gaugesFor(const Trial& trial, const Item& item, const Claim& claim) {
  if (!isSize(claim.role)) return placesOf(trial, item, claim);
  const bool isExtent = isAny(claim.role, {Size, Length, Width, Height, Depth, Thickness, Reach});
  const auto isMeant = [&](const Gauge& gauge, End end) {
    if (gauge.end != end || (claim.slot >= 0 && gauge.slot != claim.slot)) return false;
    const bool isPinned = claim.slot >= 0 && claim.slot < 3 && item.kind == Noun::Part;
    const bool isCubesHeight = claim.role == Side && claim.times == 3 && gauge.names.has(Height);
    const bool isRoundsSize = claim.role == Size && trial.thing.noun == Noun::Pocket && gauge.names.has(Diameter);
    // A window in a panel that lies flat is as wide and as high as it is in plan.
    if (item.kind == Noun::Pocket && item.through && trial.thing.has({Height}) && isAny(claim.role, {Width, Height}) &&
        isParallel(item.axis.Direction(), gp::DZ()))
      return gauge.direction() && isParallel(*gauge.direction(), claim.role == Width ? gp::DX() : gp::DY());
    const bool answers =
        gauge.names.has(claim.role) || gauge.answers.has(claim.role) || isPinned || isCubesHeight || isRoundsSize;
    if (!claim.way || !isExtent) return answers;
    const auto direction = gauge.direction();
    return direction && isParallel(*direction, worldAxis(claim.way.axis)) &&
           (answers || gauge.answers.has(Size) || item.kind == Noun::Rib) && !gauge.names.has(Radius);
  };
  // "Overall" and "outside" add nothing where there is only one such size, and a taper's plain size is its largest.
  const bool isPlain = isAny(claim.end, {End::Overall, End::Outside}) || item.kind != Noun::Part;
  std::vector<Gauge> gauges;
  for (const End end : {claim.end, isPlain ? End::Any : claim.end,
                        claim.end == End::Any ? item.kind == Noun::Groove ? End::Top
                                                : item.kind == Noun::Part ? End::Any
                                                                          : End::Bottom
                                              : claim.end}) {
    if (gauges.empty())
      std::ranges::copy_if(item.gauges, std::back_inserter(gauges),
                           [&](const Gauge& gauge) { return isMeant(gauge, end); });
  }
  // "100 x 40 x 8 overall" need not count a boss that is described apart.
  if (claim.end == End::Overall && claim.listed > 2 && item.kind == Noun::Part)
    std::ranges::copy_if(item.gauges, std::back_inserter(gauges),
                         [&](const Gauge& gauge) { return isMeant(gauge, End::Any); });
  // The last figure of a box's or a pocket's three is its depth.
  const bool isDeep = item.kind == Noun::Pocket || item.kind == Noun::Boss ||
                      (trial.thing.form == Form::Box && claim.end != End::Inside);
  const int depth = item.kind == Noun::Part ? 2 : 1;
  // A notch through a plate is read as a channel across its edge, whose length is the plate's thickness.
  const auto isThickness = [&](const Gauge& gauge) {
    return gauge.slot != depth && gauge.direction() && isParallel(*gauge.direction(), gp::DZ()) &&
           gauge.value > sizeAlong(trial.inventory.stockOf(item.body), gp::DZ()) - kNear;
  };
  if (claim.role == Size && claim.listed == 2 && item.openSides == 2 && std::ranges::any_of(gauges, isThickness))
    std::erase_if(gauges, isThickness);
  else if (claim.role == Size && claim.listed > 1 && isDeep && !claim.way)
    std::erase_if(gauges, [&](const Gauge& gauge) { return (gauge.slot == depth) != (claim.place == 2); });
  return gauges;
}

std::vector<Finding> findingsOn(const Trial& trial, const Item& item) {
  const std::vector<Claim>& claims = trial.thing.claims;
  std::vector<Finding> findings(claims.size(), {true});
  std::vector<std::pair<size_t, std::vector<Option>>> open;
  for (size_t at = 0; at < claims.size(); ++at) {
    if (claims[at].replaced) continue;
    if (isGauged(trial.thing, claims[at]))
      open.emplace_back(at, optionsFor(trial, item, claims[at]));
    else
      findings[at] = findWord(trial, item, claims[at]);
  }
  // Those with the least choice go first, and those that fail last, so that they are shown what is left.
  std::ranges::stable_sort(open, {}, [](const auto& entry) {
    return static_cast<size_t>(std::ranges::count(entry.second, true, &Option::holds) - 1);
  });
  std::multimap<int, const Claim*> used;
  for (auto& [at, options] : open) {
    const Claim& claim = claims[at];
    std::ranges::stable_sort(options, {}, [&](const Option& option) {
      return std::tuple(!option.holds, used.contains(option.gauge.slot), !option.gauge.names.has(claim.role),
                        std::abs(option.gauge.value - option.wanted));
    });
    Finding& finding = findings[at] = {true};
    std::set<int> own;
    for (const Option& option : options) {
      const auto [first, last] = used.equal_range(option.gauge.slot);
      const bool isFree = std::all_of(first, last, [&](const auto& user) { return repeats(claim, *user.second); });
      if (!isFree || !finding.holds || std::cmp_equal(own.size(), timesOf(trial, claim)) ||
          !own.insert(option.gauge.slot).second)
        continue;
      finding = {option.holds, option.gauge.value, option.wanted, std::move(finding.lines), option.gauge.slot};
      finding.lines.push_back(option.gauge.line);
    }
    if (finding.holds && std::cmp_less(own.size(), timesOf(trial, claim))) finding = {};
    if (!finding.value && !options.empty()) finding.text = "each such size stands for another figure";
    for (const int slot : own) used.emplace(slot, &claim);
  }
  return findings;
}

}  // namespace trammel::gate
