#include "model/model.hpp"

#include <algorithm>

namespace trammel {
namespace {

Datum moved(const Datum& datum, const gp_Trsf& by) {
  const auto& [origin, u, v, normal] = datum.frame;
  return {{origin.Transformed(by), u.Transformed(by), v.Transformed(by), normal.Transformed(by)}, datum.isAxis};
}

}  // namespace

std::string Model::inward(const std::string& path) const {
  return path.starts_with(path_ + "/") ? path.substr(path_.size() + 1) : std::string(kOutside) + path;
}

std::string Model::outward(const std::string& path) const {
  return outside(path).value_or(path.empty() ? path_ : path_ + "/" + path);
}

std::vector<std::string> Model::inward(std::vector<std::string> names) const {
  for (std::string& name : names) name = inward(name);
  return names;
}

std::optional<std::string> Model::outside(const std::string& path) const {
  if (outer_ == nullptr || !path.starts_with(kOutside)) return std::nullopt;
  return path.substr(kOutside.size());
}

std::optional<std::string> Model::bind(const std::string& path) const {
  if (ids_.contains(path.substr(0, path.find_first_of("[/")))) return path;
  const auto bound = outer_ != nullptr ? outer_->bind(outside(path).value_or(path)) : std::nullopt;
  return bound ? std::optional(std::string(kOutside) + *bound) : std::nullopt;
}

std::vector<std::string> Model::knownIds() const {
  std::vector<std::string> ids(ids_.begin(), ids_.end());
  if (outer_ != nullptr) std::ranges::copy(outer_->knownIds(), std::back_inserter(ids));
  return ids;
}

std::vector<Body> Model::bodies() const {
  std::vector<Body> all;
  all.reserve(bodies_.size());
  for (const auto& [order, body] : bodies_) all.push_back(body);
  return all;
}

std::optional<Body> Model::find(const std::string& name) const {
  if (const auto outerName = outside(name)) {
    const auto found = outer_->find(*outerName);
    if (!found) return std::nullopt;
    Body body =
        found->moved(placement_.Inverted()).renamedFaces([&](FaceName& face) { face.path = inward(face.path); });
    body.name = name;
    return body;
  }
  const auto found = order_.find(name);
  return found == order_.end() ? std::nullopt : std::optional(bodies_.at(found->second));
}

std::vector<std::string> Model::namesUnder(const std::string& path) const {
  if (const auto outerPath = outside(path)) return inward(outer_->namesUnder(*outerPath));
  const std::string stem = path.substr(0, path.find_first_of("[/"));
  std::map<size_t, std::string> found;
  for (auto entry = order_.lower_bound(stem); entry != order_.end() && entry->first.starts_with(stem); ++entry) {
    if (pathCovers(path, entry->first)) found[entry->second] = entry->first;
  }
  std::vector<std::string> names;
  names.reserve(found.size());
  for (const auto& [order, name] : found) names.push_back(name);
  return names;
}

std::vector<std::string> Model::ownersOf(const FaceName& name) const {
  if (const auto outerPath = outside(name.path)) return inward(outer_->ownersOf({*outerPath, name.role, name.detail}));
  std::vector<std::string> owners = name.role.empty() ? namesUnder(name.path) : std::vector<std::string>{};
  if (!owners.empty()) return owners;
  for (const auto& [order, body] : bodies_) {
    if (!body.facesNamed(name).empty()) owners.push_back(body.name);
  }
  // The group's own steps may have made faces on bodies outside it.
  if (owners.empty() && outer_ != nullptr)
    return inward(outer_->ownersOf({outward(name.path), name.role, name.detail}));
  return owners;
}

std::vector<std::string> Model::nearestNames() const {
  if (bodies_.empty() && outer_ != nullptr) return inward(outer_->nearestNames());
  std::vector<std::string> names;
  names.reserve(bodies_.size());
  for (const auto& [order, body] : bodies_) names.push_back(body.name);
  return names;
}

std::optional<Datum> Model::datum(const std::string& name) const {
  if (const auto outerName = outside(name)) {
    const auto found = outer_->datum(*outerName);
    return found ? std::optional(moved(*found, placement_.Inverted())) : std::nullopt;
  }
  const auto found = datums_.find(name);
  return found == datums_.end() ? std::nullopt : std::optional(found->second);
}

void Model::put(Body body) {
  if (const auto outerName = outside(body.name)) {
    body.name = *outerName;
    outer_->put(body.moved(placement_).renamedFaces([&](FaceName& face) { face.path = outward(face.path); }));
    return;
  }
  ids_.insert(body.name.substr(0, body.name.find_first_of("[/")));
  const size_t order = order_.try_emplace(body.name, made_++).first->second;
  bodies_.insert_or_assign(order, std::move(body));
}

void Model::remove(const std::string& name) {
  if (const auto outerName = outside(name)) {
    outer_->remove(*outerName);
  } else if (const auto found = order_.find(name); found != order_.end()) {
    bodies_.erase(found->second);
    order_.erase(found);
  }
}

void Model::close(bool asOneBody) {
  const auto rename = [&](FaceName& face) { face.path = outward(face.path); };
  const bool collapses = asOneBody && bodies_.size() == 1;
  for (const auto& [order, own] : bodies_) {
    Body body = own.moved(placement_).renamedFaces(rename);
    body.name = collapses ? path_ : outward(own.name);
    outer_->put(std::move(body));
  }
  for (const auto& [name, datum] : datums_) outer_->put(outward(name), moved(datum, placement_));
  for (Mate mate : mates) {
    for (Selector& selector : mate.faces) selector.forEachName(rename);
    outer_->mates.push_back(std::move(mate));
  }
  const auto outerName = [&](const std::string& path) { return collapses && !outside(path) ? path_ : outward(path); };
  for (const auto& [a, b] : allowedOverlaps) outer_->allowedOverlaps.push_back({outerName(a), outerName(b)});
}

}  // namespace trammel
