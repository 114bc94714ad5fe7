#include "api/probing/form.hpp"

#include <algorithm>
#include <string>

#include "api/probing/units.hpp"
#include "document/declaration.hpp"
#include "document/json.hpp"
#include "document/text.hpp"
#include "executor/definitions.hpp"
#include "executor/executor.hpp"
#include "skills/vocabulary.hpp"

namespace trammel {
namespace {

Json fieldsOf(const Arguments& arguments);

Json controlOf(const Type& type) {
  switch (type.kind) {
    case Kind::Number:
    case Kind::Length:
    case Kind::Quantity:
    case Kind::Count: return {{"kind", "number"}, {"unit", type.unit}};
    case Kind::Flag: return {{"kind", "flag"}};
    case Kind::Choice: return {{"kind", "choice"}, {"choices", type.choices}};
    case Kind::Object: return {{"kind", "object"}, {"fields", fieldsOf(type.fields)}};
    case Kind::List:
      return {
          {"kind", "list"}, {"item", controlOf(type.members[0])}, {"length", type.length}, {"label", labelOf(type)}};
    case Kind::Either: {
      Json options = Json::array();
      for (const Type& member : type.members) options.push_back(controlOf(member));
      return {{"kind", "either"}, {"options", options}};
    }
    case Kind::Null:
    case Kind::Steps:
    case Kind::Verbatim:
    case Kind::Numbers:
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
                      {"control", controlOf(argument.type)}});
    if (!argument.fallback.is_null()) fields.back()["default"] = argument.fallback;
  }
  return fields;
}

Json macroFields(const tree::Design& design, const std::string& use, int version) {
  const Definition macro = definitionOf(design, use, version);
  const Json units = macroUnits(design, use, version);
  Json fields = Json::array();
  for (const tree::Parameter& declared : macro.content.parameters) {
    // A built-in macro's parameters without a label are its own working.
    if (macro.isBuiltIn && !declared.label) continue;
    Json control = {{"kind", "number"}, {"unit", units.value(declared.name, "")}};
    if (declared.isFreeText) control = {{"kind", "text"}, {"names", "text"}};
    if (declared.choices) control = {{"kind", "choice"}, {"choices", declared.choiceNames()}};
    fields.push_back(
        {{"name", declared.name}, {"summary", declared.label.text()}, {"required", false}, {"control", control}});
    // An expression here is over the macro's own names, which the step cannot see.
    if (declared.value.isNumber() || declared.holdsText()) fields.back()["default"] = declared.value.json();
  }
  return fields;
}

}  // namespace

Json formOf(const Json& document, const Json& step) {
  tree::Value written(step);
  const tree::Step read(written, vocabulary());
  if (read.skill == nullptr) return {{"summary", ""}, {"fields", Json::array()}};
  Json fields = fieldsOf(read.skill->arguments);
  for (Json& field : fields) {
    if (field["name"] != "set" || !read.args["use"].isText()) continue;
    // With an unknown macro, `set` stays plain JSON.
    refusalOf([&] {
      const tree::Design design(tree::Value(document), vocabulary());
      field["control"] = {{"kind", "object"},
                          {"fields", macroFields(design, read.args["use"].text(), versionIn(read))}};
    });
  }
  return {{"summary", read.skill->summary}, {"fields", fields}};
}

}  // namespace trammel
