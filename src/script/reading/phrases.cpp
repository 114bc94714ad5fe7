#include "script/reading/phrases.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "document/expression.hpp"
#include "document/functions.hpp"
#include "document/syntax.hpp"
#include "document/text.hpp"

namespace trammel::script {
namespace {

constexpr size_t kNone = std::string::npos;
const std::set<std::string> kOfAngle = {"sin", "cos", "tan"};
const std::set<std::string> kToAngle = {"asin", "acos", "atan", "atan2"};

bool isCallOf(const Node& node, const std::string& function) {
  return withoutModule(node.callee()) == function && node.parts.size() == 2;
}
bool isNumeral(const Node& node) { return node.is(Form::Constant) && node.value.is_number(); }

/// An operator, with the spaces that were typed around it.
std::string spaced(const Node& node, const std::string& sign) {
  const size_t after = node.parts[0].range.end;
  const size_t before = node.parts[1].range.begin;
  if (after >= before) return " " + sign + " ";
  const std::string typed = node.source->expression({after, before});
  return (typed.starts_with(node.name) ? "" : " ") + sign + (typed.ends_with(node.name) ? "" : " ");
}

std::string doubledBraces(const std::string& text) {
  std::string doubled;
  for (const char c : text) doubled.append(c == '{' || c == '}' ? 2 : 1, c);
  return doubled;
}

}  // namespace

std::string withoutModule(const std::string& name) { return name.starts_with("math.") ? name.substr(5) : name; }
bool isTrigonometry(const std::string& name) { return kOfAngle.contains(name) || kToAngle.contains(name); }

bool saysRadians(const Node& call) {
  return call.parts.size() == 2 && kOfAngle.contains(call.callee()) && isCallOf(call.parts[1], "radians");
}

std::string storedFunction(const std::string& name, size_t count) {
  static const std::map<std::string, std::string> renamed = {
      {"fabs", "abs"}, {"round", "rint"}, {"int", "trunc"}, {"round_half_away", "round"}};
  const bool isInDegrees = name.ends_with('d') && isTrigonometry(name.substr(0, name.size() - 1));
  std::string stored = isInDegrees ? name.substr(0, name.size() - 1) : renamed.contains(name) ? renamed.at(name) : name;
  const auto arity = arityOf(stored);
  return arity && !isTrigonometry(name) && (*arity == 0 ? count > 1 : count == *arity) ? stored : "";
}

bool isReading(const Node& call) { return std::ranges::count(readingNames(), call.callee()) > 0; }

std::string unitNamed(const std::string& name) {
  if (name == "inch") return "in";
  return name == "mm" || name == "cm" || name == "ft" || name == "deg" ? name : "";
}

bool isWorldName(const std::string& name) {
  return name == "X" || name == "Y" || name == "Z" || name == "XY" || name == "XZ" || name == "YZ";
}

void refuseBareTrigonometry(const Node& call) {
  const std::string& name = call.callee();
  call.fail("bad_expression", name + " could be in degrees or in radians",
            "Write " + name + "d for degrees, or math." + name + " for radians.");
}

Json Phrases::number(const Node& node) const {
  if (node.is(Form::Text)) return quoted(node.name, false);
  if (isNumeral(node)) return node.value;
  if (node.is(Form::Constant) && node.value.is_boolean()) return node.value == true ? 1 : 0;
  if (!node.is(Form::Unary) || node.name != "-" || !isNumeral(node.parts[0])) return expression(node);
  const Json negative = Json::parse("-" + node.parts[0].value.dump());
  return negative == 0 ? Json(0) : negative;
}

bool Phrases::isNumber(const Node& node) const {
  try {
    return !number(node).is_null();
  } catch (const NeedsCode&) {
    return false;
  }
}

/// What is in quotes names parameters and steps. Where it names a variable of the code's, that is what is meant.
std::string Phrases::quoted(const std::string& text, bool isSelector) const {
  std::string result;
  for (size_t at = 0; at < text.size();) {
    const size_t start = at;
    while (at < text.size() && isNameCharacter(text[at])) ++at;
    if (at == start) {
      result += text[at++];
      continue;
    }
    const std::string word = text.substr(start, at - start);
    const size_t last = result.find_last_not_of(' ');
    const char before = last == kNone ? ' ' : result[last];
    const bool isVariable =
        before != '.' && text[at] != '(' && !(isIndexed_ && word == "i") &&
        (isSelector ? std::string_view("<>|#%/").find(before) == kNone : before < '0' || before > '9');
    if (isVariable && names_.isComputed(word)) throw NeedsCode();
    result += (isVariable && names_.spellingOf ? names_.spellingOf(word) : std::nullopt).value_or(word);
  }
  return result;
}

std::string Phrases::text(const Node& node) const {
  if (node.is(Form::Text) || node.is(Form::Path)) return doubledBraces(node.name);
  if (node.is(Form::Name) && !isComputed(node.name) && names_.isParameter(node.name)) return "{" + node.name + "}";
  if (!node.is(Form::Template)) throw NeedsCode();
  std::string filled;
  for (const Node& part : node.parts) {
    if (part.is(Form::Field) && !part.name.empty()) throw NeedsCode();
    const Node& value = part.is(Form::Field) ? part.parts[0] : part;
    const bool isText = value.is(Form::Text) || (value.is(Form::Name) && names_.isText(value.name));
    filled += isText ? text(value) : "{" + expression(value) + "}";
  }
  return filled;
}

std::string Phrases::expression(const Node& node) const {
  switch (node.form) {
    case Form::Constant:
      if (node.isNone()) break;
      return node.name.empty() ? number(node).dump() : node.name;
    case Form::Name: return variable(node);
    case Form::Bracket:
      return node.parts[0].is(Form::Conditional) ? expression(node.parts[0]) : "(" + expression(node.parts[0]) + ")";
    case Form::Binary: return operation(node);
    case Form::Call: return function(node);
    case Form::Unary:
      if (node.name == "~") break;
      return node.name == "not" ? "if(" + expression(node.parts[0]) + ", 0, 1)" : node.name + expression(node.parts[0]);
    case Form::Conditional:
      return "if(" + expression(node.parts[0]) + ", " + expression(node.parts[1]) + ", " + expression(node.parts[2]) +
             ")";
    case Form::Attribute: {
      const Node& owner = node.parts[0];
      if (isReading(owner)) return reading(owner) + "." + node.name;
      if (owner.is(Form::Name) && !isComputed(owner.name) && names_.isText(owner.name))
        return owner.name + "." + node.name;
      break;
    }
    default: break;
  }
  throw NeedsCode();
}

std::string Phrases::variable(const Node& name) const {
  const std::string& word = name.name;
  if (isIndexed_ && word == "i") return word;
  if (names_.isComputed(word) || names_.isText(word)) throw NeedsCode();
  if (names_.isParameter(word)) return word;
  if (names_.isStep(word)) throw NeedsCode();
  if (names_.knows(word) || word == "pi" || (word == "math.pi" && !names_.knows("pi"))) return withoutModule(word);
  if (!unitNamed(word).empty()) return "(1 " + unitNamed(word) + ")";
  if (word.starts_with("math.") || isWorldName(word) || word == "tau") throw NeedsCode();
  name.fail("unknown_parameter", "There is no parameter " + quote(word),
            word == "i" ? "The index i exists only in a step that has a repeat." : suggest(word, names_.known()));
}

std::string Phrases::operation(const Node& node) const {
  const std::string& sign = node.name;
  const Node& first = node.parts[0];
  const Node& second = node.parts[1];
  const std::string left = expression(first);
  const bool isFigure = isNumeral(first) || (first.is(Form::Binary) && first.name == "/" && isNumeral(first.parts[0]) &&
                                             isNumeral(first.parts[1]));
  if (sign == "*" && isFigure && second.is(Form::Name) && !unitNamed(second.name).empty() && !names_.knows(second.name))
    return left + " " + unitNamed(second.name);
  const std::string right = expression(second);
  if (sign == "//") return "floor(" + left + " / " + right + ")";
  if (sign == "%") return "mod(" + left + ", " + right + ")";
  if (sign == "and") return "if(" + left + ", " + right + ", 0)";
  // `a or b` is `a` itself, and to write that twice would double the text at each `or`.
  const bool isTest = first.is(Form::Binary) && first.name.find_first_of("<>=") != kNone;
  if (sign == "or" && isTest) return "if(" + left + ", 1, " + right + ")";
  if (sign.find_first_of("+-*/<>=") == kNone) throw NeedsCode();
  return left + spaced(node, sign == "**" ? "^" : sign) + right;
}

std::string Phrases::reading(const Node& call) const {
  if (call.parts.size() != 2 || names_.isFunction(call.callee())) throw NeedsCode();
  return call.callee() + "(" + selector(call.parts[1]) + ")";
}

std::string Phrases::function(const Node& call) const {
  if (names_.isFunction(call.callee())) throw NeedsCode();
  if (isReading(call)) return reading(call);
  const std::string name = withoutModule(call.callee());
  if (isTrigonometry(name)) {
    if (name == call.callee() && !saysRadians(call)) refuseBareTrigonometry(call);
    return kToAngle.contains(name) ? "radians(" + trigonometry(call) + ")" : trigonometry(call);
  }
  if (isCallOf(call, "degrees") && kToAngle.contains(withoutModule(call.parts[1].callee())))
    return trigonometry(call.parts[1]);
  const size_t count = call.parts.size() - 1;
  const std::string stored = storedFunction(name, count);
  if (stored.empty()) throw NeedsCode();
  std::string text = stored + "(";
  for (size_t at = 1; at <= count; ++at) text += expression(call.parts[at]) + (at < count ? ", " : ")");
  return text;
}

/// The same function in degrees, with its argument turned into those.
std::string Phrases::trigonometry(const Node& call) const {
  const std::string name = withoutModule(call.callee());
  if (call.parts.size() != (name == "atan2" ? 3 : 2)) throw NeedsCode();
  const Node& first = call.parts[1];
  if (name == "atan2") return name + "(" + expression(first) + ", " + expression(call.parts[2]) + ")";
  if (kToAngle.contains(name)) return name + "(" + expression(first) + ")";
  if (isCallOf(first, "radians") && !names_.isFunction(first.callee()))
    return name + "(" + expression(first.parts[1]) + ")";
  return name + "(degrees(" + expression(first) + "))";
}

Phrases::Selection Phrases::selection(const Node& node) const {
  switch (node.form) {
    case Form::Path: return {node.name};
    case Form::Text:
    case Form::Template: {
      std::string written = quoted(text(node), true);
      const std::string folded = " " + lower(written);
      const auto has = [&](const char* word) { return folded.find(word) != kNone; };
      const Binding binding = has(" exc") ? Binding::Except : has(" or") ? Binding::Or : Binding::And;
      return {std::move(written), has(" and") || binding != Binding::And ? binding : Binding::Atom};
    }
    case Form::Name:
      if (isComputed(node.name)) break;
      return {names_.isText(node.name) && !names_.isStep(node.name) ? "{" + node.name + "}" : node.name,
              names_.isText(node.name) && !names_.isStep(node.name) ? Binding::Except : Binding::Atom};
    case Form::Attribute: return {selector(node.parts[0]) + "." + node.name};
    case Form::Index: return {selector(node.parts[0]) + "[" + expression(node.parts[1]) + "]"};
    case Form::Bracket: return {"(" + selector(node.parts[0]) + ")"};
    case Form::Call: return {filter(node)};
    case Form::Unary:
      if (node.name == "-" || node.name == "+") return {node.name + selector(node.parts[0])};
      return {"not " + selection(node.parts[0]).within(Binding::Not), Binding::Not};
    case Form::Binary: return combination(node);
    case Form::Tuple:
    case Form::List: {
      if (node.parts.empty()) node.fail("bad_selector", "This list of faces or edges is empty", "Name at least one.");
      std::string all;
      for (const Node& part : node.parts) all += (all.empty() ? "" : " or ") + selection(part).within(Binding::Or);
      return {all, Binding::Or};
    }
    case Form::Constant:
      node.fail("bad_selector", "Expected a name, and found " + node.value.dump(),
                "Name a step or its faces, as in plate.top.");
    default: break;
  }
  throw NeedsCode();
}

Phrases::Selection Phrases::combination(const Node& node) const {
  const std::string& sign = node.name;
  if (sign == "/") return {selector(node.parts[0]) + "/" + selector(node.parts[1])};
  const auto joined = [&](const char* word, Binding binding, Binding ofRight) {
    return Selection{selection(node.parts[0]).within(binding) + word + selection(node.parts[1]).within(ofRight),
                     binding};
  };
  if (sign == "and" || sign == "&") return joined(" and ", Binding::And, Binding::And);
  if (sign == "or" || sign == "|") return joined(" or ", Binding::Or, Binding::Or);
  if (sign == "-") return joined(" exc ", Binding::Except, Binding::Or);
  throw NeedsCode();
}

std::string Phrases::filter(const Node& call) const {
  const Node& function = call.parts[0];
  const bool isRole = function.is(Form::Attribute);
  if (isRole && (function.name == "faces" || function.name == "edges")) {
    call.fail("bad_selector", "A script has no ." + function.name + "()",
              R"(Name the faces, as in plate.top, or add a filter, as in plate and ">Z".)");
  }
  if (!isRole && (!isFilter(call.callee()) || names_.isFunction(call.callee()))) throw NeedsCode();
  const bool takesNumbers = call.callee() == "near" || call.callee() == "radius";
  const bool isPoint = takesNumbers && call.parts.size() == 2 && call.parts[1].isSequence();
  std::string inside;
  for (const Node& part : isPoint ? std::span(call.parts[1].parts) : std::span(call.parts).subspan(1)) {
    const bool isNumber = takesNumbers || (isRole ? function.name == "face" : !inside.empty());
    inside += (inside.empty() ? "" : ", ") + (isNumber ? expression(part) : selector(part));
  }
  return selector(function.is(Form::Name) ? function.with(Form::Path, function.name) : function) + "(" + inside + ")";
}

}  // namespace trammel::script
