#include "script/printing/values.hpp"

#include <algorithm>
#include <map>

#include "document/expression.hpp"
#include "document/limits.hpp"
#include "script/printing/entries.hpp"
#include "script/syntax/parser.hpp"

namespace trammel::script {
namespace {

constexpr size_t kNone = std::string::npos;

/// The arguments of the call whose bracket opens at `at`, which moves past its end.
std::vector<std::string> argumentsAt(const std::string& text, size_t& at) {
  std::vector<std::string> arguments(1);
  for (int open = 1; ++at < text.size();) {
    open += text[at] == '(' ? 1 : (text[at] == ')' ? -1 : 0);
    if (open == 0) break;
    if (open == 1 && text[at] == ',') {
      arguments.emplace_back();
    } else if (text[at] != ' ' || !arguments.back().empty()) {
      arguments.back() += text[at];
    }
  }
  ++at;
  return arguments;
}

enum class Place { Alone, Operand };

std::string translated(const std::string& stored, Place place, int depth) {
  static const std::map<std::string, std::string> renamed = {
      {"rint", "round"}, {"trunc", "int"}, {"round", "round_half_away"}};
  std::string text;
  for (size_t at = 0; at < stored.size();) {
    const size_t start = at;
    while (isNameCharacter(stored[at])) ++at;
    const std::string word = stored.substr(start, at - start);
    if (word.empty()) {
      text += stored[at] == '^' ? "**" : stored.substr(at, 1);
      ++at;
    } else if (stored[at] != '(') {
      const bool isUnit = (word == "in" || !unitNamed(word).empty()) && start > 1 && stored[start - 1] == ' ' &&
                          isNameCharacter(stored[start - 2]);
      text += !isUnit ? word : "* " + (word == "in" ? "inch" : word);
    } else if (word == "if" && depth < kMostNesting) {
      const std::vector<std::string> parts = argumentsAt(stored, at);
      if (parts.size() != 3) return stored;
      const std::string choice = translated(parts[1], Place::Operand, depth + 1) + " if " +
                                 translated(parts[0], Place::Operand, depth + 1) + " else " +
                                 translated(parts[2], Place::Alone, depth + 1);
      text += place == Place::Alone && start == 0 && at >= stored.size() ? choice : "(" + choice + ")";
    } else {
      text += isTrigonometry(word) ? word + "d" : (renamed.contains(word) ? renamed.at(word) : word);
    }
  }
  return text;
}

bool isFormula(const Json& given) {
  return given.is_object() && given.size() == 1 && given.contains("formula") && given["formula"].is_string();
}

Piece verbatim(const Json& given) { return {"verbatim(", {literalPiece(given)}, ")"}; }

/// The alternative that a value's form picks.
const Type& narrowed(const Type& type, const Json& given) {
  if (type.kind != Kind::Either || !given.is_structured() || isFormula(given)) return type;
  const auto found = std::ranges::find(type.members, given.is_array() ? Kind::List : Kind::Object, &Type::kind);
  return found == type.members.end() ? type : *found;
}
const Type& narrowed(Type&& type, const Json& given) = delete;

/// Spreads a list over a call's arguments.
void addSpread(Piece& call, Piece list) {
  if (list.items.size() > 1 && (list.head == "(" || list.head == "[")) {
    std::ranges::move(list.items, std::back_inserter(call.items));
  } else {
    call.items.push_back(std::move(list));
  }
}

}  // namespace

std::string pythonExpression(const std::string& stored) { return translated(stored, Place::Alone, 0); }

std::string pythonText(const std::string& stored) {
  return (stored.find_first_of("{}") == kNone ? "" : "f") + quotedText(stored);
}

bool ValuePrinter::readsAs(const Type& type, const std::string& text, const Json& wanted) const {
  if (text.find('\n') != kNone) return false;
  try {
    const Parsed parsed = parseValue("f(" + text + ")");
    const Node& call = parsed.root;
    return call.is(Form::Call) && call.parts.size() == 2 && !call.parts[1].is(Form::Keyword) &&
           isSame(reader_.value(type, call.parts[1]), wanted);
  } catch (const Error&) {
    return false;
  } catch (const NeedsCode&) {
    return false;
  }
}

Piece ValuePrinter::plainest(const Type& type, const Json& given, const std::vector<std::string>& texts) const {
  const auto found = std::ranges::find_if(texts, [&](const std::string& text) { return readsAs(type, text, given); });
  return found == texts.end() ? verbatim(given) : Piece{*found};
}

Piece ValuePrinter::value(const Type& declared, const Json& given) const {
  const Type& type = narrowed(declared, given);
  if (isFormula(given)) return plainest(type, given, {given["formula"]});
  if (given.is_string()) {
    const std::string& text = given.get_ref<const std::string&>();
    const bool isFilled = text.starts_with('{') && text.ends_with('}');
    const std::string plain = isFilled ? text.substr(1, text.size() - 2) : pythonExpression(text);
    std::vector<std::string> texts = {plain, pythonText(text), quotedText(text)};
    if (isWorldName(text.substr(text.starts_with('-') || text.starts_with('+') ? 1 : 0))) std::swap(texts[0], texts[1]);
    return plainest(type, given, texts);
  }
  const bool isDirection =
      given.is_array() && given.size() == 3 && (type.kind == Kind::Axis || type.kind == Kind::Direction);
  if (isDirection || (given.is_array() && type.kind == Kind::List))
    return list(isDirection ? type::xyz() : type, given);
  if (given.is_object() && type.kind == Kind::Object) return object(type, given, false);
  if (given.is_number() && type.kind <= Kind::Count) return literalPiece(given);
  if (given.is_object() && (type.kind == Kind::Raw || type.kind == Kind::Numbers)) {
    Piece dict{"{", {}, "}"};
    for (const auto& [name, each] : given.items()) {
      const bool isFilled = each.is_string() && each.dump().find('{') != kNone;
      dict.items.push_back(
          (isFilled ? Piece{pythonText(each)} : value(type::flag(), each)).after(quotedText(name) + ": "));
    }
    if (readsAs(type, dict.flat(), given)) return dict;
  }
  Piece literal = literalPiece(given);
  return readsAs(type, literal.flat(), given) ? literal : verbatim(given);
}

Piece ValuePrinter::item(const Type& declared, const Json& given) const {
  const Type& type = narrowed(declared, given);
  return type.kind == Kind::Object && given.is_object() && !isFormula(given) ? object(type, given, true)
                                                                             : value(type, given);
}

Piece ValuePrinter::list(const Type& type, const Json& given) const {
  if (type.length > 0 && given.size() != type.length) return verbatim(given);
  Piece piece{type.length > 0 ? "(" : "[", {}, type.length > 0 ? ")" : "]"};
  for (const Json& each : given) piece.items.push_back(item(type.members[0], each));
  const bool standsAlone = type.length == 0 && given.size() == 1 && given[0].is_structured();
  if (standsAlone && readsAs(type, piece.items[0].flat(), given)) return std::move(piece.items[0]);
  // A list of nothing but code would be read as one piece of code.
  const bool mayDiffer = std::ranges::any_of(given, isFormula);
  return mayDiffer && !readsAs(type, piece.flat(), given) ? verbatim(given) : piece;
}

Piece ValuePrinter::object(const Type& type, const Json& given, bool isItem) const {
  const auto isKnown = [&](const auto& field) {
    return argumentNamed(type.fields, field.key()) != nullptr && !field.value().is_null();
  };
  if (given.empty() || !std::ranges::all_of(given.items(), isKnown)) return verbatim(given);
  const Argument& main =
      *std::ranges::find_if(type.fields, [&](const Argument& field) { return given.contains(field.name); });
  // A loft's section is no kind of profile, as a rect is a kind of shape.
  const bool isOfKinds = !type.label.empty() || type.fields[0].name == "at";
  if (isItem && isOfKinds && !names_.isFunction(main.name)) {
    Piece call{main.name + "(", {}, ")"};
    const Json& first = given[main.name];
    if (main.type.kind == Kind::Object && first.is_object() && !isFormula(first)) {
      addArguments(call, main.type.fields, positionalOf({"", "", main.type.fields}), first);
    } else if (main.type.kind == Kind::List) {
      addSpread(call, value(main.type, first));
    } else {
      call.items.push_back(value(main.type, first));
    }
    Json others = given;
    others.erase(main.name);
    addArguments(call, type.fields, {}, others);
    if (readsAs(type, call.flat(), given)) return call;
  }
  Piece dict{"dict(", {}, ")"};
  addArguments(dict, type.fields, {}, given);
  return dict;
}

void ValuePrinter::addArguments(Piece& call, const Arguments& declared, const std::vector<std::string>& positional,
                                const Json& args) const {
  const auto printed = [&](const std::string& name) {
    const Argument* argument = argumentNamed(declared, name);
    return argument != nullptr ? value(argument->type, args[name]) : literalPiece(args[name]);
  };
  const auto unfilled = std::ranges::find_if(positional, [&](const std::string& name) { return !args.contains(name); });
  for (auto name = positional.begin(); name != unfilled; ++name) {
    if (positional.size() == 1 && argumentNamed(declared, *name)->type.length > 0) {
      addSpread(call, printed(*name));
    } else {
      call.items.push_back(printed(*name));
    }
  }
  for (const auto& field : args.items()) {
    if (std::find(positional.begin(), unfilled, field.key()) == unfilled)
      call.items.push_back(printed(field.key()).after(pythonName(field.key()) + "="));
  }
}

}  // namespace trammel::script
