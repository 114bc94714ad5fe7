#include "learning/environment.hpp"

#include <algorithm>
#include <cstddef>
#include <random>
#include <utility>

#include "document/error.hpp"
#include "learning/completion.hpp"
#include "learning/draws.hpp"
#include "skills/vocabulary.hpp"

namespace trammel::learning {
namespace {

std::string trimmed(const std::string& text) {
  constexpr const char* kBlanks = " \t\r\n";
  const size_t first = text.find_first_not_of(kBlanks);
  return first == std::string::npos ? "" : text.substr(first, text.find_last_not_of(kBlanks) - first + 1);
}

/// A call with `all` is judged by the first instance that it makes.
Json resolvedCall(const Json& report) {
  Json resolved = report.is_null() ? Json() : report.value("resolved", Json());
  if (!resolved.contains("instances") || resolved["instances"].empty()) return resolved;
  return Json::array({resolved["use"], resolved["instances"][0]});
}

/// The operation that a written step stands for, if any.
const Operation* operationOf(const Task& task, const Json& step) {
  const auto found = std::ranges::find_if(task.operations, [&](const Operation& operation) {
    return step.value("skill", Json()) == operation.step["skill"] &&
           (!operation.isFamily() || step.value(Json::json_pointer("/args/use"), Json()) == operation.name);
  });
  return found == task.operations.end() ? nullptr : &*found;
}

}  // namespace

Environment::Environment(const Task& task, Episode episode, const Stages& stages, Memory& memory)
    : task_(task), episode_(std::move(episode)), stages_(stages), memory_(memory), design_(readDesign(task.design)) {
  parameters_.include(design_.parameters());
  site_ = std::make_unique<Site>(Site{Runner(design_, parameters_, stages, memory), {}});
  const tree::Design made = readSteps(designOf(task, episode_.moves)["steps"]);
  const size_t done = site_->runner.runUntilFailure(made.steps(), site_->model);
  const Json reports = site_->runner.takeReports();
  if (done < made.steps().size()) {
    const Json& error = reports.back()["error"];
    throw Error(error["code"], error["message"], error["hint"]).within("An earlier move no longer builds");
  }
}

Environment::~Environment() {
  memory_.steps.trim();
  memory_.checks.trim();
}

Environment::Attempt Environment::run(const Json& step) {
  auto site = std::make_unique<Site>(*site_);
  const bool ran = site->runner.runUntilFailure(readSteps(Json::array({step})).steps(), site->model) == 1;
  Answer answer{{"", ran ? Verdict::Built : Verdict::Refused}, site->runner.takeReports().back()};
  return {std::move(answer), ran ? std::move(site) : nullptr};
}

Environment::Attempt Environment::attempt(const Operation& operation) {
  const Move* progress = progressOf(operation.name, episode_.moves);
  Attempt tried = run(operation.call(progress == nullptr ? 1 : progress->built + 1, false));
  Move& move = tried.answer.move;
  const Json& report = tried.answer.report;
  move.reply = operation.name;
  if (tried.site) {
    move.built = report.value(Json::json_pointer("/instances/built"), 1);
    move.count = report.value(Json::json_pointer("/instances/count"), 1);
    move.feedback = move.completes() ? "complete" : std::to_string(move.built) + " of " + std::to_string(move.count);
    return tried;
  }
  const auto missing = std::ranges::find_if(
      operation.needs, [&](const std::string& needed) { return !isComplete(needed, episode_.moves); });
  if (progress != nullptr && progress->completes()) {
    move.feedback = "refused: already built";
  } else if (missing != operation.needs.end()) {
    move.feedback = "refused: needs " + *missing;
  } else {
    move.feedback = "failed: " + report["error"]["code"].get<std::string>();
  }
  return tried;
}

Environment::Answer Environment::finish() {
  std::vector<std::string> unmet = unbuiltOperations(task_, episode_.moves);
  if (!unmet.empty()) return {{kFinish, Verdict::Unfinished, "refused: parts are missing"}, {}, std::move(unmet)};
  unmet = shortcomings(task_, episode_, stages_, memory_);
  if (!unmet.empty()) return {{kFinish, Verdict::Unmet, "failed: the checks do not hold"}, {}, std::move(unmet)};
  return {{kFinish, Verdict::Finished, "finished"}};
}

Environment::Attempt Environment::attempt(const std::string& reply) {
  const std::string name = trimmed(reply);
  if (name == kFinish) return {finish()};
  const Operation* operation = task_.find(name);
  return operation != nullptr ? attempt(*operation) : Attempt{{{name, Verdict::Malformed, "no such operation"}}};
}

Environment::Answer Environment::step(const std::string& reply, bool slip) {
  if (episode_.isOver()) throw Error("episode_over", "The episode is over", "Reset it.");
  Attempt tried = attempt(reply);
  if (tried.site) site_ = std::move(tried.site);
  tried.answer.move.slip = slip;
  episode_.add(tried.answer.move);
  return std::move(tried.answer);
}

Agreement Environment::score(const Json& candidate) {
  const bool isReply = candidate.is_string();
  if (!isReply && !candidate.is_object()) return {};
  const Answer answer = (isReply ? attempt(candidate.get<std::string>()) : run(candidate)).answer;
  const std::string strong = strongReply(task_, episode_.moves);
  const Operation* expected = task_.find(strong);
  const Operation* chosen = isReply ? task_.find(answer.move.reply) : operationOf(task_, candidate);

  Agreement agreement;
  agreement.parses = answer.move.verdict != Verdict::Malformed;
  agreement.executes = answer.move.verdict == Verdict::Built || answer.move.verdict == Verdict::Finished;
  if (expected == nullptr) {
    agreement.skill = agreement.family = agreement.exact = answer.move.reply == kFinish;
    return agreement;
  }
  const Json skill = chosen != nullptr ? Json(chosen->skill) : (isReply ? Json() : candidate.value("skill", Json()));
  agreement.skill = skill == expected->skill;
  agreement.family = chosen == expected;
  agreement.exact = agreement.family && agreement.executes &&
                    resolvedCall(answer.report) == resolvedCall(attempt(*expected).answer.report);
  return agreement;
}

Episode demonstrate(const std::string& request, double slips, const std::string& seed, const Stages& stages,
                    Memory& memory) {
  const Task task(request);
  Environment environment(task, {request}, stages, memory);
  const std::vector<Move>& moves = environment.episode().moves;
  std::mt19937 random = randomFrom(request + " " + seed);
  while (!environment.episode().isOver()) {
    const std::string strong = strongReply(task, moves);
    const bool mayStray = progressOf(strong, moves) == nullptr;
    const bool strays = mayStray && static_cast<double>(random()) < slips * static_cast<double>(std::mt19937::max());
    const size_t other = random() % (task.operations.size() + 1);
    const std::string reply = !strays ? strong : other < task.operations.size() ? task.operations[other].name : kFinish;
    environment.step(reply, reply != strong);
  }
  return environment.episode();
}

}  // namespace trammel::learning
