#pragma once

#include "document/json.hpp"

namespace trammel {

/// Whether a step or check of a report was ended from outside. That says nothing of the design, so nothing may be
/// remembered or concluded from it.
inline bool wasCutShort(const Json& entry) {
  if (!entry.contains("error")) return false;
  const Json& code = entry["error"]["code"];
  return code == "cancelled" || code == "timeout" || code == "crashed" || code == "out_of_memory";
}

}  // namespace trammel
