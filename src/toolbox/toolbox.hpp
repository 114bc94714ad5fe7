#pragma once

#include "document/call.hpp"

namespace trammel {

/// The operations that only the command line and the scripts need, and that build nothing. They are a module of their
/// own, which the page does not have. web/kernel/operations/metrics.ts has their types.
Reply handleInToolbox(const Request& request);

}  // namespace trammel
