#include "planner/workflows/assemble.hpp"

#include <algorithm>
#include <cmath>

#include "document/error.hpp"
#include "document/scope.hpp"
#include "document/text.hpp"
#include "planner/changes/setting.hpp"

namespace trammel::planner {
namespace {

/// Any other parameter follows from these.
bool isFree(const Json& declared) {
  return declared.contains("choices") || (declared.contains("min") && declared.contains("max"));
}

std::string labelOf(const Json& parameters, const std::string& name) {
  return parameters[name].is_object() ? parameters[name].value("label", name) : name;
}

/// Without the parameters' bounds, so that a refusal can be in the user's words.
double valueOf(const Json& given, const Json& parameters) { return unbounded(parameters).valueOf(given); }

Error notAllowed(const std::string& label, const std::string& value, const std::string& allowed) {
  return {"impossible_size", label + " is " + value + ", but must be " + allowed + ".",
          "Correct that figure, or choose a language model for a design beyond this workflow."};
}

Json allowedValue(const Json& parameters, const std::string& name, bool isCount) {
  const Json& declared = parameters[name];
  if (declared.contains("choices")) {
    const std::vector<std::string> choices = choicesOf(declared);
    if (std::ranges::count(choices, declared["value"].get<std::string>()) > 0) return declared["value"];
    throw notAllowed(labelOf(parameters, name), declared["value"], "one of " + listOf(choices, choices.size()));
  }
  const double value = valueOf(name, parameters);
  const double least = valueOf(declared["min"], parameters);
  const double most = valueOf(declared["max"], parameters);
  const double step = declared.value("step", 1.0);
  const bool offStep = isCount && std::remainder(value - least, step) != 0;
  if (value >= least - 1e-9 && value <= most + 1e-9 && !offStep) return tidy(value);
  throw notAllowed(labelOf(parameters, name), show(value),
                   "from " + show(least) + " to " + show(most) + (offStep ? " in steps of " + show(step) : ""));
}

/// The first stated value that is not what the free parameters make it.
std::optional<Error> disagreement(const Json& parameters, const Json& stated) {
  for (const auto& [name, value] : stated.items()) {
    if (isFree(parameters[name])) continue;
    const double derived = valueOf(name, parameters);
    if (std::abs(derived - value.get<double>()) > 1e-6)
      return notAllowed(labelOf(parameters, name), show(value), show(derived) + " to agree with the other values");
  }
  return std::nullopt;
}

/// "bearing 25 x 52 x 15" is a 6205.
void chooseBySizes(Json& parameters, const std::string& designation, const Json& stated) {
  if (designation.empty() || stated.contains(designation) || !disagreement(parameters, stated)) return;
  for (const std::string& choice : choicesOf(parameters[designation])) {
    parameters[designation]["value"] = choice;
    if (!disagreement(parameters, stated)) return;
  }
  throw Error("impossible_size", "No designation in the tables has these sizes.", "Give a designation instead.");
}

}  // namespace

Json assemble(const Workflow& workflow, const Tokens& tokens, Reading& reading, Draft& draft) {
  Json design = workflow.document;
  Json& parameters = design["parameters"];
  Json stated = Json::object();
  for (const Setting& setting : reading.settings) {
    const std::string& name = setting.parameter;
    const Json value = setting.value.is_number() ? tidy(setting.value) : setting.value;
    if (stated.value(name, value) != value ||
        !(cover(design["checks"], name, setting.figures, 1) || setting.figures.empty())) {
      for (size_t at = setting.first; at < setting.end; ++at) reading.left[at] = true;
    } else if (!stated.contains(name)) {
      stated[name] = value;
      if (isFree(parameters[name])) parameters[name]["value"] = value;
      draft.read(labelOf(parameters, name), value, tokens.typed(setting.first, setting.end));
    }
  }
  chooseBySizes(parameters, workflow.phrases.value("designation", ""), stated);
  for (const auto& [name, declared] : parameters.items()) {
    if (!isFree(declared)) continue;
    const bool isCount = workflow.phrases["parameters"].value(name, Json::object()).value("count", false);
    const Json value = allowedValue(parameters, name, isCount);
    if (!stated.contains(name)) draft.assume(labelOf(parameters, name), value);
  }
  if (const auto error = disagreement(parameters, stated)) throw Error(*error);
  return design;
}

}  // namespace trammel::planner
