// Words for a whole shape: "hexagonal", "L-shaped", "open", and what a name such as "tube" promises.
#include "gate/matching/trial.hpp"

namespace trammel::gate {
namespace {

using enum Role;

/// What a part's name promises: a tube has a bore, and a tray is hollow.
Finding findForm(const Trial& trial, const Item& item) {
  constexpr double kFullest = 0.8;
  const Form form = trial.thing.form;
  if (item.kind != Noun::Part) return {true};
  if (isAny(form, {Form::Tube, Form::Ring, Form::Nut}))
    return unless(item.bore > 0 || !item.hasAxis, "it has no bore right through");
  if (isTurned(form)) return unless(item.hasAxis || item.shape == Shape::Round, "it is not round");
  const gp_XYZ size = item.box.CornerMax().XYZ() - item.box.CornerMin().XYZ();
  return unless(trial.inventory.bodies()[item.body].volume() < kFullest * size.X() * size.Y() * size.Z(),
                "it is nearly a solid block");
}

/// An L has two walls, each along a side of its box, a U has three, and a T has one that stands clear.
bool isLetter(const Trial& trial, const Item& item, Shape letter) {
  const Body& body = trial.inventory.bodies()[item.body];
  const Bnd_Box box = body.box();
  const Items walls = mainWallsOf(trial.inventory, item.body);
  const auto fold = foldOf(walls);
  const auto isAtSide = [&](const Item& wall) {
    const gp_Dir& across = wall.axis.Direction();
    const double reach = std::abs(gp_Vec(centreOf(box), wall.centre).Dot(across)) + wall.gauges[0].value / 2;
    return reach > sizeAlong(trial.inventory.stockOf(item.body), across) / 2 - kNear ||
           reach > sizeAlong(box, across) / 2 - kNear;
  };
  std::vector<const Item*> sides;
  for (const Item& wall : walls) {
    const auto isSame = [&](const Item* other) {
      return isParallel(wall.axis.Direction(), other->axis.Direction()) &&
             std::abs(distanceAlong(wall.axis, other->centre)) < wall.gauges[0].value;
    };
    if (fold && wall.straight && isSquare(wall.axis.Direction(), *fold) && std::ranges::none_of(sides, isSame))
      sides.push_back(&wall);
  }
  if (sides.size() > 1) {
    const auto atSides = std::ranges::count_if(sides, [&](const Item* wall) { return isAtSide(*wall); });
    return letter == Shape::Tee ? atSides == 1
                                : atSides == (letter == Shape::Ell ? 2 : 3) && std::ssize(sides) == atSides;
  }
  // Cut flat, it is a rectangle less one corner, two corners or a bay.
  const auto bays = std::ranges::count_if(trial.inventory.of(Noun::Pocket),
                                          [&](const Item& pocket) { return pocket.body == item.body && pocket.open; });
  const gp_XYZ size = box.CornerMax().XYZ() - box.CornerMin().XYZ();
  return body.volume() < 0.95 * size.X() * size.Y() * size.Z() && (bays > 1) == (letter == Shape::Tee);
}

/// The mouth of a box: its largest pocket or bore, if that takes up much of a side.
std::optional<Item> mouthOf(const Trial& trial, const Item& box) {
  std::optional<Item> mouth;
  const Bnd_Box extents = trial.inventory.boxOf(box);
  const gp_XYZ size = extents.CornerMax().XYZ() - extents.CornerMin().XYZ();
  double most = 0.3;
  for (const Noun kind : {Noun::Pocket, Noun::Hole, Noun::Counterbore}) {
    for (const Item& item : trial.inventory.of(kind)) {
      const double area = kind == Noun::Pocket ? item.area : item.gauges[0].value * item.gauges[0].value;
      const double share = area * sizeAlong(extents, item.axis.Direction()) / (size.X() * size.Y() * size.Z());
      if (item.body == box.body && share > most) std::tie(mouth, most) = std::pair(item, share);
    }
  }
  return mouth;
}

}  // namespace

Finding findOpening(const Trial& trial, const Item& item, const Claim& claim) {
  const auto mouth = mouthOf(trial, item);
  if (claim.role == Closed) return unless(!mouth || trial.inventory.bodies().size() > 1, "it is open");
  // Dividers may leave no one compartment that is large.
  const auto isWay = [&](const Item& each) { return !claim.way || facesWay(trial, each, claim.way); };
  if (!mouth) return unless(std::ranges::count_if(trial.inventory.of(Noun::Pocket), isWay) > 1, "it is closed");
  return isWay(*mouth) ? unless(!mouth->through && !mouth->open, "it is open on another side too")
                       : unless(false, "it is open on another side");
}

Finding findOutline(const Trial& trial, const Item& item, const Claim& claim) {
  if (claim.shape == Shape::Any) return findForm(trial, item);
  if (claim.shape >= Shape::Ell)
    return unless(item.kind == Noun::Part ? isLetter(trial, item, claim.shape) : item.shape == Shape::Any,
                  "it has another shape");
  if (claim.shape == Shape::Oval)
    return unless(item.shape == Shape::Any || item.shape == Shape::Obround, "it has another shape");
  const bool holds = item.shape == claim.shape || (claim.shape == Shape::Rectangle && item.shape == Shape::Square) ||
                     (claim.shape == Shape::Triangle && item.kind == Noun::Part && item.shape == Shape::Any) ||
                     item.kind == Noun::Slab;
  return unless(holds, "it has another shape");
}

}  // namespace trammel::gate
