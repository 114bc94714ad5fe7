#include <string>

#include "fuzzer.hpp"
#include "step/text.hpp"

void trammel::fuzz(const std::string& input) {
  require(stepText(input).starts_with("ISO-10303-21"), "OCCT gets the file from its first keyword on");
}
