#include "script/syntax/node.hpp"

#include <algorithm>

namespace trammel::script {
namespace {

void addTargets(const Node& target, std::vector<std::string>& names) {
  if (target.is(Form::Name)) names.push_back(target.name);
  if (!target.isSequence() && !target.is(Form::Starred) && !target.is(Form::Bracket)) return;
  for (const Node& part : target.parts) addTargets(part, names);
}

void addBound(const Node& statement, bool withUpdates, std::vector<std::string>& names) {
  switch (statement.form) {
    case Form::Assign:
      for (size_t at = 0; at + 1 < statement.parts.size(); ++at) addTargets(statement.parts[at], names);
      return;
    case Form::Def:
    case Form::With:
      if (!statement.name.empty()) names.push_back(statement.name);
      return;
    case Form::Update:
      if (withUpdates) addTargets(statement.parts[0], names);
      return;
    case Form::For: addTargets(statement.parts[0], names); break;
    case Form::While:
    case Form::If:
    case Form::Block: break;
    default: return;
  }
  for (const Node& part : statement.parts) addBound(part, withUpdates, names);
}

}  // namespace

const std::string& Node::callee() const {
  static const std::string none;
  return form == Form::Call && parts[0].is(Form::Name) ? parts[0].name : none;
}

const Node* Node::keyword(std::string_view wanted) const {
  const auto found =
      std::ranges::find_if(parts, [&](const Node& part) { return part.is(Form::Keyword) && part.name == wanted; });
  return found == parts.end() ? nullptr : &found->parts[0];
}

void Node::fail(const std::string& code, const std::string& cause, const std::string& hint) const {
  source->fail(range.begin, code, cause, hint);
}

bool Node::has(const std::function<bool(const Node&)>& test) const {
  return test(*this) || std::ranges::any_of(parts, [&](const Node& part) { return part.has(test); });
}

std::vector<std::string> namesBoundBy(const Node& statement, bool withUpdates) {
  std::vector<std::string> names;
  addBound(statement, withUpdates, names);
  return names;
}

}  // namespace trammel::script
