// Claims about several features together: how many, how they are laid out, and where.
#include <set>

#include "gate/matching/trial.hpp"

namespace trammel::gate {
namespace {

using enum Role;

std::vector<gp_Ax1> axesOf(const Items& items) {
  std::vector<gp_Ax1> axes;
  for (const Item& item : items) axes.emplace_back(item.centre, item.axis.Direction());
  return axes;
}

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
    if (claim.role == Ends) places *= 2;
    if (claim.role != Host) continue;
    const Thing& host = trial.things[claim.other.value_or(kThePart)];
    places *= host.claims.empty() || host.is({Noun::Slab, Noun::Wall})
                  ? (host.noun == Noun::Wall ? 4 : 2)
                  : std::max<size_t>(1, trial.itemsOf(claim).size());
  }
  return places;
}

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

/// The option that agrees, leaving out those that an earlier figure of the same role has.
Finding choose(const Trial& trial, const Claim& claim, std::vector<Gauge> options, bool ofAll) {
  if (claim.way)
    std::erase_if(options, [&](const Gauge& option) {
      return !option.direction() || !isParallel(*option.direction(), worldAxis(claim.way.axis));
    });
  double wanted = claim.value;
  if (const auto base = trial.past.bases.find(claim.id);
      claim.change && base != trial.past.bases.end() && !base->second.empty() && !base->second[0].gauges.empty())
    wanted = changed(*claim.change, base->second[0].gauges[0].value);
  for (const Claim* other = trial.thing.claims.data(); other != &claim && !claim.way; ++other) {
    const auto taken = std::ranges::find_if(options, [&](const Gauge& option) { return agrees(*other, option.value); });
    if (other->role == claim.role && !other->replaced && taken != options.end() &&
        (other->listed > 1 || other->value != claim.value))
      options.erase(taken);
  }
  if (options.empty()) return {.text = "they are not laid out so"};
  std::ranges::sort(options, {}, [&](const Gauge& option) { return std::abs(option.value - wanted); });
  const Gauge& found = ofAll ? options.back() : options[0];
  return {agrees(claim, found.value, wanted), found.value, wanted, {found.line}};
}

Finding findGrid(const Trial& trial, const Items& all, const Claim& claim) {
  const Items items = drillingsOf(all);
  std::vector<Gauge> options;
  const auto grid = items.size() > 1 ? features::gridOf(axesOf(items)) : std::nullopt;
  for (int side = 0; grid && side < 2; ++side) {
    const double span = grid->pitches[side] * (claim.role == Rows ? grid->counts[side] - 1 : 1);
    const gp_Dir direction = side == 0 ? grid->frame.u : grid->frame.v;
    const gp_Pnt corner =
        grid->frame.at({-grid->pitches[0] * (grid->counts[0] - 1) / 2, -grid->pitches[1] * (grid->counts[1] - 1) / 2});
    if (claim.role == Rows || grid->counts[side] > 1)
      options.push_back(
          {{}, {}, claim.role == Rows ? grid->counts[side] : span, {corner, along({corner, direction}, span)}});
  }
  // Ribs and grooves follow one another along their own axes.
  if (!grid && claim.role != Rows && all.size() > 1 && drillingsOf(all).size() == all.size()) {
    Items row = all;
    const gp_Ax1 axis = row[0].axis;
    std::ranges::sort(row, {}, [&](const Item& item) { return distanceAlong(axis, item.centre); });
    for (size_t at = 1; at < row.size() && offsetOf(row[at].centre, axis) < kNear; ++at)
      options.push_back({{}, {}, row[at].centre.Distance(row[at - 1].centre), {row[at - 1].centre, row[at].centre}});
  }
  for (Gauge& option : options) {
    if (claim.role == Gap)
      option.value -= sizeAlong(trial.inventory.boxOf(items[0]), option.direction().value_or(gp::DX()));
  }
  return choose(trial, claim, options, claim.role != Rows && trial.thing.count(claim.role) == 1);
}

