#pragma once

#include <functional>
#include <string>

namespace trammel {

/// Runs a CadQuery program: `{"source", "values"}` in, and `{"result"}` or `{"error"}` out, as JSON text.
/// Python is outside the kernel, so whoever hosts the kernel sets this.
std::function<std::string(const std::string&)>& programRunner();

}  // namespace trammel
