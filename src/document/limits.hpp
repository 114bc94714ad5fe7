#pragma once

#include <cstddef>

namespace trammel {

constexpr size_t kMostDocumentBytes = size_t{128} << 20;
constexpr int kMostNesting = 64;
constexpr int kMostCopies = 100'000;
constexpr size_t kMostSteps = 200'000;
constexpr size_t kLongestExpression = 4'000;
/// A kilometre. OCCT's tolerances are absolute, and stop working far beyond it.
constexpr double kLargestLength = 1e6;
constexpr double kSmallestLength = 1e-4;

}  // namespace trammel
