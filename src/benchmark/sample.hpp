#pragma once

#include <optional>
#include <string>
#include <vector>

#include "benchmark/dice.hpp"
#include "document/json.hpp"

namespace trammel::benchmark {

/// Which features a part may have. `Separate` ones add bodies.
enum class Stock { Solid, Drawable, Separate };

/// A drawn part: a base and its features, with a value for each of their parameters.
class Sample {
 public:
  struct Piece {
    Json entry;
    /// Of the base's places; the base itself has none.
    std::optional<size_t> place{};

    std::string id() const { return entry["id"]; }
    std::string name() const { return entry["name"]; }
  };

  Sample(const Json& base, Dice& dice);

  /// Adds a feature in that place or in any free one, and says where it is in `pieces`. A feature appears once.
  std::optional<size_t> add(Stock stock, Dice& dice, std::optional<size_t> place = {}, const std::string& except = "");
  void remove(size_t piece);
  /// Gives a parameter another value, with which every parameter is still within its range, if there is one.
  bool vary(size_t piece, const std::string& parameter, Dice& dice);

  double valueOf(const std::string& parameter) const { return values_.at(parameter); }
  /// The piece's wording of that number, or its last.
  std::string textOf(size_t piece, size_t wording) const;
  Json design() const;
  /// From closed forms, where every piece has one.
  std::optional<double> volume() const;

  /// The base, and then the features in the order of their places, so that edges are dressed before holes are cut.
  std::vector<Piece> pieces;

 private:
  bool draw(const Piece& piece, Dice& dice);
  std::vector<double> choices(const Piece& piece, const std::string& parameter) const;
  bool fits() const;

  Json values_ = Json::object();
};

}  // namespace trammel::benchmark
