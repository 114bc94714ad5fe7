#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "document/json.hpp"

namespace trammel {

/// One call into a wasm module; web/kernel/protocol.ts lists the operations.
struct Request {
  Json fields;
  std::vector<uint8_t> input{};
  /// Announces work that gets its own time budget.
  std::function<void(const std::string&)> onStage = [](const std::string&) {};
};

struct Reply {
  Json result{};
  std::vector<uint8_t> bytes{};
};

}  // namespace trammel
