#include "toolbox/report_type.hpp"

#include "design.hpp"

namespace trammel {
namespace {

/// Adds to `seen` the path of each field, and gives the path of the first value that is not as declared.
std::string misfit(const Json& value, const Type& type, const std::string& path, std::set<std::string>& seen) {
  if (type.label == "Json") return "";
  std::string wrong = path + " = " + value.dump();
  if (type.kind == Kind::Either)
    return std::ranges::any_of(type.members, [&](const Type& each) { return misfit(value, each, path, seen).empty(); })
               ? ""
               : wrong;
  if (type.kind == Kind::Choice)
    return value.is_string() && std::ranges::count(type.choices, value.get<std::string>()) > 0 ? "" : wrong;
  if (type.kind == Kind::Flag) return value.is_boolean() ? "" : wrong;
  if (type.kind == Kind::Text) return value.is_string() ? "" : wrong;
  if (type.kind == Kind::Number) return value.is_number() ? "" : wrong;
  if (!(type.kind == Kind::List ? value.is_array() : value.is_object())) return wrong;
  if (type.length > 0 && value.size() != type.length) return wrong;
  for (const Argument& field : type.fields) {
    if (field.required && !value.contains(field.name)) return path + " lacks " + field.name;
  }
  for (const auto& [key, item] : value.items()) {
    const auto field = std::ranges::find(type.fields, key, &Argument::name);
    const bool isObject = type.kind == Kind::Object;
    if (isObject && field == type.fields.end()) return path + " has the undeclared " + key;
    const std::string inner = isObject ? *seen.insert(path + "." + key).first : path;
    if (auto found = misfit(item, isObject ? field->type : type.members[0], inner, seen); !found.empty()) return found;
  }
  return "";
}

TEST(ReportType, DescribesRealReports) {
  const Design drilled =
      Design(
          "{'d': {'value': '2 + 2', 'min': 1, 'max': 9, 'step': 1, 'label': 'D', 'covers': ['d1']},"
          " 'size': {'value': 'M6', 'choices': ['M6']}}")
          .then("plate", "box", "{'size': [40, 30, 5]}")
          .then("h", "hole",
                "{'body': 'plate', 'on': 'plate.top', 'standard': '{size}', 'type': 'tapped', 'at': [[19, 0]]}")
          .then("m", "material", "{'body': 'plate', 'name': 'steel', 'colour': 'red'}")
          .checking("{'check': 'size', 'body': 'plate', 'equals': [40, 30, 6]}")
          .checking("{'check': 'distance', 'between': ['plate.top', 'plate.bottom'], 'equals': 5}")
          .checking("{'check': 'radius', 'faces': 'none.face', 'equals': 1}")
          .checking("{'check': 'solids', 'body': 'plate', 'equals': 2, 'set_aside': 'it is one'}");
  const Design assembly = plate()
                              .defining("pegs",
                                        "{'count': 2, 'steps': [{'id': 'p', 'skill': 'sphere', 'args': {'diameter': 2, "
                                        "'at': ['50 * i', 0, 5]}}]}")
                              .then("f", "family", "{'use': 'pegs', 'all': true}");
  Design suppressed = cube().with("bad", "1 / 0").then("s", "sphere", "{}").then("t", "sphere", "{}");
  suppressed.document["steps"][1]["suppressed"] = true;
  std::set<std::string> seen;
  for (const Design& design : {drilled, assembly, suppressed})
    EXPECT_EQ(misfit(design.report(), reportType(), "", seen), "");
  for (const char* path : {".error.hint", ".steps.error.code", ".steps.instances.built", ".steps.suppressed",
                           ".bodies.callouts.face", ".checks.measurements.axis", ".checks.kinds", ".checks.error.code",
                           ".checks.family", ".set_aside.reason", ".interferences.at", ".loose", ".bill.total_mass"})
    EXPECT_TRUE(seen.contains(path)) << path;
}

}  // namespace
}  // namespace trammel
