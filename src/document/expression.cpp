#include "document/expression.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

#include "document/formula.hpp"
#include "document/functions.hpp"
#include "document/text.hpp"

namespace trammel {
namespace {

bool isDigit(char c) { return c >= '0' && c <= '9'; }

/// Counts the brackets that are open in every expression that waits for this one, since all share one stack.
class Descent {
 public:
  Descent() {
    if (levels() >= kMostLevels) {
      throw Error("limit",
                  "Parameters and their brackets are nested more than " + std::to_string(kMostLevels) + " deep",
                  "Declare each parameter after those that it uses.");
    }
    ++levels();
  }
  Descent(const Descent&) = delete;
  Descent& operator=(const Descent&) = delete;
  ~Descent() { --levels(); }

 private:
  static constexpr int kMostLevels = 2'000;
  static int& levels() {
    static int count = 0;
    return count;
  }
};

class Evaluator {
 public:
  Evaluator(std::string_view typed, Names& names) : typed_(typed), names_(names) {}

  double valueOf(const Expression& expression) const {
    using Form = Expression::Form;
    switch (expression.form) {
      case Form::Number: return finite(expression.value);
      case Form::Quantity: return finite(valueOf(expression.parts[0]) * expression.value);
      case Form::Product:
      case Form::Sum:
      case Form::Comparison: return folded(expression.parts);
      default: break;
    }
    const Descent descent;
    switch (expression.form) {
      case Form::Parameter: return finite(names_.number(expression.name, expression.field));
      case Form::Reading: return finite(names_.measure(expression.name, expression.selector, expression.field));
      case Form::Call: return finite(resultOf(expression));
      case Form::Negation: return -valueOf(expression.parts[0]);
      default: return folded(expression.parts);
    }
  }

 private:
  double finite(double value) const {
    if (std::isfinite(value)) return value;
    throw badExpression(typed_, "is not a finite number", "Look for a division by zero or a root of a negative.");
  }

  double folded(std::span<const Expression> parts) const {
    double value = valueOf(parts[0]);
    for (const Expression& part : parts.subspan(1)) value = finite(applied(value, part.sign, valueOf(part)));
    return value;
  }

  double resultOf(const Expression& call) const {
    const auto arity = arityOf(call.name);
    if (!arity) {
      std::vector<std::string> known = readingNames();
      std::ranges::move(functionNames(), std::back_inserter(known));
      throw badExpression(typed_, "calls the unknown function " + quote(call.name), suggest(call.name, known));
    }
    // Only the branch that is chosen need have a value.
    if (call.name == "if" && call.parts.size() == 3) return valueOf(call.parts[valueOf(call.parts[0]) != 0 ? 1 : 2]);
    std::vector<double> values;
    for (const Expression& part : call.parts) values.push_back(valueOf(part));
    if (*arity != 0 && values.size() != *arity)
      throw badExpression(typed_, "must give " + call.name + " " + countOf(*arity, "value"));
    return called(call.name, values);
  }

  std::string_view typed_;
  Names& names_;
};

}  // namespace

bool isNameCharacter(char c) {
  return (c & 0x80) != 0 || c == '_' || isDigit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

bool isIdentifier(std::string_view text) {
  return !text.empty() && !isDigit(text[0]) && std::ranges::all_of(text, isNameCharacter);
}

bool isStepId(std::string_view text) {
  return !text.empty() && text[0] != '-' &&
         std::ranges::all_of(text, [](char c) { return isNameCharacter(c) || c == '-'; });
}

double evaluate(std::string_view expression, Names& names) { return evaluate(Formula(std::string(expression)), names); }

double evaluate(const Formula& formula, Names& names) {
  return Evaluator(formula.text(), names).valueOf(formula.expression());
}

}  // namespace trammel
