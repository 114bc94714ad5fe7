#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "geometry/body.hpp"

namespace trammel {

struct Datum {
  /// An axis runs along the frame's normal.
  Frame frame;
  bool isAxis;
};

/// A relation between two faces that must still hold at the end.
struct Mate {
  std::string kind;
  double value;
  std::array<Selector, 2> faces;
};

/// The state between steps. A group runs in a model of its own, in its own frame and with its own short names, so
/// that its steps are the same steps, with the same cache keys, wherever it is placed. From there, what lies outside
/// is reached by names that start with `kOutside`.
class Model {
 public:
  Model() = default;
  Model(Model& outer, std::string path, const gp_Trsf& placement)
      : outer_(&outer), path_(std::move(path)), placement_(placement) {}

  /// Takes a step's id, unless it is in use.
  bool claim(const std::string& id) { return ids_.insert(id).second; }
  /// The path as this model spells it: unchanged if it starts with an id of this model, or else marked as outside.
  std::optional<std::string> bind(const std::string& path) const;
  std::vector<std::string> knownIds() const;

  /// This model's own, in the order they were made.
  std::vector<Body> bodies() const;
  std::optional<Body> find(const std::string& name) const;
  /// The bodies that a bound path covers.
  std::vector<std::string> namesUnder(const std::string& path) const;
  /// The bodies that have a face of this bound name.
  std::vector<std::string> ownersOf(const FaceName& name) const;
  /// Every body in reach, those of the nearest model that has any.
  std::vector<std::string> nearestNames() const;
  std::optional<Datum> datum(const std::string& name) const;

  void put(Body body);
  void remove(const std::string& name);
  void put(const std::string& name, const Datum& datum) { datums_[name] = datum; }
  /// Hands what the group made to the outer model. With `asOneBody`, a lone body takes the group's own path as its
  /// name.
  void close(bool asOneBody);

  std::vector<Mate> mates;
  /// Pairs of paths whose bodies may overlap.
  std::vector<std::array<std::string, 2>> allowedOverlaps;

 private:
  std::string inward(const std::string& path) const;
  std::string outward(const std::string& path) const;
  std::vector<std::string> inward(std::vector<std::string> names) const;
  /// The outer model's spelling of a path, if it is marked as outside.
  std::optional<std::string> outside(const std::string& path) const;

  Model* outer_ = nullptr;
  std::string path_;
  gp_Trsf placement_;
  std::set<std::string> ids_;
  /// By the order of making, with an index by name.
  std::map<size_t, Body> bodies_;
  std::map<std::string, size_t> order_;
  size_t made_ = 0;
  std::map<std::string, Datum> datums_;
};

}  // namespace trammel
