#include "document/declaration.hpp"

#include "document/text.hpp"

namespace trammel {

Argument required(std::string name, Type type, std::string summary) {
  return {std::move(name), std::move(type), std::move(summary), true};
}

Argument optional(std::string name, Type type, std::string summary, Json fallback) {
  return {std::move(name), std::move(type), std::move(summary), false, std::move(fallback)};
}

Arguments operator+(Arguments first, const Arguments& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

namespace type {

Type of(Kind kind) { return {kind}; }
Type number() { return {.kind = Kind::Number, .unit = "mm"}; }
Type length() { return {.kind = Kind::Length, .unit = "mm"}; }
Type quantity() { return {.kind = Kind::Quantity, .unit = "mm"}; }
Type angle() { return {.kind = Kind::Number, .unit = "deg"}; }
Type positiveAngle() { return {.kind = Kind::Length, .unit = "deg"}; }
Type plain() { return of(Kind::Number); }
Type positive() { return of(Kind::Length); }
Type amount() { return of(Kind::Quantity); }
Type count() { return of(Kind::Count); }
Type flag() { return of(Kind::Flag); }
Type text() { return of(Kind::Text); }
Type body() { return of(Kind::Body); }
Type bodies() { return of(Kind::Bodies); }
Type faces() { return of(Kind::Faces); }
Type edges() { return of(Kind::Edges); }
Type plane() { return of(Kind::Plane); }
Type axis() { return of(Kind::Axis); }
Type direction() { return of(Kind::Direction); }
Type uv() { return tuple(number(), 2, "[u, v]"); }
Type xyz() { return tuple(number(), 3, "[x, y, z]"); }
Type partialXyz() { return tuple(either({number(), of(Kind::Null)}), 3, "[x, y, z]"); }
Type choice(std::vector<std::string> choices) { return {.kind = Kind::Choice, .choices = std::move(choices)}; }
Type list(Type item) { return tuple(std::move(item), 0, ""); }
Type either(std::vector<Type> alternatives) { return {.kind = Kind::Either, .members = std::move(alternatives)}; }

Type tuple(Type item, size_t length, std::string label) {
  return {.kind = Kind::List, .label = std::move(label), .members = {std::move(item)}, .length = length};
}

Type object(Arguments fields, std::string label) {
  return {.kind = Kind::Object, .label = std::move(label), .fields = std::move(fields)};
}

}  // namespace type

std::string labelOf(const Type& type) {
  if (!type.label.empty()) return type.label;
  std::string label;
  const auto append = [&](const std::string& separator, const std::string& part) {
    label += (label.empty() ? "" : separator) + part;
  };
  switch (type.kind) {
    case Kind::Number:
    case Kind::Quantity: return type.unit == "deg" ? "angle" : "number";
    case Kind::Length: return type.unit == "mm" ? "length" : type.unit == "deg" ? "angle" : "number";
    case Kind::Count: return "count";
    case Kind::Flag: return "boolean";
    case Kind::Verbatim:
    case Kind::Text: return "text";
    case Kind::Null: return "null";
    case Kind::Body: return "body";
    case Kind::Bodies: return "bodies";
    case Kind::Faces: return "faces";
    case Kind::Edges: return "edges";
    case Kind::Plane: return "plane";
    case Kind::Axis: return "axis";
    case Kind::Direction: return "direction";
    case Kind::Asset: return "asset";
    case Kind::Steps: return "[step, ...]";
    case Kind::Numbers:
    case Kind::Raw: return "object";
    case Kind::List: return "[" + labelOf(type.members[0]) + ", ...]";
    case Kind::Choice:
      for (const auto& choice : type.choices) append("|", quote(choice));
      return label;
    case Kind::Either:
      for (const Type& member : type.members) append(" or ", labelOf(member));
      return label;
    case Kind::Object:
      for (const Argument& field : type.fields) {
        append(", ", field.name + (field.required ? ": " : "?: ") + labelOf(field.type) +
                         (field.fallback.is_null() ? "" : " = " + field.fallback.dump()));
      }
      return "{" + label + "}";
  }
  return label;
}

}  // namespace trammel
