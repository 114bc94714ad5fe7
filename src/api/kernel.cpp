#include "api/kernel.hpp"

#include "api/bill.hpp"
#include "api/files.hpp"
#include "api/inspection.hpp"
#include "api/reference.hpp"
#include "api/scene.hpp"
#include "document/document.hpp"
#include "planner/dimensions.hpp"
#include "planner/plan.hpp"

namespace trammel {
namespace {

Stages stagesOf(const Request& request) { return {request.fields.value("abandoned", Json::object()), request.onStage}; }

}  // namespace

Build Kernel::built(const Request& request) {
  Build result = trammel::build(request.fields.at("document"), request.fields.value("set", Json::object()),
                                stagesOf(request), memory_);
  result.report["bill"] = billOfMaterials(result.model.bodies());
  return result;
}

Reply Kernel::build(const Request& request) {
  Build result = built(request);
  Reply reply;
  if (request.fields.contains("mesh")) {
    reply.result["scene"] =
        packScene(result.model.bodies(), request.fields["mesh"], stagesOf(request), meshes_, reply.bytes);
  }
  reply.result["report"] = std::move(result.report);
  return reply;
}

Reply Kernel::supply(const Request& request) {
  const Json error = request.fields.value("error", Json());
  auto& asset = memory_.assets[request.fields.at("asset").get<std::string>()];
  if (error.is_null()) {
    asset = bodiesOfBundle(request.input);
  } else {
    asset = Error(error.value("code", ""), error.value("message", ""), error.value("hint", ""));
  }
  return {};
}

Reply Kernel::handle(const Request& request) {
  const Json& fields = request.fields;
  const std::string op = fields.at("op");
  if (op == "parse") return {parseDocument(std::string(request.input.begin(), request.input.end()))};
  if (op == "registry") return {registry()};
  if (op == "supply") return supply(request);
  if (op == "build") return build(request);
  if (op == "export") return {.bytes = exported(built(request), fields, stagesOf(request))};
  if (op == "inspect") return {{{"text", inspect(built(request), fields)}}};
  if (op == "plan") return {planFromText(fields.at("text"))};
  if (op == "dimensions") return {dimensionsOf(fields.at("requests"))};
  if (op == "audit") {
    const Json report = built(request).report;
    return {
        {{"report", report}, {"dimensions", auditDimensions(fields.at("requests"), fields.at("document"), report)}}};
  }
  if (op == "inspectBundle") {
    const std::vector<Body> bodies = bodiesOfBundle(request.input);
    Json report = reportOn(bodies, stagesOf(request), memory_);
    report["bill"] = billOfMaterials(bodies);
    return {report};
  }
  if (op == "missing") {
    Json missing = Json::array();
    for (const Json& hash : fields.at("assets")) {
      if (!memory_.assets.contains(hash.get<std::string>())) missing.push_back(hash);
    }
    return {missing};
  }
  throw Error("unknown_operation", "The kernel has no operation " + quote(op),
              "Reload the page: it may be of another release.");
}

}  // namespace trammel
