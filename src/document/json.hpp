#pragma once

#include <nlohmann/json.hpp>

namespace trammel {

/// Ordered, so that parameters and arguments come back in the order they were written.
using Json = nlohmann::ordered_json;

}  // namespace trammel
