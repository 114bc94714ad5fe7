// docs/limits.md states these.
#pragma once

#include <cstddef>

namespace trammel::script {

/// Levels of a syntax tree, of which a bracket takes three; and levels of calls and values while code runs.
constexpr int kDeepestSyntax = 1'000;
/// In one build. Each value that is made counts too, so this bounds the memory.
constexpr size_t kMostOperations = 2'000'000;
constexpr size_t kMostStepsOfCode = 10'000;

}  // namespace trammel::script
