// Checks that neither hold nor fail, because what they speak of was taken out on purpose.
#pragma once

#include "document/scope.hpp"
#include "executor/executor.hpp"

namespace trammel {

/// Moves from the report's `checks` to its `set_aside` each failing check that is marked `set_aside`, or that speaks of
/// what a suppressed step would make.
void setAside(const tree::Design& design, Scope& parameters, const Stages& stages, Memory& memory, Json& report);

/// The ids of the steps with `"suppressed": true`. A condition is part of the design, and its checks must allow for it.
std::vector<std::string> suppressedSteps(const tree::Design& design);
/// "the step rim is suppressed"
std::string whileSuppressed(const std::vector<std::string>& ids);

/// It sets a limit, where the others restate a size or a count.
bool isLimit(const tree::Check& check);
/// It is about some faces, where the others are about whole bodies.
bool isAboutFeatures(const tree::Check& check);
/// Whether this argument of a check says where to look.
bool namesSubject(const std::string& argument);

}  // namespace trammel
