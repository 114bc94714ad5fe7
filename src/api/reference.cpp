#include "api/reference.hpp"

#include "api/manual.hpp"
#include "api/schema.hpp"
#include "skills/registry.hpp"
#include "solver/check.hpp"

namespace trammel {
namespace {

Json toJson(const Declaration& declaration) {
  Json arguments = Json::array();
  for (const Argument& argument : declaration.arguments) {
    arguments.push_back({{"name", argument.name},
                         {"type", labelOf(argument.type)},
                         {"summary", argument.summary},
                         {"required", argument.required}});
    if (!argument.fallback.is_null()) arguments.back()["default"] = argument.fallback;
  }
  return {{"name", declaration.name},
          {"summary", declaration.summary},
          {"arguments", arguments},
          {"example", Json::parse(declaration.example)}};
}

}  // namespace

Json registry() {
  Json skills = Json::array();
  Json checks = Json::array();
  for (const Skill& skill : allSkills()) {
    skills.push_back(toJson(skill.declaration));
    skills.back()["level"] = static_cast<int>(skill.level);
  }
  for (const Check& check : allChecks()) checks.push_back(toJson(check.declaration));
  return {{"skills", skills},
          {"checks", checks},
          {"guide", plannerGuide()},
          {"reference", referencePage()},
          {"schema", documentSchema()}};
}

}  // namespace trammel
