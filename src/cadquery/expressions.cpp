#include "cadquery/expressions.hpp"

#include <algorithm>
#include <array>
#include <format>
#include <map>
#include <vector>

#include "cadquery/code.hpp"
#include "cadquery/python.hpp"
#include "document/formula.hpp"
#include "document/text.hpp"

namespace trammel {
namespace {

using Form = Expression::Form;

std::string callCode(const std::string& name, const std::vector<std::string>& values, Library& library) {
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
  if (name == "if" && values.size() == 3) return "(" + values[1] + " if " + values[0] + " else " + values[2] + ")";
  if (name == "min" || name == "max") return python::enclosed(values.size() > 1 ? name + "(" : "(", values, ")");
  if (std::ranges::count(std::array{"sqrt", "exp", "ln", "hypot", "degrees", "radians"}, name) > 0)
    return python::enclosed(library.use("math") + "." + (name == "ln" ? "log" : name) + "(", values, ")");
  if (name == "trunc") return "int(round(" + values[0] + ", 9))";
  if (name == "abs" || name == "rint") return python::enclosed(name == "abs" ? "abs(" : "round(", values, ")");
  if (!helpers.contains(name)) throw python::inexpressible("the function " + quote(name));
  return python::enclosed(library.use(helpers.at(name)) + "(", values, ")");
}

std::string readingCode(const Expression& reading, Variables& variables) {
  const std::string helper = variables.library().use("measure_" + reading.name);
  const std::string code = helper + "(" + selectorCode(tree::Value(reading.selector), variables) + ")";
  const bool isNumber = reading.field.empty() || reading.name == "count" || reading.name == "diameter";
  return isNumber ? code : code + "." + python::identifier(reading.field);
}

/// Python's precedence is the same, so brackets stay where they are.
std::string codeOf(const Expression& expression, Variables& variables) {
  std::vector<std::string> parts;
  for (const Expression& part : expression.parts) parts.push_back(codeOf(part, variables));
  switch (expression.form) {
    case Form::Number: return python::literal(expression.value);
    case Form::Quantity:
      return expression.value == 1 ? parts[0] : "(" + parts[0] + " * " + python::literal(expression.value) + ")";
    case Form::Parameter: return variables.reference(expression.name, expression.field);
    case Form::Reading: return readingCode(expression, variables);
    case Form::Call: return callCode(expression.name, parts, variables.library());
    case Form::Bracket: return "(" + parts[0] + ")";
    case Form::Negation: return "-" + parts[0];
    case Form::Power: return parts[0] + " ** " + parts[1];
    case Form::Comparison:
      return std::format("({}({}, {}) {} 0)", variables.library().use("compare"), parts[0], parts[1],
                         expression.parts[1].sign);
    default:
      for (size_t at = 1; at < parts.size(); ++at)
        parts[0] += std::format(" {} {}", expression.parts[at].sign, parts[at]);
      return parts[0];
  }
}

}  // namespace

std::string numberCode(const Formula& formula, Variables& variables) { return codeOf(formula.expression(), variables); }

std::string numberCode(const tree::Value& given, Variables& variables) {
  if (given.isComputed()) return formulaCode(given, variables);
  if (given.isNumber()) return python::literal(given.number());
  if (given.isFlag()) return given.isTrue() ? "1" : "0";
  if (!given.isText()) throw python::inexpressible(given.quoted() + " as a number");
  return numberCode(given.formula(), variables);
}

}  // namespace trammel
