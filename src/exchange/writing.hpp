// What the file writers share.
#pragma once

#include <bit>
#include <string>
#include <vector>

#include "exchange/assembly.hpp"
#include "mesh/weld.hpp"

namespace trammel {

static_assert(std::endian::native == std::endian::little, "STL and GLB are little-endian");

/// Appends the bytes of numbers, or of arrays of them.
template <typename... Values>
void put(Bytes& bytes, const Values&... values) {
  (bytes.insert(bytes.end(), reinterpret_cast<const uint8_t*>(&values), reinterpret_cast<const uint8_t*>(&values + 1)),
   ...);
}

/// One mesh for each of the assembly's shapes.
std::vector<Mesh> meshShapes(const Assembly& assembly, double toleranceMm);

/// The mesh as the file will hold it. Fails with `mesh_failed` unless that is closed and manifold.
Welded closedMesh(const Mesh& mesh, const gp_Trsf& move, const std::string& name);

}  // namespace trammel
