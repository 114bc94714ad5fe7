#pragma once

#include <optional>
#include <string>
#include <vector>

#include "planner/grammar/features.hpp"

namespace trammel::planner {

/// A value from the request.
struct Stated {
  double value = 0;
  /// The dimensions that state it, by index.
  std::vector<size_t> figures{};
  std::string text{};
};

/// A request, sorted into features. A recipe takes the facts that it builds, and the rest are unused.
class Description {
 public:
  Description(const Wording& wording, const std::vector<Entry>& vocabulary, bool isContainer);

  Feature& part() { return features_.front(); }
  std::vector<Feature*> all(Noun noun);
  /// An empty feature where the request has none.
  Feature& only(Noun noun);
  const Figure& figure(size_t index) const { return wording_.figures.at(index); }
  bool mentions(std::string_view words) const;
  /// Whether the feature has the trait by a phrase that ends in one of these words.
  bool says(const Feature& feature, Trait trait, std::string_view words) const;

  /// Takes the feature's noun: the recipe builds it.
  static void build(Feature& feature);
  /// Takes these tags, and tells whether there was any.
  static bool take(Feature& feature, std::initializer_list<Trait> tags);
  /// The first of these traits with one figure. Others of them that agree with it are taken too.
  std::optional<Stated> length(Feature& feature, std::initializer_list<Trait> traits);
  /// A diameter, or twice a radius.
  std::optional<Stated> diameter(Feature& feature, Trait diameter = Trait::Diameter, Trait radius = Trait::Radius);
  std::optional<Stated> count(Feature& feature, Trait trait = Trait::Count);
  /// Takes the trait only if it has this value.
  std::optional<Stated> exactly(Feature& feature, Trait trait, double value);
  /// The figures of the trait's first fact, without taking it.
  std::vector<Stated> peek(const Feature& feature, Trait trait) const;
  /// Takes that fact.
  static void accept(Feature& feature, Trait trait);

  std::string textOf(const Fact& fact) const { return wording_.tokens.typed(fact.first, fact.end); }
  /// The tokens that no recipe took, and those of any figure outside `checked`.
  std::vector<bool> unused(const std::vector<bool>& checked) const;

 private:
  const Wording& wording_;
  std::vector<Feature> features_;
  Feature absent_;
};

}  // namespace trammel::planner
