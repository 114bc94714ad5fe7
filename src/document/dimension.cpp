#include "document/dimension.hpp"

#include <algorithm>
#include <span>

#include "document/text.hpp"

namespace trammel {
namespace {

using Form = Expression::Form;
using Found = std::optional<Powers>;

/// "a length", "an angle" or "a mass". Empty for anything else, such as an area or a ratio.
std::string_view kindOf(const Found& found) {
  if (found == powersOf("mm")) return "a length";
  if (found == powersOf("deg")) return "an angle";
  return found == powersOf("g") ? "a mass" : "";
}

bool clash(const Found& one, const Found& other) {
  return one != other && !kindOf(one).empty() && !kindOf(other).empty();
}

Found raised(const Found& base, double power) {
  return base ? Found({base->length * power, base->angle * power, base->mass * power}) : std::nullopt;
}

bool isAmong(const std::string& name, std::initializer_list<std::string_view> names) {
  return std::ranges::find(names, name) != names.end();
}

class Analysis {
 public:
  Analysis(const Formula& formula, const ParameterPowers& parameters) : formula_(formula), parameters_(parameters) {}

  Found of(const Expression& expression) const {
    const std::vector<Expression>& parts = expression.parts;
    switch (expression.form) {
      case Form::Number: return Powers{};
      case Form::Quantity: return powersOf(expression.name);
      case Form::Parameter: return expression.field.empty() ? parameters_(expression.name) : std::nullopt;
      case Form::Reading: return powersOf(expression.name == "count" ? "" : "mm");
      case Form::Call: return ofCall(expression.name, parts);
      case Form::Product: return ofProduct(parts);
      case Form::Power: return parts[1].form == Form::Number ? raised(of(parts[0]), parts[1].value) : std::nullopt;
      case Form::Comparison: sharedBy(parts); return Powers{};
      default: return sharedBy(parts);
    }
  }

 private:
  /// A bare number takes the unit of what it is added to.
  Found sharedBy(std::span<const Expression> parts) const {
    Found shared = Powers{};
    for (const Expression& part : parts) {
      const Found own = of(part);
      if (clash(shared, own)) {
        throw Error(
            "wrong_unit",
            quote(formula_.text()) + " mixes " + std::string(kindOf(shared)) + " and " + std::string(kindOf(own)),
            "Correct the unit of one of them.");
      }
      if (shared == Powers{} || !kindOf(own).empty()) shared = own;
    }
    return shared;
  }

  Found ofProduct(std::span<const Expression> parts) const {
    Found total = Powers{};
    for (const Expression& part : parts) {
      const Found own = raised(of(part), part.sign == "/" ? -1 : 1);
      // A turn or half of one converts between an arc and its angle, as in `360 * height / 40`.
      const bool converts = part.form == Form::Number && (part.value == 180 || part.value == 360);
      if (!own || converts) total.reset();
      if (total && own) total = Powers{total->length + own->length, total->angle + own->angle, total->mass + own->mass};
    }
    return total;
  }

  Found ofCall(const std::string& name, std::span<const Expression> parts) const {
    if (name == "if") {
      of(parts[0]);
      return sharedBy(parts.subspan(1));
    }
    const Found given = sharedBy(parts);
    if (isAmong(name, {"sin", "cos", "tan", "radians"})) {
      requireUnit("In " + quote(formula_.text()) + ", what " + name + " is given", given, "deg");
      return name == "radians" ? Found() : Powers{};
    }
    if (isAmong(name, {"asin", "acos", "atan", "atan2", "degrees"})) return powersOf("deg");
    if (name == "sqrt") return raised(given, 0.5);
    // `floor(length / 400)` counts something, though nothing in it says so.
    return isAmong(name, {"abs", "min", "max", "mod", "hypot"}) ? given : std::nullopt;
  }

  const Formula& formula_;
  const ParameterPowers& parameters_;
};

}  // namespace

Powers powersOf(std::string_view unit) {
  return {unit == "mm" ? 1.0 : 0.0, unit == "deg" ? 1.0 : 0.0, unit == "g" ? 1.0 : 0.0};
}

void requireUnit(const std::string& what, const std::optional<Powers>& found, std::string_view wanted) {
  if (!clash(found, powersOf(wanted))) return;
  const std::string unit = found == powersOf("mm") ? "mm" : found == powersOf("deg") ? "deg" : "g";
  throw Error(
      "wrong_unit",
      what + " is " + std::string(kindOf(found)) + ", where " + std::string(kindOf(powersOf(wanted))) + " is needed",
      "Write it as in 30 or \"30 " + std::string(wanted) +
          "\", or correct the unit of the parameter that it uses. To scale one from the other, divide by the "
          "unit, as in \"x / 1 " +
          unit + "\".");
}

std::optional<Powers> dimensionOf(const Formula& formula, std::string_view wanted, const ParameterPowers& parameters) {
  const Found found = Analysis(formula, parameters).of(formula.expression());
  if (clash(found, powersOf(wanted))) requireUnit(quote(formula.text()), found, wanted);
  return found;
}

}  // namespace trammel
