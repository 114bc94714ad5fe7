// Running a program's steps one at a time, through the cache from which they are run again as its design.
#include "executor/runner.hpp"
#include "geometry/boolean.hpp"
#include "query/session.hpp"
#include "skills/vocabulary.hpp"

namespace trammel::query {
namespace {

/// Runs `steps` in a model that holds just `bodies`, and gives the bodies that they leave.
Json run(const Question& question) {
  Session& session = question.session;
  const tree::Design design = readSteps(question["steps"]);
  Model model;
  for (const std::string& id : session.ids) model.claim(id);
  for (const Body& body : question.bodies("bodies")) model.put(body);
  if (const auto& fault = design.block().stepsFault) throw Error(*fault);
  const std::vector<tree::Step>& steps = design.steps();
  // A program within a program would have no end.
  static const std::set<std::string> nesting = {"program", "group", "component", "family"};
  if (std::ranges::any_of(
          steps, [](const tree::Step& step) { return step.skill != nullptr && nesting.contains(step.skill->name); }))
    throw Error("bad_value", "A program's steps cannot hold other steps", "");
  Scope parameters;
  Runner runner(design, parameters, question.stages, question.memory);
  if (runner.runUntilFailure(steps, model) < steps.size()) {
    const Json error = runner.takeReports().back().at("error");
    throw Error(error.at("code"), error.at("message"), error.at("hint"));
  }
  for (const tree::Step& step : steps) session.ids.insert(step.id);
  Json left = Json::array();
  for (const Body& body : model.bodies()) {
    left.push_back({{"number", session.bodies.size()},
                    {"name", body.name},
                    {"solids", body.part->solidCount()},
                    {"shape", session.keep(body.shape())}});
    session.bodies.push_back(body);
  }
  return left;
}

/// Whether each tool would add, remove or keep anything.
Json effects(const Question& question) {
  const Mode mode = question["mode"] == "add" ? Mode::Add : (question["mode"] == "cut" ? Mode::Cut : Mode::Intersect);
  const std::vector<Body> tools = question.bodies("tools");
  Json any = Json::array();
  if (tools.empty()) return any;
  for (const double effect : combine(question.body(), tools, mode).effects) any.push_back(effect > kNoVolume);
  return any;
}

Json overlaps(const Question& question) {
  const Contacts contacts = question.memory.contacts.among(
      question.bodies("bodies"), [&](const std::string& stage) { question.stages.enter(stage); });
  Json pairs = Json::array();
  for (const Interference& each : contacts.interferences) pairs.push_back({each.a, each.b, each.volume});
  return pairs;
}

}  // namespace

Answers stepAnswers() { return {{"run", run}, {"effects", effects}, {"overlaps", overlaps}}; }

}  // namespace trammel::query
