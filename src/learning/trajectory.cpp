#include "learning/trajectory.hpp"

#include <string>

#include "document/scope.hpp"
#include "executor/runner.hpp"
#include "metrics/distance.hpp"
#include "metrics/surface.hpp"
#include "model/cache.hpp"

namespace trammel::learning {
namespace {

/// The rollouts of a group share their reference, and often where they stop.
std::optional<Distance> distanceOf(const Task& task, Moves moves, const Stages& stages, Memory& memory) {
  static Cache<metrics::Surface> references{1};
  static Cache<Distance> distances{1'000};
  if (!moves.empty() && moves.back().verdict == Verdict::Finished) return Distance{};
  const Json design = designOf(task, moves);
  if (design["steps"].empty()) return std::nullopt;
  references.trim();
  distances.trim();
  const std::string workflow = design["title"].dump() + design["parameters"].dump();
  return distances.findOrMake(workflow + design["steps"].dump(), [&] {
    const auto surfaceOf = [&](const Json& document) {
      const std::vector<Body> bodies = bodiesOf(document, stages, memory);
      stages.enter("mesh");
      return metrics::surfaceOf(bodies);
    };
    const metrics::Surface& reference = references.findOrMake(workflow, [&] { return surfaceOf(task.design); });
    const metrics::Surface surface = surfaceOf(design);
    return Distance{metrics::surfaceDistance(surface, reference), metrics::sizeError(surface, reference)};
  });
}

}  // namespace

Trajectory trajectoryOf(const Episode& episode, size_t first, const Stages& stages, Memory& memory) {
  const Task task(episode.request);
  const Moves moves = episode.moves;
  Trajectory trajectory;
  for (size_t at = first; at < moves.size(); ++at) {
    const Verdict verdict = moves[at].verdict;
    Turn turn{verdict != Verdict::Malformed, verdict != Verdict::Built, moves[at].reply == kFinish};
    if (const auto distance = turn.saysDone ? distanceOf(task, moves.first(at + 1), stages, memory) : std::nullopt) {
      turn.failed = false;
      turn.chamfer = distance->chamfer;
    }
    trajectory.turns.push_back(turn);
  }
  if (moves.empty() || moves.back().verdict != Verdict::Unmet)
    trajectory.last = distanceOf(task, moves, stages, memory);
  return trajectory;
}

}  // namespace trammel::learning
