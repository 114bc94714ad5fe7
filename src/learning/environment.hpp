#pragma once

#include <memory>
#include <string>
#include <vector>

#include "document/scope.hpp"
#include "executor/runner.hpp"
#include "learning/episode.hpp"
#include "learning/rewards.hpp"

namespace trammel::learning {

/// An episode with its model built. A step runs one instance more on that model, and candidates are tried on copies.
class Environment {
 public:
  Environment(const Task& task, Episode episode, const Stages& stages, Memory& memory);
  Environment(const Environment&) = delete;
  Environment& operator=(const Environment&) = delete;
  ~Environment();

  struct Answer {
    Move move;
    /// The step's own, as web/kernel/report.ts describes it; null where none ran.
    Json report{};
    /// Why a finish was not accepted.
    std::vector<std::string> unmet{};
  };

  const Episode& episode() const { return episode_; }
  Answer step(const std::string& reply, bool slip = false);
  /// A candidate is a controller's reply, or a step as a planner with tools writes it. The state does not change.
  Agreement score(const Json& candidate);

 private:
  struct Site {
    Runner runner;
    Model model;
  };
  struct Attempt {
    Answer answer;
    /// The model with the step, if it ran.
    std::unique_ptr<Site> site{};
  };

  Attempt attempt(const std::string& reply);
  Attempt attempt(const Operation& operation);
  Attempt run(const Json& step);
  Answer finish();

  const Task& task_;
  Episode episode_;
  const Stages& stages_;
  Memory& memory_;
  tree::Design design_;
  Scope parameters_;
  std::unique_ptr<Site> site_;
};

/// The strong planner's episode. Between families it slips, at this rate, into some other reply, and then recovers.
Episode demonstrate(const std::string& request, double slips, const std::string& seed, const Stages& stages,
                    Memory& memory);

}  // namespace trammel::learning
