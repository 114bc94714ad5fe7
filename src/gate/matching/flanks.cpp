// Which side of the part is meant by "a long edge", "the same end" or "the other side".
#include "gate/matching/trial.hpp"

namespace trammel::gate {
namespace {

using enum Role;

double sizeOf(const Bnd_Box& box, int axis) { return sizeAlong(box, worldAxis(axis)); }

/// How far out it lies along an axis, where the sides are at a half.
double shareOf(const Bnd_Box& stock, const Item& item, int axis) {
  return gp_Vec(centreOf(stock), item.centre).Coord(axis + 1) / sizeOf(stock, axis);
}

}  // namespace

Way nearestSideOf(const Bnd_Box& stock, const Item& item, Flank flank) {
  const int axis = std::ranges::max({0, 1, 2}, {}, [&](int each) {
    const bool isEntry = each == 2 && isParallel(item.axis.Direction(), gp::DZ());
    const bool isLeftOut = flank != Flank::Any && (isEntry || !isAtFlank(stock, each, flank));
    return isLeftOut ? -1 : std::abs(shareOf(stock, item, each));
  });
  return {axis, shareOf(stock, item, axis) < 0 ? -1 : 1};
}

bool isAtFlank(const Bnd_Box& box, int axis, Flank flank) {
  const double longest = std::max(sizeOf(box, (axis + 1) % 3), sizeOf(box, (axis + 2) % 3));
  return flank == Flank::Short ? sizeOf(box, axis) > longest - kNear : sizeOf(box, axis) < longest + kNear;
}

Way sideOf(const Trial& trial, size_t thing) {
  const Match& match = trial.matches[thing];
  if (match.items.empty()) return {};
  const Claim* inset = trial.things[thing].find({Inset});
  const auto& lines =
      inset != nullptr ? match.findings[inset - trial.things[thing].claims.data()].lines : std::vector<Line>();
  if (lines.empty()) return nearestSideOf(trial.inventory.stockOf(match.items[0].body), match.items[0], Flank::Any);
  const gp_Vec out(lines[0][0], lines[0][1]);
  const int axis = std::ranges::max({0, 1, 2}, {}, [&](int each) { return std::abs(out.Coord(each + 1)); });
  return {axis, out.Coord(axis + 1) < 0 ? -1 : 1};
}

Finding findFlank(const Trial& trial, const Item& item, const Claim& claim) {
  const Bnd_Box& stock = trial.inventory.stockOf(item.body);
  if (trial.thing.isBlend()) {
    const auto runsSo = [&](int axis) {
      const bool isThickness =
          sizeOf(stock, axis) < std::min(sizeOf(stock, (axis + 1) % 3), sizeOf(stock, (axis + 2) % 3));
      return isParallel(item.axis.Direction(), worldAxis(axis)) &&
             (claim.flank == Flank::Long || !isThickness || axis != 2) &&
             isAtFlank(stock, axis, claim.flank == Flank::Long ? Flank::Short : Flank::Long);
    };
    return unless(item.straight && std::ranges::any_of(std::array{0, 1, 2}, runsSo), "it is on another edge");
  }
  if (claim.name == "leg") {
    const auto fold = foldOf(mainWallsOf(trial.inventory, item.body));
    if (!fold || !isSquare(*fold, item.axis.Direction())) return unless(false, "it is in no leg");
    const double excess =
        sizeAlong(stock, fold->Crossed(item.axis.Direction())) - sizeAlong(stock, item.axis.Direction());
    return unless(claim.flank == Flank::Long ? excess > 0 : excess < 0, "it is in the other leg");
  }
  if (isAny(claim.flank, {Flank::Long, Flank::Short})) {
    // Within the outer third, or in the wall itself.
    const int axis = nearestSideOf(stock, item, claim.flank).axis;
    const bool isInWall = isSquare(item.axis.Direction(), gp::DZ());
    const double share = std::abs(shareOf(stock, item, axis));
    const bool holds = isInWall ? isParallel(item.axis.Direction(), worldAxis(axis))
                                : share > 1.0 / 6 && !claim.text.ends_with("wall") && !claim.text.ends_with("walls");
    return unless(holds, "it is at another side");
  }
  const Way earlier = sideOf(trial, claim.other.value_or(kThePart));
  if (!earlier) return {};
  const double offset = gp_Vec(centreOf(stock), item.centre).Coord(earlier.axis + 1) * earlier.sign;
  return claim.flank == Flank::Same ? unless(offset > kNear, "it is at the other side")
                                    : unless(offset < -kNear, "they are at the same side");
}

}  // namespace trammel::gate
