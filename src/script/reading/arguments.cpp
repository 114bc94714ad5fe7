#include "script/reading/arguments.hpp"

#include <algorithm>

#include "document/json_text.hpp"
#include "document/outline.hpp"
#include "document/text.hpp"

namespace trammel::script {
namespace {

bool isDict(const Node& node) { return node.is(Form::Dict) || node.callee() == "dict"; }

std::vector<std::string> namesOf(const Arguments& declared) {
  std::vector<std::string> names;
  for (const Argument& each : declared) names.push_back(each.name);
  return names;
}

const Argument* find(const Arguments& declared, const std::string& written) {
  const Argument* exact = argumentNamed(declared, declaredName(written));
  return exact != nullptr ? exact : argumentNamed(declared, keyword(declaredName(written)));
}

const Type* memberOf(const Type& type, Kind kind) {
  if (type.kind != Kind::Either) return type.kind == kind ? &type : nullptr;
  const auto found = std::ranges::find(type.members, kind, &Type::kind);
  return found == type.members.end() ? nullptr : &*found;
}

/// Several arguments as the one list that they stand for.
Node gathered(std::span<const Node> items) {
  Node list = items[0].with(Form::List, "gathered", {items.begin(), items.end()});
  list.range.end = items.back().range.end;
  return list;
}

[[noreturn]] void refuse(const Node& node, const Type& type) {
  const std::string wanted = labelOf(type);
  const std::string found = node.isSequence() ? "a list of " + std::to_string(node.parts.size())
                                              : quote(node.is(Form::Text) ? node.name : node.typed());
  node.fail("bad_value", "Expected " + wanted + ", and found " + found,
            type.kind == Kind::Object && !type.label.empty()
                ? "Call it by one of its fields: " + listOf(namesOf(type.fields)) + "."
                : "Check the order of the arguments, or give this one by name.");
}

Json literalWithin(const Node& node, size_t depth) {
  if (depth > kDeepestJson) node.fail("limit", "This is nested too deeply", "Flatten it.");
  if (node.is(Form::Constant)) return node.value;
  if (node.is(Form::Text)) return node.name;
  if (node.is(Form::Unary) && node.name == "-" && node.parts[0].value.is_number())
    return Json::parse("-" + node.parts[0].value.dump());
  if (!node.isSequence() && !isDict(node))
    node.fail("bad_value", quote(node.typed()) + " is not written out in full",
              "Use only numbers, texts, lists and dicts here.");
  Json all = node.isSequence() ? Json::array() : Json::object();
  if (node.isSequence()) {
    for (const Node& part : node.parts) all.push_back(literalWithin(part, depth + 1));
    return all;
  }
  const size_t stride = node.is(Form::Dict) ? 2 : 1;
  for (size_t at = 1; at < node.parts.size(); at += stride) {
    const Node& key = node.parts[at + 1 - stride];
    if (stride == 2 ? !key.is(Form::Text) : !key.is(Form::Keyword) || key.name.empty())
      key.fail("bad_value", "This key is not a text", "Put it in quotes.");
    if (all.contains(key.name)) key.fail("syntax", "The key " + quote(key.name) + " stands twice", "Remove one.");
    all[key.name] = literalWithin(stride == 2 ? node.parts[at] : key.parts[0], depth + 1);
  }
  return all;
}

}  // namespace

Json literal(const Node& node) { return literalWithin(node, 0); }

std::vector<Node> keywordsOf(const Node& dict) {
  if (dict.is(Form::Call)) return {dict.parts.begin() + 1, dict.parts.end()};
  std::vector<Node> keywords;
  for (size_t at = 0; at < dict.parts.size(); at += 2) {
    const Node& key = dict.parts[at];
    if (!key.is(Form::Text) || key.name.empty()) throw NeedsCode();
    keywords.push_back(key.with(Form::Keyword, key.name, {dict.parts[at + 1]}));
  }
  return keywords;
}

Json withoutNulls(const Json& object) {
  Json kept = Json::object();
  for (const auto& [key, value] : object.items()) {
    if (!value.is_null()) kept[key] = value;
  }
  return kept;
}

Json ArgumentReader::value(const Type& type, const Node& node) const {
  if (node.isNone()) return nullptr;
  if (node.is(Form::Starred)) throw NeedsCode();
  if (node.callee() == "verbatim" && node.parts.size() == 2) return literal(node.parts[1]);
  try {
    return typed(type, node);
  } catch (const NeedsCode&) {
    // What running code gives is a value already, so it is of the wrong kind.
    if (names_.spellingOf) refuse(node, type);
    return {{"formula", node.is(Form::List) && !node.name.empty() ? "[" + node.typed() + "]" : node.typed()}};
  }
}

Json ArgumentReader::arguments(const std::string& function, const Arguments& declared,
                               const std::vector<std::string>& positional, std::span<const Node> given) const {
  const auto isSpread = [](const Node& each) {
    return each.is(Form::Starred) || (each.is(Form::Keyword) && each.name.empty());
  };
  if (std::ranges::any_of(given, isSpread)) throw NeedsCode();
  const size_t count = std::ranges::find(given, Form::Keyword, &Node::form) - given.begin();
  Json args = Json::object();
  for (size_t at = 0; at < count; ++at) {
    if (at >= positional.size()) {
      given[at].fail(
          "unknown_argument",
          function + " takes " + (positional.empty() ? "nothing" : "only " + listOf(positional)) + " by position",
          "Give the rest by name: " + listOf(namesOf(declared), 40) + ".");
    }
    const Type& type = argumentNamed(declared, positional[at])->type;
    const bool takesRest = at + 1 == positional.size() && at + 1 < count && type.kind == Kind::List;
    args[positional[at]] = takesRest ? value(type, gathered(given.subspan(at, count - at))) : value(type, given[at]);
    if (takesRest) break;
  }
  for (const Node& each : given.subspan(count)) {
    const Argument* argument = find(declared, each.name);
    if (argument == nullptr)
      each.fail("unknown_argument", function + " has no argument " + quote(each.name),
                suggest(each.name, namesOf(declared)));
    if (args.contains(argument->name))
      each.fail("conflicting_arguments", quote(argument->name) + " is given twice", "Remove one.");
    args[argument->name] = value(argument->type, each.parts[0]);
  }
  return args;
}

Json ArgumentReader::typed(const Type& type, const Node& node) const {
  const Node& bare = node.bare();
  switch (type.kind) {
    case Kind::Flag:
      if (bare.value.is_boolean()) return bare.value;
      [[fallthrough]];
    case Kind::Number:
    case Kind::Length:
    case Kind::Quantity:
    case Kind::Count:
      if (bare.isSequence() || isDict(bare)) refuse(node, type);
      return phrases_.number(bare.is(Form::Text) ? bare : node);
    case Kind::Text:
    case Kind::Choice:
    case Kind::Asset: return bare.value.is_number() ? bare.value : Json(phrases_.text(bare));
    case Kind::Axis:
    case Kind::Direction:
      if (bare.isSequence()) return list(type::xyz(), bare);
      [[fallthrough]];
    case Kind::Body:
    case Kind::Bodies:
    case Kind::Plane:
      if (bare.isSequence()) refuse(node, type);
      return phrases_.selector(bare);
    case Kind::Faces:
    case Kind::Edges: return phrases_.selector(node);
    case Kind::List: return list(type, bare);
    case Kind::Object: return object(type, bare);
    case Kind::Either: return typed(alternative(type, bare), node);
    case Kind::Raw:
    case Kind::Numbers: return anything(bare);
    default: return literal(bare);
  }
}

/// Whether a sequence such as `(1, 2)` is the only item of a list, and not the list itself.
bool ArgumentReader::isOneItem(const Type& item, const Node& sequence) const {
  const Type* point = memberOf(item, Kind::List);
  if (point == nullptr || point->length == 0 || sequence.parts.empty()) return false;
  const Type* fields = memberOf(item, Kind::Object);
  const auto isItem = [&](const Node& part) {
    return part.isSequence() || isDict(part) || (fields != nullptr && find(fields->fields, part.callee()) != nullptr);
  };
  if (std::ranges::any_of(sequence.parts, isItem)) return false;
  if (std::ranges::any_of(sequence.parts, [&](const Node& part) { return phrases_.isNumber(part); })) return true;
  throw NeedsCode();
}

Json ArgumentReader::list(const Type& type, const Node& node) const {
  const Type& item = type.members[0];
  if (node.isSequence() && (type.length > 0 || !isOneItem(item, node))) {
    Json items = Json::array();
    for (const Node& part : node.parts) items.push_back(value(item, part));
    if (type.length > 0 && items.size() != type.length) refuse(node, type);
    return items;
  }
  if (type.length > 0) {
    if (phrases_.isNumber(node)) refuse(node, type);
    throw NeedsCode();
  }
  return Json::array({typed(item, node)});
}

Json ArgumentReader::object(const Type& type, const Node& node) const {
  const std::string label = type.label.empty() ? "This" : "A " + type.label;
  if (isDict(node)) return withoutNulls(arguments(label, type.fields, {}, keywordsOf(node)));
  if (node.isSequence()) {
    // A shape's or a move's fields are alternatives, so their order says nothing.
    if (std::ranges::none_of(type.fields, &Argument::required) && !type.label.empty()) refuse(node, type);
    return withoutNulls(arguments(label, type.fields, namesOf(type.fields), node.parts));
  }
  const std::string& function = node.callee();
  if (!function.empty() && !names_.isFunction(function)) {
    if (const Argument* main = find(type.fields, function)) return constructed(type, *main, node);
    if (names_.vocabulary().namesObject(function, type))
      return withoutNulls(arguments(function, type.fields, namesOf(type.fields), std::span(node.parts).subspan(1)));
  }
  if (node.is(Form::Constant) || node.is(Form::Text)) refuse(node, type);
  throw NeedsCode();
}

/// `rect(20, 10, radius=2)`: what is given by position fills the field that names the call.
Json ArgumentReader::constructed(const Type& type, const Argument& main, const Node& call) const {
  std::vector<Node> own;
  std::vector<Node> others;
  for (const Node& part : std::span(call.parts).subspan(1)) {
    const bool isDiameter = main.name == "circle" && part.name == "diameter";
    if (part.is(Form::Keyword) && (isDiameter || part.name == main.name)) {
      own.push_back(part.parts[0]);
    } else {
      (!part.is(Form::Keyword) || find(main.type.fields, part.name) != nullptr ? own : others).push_back(part);
    }
  }
  if (own.empty()) {
    call.fail("missing_argument", main.name + " lacks its value, which comes first and by position",
              "Give it as " + labelOf(main.type) + (main.summary.empty() ? "." : ": " + lower(main.summary) + "."));
  }
  const bool isWhole = own.size() == 1 && !own[0].is(Form::Starred) && !own[0].is(Form::Keyword);
  Json fields = Json::object();
  if (main.type.kind == Kind::Object && !(isWhole && isDict(own[0]))) {
    if (own[0].isSequence())
      own[0].fail("bad_value", main.name + " takes " + labelOf(main.type), "For a list of points, use path.");
    fields[main.name] = withoutNulls(arguments(main.name, main.type.fields, namesOf(main.type.fields), own));
  } else {
    fields[main.name] = isWhole ? value(main.type, own[0]) : value(main.type, gathered(own));
  }
  fields.update(withoutNulls(arguments(main.name, type.fields, {}, others)));
  return fields;
}

const Type& ArgumentReader::alternative(const Type& type, const Node& node) const {
  const auto first = [&](std::initializer_list<Kind> kinds) -> const Type* {
    for (const Kind kind : kinds) {
      if (const Type* member = memberOf(type, kind)) return member;
    }
    return nullptr;
  };
  const Type* choice = memberOf(type, Kind::Choice);
  const Type* picked = nullptr;
  if (node.isSequence()) {
    picked = first({Kind::List, Kind::Axis, Kind::Direction, Kind::Faces, Kind::Object});
  } else if (isDict(node) || (node.is(Form::Call) && first({Kind::Faces, Kind::Axis, Kind::Number}) == nullptr)) {
    picked = first({Kind::Object});
  } else if (choice != nullptr && node.is(Form::Text) && std::ranges::count(choice->choices, lower(node.name)) > 0) {
    picked = choice;
  }
  if (picked != nullptr) return *picked;
  const auto plain = std::ranges::find_if(type.members, [](const Type& member) {
    return member.kind != Kind::Choice && member.kind != Kind::List && member.kind != Kind::Object;
  });
  return plain == type.members.end() ? type.members[0] : *plain;
}

/// Values by name, where no declaration says which of them are texts.
Json ArgumentReader::anything(const Node& node) const {
  if (!isDict(node)) throw NeedsCode();
  Json values = Json::object();
  for (const Node& each : keywordsOf(node)) {
    if (!each.is(Form::Keyword) || each.name.empty()) throw NeedsCode();
    const Node& given = each.parts[0];
    const bool isText =
        given.is(Form::Text) || given.is(Form::Template) || (given.is(Form::Name) && names_.isText(given.name));
    values[each.name] =
        isDict(given) || given.isSequence() ? literal(given) : value(isText ? type::text() : type::flag(), given);
  }
  return values;
}

}  // namespace trammel::script
