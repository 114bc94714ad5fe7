#pragma once

// Finding each thing's features on the solid.
#include "gate/matching/trial.hpp"

namespace trammel::gate {

/// By thing. No feature is two things, unless one of them `shares`.
std::vector<Match> matchAll(const Inventory& inventory, const Things& things, const std::vector<Past>& pasts);

/// Every feature that is of the thing's kind.
Items candidatesFor(const Trial& trial);

/// Those of the pool that bear out the most claims.
Match bestMatch(const Trial& trial, const Items& pool);

/// By claim, for these features together.
std::vector<Finding> findingsOf(const Trial& trial, const Items& items);

/// The features in runs of one kind and size.
std::vector<Items> alike(const Items& items);

inline bool allHold(const std::vector<Finding>& findings) { return std::ranges::all_of(findings, &Finding::holds); }
inline bool contains(const Items& items, const Item& item) {
  return std::ranges::any_of(items, [&](const Item& each) { return each.is(item); });
}

/// Whether the requests leave room for more than one body.
bool allowsSeveralBodies(const Things& things);

}  // namespace trammel::gate
