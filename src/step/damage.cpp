#include "step/damage.hpp"

#include <algorithm>
#include <array>
#include <format>
#include <string_view>

#include <BRep_Tool.hxx>
#include <Interface_Check.hxx>
#include <Interface_EntityIterator.hxx>
#include <Interface_Graph.hxx>
#include <StepBasic_ProductDefinition.hxx>
#include <StepData_StepModel.hxx>
#include <StepRepr_NextAssemblyUsageOccurrence.hxx>
#include <StepShape_BrepWithVoids.hxx>
#include <StepShape_ConnectedFaceSet.hxx>
#include <StepShape_Face.hxx>
#include <StepShape_OrientedClosedShell.hxx>
#include <TopExp_Explorer.hxx>
#include <TopoDS.hxx>
#include <TopoDS_Edge.hxx>
#include <TopoDS_Face.hxx>
#include <TransferBRep.hxx>
#include <Transfer_TransientProcess.hxx>
#include <XSControl_TransferReader.hxx>
#include <XSControl_WorkSession.hxx>

#include "step/text.hpp"

namespace trammel {
namespace {

/// How the class names of the records that decide a solid's shape, place and size begin.
constexpr std::array<std::string_view, 12> kVitalRecords{
    "StepGeom_",
    "StepShape_",
    "StepRepr_NextAssemblyUsageOccurrence",
    "StepRepr_ItemDefinedTransformation",
    "StepRepr_MappedItem",
    "StepRepr_RepresentationMap",
    "StepRepr_ShapeRepresentationRelationship",
    "StepRepr_ProductDefinitionShape",
    "StepBasic_SiUnit",
    "StepBasic_ConversionBasedUnit",
    "StepBasic_LengthMeasureWithUnit",
    "StepBasic_PlaneAngleMeasureWithUnit",
};

/// Exporters often leave out a name or a flag, which does no harm. These faults lose a number or a record.
constexpr std::array<std::string_view, 3> kVitalFaults{"Unresolved reference", "not a Real", "Count of Parameters"};

bool contains(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }

bool isClosedSolid(const TopoDS_Shape& shape) {
  if (shape.IsNull() || !TopExp_Explorer(shape, TopAbs_SOLID).More()) return false;
  if (TopExp_Explorer(shape, TopAbs_FACE, TopAbs_SOLID).More()) return false;
  for (TopExp_Explorer shells(shape, TopAbs_SHELL); shells.More(); shells.Next()) {
    if (!BRep_Tool::IsClosed(shells.Current())) return false;
  }
  return true;
}

/// OCCT's mending can leave an edge with no curve on its face, which then cannot be measured.
bool hasEveryEdgeOnItsFace(const TopoDS_Shape& solid) {
  for (TopExp_Explorer faces(solid, TopAbs_FACE); faces.More(); faces.Next()) {
    const TopoDS_Face& face = TopoDS::Face(faces.Current());
    if (!BRep_Tool::IsGeometric(face)) continue;
    for (TopExp_Explorer edges(face, TopAbs_EDGE); edges.More(); edges.Next()) {
      double first = 0;
      double last = 0;
      if (BRep_Tool::CurveOnSurface(TopoDS::Edge(edges.Current()), face, first, last).IsNull()) return false;
    }
  }
  return true;
}

std::vector<Handle(StepShape_ConnectedFaceSet)> shellsOf(const Handle(StepShape_ManifoldSolidBrep) & solid) {
  std::vector<Handle(StepShape_ConnectedFaceSet)> shells{solid->Outer()};
  if (const auto hollow = Handle(StepShape_BrepWithVoids)::DownCast(solid)) {
    for (int at = 1; at <= hollow->NbVoids(); ++at) shells.emplace_back(hollow->VoidsValue(at));
  }
  return shells;
}

}  // namespace

void requireSoundRecords(const STEPControl_Reader& reader) {
  const Handle(StepData_StepModel) model = reader.StepModel();
  const Handle(Interface_Check) whole = model->GlobalCheck();
  for (int fault = 1; fault <= whole->NbFails(); ++fault) {
    const std::string text = whole->CFail(fault);
    if (contains(text, "Incorrect syntax")) throw damagedStep(text.substr(std::min(text.find("Line"), text.size())));
  }
  for (int at = 1; at <= model->NbEntities(); ++at) {
    const Handle(Interface_Check) check = model->Check(at, true);
    if (!check->HasFailed()) continue;
    const std::string_view type = model->Value(at)->DynamicType()->Name();
    if (std::ranges::none_of(kVitalRecords, [&](auto start) { return type.starts_with(start); })) continue;
    for (int fault = 1; fault <= check->NbFails(); ++fault) {
      const std::string_view text = check->CFail(fault);
      if (std::ranges::none_of(kVitalFaults, [&](auto part) { return contains(text, part); })) continue;
      throw damagedStep(std::format("record #{} cannot be read ({})", model->IdentLabel(model->Value(at)), text));
    }
  }
}

void requireEverySolid(const STEPControl_Reader& reader) {
  const Handle(StepData_StepModel) model = reader.StepModel();
  const Handle(Transfer_TransientProcess) results = reader.WS()->TransferReader()->TransientProcess();
  for (int at = 1; at <= model->NbEntities(); ++at) {
    const auto solid = Handle(StepShape_ManifoldSolidBrep)::DownCast(model->Value(at));
    if (solid.IsNull()) continue;
    const int label = model->IdentLabel(solid);
    const TopoDS_Shape shape = TransferBRep::ShapeResult(results, solid);
    if (!isClosedSolid(shape)) throw damagedStep(std::format("solid #{} cannot be built, or is not closed", label));
    if (!hasEveryEdgeOnItsFace(shape)) {
      throw Error("step_damaged",
                  std::format("An edge of solid #{} in the STEP file cannot be laid on its face.", label),
                  "If two holes or curved faces just graze there, move one slightly and export again.");
    }
    for (const auto& shell : shellsOf(solid)) {
      if (shell.IsNull()) throw damagedStep(std::format("solid #{} has lost a cavity", label));
      for (int face = 1; face <= shell->NbCfsFaces(); ++face) {
        if (shell->CfsFacesValue(face).IsNull() || results->Check(shell->CfsFacesValue(face))->HasFailed()) {
          throw damagedStep(std::format("a face of solid #{} cannot be built", label));
        }
      }
    }
  }
}

void requireEveryInstance(const STEPControl_Reader& reader) {
  const Handle(StepData_StepModel) model = reader.StepModel();
  const Handle(Transfer_TransientProcess) results = reader.WS()->TransferReader()->TransientProcess();
  const Interface_Graph& graph = reader.WS()->Graph();
  const auto hasShape = [&](const Handle(Standard_Transient) & record) {
    for (auto users = graph.Sharings(record); users.More(); users.Next()) {
      if (users.Value()->IsKind("StepRepr_ProductDefinitionShape") && graph.Sharings(users.Value()).More()) return true;
    }
    return false;
  };
  int unplaced = 0;
  for (int at = 1; at <= model->NbEntities(); ++at) {
    // The other way to place parts, which leaves no result to look for.
    if (model->Value(at)->IsKind("StepRepr_MappedItem") && results->IsBound(model->Value(at))) return;
    const auto use = Handle(StepRepr_NextAssemblyUsageOccurrence)::DownCast(model->Value(at));
    if (use.IsNull() || use->RelatedProductDefinition().IsNull() || use->RelatingProductDefinition().IsNull()) continue;
    const TopoDS_Shape part = TransferBRep::ShapeResult(results, use->RelatedProductDefinition());
    const bool adrift =
        hasShape(use) && !(hasShape(use->RelatedProductDefinition()) && hasShape(use->RelatingProductDefinition()));
    const bool matters = adrift || TopExp_Explorer(part, TopAbs_SOLID).More();
    if (matters && TransferBRep::ShapeResult(results, use).IsNull()) unplaced = model->IdentLabel(use);
  }
  if (unplaced != 0) throw damagedStep(std::format("instance #{} has no placement", unplaced));
}

}  // namespace trammel
