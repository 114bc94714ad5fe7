// docs/limits.md states these.
#pragma once

#include <cstddef>

namespace trammel {

constexpr size_t kMostDocumentBytes = size_t{128} << 20;
constexpr size_t kMostValues = 5'000'000;
/// An object keeps its keys in a list, so the time to fill one grows with their square.
constexpr size_t kMostKeys = 25'000;
constexpr int kMostNesting = 64;
constexpr int kMostCopies = 100'000;
constexpr size_t kMostSteps = 200'000;
constexpr size_t kMostBodies = 200'000;
constexpr size_t kLongestExpression = 4'000;
constexpr size_t kLongestId = 1'000;
/// A kilometre. OCCT's tolerances are absolute, and stop working far beyond it.
constexpr double kLargestLength = 1e6;
constexpr double kSmallestLength = 1e-4;

}  // namespace trammel
