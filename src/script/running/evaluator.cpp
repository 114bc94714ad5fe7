#include "script/running/evaluator.hpp"

#include <algorithm>
#include <cmath>

#include "document/placed_error.hpp"
#include "document/syntax.hpp"
#include "document/text.hpp"
#include "script/reading/phrases.hpp"
#include "script/running/builtins.hpp"

namespace trammel::script {
namespace {

bool isPhrase(const Value& value) { return as<const Phrase*>(value) != nullptr; }
bool isWords(const Value& value) {
  return isPhrase(value) || (std::holds_alternative<std::string>(value) && isTrue(value));
}

/// ">Z", "%CIRCLE" and the like.
bool isFilterText(const Value& value) {
  const auto* text = std::get_if<std::string>(&value);
  return text != nullptr && text->size() > 1 && std::string_view("<>|#%+-").find((*text)[0]) != std::string::npos;
}

}  // namespace

std::optional<Value> Evaluator::lookUp(const std::string& name, bool prefersStep) {
  for (const Frame* frame = frame_; frame != nullptr; frame = frame->outer) {
    if (const auto found = frame->variables.find(name); found != frame->variables.end()) return found->second;
    const std::shared_ptr<Surroundings> block = frame->block.lock();
    if (block == nullptr) continue;
    const Json parameter = prefersStep && block->hasStep(name) ? Json() : block->parameter(name);
    if (!parameter.is_null())
      return parameter.is_string() ? Value(parameter.get<std::string>()) : Value(parameter.get<double>());
    if (block->hasStep(name)) return heap_.phrase({Form::Path, name});
  }
  return std::nullopt;
}

Value Evaluator::variable(const Node& name, bool prefersStep) {
  const std::string& word = name.name;
  if (auto value = lookUp(word, prefersStep)) return *std::move(value);
  if (auto value = constantNamed(word)) return *std::move(value);
  if (isWorldName(word) || word == "convex" || word == "concave") return heap_.phrase({Form::Name, word});
  if (isTrigonometry(word)) refuseBareTrigonometry(name.with(Form::Call, "", {name}));
  if (isBuiltIn(word) || names_.namesStep(word) || names_.vocabulary().namesPart(word)) return heap_.function({word});
  std::vector<std::string> known;
  for (const Frame* frame = frame_; frame != nullptr; frame = frame->outer) {
    for (const auto& each : frame->variables) known.push_back(each.first);
  }
  std::ranges::copy(names_.known(), std::back_inserter(known));
  std::ranges::copy(names_.vocabulary().callable(), std::back_inserter(known));
  name.fail("unknown_name", "Nothing is called " + quote(word),
            word == "i" ? R"(In a loop or a function, put a repeat's index in quotes, as in "5 + i".)"
                        : suggest(word, known));
}

Value Evaluator::owner(const Node& node) { return node.is(Form::Name) ? variable(node, true) : valueOf(node); }

Value Evaluator::valueOf(const Node& node) {
  heap_.site = &node;
  const Heap::Descent descent(heap_);
  switch (node.form) {
    case Form::Constant:
      if (node.isNone()) return {};
      return node.value.is_boolean() ? Value(node.value.get<bool>()) : Value(node.value.get<double>());
    case Form::Text: return heap_.text(node.name);
    case Form::Field: return heap_.shown(valueOf(node.parts[0]), node.name);
    case Form::Template: {
      std::string text;
      for (const Node& part : node.parts) {
        const Value value = valueOf(part.is(Form::Field) && part.name.empty() ? part.parts[0] : part);
        text += isPhrase(value) ? Phrases(names_, false).selector(nodeOf(value, part)) : heap_.shown(value);
      }
      return heap_.text(std::move(text));
    }
    case Form::Name: return variable(node, false);
    case Form::Attribute: return attribute(node);
    case Form::Index: return index(node);
    case Form::Call: return call(node);
    case Form::Unary: return unary(node);
    case Form::Binary: return binary(node);
    case Form::Conditional: return valueOf(node.parts[isTrue(valueOf(node.parts[0])) ? 1 : 2]);
    case Form::Bracket: return valueOf(node.parts[0]);
    case Form::Tuple:
    case Form::List: return heap_.list(itemsOf(node.parts), node.is(Form::Tuple));
    case Form::Dict: {
      const Values items = itemsOf(node.parts);
      Dict* dict = heap_.dict();
      for (size_t at = 0; at < items.size(); at += 2) heap_.put(*dict, items[at], items[at + 1]);
      return dict;
    }
    case Form::Comprehension: {
      const Value result = node.name.empty() ? Value(heap_.list({})) : Value(heap_.dict());
      const Within within(*this, heap_.frame(frame_));
      collect(node, 1, result);
      return result;
    }
    case Form::Lambda: return functionOf(node);
    default:
      node.fail("syntax", quote(node.typed()) + " cannot stand here", "A * unpacks a list within a list or a call.");
  }
}

Values Evaluator::itemsOf(std::span<const Node> parts) {
  Values items;
  for (const Node& part : parts) {
    if (part.is(Form::Starred)) {
      std::ranges::move(heap_.items(valueOf(part.parts[0])), std::back_inserter(items));
    } else {
      items.push_back(valueOf(part));
    }
  }
  return items;
}

void Evaluator::collect(const Node& comprehension, size_t clause, const Value& into) {
  const Heap::Descent descent(heap_);
  const Node& item = comprehension.parts[0];
  if (clause < comprehension.parts.size()) {
    const Node& part = comprehension.parts[clause];
    if (!part.is(Form::For)) {
      if (isTrue(valueOf(part))) collect(comprehension, clause + 1, into);
      return;
    }
    for (const Value& each : heap_.items(valueOf(part.parts[1]))) {
      assign(part.parts[0], each);
      collect(comprehension, clause + 1, into);
    }
  } else if (List* list = as<List*>(into)) {
    list->items.push_back(valueOf(item));
    heap_.requireRoom(static_cast<double>(list->items.size()));
  } else {
    const Values pair = itemsOf(item.parts);
    heap_.put(*as<Dict*>(into), pair[0], pair[1]);
  }
}

void Evaluator::assign(const Node& target, const Value& value) {
  heap_.site = &target;
  if (target.is(Form::Name)) {
    frame_->variables[target.name] = value;
  } else if (target.is(Form::Index)) {
    const Value holder = valueOf(target.parts[0]);
    const Value key = valueOf(target.parts[1]);
    heap_.site = &target;
    if (Dict* dict = as<Dict*>(holder)) return heap_.put(*dict, key, value);
    if (as<List*>(holder) == nullptr || as<List*>(holder)->isTuple)
      heap_.refuse(holder, "a list in square brackets or a dict");
    heap_.at(*as<List*>(holder), key) = value;
  } else if (!target.isSequence()) {
    assign(target.parts[0], value);
  } else {
    const Values items = heap_.items(value);
    const size_t wanted = target.parts.size();
    const auto stars = static_cast<size_t>(std::ranges::count(target.parts, Form::Starred, &Node::form));
    if (stars > 1 || (stars == 0 ? items.size() != wanted : items.size() + 1 < wanted))
      heap_.fail(countOf(items.size(), "value") + " cannot fill " + countOf(wanted, "name"), "Give each value a name.");
    auto next = items.begin();
    for (const Node& part : target.parts) {
      const auto first =
          std::exchange(next, next + static_cast<ptrdiff_t>(part.is(Form::Starred) ? items.size() + 1 - wanted : 1));
      assign(part, part.is(Form::Starred) ? Value(heap_.list({first, next})) : *first);
    }
  }
}

Value Evaluator::attribute(const Node& node) {
  const Node& left = node.parts[0];
  const Value holder = owner(left);
  heap_.site = &node;
  if (isPhrase(holder)) return heap_.phrase({Form::Attribute, node.name, {holder}});
  const size_t axis = node.name.size() == 1 ? std::string_view("xyz").find(node.name) : std::string::npos;
  if (List* point = as<List*>(holder); point != nullptr && axis != std::string::npos)
    return heap_.at(*point, static_cast<double>(axis));
  for (const Frame* frame = frame_; frame != nullptr && !frame->variables.contains(left.name); frame = frame->outer) {
    const std::shared_ptr<Surroundings> block = frame->block.lock();
    if (block != nullptr && left.is(Form::Name) && block->parameter(left.name).is_string())
      return block->field(left.name, node.name);
  }
  heap_.refuse(holder, "a step or a point before the dot");
}

Value Evaluator::index(const Node& node) {
  const Value holder = owner(node.parts[0]);
  const bool isSlice = node.parts[1].is(Form::Slice);
  const Values key = itemsOf(isSlice ? std::span(node.parts[1].parts) : std::span(node.parts).subspan(1));
  heap_.site = &node;
  if (List* list = as<List*>(holder); list != nullptr && !key.empty())
    return isSlice ? sliced(heap_, *list, key) : heap_.at(*list, key[0]);
  if (isSlice || key.size() != 1 || (as<Dict*>(holder) == nullptr && !isPhrase(holder))) heap_.refuse(holder, "a list");
  if (isPhrase(holder)) return heap_.phrase({Form::Index, "", {holder, key[0]}});
  const Value* found = heap_.find(*as<Dict*>(holder), key[0]);
  if (found == nullptr) heap_.fail("The dict has no key for " + quote(node.typed()), "Add it, or use get.");
  return *found;
}

Value Evaluator::unary(const Node& node) {
  const Value value = valueOf(node.parts[0]);
  heap_.site = &node;
  const bool isStep = pathOf(value) != nullptr && node.name == "not";
  if ((isPhrase(value) && !isStep) || isFilterText(value)) return heap_.phrase({Form::Unary, node.name, {value}});
  if (node.name == "not") return !isTrue(value);
  if (node.name == "~") heap_.refuse(value, "a selector");
  return node.name == "-" ? 0 - heap_.number(value) : heap_.number(value);
}

/// What follows the slash of a path, which is no variable.
Value Evaluator::inner(const Node& node) {
  if (node.is(Form::Name)) return heap_.phrase({Form::Path, node.name});
  if (node.is(Form::Attribute)) return heap_.phrase({Form::Attribute, node.name, {inner(node.parts[0])}});
  if (node.is(Form::Index)) return heap_.phrase({Form::Index, "", {inner(node.parts[0]), valueOf(node.parts[1])}});
  return valueOf(node);
}

Value Evaluator::binary(const Node& node) {
  const std::string& sign = node.name;
  const Value left = valueOf(node.parts[0]);
  if (sign == "/" && isPhrase(left)) return heap_.phrase({Form::Binary, sign, {left, inner(node.parts[1])}});
  const bool isLogic = sign == "and" || sign == "or";
  if (isLogic && !isWords(left)) return isTrue(left) == (sign == "and") ? valueOf(node.parts[1]) : left;
  const Value right = valueOf(node.parts[1]);
  if (isLogic && !isWords(right)) return sign == "and" ? right : left;
  return combined(node, left, sign, right);
}

Value Evaluator::combined(const Node& site, const Value& left, const std::string& sign, const Value& right) {
  heap_.site = &site;
  const bool isSetSign = sign == "-" || sign == "&" || sign == "|";
  if (pathOf(left) != nullptr && pathOf(right) != nullptr && (isSetSign || sign == "+"))
    heap_.fail("Two bodies are not joined by " + sign, "Change the first in place, as in plate " + sign + "= tool.");
  if (isWords(left) && isWords(right) && (isSetSign || sign == "and" || sign == "or"))
    return heap_.phrase({Form::Binary, sign, {left, right}});
  return operate(heap_, left, sign, right);
}

Value Evaluator::functionOf(const Node& definition) {
  Function function{definition.is(Form::Def) ? definition.name : "lambda", &definition, frame_};
  for (const Node& each : definition.parts[0].parts) {
    if (each.is(Form::Keyword)) function.defaults[each.name] = valueOf(each.parts[0]);
  }
  return heap_.function(std::move(function));
}

Given Evaluator::givenBy(const Node& call) {
  const auto first = std::ranges::find(call.parts, Form::Keyword, &Node::form);
  Given given{itemsOf({call.parts.begin() + 1, first})};
  for (const Node& part : std::span(first, call.parts.end())) {
    // These take a body, though a parameter may have its name.
    const bool takesBody = part.name == "body" || part.name == "add" || part.name == "cut" || part.name == "intersect";
    const Value value = takesBody ? owner(part.parts[0]) : valueOf(part.parts[0]);
    if (!part.name.empty()) {
      given.named.emplace_back(part.name, value);
      continue;
    }
    const Dict* dict = as<Dict*>(value);
    if (dict == nullptr) heap_.refuse(value, "a dict");
    heap_.spend(dict->keys.size());
    for (size_t at = 0; at < dict->keys.size(); ++at)
      given.named.emplace_back(heap_.shown(dict->keys[at]), dict->values[at]);
  }
  heap_.site = &call;
  return given;
}

Node Evaluator::callNode(const std::string& name, const Given& given, const Node& site) {
  Node node = site.with(Form::Call, "", {site.with(Form::Name, name)});
  for (const Value& each : given.positional) node.parts.push_back(nodeOf(each, site));
  for (const auto& [keyword, each] : given.named) {
    node.parts.push_back(site.with(Form::Keyword, keyword));
    node.parts.back().parts.push_back(nodeOf(each, site));
  }
  return node;
}

Node Evaluator::evaluated(const Node& call) { return callNode(call.callee(), givenBy(call), call); }

bool Evaluator::callsStep(const Node& call) {
  if (!names_.namesStep(call.callee())) return false;
  const auto shadow = lookUp(call.callee());
  return !shadow || as<const Function*>(*shadow) == nullptr;
}

Value Evaluator::call(const Node& node) {
  const Node& function = node.parts[0];
  if (function.is(Form::Attribute)) return method(node);
  // A parameter may be called `hole`, so only a function hides the skill.
  const std::optional<Value> held = function.is(Form::Name) ? lookUp(function.name) : valueOf(function);
  if (held && (!function.is(Form::Name) || as<const Function*>(*held) != nullptr))
    return apply(*held, givenBy(node), node);
  if (isTrigonometry(function.name) && !saysRadians(node)) refuseBareTrigonometry(node);
  return callNamed(function.name, givenBy(node), node);
}

Value Evaluator::method(const Node& node) {
  const std::string& name = node.parts[0].name;
  const Value holder = owner(node.parts[0].parts[0]);
  Given given = givenBy(node);
  if (!isPhrase(holder)) return callMethod(heap_, holder, name, given);
  if (name != "face" && name != "inner" && name != "outer")
    heap_.fail("A step has no method " + quote(name),
               "Call the skill by itself, as in fillet(plate.top, 2) or move(plate, 0, 0, 5).");
  given.positional.insert(given.positional.begin(), heap_.phrase({Form::Attribute, name, {holder}}));
  return heap_.phrase({Form::Call, "", std::move(given.positional)});
}

Value Evaluator::callNamed(const std::string& name, const Given& given, const Node& site) {
  if (names_.namesStep(name)) return runStep(callNode(name, given, site), "");
  if (isBuiltIn(name)) {
    return callBuiltIn(heap_, name, given,
                       [&](const Value& function, const Value& item) { return apply(function, {{item}}, site); });
  }
  if (std::ranges::count(readingNames(), name) > 0) return reading(name, given, site);
  if (!names_.vocabulary().namesPart(name)) heap_.refuse(variable(site.with(Form::Name, name), false), "a function");
  // Left unused, `rotate(plate, 90)` would do nothing, and in silence.
  if (!given.positional.empty() && pathOf(given.positional[0]) != nullptr &&
      (names_.vocabulary().namesObject(name) || name == "offset"))
    heap_.fail(name + " is an argument, and no step", "Give it to a step, as in move(plate, rotate=(\"Z\", 90)).");
  Values parts = given.positional;
  parts.insert(parts.begin(), heap_.phrase({Form::Name, name}));
  for (const auto& [keyword, value] : given.named) parts.emplace_back(heap_.phrase({Form::Keyword, keyword, {value}}));
  return heap_.phrase({Form::Call, "", std::move(parts)});
}

Value Evaluator::reading(const std::string& function, const Given& given, const Node& site) {
  if (given.positional.size() != 1 || !given.named.empty())
    heap_.fail(function + " takes one selector", "Give it faces.");
  const std::string selector = Phrases(names_, false).selector(nodeOf(given.positional[0], site));
  if (function == "count" || function == "diameter") return measure(function, selector, "");
  Values point;
  for (const char* axis : {"x", "y", "z"})
    point.emplace_back(measure(function == "center" ? "centre" : function, selector, axis));
  return heap_.list(std::move(point), true);
}

Frame* Evaluator::frameFor(const Function& function, const Given& given) {
  Frame* frame = heap_.frame(function.closure);
  const std::vector<Node>& parameters = function.definition->parts[0].parts;
  heap_.spend(parameters.size() + 2);
  auto next = given.positional.begin();
  for (const Node& each : parameters) {
    if (each.is(Form::Starred)) {
      frame->variables[each.name] =
          heap_.list({std::exchange(next, given.positional.end()), given.positional.end()}, true);
    } else if (next != given.positional.end()) {
      frame->variables[each.name] = *next++;
    }
  }
  if (next != given.positional.end())
    heap_.fail(function.name + " takes only " + countOf(parameters.size(), "argument"), "Remove the rest.");
  for (const auto& [name, value] : given.named) {
    if (std::ranges::count(parameters, name, &Node::name) == 0 || !frame->variables.emplace(name, value).second)
      heap_.fail(function.name + " has no argument " + quote(name) + ", or is given it twice",
                 "Compare the call with its def.");
  }
  frame->variables.insert(function.defaults.begin(), function.defaults.end());
  for (const Node& each : parameters) {
    if (!frame->variables.contains(each.name)) heap_.fail(function.name + " lacks " + quote(each.name), "Add it.");
  }
  return frame;
}

Value Evaluator::apply(const Value& callee, const Given& given, const Node& site) {
  heap_.site = &site;
  const Function* function = as<const Function*>(callee);
  if (function == nullptr) heap_.refuse(callee, "a function");
  if (function->definition == nullptr) return callNamed(function->name, given, site);
  const Within within(*this, frameFor(*function, given));
  const Node& body = function->definition->parts[1];
  try {
    Value result = body.is(Form::Block) ? runBody(body) : valueOf(body);
    heap_.site = &site;
    return result;
  } catch (const PlacedError& error) {
    // The function is another step's, so its lines count from elsewhere.
    if (body.source == site.source) throw;
    site.fail(error.code(), "In line " + std::to_string(error.line()) + " of " + function->name + ": " + error.what(),
              error.hint());
  }
}

Node Evaluator::nodeOf(const Value& value, const Node& site) {
  heap_.site = &site;
  const Heap::Descent descent(heap_);
  Node node = site.with(Form::Constant);
  const auto fill = [&](Form form, const Values& parts) {
    node.form = form;
    for (const Value& part : parts) node.parts.push_back(nodeOf(part, site));
  };
  if (const auto* flag = std::get_if<bool>(&value)) {
    node.value = *flag;
  } else if (const auto* number = std::get_if<double>(&value)) {
    const bool isWhole = std::abs(*number) < 1e15 && *number == std::trunc(*number);
    node.value = isWhole ? Json(static_cast<int64_t>(*number)) : Json(*number);
  } else if (const auto* text = std::get_if<std::string>(&value)) {
    node = site.with(Form::Text, heap_.text(*text));
  } else if (const List* list = as<List*>(value)) {
    fill(Form::List, list->items);
  } else if (const Dict* dict = as<Dict*>(value)) {
    for (size_t at = 0; at < dict->keys.size(); ++at) fill(Form::Dict, {dict->keys[at], dict->values[at]});
    node.form = Form::Dict;
  } else if (const Phrase* phrase = as<const Phrase*>(value)) {
    node.name = phrase->form == Form::Path ? pathTo(*phrase) : phrase->name;
    fill(phrase->form, phrase->parts);
  } else if (!isNone(value)) {
    heap_.refuse(value, "a value");
  }
  return node;
}

std::optional<std::string> Evaluator::spellingOf(const std::string& name, const Node& site) {
  for (const Frame* frame = frame_; frame != nullptr; frame = frame->outer) {
    const auto found = frame->variables.find(name);
    if (found == frame->variables.end()) continue;
    if (isNumber(found->second)) return "(" + heap_.shown(heap_.number(found->second)) + ")";
    if (!isPhrase(found->second)) return std::nullopt;
    const std::string selector = Phrases(names_, false).selector(nodeOf(found->second, site));
    return selector.find(' ') == std::string::npos ? selector : "(" + selector + ")";
  }
  return std::nullopt;
}

}  // namespace trammel::script
