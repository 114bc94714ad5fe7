// The `code` step, and the body that a step leaves unsaid.
#include "document/limits.hpp"
#include "document/placed_error.hpp"
#include "executor/block_code.hpp"
#include "executor/feedback.hpp"
#include "executor/runner.hpp"
#include "script/reading/calls.hpp"
#include "skills/vocabulary.hpp"

namespace trammel {

namespace {

/// Names the steps that code made, and what they did to the bodies that were there before.
void addChanges(std::span<const Json> made, const Model& model, Json& report) {
  const std::string prefix = report["id"].get<std::string>() + "/";
  std::vector<std::string> ids;
  std::map<std::string, Json> changes;
  for (const Json& step : made) {
    const std::string& id = step["id"].get_ref<const std::string&>();
    if (id.find('/', prefix.size()) != std::string::npos) continue;
    ids.push_back(id);
    for (Json change : step.value("bodies", Json::array())) {
      const std::string name = change["name"];
      if (!model.find(name)) continue;
      const double before = changes.contains(name) ? changes[name]["volume_change"].get<double>() : 0;
      change["volume_change"] = before + change["volume_change"].get<double>();
      changes[name] = std::move(change);
    }
  }
  for (auto& [name, change] : changes) report["bodies"].push_back(std::move(change));
  if (ids.empty()) {
    report["notes"] = Json::array();
  } else {
    report["notes"][0] = "made " + listOf(ids, 4);
  }
}

}  // namespace

void Runner::runCode(const Step& step, const Place& place) {
  if (place.code == nullptr || place.depth >= kMostNesting)
    throw Error("limit", "Code cannot run within code, or so deep in groups", "Call a function instead.");
  Inputs none;
  const Json args =
      Resolver(place.model, none).resolve(step.skill.declaration.arguments, step.written.args, place.scope);
  Model model(place.model, step.id, {});
  Scope scope(&place.scope, readerOf(model));
  const Place inner{model, scope, place.prefix + step.id + "/", place.depth + 1, place.repetition};
  const size_t firstReport = reports_.size();
  const auto run = [&](const Json& steps) {
    const tree::Design made = readSteps(steps);
    for (const tree::Step& each : made.steps()) runStep(each, inner);
  };
  const auto isBody = [&](const std::string& name) { return model.find(model.bind(name).value_or(name)).has_value(); };
  try {
    place.code->run(step.id, args["source"],
                    {run, [&](const std::string& id) { return model.bind(id).has_value(); }, isBody, scope});
  } catch (const PlacedError& error) {
    step.report["line"] = error.line();
    throw;
  }
  model.close(false);
  const auto made = std::span(reports_.get_ref<Json::array_t&>()).subspan(firstReport);
  step.report.update(feedbackOnNest(place.model, {step.id}, made));
  addChanges(made, place.model, step.report);
}

std::optional<tree::Value> Runner::withBody(const Step& step, const Place& place) const {
  const Declaration& skill = step.skill.declaration;
  const tree::Value& args = step.written.args;
  const Argument* declared = script::argumentNamed(skill.arguments, "body");
  if (declared == nullptr || declared->type.kind != Kind::Body || args["body"]) return std::nullopt;
  if (!args.isObject() || !(declared->required || args["mode"])) return std::nullopt;

  std::vector<std::string> bodies = place.model.nearestNames();
  const Argument* subject = script::subjectOf(skill, [&](const std::string& name) { return bool(args[name]); });
  if (subject != nullptr) {
    Inputs unkeyed;
    Scope firstCopy(&place.scope);
    if (args["repeat"]) firstCopy.declareIndex("i", 0);
    bodies = Resolver(place.model, unkeyed).resolve(args[subject->name], firstCopy).at("in");
  }
  if (bodies.size() != 1) {
    throw Error("missing_argument", "\"body\" is missing, and it could be any of " + std::to_string(bodies.size()),
                bodies.empty() ? "Make a body first." : "Name one of " + listOf(bodies) + ".");
  }
  tree::Value whole = args;
  whole.items.emplace_back(Json(bodies[0])).key = "body";
  std::erase_if(whole.items, [](const tree::Value& field) { return field.isNull(); });
  tree::bind(whole, skill.arguments);
  return whole;
}

}  // namespace trammel
