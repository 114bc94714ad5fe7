// Groups, macros and families: steps that run other steps in a model of their own.
#include <algorithm>

#include <gp.hxx>

#include "document/limits.hpp"
#include "document/outline.hpp"
#include "executor/block_code.hpp"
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
void publishFaces(const tree::Value& faces, Model& model, Scope& scope) {
  for (const tree::Value& selector : faces.items) {
    const std::string& role = selector.key;
    if (!isIdentifier(role))
      throw Error("bad_value", quote(role) + " cannot name a face", "Use letters, digits and underscores.");
    Inputs inputs;
    const Json resolved = Resolver(model, inputs).resolve(selector, scope);
    for (const Selection& selection : Args(resolved, inputs).selections()) {
      model.put(selection.body.relabelled([&](int face, FaceLabel& label) {
        if (std::ranges::binary_search(selection.items, face)) label.names.push_back({"", lower(role)});
      }));
    }
  }
}

/// A bought item is one line of the bill of materials, however many bodies it has.
void markAsItem(const std::string& item, Model& model) {
  const std::vector<Body> bodies = model.bodies();
  for (Body body : bodies) {
    body.appearance.item = item;
    body.appearance.itemDepth = bodies.size() == 1 ? 0 : 1 + static_cast<int>(std::ranges::count(body.name, '/'));
    model.put(std::move(body));
  }
}

/// Gives a macro's parameter what its caller wrote for it, and returns that value.
Json pass(const tree::Value& setting, Scope& caller, Scope& own) {
  static const Type text = type::text();
  static const Type number = type::plain();
  const std::string& name = setting.key;
  const bool isText = own.isText(name);
  const tree::Value computed = setting.isComputed() ? caller.computed(setting, isText ? text : number) : tree::Value();
  const tree::Value& value = computed ? computed : setting;
  Json given = value.json();
  std::optional<Powers> dimension;
  if (isText) {
    if (value.isText()) given = caller.textOf(value);
  } else if (value.isFlag()) {
    given = value.isTrue() ? 1 : 0;
  } else if (own.declares(name)) {
    const Scope::Amount amount = caller.amountOf(value);
    given = amount.value;
    dimension = amount.dimension;
  }
  own.set(name, given, dimension);
  return given;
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
  Scope* index = nest.definition == nullptr ? &nest.repetition.indexed : nullptr;
  const auto code = std::make_shared<BlockCode>(nest.outer != nullptr ? *nest.outer : *code_, nest.outer != nullptr,
                                                nest.content, nest.scope, index);
  code->serve(scope);
  const Place inner{model, scope, place.prefix + nest.path + "/", place.depth + 1, &nest.repetition, code.get()};
  if (nest.content.stepsFault) throw Error(*nest.content.stepsFault);
  for (const tree::Step& step : nest.content.steps) runStep(step, inner);
  requireWithinLimits({reports_.size() - before.steps, bodies_ - std::min(bodies_, before.bodies)}, &nest.repetition);

  const std::vector<tree::Check>& checks = nest.content.checks;
  if (nest.content.checksFault) throw Error(*nest.content.checksFault);
  Checker checker(model, stages_, memory_);
  for (size_t at = 0; at < checks.size(); ++at) {
    const Json verdict = checker.declared(checks[at], scope, "check:" + inner.prefix + std::to_string(at));
    if (verdict["ok"] == true) continue;
    throw Error("postcondition_failed",
                "After " + place.prefix + nest.path + ", this does not hold: " + verdict["message"].get<std::string>(),
                "Change the parameters, or the steps that made it so.");
  }
  publishFaces(nest.content.faces, model, scope);
  if (nest.definition != nullptr && nest.definition->item) markAsItem(scope.textOf(nest.definition->item), model);
  model.close(nest.definition != nullptr);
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
    if (first["repeat"] || first["holes"]) caller.declareIndex("i", copy);
    const auto macro =
        args["use"] ? std::optional(definitionOf(design_, args["use"].text(), args["version"].count())) : std::nullopt;
    const tree::Definition* definition = macro ? &macro->content : nullptr;
    if (macro && definition->isFamily())
      throw Error("bad_value", args["use"].text() + " is a family", "Use the family skill.");
    const tree::Block& content = *(macro ? static_cast<const tree::Block*>(definition) : step.written.body.get());
    Scope own(macro ? (macro->isBuiltIn ? nullptr : &parameters_) : &caller);
    own.include(content.parameters);
    for (const tree::Value& setting : step.written.args["set"].items) {
      const Json given = pass(setting, caller, own);
      if (copy == 0) step.report["resolved"]["set"][setting.key] = given;
    }
    const gp_Trsf placement =
        (first["holes"] ? placementOn(mouths[copy]) : placeOfCopy(first["repeat"], static_cast<int>(copy))) *
        placementOf(args);
    runNest({first["repeat"] || first["holes"] ? indexed(step.id, copy) : step.id,
             placement,
             content,
             definition,
             own,
             {place.repetition, count, caller},
             macro ? (macro->isBuiltIn ? nullptr : code_.get()) : place.code},
            place);
  }
  step.report.update(
      feedbackOnNest(place.model, {step.id}, std::span(reports_.get_ref<Json::array_t&>()).subspan(firstReport)));
}

void Runner::requirePrerequisites(const tree::Definition& family, const Model& model) const {
  for (const std::string& needed : family.prerequisites) {
    const auto progress = families_.find(needed);
    const bool isFamily = design_.definition(needed) != nullptr;
    if (isFamily ? progress != families_.end() && progress->second.built == progress->second.count
                 : model.bind(needed).has_value())
      continue;
    throw Error("family_not_ready",
                family.name + " needs " + needed +
                    (progress == families_.end() ? ", which has not been built"
                                                 : ", which has " + std::to_string(progress->second.built) + " of " +
                                                       countOf(progress->second.count, "instance")),
                isFamily ? "Call " + needed + " first, with all=True." : "Add the step " + needed + " first.");
  }
}

void Runner::runFamily(const Step& step, const Place& place) {
  if (place.depth > 0)
    throw Error("bad_value", "A family is called from the document's own steps, not from within a group",
                "Use a component with a repeat here.");
  Inputs inputs;
  const Json call = resolveCopies(step, place, inputs)[0];
  const std::string family = call["use"];
  const tree::Definition& definition = definitionOf(design_, family, 1).content;
  if (!definition.isFamily())
    throw Error("bad_value", family + " has no count, so it is a macro",
                "Use the component skill, or give the definition a count.");
  requirePrerequisites(definition, place.model);
  Resolver resolver(place.model, inputs);
  const std::string& name = definition.instanceName;
  if (!families_.contains(family)) {
    const double count = resolver.resolve(definition.count, place.scope);
    if (name != step.id && !place.model.claim(name))
      throw Error("duplicate_id", "The family's instances would be called " + quote(name) + ", which is in use",
                  "Change its \"as\".");
    families_[family].count = count == 0 ? 0 : resolver.resolve(type::count(), Json(count), place.scope).get<int>();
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
    own.declareIndex("i", progress.built);
    own.declareIndex("instances", progress.count);
    own.include(definition.parameters);
    Json where = resolver.resolve(placementArguments(), definition.placement, own);
    const bool isAlone = definition.count.isNumber() && definition.count.number() == 1;
    paths.push_back(isAlone ? name : indexed(name, progress.built));
    runNest({paths.back(),
             placementOf({where, inputs}),
             definition,
             &definition,
             own,
             {place.repetition, 1, own},
             code_.get()},
            place);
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
