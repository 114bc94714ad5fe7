#include <format>
#include <iterator>

#include "document/xml.hpp"
#include "exchange/files.hpp"
#include "exchange/writing.hpp"
#include "exchange/zip.hpp"

namespace trammel {
namespace {

constexpr const char* kContentTypes = R"(<?xml version="1.0" encoding="UTF-8"?>
<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="model" ContentType="application/vnd.ms-package.3dmanufacturing-3dmodel+xml"/>
</Types>
)";

constexpr const char* kRelationships = R"(<?xml version="1.0" encoding="UTF-8"?>
<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">
<Relationship Target="/3D/3dmodel.model" Id="rel0" Type="http://schemas.microsoft.com/3dmanufacturing/2013/01/3dmodel"/>
</Relationships>
)";

constexpr const char* kModelStart = R"(<?xml version="1.0" encoding="UTF-8"?>
<model unit="millimeter" xmlns="http://schemas.microsoft.com/3dmanufacturing/core/2015/02">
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
  void addProduct(const Assembly::Product& product, const Mesh& mesh) {
    const auto out = std::back_inserter(xml_);
    std::string material;
    if (!product.colour.empty()) {
      std::format_to(out, "<basematerials id=\"{0}\"><base name=\"{1}\" displaycolor=\"{1}\"/></basematerials>\n",
                     ++lastId_, xmlText(product.colour));
      material = std::format(R"( pid="{}" pindex="0")", lastId_);
    }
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
  int lastId_ = 0;
};

}  // namespace

Bytes threeMfFile(const std::vector<Placed>& bodies, double toleranceMm) {
  return zipFile({{"[Content_Types].xml", kContentTypes},
                  {"_rels/.rels", kRelationships},
                  {"3D/3dmodel.model", ModelWriter().write(Assembly(bodies), toleranceMm)}});
}

}  // namespace trammel
