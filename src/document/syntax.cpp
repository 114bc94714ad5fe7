#include "document/syntax.hpp"

#include <algorithm>
#include <cstdlib>
#include <initializer_list>
#include <map>
#include <numbers>
#include <optional>
#include <utility>

#include "document/expression.hpp"
#include "document/limits.hpp"
#include "document/text.hpp"

namespace trammel {
namespace {

using Form = Expression::Form;

bool isDigit(char c) { return c >= '0' && c <= '9'; }

/// A multiple of `base`, which is "mm", "deg" or "g".
struct Unit {
  const char* base;
  double scale;
};

const std::map<std::string, Unit>& units() {
  static const std::map<std::string, Unit> table = {{"mm", {"mm", 1}},
                                                    {"millimetres", {"mm", 1}},
                                                    {"millimeters", {"mm", 1}},
                                                    {"мм", {"mm", 1}},
                                                    {"cm", {"mm", 10}},
                                                    {"см", {"mm", 10}},
                                                    {"m", {"mm", 1000}},
                                                    {"in", {"mm", 25.4}},
                                                    {"inch", {"mm", 25.4}},
                                                    {"inches", {"mm", 25.4}},
                                                    {"ft", {"mm", 304.8}},
                                                    {"deg", {"deg", 1}},
                                                    {"degrees", {"deg", 1}},
                                                    {"rad", {"deg", 1 / (std::numbers::pi / 180)}},
                                                    {"g", {"g", 1}},
                                                    {"kg", {"g", 1000}},
                                                    {"lb", {"g", 453.59237}}};
  return table;
}

/// Replaces the signs that people paste with the ones that the grammar has.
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

/// A unit in millimetres, degrees or grams.
std::optional<double> unitScale(std::string_view word) {
  const auto found = units().find(lower(word));
  return found == units().end() ? std::nullopt : std::optional(found->second.scale);
}

/// `1-1/2 in`, which is an inch and a half to many who write it, and 1 mm less half an inch to the grammar.
bool isHyphenatedInches(std::string_view text) {
  for (const char sign : {'-', '/', ' '}) {
    text.remove_prefix(std::min(text.find_first_not_of(sign == '-' ? " -" : " "), text.size()));
    const size_t end = text.find_first_not_of("0123456789");
    if (end == 0 || end == std::string_view::npos || (sign != ' ' && text[end] != sign)) return false;
    text.remove_prefix(end + (sign == ' ' ? 0 : 1));
  }
  std::string unit(text);
  std::erase(unit, ' ');
  return unitScale(unit) == unitScale("in");
}

Expression around(Form form, Expression part) {
  Expression whole{form};
  whole.parts.push_back(std::move(part));
  return whole;
}

void append(Expression& whole, std::string_view sign, Expression part) {
  whole.parts.emplace_back(std::move(part)).sign = sign;
}

Expression joined(Form form, Expression left, std::string_view sign, Expression right) {
  Expression whole = around(form, std::move(left));
  append(whole, sign, std::move(right));
  return whole;
}

class Parser {
 public:
  explicit Parser(std::string_view typed) : typed_(typed) {}

  Expression whole() {
    if (typed_.size() > kLongestExpression) fail("is longer than " + countOf(kLongestExpression, "character"));
    text_ = plainSigns(typed_);
    if (isHyphenatedInches(text_)) {
      throw badExpression(typed_, "could be a mixed number or a subtraction",
                          R"(Write it as in "1 1/2 in" or as in "20 - 1/2 in".)");
    }
    Expression expression = comparison();
    if (peek() == ',')
      throw badExpression(typed_, "has a comma, which could mark decimals or thousands", "Write it as 1.5 or as 1500.");
    if (at_ < text_.size()) fail("has an unexpected " + quote(text_.substr(at_)));
    return expression;
  }

 private:
  [[noreturn]] void fail(const std::string& cause) const { throw badExpression(typed_, cause); }

  char peek() {
    at_ = std::min(text_.find_first_not_of(" \t\r\n", at_), text_.size());
    return text_[at_];
  }

  /// The first of these that comes next.
  std::optional<std::string_view> take(std::initializer_list<std::string_view> signs) {
    peek();
    for (const std::string_view sign : signs) {
      if (text_.compare(at_, sign.size(), sign) != 0) continue;
      at_ += sign.size();
      return sign;
    }
    return std::nullopt;
  }

  std::string word() {
    if (isDigit(peek())) return {};
    const size_t start = at_;
    while (isNameCharacter(text_[at_])) ++at_;
    return text_.substr(start, at_ - start);
  }

