// Holding a design to what was asked for.
#include "gate/gate.hpp"

#include "api/operations/operations.hpp"

namespace trammel {
namespace {

Reply audit(Kernel& kernel, const Request& request) {
  const Json& fields = request.fields;
  const Json& document = fields.at("document");
  const Build built = kernel.built(request);
  const gate::Builder earlier = [&](Json design) {
    if (document.contains("assets")) design["assets"] = document["assets"];
    std::vector<Body> bodies = bodiesOf(design, stagesOf(request), kernel.memory);
    stagesOf(request).enter("measure");
    return bodies;
  };
  stagesOf(request).enter("measure");
  Json result = gate::audit(fields.at("turns"), fields.value("closed", std::vector<std::string>()),
                            {document, built.report, built.model.bodies()}, earlier);
  result["report"] = built.report;
  return {result};
}

}  // namespace

Operations gateOperations() {
  return {
      {"requirements",
       [](Kernel&, const Request& request) { return Reply{gate::requirementsOf(request.fields.at("turns"))}; }},
      {"audit", audit},
  };
}

}  // namespace trammel
