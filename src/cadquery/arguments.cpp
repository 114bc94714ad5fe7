#include "cadquery/arguments.hpp"

#include <algorithm>

#include "cadquery/expressions.hpp"
#include "cadquery/python.hpp"
#include "document/text.hpp"
#include "model/resolver.hpp"

namespace trammel {
namespace {

std::string objectCode(const Arguments& declared, const Json& given, Variables& variables) {
  Library& library = variables.library();
  std::vector<std::string> items;
  const Json fields = declaredFields(declared, given);
  for (const auto& [name, field] : fields.items()) {
    if (!Library::knows(name)) throw python::inexpressible("the field " + quote(name));
    library.enable("." + name);
    if (Library::defines("shape_" + name)) library.use("shape_" + name);
    const Type& type = std::ranges::find(declared, name, &Argument::name)->type;
    items.push_back(python::literal(name) + ": " + argumentCode(type, field, variables));
  }
  return python::enclosed("{", items, "}");
}

std::string listCode(const Type& item, const Json& given, Variables& variables) {
  std::vector<std::string> items;
  for (const Json& each : given) items.push_back(argumentCode(item, each, variables));
  return python::enclosed("[", items, "]");
}

std::string choiceCode(const Type& type, const std::string& written, Variables& variables) {
  const bool varies = written.find('{') != std::string::npos;
  for (const std::string& choice : varies ? type.choices : std::vector{lower(written)}) {
    if (!Library::knows(choice)) throw python::inexpressible("the choice " + quote(choice));
  }
  return varies ? textCode(written, variables) + ".lower()" : python::literal(lower(written));
}

bool isWorldPlaneOrAxis(const std::string& written) {
  return lower(written).find_first_not_of("+-xyz") == std::string::npos;
}

}  // namespace

Json declaredFields(const Arguments& declared, const Json& given) {
  Json fields = Json::object();
  for (const auto& [key, field] : given.items()) {
    if (std::ranges::find(declared, keyword(key), &Argument::name) == declared.end()) {
      throw python::inexpressible("the unknown argument " + quote(key));
    }
    if (!field.is_null()) fields[keyword(key)] = field;
  }
  return fields;
}

std::string argumentCode(const Type& type, const Json& given, Variables& variables) {
  const std::string written = given.is_string() ? given.get<std::string>() : "";
  switch (type.kind) {
    case Kind::Number:
    case Kind::Length:
    case Kind::Quantity:
    case Kind::Count: return numberCode(given, variables);
    case Kind::Flag:
      if (given == true || lower(written) == "true") return "True";
      return given == false || lower(written) == "false" ? "False" : numberCode(given, variables);
    case Kind::Text: return textCode(given, variables);
    case Kind::Choice: return choiceCode(type, written, variables);
    case Kind::List: return listCode(type.members[0], given, variables);
    case Kind::Object: return objectCode(type.fields, given, variables);
    case Kind::Either:
      for (const Type& member : type.members) {
        if (picks(member, given)) return argumentCode(member, given, variables);
      }
      break;
    case Kind::Body:
    case Kind::Bodies: return pathCode(written, variables);
    case Kind::Faces:
    case Kind::Edges: return selectorCode(written, variables);
    case Kind::Plane:
    case Kind::Axis:
    case Kind::Direction:
      if (given.is_array()) return listCode(type::number(), given, variables);
      return isWorldPlaneOrAxis(written) ? python::literal(written) : selectorCode(written, variables);
    default: break;
  }
  throw python::inexpressible("the value " + quote(given));
}

}  // namespace trammel
