#pragma once

#include "document/declaration.hpp"

namespace trammel {

/// What a build reports. Its TypeScript is generated from this, and a test holds real reports to it.
Type reportType();

}  // namespace trammel
