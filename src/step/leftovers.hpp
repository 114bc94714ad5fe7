// What a STEP file holds besides its solids.
#pragma once

#include <string>
#include <vector>

#include <TDF_LabelSequence.hxx>

#include "exchange/bundle.hpp"

namespace trammel {

/// Words for the open surfaces, curves and points under these roots, or nothing. Throws if the surfaces outweigh the
/// solids, which would then pass for a part that they are not.
std::string leftoversUnder(const TDF_LabelSequence& roots, const std::vector<Placed>& solids);

}  // namespace trammel
