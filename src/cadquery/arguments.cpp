#include "cadquery/arguments.hpp"

#include "cadquery/code.hpp"
#include "cadquery/expressions.hpp"
#include "cadquery/python.hpp"
#include "document/formula.hpp"
#include "document/text.hpp"

namespace trammel {
namespace {

using tree::Value;

std::string objectCode(const Value& given, Variables& variables) {
  Library& library = variables.library();
  std::vector<std::string> items;
  for (const Value* field : declaredFields(given)) {
    const std::string& name = field->argument->name;
    if (!Library::knows(name)) throw python::inexpressible("the field " + quote(name));
    library.enable("." + name);
    if (Library::defines("shape_" + name)) library.use("shape_" + name);
    items.push_back(python::literal(name) + ": " + argumentCode(*field, variables));
  }
  return python::enclosed("{", items, "}");
}

std::string listCode(const Value& given, Variables& variables) {
  std::vector<std::string> items;
  items.reserve(given.items.size());
  for (const Value& each : given.items) items.push_back(argumentCode(each, variables));
  return python::enclosed("[", items, "]");
}

std::string choiceCode(const Value& given, Variables& variables) {
  const bool varies = !given.pattern().isPlain();
  for (const std::string& choice : varies ? given.type->choices : std::vector{lower(given.text())}) {
    if (!Library::knows(choice)) throw python::inexpressible("the choice " + quote(choice));
  }
  return varies ? textCode(given, variables) + ".lower()" : python::literal(lower(given.text()));
}

bool isWorldPlaneOrAxis(const std::string& written) {
  return lower(written).find_first_not_of("+-xyz") == std::string::npos;
}

}  // namespace

std::vector<const Value*> declaredFields(const Value& object) {
  std::vector<const Value*> fields;
  for (const Value& field : object.items) {
    if (field.argument == nullptr) throw python::inexpressible("the unknown argument " + quote(field.key));
    if (!field.isNull()) fields.push_back(&field);
  }
  return fields;
}

std::string argumentCode(const Value& given, Variables& variables) {
  if (given.isComputed()) return formulaCode(given, variables);
  const std::string& written = given.text();
  switch (given.type->kind) {
    case Kind::Number:
    case Kind::Length:
    case Kind::Quantity:
    case Kind::Count: return numberCode(given, variables);
    case Kind::Flag:
      if (given.isTrue() || lower(written) == "true") return "True";
      return given.isFlag() || lower(written) == "false" ? "False" : numberCode(given, variables);
    case Kind::Text: return textCode(given, variables);
    case Kind::Choice: return choiceCode(given, variables);
    case Kind::List:
      if (given.isList()) return listCode(given, variables);
      break;
    case Kind::Object: return objectCode(given, variables);
    case Kind::Body:
    case Kind::Bodies: return pathCode(given, variables);
    case Kind::Faces:
    case Kind::Edges: return selectorCode(given, variables);
    case Kind::Axis:
    case Kind::Direction:
      if (given.isList()) return listCode(given, variables);
      [[fallthrough]];
    case Kind::Plane: return isWorldPlaneOrAxis(written) ? python::literal(written) : selectorCode(given, variables);
    default: break;
  }
  throw python::inexpressible("the value " + given.quoted());
}

}  // namespace trammel
