// Reading, planning, building and exporting a design.
#include <set>

#include "api/bill.hpp"
#include "api/declarations.hpp"
#include "api/files.hpp"
#include "api/inspection.hpp"
#include "api/operations/operations.hpp"
#include "api/probing/units.hpp"
#include "api/reference.hpp"
#include "document/document.hpp"
#include "executor/definitions.hpp"
#include "planner/plan.hpp"
#include "request/units.hpp"
#include "script/script.hpp"

namespace trammel {
namespace {

/// Imported files of other designs that are kept.
constexpr size_t kMostSpareAssets = 8;

Reply parse(Kernel& /*kernel*/, const Request& request) {
  const std::string text(request.input.begin(), request.input.end());
  return {script::isScript(text) ? script::readScript(text, scriptVocabulary()).document : parseDocument(text)};
}

Reply plan(Kernel& /*kernel*/, const Request& request) {
  const Json& fields = request.fields;
  const auto unitOf = [](const Json& said) {
    return said.value("unit", "mm") == "in" ? std::optional(request::kInch) : std::nullopt;
  };
  Circumstances circumstances{unitOf(fields), fields.value("open", Json())};
  if (circumstances.design.is_object()) circumstances.units = parameterUnits(circumstances.design);
  for (const Json& said : fields.value("earlier", Json::array())) {
    circumstances.earlier.push_back(
        {said.at("text"), unitOf(said), said.value("undone", false), said.contains("reading")});
  }
  return {planFromText(fields.at("text"), circumstances)};
}

Reply buildDesign(Kernel& kernel, const Request& request) {
  Build result = kernel.built(request);
  Reply reply;
  if (request.fields.contains("mesh")) kernel.scene(request, result.model.bodies(), reply);
  reply.result["report"] = std::move(result.report);
  return reply;
}

Reply missing(Kernel& kernel, const Request& request) {
  const std::set<std::string> wanted = request.fields.at("assets");
  auto& assets = kernel.memory.assets;
  if (assets.size() > wanted.size() + kMostSpareAssets)
    std::erase_if(assets, [&](const auto& asset) { return !wanted.contains(asset.first); });
  Json hashes = Json::array();
  for (const std::string& hash : wanted) {
    if (!assets.contains(hash)) hashes.push_back(hash);
  }
  return {hashes};
}

Reply supply(Kernel& kernel, const Request& request) {
  const Json error = request.fields.value("error", Json());
  auto& asset = kernel.memory.assets[request.fields.at("asset").get<std::string>()];
  if (error.is_null()) {
    asset = bodiesOfBundle(request.input);
  } else {
    asset = Error(error.value("code", ""), error.value("message", ""), error.value("hint", ""));
  }
  return {};
}

Reply forget(Kernel& kernel, const Request& /*request*/) {
  kernel = Kernel();
  return {};
}

Reply exportDesign(Kernel& kernel, const Request& request) {
  return {.bytes = exported(kernel.built(request), request.fields, stagesOf(request))};
}

Reply inspectDesign(Kernel& kernel, const Request& request) {
  return {{{"text", inspect(kernel.built(request), request.fields)}}};
}

Reply inspectBundle(Kernel& kernel, const Request& request) {
  const std::vector<Body> bodies = bodiesOfBundle(request.input);
  Json report = reportOn(bodies, stagesOf(request), kernel.memory);
  report["bill"] = billOfMaterials(bodies);
  return {report};
}

}  // namespace

Operations buildingOperations() {
  return {
      {"parse", parse},
      {"registry", [](Kernel&, const Request&) { return Reply{registry()}; }},
      {"typeScript", [](Kernel&, const Request&) { return Reply{typeScriptDeclarations()}; }},
      {"missing", missing},
      {"supply", supply},
      {"forget", forget},
      {"build", buildDesign},
      {"export", exportDesign},
      {"inspect", inspectDesign},
      {"inspectBundle", inspectBundle},
      {"plan", plan},
  };
}

}  // namespace trammel
