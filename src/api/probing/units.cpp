#include "api/probing/units.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <utility>

#include "api/probing/unit_solver.hpp"
#include "document/declaration.hpp"
#include "document/json.hpp"
#include "document/limits.hpp"
#include "document/text.hpp"
#include "executor/definitions.hpp"
#include "executor/executor.hpp"
#include "model/resolver.hpp"
#include "skills/registry.hpp"

namespace trammel {
namespace {

/// The design may be faulty, so a field of the wrong type counts as absent.
const Json& fieldOf(const Json& object, const std::string& name, Json::value_t type = Json::value_t::object) {
  static const Json none;
  const auto found = object.find(name);
  return found != object.end() && found->type() == type ? *found : none;
}

std::string textOf(const Json& object, const std::string& name) {
  const Json& text = fieldOf(object, name, Json::value_t::string);
  return text.is_null() ? "" : text.get<std::string>();
}

/// Goes through every expression of a document, and tells the solver where each stands.
class Survey {
 public:
  /// The variable for each name in reach.
  using Variables = std::map<std::string, std::string>;

  explicit Survey(const Json& document) : document_(document), globals_(declare(document, {})) {}

  const Variables& globals() const { return globals_; }

  void steps(const Json& holder, const Variables& variables) {
    for (const Json& step : fieldOf(holder, "steps", Json::value_t::array)) {
      const Skill* skill = findSkill(textOf(step, "skill"));
      if (skill == nullptr) continue;
      const Json& args = fieldOf(step, "args");
      object(skill->declaration.arguments, args, variables);
      if (args.contains("steps")) steps(args, declare(args, variables));
      const Json& version = fieldOf(args, "version", Json::value_t::number_unsigned);
      const Variables own = macro(textOf(args, "use"), version.is_null() ? 1 : version.get<int>());
      for (const auto& [name, value] : fieldOf(args, "set").items()) {
        if (own.contains(name)) equate(own.at(name), value, variables);
      }
    }
  }

  Variables macro(const std::string& name, int version) {
    const auto [entry, isNew] = macros_.try_emplace({name, version});
    if (!isNew || name.empty() || depth_ >= kMostNesting) return entry->second;
    ++depth_;
    refusalOf([&, &own = entry->second] {
      const Definition definition = definitionOf(document_, name, version);
      own = declare(definition.content, definition.isBuiltIn ? Variables{} : globals_);
      const Arguments placement = {optional("count", type::count()), optional("at", type::xyz()),
                                   optional("angle", type::number())};
      object(placement, definition.content, own);
      steps(definition.content, own);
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
  Variables declare(const Json& holder, const Variables& outer) {
    const Json& parameters = fieldOf(holder, "parameters");
    Variables variables = outer;
    for (const auto& [name, declared] : parameters.items()) {
      const std::string unit = lower(textOf(declared, "unit"));
      const bool isStated = declared.contains("unit") && solver_.unitOf(unit);
      variables[name] = isStated ? unit : "#" + std::to_string(++declared_);
    }
    for (const auto& [name, declared] : parameters.items()) {
      if (declared.contains("choices") || declared.contains("text")) continue;
      // A local `"t": "t / 2"` means the enclosing t.
      const std::string own = variables[name];
      if (outer.contains(name)) variables[name] = outer.at(name);
      equate(own, declared, variables);
      for (const char* field : {"value", "min", "max"}) equate(own, textOf(declared, field), variables);
      variables[name] = own;
    }
    return variables;
  }

  void equate(const std::string& variable, const Json& expression, const Variables& variables) {
    if (!expression.is_string()) return;
    solver_.equate(variable, expression, [&](const std::string& name) {
      if (variables.contains(name)) return variables.at(name);
      return name == "i" || name == "instances" ? "" : "#" + name;
    });
  }

  void object(const Arguments& declared, const Json& given, const Variables& variables) {
    for (const auto& [key, field] : given.items()) {
      const auto argument = std::ranges::find(declared, keyword(key), &Argument::name);
      // A mate's `equals` is a length unless the mate is an angle.
      if (key == "equals" && given.contains("angle")) equate("deg", field, variables);
      if (argument != declared.end()) value(*argument, argument->type, field, variables);
    }
  }

  void value(const Argument& argument, const Type& type, const Json& given, const Variables& variables) {
    if (type.kind <= Kind::Count) equate(unitIn(argument, type), given, variables);
    if (type.kind == Kind::Object && given.is_object()) object(type.fields, given, variables);
    if (type.kind == Kind::List && given.is_array()) {
      for (const Json& item : given) value(argument, type.members[0], item, variables);
    }
    if (type.kind != Kind::Either) return;
    const auto member = std::ranges::find_if(type.members, [&](const Type& each) { return picks(each, given); });
    if (member != type.members.end()) value(argument, *member, given, variables);
  }

  const Json& document_;
  UnitSolver solver_;
  int declared_ = 0;
  int depth_ = 0;
  Variables globals_;
  std::map<std::pair<std::string, int>, Variables> macros_;
};

}  // namespace

std::string unitIn(const Argument& argument, const Type& number) {
  // A declaration's `number` is a coordinate unless its name says otherwise.
  static const std::set<std::string> angles = {"angle", "point", "rotate", "start", "step", "taper", "turn"};
  if (argument.type.kind != Kind::List && angles.contains(argument.name)) return "deg";
  return number.kind == Kind::Count || number.label == "number" || argument.name == "density" ? "" : "mm";
}

Json parameterUnits(const Json& document) {
  Survey survey(document);
  survey.steps(document, survey.globals());
  return survey.unitsOf(survey.globals());
}

Json macroUnits(const Json& document, const std::string& name, int version) {
  Survey survey(document);
  survey.steps(document, survey.globals());
  return survey.unitsOf(survey.macro(name, version));
}

}  // namespace trammel
