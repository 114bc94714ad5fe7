#include "document/typescript.hpp"

#include <algorithm>
#include <cctype>

namespace trammel {
namespace {

std::string nameOf(const Type& type) {
  std::string name = type.label;
  if (name.empty() || type.kind == Kind::Verbatim) return "";
  if (type.kind == Kind::Object) name[0] = static_cast<char>(std::toupper(name[0]));
  return std::isupper(name[0]) != 0 ? name : "";
}

}  // namespace

std::string TypeScriptWriter::add(const Type& type) {
  std::string name = nameOf(type);
  if (name.empty()) return structureOf(type);
  if (!declared_.insert(name).second) return name;
  const std::string structure = structureOf(type);
  source_ += type.kind == Kind::Object ? "\nexport interface " + name + " " + structure + "\n"
                                       : "\nexport type " + name + " = " + structure + ";\n";
  return name;
}

std::string TypeScriptWriter::objectOf(const Type& type) {
  std::string fields;
  for (const Argument& field : type.fields) {
    if (!field.summary.empty()) fields += "/** " + field.summary + " */\n";
    fields += Json(field.name).dump() + (field.required ? ": " : "?: ") + add(field.type) + ";\n";
  }
  // An object's member is the type of any further field.
  if (!type.members.empty()) fields += "[field: string]: " + add(type.members[0]) + " | undefined;\n";
  return "{\n" + fields + "}";
}

std::string TypeScriptWriter::structureOf(const Type& type) {
  std::string parts;
  const auto append = [&](const char* separator, const std::string& part) {
    parts += (parts.empty() ? "" : separator) + part;
  };
  switch (type.kind) {
    case Kind::Number:
    case Kind::Length:
    case Kind::Quantity:
    case Kind::Count: return type.choices.empty() ? number_ : type.choices[0];
    case Kind::Flag: return number_ == "number" ? "boolean" : "boolean | " + number_;
    case Kind::Null: return "null";
    case Kind::Axis:
    case Kind::Direction: return "string | " + add(type::xyz());
    case Kind::Numbers: return "Record<string, " + number_ + ">";
    case Kind::Raw: return "Record<string, " + (type.members.empty() ? "Json" : add(type.members[0])) + ">";
    case Kind::Steps: return add(type.members[0]) + "[]";
    case Kind::Object: return objectOf(type);
    case Kind::List:
      if (type.length == 0) return "(" + add(type.members[0]) + ")[]";
      for (size_t at = 0; at < type.length; ++at) append(", ", add(type.members[0]));
      return "[" + parts + "]";
    case Kind::Choice:
      for (const std::string& choice : type.choices) append(" | ", Json(choice).dump());
      return parts;
    case Kind::Either:
      for (const Type& member : type.members) {
        // A name is any string, which takes in every choice.
        const auto isName = [](const Type& each) { return each.kind >= Kind::Body && each.kind <= Kind::Direction; };
        if (member.kind != Kind::Choice || std::ranges::none_of(type.members, isName)) append(" | ", add(member));
      }
      return parts;
    default: return "string";
  }
}

}  // namespace trammel
