#include "api/kernel.hpp"

#include "api/bill.hpp"
#include "api/operations/operations.hpp"
#include "api/scene.hpp"

namespace trammel {
namespace {

Operations allOperations() {
  Operations all;
  for (const auto table : {buildingOperations, drawingOperations, gateOperations, learningOperations, metricsOperations,
                           pictureOperations, probingOperations, queryingOperations, scriptOperations}) {
    all.merge(table());
  }
  return all;
}

}  // namespace

Stages stagesOf(const Request& request) { return {request.fields.value("abandoned", Json::object()), request.onStage}; }

Build Kernel::built(const Request& request) {
  return built(request, request.fields.at("document"), request.fields.value("set", Json::object()));
}

Build Kernel::built(const Request& request, const Json& design, const Json& set) {
  Build result = build(design, set, stagesOf(request), memory);
  result.report["bill"] = billOfMaterials(result.model.bodies());
  return result;
}

void Kernel::scene(const Request& request, const std::vector<Body>& bodies, Reply& reply) {
  reply.result["scene"] = packScene(bodies, request.fields.at("mesh"), stagesOf(request), meshes, reply.bytes);
}

Reply Kernel::handle(const Request& request) {
  static const Operations operations = allOperations();
  const std::string name = request.fields.at("op");
  const auto operation = operations.find(name);
  if (operation == operations.end()) {
    throw Error("unknown_operation", "The kernel has no operation " + quote(name),
                "Reload the page: it may be of another release.");
  }
  return operation->second(*this, request);
}

}  // namespace trammel
