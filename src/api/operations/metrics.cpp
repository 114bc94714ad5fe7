#include "api/operations/operations.hpp"
#include "executor/assets.hpp"
#include "metrics/stl.hpp"
#include "metrics/surface.hpp"
#include "skills/vocabulary.hpp"

namespace trammel {
namespace {

using metrics::Surface;

Reply packed(const Surface& surface) {
  Json result;
  result["size"] = toJson(surface.size());
  result["volume"] = surface.closed ? Json(surface.volume) : Json();
  if (surface.solids > 0) result["solids"] = surface.solids;
  return {result, metrics::packSurface(surface)};
}

Reply designSurface(Kernel& kernel, const Request& request) {
  const Build build = kernel.built(request);
  if (build.report.contains("error")) throw Error("build_failed", build.report["error"]["message"], "Mend that first.");
  for (const Json& step : build.report["steps"]) {
    if (step["ok"] == false) throw Error("build_failed", step["summary"], "Mend that first.");
  }
  stagesOf(request).enter("mesh");
  Reply reply = packed(metrics::surfaceOf(build.model.bodies()));
  for (const Json& step : build.report["steps"]) {
    if (step.contains("left_out")) reply.result["left_out"] = step["left_out"];
  }
  for (const Json& check : build.report["checks"]) {
    if (check["ok"] == false) reply.result[check.contains("index") ? "unmet" : "unsound"] = check["message"];
  }
  return reply;
}

Reply assetSurface(Kernel& kernel, const Request& request) {
  const tree::Design design = readDesign(request.fields.at("document"));
  const std::string key = request.fields.at("asset");
  const std::vector<Body>& solids = solidsOfAsset(design, key, kernel.memory);
  stagesOf(request).enter("mesh");
  Reply reply = packed(metrics::surfaceOf(solids));
  noteLeftOut(design, key, reply.result);
  return reply;
}

Reply surface(Kernel& kernel, const Request& request) {
  if (request.fields.contains("asset")) return assetSurface(kernel, request);
  if (request.fields.contains("document")) return designSurface(kernel, request);
  return packed(metrics::surfaceOf(metrics::readStl(request.input)));
}

}  // namespace

Operations metricsOperations() { return {{"surface", surface}}; }

}  // namespace trammel
