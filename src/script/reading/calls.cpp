#include "script/reading/calls.hpp"

#include <algorithm>

#include "document/expression.hpp"
#include "document/outline.hpp"
#include "document/text.hpp"
#include "script/reading/arguments.hpp"

namespace trammel::script {
namespace {

constexpr auto kModes = std::to_array<const char*>({"add", "cut", "intersect"});
/// Keywords that any step takes. `before` has been obeyed by now.
constexpr auto kStepFields = std::to_array<const char*>({"id", "suppressed", "note", "comment", "before"});

bool isOneOf(const std::string& word, std::span<const char* const> words) {
  return std::ranges::find(words, word) != words.end();
}

/// "M6" or "1/4-20", which as an expression would be below zero.
bool isScrewSize(const Node& node, const Namespace& names) {
  if (node.is(Form::Name)) return names.isText(node.name);
  if (!node.is(Form::Text) && !node.is(Form::Template)) return false;
  const std::string& start = node.is(Form::Text) ? node.name : node.parts[0].name;
  if (start.starts_with('M')) return start.size() == 1 || !isIdentifier(start.substr(1, 1));
  return start.find('-') != std::string::npos && start.find_first_not_of("#0123456789/- UNCF") == std::string::npos &&
         start.find(" -") == std::string::npos;
}

/// The body that every name in a selector is on. With no name, the only body.
std::optional<std::string> bodyOfSelector(const std::string& selector, const Namespace& names) {
  if (selector.find_first_of("{/") != std::string::npos) return std::nullopt;
  if (auto only = names.onlyBody(); only && names.outer() == nullptr) return only;
  std::optional<std::string> body;
  for (size_t at = 0; at < selector.size(); ++at) {
    const size_t start = at;
    while (isNameCharacter(selector[at]) || (at > start && selector[at] == '-')) ++at;
    const std::string word = selector.substr(start, at - start);
    const bool isName = !word.empty() && (start == 0 || selector[start - 1] != '.') && selector[at] != '(';
    if (!isName || (selector[at] != '.' && !names.isStep(word))) continue;
    const auto owner = names.bodyOf(word);
    if (!owner || (body && body != owner)) return std::nullopt;
    body = owner;
  }
  return body;
}

/// Fills in `body` and `mode`, and puts them first.
Json completed(const Declaration& skill, Json args, const Namespace& names) {
  const Argument* declared = argumentNamed(skill.arguments, "body");
  const bool isNew = args.contains("body") && args["body"].is_null();
  const bool isSolid = makesSolid(skill);
  if (isSolid && !isNew && !args.contains("mode")) {
    const Json distance = args.value("distance", Json());
    const bool entersFace =
        args.contains("on") && (distance.is_number() ? distance < 0 : distance.dump().starts_with("\"-"));
    if (args.contains("body") || args.contains("on"))
      args["mode"] = entersFace || args.value("until", Json()) == "through" ? "cut" : "add";
  }
  args = withoutNulls(args);
  const bool needsBody = declared != nullptr && (isSolid ? args.contains("mode") : declared->required);
  if (needsBody && !isNew && !args.contains("body")) {
    const Argument* subject = subjectOf(skill, [&](const std::string& name) { return args.contains(name); });
    const Json selector = subject != nullptr ? args[subject->name] : Json("");
    if (const auto body = selector.is_string() ? bodyOfSelector(selector, names) : std::nullopt) args["body"] = *body;
  }
  Json ordered = Json::object();
  for (const char* first : {"body", "mode"}) {
    if (args.contains(first)) ordered[first] = args[first];
  }
  ordered.update(args);
  return ordered;
}

Json skillArguments(const Declaration& skill, const std::vector<Node>& given, const ArgumentReader& reader,
                    const Namespace& names) {
  std::vector<Node> plain;
  for (const Node& part : given) {
    if (!makesSolid(skill) || !part.is(Form::Keyword) || !isOneOf(part.name, kModes)) {
      plain.push_back(part);
    } else if (part.parts[0].value != false && !part.parts[0].isNone()) {
      plain.push_back(part.with(Form::Keyword, "mode", {part.with(Form::Text, part.name)}));
      if (part.parts[0].value != true) plain.push_back(part.with(Form::Keyword, "body", part.parts));
    }
  }
  std::vector<std::string> positional = positionalOf(skill);
  const size_t diameter = std::ranges::find(positional, "diameter") - positional.begin();
  if (diameter < std::min(positional.size(), plain.size()) && argumentNamed(skill.arguments, "standard") != nullptr &&
      isScrewSize(plain[diameter], names)) {
    positional[diameter] = "standard";
  }
  return completed(skill, reader.arguments(skill.name, skill.arguments, positional, plain), names);
}

Json macroArguments(const std::string& name, const Json& macro, const Declaration& skill,
                    const std::vector<Node>& given, const ArgumentReader& reader) {
  Arguments declared = macro.contains("count") ? Arguments{} : argumentsOfMacro(macro);
  std::vector<std::string> parameters;
  for (const Argument& each : declared) parameters.push_back(each.name);
  for (const Argument& each : skill.arguments) {
    if (each.name != "use" && each.name != "set") declared.push_back(each);
  }
  Json args = {{"use", name}};
  const Json read = withoutNulls(reader.arguments(name, declared, parameters, given));
  for (const auto& [key, value] : read.items())
    (std::ranges::count(parameters, key) > 0 ? args["set"][key] : args[key]) = value;
  return args;
}

}  // namespace

Arguments argumentsOfMacro(const Json& macro) {
  Arguments declared;
  const Json parameters = macro.value("parameters", Json::object());
  for (const auto& [name, parameter] : parameters.items())
    declared.push_back(optional(name, holdsText(parameter) ? type::text() : type::flag()));
  return declared;
}

const Argument* subjectOf(const Declaration& skill, const std::function<bool(const std::string&)>& isGiven) {
  const auto found = std::ranges::find_if(skill.arguments, [&](const Argument& each) {
    return (each.type.kind == Kind::Faces || each.type.kind == Kind::Edges) && isGiven(each.name);
  });
  return found == skill.arguments.end() ? nullptr : &*found;
}

Json readStep(const Node& call, const Namespace& names, const Json& added) {
  const std::string name = declaredName(call.callee());
  const Json macro = names.vocabulary().skill(name) == nullptr ? names.macro(name) : Json();
  const Declaration& skill =
      *names.vocabulary().skill(macro.is_null() ? name : (macro.contains("count") ? "family" : "component"));
  const ArgumentReader reader(
      names, call.keyword("repeat") != nullptr || (call.keyword("holes") != nullptr && skill.name == "component"));

  Json step = Json::object();
  std::vector<Node> given;
  for (const Node& part : std::span(call.parts).subspan(1)) {
    if (!part.is(Form::Keyword) || !isOneOf(part.name, kStepFields)) {
      given.push_back(part);
    } else if (part.name != "before") {
      step[part.name] = part.name == "suppressed" ? reader.value(type::flag(), part.parts[0]) : literal(part.parts[0]);
    }
  }
  Json args =
      macro.is_null() ? skillArguments(skill, given, reader, names) : macroArguments(name, macro, skill, given, reader);
  args.update(added);
  for (const Argument& each : skill.arguments) {
    if (!each.required || each.name == "body" || args.contains(each.name)) continue;
    call.fail("missing_argument", name + " lacks " + quote(each.name), "Add it, as " + labelOf(each.type) + ".");
  }
  Json whole = {{"id", nullptr}, {"skill", skill.name}, {"args", std::move(args)}};
  whole.update(step);
  return whole;
}

bool isCheck(const Node& call) {
  return call.is(Form::Call) && call.parts[0].is(Form::Attribute) && call.parts[0].parts[0].isName("check");
}

Json readCheck(const Node& call, const Namespace& names) {
  const std::string& name = call.parts[0].name;
  const Declaration* check = names.vocabulary().check(name);
  if (check == nullptr) {
    std::vector<std::string> known;
    for (const Declaration* each : names.vocabulary().declared.checks) known.push_back(each->name);
    call.fail("unknown_check", "There is no check " + quote(name), suggest(name, known));
  }
  Json written = {{"check", name}};
  written.update(withoutNulls(
      ArgumentReader(names, false)
          .arguments(name, check->arguments + checkFields(), positionalOf(*check), std::span(call.parts).subspan(1))));
  return written;
}

std::optional<Node> callOfUpdate(const Node& update, const Namespace& names) {
  static const std::map<std::string, std::string> modes = {
      {"+", "add"}, {"|", "add"}, {"-", "cut"}, {"&", "intersect"}};
  if (!modes.contains(update.name)) return std::nullopt;
  const Node& body = update.parts[0];
  const Node& tool = update.parts[1].bare();
  const std::string& mode = modes.at(update.name);
  const Declaration* skill = names.namesStep(tool.callee()) ? names.vocabulary().skill(tool.callee()) : nullptr;
  if (skill == nullptr || !makesSolid(*skill))
    return update.with(Form::Call, "", {update.with(Form::Name, "boolean"), body, update.with(Form::Text, mode), tool});
  Node call = tool;
  call.parts.push_back(body.with(Form::Keyword, mode, {body}));
  return call;
}

bool changesInPlace(const Json& step, const Namespace& names) {
  const Declaration& skill = *names.vocabulary().skill(step["skill"].get<std::string>());
  if (makesSolid(skill)) return step["args"].contains("mode");
  const Argument* body = argumentNamed(skill.arguments, "body");
  return body != nullptr && body->required && skill.name != "copy" && skill.name != "rename" && skill.name != "pattern";
}

}  // namespace trammel::script
