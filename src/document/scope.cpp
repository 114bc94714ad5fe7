#include "document/scope.hpp"

#include <algorithm>
#include <numbers>

#include "document/error.hpp"
#include "document/limits.hpp"
#include "document/text.hpp"

namespace trammel {
namespace {

constexpr size_t kLongestChain = 500;

/// It already says which parameter is at fault, so those that depend on that one add nothing.
struct ParameterError : Error {
  using Error::Error;
};

std::string shown(const Json& value) {
  if (value.is_number()) return show(value.get<double>());
  return value.is_string() ? value.get<std::string>() : value.dump();
}

std::string hintForUnknown(const std::string& name, const std::vector<std::string>& known) {
  if (name == "i") return "The index i exists only in a step that has a repeat.";
  // The sign cannot just be dropped, since the argument may be a radius.
  for (const char* sign : {"Ø", "ø", "⌀", "∅", "φ", "Φ"}) {
    if (name.starts_with(sign) && name.find_first_of("0123456789") == std::string_view(sign).size())
      return "Write the number without its diameter sign.";
  }
  return suggest(name, known) + " A number is written in the digits 0 to 9.";
}

}  // namespace

struct Scope::Owned {
  explicit Owned(const Json& object) : written(object), parameters(tree::parametersOf(written)) {}

