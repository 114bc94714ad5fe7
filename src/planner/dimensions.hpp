#pragma once

#include <string>
#include <vector>

#include "document/json.hpp"

namespace trammel {

/// Every figure that a conversation's requests state: `Dimension[]` of web/kernel/report.ts.
Json dimensionsOf(const std::vector<std::string>& requests);

/// The same, each held against the checks of `document` that cover it, as `report` measured them:
/// `AuditedDimension[]`.
Json auditDimensions(const std::vector<std::string>& requests, const Json& document, const Json& report);

}  // namespace trammel
