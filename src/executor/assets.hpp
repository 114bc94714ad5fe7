// A document's imported files. Its keys are only names: the worker puts in each asset's `data` the id under which it
// supplied those very bytes.
#pragma once

#include "document/tree.hpp"
#include "executor/executor.hpp"

namespace trammel {

/// Throws why the file could not be read.
const std::vector<Body>& solidsOfAsset(const tree::Design& design, const std::string& key, const Memory& memory);

/// Says in `report`, a step's or a comparison's, what the file holds besides its solids.
void noteLeftOut(const tree::Design& design, const std::string& key, Json& report);

}  // namespace trammel
