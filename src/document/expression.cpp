#include "document/expression.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <span>
#include <vector>

#include "document/formula.hpp"
#include "document/text.hpp"

namespace trammel {
namespace {

using Values = std::vector<double>;
constexpr double kRadians = std::numbers::pi / 180;
/// Absorbs rounding, so that `floor(0.3 / 0.1)` is 3.
constexpr double kSlack = 1e-9;

struct Function {
  size_t arity;  // 0 for one or more.
  double (*apply)(const Values&);
};

const std::map<std::string, Function>& functions() {
  static const std::map<std::string, Function> table = {
      {"sqrt", {1, [](const Values& v) { return std::sqrt(v[0]); }}},
      {"sin", {1, [](const Values& v) { return std::sin(v[0] * kRadians); }}},
      {"cos", {1, [](const Values& v) { return std::cos(v[0] * kRadians); }}},
      {"tan",
       {1, [](const Values& v) { return std::fmod(std::abs(v[0]), 180) == 90 ? NAN : std::tan(v[0] * kRadians); }}},
      {"asin", {1, [](const Values& v) { return std::asin(v[0]) / kRadians; }}},
      {"acos", {1, [](const Values& v) { return std::acos(v[0]) / kRadians; }}},
      {"atan", {1, [](const Values& v) { return std::atan(v[0]) / kRadians; }}},
      {"atan2", {2, [](const Values& v) { return std::atan2(v[0], v[1]) / kRadians; }}},
      {"abs", {1, [](const Values& v) { return std::abs(v[0]); }}},
      {"round", {1, [](const Values& v) { return std::round(v[0]); }}},
      {"floor", {1, [](const Values& v) { return std::floor(v[0] + kSlack); }}},
      {"ceil", {1, [](const Values& v) { return std::ceil(v[0] - kSlack); }}},
      {"mod", {2, [](const Values& v) { return v[0] - v[1] * std::floor(v[0] / v[1] + kSlack); }}},
      {"rint", {1, [](const Values& v) { return std::nearbyint(v[0]); }}},
      {"trunc", {1, [](const Values& v) { return std::trunc(v[0] + std::copysign(kSlack, v[0])); }}},
      {"exp", {1, [](const Values& v) { return std::exp(v[0]); }}},
      {"ln", {1, [](const Values& v) { return std::log(v[0]); }}},
      {"hypot", {2, [](const Values& v) { return std::hypot(v[0], v[1]); }}},
      {"degrees", {1, [](const Values& v) { return v[0] / kRadians; }}},
      {"radians", {1, [](const Values& v) { return v[0] * kRadians; }}},
      {"min", {0, [](const Values& v) { return std::ranges::min(v); }}},
      {"max", {0, [](const Values& v) { return std::ranges::max(v); }}},
      {"if", {3, [](const Values& v) { return v[0] != 0 ? v[1] : v[2]; }}},
  };
  return table;
}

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

/// A comparison gives 1 or 0.
double applied(double left, std::string_view sign, double right) {
  if (sign == "+") return left + right;
  if (sign == "-") return left - right;
  if (sign == "*") return left * right;
  if (sign == "/") return left / right;
  if (sign == "^") return std::pow(left, right);
  if (sign == "<=") return left <= right + kSlack ? 1 : 0;
  if (sign == ">=") return left >= right - kSlack ? 1 : 0;
  if (sign == "<") return left < right - kSlack ? 1 : 0;
  if (sign == ">") return left > right + kSlack ? 1 : 0;
  return (std::abs(left - right) <= kSlack) == (sign == "==") ? 1 : 0;
}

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
      case Form::Call: return finite(called(expression));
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

  double called(const Expression& call) const {
    const auto function = functions().find(call.name);
    if (function == functions().end()) {
      std::vector<std::string> known = readingNames();
      for (const auto& entry : functions()) known.push_back(entry.first);
      throw badExpression(typed_, "calls the unknown function " + quote(call.name), suggest(call.name, known));
    }
    // Only the branch that is chosen need have a value.
    if (call.name == "if" && call.parts.size() == 3) return valueOf(call.parts[valueOf(call.parts[0]) != 0 ? 1 : 2]);
    Values values;
    for (const Expression& part : call.parts) values.push_back(valueOf(part));
    const size_t arity = function->second.arity;
    if (arity != 0 && values.size() != arity)
      throw badExpression(typed_, "must give " + call.name + " " + countOf(arity, "value"));
    return function->second.apply(values);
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
