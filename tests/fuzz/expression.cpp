#include "document/expression.hpp"

#include <cmath>
#include <string>

#include "document/scope.hpp"
#include "document/selector.hpp"
#include "fuzzer.hpp"

void trammel::fuzz(const std::string& input) {
  static const Json parameters = Json::parse(
      R"({"w": 8, "i": 0, "größe": "w / 2", "name": {"text": "a{w}"}, "size": {"value": "M6", "choices": {"M6": {"pitch": 1}}}})");
  Scope scope(nullptr, [](const std::string&, const std::string& selector, const std::string&, Scope& asking) {
    return static_cast<double>(parseSelector(asking.fill(selector), asking).operands.size());
  });
  scope.declare(parameters);
  require(std::isfinite(evaluate(input, scope)), "a value is finite");
}
