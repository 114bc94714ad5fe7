#pragma once

#include <optional>
#include <string>
#include <vector>

#include "document/json.hpp"
#include "planner/description.hpp"

namespace trammel::planner {

/// A named value of the design, with the dimensions that state it.
struct Parameter {
  std::string name;
  double value = 0;
  std::vector<size_t> figures{};
};

using Covers = std::vector<size_t>;
Covers operator+(Covers a, const Covers& b);
Covers coversOf(const std::optional<Stated>& stated);

/// Without the noise of a conversion, and whole where it can be, so that the file reads as the request did.
Json tidy(double value);

/// A round figure near `value`, for an assumption.
double roundFigure(double value);

/// The `min` and `max` of a slider for a length.
Json rangeAround(double value);

/// The parameters of a part that is being made again. They keep their values, unless a figure from `firstNew` on
/// states another.
struct Kept {
  Json parameters = Json::object();
  size_t firstNew = 0;
};

/// The design that a recipe writes, with the account of what it read and assumed.
class Draft {
 public:
  explicit Draft(size_t figures, Kept kept = {}) : checked_(figures), kept_(std::move(kept)) {}

  /// A length: the stated value, or else `assumed`.
  Parameter length(const std::string& name, const std::string& label, const std::optional<Stated>& stated,
                   double assumed);
  Parameter count(const std::string& name, const std::string& label, const std::optional<Stated>& stated,
                  double assumed);
  /// Refuses a value that is not below `limit`, and keeps its range below it.
  void keepBelow(const Parameter& parameter, double limit, const std::string& what);

  /// `was` is for a change.
  void read(const std::string& label, const Json& value, const std::string& text, const Json& was = {});
  void assume(const std::string& label, const Json& value);
  void title(const std::string& title) { design_["title"] = title; }
  /// Returns the id, numbered if a step has it already.
  std::string step(const std::string& id, const std::string& skill, Json args);
  std::string freeId(const std::string& id) const;
  void check(const std::string& kind, const Json& args, const Covers& covers = {});

  const Json& design() const { return design_; }
  const Json& readValues() const { return read_; }
  const Json& assumedValues() const { return assumed_; }
  const std::vector<bool>& checked() const { return checked_; }

 private:
  Parameter declare(const std::string& name, const std::string& label, const std::optional<Stated>& stated,
                    double assumed);

  Json design_ = {{"format", 1},
                  {"title", ""},
                  {"parameters", Json::object()},
                  {"steps", Json::array()},
                  {"checks", Json::array()}};
  Json read_ = Json::array();
  Json assumed_ = Json::array();
  std::vector<bool> checked_;
  Kept kept_;
};

}  // namespace trammel::planner
