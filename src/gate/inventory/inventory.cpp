#include "gate/inventory/inventory.hpp"

#include <set>
#include <span>

namespace trammel::gate {

const Items& Inventory::of(Noun kind) const {
  if (const auto known = items_.find(kind); known != items_.end()) return known->second;
  Items all;
  for (size_t body = 0; body < bodies_.size(); ++body) {
    for (Item& item : itemsOf(bodies_[body], kind)) {
      item.body = body;
      name(item);
      all.push_back(std::move(item));
    }
  }
  return items_[kind] = std::move(all);
}

void Inventory::name(Item& item) const {
  constexpr size_t kMostNames = 6;
  const Body& body = bodies_[item.body];
  const std::hash<std::string> hash;
  item.step = withoutIndices(item.faces.empty() ? body.name : body.label(item.faces[0]).names[0].path);
  if (item.faces.empty()) item.names = {hash(body.name)};
  for (const int face : std::span(item.faces).first(std::min(item.faces.size(), kMostNames))) {
    const FaceName& name = body.label(face).names[0];
    item.names.push_back(((hash(body.name) * 31 + hash(name.path)) * 31 + hash(name.role)) * 31 + hash(name.detail));
  }
}

const std::vector<features::Flat>& Inventory::flatsOf(size_t body) const {
  if (!flats_.contains(body)) flats_[body] = features::flatsOf(bodies_[body]);
  return flats_[body];
}

const Bnd_Box& Inventory::stockOf(size_t body) const {
  if (stocks_.contains(body)) return stocks_[body];
  const Body& solid = bodies_[body];
  const Bnd_Box whole = solid.box();
  std::vector<bool> protrudes(solid.part->faceCount());
  bool any = false;
  for (const Noun kind : {Noun::Boss, Noun::Rib}) {
    for (const Item& item : of(kind)) {
      if (item.body != body) continue;
      for (const int face : item.faces) protrudes[face] = any = true;
    }
  }
  if (!any) return stocks_[body] = whole;
  // What is cut into a boss reaches as high as it does.
  for (const Noun kind : {Noun::Hole, Noun::Pocket}) {
    for (const Item& cut : of(kind)) {
      for (const int face : cut.body == body && !cut.open ? cut.faces : features::Faces()) protrudes[face] = true;
    }
  }
  Shapes rest;
  for (int face = 0; face < solid.part->faceCount(); ++face) {
    if (!protrudes[face]) rest.push_back(solid.face(face));
  }
  return stocks_[body] = rest.empty() ? whole : tightBox(compoundOf(rest));
}

std::vector<const features::Flat*> Inventory::groundOf(const Item& item) const {
  std::set<int> around;
  for (const int face : item.faces)
    std::ranges::copy(bodies_[item.body].part->neighboursOf(face), std::inserter(around, around.end()));
  for (const int face : item.faces) around.erase(face);
  std::vector<const features::Flat*> ground;
  for (const features::Flat& flat : flatsOf(item.body)) {
    const bool isLevel = std::abs(flat.frame.heightOf(item.axis.Location())) < kNear || item.through;
    if (isLevel && isParallel(flat.frame.normal, item.axis.Direction()) &&
        std::ranges::any_of(flat.faces, [&](int face) { return around.contains(face); }))
      ground.push_back(&flat);
  }
  return ground;
}

Bnd_Box Inventory::boxOf(const Item& item) const {
  return item.box.IsVoid() ? tightBox(compoundOf(bodies_[item.body].faces(item.faces))) : item.box;
}

bool Inventory::touch(const Item& a, const Item& b) const {
  if (a.faces.empty()) return true;
  if (a.body != b.body || b.faces.empty()) return a.body == b.body;
  const Part& part = *bodies_[a.body].part;
  return std::ranges::any_of(a.faces, [&](int face) {
    return std::ranges::any_of(part.edgesOf(face), [&](int edge) {
      return std::ranges::find_first_of(part.edges()[edge].faces, b.faces) != part.edges()[edge].faces.end();
    });
  });
}

}  // namespace trammel::gate
