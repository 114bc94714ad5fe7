#pragma once

#include "planner/draft.hpp"

namespace trammel::planner {

/// The fillets and chamfers that belong to the part, and not to its holes.
std::vector<Feature*> edgeWork(Description& description);

/// Adds one of them with its check, and returns its size, which must be below `limit`.
Parameter treatEdges(Description& description, Feature& feature, Draft& draft, const std::string& body,
                     const std::string& edges, const std::string& place, double assumed, double limit);

/// Rounds or chamfers the upright edges of a box, where the request names the corners or, for a fillet, no place.
std::optional<Parameter> treatCorners(Description& description, Draft& draft, const std::string& body, double shorter,
                                      bool roundOnly = false);

/// The outer edges of the top, of the bottom or of both, of the step `body`. `sides` are any that stand upright.
void treatRims(Description& description, Draft& draft, const std::string& body, double height,
               const std::string& sides);

/// "centred on the origin, with the bottom face at Z = 0" is where every part but the bracket stands.
void confirmPlacement(Description& description, Draft& draft, const std::string& body);

}  // namespace trammel::planner
