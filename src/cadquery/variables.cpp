#include "cadquery/variables.hpp"

#include <algorithm>

#include "cadquery/expressions.hpp"
#include "cadquery/python.hpp"
#include "document/text.hpp"

namespace trammel {
namespace {

std::string plain(const Json& value) { return value.is_string() ? value.get<std::string>() : value.dump(); }

std::string remarkOn(const std::string& name, const std::string& code, const Json& declaration) {
  std::vector<std::string> parts;
  if (code != name) parts.push_back(name);
  if (declaration.contains("label")) parts.push_back(plain(declaration["label"]));
  for (const std::string bound : {"min", "max"}) {
    if (declaration.contains(bound)) parts.push_back(bound + " " + plain(declaration[bound]));
  }
  if (declaration.value("choices", Json()).is_array()) parts.push_back("one of " + declaration["choices"].dump());
  return parts.empty() ? "" : "  # " + python::commentText(listOf(parts));
}

std::string rowsOf(const Json& choices) {
  std::vector<std::string> rows;
  for (const auto& [choice, row] : choices.items()) {
    std::vector<std::string> cells;
    for (const auto& [column, cell] : row.items()) {
      if (cell.is_number()) cells.push_back(python::literal(column) + ": " + python::literal(cell.get<double>()));
    }
    rows.push_back(python::enclosed(python::literal(lower(choice)) + ": {", cells, "}"));
  }
  return python::enclosed("{", rows, "}");
}

}  // namespace

bool holdsText(const Json& declaration) { return declaration.contains("choices") || declaration.contains("text"); }

std::string Variables::fresh(const std::string& name) {
  std::string code = python::identifier(name);
  while (Library::reserves(code) || taken_.contains(code) || taken_.contains(code + "_rows")) code += '_';
  return *taken_.insert(code).first;
}

std::string Variables::declare(const Json& parameters, const std::map<std::string, std::string>& set) {
  // Those that can keep their names choose first.
  for (const bool keeps : {true, false}) {
    for (const auto& [name, given] : parameters.items()) {
      if (keeps != (python::identifier(name) == name && !Library::reserves(name))) continue;
      const Variable& added = variables_[name] = {fresh(name), given.is_object() ? given : Json{{"value", given}},
                                                  set.contains(name) ? set.at(name) : ""};
      if (added.declaration.contains("choices")) taken_.insert(added.code + "_rows");
    }
  }
  for (const auto& [name, given] : parameters.items()) assign(name);
  return std::exchange(assignments_, "");
}

void Variables::assign(const std::string& name) {
  Variable& variable = variables_.at(name);
  if (variable.assigned) return;
  if (std::ranges::find(assigning_, name) != assigning_.end()) throw python::inexpressible("a circle of parameters");
  const Json& declaration = variable.declaration;
  const Json value = declaration.value(declaration.contains("text") ? "text" : "value", Json());
  assigning_.push_back(name);
  std::string code = variable.given;
  if (code.empty()) code = holdsText(declaration) ? textCode(value, *this) : numberCode(value, *this);
  assigning_.pop_back();
  variable.assigned = true;
  assignments_ += variable.code + " = " + code + remarkOn(name, variable.code, declaration) + "\n";
  if (declaration.value("choices", Json()).is_object()) {
    assignments_ += variable.code + "_rows = " + rowsOf(declaration["choices"]) + "\n";
  }
}

std::string Variables::declareIndex() {
  return (variables_["i"] = {.code = fresh("i"), .declaration = {{"value", 0}}, .assigned = true}).code;
}

bool Variables::indexWasRead() { return variables_.contains("i") && std::exchange(variables_.at("i").read, false); }

Variables* Variables::owner(const std::string& name) {
  // A local `"t": "t / 2"` means the enclosing scope's t.
  const bool shadowing = !assigning_.empty() && assigning_.back() == name;
  Variables* outer = outer_ != nullptr ? outer_->owner(name) : nullptr;
  return variables_.contains(name) && (!shadowing || outer == nullptr) ? this : outer;
}

Json Variables::declarationOf(const std::string& name) {
  Variables* scope = owner(name);
  return scope != nullptr ? scope->variables_.at(name).declaration : Json();
}

std::string Variables::reference(const std::string& name, const std::string& field) {
  Variables* scope = owner(name);
  if (scope == nullptr && (lower(name) == "pi" || name == "π")) return library_.use("math") + ".pi";
  if (scope == nullptr) throw python::inexpressible("the unknown parameter " + quote(name));
  scope->assign(name);
  Variable& variable = scope->variables_.at(name);
  variable.read = true;
  if (field.empty()) return variable.code;
  return variable.code + "_rows[" + variable.code + ".lower()][" + python::literal(field) + "]";
}

}  // namespace trammel
