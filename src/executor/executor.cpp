#include "executor/executor.hpp"

#include <algorithm>

#include "executor/checking.hpp"
#include "executor/feedback.hpp"
#include "executor/mishap.hpp"
#include "executor/runner.hpp"
#include "executor/set_aside.hpp"
#include "geometry/failure.hpp"
#include "skills/vocabulary.hpp"

namespace trammel {
namespace {

Json emptyReport() {
  return {{"ok", false},
          {"parameters", Json::array()},
          {"steps", Json::array()},
          {"bodies", Json::array()},
          {"checks", Json::array()},
          {"interferences", Json::array()}};
}

void conclude(Json& report, const std::vector<Body>& bodies) {
  for (const Body& body : bodies) report["bodies"].push_back(bodyReport(body));
  const auto allOk = [&](const char* list) {
    return std::ranges::all_of(report[list], [](const Json& entry) { return entry["ok"] == true; });
  };
  report["ok"] = !report.contains("error") && allOk("steps") && allOk("checks");
}

}  // namespace

void Stages::refuseIfAbandoned(const std::string& stage) const {
  const auto found = abandoned_.find(stage);
  if (found != abandoned_.end())
    throw Error(found->value("code", ""), found->value("message", ""), found->value("hint", ""));
}

void Stages::enter(const std::string& stage) const {
  refuseIfAbandoned(stage);
  announce_(stage);
}

std::optional<Error> refusalOf(const std::function<void()>& work) {
  try {
    work();
  } catch (const Error& error) {
    return Error(error.code(), withoutScopeMarks(error.what()), withoutScopeMarks(error.hint()));
  } catch (const Standard_Failure& failure) {
    return Error("kernel_failure", "The kernel gave up: " + causeOf(failure),
                 "Try slightly different values, or another way to the same shape.");
  }
  return std::nullopt;
}

Build build(const Json& document, const Json& set, const Stages& stages, Memory& memory) {
  return build(readDesign(document), set, stages, memory);
}

Build build(const tree::Design& design, const Json& set, const Stages& stages, Memory& memory) {
  Build built{emptyReport()};
  Json& report = built.report;
  Scope parameters;
  parameters.include(design.parameters());
  for (const auto& [name, value] : set.items()) parameters.set(name, value);
  for (const std::string& name : parameters.declaredNames()) {
    const auto error = refusalOf([&] { report["parameters"].push_back(parameters.describe(name)); });
    if (error && !report.contains("error")) report["error"] = error->toJson();
  }

  const std::span<const tree::Step> steps = design.steps();
  Runner runner(design, parameters, stages, memory);
  const size_t done = runner.runUntilFailure(steps, built.model);
  report["steps"] = runner.takeReports();
  if (done < steps.size()) {
    // A group may have failed half way, so the model before it is built again, from the cache.
    built.model = {};
    Runner(design, parameters, stages, memory).runUntilFailure(steps.first(done), built.model);
  } else {
    Checker checker(built.model, stages, memory);
    const std::vector<tree::Check>& declared = design.checks();
    for (size_t at = 0; at < declared.size(); ++at) {
      report["checks"].push_back(checker.declared(declared[at], parameters, "check:" + std::to_string(at)));
      report["checks"].back()["index"] = at;
    }
    for (Json& entry : runner.familyReports()) report["checks"].push_back(std::move(entry));
    checker.alwaysOn(report);
    setAside(design, parameters, stages, memory, report);
  }
  conclude(report, built.model.bodies());
  memory.steps.trim();
  memory.checks.trim();
  return built;
}

std::vector<Body> bodiesOf(const Json& document, const Stages& stages, Memory& memory) {
  const tree::Design design = readDesign(document);
  Scope parameters;
  parameters.include(design.parameters());
  Model model;
  Runner runner(design, parameters, stages, memory);
  runner.runUntilFailure(design.steps(), model);
  // What a timeout left of the model must not be taken for the design's shape.
  for (const Json& step : runner.takeReports()) {
    if (wasCutShort(step)) throw Error(step["error"]["code"], step["error"]["message"], step["error"]["hint"]);
  }
  return model.bodies();
}

Json reportOn(const std::vector<Body>& bodies, const Stages& stages, Memory& memory) {
  Json report = emptyReport();
  Model model;
  for (const Body& body : bodies) model.put(body);
  Checker(model, stages, memory).alwaysOn(report);
  conclude(report, bodies);
  return report;
}

}  // namespace trammel
