#include <format>
#include <sstream>

#include <STEPCAFControl_Reader.hxx>
#include <StepBasic_Product.hxx>
#include <StepBasic_ProductDefinitionRelationship.hxx>
#include <StepData_StepModel.hxx>

#include "step/damage.hpp"
#include "step/leftovers.hpp"
#include "step/session.hpp"
#include "step/step.hpp"
#include "step/text.hpp"
#include "step/tree.hpp"

namespace trammel {
namespace {

/// OCCT takes a name without an ASCII letter for a blank one, and uses the record's id instead.
template <typename Record>
void keepName(const Handle(Standard_Transient) & entity) {
  const auto record = Handle(Record)::DownCast(entity);
  if (record.IsNull() || record->Name().IsNull()) return;
  if (!TCollection_ExtendedString(record->Name()->String()).IsAscii()) record->SetId(record->Name());
}

void transfer(std::string_view text, const Session& session) {
  STEPCAFControl_Reader reader;
  reader.SetLayerMode(false);
  reader.SetPropsMode(false);
  reader.SetGDTMode(false);
  reader.SetMatMode(false);
  reader.SetViewMode(false);
  StepData_ConfParameters settings;
  settings.InitFromStatic();
  settings.ReadTessellated = StepData_ConfParameters::RWMode_Tessellated_OnNoBRep;
  std::istringstream stream{std::string(text)};
  if (reader.ChangeReader().ReadStream("", settings, stream) != IFSelect_RetDone) {
    throw damagedStep("its records cannot be parsed");
  }
  requireSoundRecords(reader.Reader());
  const Handle(StepData_StepModel) model = reader.Reader().StepModel();
  for (int at = 1; at <= model->NbEntities(); ++at) {
    keepName<StepBasic_Product>(model->Value(at));
    keepName<StepBasic_ProductDefinitionRelationship>(model->Value(at));
  }
  reader.Transfer(session.document());
  requireEverySolid(reader.Reader());
  requireEveryInstance(reader.Reader());
}

}  // namespace

std::vector<Placed> readStep(const Bytes& file, std::string* leftOut) {
  const Session session;
  std::vector<Placed> bodies;
  TDF_LabelSequence roots;
  try {
    transfer(stepText({reinterpret_cast<const char*>(file.data()), file.size()}), session);
    XCAFDoc_DocumentTool::ShapeTool(session.document()->Main())->GetFreeShapes(roots);
    bodies = bodiesUnder(roots);
    const std::string leftovers = bodies.empty() ? "" : leftoversUnder(roots, bodies);
    if (leftOut != nullptr) *leftOut = leftovers;
  } catch (const Standard_Failure& failure) {
    throw damagedStep(std::format("its geometry cannot be built ({})", failure.DynamicType()->Name()));
  }
  if (bodies.empty()) {
    throw Error("step_no_solid", "The STEP file holds no solid: at most curves and open surfaces.",
                "Export the part as a solid.");
  }
  // The one assembly that holds everything adds nothing to a name.
  if (roots.Size() == 1) {
    for (Placed& body : bodies) body.name.erase(0, body.name.find('/') + 1);
  }
  return bodies;
}

}  // namespace trammel
