#pragma once

#include "executor/executor.hpp"
#include "mesh/tessellate.hpp"

namespace trammel {

/// The bodies for a viewer, each part meshed once. The arrays go into `bytes`.
Json packScene(const std::vector<Body>& bodies, double toleranceMm, const Stages& stages, Cache<Mesh>& meshes,
               std::vector<uint8_t>& bytes);

}  // namespace trammel
