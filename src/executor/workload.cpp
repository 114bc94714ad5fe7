#include "executor/workload.hpp"

#include <algorithm>
#include <map>
#include <string>

#include "document/error.hpp"
#include "document/limits.hpp"
#include "document/text.hpp"

namespace trammel {
namespace {

/// The fewest steps that a step can run, read from the document as written.
class CallCounter {
 public:
  explicit CallCounter(const tree::Design& design) : design_(design) {}

  size_t ofStep(const tree::Step& step, int depth) {
    if (step.suppressed || depth > kMostNesting) return 1;
    if (step.args["use"].isText()) return 1 + ofMacro(step.args["use"].text(), depth);
    return 1 + (step.body ? ofBlock(*step.body, depth) : 0);
  }

 private:
  size_t ofBlock(const tree::Block& block, int depth) {
    size_t count = 0;
    for (const tree::Step& step : block.steps) count = std::min(count + ofStep(step, depth + 1), kMostSteps);
    return count;
  }

  size_t ofMacro(const std::string& name, int depth) {
    // A macro that uses itself finds 0 here, and is left to the limit on nesting. A family may have no instances.
    const auto [known, isNew] = counts_.try_emplace(name, 0);
    const tree::Definition* macro = isNew ? design_.definition(name) : nullptr;
    if (macro != nullptr && !macro->isFamily()) known->second = ofBlock(*macro, depth);
    return known->second;
  }

  const tree::Design& design_;
  std::map<std::string, size_t> counts_;
};

}  // namespace

void requireWithinLimits(const Workload& once, const Repetition* repetition) {
  double times = 1;
  for (; repetition != nullptr; repetition = repetition->outer) {
    if (!repetition->indexed.wasRead("i")) times *= static_cast<double>(repetition->count);
  }
  if (times * static_cast<double>(once.steps) > kMostSteps) {
    throw Error("limit", "The document would run more than " + countOf(kMostSteps, "step"),
                "The counts of groups and macros within each other multiply. Use fewer, or a pattern of one part.");
  }
  if (times * static_cast<double>(once.bodies) > kMostBodies) {
    throw Error("limit", "The design would have more than " + std::to_string(kMostBodies) + " bodies",
                "The counts of repeats and patterns within groups multiply. Use fewer.");
  }
}

void requireFewCalls(const tree::Step& step, const tree::Design& design) {
  if (design.definitions().empty()) return;
  requireWithinLimits({.steps = CallCounter(design).ofStep(step, 0)});
}

}  // namespace trammel
