#include "document/document.hpp"

#include <string>

#include "document/scope.hpp"
#include "fuzzer.hpp"

void trammel::fuzz(const std::string& input) {
  const Json document = parseDocument(input);
  const Json strict = Json::parse(input, nullptr, false, true);
  require(strict.is_discarded() || strict == document, "what is JSON already keeps its meaning");
  const tree::Design design(tree::Value(document), {});
  require(design.json() == document, "the tree prints back what was read");
  Scope scope;
  scope.include(design.parameters());
  for (const std::string& name : scope.declaredNames()) scope.describe(name);
}
