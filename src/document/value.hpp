#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "document/declaration.hpp"
#include "document/json.hpp"

namespace trammel {

class Formula;
struct SelectorSyntax;
struct Template;

namespace tree {

/// Counted from 1. Zero where the reader gives none, as JSON's does not.
struct Position {
  int line = 0;
  int column = 0;
};

/// A node of a design: what was written, where, and what its declaration says that it is. It keeps faulty values too,
/// so that it prints back as it was read.
class Value {
 public:
  enum class Form : uint8_t { Absent, Null, Flag, Number, Text, List, Object };

  Value() = default;
  explicit Value(const Json& written, Position where = {});
  /// Null where it is absent.
  Json json() const;

  explicit operator bool() const { return form_ != Form::Absent; }
  Form form() const { return form_; }
  bool isNull() const { return form_ == Form::Null; }
  bool isFlag() const { return form_ == Form::Flag; }
  bool isNumber() const { return form_ == Form::Number; }
  bool isText() const { return form_ == Form::Text; }
  bool isList() const { return form_ == Form::List; }
  bool isObject() const { return form_ == Form::Object; }
  /// `{"formula": PYTHON}`, which may stand for a value of any type.
  bool isComputed() const;

  bool isTrue() const { return isFlag() && scalar_.get<bool>(); }
  double number() const { return scalar_.get<double>(); }
  /// Empty unless it is text.
  const std::string& text() const;
  /// A text as it stands, and anything else as JSON.
  std::string plain() const;
  /// For a message.
  std::string quoted() const;

  /// An object's field. An argument is found by its declared name, and counts as absent where it is null.
  const Value& operator[](std::string_view name) const;
  Value* find(std::string_view name);

  /// The readings of a text. Each is made once, when first asked for.
  const Formula& formula() const;
  const Template& pattern() const;
  /// Of a text with nothing to fill in.
  const SelectorSyntax& selector() const;

  /// Its name in an object, as written.
  std::string key;
  /// A list's items or an object's fields.
  std::vector<Value> items;
  Position position;
  /// Set by `bind`. A field that is not declared has none.
  const Argument* argument = nullptr;
  /// Set by `bind`. Of an `Either`, the alternative that the value's form picks, if any.
  const Type* type = nullptr;

 private:
  struct Readings;
  Readings& readings() const;

  Form form_ = Form::Absent;
  Json scalar_;
  mutable std::shared_ptr<Readings> readings_;
};

/// Gives a value and those in it their declared types, which must outlive it. It refuses nothing.
void bind(Value& value, const Type& type);
void bind(Value& object, const Arguments& declared);
/// JSON, read and bound.
Value typed(const Json& written, const Type& type);

}  // namespace tree
}  // namespace trammel
