#pragma once

#include "planner/draft.hpp"

namespace trammel::planner {

/// The arguments of a `material` step, but for its body; none if the facts name nothing that it can record. Takes the
/// facts that speak of the material, except for a second one.
Json readMaterial(std::vector<Fact>& facts, const Tokens& tokens, Draft& draft);

/// The same where there is no description. Their words are set aside.
Json takeMaterial(Wording& wording, Draft& draft);

/// Gives the arguments to the design's one body. False where it may have several.
bool setMaterial(Json& design, const Json& material);

}  // namespace trammel::planner
