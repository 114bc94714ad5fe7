#include "step/tree.hpp"

#include <algorithm>
#include <format>
#include <map>

#include <BRep_Tool.hxx>
#include <Message_ProgressRange.hxx>
#include <NCollection_DataMap.hxx>
#include <Quantity_Color.hxx>
#include <ShapeFix_Solid.hxx>
#include <TDataStd_Name.hxx>
#include <TopExp_Explorer.hxx>
#include <TopoDS.hxx>
#include <TopoDS_Shell.hxx>
#include <TopoDS_Solid.hxx>
#include <XCAFDoc_ColorTool.hxx>
#include <XCAFDoc_DocumentTool.hxx>
#include <XCAFDoc_ShapeTool.hxx>

#include "document/error.hpp"
#include "document/text.hpp"

namespace trammel {
namespace {

constexpr size_t kMostSolids = 100'000;

std::string colourOf(const TDF_Label& label) {
  Quantity_Color colour;
  if (!XCAFDoc_ColorTool::GetColor(label, XCAFDoc_ColorSurf, colour) &&
      !XCAFDoc_ColorTool::GetColor(label, XCAFDoc_ColorGen, colour)) {
    return "";
  }
  return lower(Quantity_Color::ColorToHex(colour).ToCString());
}

std::string firstOf(std::initializer_list<std::string> choices) {
  const auto* found = std::ranges::find_if(choices, [](const std::string& choice) { return !choice.empty(); });
  return found == choices.end() ? "" : *found;
}

std::vector<TopoDS_Shape> solidsIn(const TopoDS_Shape& shape) {
  std::vector<TopoDS_Shape> solids;
  for (TopExp_Explorer found(shape, TopAbs_SOLID); found.More(); found.Next()) {
    for (TopExp_Explorer faces(found.Current(), TopAbs_FACE); faces.More(); faces.Next()) {
      if (BRep_Tool::IsGeometric(TopoDS::Face(faces.Current()))) continue;
      throw Error("step_no_solid", "A solid in the STEP file is stored as triangles only.", "Export it as a B-Rep.");
    }
    solids.push_back(found.Current());
  }
  for (TopExp_Explorer found(shape, TopAbs_SHELL, TopAbs_SOLID); found.More(); found.Next()) {
    const TopoDS_Shell& shell = TopoDS::Shell(found.Current());
    if (BRep_Tool::IsClosed(shell)) solids.push_back(ShapeFix_Solid().SolidFromShell(shell));
  }
  return solids;
}

/// A body has one colour: that of most of its faces.
std::string commonestColour(const TopoDS_Shape& solid, const TDF_Label& part) {
  const auto own = [&](const TopoDS_Shape& shape) {
    TDF_Label label;
    return XCAFDoc_DocumentTool::ShapeTool(part)->FindSubShape(part, shape, label) ? colourOf(label) : "";
  };
  const std::string base = firstOf({own(TopExp_Explorer(solid, TopAbs_SHELL).Current()), own(solid), colourOf(part)});
  std::map<std::string, int> counts{{base, 0}};
  for (TopExp_Explorer faces(solid, TopAbs_FACE); faces.More(); faces.Next()) {
    ++counts[firstOf({own(faces.Current()), base})];
  }
  return std::ranges::max_element(counts, {}, [](const auto& count) { return count.second; })->first;
}

/// Walks the document's tree. Each result is named and placed relative to the label that it was asked for.
class Walker {
 public:
  std::vector<Placed> contents(const TDF_LabelSequence& members) {
    std::vector<std::pair<std::string, std::vector<Placed>>> found;
    std::map<std::string, int> uses;
    size_t count = 0;
    for (const TDF_Label& member : members) {
      TDF_Label product = member;
      XCAFDoc_ShapeTool::GetReferredShape(member, product);
      std::vector<Placed> bodies = ofProduct(product);
      if (bodies.empty()) continue;
      count += bodies.size();
      if (count > kMostSolids) {
        throw Error("too_many", "The STEP file places more than 100,000 solids.", "Export a part of the assembly.");
      }
      for (Placed& body : bodies) {
        if (member == product) break;
        body.placement = XCAFDoc_ShapeTool::GetLocation(member).Transformation() * body.placement;
        body.colour = firstOf({colourOf(member), body.colour});
      }
      found.emplace_back(firstOf({nameOf(member), nameOf(product), "part"}), std::move(bodies));
      ++uses[found.back().first];
    }

    std::vector<Placed> all;
    std::map<std::string, int> next;
    for (auto& [name, bodies] : found) {
      std::string unique = name;
      if (uses[name] > 1) {
        while (uses.contains(unique)) unique = std::format("{}[{}]", name, next[name]++);
      }
      for (Placed& body : bodies) {
        body.name = unique + body.name;
        all.push_back(std::move(body));
      }
    }
    return all;
  }

  /// The names are endings for the product's own: "", "[2]" or "/shaft".
  std::vector<Placed> ofProduct(const TDF_Label& product) {
    if (const auto* known = products_.Seek(product)) return *known;
    std::vector<Placed> bodies;
    if (TDF_LabelSequence members; XCAFDoc_ShapeTool::GetComponents(product, members)) {
      bodies = contents(members);
      for (Placed& body : bodies) {
        body.name = "/" + body.name;
        body.colour = firstOf({body.colour, colourOf(product)});
      }
    } else {
      bodies = ofPart(product);
    }
    products_.Bind(product, bodies);
    return bodies;
  }

 private:
  static std::vector<Placed> ofPart(const TDF_Label& part) {
    const std::vector<TopoDS_Shape> solids = solidsIn(XCAFDoc_ShapeTool::GetShape(part));
    TColStd_SequenceOfHAsciiString files;
    XCAFDoc_ShapeTool::GetExternRefs(part, files);
    if (solids.empty() && !files.IsEmpty()) {
      throw Error("step_external", std::format("The STEP file keeps its part {} in another file.", nameOf(part)),
                  "Export the assembly as a single file.");
    }
    std::vector<Placed> bodies;
    for (const TopoDS_Shape& solid : solids) {
      const std::string ending = solids.size() > 1 ? std::format("[{}]", bodies.size()) : "";
      bodies.push_back({ending, solid.Located({}), solid.Location().Transformation(), commonestColour(solid, part),
                        firstOf({nameOf(part), "part"}) + ending});
    }
    return bodies;
  }

  NCollection_DataMap<TDF_Label, std::vector<Placed>> products_;
};

}  // namespace

std::string nameOf(const TDF_Label& label) {
  Handle(TDataStd_Name) attribute;
  if (!label.FindAttribute(TDataStd_Name::GetID(), attribute)) return "";
  std::string name = TCollection_AsciiString(attribute->Get()).ToCString();
  const bool counted = name.find_first_not_of("0123456789", name.starts_with("NAUO") ? 4 : 0) == std::string::npos;
  if ((counted && XCAFDoc_ShapeTool::IsReference(label)) || name.starts_with("=>") ||
      name.starts_with("Open CASCADE STEP translator")) {
    return "";
  }
  std::ranges::replace(name, '/', '_');
  return name;
}

std::vector<Placed> bodiesUnder(const TDF_LabelSequence& roots) { return Walker().contents(roots); }

}  // namespace trammel
