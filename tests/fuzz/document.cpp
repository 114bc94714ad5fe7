#include "document/document.hpp"

#include <string>

#include "document/scope.hpp"
#include "fuzzer.hpp"

void trammel::fuzz(const std::string& input) {
  const Json document = parseDocument(input);
  const Json strict = Json::parse(input, nullptr, false, true);
  require(strict.is_discarded() || strict == document, "what is JSON already keeps its meaning");
  Scope scope;
  scope.declare(document.value("parameters", Json::object()));
  for (const std::string& name : scope.declaredNames()) scope.describe(name);
}
