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

std::string textOf(const Json& value) {
  if (value.is_number()) return show(value.get<double>());
  return value.is_string() ? value.get<std::string>() : value.dump();
}

/// `choices` is a list of names, or an object whose rows hold each choice's numbers.
std::vector<std::string> choiceNames(const Json& choices) {
  std::vector<std::string> names;
  for (const auto& [key, choice] : choices.items()) names.push_back(choices.is_object() ? key : textOf(choice));
  return names;
}

void requireKnownFields(const std::string& name, const Json& declaration) {
  static const std::vector<std::string> known = {"value", "min",     "max",  "step",        "label",
                                                 "unit",  "choices", "text", "description", "covers"};
  for (const auto& [key, value] : declaration.items()) {
    if (std::ranges::find(known, key) == known.end()) {
      throw Error("bad_parameter", "Parameter " + quote(name) + " has the unknown field " + quote(key),
                  suggest(key, known));
    }
  }
  const Json covers = declaration.value("covers", Json::array());
  if (!covers.is_array() || !std::ranges::all_of(covers, &Json::is_string)) {
    throw Error("bad_parameter", "Parameter " + quote(name) + " covers " + quote(covers),
                R"(Give a list of the ids of figures, as in ["d1"].)");
  }
  const std::string unit = lower(textOf(declaration.value("unit", Json("mm"))));
  if (unit != "mm" && unit != "deg" && !unit.empty()) {
    throw Error("bad_parameter", "Parameter " + quote(name) + " has the unit " + quote(unit),
                "Values are millimetres or degrees. Put any other unit in the value, as in \"2 in\".");
  }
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

void Scope::declare(const Json& parameters) {
  for (const auto& [name, given] : parameters.items()) {
    declarations_[name] = given.is_object() ? given : Json{{"value", given}};
  }
}

void Scope::set(const std::string& name, const Json& value) {
  if (!declarations_.contains(name)) {
    throw Error("unknown_parameter", "There is no parameter " + quote(name), suggest(name, declaredNames()));
  }
  declarations_[name][declarations_[name].contains("text") ? "text" : "value"] = value;
}

bool Scope::isText(const std::string& name) const {
  const auto found = declarations_.find(name);
  if (found == declarations_.end()) return outer_ != nullptr && outer_->isText(name);
  return found->contains("choices") || found->contains("text");
}

std::vector<std::string> Scope::declaredNames() const { return choiceNames(declarations_); }

Scope* Scope::owner(const std::string& name) {
  // A local `"t": "t / 2"` means the enclosing scope's t.
  const bool shadowing = !evaluating_.empty() && evaluating_.back() == name;
  Scope* outer = outer_ != nullptr ? outer_->owner(name) : nullptr;
  return declarations_.contains(name) && !(shadowing && outer != nullptr) ? this : outer;
}

Json Scope::compute(const std::string& name, const Json& declaration) {
  if (!isIdentifier(name)) {
    throw Error("bad_parameter", quote(name) + " cannot name a parameter",
                "Use letters, digits and underscores, and start with a letter.");
  }
  requireKnownFields(name, declaration);
  if (declaration.contains("text")) return fill(textOf(declaration["text"]));
  const Json given = declaration.value("value", Json());
  if (declaration.contains("choices")) {
    const std::string wanted = fill(textOf(given));
    const auto names = choiceNames(declaration["choices"]);
    const auto found = std::ranges::find(names, lower(wanted), lower);
    if (found != names.end()) return *found;
    throw Error("bad_parameter", "Parameter " + quote(name) + " cannot be " + quote(wanted), suggest(wanted, names));
  }
  double value = 0;
  try {
    value = valueOf(given);
  } catch (const ParameterError&) {
    throw;
  } catch (const Error& error) {
    throw error.within("Parameter " + quote(name));
  }
  values_[name] = value;  // A bound may depend on parameters that depend on this one.
  for (const std::string bound : {"min", "max"}) {
    if (!declaration.contains(bound)) continue;
    const double limit = valueOf(declaration[bound]);
    if (bound == "min" ? value >= limit - 1e-9 : value <= limit + 1e-9) continue;
    throw Error("parameter_out_of_range",
                "Parameter " + quote(name) + " is " + show(value) + ", and its " + bound + " is " + show(limit),
                "Choose a value in the range, or change the parameter's " + bound + ".");
  }
  return value;
}

const Json& Scope::resolved(const std::string& name) {
  if (const auto known = values_.find(name); known != values_.end()) {
    const Json& value = known->second;
    if (value.is_object()) throw ParameterError(value["code"], value["message"], value["hint"]);
    return value;
  }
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
    Json value = compute(name, declarations_[name]);
    evaluating_.pop_back();
    return values_[name] = std::move(value);
  } catch (const Error& error) {
    evaluating_.pop_back();
    // Kept, or each parameter of a long chain would go down the rest of it again.
    values_[name] = error.toJson();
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
  const Json& declaration = scope->declarations_[name];
  if (declaration.contains("choices") && declaration["choices"].is_object()) {
    const Json& row = declaration["choices"][value.get<std::string>()];
    if (row.contains(field) && row[field].is_number()) return row[field].get<double>();
    throw Error("bad_expression", quote(name) + " has no number " + quote(field), suggest(field, choiceNames(row)));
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

double Scope::valueOf(const Json& given) {
  if (given.is_number()) return given.get<double>();
  if (given.is_string()) return evaluate(given.get_ref<const std::string&>(), *this);
  throw Error("bad_value", quote(given) + " is not a number", "Give a number, or an expression in quotes.");
}

std::string Scope::fill(const std::string& text) {
  std::string filled;
  for (size_t at = 0; at < text.size(); ++at) {
    const size_t end = text[at] == '{' ? text.find('}', at) : std::string::npos;
    if ((text[at] == '{' || text[at] == '}') && text[at + 1] == text[at]) {
      filled += text[at++];
    } else if (end == std::string::npos) {
      filled += text[at];
    } else {
      const std::string inside = text.substr(at + 1, end - at - 1);
      Scope* scope = owner(inside);
      filled += scope != nullptr ? textOf(scope->resolved(inside)) : show(evaluate(inside, *this));
      at = end;
    }
    if (filled.size() > kLongestExpression) {
      throw Error("limit", quote(text) + " is longer than " + countOf(kLongestExpression, "character"), "Shorten it.");
    }
  }
  return filled;
}

Json Scope::describe(const std::string& name) {
  Json entry = {{"name", name}, {"value", resolved(name)}};
  const Json& declaration = declarations_[name];
  if (declaration.contains("choices")) entry["choices"] = choiceNames(declaration["choices"]);
  if (!isText(name) && declaration["value"].is_string()) entry["expression"] = declaration["value"];
  for (const char* field : {"min", "max", "step"}) {
    if (declaration.contains(field)) entry[field] = valueOf(declaration[field]);
  }
  if (declaration.contains("label")) entry["label"] = textOf(declaration["label"]);
  if (declaration.contains("covers")) entry["covers"] = declaration["covers"];
  return entry;
}

}  // namespace trammel
