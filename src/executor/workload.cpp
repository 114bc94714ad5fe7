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
  explicit CallCounter(const Json& definitions) : definitions_(definitions) {}

  size_t ofStep(const Json& step, int depth) {
    if (!step.contains("args") || step.contains("suppressed") || depth > kMostNesting) return 1;
    const Json& args = step["args"];
    const auto use = args.find("use");
    return 1 + (use != args.end() && use->is_string() ? ofMacro(*use, depth) : ofContent(args, depth));
  }

 private:
  size_t ofContent(const Json& content, int depth) {
    if (!content.contains("steps")) return 0;
    size_t count = 0;
    for (const Json& step : content["steps"]) count = std::min(count + ofStep(step, depth + 1), kMostSteps);
    return count;
  }

  size_t ofMacro(const std::string& name, int depth) {
    // A macro that uses itself finds 0 here, and is left to the limit on nesting. A family may have no instances.
    const auto [known, isNew] = counts_.try_emplace(name, 0);
    if (isNew && definitions_.contains(name) && !definitions_[name].contains("count"))
      known->second = ofContent(definitions_[name], depth);
    return known->second;
  }

  const Json& definitions_;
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

void requireFewCalls(const Json& step, const Json& document) {
  if (!document.contains("definitions")) return;
  requireWithinLimits({.steps = CallCounter(document["definitions"]).ofStep(step, 0)});
}

}  // namespace trammel
