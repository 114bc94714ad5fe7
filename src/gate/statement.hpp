#pragma once

#include "document/json.hpp"
#include "gate/claims.hpp"
#include "request/figures.hpp"

namespace trammel::gate {

/// A request, or one figure that the planner read from a picture. Its claims have ids and values, and no thing yet.
struct Statement {
  request::Tokens tokens{""};
  std::vector<request::Figure> figures{};
  /// By figure.
  std::vector<Claim> claims{};
};

/// By turn; `turns` are `Turn[]` of web/kernel/operations/gate.ts. An edit states nothing.
std::vector<Statement> statementsOf(const Json& turns);

}  // namespace trammel::gate
