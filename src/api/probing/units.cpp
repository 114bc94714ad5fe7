#include "api/probing/units.hpp"

#include <map>
#include <string>
#include <utility>

#include "api/probing/unit_solver.hpp"
#include "document/limits.hpp"
#include "executor/definitions.hpp"
#include "executor/executor.hpp"
#include "skills/vocabulary.hpp"

namespace trammel {
namespace {

/// Goes through every expression of a design, and tells the solver where each stands.
class UnitSurvey {
 public:
  /// The variable for each name in reach.
  using Variables = std::map<std::string, std::string>;

  explicit UnitSurvey(const tree::Design& design) : design_(design), globals_(declare(design.block(), {})) {
    steps(design.block(), globals_);
  }

  const Variables& globals() const { return globals_; }

  Variables macro(const std::string& name, int version) {
    const auto [entry, isNew] = macros_.try_emplace({name, version});
    if (!isNew || name.empty() || depth_ >= kMostNesting) return entry->second;
    ++depth_;
    refusalOf([&, &own = entry->second] {
      const auto [content, isBuiltIn] = definitionOf(design_, name, version);
      own = declare(content, isBuiltIn ? Variables{} : globals_);
      numbers(content.count, own);
      numbers(content.placement, own);
      steps(content, own);
    });
    --depth_;
    return entry->second;
  }

  Json unitsOf(const Variables& variables) {
    solver_.solve();
    Json units = Json::object();
    for (const auto& [name, variable] : variables) {
      if (const auto unit = solver_.unitOf(variable)) units[name] = *unit;
    }
    return units;
  }

 private:
  void steps(const tree::Block& block, const Variables& variables) {
    for (const tree::Step& step : block.steps) {
      if (step.skill == nullptr) continue;
      numbers(step.args, variables);
      if (step.body) steps(*step.body, declare(*step.body, variables));
      const Variables own = macro(step.args["use"].text(), versionIn(step));
      for (const tree::Value& setting : step.args["set"].items) {
        if (own.contains(setting.key)) equate(own.at(setting.key), setting, variables);
      }
    }
  }

  Variables declare(const tree::Block& block, const Variables& outer) {
    Variables variables = outer;
    for (const tree::Parameter& declared : block.parameters) {
      const bool isStated = declared.unit && solver_.unitOf(*declared.unit);
      variables[declared.name] = isStated ? *declared.unit : "#" + std::to_string(++declared_);
    }
    for (const tree::Parameter& declared : block.parameters) {
      if (declared.holdsText()) continue;
      // A local `"t": "t / 2"` means the enclosing t.
      const std::string& name = declared.name;
      const std::string own = variables[name];
      if (outer.contains(name)) variables[name] = outer.at(name);
      for (const tree::Value* field : {&declared.value, &declared.min, &declared.max}) equate(own, *field, variables);
      variables[name] = own;
    }
    return variables;
  }

  void equate(const std::string& variable, const tree::Value& given, const Variables& variables) {
    if (!given.isText()) return;
    solver_.equate(variable, given.formula(), [&](const std::string& name) {
      if (variables.contains(name)) return variables.at(name);
      return name == "i" || name == "instances" ? "" : "#" + name;
    });
  }

  void numbers(const tree::Value& given, const Variables& variables) {
    const Kind kind = given.type != nullptr ? given.type->kind : Kind::Object;
    if (kind <= Kind::Count) equate(given.type->unit, given, variables);
    // A group's steps have names of their own, and a direction has no unit.
    if (kind == Kind::Steps || kind == Kind::Axis || kind == Kind::Direction) return;
    for (const tree::Value& item : given.items) numbers(item, variables);
  }

  const tree::Design& design_;
  UnitSolver solver_;
  int declared_ = 0;
  int depth_ = 0;
  Variables globals_;
  std::map<std::pair<std::string, int>, Variables> macros_;
};

}  // namespace

Json parameterUnits(const Json& document) {
  const tree::Design design(tree::Value(document), vocabulary());
  UnitSurvey survey(design);
  return survey.unitsOf(survey.globals());
}

Json macroUnits(const tree::Design& design, const std::string& name, int version) {
  UnitSurvey survey(design);
  return survey.unitsOf(survey.macro(name, version));
}

}  // namespace trammel
