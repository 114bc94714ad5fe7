#include "api/probing/form.hpp"

#include <algorithm>
#include <string>

#include "api/probing/units.hpp"
#include "document/declaration.hpp"
#include "document/json.hpp"
#include "document/text.hpp"
#include "executor/definitions.hpp"
#include "executor/executor.hpp"
#include "skills/registry.hpp"

namespace trammel {
namespace {

Json fieldsOf(const Arguments& arguments);

Json controlOf(const Argument& argument, const Type& type) {
  switch (type.kind) {
    case Kind::Number:
    case Kind::Length:
    case Kind::Quantity:
    case Kind::Count: return {{"kind", "number"}, {"unit", unitIn(argument, type)}};
    case Kind::Flag: return {{"kind", "flag"}};
    case Kind::Choice: return {{"kind", "choice"}, {"choices", type.choices}};
    case Kind::Object: return {{"kind", "object"}, {"fields", fieldsOf(type.fields)}};
    case Kind::List:
      return {{"kind", "list"},
              {"item", controlOf(argument, type.members[0])},
              {"length", type.length},
              {"label", labelOf(type)}};
    case Kind::Either: {
      Json options = Json::array();
      for (const Type& member : type.members) options.push_back(controlOf(argument, member));
      return {{"kind", "either"}, {"options", options}};
    }
    case Kind::Null:
    case Kind::Steps:
    case Kind::Raw: return {{"kind", "json"}};
    default: return {{"kind", "text"}, {"names", labelOf(type::of(type.kind))}};
  }
}

Json fieldsOf(const Arguments& arguments) {
  Json fields = Json::array();
  for (const Argument& argument : arguments) {
    fields.push_back({{"name", argument.name},
                      {"summary", argument.summary},
                      {"required", argument.required},
                      {"control", controlOf(argument, argument.type)}});
    if (!argument.fallback.is_null()) fields.back()["default"] = argument.fallback;
  }
  return fields;
}

Json macroFields(const Json& document, const std::string& use, int version) {
  const Definition macro = definitionOf(document, use, version);
  const Json units = macroUnits(document, use, version);
  const Json parameters = macro.content.value("parameters", Json::object());
  Json fields = Json::array();
  for (const auto& [name, given] : parameters.items()) {
    // A built-in macro's parameters without a label are its own working.
    if (macro.isBuiltIn && !given.contains("label")) continue;
    const Json declared = given.is_object() ? given : Json{{"value", given}};
    Json control = {{"kind", "number"}, {"unit", units.value(name, "")}};
    if (declared.contains("text")) control = {{"kind", "text"}, {"names", "text"}};
    if (declared.contains("choices")) {
      control = {{"kind", "choice"}, {"choices", Json::array()}};
      for (const auto& [key, row] : declared["choices"].items())
        control["choices"].push_back(declared["choices"].is_object() ? Json(key) : row);
    }
    fields.push_back(
        {{"name", name}, {"summary", declared.value("label", Json(""))}, {"required", false}, {"control", control}});
    // An expression here is over the macro's own names, which the step cannot see.
    const Json fallback = declared.value("value", declared.value("text", Json()));
    if (fallback.is_number() || control["kind"] != "number") fields.back()["default"] = fallback;
  }
  return fields;
}

}  // namespace

Json formOf(const Json& document, const Json& step) {
  const Json written = step.value("skill", Json());
  const Skill* skill = findSkill(written.is_string() ? written.get<std::string>() : "");
  if (skill == nullptr) return {{"summary", ""}, {"fields", Json::array()}};
  Json fields = fieldsOf(skill->declaration.arguments);
  const Json args = step.value("args", Json());
  for (Json& field : fields) {
    if (field["name"] != "set" || !args.contains("use") || !args["use"].is_string()) continue;
    const Json version = args.value("version", Json());
    // With an unknown macro, `set` stays plain JSON.
    refusalOf([&] {
      field["control"] = {{"kind", "object"},
                          {"fields", macroFields(document, args["use"], version.is_number() ? version.get<int>() : 1)}};
    });
  }
  return {{"summary", skill->declaration.summary}, {"fields", fields}};
}

}  // namespace trammel