Finding findMargin(const Trial& trial, const Items& items, const Claim& claim) {
  // By the axis that it is measured along.
  std::map<int, Gauge> nearest;
  for (const Item& item : items) {
    for (const Gauge& gauge : gaugesFor(trial, item, claim)) {
      Gauge& least = nearest.try_emplace(gauge.slot, gauge).first->second;
      if (agrees(claim, gauge.value) ? gauge.value < least.value + kNear || least.line[0].IsEqual(gauge.line[0], kNear)
                                     : gauge.value < least.value && !least.line[0].IsEqual(gauge.line[0], kNear))
        least = gauge;
    }
  }
  std::vector<Gauge> options;
  for (const auto& [slot, gauge] : nearest) options.push_back(gauge);
  Claim anyWay = claim;
  anyWay.way = {};
  Thing alone{.claims = {anyWay}};
  return choose({trial.inventory, trial.things, alone, trial.past, trial.matches}, alone.claims[0], options, false);
}

bool isOneRow(const Items& items) {
  const gp_Pnt& first = items[0].centre;
  const auto last = std::ranges::max(items, {}, [&](const Item& item) { return item.centre.Distance(first); }).centre;
  return first.Distance(last) > kNear && std::ranges::all_of(items, [&](const Item& item) {
           return offsetOf(item.centre, {first, gp_Vec(first, last)}) < kNear;
         });
}

/// A slot or a rib runs its own way, a lone hole with its axis, and a row from one to the next.
Finding findRun(const Trial& trial, const Items& items, const Claim& claim) {
  const Bnd_Box& stock = trial.inventory.stockOf(items[0].body);
  const double longest = std::max({sizeAlong(stock, gp::DX()), sizeAlong(stock, gp::DY()), sizeAlong(stock, gp::DZ())});
  const bool isRound = items[0].shape == Shape::Round;
  if (isRound && items.size() > 1 && !isOneRow(items)) return {true};
  if (claim.name == "edge" && offsetOf(centreOf(stock), {middleOf(items), items[0].axis.Direction()}) < kNear)
    return {.text = "it is in the middle"};
  if (claim.name == "edge" && isRound && items.size() == 1) return {true};
  const bool holds = std::ranges::all_of(items, [&](const Item& item) {
    const gp_Dir run = !isRound           ? item.lengthwise.value_or(item.axis.Direction())
                       : items.size() > 1 ? gp_Dir(gp_Vec(items[0].centre, items[1].centre))
                                          : item.axis.Direction();
    const auto isSo = [&](const gp_Dir& way) {
      const bool isLongest = sizeAlong(stock, way) > longest - kNear;
      return std::ranges::any_of(std::array{0, 1, 2}, [&](int axis) { return isParallel(way, worldAxis(axis)); }) &&
             isLongest == (claim.role == Lengthwise);
    };
    // A channel may be wider than it is long.
    return isSo(run) || (item.open && isSo(run.Crossed(item.axis.Direction())) &&
                         item.gauges[1].value > sizeAlong(stock, run.Crossed(item.axis.Direction())) - kNear);
  });
  return {.holds = holds, .text = holds ? "" : "it runs another way"};
}

/// The holes in each leg of a bracket are a pattern of their own.
template <class Find>
Finding findOnEachSide(const Trial& trial, Items items, const Claim& claim, const Find& find) {
  Finding found;
  do {
    const gp_Dir side = items[0].axis.Direction();
    const auto rest =
        std::ranges::stable_partition(items, [&](const Item& item) { return isParallel(item.axis.Direction(), side); });
    found = find(trial, Items(items.begin(), rest.begin()), claim);
    items.erase(items.begin(), rest.begin());
  } while (found.holds && !items.empty());
  return found;
}

/// On the part's middle, or on the axis of anything round.
bool isHub(const Trial& trial, const Item& item, const gp_Ax1& axis) {
  if (offsetOf(centreOf(trial.inventory.stockOf(item.body)), axis) < kNear || trial.thing.has({Position})) return true;
  const auto ground = trial.inventory.groundOf(item);
  if (std::ranges::any_of(ground,
                          [&](const features::Flat* flat) { return offsetOf(flat->frame.origin, axis) < kNear; }))
    return true;
  return std::ranges::any_of(std::array{Noun::Section, Noun::Hole}, [&](Noun kind) {
    return std::ranges::any_of(trial.inventory.of(kind), [&](const Item& round) {
      return isParallel(round.axis.Direction(), axis.Direction()) && offsetOf(round.centre, axis) < kNear;
    });
  });
}

