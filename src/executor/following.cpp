#include "executor/following.hpp"

#include <algorithm>

#include "executor/checking.hpp"
#include "executor/mishap.hpp"
#include "executor/restating.hpp"
#include "executor/set_aside.hpp"
#include "model/hole_size.hpp"
#include "model/resolver.hpp"
#include "skills/vocabulary.hpp"

namespace trammel {
namespace {

/// The member of a list whose field has this value, or an empty object.
const Json& memberOf(const Json& list, const char* field, const Json& value) {
  static const Json none = Json::object();
  const auto found = std::ranges::find_if(list, [&](const Json& each) { return each.value(field, Json()) == value; });
  return found == list.end() ? none : *found;
}

tree::Check readCheck(const Json& written) { return {tree::Value(written), vocabulary()}; }

struct Version {
  Version(const Json& written, const Stages& stages, Memory& memory)
      : design(readDesign(written)), built(build(design, Json::object(), stages, memory)) {
    parameters.include(design.parameters());
  }

  bool ran() const { return !built.report.contains("error") && memberOf(built.report["steps"], "ok", false).empty(); }
  const Json& step(const Json& id) const { return memberOf(built.report["steps"], "id", id); }
  bool holds(size_t check) const { return memberOf(built.report["checks"], "index", check).value("ok", false); }
  bool setsAside(size_t check) const {
    return built.report.contains("set_aside") && !memberOf(built.report["set_aside"], "index", check).empty();
  }

  tree::Design design;
  Build built;
  Scope parameters;
};

/// Whether a check measures a face that this step made.
bool measuresFaceOf(const std::string& step, const tree::Check& check, Version& version) {
  bool found = false;
  const auto look = [&](const Body& body, int face) {
    for (const FaceName& name : body.label(face).names) found = found || pathCovers(step, name.path);
  };
  if (check.fault) return false;
  refusalOf([&] {
    Inputs inputs;
    const Json resolved =
        Resolver(version.built.model, inputs).resolve(check.declaration->arguments, check.args, version.parameters);
    const Args args(resolved, inputs);
    std::vector<Args> subjects = {args["faces"], args["cone"], args["from"]};
    if (args["between"]) std::ranges::copy(args["between"].items(), std::back_inserter(subjects));
    for (const Args& subject : subjects) {
      if (!subject.json().contains("faces")) continue;
      for (const Selection& selection : subject.selections()) {
        for (const int face : selection.items) look(selection.body, face);
      }
    }
    if (check.name != "holes") return;
    const Body& body = args["body"].body();
    const double radius = holeSizeOf(args).diameter / 2;
    for (int face = 0; face < body.part->faceCount(); ++face) {
      if (std::abs(radiusOf(body.face(face)).value_or(0) - radius) < kSameLength) look(body, face);
    }
  });
  return found;
}

std::string describeSwaps(const Json& was, const Json& now) {
  std::vector<std::string> changes;
  for (const auto& [argument, value] : now.items()) {
    if (value != was[argument])
      changes.push_back((argument == "equals" ? "what it wants" : argument) + " is now " + quote(value) + ", not " +
                        quote(was[argument]));
  }
  return listOf(changes);
}

class Edit {
 public:
  Edit(Version& before, Version& after, const Stages& stages, Memory& memory)
      : before_(before), after_(after), checker_(after.built.model, stages, memory) {
    const std::vector<tree::Step>& steps = after.design.steps();
    for (const tree::Step& was : before.design.steps()) {
      const auto now = std::ranges::find(steps, was.id, &tree::Step::id);
      const bool isGone = now == steps.end();
      if (!isGone && now->written.json() == was.written.json()) continue;
      (isGone ? deleted_ : now->isSuppressed() ? suppressed_ : changed_).push_back(was.id);
      if (isGone || now->isSuppressed()) continue;
      addSwaps(was.args.json(), now->args.json(), swaps_);
      addSwaps(before.step(was.id).value("resolved", Json()), after.step(was.id).value("resolved", Json()), swaps_);
    }
    for (const Json& was : before.built.report["parameters"]) {
      const std::string name = was["name"];
      const Json& value = was["value"];
      if (memberOf(after.built.report["parameters"], "name", name).value("value", value) == value) continue;
      // By name, so that the check keeps up with the slider from now on.
      swaps_.push_back({value, value.is_number() ? name : "{" + name + "}"});
      if (!value.is_number()) continue;
      swaps_.push_back({value.get<double>() / 2, name + " / 2"});
      swaps_.push_back({value.get<double>() * 2, "2 * " + name});
    }
  }

