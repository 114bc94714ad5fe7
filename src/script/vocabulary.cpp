#include "script/vocabulary.hpp"

#include <algorithm>

#include "script/running/builtins.hpp"
#include "script/syntax/lexer.hpp"

namespace trammel::script {
namespace {

const Declaration* find(const std::vector<const Declaration*>& all, std::string_view name) {
  const auto found = std::ranges::find(all, declaredName(std::string(name)), &Declaration::name);
  return found == all.end() ? nullptr : *found;
}

}  // namespace

Vocabulary::Vocabulary(const tree::Vocabulary& calls, Json macroParameters)
    : declared(calls), macros(std::move(macroParameters)) {
  for (const Declaration* skill : declared.skills) {
    for (const Argument& argument : skill->arguments) learn(argument.name, argument.type, false);
  }
}

void Vocabulary::learn(const std::string& name, const Type& type, bool isItem) {
  for (const Type& member : type.members) learn(name, member, isItem || type.kind == Kind::List);
  if (type.kind != Kind::Object) return;
  // One of a loft's `sections` is a `section`.
  const std::string called = isItem && name.ends_with('s') ? name.substr(0, name.size() - 1) : name;
  if ((!isItem || called != name) && !namesObject(called, type)) objects_.emplace(called, &type);
  for (const Argument& field : type.fields) {
    if (isItem) fields_.insert(field.name);
    learn(field.name, field.type, false);
  }
}

bool Vocabulary::namesObject(const std::string& name, const Type& type) const {
  const auto [first, last] = objects_.equal_range(name);
  return std::any_of(first, last, [&](const auto& each) {
    return std::ranges::equal(each.second->fields, type.fields, {}, &Argument::name, &Argument::name);
  });
}

bool Vocabulary::namesPart(const std::string& name) const {
  return fields_.contains(name) || namesObject(name) || isFilter(name);
}

std::vector<std::string> Vocabulary::callable() const {
  std::vector<std::string> names;
  for (const Declaration* each : declared.skills) names.push_back(each->name);
  for (const auto& each : macros.items()) names.push_back(each.key());
  std::ranges::copy(builtInNames(), std::back_inserter(names));
  return names;
}

bool isFilter(const std::string& function) {
  static const std::set<std::string> filters = {"faces", "inner", "near", "outer", "piece", "radius", "touching"};
  return filters.contains(function);
}

const Declaration* Vocabulary::skill(std::string_view name) const { return find(declared.skills, name); }
const Declaration* Vocabulary::check(std::string_view name) const { return find(declared.checks, name); }

const Argument* argumentNamed(const Arguments& declared, std::string_view name) {
  const auto found = std::ranges::find(declared, name, &Argument::name);
  return found == declared.end() ? nullptr : &*found;
}

std::vector<std::string> positionalOf(const Declaration& declaration) {
  if (!declaration.positional.empty()) return declaration.positional;
  std::vector<std::string> names;
  for (const Argument& each : declaration.arguments) {
    if (!each.required) continue;
    if (each.type.kind == Kind::Faces || each.type.kind == Kind::Edges) std::erase(names, "body");
    names.push_back(each.name);
  }
  return names;
}

bool makesSolid(const Declaration& skill) {
  const Argument* mode = argumentNamed(skill.arguments, "mode");
  return mode != nullptr && !mode->required;
}

std::string pythonName(const std::string& declared) { return isKeyword(declared) ? declared + "_" : declared; }

std::string declaredName(const std::string& written) {
  const std::string stem = written.substr(0, written.size() - 1);
  return written.ends_with('_') && isKeyword(stem) ? stem : written;
}

}  // namespace trammel::script
