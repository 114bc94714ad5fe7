#include "api/schema.hpp"

#include "document/outline.hpp"
#include "skills/registry.hpp"
#include "solver/check.hpp"

namespace trammel {
namespace {

Json typed(const Json& types) { return {{"type", types}}; }
Json listOfRefs(const std::string& name) { return {{"type", "array"}, {"items", {{"$ref", "#/$defs/" + name}}}}; }
Json schemaOf(const Type& type, Json& shared);

Json objectOf(const Arguments& fields, Json& shared) {
  Json schema = {
      {"type", "object"}, {"properties", Json::object()}, {"required", Json::array()}, {"additionalProperties", false}};
  for (const Argument& field : fields) {
    Json property = field.type.kind == Kind::Steps ? listOfRefs(field.name == "checks" ? "check" : "step")
                                                   : schemaOf(field.type, shared);
    // The resolver, which refuses an empty list, does not read these.
    if (field.name == "covers" || field.name == "requires" || field.name == "log") property.erase("minItems");
    if (!field.summary.empty()) property["description"] = field.summary;
    if (!field.fallback.is_null()) property["default"] = field.fallback;
    schema["properties"][field.name] = std::move(property);
    if (field.required) schema["required"].push_back(field.name);
  }
  return schema;
}

Json plainSchemaOf(const Type& type, Json& shared) {
  Json schema;
  switch (type.kind) {
    case Kind::Number:
    case Kind::Length:
    case Kind::Quantity:
    case Kind::Count:
      return type.choices.empty() ? typed({"number", "string"}) : Json{{"const", Json::parse(type.choices[0])}};
    case Kind::Flag: return typed({"boolean", "string"});
    case Kind::Null: return typed("null");
    case Kind::Numbers:
    case Kind::Raw:
      if (type.label == type::anyJson().label) return Json::object();
      schema = typed("object");
      if (!type.members.empty()) schema["additionalProperties"] = schemaOf(type.members[0], shared);
      return schema;
    case Kind::Axis:
    case Kind::Direction: return typed({"string", "array"});
    // Text in braces is filled in from a parameter.
    case Kind::Choice: return {{"type", "string"}, {"anyOf", {{{"enum", type.choices}}, {{"pattern", "\\{"}}}}};
    case Kind::List:
      schema = {{"type", "array"},
                {"items", schemaOf(type.members[0], shared)},
                {"minItems", std::max<size_t>(1, type.length)}};
      if (type.length > 0) schema["maxItems"] = type.length;
      return schema;
    case Kind::Either:
      for (const Type& member : type.members) schema["anyOf"].push_back(schemaOf(member, shared));
      return schema;
    case Kind::Object:
      schema = objectOf(type.fields, shared);
      if (type.label.empty()) return schema;
      shared[type.label] = schema;
      return {{"$ref", "#/$defs/" + type.label}};
    default: return typed("string");
  }
}

/// A script's `{"formula": ...}` may stand for a number, a list or a selector. `required` bears only on objects.
Json schemaOf(const Type& type, Json& shared) {
  Json schema = plainSchemaOf(type, shared);
  const bool isExact = type.kind == Kind::Null || type.kind == Kind::Verbatim || !type.choices.empty();
  if (isExact || !schema.contains("type") || schema["type"] == "object") return schema;
  if (!schema["type"].is_array()) schema["type"] = Json::array({schema["type"]});
  schema["type"].push_back("object");
  schema["required"] = {"formula"};
  return schema;
}

Json when(const std::string& field, const Declaration& declaration, const Json& then) {
  return {{"if", {{"properties", {{field, {{"const", declaration.name}}}}}}}, {"then", then}};
}

}  // namespace

Json documentSchema() {
  Json shared = Json::object();
  Json step = objectOf(stepFields(), shared);
  for (const Skill& skill : allSkills()) {
    Json args = objectOf(skill.declaration.arguments, shared);
    args["description"] = skill.declaration.summary;
    step["properties"]["skill"]["enum"].push_back(skill.declaration.name);
    step["allOf"].push_back(when("skill", skill.declaration, {{"properties", {{"args", args}}}}));
  }
  Json check = {{"type", "object"}, {"required", {"check"}}};
  for (const Check& each : allChecks()) {
    Json fields = objectOf(checkFields() + each.declaration.arguments, shared);
    check["properties"]["check"]["enum"].push_back(each.declaration.name);
    check["allOf"].push_back(when("check", each.declaration, fields));
  }
  shared["step"] = step;
  shared["check"] = check;
  Json schema = {{"$schema", "https://json-schema.org/draft/2020-12/schema"}, {"title", "Trammel document"}};
  schema.update(objectOf(documentFields(), shared));
  schema["$defs"] = shared;
  return schema;
}

}  // namespace trammel
