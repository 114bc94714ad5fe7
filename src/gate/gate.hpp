#pragma once

// The gate: what a conversation requires, held against the finished solid. Its JSON is in
// web/kernel/operations/gate.ts.
#include "gate/ledger.hpp"

namespace trammel::gate {

/// `Requirement[]`.
Json requirementsOf(const Json& turns);

struct Candidate {
  const Json& document;
  const Json& report;
  std::vector<Body> bodies;
};

/// `{"requirements", "notices", "unmet", "unread"}`. `closed` are ids to leave out.
Json audit(const Json& turns, const std::vector<std::string>& closed, const Candidate& candidate, const Builder& build);

}  // namespace trammel::gate
