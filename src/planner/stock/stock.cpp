#include "planner/stock/stock.hpp"

#include <algorithm>
#include <cctype>

#include "document/error.hpp"
#include "document/text.hpp"
#include "embedded/examples.hpp"
#include "embedded/macros.hpp"
#include "embedded/stock.hpp"
#include "planner/changes/demands.hpp"
#include "planner/changes/setting.hpp"
#include "script/script.hpp"

namespace trammel::planner {
namespace {

template <typename Files>
const char* textIn(const Files& files, const std::string& stem) {
  const auto found = std::ranges::find_if(files, [&](const auto& file) { return file.first == stem; });
  return found->second;
}

Json parametersOfMacro(const Stock& stock) {
  return script::readParameters(textIn(embedded::kMacros, stock.name + ".1"));
}

bool lists(const Json& entry, const char* field, const std::string& name) {
  return std::ranges::count(entry.value(field, Json::array()), Json(name)) > 0;
}

std::string renamed(const Json& entry, const std::string& name) {
  return entry.value("renamed", Json::object()).value(name, name);
}

/// An expression of the macro's, in the design's names.
std::string translated(const Json& entry, const std::string& expression) {
  std::string text;
  for (size_t at = 0; at < expression.size();) {
    size_t end = at;
    while (end < expression.size() && (std::isalpha(expression[end]) != 0 || expression[end] == '_')) ++end;
    end = std::max(end, at + 1);
    text += renamed(entry, expression.substr(at, end - at));
    at = end;
  }
  return text;
}

/// One `component` step, with the macro's settings as parameters. The macro holds them to its own bounds.
Json designOf(const Stock& stock) {
  const Json& entry = stock.entry;
  if (!entry.contains("labels")) return Json::parse(textIn(embedded::kExamples, stock.name + ".trammel"));
  const Json macro = parametersOfMacro(stock);
  Json parameters = Json::object();
  Json set = Json::object();
  for (const auto& [own, label] : entry["labels"].items()) {
    const std::string name = renamed(entry, own);
    const Json& value = macro[own]["value"];
    const bool chosen = macro[own].contains("choices");
    parameters[name] = {{"value", value.is_string() && !chosen ? Json(translated(entry, value)) : value},
                        {"label", label}};
    if (chosen) parameters[name]["choices"] = macro[own]["choices"];
    if (lists(entry, "whole", own)) parameters[name]["step"] = 1;
    // A fixed bound is the macro's limit; any other would refuse what the macro explains better.
    for (const char* bound : {"min", "max"}) {
      if (macro[own].contains("max") && macro[own]["max"].is_number()) parameters[name][bound] = macro[own][bound];
    }
    set[own] = chosen ? "{" + name + "}" : name;
  }
  const Json step = {{"id", stock.name}, {"skill", "component"}, {"args", {{"use", stock.name}, {"set", set}}}};
  return {{"format", 1}, {"title", entry["title"]}, {"parameters", parameters}, {"steps", Json::array({step})}};
}

/// So that a 7 mm dowel, which no standard has, can still be a rod.
void requireMacroAccepts(const Stock& stock, Scope& values) {
  Scope scope;
  scope.declare(parametersOfMacro(stock));
  for (const auto& [own, label] : stock.entry["labels"].items()) {
    const std::string name = renamed(stock.entry, own);
    scope.set(own, values.isText(name) ? Json(values.fill("{" + name + "}")) : Json(values.valueOf(name)));
  }
  try {
    for (const std::string& name : scope.declaredNames()) scope.require(name);
  } catch (const Error& error) {
    throw Error("impossible_size", std::string(error.what()) + ".", "Correct that figure.");
  }
}

/// Sliders for the lengths that have a figure. Tables that no expression reads are left out.
void finish(Json& parameters, const Json& entry) {
  const bool read = std::ranges::any_of(parameters, [](const Json& declared) {
    return declared["value"].is_string() && declared["value"].get<std::string>().starts_with("size.");
  });
  for (const auto& [name, declared] : parameters.items()) {
    if (declared.contains("choices")) {
      if (!read) declared["choices"] = choicesOf(declared);
    } else if (declared["value"].is_number() && !declared.contains("max") && !lists(entry, "fixed", name)) {
      declared.update(rangeAround(declared["value"]));
    }
  }
}

}  // namespace

const std::vector<Stock>& allStock() {
  static const auto stock = [] {
    const Json entries = Json::parse(embedded::kStock[0].second);
    std::vector<Stock> all;
    for (const auto& [name, entry] : entries.items()) all.push_back({name, entry});
    return all;
  }();
  return stock;
}

Json planStock(const Stock& stock, const Wording& wording, Draft& draft, std::vector<bool>& left) {
  Json design = designOf(stock);
  const Variables variables(design, Json::object());
  // "a 6 mm screw" may be an M6.
  const bool sized = variables.named("size") == nullptr ||
                     std::ranges::any_of(wording.figures, [](const Figure& figure) { return !figure.thread.empty(); });
  const Conventions conventions{sized ? stock.entry.value("bare", "") : "",
                                stock.entry.value("sizes", std::vector<std::string>())};
  const Changes changes = changesOf({wording, variables, conventions});
  for (const Assignment& each : changes.assignments) {
    const Json declared = design["parameters"][each.variable->name];
    if (apply(each, design, 1) && stock.entry.contains("labels")) {
      throw Error("impossible_size",
                  each.variable->label + " is " + show(each.value) + ", but must be from " + show(declared["min"]) +
                      " to " + show(declared["max"]) + ".",
                  "Correct that figure.");
    }
    draft.read(each.variable->label, each.value, wording.tokens.typed(each.first, each.end));
  }
  Scope scope = unbounded(design["parameters"]);
  for (const Variable& variable : variables.all()) {
    if (std::ranges::count(changes.assignments, &variable, &Assignment::variable) > 0) continue;
    draft.assume(variable.label, variable.choices.empty() ? tidy(scope.valueOf(variable.name))
                                                          : design["parameters"][variable.name]["value"]);
  }
  if (stock.entry.contains("labels")) {
    requireMacroAccepts(stock, scope);
    // A gear that gets more teeth must still fit its shaft.
    for (const std::string name : stock.entry.value("settled", Json::array())) {
      design["parameters"][name]["value"] = tidy(scope.valueOf(name));
    }
    finish(design["parameters"], stock.entry);
  }
  left = changes.left;
  return design;
}

}  // namespace trammel::planner
