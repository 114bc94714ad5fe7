#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "document/formula.hpp"

namespace trammel {

/// Works out which names are lengths, angles or plain numbers, from the expressions that they stand in.
class UnitSolver {
 public:
  /// The variable that a name in an expression refers to.
  using Binding = std::function<std::string(const std::string& name)>;

  UnitSolver();

  /// The expression has the variable's unit. The variables "mm", "deg" and "" are those units themselves.
  void equate(const std::string& variable, const Formula& formula, const Binding& binding);
  void solve();
  /// "mm", "deg" or "", where the expressions tell.
  std::optional<std::string> unitOf(const std::string& variable) const;

  /// An expression, with only what matters to its unit.
  struct Term {
    enum class Form { Literal, Opaque, Variable, Sum, Product };
    Form form;
    std::string variable{};
    std::vector<Term> parts{};
    /// Within a product.
    double power = 1;
  };

 private:
  /// A unit is a number that adds when units multiply.
  using Unit = std::optional<double>;
  Unit unitOf(const Term& term) const;
  Unit unitOfFactor(const Term& factor) const;
  void impose(const Term& term, Unit unit);

  std::vector<Term> equations_;
  std::map<std::string, double> known_;
  /// Whether a number that multiplies is taken to be plain, as in `od / 2`. In `10 * rows` it may be the length.
  bool guessing_ = false;
};

}  // namespace trammel