Finding findCircle(const Trial& trial, const Items& all, const Claim& claim) {
  const Items items = drillingsOf(all);
  const auto circle = items.size() > 1 ? features::boltCircleOf(axesOf(items)) : std::nullopt;
  if (!circle) return {.text = "they do not lie on one circle"};
  if (!circle->even) return {.text = "they are not evenly spaced"};
  if (!isHub(trial, items[0], circle->axis)) return {.text = "their circle is off centre"};
  const gp_Pnt& first = items[0].centre;
  const gp_Pnt hub = along(circle->axis, distanceAlong(circle->axis, first));
  if (claim.role == Bearing) {
    const gp_Dir way = claim.way.sign < 0 ? -worldAxis(claim.way.axis) : worldAxis(claim.way.axis);
    const bool holds = std::ranges::any_of(items, [&](const Item& item) {
      return offsetOf(along({hub, way}, circle->diameter / 2), {item.centre, circle->axis.Direction()}) < kNear;
    });
    return {.holds = holds, .text = holds ? "" : "none of them is there"};
  }
  const double value = claim.role == Spacing ? 360.0 / static_cast<double>(items.size())
                                             : circle->diameter / (claim.role == CircleRadius ? 2 : 1);
  return choose(trial, claim, {{{}, {}, value, {first, claim.role == Circle ? first.Mirrored(hub) : hub}}}, true);
}

Finding findPosition(const Trial& trial, const Items& items, const Claim& claim) {
  const int axis = claim.way.axis;
  if (!claim.way) return {};
  Finding found{true};
  const auto note = [&](const Item& item, double wanted) {
    gp_Pnt foot = item.centre;
    foot.SetCoord(axis + 1, 0);
    if (found.holds)
      found = {agrees(claim, item.centre.Coord(axis + 1), wanted), item.centre.Coord(axis + 1), wanted,
               std::move(found.lines)};
    found.lines.push_back({foot, item.centre});
  };
  const auto points = pointsOf(trial.thing);
  // One point for a whole pattern is its middle.
  const bool isPoint =
      points.size() == 1 && std::ranges::count_if(points[0], [](double each) { return std::isnan(each); }) < 2;
  if (isPoint && trial.thing.has({Even, Rows, Pitch, Circle, CircleRadius})) {
    note({.centre = middleOf(items)}, claim.value);
    return found;
  }
  for (const auto& point : pointsOf(trial.thing, claim.point))
    note(*std::ranges::min_element(items, {}, [&](const Item& item) { return missOf(item, point); }), point[axis]);
  for (const Item& item : items) {
    if (std::ranges::none_of(
            points, [&](const auto& point) { return agrees(claim, item.centre.Coord(axis + 1), point[axis]); }))
      note(item, claim.value);
  }
  return found;
}

/// A turned part's axis, or else the longest way across a feature.
gp_Dir lengthOf(const Bnd_Box& stock, const Item& item, const Items& part) {
  if (!part.empty() && part[0].hasAxis) return part[0].axis.Direction();
  return std::ranges::max({gp::DX(), gp::DY(), gp::DZ()}, {}, [&](const gp_Dir& way) {
    return isParallel(way, item.axis.Direction()) ? 0 : sizeAlong(stock, way);
  });
}

Finding findCentre(const Trial& trial, const Items& items, const Claim& claim) {
  const Item& first = items[0];
  const Claim* host = trial.thing.find({Host});
  const Items none;
  const Items& hosts =
      host != nullptr && !trial.things[host->other.value_or(kThePart)].claims.empty() ? trial.itemsOf(*host) : none;
  const auto missOfMiddle = [&](const Item& item, const gp_Pnt& centre) {
    std::vector<gp_Pnt> middles;
    for (const Item& each : hosts) {
      if (each.kind != Noun::Slab) middles.push_back(each.centre);
    }
    if (middles.empty()) middles.push_back(centreOf(trial.inventory.stockOf(item.body)));
    const bool isAlong = item.kind == Noun::Rib || (item.kind == Noun::Groove && item.inRound);
    const Frame frame = Frame::through(centre, item.axis.Direction());
    const auto missOf = [&](const gp_Pnt& middle) {
      const gp_Vec miss(centre, middle);
      if (isAlong) return std::abs(miss.Dot(frame.normal));
      if (claim.name == "along")
        return std::abs(miss.Dot(lengthOf(trial.inventory.stockOf(item.body), item, trial.matches[kThePart].items)));
      return claim.bound == Bound::AtLeast ? std::min(std::abs(miss.Dot(frame.u)), std::abs(miss.Dot(frame.v)))
                                           : std::hypot(miss.Dot(frame.u), miss.Dot(frame.v));
    };
    // The faces are read only where the box does not settle it.
    if (missOf(middles[0]) >= kNear && !isAlong) {
      for (const features::Flat* flat : trial.inventory.groundOf(item)) {
        middles.push_back(flat->frame.origin);
      }
    }
    return missOf(std::ranges::min(middles, {}, missOf));
  };
  double miss = hosts.size() > 1 ? 0 : missOfMiddle(first, middleOf(items));
  for (const Item& item : hosts.size() > 1 ? items : none) miss = std::max(miss, missOfMiddle(item, item.centre));
  return {.holds = miss < kNear,
          .lines = marksOn(items),
          .text = miss < kNear ? "" : "it is " + show(miss) + " off centre"};
}

