#include "executor/runner.hpp"

#include <algorithm>

#include "document/limits.hpp"
#include "executor/assets.hpp"
#include "executor/block_code.hpp"
#include "executor/feedback.hpp"
#include "geometry/soundness.hpp"
#include "skills/program.hpp"
#include "skills/registry.hpp"
#include "skills/vocabulary.hpp"

namespace trammel {
namespace {

/// The tests that every step must pass, whatever its skill.
void verify(const Outcome& outcome, const Inputs& inputs) {
  double tolerance = 0;
  std::set<const Part*> known;
  for (const auto& [name, body] : inputs.bodies) known.insert(body.part.get());
  const bool isNew =
      std::ranges::any_of(outcome.bodies, [&](const Body& body) { return !known.contains(body.part.get()); });
  for (const Part* part : known) tolerance = std::max(tolerance, isNew ? part->tolerance() : 0);
  bool changed = !outcome.removed.empty() || outcome.bodies.empty() || !outcome.mates.empty();
  for (const Body& body : outcome.bodies) {
    // An imported file's tolerances are its own.
    if (known.insert(body.part.get()).second) requireSound(*body.part, inputs.assets.empty() ? tolerance : HUGE_VAL);
    const auto before = inputs.bodies.find(body.name);
    changed = changed || before == inputs.bodies.end() || before->second.fingerprint() != body.fingerprint();
  }
  if (!changed) throw Error("no_effect", "The step changes nothing", "Change its values, or remove or suppress it.");
}

/// About what a face takes, for weighing a program's text and steps.
constexpr size_t kBytesOfFace = 2000;

size_t weightOf(const Outcome& outcome) {
  size_t faces = 1;
  for (const Body& body : outcome.bodies) faces += body.part->faceCount();
  return faces;
}

}  // namespace

size_t Runner::runUntilFailure(std::span<const tree::Step> steps, Model& model) {
  Scope scope(&parameters_, readerOf(model));
  code_ = std::make_shared<BlockCode>(design_, parameters_);
  // The checks come later, and may hold formulas too.
  code_->serve(parameters_);
  code_->serve(scope);
  size_t done = 0;
  while (done < steps.size() && !refusalOf([&] { runStep(steps[done], {model, scope, "", 0, nullptr, code_.get()}); }))
    ++done;
  return done;
}

void Runner::runStep(const tree::Step& written, const Place& place) {
  Json report = {
      {"id", place.prefix + written.id}, {"skill", written.skillName}, {"level", 0}, {"ok", true}, {"cached", false}};
  if (const int line = written.written.position.line; line > 0) report["line"] = line;
  const auto error = refusalOf([&] {
    try {
      dispatch(written, place, report);
    } catch (const ProgramError& fault) {
      report["line"] = fault.line;
      throw;
    }
  });
  // Only the innermost step that failed puts its name and its line to the error.
  const bool failedWithin = !reports_.empty() && reports_.back()["ok"] == false;
  if (error) {
    report["ok"] = false;
    report["error"] = error->toJson();
    const Json& origin = failedWithin && reports_.back()["error"].contains("line") ? reports_.back()["error"] : report;
    if (const Json line = origin.value("line", Json()); !line.is_null()) report["error"]["line"] = line;
  }
  for (const tree::Value& warning : written.written["warnings"].items) report["warnings"].push_back(warning.plain());
  report["summary"] = summaryOf(report);
  report.erase("matched");
  reports_.push_back(std::move(report));
  if (error) throw place.depth > 0 && !failedWithin ? error->within("In " + place.prefix + written.id) : *error;
}

void Runner::dispatch(const tree::Step& written, const Place& place, Json& report) {
  const std::string stage = "step:" + report["id"].get<std::string>();
  if (place.depth == 0) stages_.enter(stage);
  stages_.refuseIfAbandoned(stage);
  if (place.depth == 0) requireFewCalls(written, design_);
  requireWithinLimits({.steps = reports_.size() + 1});
  if (written.fault) throw Error(*written.fault);
  const Skill& skill = *findSkill(written.skill->name);
  report["skill"] = skill.declaration.name;
  report["level"] = static_cast<int>(skill.level);
  if (!place.model.claim(written.id))
    throw Error("duplicate_id", "The id " + quote(written.id) + " is already in use",
                "Give each step an id of its own.");
  Inputs none;
  const bool isRestored = place.depth == 0 && std::ranges::count(restored_, written.id) > 0;
  if (written.suppressed && !isRestored &&
      Resolver(place.model, none).resolve(written.suppressed, place.scope) == true) {
    report["suppressed"] = true;
    return;
  }
  const Step step{written.id, skill, written, report};
  if (skill.run) {
    runSkill(step, place);
  } else if (skill.declaration.name == "code") {
    runCode(step, place);
  } else if (skill.declaration.name == "family") {
    runFamily(step, place);
  } else {
    runGroup(step, place);
  }
}

Scope::Reader Runner::readerOf(const Model& model) const {
  return [&model](const std::string& function, const std::string& selector, const std::string& field, Scope& asking) {
    // Only the number that comes out enters the step's cache key.
    Inputs unkeyed;
    return Resolver(model, unkeyed).measure(function, selector, field, asking);
  };
}

std::vector<Json> Runner::resolveCopies(const Step& step, const Place& place, Inputs& inputs) {
  Resolver resolver(place.model, inputs,
                    [this](const std::string& key) { return solidsOfAsset(design_, key, memory_); });
  const Arguments& declared = step.skill.declaration.arguments;
  const std::optional<tree::Value> completed = withBody(step, place);
  const tree::Value& args = completed ? *completed : step.written.args;
  if (!args["repeat"]) return {resolver.resolve(declared, args, place.scope)};
  std::vector<Json> copies;
  do {
    Scope indexed(&place.scope);
    indexed.declareIndex("i", copies.size());
    copies.push_back(resolver.resolve(declared, args, indexed));
    if (!indexed.wasRead("i")) break;
    if (copies.back()["repeat"] != copies[0]["repeat"])
      throw Error("bad_value", "repeat itself cannot depend on i", "Its move and rotate apply once for each copy.");
  } while (copies.size() < copies[0]["repeat"]["count"].get<size_t>());
  return copies;
}

void Runner::runSkill(const Step& step, const Place& place) {
  Inputs inputs;
  const std::vector<Json> copies = resolveCopies(step, place, inputs);
  step.report["resolved"] = copies[0];
  step.report["resolved"].erase("source");
  std::string key = step.skill.declaration.name + " " + step.id;
  for (const Json& copy : copies) key += copy.dump();
  for (const auto& [name, body] : inputs.bodies) key += body.fingerprint();
  for (const auto& [name, solids] : inputs.assets) key += solids.front().fingerprint();

  const Memory::Step* result = memory_.steps.find(key);
  step.report["cached"] = result != nullptr;
  if (result == nullptr) {
    stages_.enter("step:" + place.prefix + step.id);
    std::vector<Args> args;
    args.reserve(copies.size());
    for (const Json& copy : copies) args.emplace_back(copy, inputs);
    const Call call(step.id, std::move(args));
    Outcome outcome = step.skill.run(call);
    verify(outcome, inputs);
    Json feedback = feedbackOn(call, outcome, inputs);
    const size_t weight = weightOf(outcome) + (key.size() + outcome.expansion.dump().size()) / kBytesOfFace;
    result = &memory_.steps.add(std::move(key), {std::move(outcome), std::move(feedback)}, weight);
  }
  step.report.update(result->feedback);
  for (const auto& [name, solids] : inputs.assets) noteLeftOut(design_, name, step.report);

  const Outcome& outcome = result->outcome;
  for (const Body& body : outcome.bodies) {
    if (inputs.bodies.contains(body.name)) continue;
    if (place.model.find(body.name))
      throw Error("duplicate_id", "There is already a body " + quote(body.name), "Choose another name.");
    ++bodies_;
  }
  bodies_ -= std::min(bodies_, outcome.removed.size());
  requireWithinLimits({.bodies = bodies_});
  for (const std::string& name : outcome.removed) place.model.remove(name);
  for (const Body& body : outcome.bodies) place.model.put(body);
  if (outcome.datum) place.model.put(step.id, *outcome.datum);
  std::ranges::copy(outcome.mates, std::back_inserter(place.model.mates));
  if (!outcome.expansion.is_null()) {
    Scope empty;
    const size_t firstReport = reports_.size();
    const tree::Design expansion = readSteps(outcome.expansion);
    runNest({step.id, {}, expansion.block(), nullptr, empty, {place.repetition, 1, empty}}, place);
    Json feedback =
        feedbackOnNest(place.model, {step.id}, std::span(reports_.get_ref<Json::array_t&>()).subspan(firstReport));
    for (const char* list : {"notes", "warnings"})
      feedback[list].insert(feedback[list].begin(), step.report[list].begin(), step.report[list].end());
    step.report.update(feedback);
  }
}

}  // namespace trammel
