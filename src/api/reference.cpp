#include "api/reference.hpp"

#include "api/manual.hpp"
#include "api/schema.hpp"
#include "script/vocabulary.hpp"
#include "skills/registry.hpp"
#include "solver/check.hpp"

namespace trammel {
namespace {

Json toJson(const Arguments& declared) {
  Json arguments = Json::array();
  for (const Argument& argument : declared) {
    arguments.push_back({{"name", argument.name},
                         {"type", labelOf(argument.type)},
                         {"summary", argument.summary},
                         {"required", argument.required}});
    if (!argument.fallback.is_null()) arguments.back()["default"] = argument.fallback;
  }
  return arguments;
}

Json toJson(const Declaration& declaration) {
  return {{"name", declaration.name},
          {"summary", declaration.summary},
          {"arguments", toJson(declaration.arguments)},
          {"positional", script::positionalOf(declaration)},
          {"example", Json::parse(declaration.example)}};
}

}  // namespace

Json registry() {
  Json skills = Json::array();
  Json checks = Json::array();
  for (const Skill& skill : allSkills()) {
    skills.push_back(toJson(skill.declaration));
    skills.back()["level"] = static_cast<int>(skill.level);
    skills.back()["faces"] = skill.faces;
  }
  for (const Check& check : allChecks()) checks.push_back(toJson(check.declaration));
  Json types = Json::array();
  for (const Type& type : labelledTypes()) types.push_back({{"name", type.label}, {"arguments", toJson(type.fields)}});
  Json macros = Json::array();
  for (const auto& [name, summary, arguments, faces] : macroEntries()) {
    macros.push_back({{"name", name}, {"summary", summary}, {"arguments", toJson(arguments)}, {"faces", faces}});
  }
  return {{"skills", skills},
          {"checks", checks},
          {"types", types},
          {"macros", macros},
          {"reference", referencePage()},
          {"schema", documentSchema()}};
}

}  // namespace trammel
