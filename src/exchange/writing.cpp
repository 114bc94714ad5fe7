#include "exchange/writing.hpp"

#include <format>

#include "document/error.hpp"
#include "document/text.hpp"

namespace trammel {

std::vector<Mesh> meshShapes(const Assembly& assembly, double toleranceMm) {
  std::vector<Mesh> meshes;
  for (const Assembly::Product& product : assembly.products) {
    if (product.shape < meshes.size()) continue;
    try {
      meshes.push_back(tessellate(assembly.shapes[product.shape], toleranceMm));
    } catch (const Error& error) {
      throw error.within(product.name);
    }
  }
  return meshes;
}

Welded closedMesh(const Mesh& mesh, const gp_Trsf& move, const std::string& name) {
  Welded welded = weld(mesh, move);
  if (!welded.flaw && !welded.triangles.empty()) return welded;
  const gp_Pnt at = welded.flaw.value_or(gp_Pnt());
  throw Error("mesh_failed",
              std::format("The mesh of {} is not closed and manifold near ({}, {}, {}), so no file was written.", name,
                          show(at.X()), show(at.Y()), show(at.Z())),
              "Look for a sliver there, move a tiny part nearer the origin, or export STEP.");
}

}  // namespace trammel
