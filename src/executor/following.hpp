// An edit by hand is the user's newest requirement, so the checks that only restated the design give way to it.
#pragma once

#include "executor/executor.hpp"

namespace trammel {

/// `{"checks", "notices"}`: the checks of `after`, each as it was, with new values, marked `set_aside` or rid of that
/// mark, and a sentence on each change. A limit never gives way while it can be measured, nor does a check that failed
/// before.
Json checksFollowing(const Json& before, const Json& after, const Stages& stages, Memory& memory);

}  // namespace trammel
