#include <cstring>
#include <string_view>

#include "exchange/files.hpp"
#include "exchange/writing.hpp"

namespace trammel {
namespace {

constexpr size_t kHeaderSize = 80;
constexpr size_t kTriangleSize = 50;
constexpr std::string_view kHeader = "Trammel, millimetres";

gp_XYZ exact(const Vertex& vertex) { return {vertex[0], vertex[1], vertex[2]}; }

void putNode(Bytes& file, const Assembly::Node& node, const Assembly& assembly, const std::vector<Mesh>& meshes) {
  for (const Assembly::Node& child : node.children) putNode(file, child, assembly, meshes);
  if (!node.product) return;
  const Welded mesh = closedMesh(meshes[assembly.products[*node.product].shape], node.placement, node.name);
  for (const auto& triangle : mesh.triangles) {
    const Vertex& a = mesh.vertices[triangle[0]];
    const Vertex& b = mesh.vertices[triangle[1]];
    const Vertex& c = mesh.vertices[triangle[2]];
    gp_XYZ normal = (exact(b) - exact(a)).Crossed(exact(c) - exact(a));
    if (normal.Modulus() > 0) normal /= normal.Modulus();
    put(file, rounded(normal), a, b, c, uint16_t{0});
  }
}

}  // namespace

Bytes stlFile(const std::vector<Placed>& bodies, double toleranceMm) {
  const Assembly assembly(bodies);
  Bytes file(kHeader.begin(), kHeader.end());
  file.resize(kHeaderSize + sizeof(uint32_t));
  putNode(file, assembly.root, assembly, meshShapes(assembly, toleranceMm));
  const uint32_t count = (file.size() - kHeaderSize - sizeof(uint32_t)) / kTriangleSize;
  std::memcpy(&file[kHeaderSize], &count, sizeof count);
  return file;
}

}  // namespace trammel
