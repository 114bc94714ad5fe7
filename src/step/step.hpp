#pragma once

#include <string>
#include <vector>

#include "exchange/bundle.hpp"

namespace trammel {

/// One entry for each placed solid, in millimetres. Loose curves and surfaces are left out, and `leftOut` says
/// so. A file of which any solid cannot be read, or that is mostly open surfaces, fails as a whole.
std::vector<Placed> readStep(const Bytes& file, std::string* leftOut = nullptr);

/// AP214 with names, colours, the tree and instances. A single body is a plain part.
Bytes writeStep(const std::vector<Placed>& bodies);

}  // namespace trammel
