#pragma once

#include <string>
#include <vector>

#include "document/json.hpp"

namespace trammel {

enum class Kind {
  Number,    // Any sign.
  Length,    // Greater than zero.
  Quantity,  // Zero or more, of any size: a volume, a tolerance.
  Count,
  Flag,
  Text,
  Choice,
  List,
  Object,
  Either,
  Null,
  Body,
  Bodies,  // A body, a pattern of bodies, or a group.
  Faces,
  Edges,
  Plane,
  Axis,
  Direction,
  Asset,
  Steps,
  Verbatim,  // Text in which braces mean nothing.
  Numbers,   // An object of numbers, under any names.
  Raw,       // Left as written: parameters and definitions.
};

struct Argument;

/// What an argument accepts. Validation, the planner's guide, the reference and the JSON Schema all read this.
struct Type {
  Kind kind;
  /// How the guide prints a list or an object, where its structure would say less.
  std::string label{};
  std::vector<std::string> choices{};
  /// A list's item, or the alternatives of `Either`, which JSON's own types tell apart.
  std::vector<Type> members;
  std::vector<Argument> fields;
  /// A list's exact length, or 0 for one or more.
  size_t length = 0;
  /// Of a number: "mm", "deg", or empty for a count, a ratio, a volume or a mass.
  std::string unit{};
  /// The field that makes it an angle, where that is given too.
  std::string angleBeside{};
};

struct Argument {
  std::string name;
  Type type;
  std::string summary;
  bool required = false;
  Json fallback{};
};

using Arguments = std::vector<Argument>;

/// A skill or a check.
struct Declaration {
  std::string name;
  std::string summary;
  Arguments arguments;
  /// Its arguments as JSON text.
  std::string example;
  /// The arguments that a script may give by position.
  std::vector<std::string> positional{};
};

Argument required(std::string name, Type type, std::string summary = "");
Argument optional(std::string name, Type type, std::string summary = "", Json fallback = {});
Arguments operator+(Arguments first, const Arguments& second);

namespace type {

Type of(Kind kind);
/// Millimetres: of any sign, above zero, and zero or more.
Type number();
Type length();
Type quantity();
/// Degrees: of any sign, and above zero.
Type angle();
Type positiveAngle();
/// Neither a length nor an angle: of any sign, above zero, and zero or more.
Type plain();
Type positive();
Type amount();
Type count();
Type flag();
Type text();
Type body();
Type bodies();
Type faces();
Type edges();
Type plane();
Type axis();
Type direction();
Type uv();
Type xyz();
/// [x, y, z], where null leaves an axis out.
Type partialXyz();
Type choice(std::vector<std::string> choices);
Type list(Type item);
Type tuple(Type item, size_t length, std::string label);
Type object(Arguments fields, std::string label = "");
Type either(std::vector<Type> alternatives);

}  // namespace type

/// The type as the guide prints it.
std::string labelOf(const Type& type);

}  // namespace trammel
