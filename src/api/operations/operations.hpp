#pragma once

#include <map>
#include <string>

#include "api/kernel.hpp"

namespace trammel {

/// By name. Each table has its types in web/kernel/operations, or in protocol.ts.
using Operations = std::map<std::string, Reply (*)(Kernel& kernel, const Request& request)>;

Operations buildingOperations();
Operations drawingOperations();
Operations gateOperations();
Operations learningOperations();
Operations metricsOperations();
Operations pictureOperations();
Operations probingOperations();
Operations queryingOperations();
Operations scriptOperations();

}  // namespace trammel
