#pragma once

#include <functional>

#include "gate/matching/matcher.hpp"
#include "gate/reading/reading.hpp"

namespace trammel::gate {

/// The bodies of an earlier version of the design.
using Builder = std::function<std::vector<Body>(const Json& design)>;

/// What a conversation requires after its last turn.
struct Ledger {
  Things things = {{.noun = Noun::Part}};
  /// By thing.
  std::vector<Past> pasts{1};
  /// What the planner read from pictures, which only its labels tie to anything.
  std::vector<Claim> readings{};

  /// Of all its requests, as `Gist::unread`.
  std::vector<std::string> unread{};

  /// The last request that was more than an answer, and the bodies that it was said of.
  size_t turn = 0;
  Gist gist{};
  std::vector<Body> before{};
};

/// With no builder, the turns are only read: nothing is replaced, and no change has its starting point.
Ledger ledgerOf(const Json& turns, const Builder& build);

/// Ends those earlier claims that the thing's claims of this turn are about. `matches` are of the design before.
void overrule(Ledger& ledger, size_t thing, size_t turn, const Inventory& before, const std::vector<Match>& matches);

/// An edit by hand is the user's newest word: a figure follows it, and what it took away is no longer required.
void followEdit(Ledger& ledger, const Inventory& before, const Inventory& after);

}  // namespace trammel::gate
