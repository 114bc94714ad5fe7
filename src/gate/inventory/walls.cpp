// Which walls a request means by "the walls", "the base" or "the upright".
#include <ranges>

#include "gate/inventory/inventory.hpp"

namespace trammel::gate {

Items mainWallsOf(const Inventory& inventory, size_t body) {
  // As shares of the largest wall: one above the first always counts, and one below the second never.
  constexpr double kLarge = 0.5;
  constexpr double kSlight = 0.03;
  Items walls;
  std::ranges::copy_if(inventory.of(Noun::Wall), std::back_inserter(walls),
                       [&](const Item& wall) { return wall.body == body; });
  std::ranges::stable_sort(walls, std::greater(), &Item::area);
  // From a channel's underside to the tops of its flanges is no wall.
  const Items all = walls;
  std::erase_if(walls, [&](const Item& wall) {
    const double thickness = wall.gauges[0].value;
    const auto isThinner = [&](const Item& other) {
      return other.area > wall.area / 3 && other.gauges[0].value < thickness - kNear;
    };
    return wall.straight && thickness > sizeAlong(inventory.stockOf(body), wall.axis.Direction()) - kNear &&
           std::ranges::any_of(all, isThinner);
  });
  if (walls.empty()) return walls;
  const double largest = walls[0].area;
  const bool isFlat = walls[0].straight;
  std::erase_if(walls, [&](const Item& wall) {
    if (wall.area >= kLarge * largest || wall.area < kSlight * largest) return wall.area < kSlight * largest;
    return std::ranges::any_of(
               std::array{Noun::Rib, Noun::Boss, Noun::Pocket, Noun::Hole, Noun::Groove},
               [&](Noun kind) {
                 return std::ranges::any_of(inventory.of(kind), [&](const Item& item) {
                   const bool isCavity =
                       kind == Noun::Pocket &&
                       (item.area > largest / 4 || (item.through && item.gauges.back().value > std::sqrt(item.area)));
                   return item.body == body && !isCavity &&
                          std::ranges::find_first_of(wall.faces, item.faces) != wall.faces.end();
                 });
               }) ||
           wall.straight != isFlat;
  });
  return walls;
}

std::optional<gp_Dir> foldOf(const Items& walls) {
  for (const Item& wall : walls) {
    if (wall.straight && walls[0].straight && !isParallel(wall.axis.Direction(), walls[0].axis.Direction()))
      return walls[0].axis.Direction().Crossed(wall.axis.Direction());
  }
  return std::nullopt;
}

Items slabsOf(const Inventory& inventory, const Thing& thing) {
  using enum Role;
  const bool isLevel = thing.isCalled("base") || thing.isCalled("horizontal") || thing.isCalled("bottom");
  const bool isUpright = thing.isCalled("upright") || thing.isCalled("vertical") || thing.isCalled("back");
  Items slabs;
  for (size_t body = 0; body < inventory.bodies().size(); ++body) {
    const Items walls = mainWallsOf(inventory, body);
    const auto fold = foldOf(walls);
    for (Item slab : thing.plural&& thing.noun == Noun::Slab ? walls : inventory.of(Noun::Wall)) {
      const bool liesLevel = isParallel(slab.axis.Direction(), gp::DZ());
      if (slab.body != body || !slab.straight || (isLevel && !liesLevel) || (isUpright && liesLevel)) continue;
      // Nor is what is left under a pocket.
      const auto& sides = slab.gauges;
      if (slab.area < std::max(sides[1].value * sides[2].value, sides[3].value * sides[4].value) / 5) continue;
      slab.kind = Noun::Slab;
      slab.gauges[0].answers = {Size};
      slab.gauges[0].answers.add(Height, liesLevel);
      for (Gauge& side : slab.gauges | std::views::drop(1)) {
        const gp_Dir direction = side.direction().value_or(gp::DX());
        const bool isFold = fold && isParallel(direction, *fold);
        side.names.add(isFold ? Width : Length);
        side.names.add(Height, isParallel(direction, gp::DZ()));
        side.answers = {Size, Side, Depth};
        // A plate that is described by itself has its own length and width, and may start at its neighbour's face.
        for (const Role role : {Length, Width})
          side.answers.add(role, thing.noun == Noun::Part || !fold || thing.has({role == Length ? Width : Length}));
        if (thing.noun == Noun::Part && side.end == End::Inside) side.end = End::Any;
      }
      slabs.push_back(std::move(slab));
    }
  }
  std::ranges::stable_sort(slabs, std::greater(), &Item::area);
  return slabs;
}

}  // namespace trammel::gate
