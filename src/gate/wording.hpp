#pragma once

// Claims and findings in words, and as `Requirement` and `Evidence` of web/kernel/operations/gate.ts.
#include "document/json.hpp"
#include "gate/matching/trial.hpp"

namespace trammel::gate {

Json requirementOf(const Thing& thing, const Claim& claim);

/// "four holes of Ø6".
std::string describe(const Items& alike);

/// For people: what there is instead.
std::string shortfallOf(const Thing& thing, const Claim& claim, const Finding& finding, const Items& items);

class Witness {
 public:
  explicit Witness(const Inventory& inventory) : inventory_(inventory) {}
  Json evidenceOf(const Claim& claim, const Finding& finding, const Items& items);

 private:
  const Inventory& inventory_;
  /// Selectors, by body and face.
  std::map<size_t, std::vector<std::string>> names_;
};

}  // namespace trammel::gate
