#include "document/expression.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "document/error.hpp"
#include "document/limits.hpp"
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
      {"min", {0, [](const Values& v) { return std::ranges::min(v); }}},
      {"max", {0, [](const Values& v) { return std::ranges::max(v); }}},
      {"if", {3, [](const Values& v) { return v[0] != 0 ? v[1] : v[2]; }}},
  };
  return table;
}

const std::map<std::string, double>& units() {
  static const std::map<std::string, double> table = {
      {"mm", 1},      {"millimetres", 1},    {"millimeters", 1}, {"мм", 1},        {"cm", 10},       {"см", 10},
      {"m", 1000},    {"in", 25.4},          {"inch", 25.4},     {"inches", 25.4}, {"ft", 304.8},    {"deg", 1},
      {"degrees", 1}, {"rad", 1 / kRadians}, {"g", 1},           {"kg", 1000},     {"lb", 453.59237}};
  return table;
}

bool isDigit(char c) { return c >= '0' && c <= '9'; }

/// `1-1/2 in`, which is an inch and a half to many who write it, and 1 mm less half an inch to the grammar.
bool isHyphenatedInches(std::string_view text) {
  for (const char sign : {'-', '/', ' '}) {
    const size_t end = text.find_first_not_of("0123456789");
    if (end == 0 || end == std::string_view::npos || (sign != ' ' && text[end] != sign)) return false;
    text.remove_prefix(end + (sign == ' ' ? 0 : 1));
  }
  std::string unit(text);
  std::erase(unit, ' ');
  return unitScale(unit) == unitScale("in");
}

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

  double whole() {
    if (typed_.size() > kLongestExpression) fail("is longer than " + countOf(kLongestExpression, "character"));
    text_ = plainSigns(typed_);
    if (isHyphenatedInches(text_))
      fail("could be a mixed number or a subtraction", R"(Write it as in "1 1/2 in" or as in "20 - 1/2 in".)");
    const double value = comparison();
    if (peek() == ',') fail("has a comma, which could mark decimals or thousands", "Write it as 1.5 or as 1500.");
    if (at_ < text_.size()) fail("has an unexpected " + quote(text_.substr(at_)));
    return value;
  }

 private:
  [[noreturn]] void fail(
      const std::string& cause,
      const std::string& hint = "Write a number or an expression such as \"w / 2 - 1/4 in\".") const {
    throw Error("bad_expression", quote(std::string(typed_)) + " " + cause, hint);
  }

  double finite(double value) const {
    if (!std::isfinite(value)) fail("is not a finite number", "Look for a division by zero or a root of a negative.");
    return value;
  }

  char peek() {
    while (at_ < text_.size() && std::string_view(" \t\r\n").find(text_[at_]) != std::string_view::npos) ++at_;
    return text_[at_];
  }

  bool take(std::string_view sign) {
    peek();
    if (text_.compare(at_, sign.size(), sign) != 0) return false;
    at_ += sign.size();
    return true;
  }

  std::string word() {
    if (isDigit(peek())) return {};
    const size_t start = at_;
    while (isNameCharacter(text_[at_])) ++at_;
    return text_.substr(start, at_ - start);
  }

  double comparison() {
    const double left = sum();
    if (take("<=")) return left <= sum() + kSlack ? 1 : 0;
    if (take(">=")) return left >= sum() - kSlack ? 1 : 0;
    if (take("==")) return std::abs(left - sum()) <= kSlack ? 1 : 0;
    if (take("!=")) return std::abs(left - sum()) > kSlack ? 1 : 0;
    if (take("<")) return left < sum() - kSlack ? 1 : 0;
    if (take(">")) return left > sum() + kSlack ? 1 : 0;
    return left;
  }

  double sum() {
    for (double value = product();;) {
      if (take("+")) {
        value = finite(value + product());
      } else if (take("-")) {
        value = finite(value - product());
      } else {
        return value;
      }
    }
  }

  double product() {
    for (double value = power();;) {
      if (take("*")) {
        value = finite(value * power());
      } else if (take("/")) {
        value = finite(value / power());
      } else {
        return value;
      }
    }
  }

  double power() {
    if (++depth_ > kMostNesting) fail("is nested more than " + std::to_string(kMostNesting) + " deep");
    const Descent descent;
    double value = 0;
    if (take("-")) {
      value = -power();
    } else if (take("+")) {
      value = power();
    } else {
      value = operand();
      if (take("^")) value = std::pow(value, power());
    }
    --depth_;
    return finite(value);
  }

  double operand() {
    if (take("(")) {
      const double value = comparison();
      if (!take(")")) fail("lacks a closing bracket");
      return value;
    }
    if (const auto value = numeral()) return withUnit(*value);
    const std::string name = word();
    if (name.empty()) fail(at_ < text_.size() ? "has an unexpected " + quote(text_.substr(at_)) : "ends too soon");
    if (take("(")) return call(lower(name));
    return names_.number(name, take(".") ? word() : "");
  }

  std::optional<double> numeral() {
    if (!isDigit(peek()) && !(peek() == '.' && isDigit(text_[at_ + 1]))) return std::nullopt;
    const size_t end = std::min(text_.find_first_not_of("0123456789.eE+-", at_), text_.size());
    const std::string digits = text_.substr(at_, end - at_);
    char* stop = nullptr;
    const double value = std::strtod(digits.c_str(), &stop);
    at_ += stop - digits.c_str();
    return value;
  }

  std::optional<double> unit() {
    const size_t start = at_;
    if (const auto found = units().find(lower(word())); found != units().end()) return found->second;
    at_ = start;
    return std::nullopt;
  }

  /// A unit belongs to the whole of `1/4` or `1 1/2` before it.
  double withUnit(double first) {
    const size_t start = at_;
    const auto numerator = numeral();
    if (take("/")) {
      const auto denominator = numeral();
      const auto scale = denominator ? unit() : std::nullopt;
      if (denominator && scale) return (numerator ? first + *numerator / *denominator : first / *denominator) * *scale;
    }
    at_ = start;
    return first * unit().value_or(1);
  }

  double call(const std::string& name) {
    static const std::set<std::string> measures = {"centre", "center", "size", "low", "high", "diameter", "count"};
    if (measures.contains(name)) return measure(name == "center" ? "centre" : name);
    const auto function = functions().find(name);
    if (function == functions().end()) {
      std::vector<std::string> known(measures.begin(), measures.end());
      for (const auto& entry : functions()) known.push_back(entry.first);
      fail("calls the unknown function " + quote(name), suggest(name, known));
    }
    Values values = {comparison()};
    while (take(",")) values.push_back(comparison());
    if (!take(")")) fail("lacks a closing bracket");
    const size_t arity = function->second.arity;
    if (arity != 0 && values.size() != arity) fail("must give " + name + " " + countOf(arity, "value"));
    return function->second.apply(values);
  }

  double measure(const std::string& function) {
    const size_t start = at_;
    for (int open = 1; open > 0; ++at_) {
      if (at_ >= text_.size()) fail("lacks a closing bracket");
      if (text_[at_] == '(') ++open;
      if (text_[at_] == ')') --open;
    }
    const std::string selector = text_.substr(start, at_ - 1 - start);
    return names_.measure(function, selector, take(".") ? lower(word()) : "");
  }

  std::string_view typed_;
  std::string text_;
  Names& names_;
  size_t at_ = 0;
  int depth_ = 0;
};

}  // namespace

