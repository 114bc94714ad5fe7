#pragma once

#include "planner/changes/assignment.hpp"

namespace trammel::planner {

/// Has the checks that want the parameter's very value cover the figures, and tells whether there is such a check.
/// `firstFigure` is the number in the conversation of the request's first.
bool cover(Json& checks, const std::string& parameter, const std::vector<size_t>& figures, size_t firstFigure);

/// Sets the parameter, and tells whether its range had to be widened for that.
bool apply(const Assignment& assignment, Json& design, size_t firstFigure);

}  // namespace trammel::planner
