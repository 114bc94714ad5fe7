#pragma once

#include <map>

#include "gate/inventory/item.hpp"

namespace trammel::gate {

/// A model's features as items. Each kind is listed when it is first asked for.
class Inventory {
 public:
  explicit Inventory(std::vector<Body> bodies) : bodies_(std::move(bodies)) {}

  const std::vector<Body>& bodies() const { return bodies_; }
  /// Of `Hole`, `Counterbore`, `Countersink`, `Thread`, `Boss`, `Section`, `Pocket`, `Groove`, `Dimple`, `Rib`, `Wall`,
  /// `Fillet`, `Chamfer` or `Bend`.
  const Items& of(Noun kind) const;
  const std::vector<features::Flat>& flatsOf(size_t body) const;
  /// A body's box without its bosses and ribs.
  const Bnd_Box& stockOf(size_t body) const;
  /// The flat faces that an item stands on or opens into.
  std::vector<const features::Flat*> groundOf(const Item& item) const;
  Bnd_Box boxOf(const Item& item) const;
  /// Whether they share a face, or have faces that meet.
  bool touch(const Item& a, const Item& b) const;
  /// Notes its names, by which it is found in another version.
  void name(Item& item) const;

 private:
  std::vector<Body> bodies_;
  mutable std::map<Noun, Items> items_;
  mutable std::map<size_t, std::vector<features::Flat>> flats_;
  mutable std::map<size_t, Bnd_Box> stocks_;
};

/// One body's items of a kind, without their `body`.
Items itemsOf(const Body& body, Noun kind);
Shape shapeOf(const features::Outline& outline);

/// A body, or with none all of them, measured as this thing is described. With `bare`, bosses and ribs are left out.
Item pieceOf(const Inventory& inventory, std::optional<size_t> body, const Thing& thing, bool bare);
/// A flat wall, measured as a plate or as a bracket's leg.
Items slabsOf(const Inventory& inventory, const Thing& thing);
/// Those that give a body its wall thickness: not a rib, or the floor of a small pocket.
Items mainWallsOf(const Inventory& inventory, size_t body);
/// The direction of the bend between a bracket's or a channel's two largest walls.
std::optional<gp_Dir> foldOf(const Items& walls);

}  // namespace trammel::gate
