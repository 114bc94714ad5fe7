#pragma once

#include <string>
#include <vector>

#include <TDF_LabelSequence.hxx>

#include "exchange/bundle.hpp"

namespace trammel {

/// Empty for the names that exporters make up, such as "NAUO7", which say less than the part's own.
std::string nameOf(const TDF_Label& label);

/// One body for each placed solid of a document that was read, named by its path in the tree.
std::vector<Placed> bodiesUnder(const TDF_LabelSequence& roots);

}  // namespace trammel
