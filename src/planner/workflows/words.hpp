#pragma once

#include "planner/workflows/workflow.hpp"

namespace trammel::planner {

/// A figure or a phrase of the request, in a workflow's terms.
struct Word {
  enum class Type {
    Unknown,
    /// One figure, a thread, or a list of sizes.
    Value,
    /// A name such as "6204".
    Designation,
    /// Names a parameter.
    Label,
    /// "high": what it measures depends on what came before.
    Adjective,
    /// Names a part that the workflow always has.
    Part,
    Name,
    Filler,
    Break
  };
  Type type = Type::Unknown;
  size_t first = 0;
  size_t end = 0;
  std::string parameter{};
  /// From a label's figure to its parameter: 0.5 where a diameter states a radius.
  double factor = 1;
  std::vector<size_t> figures{};
};

using Clause = std::vector<Word>;

/// The request without its fillers. The longest phrase wins.
std::vector<Clause> clausesOf(const Workflow& workflow, const Wording& wording);

}  // namespace trammel::planner
