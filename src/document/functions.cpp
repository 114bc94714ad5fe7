#include "document/functions.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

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

}  // namespace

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

std::optional<size_t> arityOf(const std::string& function) {
  const auto found = functions().find(function);
  return found == functions().end() ? std::nullopt : std::optional(found->second.arity);
}

double called(const std::string& function, const std::vector<double>& values) {
  return functions().at(function).apply(values);
}

std::vector<std::string> functionNames() {
  std::vector<std::string> names;
  for (const auto& entry : functions()) names.push_back(entry.first);
  return names;
}

}  // namespace trammel
