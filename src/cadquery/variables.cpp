#include "cadquery/variables.hpp"

#include <algorithm>

#include "cadquery/expressions.hpp"
#include "cadquery/python.hpp"
#include "document/text.hpp"

namespace trammel {
namespace {

std::string remarkOn(const std::string& code, const tree::Parameter& declared) {
  std::vector<std::string> parts;
  if (code != declared.name) parts.push_back(declared.name);
  if (declared.label) parts.push_back(declared.label.plain());
  for (const tree::Value* bound : {&declared.min, &declared.max}) {
    if (*bound) parts.push_back(bound->key + " " + bound->plain());
  }
  if (declared.choices.isList()) parts.push_back("one of " + declared.choices.plain());
  return parts.empty() ? "" : "  # " + python::commentText(listOf(parts));
}

std::string rowsOf(const tree::Value& choices) {
  std::vector<std::string> rows;
  for (const tree::Value& row : choices.items) {
    std::vector<std::string> cells;
    for (const tree::Value& cell : row.items) {
      if (cell.isNumber()) cells.push_back(python::literal(cell.key) + ": " + python::literal(cell.number()));
    }
    rows.push_back(python::enclosed(python::literal(lower(row.key)) + ": {", cells, "}"));
  }
  return python::enclosed("{", rows, "}");
}

}  // namespace

std::string Variables::fresh(const std::string& name) {
  std::string code = python::identifier(name);
  while (Library::reserves(code) || taken_.contains(code) || taken_.contains(code + "_rows")) code += '_';
  return *taken_.insert(code).first;
}

std::string Variables::declare(const std::vector<tree::Parameter>& parameters, const tree::Value& set,
                               Variables& caller) {
  // Those that can keep their names choose first.
  for (const bool keeps : {true, false}) {
    for (const tree::Parameter& declared : parameters) {
      const std::string& name = declared.name;
      if (keeps != (python::identifier(name) == name && !Library::reserves(name))) continue;
      const tree::Value& given = set[name];
      const Variable& added =
          variables_[name] = {fresh(name), &declared, given ? &given : &declared.value, given ? &caller : this};
      if (declared.choices) taken_.insert(added.code + "_rows");
    }
  }
  for (const tree::Parameter& declared : parameters) assign(declared.name);
  return std::exchange(assignments_, "");
}

void Variables::assign(const std::string& name) {
  Variable& variable = variables_.at(name);
  if (variable.assigned) return;
  if (std::ranges::find(assigning_, name) != assigning_.end()) throw python::inexpressible("a circle of parameters");
  const tree::Parameter& declared = *variable.declaration;
  assigning_.push_back(name);
  const std::string code = declared.holdsText() ? textCode(*variable.value, *variable.writer)
                                                : numberCode(*variable.value, *variable.writer);
  assigning_.pop_back();
  variable.assigned = true;
  assignments_ += variable.code + " = " + code + remarkOn(variable.code, declared) + "\n";
  if (declared.choices.isObject()) assignments_ += variable.code + "_rows = " + rowsOf(declared.choices) + "\n";
}

std::string Variables::declareIndex() { return (variables_["i"] = {.code = fresh("i"), .assigned = true}).code; }

void Variables::declareComputed(const std::string& name) {
  // Steps that are no code go on reading the parameter.
  if (declarationOf(name) != nullptr) throw python::inexpressible("a second value of the parameter " + quote(name));
  if (!variables_.contains(name)) variables_[name] = {.code = fresh(name), .assigned = true};
}

bool Variables::indexWasRead() { return variables_.contains("i") && std::exchange(variables_.at("i").read, false); }

Variables* Variables::owner(const std::string& name) {
  // A local `"t": "t / 2"` means the enclosing scope's t.
  const bool shadowing = !assigning_.empty() && assigning_.back() == name;
  Variables* outer = outer_ != nullptr ? outer_->owner(name) : nullptr;
  return variables_.contains(name) && (!shadowing || outer == nullptr) ? this : outer;
}

const tree::Parameter* Variables::declarationOf(const std::string& name) {
  Variables* scope = owner(name);
  return scope != nullptr ? scope->variables_.at(name).declaration : nullptr;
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