  /// The check as it should stand after the edit.
  Json follow(const Json& written, size_t index, Json& notices) {
    if (!after_.holds(index) && !before_.holds(index) && !before_.setsAside(index)) return written;
    const auto measure = [&](const Json& check) {
      return checker_.declared(readCheck(check), after_.parameters, "check:" + std::to_string(index));
    };
    Json check = written;
    check.erase("set_aside");
    const Json entry = measure(check);
    if (wasCutShort(entry)) return written;
    const std::string subject = "The check on " + entry["title"].get<std::string>();
    const auto resume = [&] {
      if (check != written) notices.push_back(subject + " applies again.");
      return check;
    };
    if (entry["ok"] == true) return resume();
    const bool wasAside = before_.setsAside(index);
    const bool isOverridden = overrides(readCheck(check), entry);
    const auto awaits = [&](const std::string& id) {
      return written.value("set_aside", Json()) == whileSuppressed({id});
    };
    const bool isResumed = std::ranges::any_of(changed_, awaits);
    if (wasAside && !isOverridden && !isResumed) return written;

    if (!isLimit(readCheck(check))) {
      // A size that followed a suppression could not come back as it was written.
      const bool sizes = !wasAside && suppressed_.empty() && (isOfSteps() || check.contains("covers"));
      if (const auto anew = restated(check, {swaps_, sizes, isOverridden}, measure)) {
        notices.push_back(subject + " follows your edit: " + describeSwaps(check, *anew) + ".");
        return *anew;
      }
    }
    std::string reason = isOverridden ? cause() : "";
    if (isResumed) {
      const std::vector<std::string> others = suppressedSteps(after_.design);
      if (others.empty()) return resume();
      reason = whileSuppressed({others[0]});
    } else if (wasAside && after_.setsAside(index) && std::ranges::none_of(deleted_, awaits)) {
      return written;
    } else if (!isOfSteps() && check.contains("covers") && check.contains("at")) {
      // The places that a planner worked out for a request move with the sizes that they came from.
      Json anywhere = check;
      anywhere.erase("at");
      if (restated(anywhere, {swaps_, true}, measure)) reason = "a parameter has moved the places that it names";
    }
    if (reason.empty()) return wasAside ? written : check;
    if (!wasAside) notices.push_back(subject + " is set aside: " + reason + ".");
    check["set_aside"] = reason;
    return check;
  }

 private:
  bool isOfSteps() const { return !deleted_.empty() || !suppressed_.empty() || !changed_.empty(); }

  /// Whether the check speaks of what the user changed, and has not found damage done on the way.
  bool overrides(const tree::Check& check, const Json& entry) {
    if (!deleted_.empty() || !suppressed_.empty()) return !isLimit(check) || entry.contains("error");
    if (isLimit(check)) return false;
    return std::ranges::any_of(changed_, [&](const std::string& id) {
      const auto warns = [&](const Version& version) { return !version.step(id).value("warnings", Json()).empty(); };
      if (warns(after_) && !warns(before_) && !before_.step(id).contains("suppressed")) return false;
      // A step with no faces of its own, such as a move or a family, may bear on any.
      const Json& step = after_.step(id);
      return !isAboutFeatures(check) || step.value("new_faces", Json()).empty() || step.contains("instances") ||
             measuresFaceOf(id, check, before_) || measuresFaceOf(id, check, after_);
    });
  }

  std::string cause() const {
    if (!suppressed_.empty()) return whileSuppressed({suppressed_[0]});
    return "the step " + (deleted_.empty() ? changed_[0] + " was changed" : deleted_[0] + " was deleted");
  }

  Version& before_;
  Version& after_;
  Checker checker_;
  std::vector<std::string> deleted_, suppressed_, changed_;
  std::vector<Swap> swaps_;
};

}  // namespace

Json checksFollowing(const Json& before, const Json& after, const Stages& stages, Memory& memory) {
  Json checks = after.value("checks", Json::array());
  Json notices = Json::array();
  if (checks == before.value("checks", Json::array())) {
    Version was(before, stages, memory);
    Version now(after, stages, memory);
    if (was.ran() && now.ran()) {
      Edit edit(was, now, stages, memory);
      for (size_t at = 0; at < checks.size(); ++at) checks[at] = edit.follow(checks[at], at, notices);
    }
  }
  return {{"checks", checks}, {"notices", notices}};
}

}  // namespace trammel