  Expression comparison() {
    Expression left = sum();
    const auto sign = take({"<=", ">=", "==", "!=", "<", ">"});
    if (!sign) return left;
    return joined(Form::Comparison, std::move(left), *sign, sum());
  }

  Expression sum() { return chain(Form::Sum, {"+", "-"}, &Parser::product); }
  Expression product() { return chain(Form::Product, {"*", "/"}, &Parser::power); }

  /// One list, so that a long sum is no deep tree.
  Expression chain(Form form, std::initializer_list<std::string_view> signs, Expression (Parser::*next)()) {
    Expression first = (this->*next)();
    auto sign = take(signs);
    if (!sign) return first;
    Expression whole = around(form, std::move(first));
    for (; sign; sign = take(signs)) append(whole, *sign, (this->*next)());
    return whole;
  }

  Expression power() {
    if (++depth_ > kMostNesting) fail("is nested more than " + std::to_string(kMostNesting) + " deep");
    const auto sign = take({"-", "+"});
    Expression expression = sign ? power() : operand();
    if (sign == "-") expression = around(Form::Negation, std::move(expression));
    if (!sign && take({"^"})) expression = joined(Form::Power, std::move(expression), "^", power());
    --depth_;
    return expression;
  }

  Expression operand() {
    if (take({"("})) return closed(around(Form::Bracket, comparison()));
    if (auto number = numeral()) return withUnit(*std::move(number));
    const std::string name = word();
    if (name.empty()) fail(at_ < text_.size() ? "has an unexpected " + quote(text_.substr(at_)) : "ends too soon");
    if (take({"("})) return call(lower(name));
    return {.form = Form::Parameter, .name = name, .field = take({"."}) ? word() : ""};
  }

  Expression closed(Expression expression) {
    if (!take({")"})) fail("lacks a closing bracket");
    return expression;
  }

  std::optional<Expression> numeral() {
    if (!isDigit(peek()) && !(peek() == '.' && isDigit(text_[at_ + 1]))) return std::nullopt;
    const size_t end = std::min(text_.find_first_not_of("0123456789.eE+-", at_), text_.size());
    const std::string digits = text_.substr(at_, end - at_);
    char* stop = nullptr;
    const double value = std::strtod(digits.c_str(), &stop);
    at_ += stop - digits.c_str();
    return Expression{.form = Form::Number, .value = value};
  }

  /// A unit belongs to the whole of `1/4` or `1 1/2` before it.
  Expression withUnit(Expression first) {
    const size_t start = at_;
    const auto numerator = numeral();
    if (const auto denominator = take({"/"}) ? numeral() : std::nullopt) {
      Expression amount = joined(Form::Product, numerator.value_or(first), "/", *denominator);
      if (numerator) amount = joined(Form::Sum, first, "+", std::move(amount));
      if (auto quantity = inUnit(around(Form::Bracket, std::move(amount)))) return *std::move(quantity);
    }
    at_ = start;
    if (auto quantity = inUnit(first)) return *std::move(quantity);
    at_ = start;
    return first;
  }

  std::optional<Expression> inUnit(const Expression& amount) {
    const auto unit = units().find(lower(word()));
    if (unit == units().end()) return std::nullopt;
    return Expression{
        .form = Form::Quantity, .parts = {amount}, .name = unit->second.base, .value = unit->second.scale};
  }

  Expression call(const std::string& name) {
    if (std::ranges::count(readingNames(), name) > 0) return reading(name == "center" ? "centre" : name);
    Expression expression = around(Form::Call, comparison());
    expression.name = name;
    while (take({","})) expression.parts.push_back(comparison());
    return closed(std::move(expression));
  }

  Expression reading(const std::string& name) {
    const size_t start = at_;
    for (int open = 1; open > 0; ++at_) {
      if (at_ >= text_.size()) fail("lacks a closing bracket");
      if (text_[at_] == '(') ++open;
      if (text_[at_] == ')') --open;
    }
    const std::string selector = text_.substr(start, at_ - 1 - start);
    return {.form = Form::Reading, .name = name, .field = take({"."}) ? lower(word()) : "", .selector = selector};
  }

  std::string_view typed_;
  std::string text_;
  size_t at_ = 0;
  int depth_ = 0;
};

}  // namespace

Expression parseExpression(std::string_view typed) { return Parser(typed).whole(); }

const std::vector<std::string>& readingNames() {
  static const std::vector<std::string> names = {"center", "centre", "count", "diameter", "high", "low", "size"};
  return names;
}

Error badExpression(std::string_view typed, const std::string& cause, const std::string& hint) {
  return {"bad_expression", quote(std::string(typed)) + " " + cause, hint};
}

}  // namespace trammel
