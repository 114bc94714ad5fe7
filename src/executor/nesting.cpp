// Groups, macros and families: steps that run other steps in a model of their own.
#include <algorithm>

#include <gp.hxx>

#include "document/document.hpp"
#include "document/limits.hpp"
#include "executor/checking.hpp"
#include "executor/definitions.hpp"
#include "executor/feedback.hpp"
#include "executor/runner.hpp"
#include "skills/instances.hpp"

namespace trammel {
namespace {

gp_Trsf placementOf(const Args& args) {
  const gp_Trsf spin = rotation(gp::OZ(), args["angle"].numberOr(0));
  const gp_Pnt at = args["at"] ? args["at"].point() : gp::Origin();
  return (args["axis"] ? placementOn({at, args["axis"].direction()}) : translation(at.XYZ())) * spin;
}

std::string indexed(const std::string& path, size_t index) { return path + "[" + std::to_string(index) + "]"; }

/// Gives the faces that a group publishes a name of the group's own.
void publishFaces(const Json& faces, Model& model, Scope& scope) {
  for (const auto& [role, selector] : faces.items()) {
    if (!isIdentifier(role))
      throw Error("bad_value", quote(role) + " cannot name a face", "Use letters, digits and underscores.");
    Inputs inputs;
    const Json resolved = Resolver(model, inputs).resolve(type::faces(), selector, scope);
    for (const Selection& selection : Args(resolved, inputs).selections()) {
      model.put(selection.body.relabelled([&](int face, FaceLabel& label) {
        if (std::ranges::binary_search(selection.items, face)) label.names.push_back({"", lower(role)});
      }));
    }
  }
}

/// A bought item is one line of the bill of materials, however many bodies it has.
void markAsItem(const std::string& item, Model& model, bool asOneBody) {
  const std::vector<Body> bodies = model.bodies();
  for (Body body : bodies) {
    body.appearance.item = item;
    body.appearance.itemDepth =
        asOneBody && bodies.size() == 1 ? 0 : 1 + static_cast<int>(std::ranges::count(body.name, '/'));
    model.put(std::move(body));
  }
}

}  // namespace

void Runner::runNest(const Nest& nest, const Place& place) {
  if (place.depth >= kMostNesting)
    throw Error("limit", "Groups are nested more than " + std::to_string(kMostNesting) + " deep",
                "Look for a macro that uses itself.");
  // Local parameters that read the model see it as it is now.
  for (const std::string& name : nest.scope.declaredNames()) nest.scope.require(name);
  requireWithinLimits({.steps = ++nests_});
  requireWithinLimits({.steps = 1}, &nest.repetition);
  const Workload before{reports_.size(), bodies_};
  Model model(place.model, nest.path, nest.placement);
  Scope scope(&nest.scope, readerOf(model));
  const Place inner{model, scope, place.prefix + nest.path + "/", place.depth + 1, &nest.repetition};
  requireObjects(nest.content["steps"], "step");
  for (const Json& step : nest.content["steps"]) runStep(step, inner);
  requireWithinLimits({reports_.size() - before.steps, bodies_ - std::min(bodies_, before.bodies)}, &nest.repetition);

  const Json checks = nest.content.value("checks", Json::array());
  requireObjects(checks, "check");
  Checker checker(model, stages_, memory_);
  for (size_t at = 0; at < checks.size(); ++at) {
    const Json verdict = checker.declared(checks[at], scope, "check:" + inner.prefix + std::to_string(at));
    if (verdict["ok"] == true) continue;
    throw Error("postcondition_failed",
                "After " + place.prefix + nest.path + ", this does not hold: " + verdict["message"].get<std::string>(),
                "Change the parameters, or the steps that made it so.");
  }
  publishFaces(nest.content.value("faces", Json::object()), model, scope);
  if (nest.content.contains("item"))
    markAsItem(scope.fill(nest.content["item"].get<std::string>()), model, nest.asOneBody);
  model.close(nest.asOneBody);
}

void Runner::runGroup(const Step& step, const Place& place) {
  Inputs inputs;
  const std::vector<Json> copies = resolveCopies(step, place, inputs);
  const Args first(copies[0], inputs);
  first.atMostOneOf({"holes", "repeat"});
  first.atMostOneOf({"holes", "at"});
  first.atMostOneOf({"holes", "axis"});
  const std::vector<gp_Ax1> mouths = first["holes"] ? mouthsOf(first["holes"]) : std::vector<gp_Ax1>{};
  const size_t count = first["holes"] ? mouths.size() : static_cast<size_t>(first["repeat"]["count"].numberOr(1));
  step.report["resolved"] = copies[0];
  for (const char* field : {"steps", "checks", "parameters", "faces"}) step.report["resolved"].erase(field);

  const size_t firstReport = reports_.size();
  for (size_t copy = 0; copy < count; ++copy) {
    const Args args(copies[copies.size() > 1 ? copy : 0], inputs);
    Scope caller(&place.scope);
    if (first["repeat"] || first["holes"]) caller.declare({{"i", copy}});
    const auto macro = args["use"] ? std::optional(definitionOf(document_, args["use"].text(), args["version"].count()))
                                   : std::nullopt;
    if (macro && macro->content.contains("count"))
      throw Error("bad_value", args["use"].text() + " is a family", "Use the family skill.");
    const Json& content = macro ? macro->content : args.json();
    Scope own(macro ? (macro->isBuiltIn ? nullptr : &parameters_) : &caller);
    if (content.contains("parameters")) own.declare(content["parameters"]);
    for (const auto& [name, value] : args["set"].json().items()) {
      const Json given =
          own.isText(name)
              ? (value.is_string() ? Json(caller.fill(value.get<std::string>())) : value)
              : (own.declares(name) ? Json(value.is_boolean() ? (value == true ? 1 : 0) : caller.valueOf(value))
                                    : value);
      own.set(name, given);
      if (copy == 0) step.report["resolved"]["set"][name] = given;
    }
    const gp_Trsf placement =
        (first["holes"] ? placementOn(mouths[copy]) : placeOfCopy(first["repeat"], static_cast<int>(copy))) *
        placementOf(args);
    runNest({first["repeat"] || first["holes"] ? indexed(step.id, copy) : step.id,
             placement,
             content,
             own,
             macro.has_value(),
             {place.repetition, count, caller}},
            place);
  }
  step.report.update(
      feedbackOnNest(place.model, {step.id}, std::span(reports_.get_ref<Json::array_t&>()).subspan(firstReport)));
}

void Runner::requirePrerequisites(const std::string& family, const Json& definition, const Model& model) const {
  for (const Json& written : definition.value("requires", Json::array())) {
    const std::string needed = written.get<std::string>();
    const auto progress = families_.find(needed);
    const bool isFamily = document_["definitions"].contains(needed);
    if (isFamily ? progress != families_.end() && progress->second.built == progress->second.count
                 : model.bind(needed).has_value())
      continue;
    throw Error("family_not_ready",
                family + " needs " + needed +
                    (progress == families_.end() ? ", which has not been built"
                                                 : ", which has " + std::to_string(progress->second.built) + " of " +
                                                       countOf(progress->second.count, "instance")),
                isFamily ? "Call " + needed + " first, with \"all\": true." : "Add the step " + needed + " first.");
  }
}

void Runner::runFamily(const Step& step, const Place& place) {
  if (place.depth > 0)
    throw Error("bad_value", "A family is called from the document's own steps, not from within a group",
                "Use a component with a repeat here.");
  Inputs inputs;
  const Json call = resolveCopies(step, place, inputs)[0];
  const std::string family = call["use"];
  const Json& definition = definitionOf(document_, family, 1).content;
  if (!definition.contains("count"))
    throw Error("bad_value", family + " has no count, so it is a macro",
                "Use the component skill, or give the definition a count.");
  requirePrerequisites(family, definition, place.model);
  Resolver resolver(place.model, inputs);
  const std::string name = definition.value("as", family);
  if (!families_.contains(family)) {
    const double count = resolver.resolve(type::quantity(), definition["count"], place.scope);
    if (name != step.id && !place.model.claim(name))
      throw Error("duplicate_id", "The family's instances would be called " + quote(name) + ", which is in use",
                  "Change its \"as\".");
    families_[family].count = count == 0 ? 0 : resolver.resolve(type::count(), count, place.scope).get<int>();
  }
  Progress& progress = families_[family];
  const bool all = call.value("all", false);
  if (progress.built >= progress.count && !(all && progress.count == 0)) {
    throw Error("family_exhausted", family + " already has all of its " + countOf(progress.count, "instance"),
                "Go on to the next operation, or raise its count.");
  }
  const size_t firstReport = reports_.size();
  std::vector<std::string> paths;
  Json instances = Json::array();
  for (const int last = all ? progress.count : progress.built + 1; progress.built < last; ++progress.built) {
    Scope own(&place.scope);
    own.declare({{"i", progress.built}, {"instances", progress.count}});
    own.declare(definition.value("parameters", Json::object()));
    Json where = Json::object();
    for (const char* field : {"at", "axis", "angle"}) where[field] = definition.value(field, Json());
    where = resolver.resolve(placementArguments(), where, own);
    paths.push_back(definition["count"] == 1 ? name : indexed(name, progress.built));
    runNest({paths.back(), placementOf({where, inputs}), definition, own, true, {place.repetition, 1, own}}, place);
    for (const std::string& parameter : own.declaredNames())
      where["parameters"][parameter] = own.describe(parameter)["value"];
    where["path"] = paths.back();
    instances.push_back(std::move(where));
  }
  step.report["resolved"] = {{"use", family}, {"instances", std::move(instances)}};
  step.report["instances"] = {{"built", progress.built}, {"count", progress.count}};
  step.report.update(
      feedbackOnNest(place.model, paths, std::span(reports_.get_ref<Json::array_t&>()).subspan(firstReport)));
  step.report["notes"].push_back(family + " has " + std::to_string(progress.built) + " of " +
                                 countOf(progress.count, "instance"));
}

std::vector<Json> Runner::familyReports() const {
  std::vector<Json> checks;
  checks.reserve(families_.size());
  for (const auto& [family, progress] : families_) {
    checks.push_back(
        checkEntry("family", progress.built == progress.count,
                   family + " has " + std::to_string(progress.built) + " of " + countOf(progress.count, "instance")));
    checks.back().update({{"family", family}, {"title", "the family " + family}});
  }
  return checks;
}

}  // namespace trammel
