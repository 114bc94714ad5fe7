#pragma once

#include "document/call.hpp"

namespace trammel {

/// Each module defines this. A refusal is thrown as an `Error`.
Reply dispatch(const Request& request);

}  // namespace trammel
