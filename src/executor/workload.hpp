#pragma once

#include <cstddef>

#include "document/scope.hpp"

namespace trammel {

/// A group, macro or family that runs `count` times, within those around it.
struct Repetition {
  const Repetition* outer;
  size_t count;
  /// Declares the index `i`.
  Scope& indexed;
};

struct Workload {
  size_t steps = 0;
  size_t bodies = 0;
};

/// Refuses work that would pass the limits once it had been done for every copy. Where a copy has read its index, the
/// others may differ, so only it is counted.
void requireWithinLimits(const Workload& once, const Repetition* repetition = nullptr);

/// Refuses a step whose macros call others so often that it must pass the limit on steps.
void requireFewCalls(const tree::Step& step, const tree::Design& design);

}  // namespace trammel