/// Each lies in the outer part of the stock along all the axes that count, and no such place is empty.
Finding findOutermost(const Trial& trial, const Items& items, const Claim& claim) {
  constexpr double kInnermost = 0.19;
  const Items& part = trial.matches[kThePart].items;
  const Bnd_Box& stock =
      trial.inventory.stockOf(items[0].kind == Noun::Part && !part.empty() ? part[0].body : items[0].body);
  const gp_XYZ size = stock.CornerMax().XYZ() - stock.CornerMin().XYZ();
  std::vector<int> axes;
  for (int axis = 0; axis < 3; ++axis) {
    if (claim.role == Ends || isSquare(worldAxis(axis), items[0].axis.Direction())) axes.push_back(axis);
  }
  const bool isTurnedPart = !part.empty() && part[0].hasAxis;
  if (claim.role == Ends)
    axes = {*std::ranges::max_element(axes, {}, [&](int axis) {
      return isTurnedPart ? std::abs(part[0].axis.Direction().Coord(axis + 1)) : size.Coord(axis + 1);
    })};
  std::map<std::vector<bool>, size_t> places;
  for (const Item& item : items) {
    std::vector<bool> place;
    for (const int axis : axes) {
      const double offset = (item.centre.Coord(axis + 1) - centreOf(stock).Coord(axis + 1)) / size.Coord(axis + 1);
      if (std::abs(offset) < kInnermost)
        return {.lines = marksOn({item}), .text = "one is near the middle, at " + show(item.centre)};
      place.push_back(offset > 0);
    }
    ++places[place];
  }
  if (claim.name == "same")
    return {.holds = places.size() == 1,
            .lines = marksOn(items),
            .text = places.size() == 1 ? "" : "they are at both ends"};
  if (claim.name == "opposite") {
    std::vector<bool> across = places.begin()->first;
    across.flip();
    return {.holds = places.contains(across),
            .lines = marksOn(items),
            .text = places.contains(across) ? "" : "they are not opposite"};
  }
  const Claim* count = trial.thing.find({Count});
  const size_t all = size_t{1} << axes.size();
  const bool isSome = !claim.both || trial.thing.has({Facing}) ||
                      (count != nullptr && count->value < static_cast<double>(all) && placesOf(trial) == 1);
  const bool holds = isSome || places.size() == all;
  return {.holds = holds,
          .lines = marksOn(items),
          .text = holds ? ""
                        : "only " + countOf(places.size(), claim.role == Ends ? "end" : "corner") + " of " +
                              std::to_string(all) + (places.size() == 1 ? " has" : " have") + " one"};
}

/// A shaft's sections are given from its left, or from either end if it does not lie along X.
Finding findOrder(const Trial& trial, const Item& section, const Claim& claim) {
  const gp_Ax1 axis = canonical(section.axis);
  std::array<size_t, 2> beyond{};
  for (const Item& other : trial.inventory.of(Noun::Section)) {
    const double ahead = distanceAlong(axis, other.centre) - distanceAlong(axis, section.centre);
    if (other.body == section.body && other.shape == Shape::Round && offsetOf(other.centre, axis) < kNear &&
        std::abs(ahead) > kNear)
      ++beyond[ahead > 0 ? 1 : 0];
  }
  const auto isSo = [&](size_t before, size_t after) {
    return claim.place == kMiddle ? before > 0 && after > 0 : claim.place == kLast ? after == 0 : before == claim.place;
  };
  const bool holds =
      isSo(beyond[0], beyond[1]) || (isSo(beyond[1], beyond[0]) && !isParallel(axis.Direction(), gp::DX()));
  return {.holds = holds, .text = holds ? "" : "the sections are in another order"};
}

