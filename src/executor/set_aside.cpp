#include "executor/set_aside.hpp"

#include <algorithm>
#include <utility>

#include "executor/checking.hpp"
#include "executor/mishap.hpp"
#include "executor/runner.hpp"

namespace trammel {
namespace {

/// Each costs a build.
constexpr size_t kMostRestoredSingly = 6;

/// Whether a selector or a body's name has a path that starts at this step.
bool mentions(const tree::Value& written, const std::string& id) {
  if (written.isList())
    return std::ranges::any_of(written.items, [&](const tree::Value& each) { return mentions(each, id); });
  const std::string text = " " + written.text() + " ";
  for (size_t at = text.find(id, 1); at != std::string::npos && at + id.size() < text.size();
       at = text.find(id, at + 1)) {
    if (std::string_view(" (,").find(text[at - 1]) != std::string_view::npos &&
        std::string_view(" ),./[").find(text[at + id.size()]) != std::string_view::npos)
      return true;
  }
  return false;
}

/// Finds the suppressed steps for lack of which a check fails.
class Suppressions {
 public:
  Suppressions(const tree::Design& design, Scope& parameters, const Stages& stages, Memory& memory)
      : design_(design), parameters_(parameters), stages_(stages), memory_(memory) {
    for (const std::string& id : ids_) {
      if (restorations_.size() < kMostRestoredSingly) restorations_.push_back({{id}});
    }
    if (ids_.size() > 1) restorations_.push_back({ids_});
  }

  std::vector<std::string> behindDeclared(const tree::Check& check, const Json& entry) {
    const bool isUnmeasured = entry.contains("error");
    // By name first, since a step is often suppressed because it no longer builds.
    for (const std::string& id : ids_) {
      for (const tree::Value& argument : check.args.items) {
        if (isUnmeasured && namesSubject(argument.key) && mentions(argument, id)) return {id};
      }
    }
    if (!isUnmeasured && (isLimit(check) || !isAboutFeatures(check))) return {};
    for (Restoration& restoration : restorations_) {
      if (holdsWith(restoration, check, entry["index"])) return restoration.ids;
    }
    return {};
  }

  std::vector<std::string> behindFamily(const Json& entry) const {
    std::vector<std::string> calls;
    for (const tree::Step& step : design_.steps()) {
      if (step.isSuppressed() && entry["family"] == step.args["use"].text()) calls.push_back(step.id);
    }
    return calls;
  }

 private:
  struct Restoration {
    std::vector<std::string> ids;
    bool tried = false;
    /// Absent where a step then fails.
    std::optional<Model> model{};
  };

  bool holdsWith(Restoration& restoration, const tree::Check& check, const Json& index) {
    if (!std::exchange(restoration.tried, true)) {
      Runner runner(design_, parameters_, stages_, memory_);
      runner.restore(restoration.ids);
      Model model;
      if (runner.runUntilFailure(design_.steps(), model) == design_.steps().size())
        restoration.model = std::move(model);
    }
    return restoration.model && Checker(*restoration.model, stages_, memory_)
                                        .declared(check, parameters_, "restored:" + index.dump())["ok"] == true;
  }

  const tree::Design& design_;
  Scope& parameters_;
  const Stages& stages_;
  Memory& memory_;
  std::vector<std::string> ids_ = suppressedSteps(design_);
  std::vector<Restoration> restorations_;
};

}  // namespace

void setAside(const tree::Design& design, Scope& parameters, const Stages& stages, Memory& memory, Json& report) {
  Suppressions suppressions(design, parameters, stages, memory);
  const auto reasonFor = [&](const Json& entry) -> std::string {
    if (entry["ok"] == true) return "";
    if (!entry.contains("index"))
      return entry["check"] == "family" ? whileSuppressed(suppressions.behindFamily(entry)) : "";
    const tree::Check& check = design.checks()[entry["index"].get<size_t>()];
    if (const std::string& mark = check.own["set_aside"].text(); !mark.empty()) return mark;
    return wasCutShort(entry) ? "" : whileSuppressed(suppressions.behindDeclared(check, entry));
  };
  Json standing = Json::array();
  Json aside = Json::array();
  for (Json& entry : report["checks"]) {
    const std::string reason = reasonFor(entry);
    if (reason.empty()) {
      standing.push_back(std::move(entry));
    } else {
      aside.push_back({{"check", entry["check"]}, {"title", entry["title"]}, {"reason", reason}});
      if (entry.contains("index")) aside.back()["index"] = entry["index"];
    }
  }
  report["checks"] = std::move(standing);
  if (!aside.empty()) report["set_aside"] = std::move(aside);
}

std::vector<std::string> suppressedSteps(const tree::Design& design) {
  std::vector<std::string> ids;
  for (const tree::Step& step : design.steps()) {
    if (step.isSuppressed()) ids.push_back(step.id);
  }
  return ids;
}

std::string whileSuppressed(const std::vector<std::string>& ids) {
  if (ids.empty()) return "";
  return ids.size() == 1 ? "the step " + ids[0] + " is suppressed" : "the steps " + listOf(ids, 4) + " are suppressed";
}

bool isLimit(const tree::Check& check) {
  const std::string& kind = check.name;
  return kind == "wall" || kind == "clearance" || kind == "passes_through" || kind == "fit";
}

bool isAboutFeatures(const tree::Check& check) {
  return check.name == "holes" || check.args["faces"] || check.args["between"] || check.args["cone"];
}

bool namesSubject(const std::string& argument) {
  return std::ranges::count(std::array{"body", "faces", "between", "cone", "from", "through"}, lower(argument)) > 0;
}

}  // namespace trammel
