#include <algorithm>
#include <format>
#include <sstream>

#include <APIHeaderSection_MakeHeader.hxx>
#include <BRepBuilderAPI_Transform.hxx>
#include <NCollection_UtfIterator.hxx>
#include <Quantity_Color.hxx>
#include <STEPCAFControl_Writer.hxx>
#include <TDataStd_Name.hxx>
#include <XCAFDoc_ColorTool.hxx>
#include <XCAFDoc_ShapeTool.hxx>

#include "document/error.hpp"
#include "exchange/assembly.hpp"
#include "step/session.hpp"
#include "step/step.hpp"

namespace trammel {
namespace {

/// The inside of a string of ISO 10303-21. Apostrophes are coded too: OCCT misreads a doubled one before a comma.
std::string encoded(std::string name) {
  std::ranges::replace(name, '\0', ' ');
  std::string text;
  for (NCollection_Utf8Iter letters(name.c_str()); *letters != 0; ++letters) {
    const uint32_t letter = *letters;
    if (letter > 0xffff) {
      text += std::format(R"(\X4\{:08X}\X0\)", letter);
    } else if (letter < ' ' || letter > '~' || letter == '\'' || letter == '\\') {
      text += std::format(R"(\X2\{:04X}\X0\)", letter);
    } else {
      text += static_cast<char>(letter);
    }
  }
  return text;
}

/// OCCT writes names as raw UTF-8 and breaks lines inside them, so it gets stand-ins, which are replaced afterwards.
class Names {
 public:
  std::string standIn(const std::string& name) {
    names_.push_back(encoded(name));
    return std::format("{0}{1}{0}", kMark, names_.size() - 1);
  }

  Bytes restoredIn(const std::string& text) const {
    Bytes file;
    std::istringstream pieces(text);
    bool isName = false;
    for (std::string piece; std::getline(pieces, piece, kMark); isName = !isName) {
      const std::string& restored = isName ? names_.at(std::stoul(piece)) : piece;
      file.insert(file.end(), restored.begin(), restored.end());
    }
    return file;
  }

 private:
  static constexpr char kMark = '`';
  std::vector<std::string> names_;
};

class Writer {
 public:
  Bytes write(const Assembly& assembly, bool plain) && {
    const Assembly::Node* top = &assembly.root;
    if (plain) {
      while (!top->product) top = &top->children.front();
      addProduct({top->name, 0, assembly.products.front().colour}, assembly, top->placement);
    } else {
      for (const Assembly::Product& product : assembly.products) products_.push_back(addProduct(product, assembly, {}));
      addGroup(assembly.root);
      shapes_->UpdateAssemblies();
    }

    STEPCAFControl_Writer writer;
    StepData_ConfParameters settings;
    settings.InitFromStatic();
    settings.WriteSchema = StepData_ConfParameters::WriteMode_StepSchema_AP214IS;
    std::ostringstream stream;
    if (writer.Transfer(session_.document(), settings)) {
      APIHeaderSection_MakeHeader header(writer.ChangeWriter().Model());
      header.SetName(new TCollection_HAsciiString(names_.standIn(top->name).c_str()));
      header.SetOriginatingSystem(new TCollection_HAsciiString("Trammel"));
      header.SetAuthorValue(1, new TCollection_HAsciiString(""));
      header.SetOrganizationValue(1, new TCollection_HAsciiString(""));
      if (writer.WriteStream(stream) == IFSelect_RetDone) return names_.restoredIn(std::move(stream).str());
    }
    throw Error("step_failed", "The bodies could not be written as STEP.", "Check that every body is a valid solid.");
  }

 private:
  TDF_Label named(const TDF_Label& label, const std::string& name) {
    TDataStd_Name::Set(label, names_.standIn(name).c_str());
    return label;
  }

  TDF_Label addProduct(const Assembly::Product& product, const Assembly& assembly, const gp_Trsf& move) {
    // A copy, since XCAF takes equal shapes for one product, and the writer mends what it is given.
    const TopoDS_Shape shape = BRepBuilderAPI_Transform(assembly.shapes[product.shape], move, true);
    const TDF_Label label = shapes_->AddShape(shape, false);
    if (Quantity_Color colour; Quantity_Color::ColorFromHex(product.colour.c_str(), colour)) {
      XCAFDoc_DocumentTool::ColorTool(label)->SetColor(label, colour, XCAFDoc_ColorSurf);
    }
    return named(label, product.name);
  }

  TDF_Label addGroup(const Assembly::Node& group) {
    const TDF_Label label = shapes_->NewShape();
    for (const Assembly::Node& node : group.children) {
      const TDF_Label content = node.product ? products_[*node.product] : addGroup(node);
      named(shapes_->AddComponent(label, content, TopLoc_Location(node.placement)), node.name);
    }
    return named(label, group.name);
  }

  Session session_;
  Handle(XCAFDoc_ShapeTool) shapes_ = XCAFDoc_DocumentTool::ShapeTool(session_.document()->Main());
  std::vector<TDF_Label> products_;
  Names names_;
};

}  // namespace

Bytes writeStep(const std::vector<Placed>& bodies) { return Writer().write(Assembly(bodies), bodies.size() == 1); }

}  // namespace trammel