  tree::Value written;
  std::vector<tree::Parameter> parameters;
};

Scope::Entry& Scope::add(const std::string& name, const tree::Parameter& declared) {
  const auto [entry, isNew] = entries_.insert_or_assign(name, Entry{&declared});
  if (isNew) names_.push_back(name);
  return entry->second;
}

void Scope::include(const std::vector<tree::Parameter>& parameters) {
  for (const tree::Parameter& parameter : parameters) add(parameter.name, parameter);
}

void Scope::declare(const Json& parameters) {
  include(owned_.emplace_back(std::make_shared<Owned>(parameters))->parameters);
}

void Scope::declareIndex(const std::string& name, size_t index) {
  static const Owned plain(Json::parse(R"({"i": {"unit": ""}})"));
  add(name, plain.parameters[0]).given = tree::Value(index);
}

void Scope::set(const std::string& name, const Json& value, std::optional<Powers> dimension) {
  const auto found = entries_.find(name);
  if (found == entries_.end())
    throw Error("unknown_parameter", "There is no parameter " + quote(name), suggest(name, names_));
  found->second.given = tree::Value(value);
  found->second.dimension = dimension;
}

bool Scope::isText(const std::string& name) const {
  const auto found = entries_.find(name);
  if (found == entries_.end()) return outer_ != nullptr && outer_->isText(name);
  return found->second.declared->holdsText();
}

bool Scope::wasRead(const std::string& name) const {
  const auto found = entries_.find(name);
  return found != entries_.end() && (!found->second.value.is_null() || found->second.fault);
}

Scope* Scope::owner(const std::string& name) {
  // A local `"t": "t / 2"` means the enclosing scope's t.
  const bool shadowing = !evaluating_.empty() && evaluating_.back() == name;
  Scope* outer = outer_ != nullptr ? outer_->owner(name) : nullptr;
  return entries_.contains(name) && !(shadowing && outer != nullptr) ? this : outer;
}

void Scope::compute(const std::string& name, Entry& entry) {
  const tree::Parameter& declared = *entry.declared;
  if (declared.fault) throw Error(*declared.fault);
  if (declared.holdsText()) {
    const std::string wanted = textOf(entry.written());
    const std::vector<std::string> names = declared.choiceNames();
    const auto found = std::ranges::find(names, lower(wanted), lower);
    if (!declared.isFreeText && found == names.end())
      throw Error("bad_parameter", "Parameter " + quote(name) + " cannot be " + quote(wanted), suggest(wanted, names));
    entry.value = declared.isFreeText ? wanted : *found;
    return;
  }
  const std::string unit = declared.unit.value_or("");
  Amount amount{};
  try {
    requireUnit("What it is set to", entry.dimension, unit);
    amount = amountOf(entry.written(), unit);
  } catch (const ParameterError&) {
    throw;
  } catch (const Error& error) {
    throw error.within("Parameter " + quote(name));
  }
  if (!entry.dimension) entry.dimension = amount.dimension;
  // A bare number may be of any kind.
  if (entry.dimension == Powers{}) entry.dimension.reset();
  if (declared.unit) entry.dimension = powersOf(unit);
  entry.value = amount.value;  // A bound may depend on parameters that depend on this one.
  for (const tree::Value* bound : {&declared.min, &declared.max}) {
    if (!*bound) continue;
    const double limit = amountOf(*bound, unit).value;
    if (bound == &declared.min ? amount.value >= limit - 1e-9 : amount.value <= limit + 1e-9) continue;
    throw Error(
        "parameter_out_of_range",
        "Parameter " + quote(name) + " is " + show(amount.value) + ", and its " + bound->key + " is " + show(limit),
        "Choose a value in the range, or change the parameter's " + bound->key + ".");
  }
}

const Json& Scope::resolved(const std::string& name) {
  const auto found = entries_.find(name);
  if (found == entries_.end())
    throw Error("unknown_parameter", "There is no parameter " + quote(name), suggest(name, names_));
  Entry& entry = found->second;
  if (entry.fault) throw ParameterError(entry.fault->code(), entry.fault->what(), entry.fault->hint());
  if (!entry.value.is_null()) return entry.value;
  if (const auto start = std::ranges::find(evaluating_, name); start != evaluating_.end()) {
    throw ParameterError("parameter_cycle", "Parameters depend on each other: " + listOf({start, evaluating_.end()}),
                         "Give one of them a number.");
  }
  if (evaluating_.size() >= kLongestChain) {
    throw ParameterError("limit",
                         "Parameters depend on each other more than " + std::to_string(kLongestChain) + " deep",
                         "Declare each after those that it uses.");
  }
  evaluating_.push_back(name);
  try {
    compute(name, entry);
    evaluating_.pop_back();
    return entry.value;
  } catch (const Error& error) {
    evaluating_.pop_back();
    // Kept, or each parameter of a long chain would go down the rest of it again.
    entry.fault = error;
    throw ParameterError(error.code(), error.what(), error.hint());
  }
}

double Scope::number(const std::string& name, const std::string& field) {
  Scope* scope = owner(name);
  if (scope == nullptr) {
    if (lower(name) == "pi" || name == "π") return std::numbers::pi;
    std::vector<std::string> known;
    for (const Scope* each = this; each != nullptr; each = each->outer_) {
      std::ranges::copy(each->declaredNames(), std::back_inserter(known));
    }
    throw Error("unknown_parameter", "There is no parameter " + quote(name), hintForUnknown(name, known));
  }
  const Json& value = scope->resolved(name);
  if (value.is_number() && field.empty()) return value.get<double>();
  const tree::Value& row = scope->entries_.at(name).declared->choices[shown(value)];
  if (row[field].isNumber()) return row[field].number();
  if (row) {
    std::vector<std::string> columns;
    columns.reserve(row.items.size());
    for (const tree::Value& cell : row.items) columns.push_back(cell.key);
    throw Error("bad_expression", quote(name) + " has no number " + quote(field), suggest(field, columns));
  }
  throw Error("bad_expression", quote(field.empty() ? name : name + "." + field) + " is not a number",
              "Only a parameter whose choices are rows of numbers has fields.");
}

double Scope::measure(const std::string& function, const std::string& selector, const std::string& field) {
  for (const Scope* scope = this; scope != nullptr; scope = scope->outer_) {
    if (scope->reader_) return scope->reader_(function, selector, field, *this);
  }
  throw Error("bad_expression", function + "(" + selector + ") reads the model, which only a step may do",
              "Parameters and checks state what is wanted: give a number or other parameters.");
}

Scope::Amount Scope::amountOf(const tree::Value& given, std::string_view unit) {
  if (given.isNumber()) return {given.number(), std::nullopt};
  if (given.isText()) return amountOf(given.formula(), unit);
  throw Error("bad_value", given.quoted() + " is not a number", "Give a number, or an expression in quotes.");
}

Scope::Amount Scope::amountOf(const Formula& formula, std::string_view unit) {
  const double value = evaluate(formula, *this);
  return {value, dimensionOf(formula, unit, [this](const std::string& name) {
            const Scope* scope = owner(name);
            return scope != nullptr ? scope->entries_.at(name).dimension : std::nullopt;
          })};
}

std::string Scope::textOf(const tree::Value& given) {
  if (!given.isText()) return shown(given.json());
  std::string filled;
  for (const auto& [literal, fill] : given.pattern().pieces) {
    filled += literal;
    Scope* scope = fill ? owner(fill->text()) : nullptr;
    if (fill) filled += scope != nullptr ? shown(scope->resolved(fill->text())) : show(evaluate(*fill, *this));
    if (filled.size() > kLongestExpression)
      throw Error("limit", given.quoted() + " is longer than " + countOf(kLongestExpression, "character"),
                  "Shorten it.");
  }
  return filled;
}

tree::Value Scope::computed(const tree::Value& given, const Type& type) {
  for (const Scope* scope = this; scope != nullptr; scope = scope->outer_) {
    if (!scope->calculator_) continue;
    tree::Value value = tree::typed(scope->calculator_(given["formula"].text(), type, *this), type);
    if (!value.isComputed()) return value;
    break;
  }
  throw Error("bad_value", given.quoted() + " cannot be worked out here", "Write it as " + labelOf(type) + ".");
}

Json Scope::describe(const std::string& name) {
  Json described = {{"name", name}, {"value", resolved(name)}};
  const Entry& entry = entries_.at(name);
  const tree::Parameter& declared = *entry.declared;
  if (declared.choices) described["choices"] = declared.choiceNames();
  if (!declared.holdsText() && entry.written().isText()) described["expression"] = entry.written().text();
  for (const tree::Value* field : {&declared.min, &declared.max, &declared.step}) {
    if (*field) described[field->key] = amountOf(*field).value;
  }
  if (declared.label) described["label"] = shown(declared.label.json());
  if (declared.covers) described["covers"] = declared.covers.json();
  return described;
}

}  // namespace trammel
