#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string>

#include "document/error.hpp"

namespace trammel {

/// Each fuzzer defines this. It may refuse its input with an `Error`; anything else that it throws is a finding.
void fuzz(const std::string& input);

inline void require(bool holds, const std::string& property) {
  if (holds) return;
  std::fprintf(stderr, "This does not hold: %s\n", property.c_str());
  std::abort();
}

}  // namespace trammel

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  try {
    trammel::fuzz({data, data + size});
  } catch (const trammel::Error& error) {
    trammel::require(*error.what() != '\0' && !error.code().empty(), "a refusal has a code and a message");
  }
  return 0;
}
