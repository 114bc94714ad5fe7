#pragma once

#include <vector>

#include <TDF_LabelSequence.hxx>

#include "exchange/bundle.hpp"

namespace trammel {

/// One body for each placed solid of a document that was read, named by its path in the tree.
std::vector<Placed> bodiesUnder(const TDF_LabelSequence& roots);

}  // namespace trammel
