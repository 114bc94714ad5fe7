#pragma once

// Which of a design's numbers are lengths, so that the page can show those in inches and leave the others alone.
#include <string>

#include "document/json.hpp"
#include "document/tree.hpp"

namespace trammel {

/// For each of the document's parameters whose unit is declared or follows from its uses. It may be faulty.
Json parameterUnits(const Json& document);
/// The same for one of the macros that the document can use.
Json macroUnits(const tree::Design& design, const std::string& name, int version);

}  // namespace trammel
