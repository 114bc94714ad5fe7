#include "api/probing/unit_solver.hpp"

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "document/error.hpp"
#include "document/syntax.hpp"
#include "document/text.hpp"

namespace trammel {
namespace {

using Term = UnitSolver::Term;
using Form = Term::Form;

const std::map<std::string, double>& baseUnits() {
  static const std::map<std::string, double> units = {{"", 0}, {"mm", 1}, {"deg", 1024}};
  return units;
}

Term variable(std::string name) { return {Form::Variable, std::move(name)}; }

Term joined(Form form, std::vector<Term> parts) {
  const bool isLiteral = std::ranges::all_of(parts, [](const Term& part) { return part.form == Form::Literal; });
  return isLiteral ? Term{Form::Literal} : Term{form, "", std::move(parts)};
}

class Reader {
 public:
  /// `equations` gets what a function or a comparison demands of its arguments.
  Reader(const UnitSolver::Binding& binding, std::vector<Term>& equations) : binding_(binding), equations_(equations) {}

  Term termOf(const Expression& expression) {
    using Written = Expression::Form;
    const std::string& name = expression.name;
    std::vector<Term> parts;
    for (const Expression& part : expression.parts) {
      parts.push_back(termOf(part));
      if (part.sign == "/") parts.back().power = -1;
    }
    switch (expression.form) {
      case Written::Number: return {Form::Literal};
      case Written::Quantity: return name == "g" ? Term{Form::Opaque} : variable(name);
      case Written::Parameter:
        if (lower(name) == "pi") return variable("");
        return variable(binding_(expression.field.empty() ? name : name + "." + expression.field));
      case Written::Reading: return variable(name == "count" ? "" : "mm");
      case Written::Call: return call(name, std::move(parts));
      case Written::Power:
        parts[0].power = expression.parts[1].form == Written::Number ? expression.parts[1].value : 0;
        return parts[0].power == 0 ? Term{Form::Opaque} : joined(Form::Product, {parts[0]});
      case Written::Product: return joined(Form::Product, std::move(parts));
      case Written::Comparison: return demanding(std::move(parts), "");
      default: return joined(Form::Sum, std::move(parts));
    }
  }

 private:
  Term demanding(std::vector<Term> alike, const std::string& result) {
    equations_.push_back(joined(Form::Sum, std::move(alike)));
    return variable(result);
  }

  Term call(const std::string& name, std::vector<Term> given) {
    if (name == "sin" || name == "cos" || name == "tan") return demanding({given[0], variable("deg")}, "");
    if (name == "asin" || name == "acos" || name == "atan" || name == "atan2") return demanding(given, "deg");
    if (name == "degrees") return variable("deg");
    if (name == "radians") return demanding({given[0], variable("deg")}, "");
    if (name == "exp" || name == "ln") return variable("");
    if (name == "if") given.erase(given.begin());
    if (name == "sqrt") given[0].power = 0.5;
    // `floor(length / 400)` counts something, though nothing in it says so.
    if (name == "round" || name == "floor" || name == "ceil" || name == "rint" || name == "trunc")
      return {Form::Opaque};
    return joined(name == "sqrt" ? Form::Product : Form::Sum, std::move(given));
  }

  const UnitSolver::Binding& binding_;
  std::vector<Term>& equations_;
};

}  // namespace

UnitSolver::UnitSolver() : known_(baseUnits()) {}

void UnitSolver::equate(const std::string& variable, const Formula& formula, const Binding& binding) {
  try {
    Term term = Reader(binding, equations_).termOf(formula.expression());
    equations_.push_back({Form::Sum, "", {{Form::Variable, variable}, std::move(term)}});
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch)
    // It says nothing of units, and the build will name its fault.
  }
}

void UnitSolver::solve() {
  for (const bool guessing : {false, true}) {
    guessing_ = guessing;
    for (size_t before = 0; std::exchange(before, known_.size()) < known_.size();) {
      for (const Term& equation : equations_) impose(equation, std::nullopt);
    }
  }
}

std::optional<std::string> UnitSolver::unitOf(const std::string& variable) const {
  const auto found = known_.find(variable);
  for (const auto& [name, unit] : baseUnits()) {
    if (found != known_.end() && found->second == unit) return name;
  }
  return std::nullopt;
}

UnitSolver::Unit UnitSolver::unitOfFactor(const Term& factor) const {
  return factor.form == Form::Literal && guessing_ ? Unit(0) : unitOf(factor);
}

UnitSolver::Unit UnitSolver::unitOf(const Term& term) const {
  if (term.form == Form::Variable) {
    const auto found = known_.find(term.variable);
    return found == known_.end() ? Unit() : found->second;
  }
  double total = 0;
  for (const Term& part : term.parts) {
    const Unit unit = term.form == Form::Sum ? unitOf(part) : unitOfFactor(part);
    // One term tells a sum's unit, and one unknown factor hides a product's.
    if (unit.has_value() == (term.form == Form::Sum)) return unit;
    total += unit.value_or(0) * part.power;
  }
  return term.form == Form::Product ? total : Unit();
}

void UnitSolver::impose(const Term& term, Unit unit) {
  if (term.form == Form::Variable && unit) known_.try_emplace(term.variable, *unit);
  if (term.form == Form::Sum && !unit) unit = unitOf(term);
  std::vector<const Term*> unknown;
  for (const Term& part : term.parts) {
    const Unit own = term.form == Form::Product ? unitOfFactor(part) : Unit(0);
    if (!own) unknown.push_back(&part);
    if (own && unit) *unit -= *own * part.power;
  }
  for (const Term& part : term.parts) {
    const bool isOnlyUnknown = unit && unknown.size() == 1 && unknown[0] == &part;
    impose(part, term.form == Form::Sum ? unit : (isOnlyUnknown ? *unit / part.power : Unit()));
  }
}

}  // namespace trammel
