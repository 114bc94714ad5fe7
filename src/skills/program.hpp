#pragma once

#include <functional>
#include <string>

#include "document/error.hpp"

namespace trammel {

struct ProgramError : Error {
  ProgramError(const Error& error, int at) : Error(error), line(at) {}
  int line;
};

/// Runs a CadQuery program: `{"source", "values"}` in, and `{"result"}` or `{"error"}` out, as JSON text.
/// Python is outside the kernel, so whoever hosts the kernel sets this.
std::function<std::string(const std::string&)>& programRunner();

}  // namespace trammel
