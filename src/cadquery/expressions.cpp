#include "cadquery/expressions.hpp"

#include <cmath>
#include <cstdlib>
#include <format>
#include <optional>

#include "cadquery/python.hpp"
#include "document/expression.hpp"
#include "document/limits.hpp"
#include "document/text.hpp"

namespace trammel {
namespace {

/// Follows the grammar in document/expression.cpp. Python's precedence is the same, so brackets stay where they are.
class Translator {
 public:
  Translator(const std::string& typed, Variables& variables) : text_(plainSigns(typed)), variables_(variables) {}

  std::string whole() {
    std::string code = comparison();
    if (peek() != '\0') refuse();
    return code;
  }

 private:
  [[noreturn]] void refuse() const { throw python::inexpressible("the expression " + quote(text_)); }

  char peek() {
    at_ = std::min(text_.find_first_not_of(" \t\r\n", at_), text_.size());
    return text_[at_];
  }

  bool take(std::string_view sign) {
    peek();
    const bool found = text_.compare(at_, sign.size(), sign) == 0;
    at_ += found ? sign.size() : 0;
    return found;
  }

  std::string word() {
    const size_t start = (peek(), at_);
    while (isNameCharacter(text_[at_])) ++at_;
    return text_.substr(start, at_ - start);
  }

  std::string comparison() {
    std::string left = chain();
    for (const std::string sign : {"<=", ">=", "==", "!=", "<", ">"}) {
      if (take(sign)) return std::format("({}({}, {}) {} 0)", variables_.library().use("compare"), left, chain(), sign);
    }
    return left;
  }

  std::string chain() {
    std::string code = signedOperand();
    while (peek() != '\0' && std::string_view("+-*/^").find(peek()) != std::string_view::npos) {
      const char sign = text_[at_++];
      code += sign == '^' ? " ** " : std::string{' ', sign, ' '};
      code += signedOperand();
    }
    return code;
  }

  std::string signedOperand() {
    if (++depth_ > kMostNesting) refuse();
    std::string code = take("-") ? "-" + signedOperand() : (take("+") ? signedOperand() : operand());
    --depth_;
    return code;
  }

  std::string operand() {
    if (take("(")) {
      const std::string inside = comparison();
      if (!take(")")) refuse();
      return "(" + inside + ")";
    }
    if (const auto first = numeral()) return withUnit(*first);
    const std::string name = word();
    if (name.empty()) refuse();
    if (take("(")) return call(lower(name));
    return variables_.reference(name, take(".") ? word() : "");
  }

  std::optional<std::string> numeral() {
    if (peek() != '.' && (peek() < '0' || peek() > '9')) return std::nullopt;
    char* stop = nullptr;
    const double value = std::strtod(&text_[at_], &stop);
    if (stop == &text_[at_] || !std::isfinite(value)) refuse();
    at_ = stop - text_.data();
    return python::literal(value);
  }

  /// A unit belongs to the whole of `1/4` or `1 1/2` before it.
  std::string withUnit(const std::string& first) {
    const auto scaled = [](const std::string& amount, double scale) {
      return scale == 1 ? amount : "(" + amount + " * " + python::literal(scale) + ")";
    };
    const size_t start = at_;
    const auto numerator = numeral();
    if (const auto denominator = take("/") ? numeral() : std::nullopt) {
      const std::string fraction = "(" + first + (numerator ? " + " + *numerator : "") + " / " + *denominator + ")";
      if (const auto scale = unitScale(word())) return scaled(fraction, *scale);
    }
    at_ = start;
    if (const auto scale = unitScale(word())) return scaled(first, *scale);
    at_ = start;
    return first;
  }

  std::string call(const std::string& name) {
    static const std::map<std::string, std::string> helpers = {{"sin", "sin"},
                                                               {"cos", "cos"},
                                                               {"tan", "tan"},
                                                               {"asin", "asin"},
                                                               {"acos", "acos"},
                                                               {"atan", "atan"},
                                                               {"atan2", "atan2"},
                                                               {"mod", "modulo"},
                                                               {"ceil", "round_up"},
                                                               {"floor", "round_down"},
                                                               {"round", "round_half_away"}};
    Library& library = variables_.library();
    if (const std::string measure = "measure_" + (name == "center" ? "centre" : name); Library::defines(measure)) {
      const std::string code = library.use(measure) + "(" + selectorCode(bracketed(), variables_) + ")";
      const std::string field = take(".") ? "." + python::identifier(lower(word())) : "";
      return name == "count" || name == "diameter" ? code : code + field;
    }
    std::vector<std::string> values = {comparison()};
    while (take(",")) values.push_back(comparison());
    if (!take(")")) refuse();
    if (name == "if" && values.size() == 3) return "(" + values[1] + " if " + values[0] + " else " + values[2] + ")";
    if (name == "min" || name == "max") return python::enclosed(values.size() > 1 ? name + "(" : "(", values, ")");
    if (name == "sqrt") return python::enclosed(library.use("math") + ".sqrt(", values, ")");
    if (name == "abs") return python::enclosed("abs(", values, ")");
    if (!helpers.contains(name)) throw python::inexpressible("the function " + quote(name));
    return python::enclosed(library.use(helpers.at(name)) + "(", values, ")");
  }

  std::string bracketed() {
    const size_t start = at_;
    for (int open = 1; open > 0; ++at_) {
      if (at_ >= text_.size()) refuse();
      open += static_cast<int>(text_[at_] == '(') - static_cast<int>(text_[at_] == ')');
    }
    return text_.substr(start, at_ - 1 - start);
  }

  std::string text_;
  Variables& variables_;
  size_t at_ = 0;
  int depth_ = 0;
};

}  // namespace

std::string numberCode(const Json& given, Variables& variables) {
  if (given.is_number()) return python::literal(given.get<double>());
  if (given.is_boolean()) return given == true ? "1" : "0";
  if (!given.is_string()) throw python::inexpressible(quote(given) + " as a number");
  return Translator(given, variables).whole();
}

}  // namespace trammel
