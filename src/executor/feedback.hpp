#pragma once

// What the report says of steps and bodies.
#include <span>

#include "skills/skill.hpp"

namespace trammel {

/// The fields that a successful step adds to its report.
Json feedbackOn(const Call& call, const Outcome& outcome, const Inputs& inputs);
/// The same for a step that ran other steps, given their reports and the paths that they built under.
Json feedbackOnNest(const Model& model, const std::vector<std::string>& paths, std::span<const Json> inner);
/// A step's report on one line.
std::string summaryOf(const Json& report);

Json bodyReport(const Body& body);

}  // namespace trammel
