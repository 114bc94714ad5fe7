#include "document/selector.hpp"

#include <string>

#include "document/scope.hpp"
#include "fuzzer.hpp"

void trammel::fuzz(const std::string& input) {
  Scope scope;
  scope.declare({{"i", 1}, {"w", 2.5}});
  // The resolver hands a selector to its skill as this text.
  const std::string text = parseSelector(input, scope).text();
  try {
    require(parseSelector(text).text() == text, text + " parses to itself");
  } catch (const Error& error) {
    const std::string cause = error.what();
    require(cause.ends_with(" characters") || cause.ends_with(" deep"), text + " parses: " + cause);
  }
}
