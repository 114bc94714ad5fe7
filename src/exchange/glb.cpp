#include <algorithm>

#include <Quantity_Color.hxx>
#include <gp_Quaternion.hxx>

#include "document/json.hpp"
#include "exchange/files.hpp"
#include "exchange/writing.hpp"

namespace trammel {
namespace {

constexpr uint32_t kMagic = 0x46546c67;
constexpr uint32_t kJsonChunk = 0x4e4f534a;
constexpr uint32_t kBinaryChunk = 0x004e4942;
constexpr uint32_t kHeadersSize = 28;
constexpr int kUnsignedInt = 5125;
constexpr int kFloat = 5126;
constexpr int kVertexBuffer = 34962;
constexpr int kIndexBuffer = 34963;
constexpr const char* kPlainColour = "#b4b9c0";

/// From millimetres with Z up to metres with Y up.
gp_Trsf toGltf() {
  gp_Trsf move;
  move.SetValues(0.001, 0, 0, 0, 0, 0, 0.001, 0, 0, -0.001, 0, 0);
  return move;
}

class SceneWriter {
 public:
  Bytes write(const Assembly& assembly, double toleranceMm) && {
    const std::vector<Mesh> meshes = meshShapes(assembly, toleranceMm);
    std::vector<Json> primitives;
    for (const Assembly::Product& product : assembly.products) {
      if (product.shape == primitives.size()) primitives.push_back(addMesh(meshes[product.shape], product.name));
      Json primitive = primitives[product.shape];
      primitive["material"] = addMaterial(product.colour.empty() ? kPlainColour : product.colour);
      add("meshes", {{"name", product.name}, {"primitives", Json::array({primitive})}});
    }
    add("scenes", {{"nodes", addNodes(assembly.root.children)}});
    add("buffers", {{"byteLength", buffer_.size()}});

    std::string text = scene_.dump();
    text.resize((text.size() + 3) / 4 * 4, ' ');
    Bytes file;
    put(file, kMagic, uint32_t{2}, static_cast<uint32_t>(kHeadersSize + text.size() + buffer_.size()));
    put(file, static_cast<uint32_t>(text.size()), kJsonChunk);
    file.insert(file.end(), text.begin(), text.end());
    put(file, static_cast<uint32_t>(buffer_.size()), kBinaryChunk);
    file.insert(file.end(), buffer_.begin(), buffer_.end());
    return file;
  }

 private:
  size_t add(const char* list, Json entry) {
    scene_[list].push_back(std::move(entry));
    return scene_[list].size() - 1;
  }

  template <typename Value>
  size_t addAccessor(const std::vector<Value>& values, int target, Json accessor) {
    accessor["count"] = values.size();
    accessor["bufferView"] = add("bufferViews", {{"buffer", 0},
                                                 {"byteOffset", buffer_.size()},
                                                 {"byteLength", values.size() * sizeof(Value)},
                                                 {"target", target}});
    for (const Value& value : values) put(buffer_, value);
    return add("accessors", std::move(accessor));
  }

  Json addMesh(const Mesh& mesh, const std::string& name) {
    const gp_Trsf move = toGltf();
    closedMesh(mesh, move, name);
    std::vector<Vertex> positions;
    std::vector<Vertex> normals;
    for (size_t at = 0; at < mesh.positions.size() / 3; ++at) {
      positions.push_back(rounded(pointAt(mesh.positions, at).Transformed(move).XYZ()));
      normals.push_back(rounded(gp_Dir(pointAt(mesh.normals, at).XYZ()).Transformed(move).XYZ()));
    }
    const Json vectors = {{"componentType", kFloat}, {"type", "VEC3"}};
    Json bounded = vectors;
    for (size_t axis = 0; axis < 3; ++axis) {
      const auto [low, high] = std::ranges::minmax(positions, {}, [&](const Vertex& vertex) { return vertex[axis]; });
      bounded["min"].push_back(low[axis]);
      bounded["max"].push_back(high[axis]);
    }
    return {
        {"attributes",
         {{"POSITION", addAccessor(positions, kVertexBuffer, bounded)},
          {"NORMAL", addAccessor(normals, kVertexBuffer, vectors)}}},
        {"indices", addAccessor(mesh.indices, kIndexBuffer, {{"componentType", kUnsignedInt}, {"type", "SCALAR"}})}};
  }

  size_t addMaterial(const std::string& hex) {
    Quantity_Color linear;
    Quantity_Color::ColorFromHex(hex.c_str(), linear);
    return add("materials", {{"name", hex},
                             {"pbrMetallicRoughness",
                              {{"baseColorFactor", {linear.Red(), linear.Green(), linear.Blue(), 1}},
                               {"metallicFactor", 0},
                               {"roughnessFactor", 0.5}}}});
  }

  Json addNodes(const std::vector<Assembly::Node>& nodes) {
    Json numbers;
    for (const Assembly::Node& node : nodes) {
      Json entry = {{"name", node.name}};
      if (node.product) {
        const gp_Trsf placement = toGltf() * node.placement * toGltf().Inverted();
        const gp_Quaternion turn = placement.GetRotation().Normalized();
        const gp_XYZ shift = placement.TranslationPart();
        entry["mesh"] = *node.product;
        entry["rotation"] = {turn.X(), turn.Y(), turn.Z(), turn.W()};
        entry["translation"] = {shift.X(), shift.Y(), shift.Z()};
      } else {
        entry["children"] = addNodes(node.children);
      }
      numbers.push_back(add("nodes", std::move(entry)));
    }
    return numbers;
  }

  Json scene_ = {{"asset", {{"version", "2.0"}, {"generator", "Trammel"}}}, {"scene", 0}};
  Bytes buffer_;
};

}  // namespace

Bytes glbFile(const std::vector<Placed>& bodies, double toleranceMm) {
  return SceneWriter().write(Assembly(bodies), toleranceMm);
}

}  // namespace trammel
