// What the workbench asks about a design that it is showing.
#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <TopoDS_Shape.hxx>
#include <gp_Trsf.hxx>

#include "api/kernel.hpp"
#include "api/operations/operations.hpp"
#include "api/probing/form.hpp"
#include "api/probing/measurement.hpp"
#include "api/probing/picks.hpp"
#include "api/probing/units.hpp"
#include "document/call.hpp"
#include "document/json.hpp"
#include "document/scope.hpp"
#include "executor/executor.hpp"
#include "executor/following.hpp"
#include "executor/runner.hpp"
#include "geometry/body.hpp"
#include "geometry/naming.hpp"
#include "model/model.hpp"
#include "skills/vocabulary.hpp"
#include "solver/contact.hpp"

namespace trammel {
namespace {

constexpr const char* kOverlapColour = "#e5372e";

/// The model after the first `steps` steps, or before one that fails. No check is run, so scrubbing costs only steps.
Model modelOf(Kernel& kernel, const Request& request) {
  const tree::Design design = readDesign(request.fields.at("document"));
  Scope parameters;
  parameters.include(design.parameters());
  const Json set = request.fields.value("set", Json::object());
  for (const auto& [name, value] : set.items()) parameters.set(name, value);
  const std::span<const tree::Step> steps = design.steps();
  const Stages stages = stagesOf(request);
  Model model;
  const auto run = [&](size_t count) {
    model = {};
    return Runner(design, parameters, stages, kernel.memory).runUntilFailure(steps.first(count), model);
  };
  const size_t wanted = std::min(request.fields.value("steps", steps.size()), steps.size());
  // A group may have failed half way.
  if (const size_t done = run(wanted); done < wanted) run(done);
  kernel.memory.steps.trim();
  return model;
}

Reply rewound(Kernel& kernel, const Request& request) {
  Reply reply;
  kernel.scene(request, modelOf(kernel, request).bodies(), reply);
  return reply;
}

Reply probe(Kernel& kernel, const Request& request) {
  const Model model = modelOf(kernel, request);
  const Stages stages = stagesOf(request);
  Json result = {{"picks", Json::array()}};
  std::vector<TopoDS_Shape> shapes;
  for (const Json& pick : request.fields.at("picks")) {
    const std::optional<Picked> found = picked(model, pick);
    if (!found) continue;
    shapes.push_back(found->shape());
    Json entry = {
        {"kind", pick["kind"]}, {"body", pick["body"]}, {"selector", found->selector}, {"index", found->item}};
    entry.update(sizesOf(shapes.back()));
    result["picks"].push_back(std::move(entry));
  }
  if (shapes.size() != 2) return {result};
  const auto refusal = refusalOf([&] {
    stages.enter("measure");
    result["between"] = relationOf(shapes[0], shapes[1]);
  });
  if (refusal) result["error"] = refusal->toJson();
  return {result};
}

Reply overlaps(Kernel& kernel, const Request& request) {
  const Model model = modelOf(kernel, request);
  const Stages stages = stagesOf(request);
  // In the first body's frame, so that a pattern's overlaps are instances of one.
  std::map<std::string, std::optional<Body>> known;
  std::vector<Body> shared;
  for (const Json& pair : request.fields.at("pairs")) {
    const std::optional<Body> a = model.find(pair.at("a").get<std::string>());
    const std::optional<Body> b = model.find(pair.at("b").get<std::string>());
    if (!a || !b) continue;
    const gp_Trsf frame = a->location.Transformation();
    const auto [entry, isNew] = known.try_emplace(std::to_string(a->part->id()) + " " + std::to_string(b->part->id()) +
                                                  " " + fingerprintOf(frame.Inverted() * b->location.Transformation()));
    std::optional<Body>& overlap = entry->second;
    if (isNew) {
      // A pair that cannot be worked out stays uncoloured; the report still lists it.
      refusalOf([&] {
        stages.enter("overlap:" + a->name + "|" + b->name);
        const Overlap found = overlapOf(*a, *b);
        if (found.volume > 0) overlap = Naming().finish(found.shape, "overlap").moved(frame.Inverted());
      });
    }
    if (!overlap) continue;
    shared.push_back(overlap->moved(frame));
    shared.back().name = a->name;
    shared.back().appearance.colour = kOverlapColour;
  }
  Reply reply;
  kernel.scene(request, shared, reply);
  return reply;
}

Reply units(Kernel& /*kernel*/, const Request& request) { return {parameterUnits(request.fields.at("document"))}; }

Reply form(Kernel& /*kernel*/, const Request& request) {
  return {formOf(request.fields.at("document"), request.fields.at("step"))};
}

Reply follow(Kernel& kernel, const Request& request) {
  return {checksFollowing(request.fields.at("other"), request.fields.at("document"), stagesOf(request), kernel.memory)};
}

}  // namespace

Operations probingOperations() {
  return {{"rewind", rewound}, {"probe", probe}, {"overlaps", overlaps},
          {"units", units},    {"form", form},   {"follow", follow}};
}

}  // namespace trammel
