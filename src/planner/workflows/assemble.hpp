#pragma once

#include "planner/draft.hpp"
#include "planner/workflows/workflow.hpp"

namespace trammel::planner {

/// The workflow's document with the values that were read, each covered by the checks that measure it. The draft gets
/// the account of what was read and assumed. A setting that contradicts another, or that no check measures, is added
/// to what the reading has left.
Json assemble(const Workflow& workflow, const Tokens& tokens, Reading& reading, Draft& draft);

}  // namespace trammel::planner
