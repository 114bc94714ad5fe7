// Where features are: at a point, in the centre, in the corners, in order, in each of something.
#include <ranges>

#include "gate/matching/together.hpp"
#include "request/tokens.hpp"

namespace trammel::gate {
namespace {

using enum Role;

/// A turned part's axis, or else the longest way across a feature.
gp_Dir lengthOf(const Bnd_Box& stock, const Item& item, const Items& part) {
  if (!part.empty() && part[0].hasAxis) return part[0].axis.Direction();
  return std::ranges::max({gp::DX(), gp::DY(), gp::DZ()}, {}, [&](const gp_Dir& way) {
    return isParallel(way, item.axis.Direction()) ? 0 : sizeAlong(stock, way);
  });
}

/// "Two in each" is not three and one.
template <class Place>
Finding findEvenShares(const Trial& trial, const Claim& claim, const std::map<Place, size_t>& shares) {
  if (!request::among(claim.name, "each every per") || !trial.thing.has({Count})) return {true};
  const auto [least, most] = std::ranges::minmax(shares | std::views::values);
  return unless(least == most, "one has " + std::to_string(most) + " and another " + std::to_string(least));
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
    const Items& part = trial.matches[kThePart].items;
    const bool isLoose = item.kind == Noun::Part && !part.empty();
    if (middles.empty()) middles.push_back(isLoose ? part[0].centre : centreOf(trial.inventory.stockOf(item.body)));
    const bool isAlong = isAny(item.kind, {Noun::Rib, Noun::Wall}) || (item.kind == Noun::Groove && item.inRound);
    const Frame frame = Frame::through(centre, item.axis.Direction());
    const auto missOf = [&](const gp_Pnt& middle) {
      const gp_Vec miss(centre, middle);
      if (isAlong) return std::abs(miss.Dot(frame.normal));
      if (claim.name == "line" && offsetOf(items.back().centre, {first.centre, frame.normal}) > kNear)
        return std::abs(miss.Dot(frame.normal.Crossed(gp_Vec(first.centre, items.back().centre))));
      if (claim.flank != Flank::Any && isAny(trial.things[kThePart].form, {Form::Plate, Form::Block})) {
        const Bnd_Box& stock = trial.inventory.stockOf(item.body);
        const gp_Dir length = lengthOf(stock, item, part);
        if (isSquare(length, frame.normal))
          return std::abs(miss.Dot(claim.flank == Flank::Short ? length : length.Crossed(frame.normal)));
      }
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
  for (const Item& item : hosts.size() > 1 || claim.name == "line" ? items : none)
    miss = std::max(miss, missOfMiddle(item, item.centre));
  if (claim.negated)
    return {.holds = miss >= kNear, .lines = marksOn(items), .text = miss < kNear ? "it is in the centre" : ""};
  return {.holds = miss < kNear,
          .lines = marksOn(items),
          .text = miss < kNear ? "" : "it is " + show(miss) + " off centre"};
}

/// Each lies in the outer part of the stock along all the axes that count, and no such place is empty.
Finding findOutermost(const Trial& trial, const Items& items, const Claim& claim) {
  constexpr double kInnermost = 0.19;
  if (claim.name == "faces") {
    const auto isApart = [&](const Item& item) {
      return std::abs(distanceAlong(items[0].axis, item.centre)) > kNear ||
             !item.axis.Direction().IsEqual(items[0].axis.Direction(), 0.1);
    };
    return unless(std::ranges::any_of(items, isApart), "they are all on one face");
  }
  const Items& part = trial.matches[kThePart].items;
  const size_t body = items[0].kind == Noun::Part && !part.empty() ? part[0].body : items[0].body;
  const bool isOwn = !part.empty() && part[0].hasAxis && part[0].body == body;
  const Bnd_Box& stock = isOwn ? part[0].box : trial.inventory.stockOf(body);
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
  if (claim.name == "other" && claim.other && !trial.itemsOf(claim).empty()) {
    const auto sideOf = [&](const Item& item) {
      return item.centre.Coord(axes[0] + 1) > centreOf(stock).Coord(axes[0] + 1);
    };
    return unless(claim.other == kThePart || sideOf(items[0]) != sideOf(trial.itemsOf(claim)[0]),
                  "they are at the same end");
  }
  if (claim.name == "same" && claim.other && !trial.thing.plural) return findFlank(trial, items[0], claim);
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
  if (Finding shared = findEvenShares(trial, claim, places); holds && !shared.holds) return shared;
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
  if (claim.negated || claim.name == "between") return {true};
  if (claim.name.empty() && !(trial.thing.isBlend() && named.plural)) return {true};
  if (named.is({Noun::Slab, Noun::Wall, Noun::Floor}) || (named.claims.empty() && named.noun == Noun::Part)) {
    const bool isSpread = std::ranges::any_of(items, [&](const Item& item) {
      return !trial.inventory.groundOf(item).empty() &&
             trial.inventory.groundOf(item) != trial.inventory.groundOf(items[0]);
    });
    if (!isSpread) return {.text = "they are all in one " + named.name()};
    // By direction, since a through hole may be read from either face.
    std::map<int64_t, size_t> shares;
    for (const Item& item : items)
      ++shares[std::llround(canonical(item.axis).Direction().XYZ().Dot({1, kPi, kPi * kPi}) / kNear)];
    if (shares.size() == 1) {
      shares.clear();
      const gp_Ax1 across(middleOf(items), items[0].axis.Direction());
      for (const Item& item : items) ++shares[distanceAlong(across, item.centre) > 0 ? 1 : 0];
    }
    return findEvenShares(trial, claim, shares);
  }
  std::map<const Item*, size_t> shares;
  for (const Item& host : trial.itemsOf(claim)) {
    shares[&host] = std::ranges::count_if(items, [&](const Item& item) { return trial.inventory.touch(item, host); });
    if (shares[&host] == 0) return {.lines = marksOn({host}), .text = "the one at " + show(host.centre) + " has none"};
  }
  return shares.empty() ? Finding{true} : findEvenShares(trial, claim, shares);
}

Finding findAtEachFlank(const Trial& trial, const Items& items, const Claim& claim) {
  if (!request::among(claim.name, "each every both")) return {true};
  const Bnd_Box& stock = trial.inventory.stockOf(items[0].body);
  std::map<int, size_t> shares;
  for (const Item& item : items) ++shares[nearestSideOf(stock, item, claim.flank).sign];
  return shares.size() < 2 ? Finding{.text = "they are all at one side"} : findEvenShares(trial, claim, shares);
}

}  // namespace trammel::gate
