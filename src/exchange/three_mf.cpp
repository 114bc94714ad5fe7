#include <format>
#include <iterator>
#include <map>

#include "document/xml.hpp"
#include "exchange/files.hpp"
#include "exchange/writing.hpp"

namespace trammel {
namespace {

// Slicers look for the materials extension by this very prefix. It is not required, so any reader opens the file.
constexpr const char* kModelStart = R"(<?xml version="1.0" encoding="UTF-8"?>
<model unit="millimeter" xmlns="http://schemas.microsoft.com/3dmanufacturing/core/2015/02"
 xmlns:m="http://schemas.microsoft.com/3dmanufacturing/material/2015/02">
<metadata name="Application">Trammel</metadata>
<resources>
)";

std::string transformOf(const gp_Trsf& placement) {
  std::string numbers;
  for (int column = 1; column <= 4; ++column) {
    for (int row = 1; row <= 3; ++row) numbers += std::format("{} ", placement.Value(row, column));
  }
  numbers.pop_back();
  return numbers;
}

class ModelWriter {
 public:
  std::string write(const Assembly& assembly, double toleranceMm) && {
    const std::vector<Mesh> meshes = meshShapes(assembly, toleranceMm);
    for (const Assembly::Product& product : assembly.products) addProduct(product, meshes[product.shape]);
    std::string items;
    for (const Assembly::Node& node : assembly.root.children) items += "<item " + reference(node, assembly) + "/>\n";
    return std::move(xml_) + "</resources>\n<build>\n" + items + "</build>\n</model>\n";
  }

 private:
  /// Bambu Studio and OrcaSlicer ignore base materials, and take a group for one colour.
  int groupOf(const std::string& colour) {
    const auto [group, isNew] = groups_.try_emplace(colour, lastId_ + 1);
    if (isNew) {
      xml_ +=
          std::format("<m:colorgroup id=\"{}\"><m:color color=\"{}\"/></m:colorgroup>\n", ++lastId_, xmlText(colour));
    }
    return group->second;
  }

  void addProduct(const Assembly::Product& product, const Mesh& mesh) {
    const auto out = std::back_inserter(xml_);
    const std::string material =
        product.colour.empty() ? "" : std::format(R"( pid="{}" pindex="0")", groupOf(product.colour));
    productIds_.push_back(++lastId_);
    std::format_to(out, "<object id=\"{}\" type=\"model\" name=\"{}\"{}><mesh>\n<vertices>\n", lastId_,
                   xmlText(product.name), material);
    const Welded welded = closedMesh(mesh, {}, product.name);
    for (const auto& [x, y, z] : welded.vertices)
      std::format_to(out, "<vertex x=\"{}\" y=\"{}\" z=\"{}\"/>\n", x, y, z);
    xml_ += "</vertices>\n<triangles>\n";
    for (const auto& [a, b, c] : welded.triangles) {
      std::format_to(out, "<triangle v1=\"{}\" v2=\"{}\" v3=\"{}\"/>\n", a, b, c);
    }
    xml_ += "</triangles>\n</mesh></object>\n";
  }

  /// The attributes that place a node. Only objects have names, so a renamed instance is wrapped in one.
  std::string reference(const Assembly::Node& node, const Assembly& assembly) {
    std::string components;
    for (const Assembly::Node& child : node.children) components += "<component " + reference(child, assembly) + "/>\n";
    int id = node.product ? productIds_[*node.product] : 0;
    if (node.product && assembly.products[*node.product].name != node.name) {
      components = std::format("<component objectid=\"{}\"/>\n", id);
    }
    if (!components.empty()) {
      id = ++lastId_;
      xml_ += std::format("<object id=\"{}\" type=\"model\" name=\"{}\"><components>\n{}</components></object>\n", id,
                          xmlText(node.name), components);
    }
    return std::format(R"(objectid="{}" transform="{}")", id, transformOf(node.placement));
  }

  std::string xml_ = kModelStart;
  std::vector<int> productIds_;
  std::map<std::string, int> groups_;
  int lastId_ = 0;
};

}  // namespace

Bytes threeMfModel(const std::vector<Placed>& bodies, double toleranceMm) {
  const std::string model = ModelWriter().write(Assembly(bodies), toleranceMm);
  return {model.begin(), model.end()};
}

}  // namespace trammel
