#include "script/reading/names.hpp"

#include <algorithm>

#include "document/expression.hpp"
#include "script/syntax/parser.hpp"

namespace trammel::script {
namespace {

const std::set<std::string> kRegrouping = {"boolean", "delete", "pattern", "rename", "split"};

std::string textAt(const Json& object, const char* key) {
  return object.contains(key) && object[key].is_string() ? object[key].get<std::string>() : "";
}

std::set<std::string> calleesIn(const Node& node) {
  std::set<std::string> names;
  node.has([&](const Node& part) {
    if (!part.callee().empty()) names.insert(part.callee());
    return false;
  });
  return names;
}

}  // namespace

bool holdsText(const Json& declaration) { return declaration.contains("choices") || declaration.contains("text"); }

Namespace Namespace::inner() const {
  Namespace names(vocabulary_);
  names.outer_ = this;
  return names;
}

void Namespace::add(const Json& fragment) {
  for (const auto& [list, entries] : fragment.items()) {
    for (const auto& [key, entry] : entries.items()) {
      if (list == "parameters") parameters_[key] = holdsText(entry);
      if (list == "definitions") addDefinition(key, entry);
      if (list == "steps") addStep(entry);
    }
  }
}

void Namespace::addDefinition(const std::string& name, const Json& definition) {
  Json& outline = definitions_[name] = Json::object();
  for (const char* field : {"parameters", "count"}) {
    if (definition.contains(field)) outline[field] = definition[field];
  }
}

void Namespace::addStep(const Json& step) {
  const std::string id = textAt(step, "id");
  ids_.insert(id);
  const Declaration* skill = vocabulary_.skill(textAt(step, "skill"));
  if (skill == nullptr || !step.contains("args") || !step["args"].is_object()) {
    knowsEveryBody_ = false;
  } else if (skill->name == "code") {
    addCode(textAt(step["args"], "source"));
  } else if (step.contains("suppressed") &&
             (!makesSolid(*skill) ? kRegrouping.contains(skill->name) : !step["args"].contains("mode"))) {
    owners_.clear();
    knowsEveryBody_ = false;
  } else {
    follow(id, *skill, step["args"]);
  }
}

void Namespace::addCode(const std::string& source) {
  Parsed code;
  try {
    code = parseStatements(source);
  } catch (const Error&) {
    return;  // The step fails when it runs, and no later one runs at all.
  }
  for (const std::string& name : namesBoundBy(code.root, false)) computed_.insert(name);
  // `plate += ...` changes a body, and not what its name means.
  for (const std::string& name : namesBoundBy(code.root)) {
    if (!isStep(name) || isParameter(name)) computed_.insert(name);
  }
  bool runs = false;
  for (const Node& statement : code.root.parts) {
    const bool isFunction =
        statement.is(Form::Def) || (statement.is(Form::Assign) && statement.parts.back().is(Form::Lambda));
    for (const std::string& name : isFunction ? namesBoundBy(statement) : std::vector<std::string>{})
      functions_[name] = calleesIn(statement);
    runs = runs || (!isFunction && runsSteps(statement));
  }
  if (!runs) return;
  owners_.clear();
  knowsEveryBody_ = false;
}

void Namespace::follow(const std::string& id, const Declaration& skill, const Json& args) {
  static const std::set<std::string> keepBodies = {"axis", "material", "mate", "measure", "move", "plane"};
  if (keepBodies.contains(skill.name)) return;
  const Argument* body = argumentNamed(skill.arguments, "body");
  const bool startsBody = makesSolid(skill) && !args.contains("body") && !args.contains("mode");
  if (kRegrouping.contains(skill.name)) {
    regroup(id, skill.name, args);
  } else if (startsBody && !args.contains("repeat") && !args.contains("mirror")) {
    owners_[id] = id;
    bodies_.insert(id);
  } else if (startsBody || body == nullptr || body->type.kind != Kind::Body) {
    knowsEveryBody_ = false;
  } else if (!textAt(args, "body").empty()) {
    owners_[id] = textAt(args, "body");
  }
}

/// For a step that joins, renames, removes or parts bodies.
void Namespace::regroup(const std::string& id, const std::string& skill, const Json& args) {
  const bool joins = skill == "boolean" && !args.contains("keep");
  const Json ended = args.value(skill == "boolean" ? "tools" : "body", Json());
  const std::string heir = joins ? textAt(args, "body") : (args.contains("to") ? textAt(args, "to") : id);
  const bool isSure = (joins && bodies_.contains(heir)) || (skill == "rename" && isIdentifier(heir));
  for (const Json& each : ended.is_array() ? ended : Json::array({ended})) {
    const std::string body = each.is_string() ? each.get<std::string>() : "";
    if (bodies_.erase(body) == 0) owners_.clear();
    for (auto& [step, owner] : owners_) {
      if (owner == body) owner = isSure ? heir : "";
    }
    knowsEveryBody_ = knowsEveryBody_ && !owners_.empty() && (isSure || skill == "delete");
  }
  if (isSure) bodies_.insert(heir);
}

bool Namespace::knows(const std::string& name) const {
  return foreseen_.contains(name) || parameters_.contains(name) || (outer_ != nullptr && outer_->knows(name));
}

std::vector<std::string> Namespace::known() const {
  std::vector<std::string> names = outer_ != nullptr ? outer_->known() : std::vector<std::string>{};
  names.insert(names.end(), foreseen_.begin(), foreseen_.end());
  return names;
}

bool Namespace::isParameter(const std::string& name) const {
  return parameters_.contains(name) || (outer_ != nullptr && outer_->isParameter(name));
}

bool Namespace::isText(const std::string& name) const {
  const auto found = parameters_.find(name);
  return found != parameters_.end() ? found->second : outer_ != nullptr && outer_->isText(name);
}

bool Namespace::isStep(const std::string& name) const {
  return ids_.contains(name) || (outer_ != nullptr && outer_->isStep(name));
}

bool Namespace::isComputed(const std::string& name) const {
  if (computed_.contains(name)) return true;
  return outer_ != nullptr && !parameters_.contains(name) && !ids_.contains(name) && outer_->isComputed(name);
}

bool Namespace::isFunction(const std::string& name) const {
  return functions_.contains(name) || (outer_ != nullptr && outer_->isFunction(name));
}

Json Namespace::macro(const std::string& name) const {
  if (outer_ != nullptr) return outer_->macro(name);
  if (const auto own = definitions_.find(name); own != definitions_.end()) return own->second;
  return vocabulary_.macros.contains(name) ? Json{{"parameters", vocabulary_.macros[name]}} : Json();
}

bool Namespace::namesStep(const std::string& callee) const {
  return !callee.empty() && !isFunction(callee) && (vocabulary_.skill(callee) != nullptr || !macro(callee).is_null());
}

bool Namespace::mayRunSteps(const std::string& callee, std::set<std::string>& seen) const {
  if (namesStep(callee)) return true;
  const Namespace* owner = this;
  while (owner != nullptr && !owner->functions_.contains(callee)) owner = owner->outer_;
  if (owner == nullptr || !seen.insert(callee).second) return false;
  // So long a chain of calls is no formula's, and to follow it would use up the stack.
  constexpr size_t kLongestChain = 1000;
  return seen.size() > kLongestChain || std::ranges::any_of(owner->functions_.at(callee), [&](const std::string& each) {
           return mayRunSteps(each, seen);
         });
}

bool Namespace::runsSteps(const Node& node) const {
  std::set<std::string> seen;
  return node.has([&](const Node& part) {
    const bool joinsBodies =
        part.is(Form::Update) && part.parts[0].is(Form::Name) && owners_.contains(part.parts[0].name);
    return joinsBodies || (!part.callee().empty() && mayRunSteps(part.callee(), seen));
  });
}

std::string Namespace::numbered(const std::string& stem, int first, bool avoidsForeseen) const {
  for (int& number = numbers_.try_emplace(stem, first).first->second;; ++number) {
    std::string id = stem + std::to_string(number);
    if (!isStep(id) && !(avoidsForeseen && knows(id))) return id;
  }
}

std::string Namespace::idFor(const std::string& skill) const { return numbered(skill, 1, true); }

std::string Namespace::idOfCode(const Node& statement) const {
  if (statement.is(Form::For) || statement.is(Form::While)) return numbered("loop", 1, false);
  if (statement.is(Form::If)) return numbered("if", 1, false);
  const std::vector<std::string> names = namesBoundBy(statement);
  if (names.empty()) return numbered("code", 1, false);
  return isStep(names[0]) ? numbered(names[0] + "_", 2, false) : names[0];
}

std::optional<std::string> Namespace::bodyOf(const std::string& step) const {
  const auto found = owners_.find(step);
  return found == owners_.end() || found->second.empty() ? std::nullopt : std::optional(found->second);
}

std::optional<std::string> Namespace::onlyBody() const {
  return knowsEveryBody_ && bodies_.size() == 1 ? std::optional(*bodies_.begin()) : std::nullopt;
}

}  // namespace trammel::script
