// How several features are laid out: in rows, in a grid or on a circle.
#include "document/text.hpp"
#include "gate/matching/together.hpp"

namespace trammel::gate {
namespace {

using enum Role;

std::vector<gp_Ax1> axesOf(const Items& items) {
  std::vector<gp_Ax1> axes;
  for (const Item& item : items) axes.emplace_back(item.centre, item.axis.Direction());
  return axes;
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

bool isOneRow(const Items& items) {
  const gp_Pnt& first = items[0].centre;
  const auto last = std::ranges::max(items, {}, [&](const Item& item) { return item.centre.Distance(first); }).centre;
  return first.Distance(last) > kNear && std::ranges::all_of(items, [&](const Item& item) {
           return offsetOf(item.centre, {first, gp_Vec(first, last)}) < kNear;
         });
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

}  // namespace

Finding findGrid(const Trial& trial, const Items& all, const Claim& claim) {
  const Items items = drillingsOf(all);
  std::vector<Gauge> options;
  const auto grid = items.size() > 1 ? features::gridOf(axesOf(items)) : std::nullopt;
  for (int side = 0; grid && side < 2; ++side) {
    const double span = grid->pitches[side] * (claim.role == Rows ? grid->counts[side] - 1 : 1);
    const gp_Dir direction = side == 0 ? grid->frame.u : grid->frame.v;
    const auto leadsToFlank = [&](int axis) {
      return isParallel(direction, worldAxis(axis)) &&
             isAtFlank(trial.inventory.stockOf(items[0].body), axis, claim.flank);
    };
    if (claim.flank != Flank::Any && std::ranges::none_of(std::array{0, 1, 2}, leadsToFlank)) continue;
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
    gp_Dir run = item.lengthwise.value_or(item.axis.Direction());
    if (isRound) run = items.size() > 1 ? gp_Dir(gp_Vec(items[0].centre, items[1].centre)) : item.axis.Direction();
    if (item.kind == Noun::Wall && isSquare(item.axis.Direction(), gp::DZ()))
      run = item.axis.Direction().Crossed(gp::DZ());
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
Finding findOnEachSide(const Trial& trial, Items items, const Claim& claim, decltype(findGrid)& find) {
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

Finding findEven(const Items& items, const Thing& thing, const Claim& claim) {
  const auto axes = axesOf(drillingsOf(items));
  const auto grid = axes.size() > 1 ? features::gridOf(axes) : std::nullopt;
  if (claim.name == "row" && !isOneRow(items) && !thing.has({Host})) return unless(false, "they are not in one row");
  const auto circle = axes.size() > 1 ? features::boltCircleOf(axes) : std::nullopt;
  const std::string said = lower(claim.text);
  const bool isOblong = !grid || std::min(grid->counts[0], grid->counts[1]) < 2;
  if (said.starts_with("square") && (isOblong || std::abs(grid->pitches[0] - grid->pitches[1]) > kNear))
    return unless(false, "they do not form a square");
  if (said.starts_with("rectangular") && isOblong) return unless(false, "they do not form a rectangle");
  if ((said.starts_with("circular") || said.starts_with("polar")) && !(circle && circle->even))
    return unless(false, "they are not evenly spaced on a circle");
  const bool inRow =
      std::ranges::all_of(items, [&](const Item& item) { return offsetOf(item.centre, items[0].axis) < kNear; });
  return unless(items.size() > 1 && (inRow || (circle && circle->even) || grid ||
                                     !isParallel(items[0].axis.Direction(), items[1].axis.Direction())),
                "they are not evenly spaced");
}

}  // namespace trammel::gate
