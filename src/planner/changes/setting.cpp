#include "planner/changes/setting.hpp"

#include <algorithm>
#include <cmath>

#include "document/error.hpp"
#include "document/text.hpp"
#include "planner/draft.hpp"

namespace trammel::planner {
namespace {

/// Whether a check wants the parameter's very value. A `body` or `faces` of the same name is something else.
bool measures(const Json& check, const std::string& parameter) {
  const auto isIt = [&](const Json& value) { return value == parameter || value == "{" + parameter + "}"; };
  for (const auto& [field, wanted] : check.items()) {
    // A lone value iterates as a list of one.
    if (!among(field, "check body faces between through") && std::ranges::any_of(wanted, isIt)) return true;
  }
  return false;
}

void addCovers(Json& holder, const std::vector<size_t>& figures, size_t firstFigure) {
  for (const size_t figure : figures) {
    if (holder.contains("covers") && !holder["covers"].is_array()) holder["covers"] = Json::array({holder["covers"]});
    holder["covers"].push_back("d" + std::to_string(figure + firstFigure));
  }
}

void requireSense(const Assignment& assignment, const Json& declared, Scope& scope) {
  const Variable& variable = *assignment.variable;
  const double value = assignment.value;
  const auto refuse = [&](const std::string& allowed) {
    throw Error("impossible_size", variable.label + " would be " + show(value) + ", but must be " + allowed + ".",
                "Correct that figure.");
  };
  const double least = declared.contains("min") ? scope.valueOf(declared["min"]) : variable.value;
  if (value <= 0 && least > 0 && variable.kind != Kind::Angle) refuse("more than 0");
  const double step = declared.contains("step") ? scope.valueOf(declared["step"]) : 0;
  if (variable.kind == Kind::Count && step >= 1 && std::remainder(value - variable.value, step) != 0) {
    refuse(step == 1 ? "a whole number" : "in steps of " + show(step) + " from " + show(least));
  }
}

}  // namespace

bool cover(Json& checks, const std::string& parameter, const std::vector<size_t>& figures, size_t firstFigure) {
  bool measured = false;
  for (Json& check : checks) {
    if (!check.is_object() || !measures(check, parameter)) continue;
    measured = true;
    addCovers(check, figures, firstFigure);
  }
  return measured;
}

bool apply(const Assignment& assignment, Json& design, size_t firstFigure) {
  Json& parameters = design["parameters"];
  Json& declared = parameters[assignment.variable->name];
  Scope scope = unbounded(parameters);
  if (assignment.value.is_number()) requireSense(assignment, declared, scope);
  if (!declared.is_object()) declared = {{"value", declared}};
  declared["value"] = assignment.value;
  addCovers(declared, assignment.figures, firstFigure);
  if (design.contains("definitions") && design.contains("checks")) {
    cover(design["checks"], assignment.variable->name, assignment.figures, firstFigure);
  }
  if (!assignment.value.is_number()) return false;
  const double value = assignment.value;
  const bool counts = assignment.variable->kind == Kind::Count;
  const bool below = declared.contains("min") && value < scope.valueOf(declared["min"]) - 1e-9;
  const bool above = declared.contains("max") && value > scope.valueOf(declared["max"]) + 1e-9;
  // Only this far is known to build.
  if (below) declared["min"] = assignment.value;
  if (above) declared["max"] = counts ? assignment.value : tidy(std::ceil(value));
  return below || above;
}

}  // namespace trammel::planner
