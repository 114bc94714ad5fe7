#include "document/value.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "document/formula.hpp"
#include "document/outline.hpp"
#include "document/selector_syntax.hpp"
#include "document/text.hpp"

namespace trammel::tree {
namespace {

using Form = Value::Form;

Form formOf(const Json& written) {
  if (written.is_structured()) return written.is_array() ? Form::List : Form::Object;
  if (written.is_string()) return Form::Text;
  if (written.is_number()) return Form::Number;
  return written.is_boolean() ? Form::Flag : Form::Null;
}

/// Whether a value has the form, or for a choice the word, that picks this alternative.
bool picks(const Type& type, const Value& given) {
  switch (type.kind) {
    case Kind::Null: return given.isNull();
    case Kind::Flag: return given.isFlag();
    case Kind::List: return given.isList();
    case Kind::Object: return given.isObject();
    case Kind::Choice:
      return given.isText() && std::ranges::find(type.choices, lower(given.text()), lower) != type.choices.end();
    case Kind::Axis: return given.isText() || given.isList();
    default: return given.isText() || given.isNumber();
  }
}

}  // namespace

struct Value::Readings {
  std::optional<Formula> formula;
  std::optional<Template> pattern;
  std::unique_ptr<SelectorSyntax> selector;
};

Value::Value(const Json& written, Position where) : position(where), form_(formOf(written)) {
  if (!written.is_structured()) {
    scalar_ = written;
    return;
  }
  items.reserve(written.size());
  for (auto each = written.begin(); each != written.end(); ++each) {
    items.emplace_back(*each, where);
    if (isObject()) items.back().key = each.key();
  }
}

Json Value::json() const {
  if (!isList() && !isObject()) return scalar_;
  Json written = isList() ? Json::array() : Json::object();
  for (const Value& item : items) (isList() ? written.emplace_back() : written[item.key]) = item.json();
  return written;
}

const std::string& Value::text() const {
  static const std::string none;
  return isText() ? scalar_.get_ref<const std::string&>() : none;
}

std::string Value::plain() const { return isText() ? text() : json().dump(); }
std::string Value::quoted() const { return quote(json()); }

bool Value::isComputed() const { return isObject() && items.size() == 1 && (*this)["formula"].isText(); }

const Value& Value::operator[](std::string_view name) const {
  static const Value absent;
  if (!isObject()) return absent;
  const auto found = std::ranges::find_if(items, [&](const Value& item) {
    return item.argument != nullptr ? item.argument->name == name && !item.isNull() : item.key == name;
  });
  return found == items.end() ? absent : *found;
}

Value* Value::find(std::string_view name) {
  const Value& found = (*this)[name];
  return found ? &items[&found - items.data()] : nullptr;
}

Value::Readings& Value::readings() const {
  if (!readings_) readings_ = std::make_shared<Readings>();
  return *readings_;
}

const Formula& Value::formula() const {
  std::optional<Formula>& formula = readings().formula;
  return formula ? *formula : formula.emplace(text());
}

const Template& Value::pattern() const {
  std::optional<Template>& pattern = readings().pattern;
  return pattern ? *pattern : pattern.emplace(text());
}

const SelectorSyntax& Value::selector() const {
  std::unique_ptr<SelectorSyntax>& selector = readings().selector;
  if (!selector) selector = std::make_unique<SelectorSyntax>(pattern().pieces[0].literal);
  return *selector;
}

void bind(Value& value, const Type& type) {
  value.type = &type;
  if (value.isComputed()) return;
  if (type.kind == Kind::Object) bind(value, type.fields);
  if (type.kind == Kind::Either) {
    const auto member = std::ranges::find_if(type.members, [&](const Type& each) { return picks(each, value); });
    if (member != type.members.end()) bind(value, *member);
  }
  static const Type coordinate = type::number();
  const bool isVector = type.kind == Kind::Axis || type.kind == Kind::Direction;
  if (!value.isList() || (type.kind != Kind::List && !isVector)) return;
  for (Value& item : value.items) bind(item, isVector ? coordinate : type.members[0]);
}

void bind(Value& object, const Arguments& declared) {
  if (!object.isObject()) return;
  for (Value& field : object.items) {
    const auto argument = std::ranges::find(declared, keyword(field.key), &Argument::name);
    if (argument != declared.end()) field.argument = &*argument;
  }
  static const Type angle = type::angle();
  for (Value& field : object.items) {
    if (field.argument == nullptr) continue;
    const Type& type = field.argument->type;
    bind(field, !type.angleBeside.empty() && object[type.angleBeside] ? angle : type);
  }
}

Value typed(const Json& written, const Type& type) {
  Value value(written);
  bind(value, type);
  return value;
}

}  // namespace trammel::tree