Finding findInEach(const Trial& trial, const Items& items, const Claim& claim) {
  const Thing& named = trial.things[claim.other.value_or(kThePart)];
  if (claim.name.empty() && !(trial.thing.isBlend() && named.plural)) return {true};
  if (named.is({Noun::Slab, Noun::Wall, Noun::Floor}) || (named.claims.empty() && named.noun == Noun::Part)) {
    const bool isSpread = std::ranges::any_of(items, [&](const Item& item) {
      return !trial.inventory.groundOf(item).empty() &&
             trial.inventory.groundOf(item) != trial.inventory.groundOf(items[0]);
    });
    return {.holds = isSpread, .text = isSpread ? "" : "they are all in one " + named.name()};
  }
  for (const Item& host : trial.itemsOf(claim)) {
    if (std::ranges::none_of(items, [&](const Item& item) { return trial.inventory.touch(item, host); }))
      return {.lines = marksOn({host}), .text = "the one at " + show(host.centre) + " has none"};
  }
  return {true};
}

}  // namespace

std::vector<std::array<double, 3>> pointsOf(const Thing& thing, std::optional<int> point) {
  std::map<int, std::vector<std::array<double, 3>>> points;
  for (const Claim& claim : thing.claims) {
    if (claim.role != Position || !claim.way || claim.replaced || claim.change ||
        claim.point != point.value_or(claim.point))
      continue;
    auto& spelt = points.try_emplace(claim.point, 1, std::array<double, 3>{NAN, NAN, NAN}).first->second;
    for (auto& each : spelt) each[claim.way.axis] = claim.value;
    for (size_t at = 0, count = spelt.size(); claim.both && at < count; ++at) {
      spelt.push_back(spelt[at]);
      spelt.back()[claim.way.axis] = -claim.value;
    }
  }
  std::vector<std::array<double, 3>> all;
  for (const auto& [number, spelt] : points) all.insert(all.end(), spelt.begin(), spelt.end());
  return all;
}

double missOf(const Item& item, const std::array<double, 3>& point) {
  double miss = 0;
  for (int axis = 0; axis < 3; ++axis)
    miss += std::isnan(point[axis]) ? 0 : std::abs(point[axis] - item.centre.Coord(axis + 1));
  return miss;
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
  if (thing.count(Facing) > 1 || (thing.has({Ends}) && placesOf(trial) == 1)) return std::nullopt;
  return std::max(placesOf(trial),
                  thing.count(Position) > 0 ? pointsOf(thing, thing.find({Position})->point).size() : 1);
}

Finding findTogether(const Trial& trial, const Items& items, const Claim& claim) {
  const auto unless = [&](bool holds, const std::string& otherwise) {
    return Finding{.holds = holds, .text = holds ? "" : otherwise};
  };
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
    case Even: {
      const auto axes = axesOf(drillingsOf(items));
      const auto grid = axes.size() > 1 ? features::gridOf(axes) : std::nullopt;
      if (claim.name == "row" && !isOneRow(items) && !trial.thing.has({Host}))
        return unless(false, "they are not in one row");
      const auto circle = axes.size() > 1 ? features::boltCircleOf(axes) : std::nullopt;
      const bool inRow =
          std::ranges::all_of(items, [&](const Item& item) { return offsetOf(item.centre, items[0].axis) < kNear; });
      return unless(items.size() > 1 && (inRow || (circle && circle->even) || grid ||
                                         !isParallel(items[0].axis.Direction(), items[1].axis.Direction())),
                    "they are not evenly spaced");
    }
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
    case Edges: return findSharpEdge(trial, items, claim);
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
      const bool holds = wanted ? items.size() == *wanted || drillingsOf(items).size() == *wanted
                                : !trial.thing.plural || items.size() > 1;
      return unless(holds, items.size() == 1 ? "there is only one" : "there are " + std::to_string(items.size()));
    }
    case Unknown: return {};
    default: return {true};
  }
}

}  // namespace trammel::gate
