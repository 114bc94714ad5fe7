#pragma once

#include "gate/ledger.hpp"

namespace trammel::gate {

/// What the solid has that no request asked for, and what the last one changed unasked. For people.
std::vector<std::string> noticesOn(const Inventory& inventory, const Ledger& ledger, const std::vector<Match>& matches,
                                   const Json& document);

/// One part was asked for, and it is several bodies.
bool isInPieces(const Inventory& inventory, const Ledger& ledger);

/// Whether they are the same solids in the same places, with the same looks.
bool areSame(const std::vector<Body>& a, const std::vector<Body>& b);

}  // namespace trammel::gate
