#pragma once

#include <string>

#include "document/json.hpp"

namespace trammel {

/// The built-in planner, which uses no language model: a `Plan` of web/kernel/report.ts.
Json planFromText(const std::string& request);

}  // namespace trammel