std::string plainSigns(std::string_view typed) {
  static const std::vector<std::pair<std::string, std::string>> signs = {
      {"×", "*"},      {"·", "*"},      {"÷", "/"},    {"−", "-"},    {"–", "-"},    {"°", " deg"},
      {"\"", " in"},   {"″", " in"},    {"”", " in"},  {"**", "^"},   {"≤", "<="},   {"≥", ">="},
      {"\u00a0", " "}, {"\u202f", " "}, {"½", " 1/2"}, {"¼", " 1/4"}, {"¾", " 3/4"}, {"⅛", " 1/8"},
      {"⅜", " 3/8"},   {"⅝", " 5/8"},   {"⅞", " 7/8"}, {"⁄", "/"},    {"''", " in"}, {"\u2009", " "}};
  std::string text(typed);
  for (const auto& [sign, plain] : signs) {
    for (size_t at = text.find(sign); at != std::string::npos; at = text.find(sign, at + plain.size())) {
      text.replace(at, sign.size(), plain);
    }
  }
  return text;
}

std::optional<double> unitScale(std::string_view word) {
  const auto found = units().find(lower(word));
  return found == units().end() ? std::nullopt : std::optional(found->second);
}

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

double evaluate(std::string_view expression, Names& names) { return Evaluator(expression, names).whole(); }

}  // namespace trammel
