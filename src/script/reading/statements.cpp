#include "script/reading/statements.hpp"

#include <algorithm>

#include "document/expression.hpp"
#include "document/limits.hpp"
#include "document/outline.hpp"
#include "document/syntax.hpp"
#include "document/text.hpp"
#include "script/reading/arguments.hpp"
#include "script/reading/calls.hpp"
#include "script/running/builtins.hpp"

namespace trammel::script {
namespace {

constexpr size_t kNone = std::string::npos;

void addComment(Json& entry, const char* field, const std::string& text) {
  if (text.empty() || !entry.is_object()) return;
  const bool isFirst = !entry.contains(field) || !entry[field].is_string();
  entry[field] = isFirst ? text : text + "\n" + entry[field].get<std::string>();
}

/// Where a statement's comments part: those before go above it, and one after it on that line is its note.
struct Comments {
  Comments(const Node& statement, size_t end, size_t noteStart)
      : above(statement.source->commentsIn({statement.lead, end})) {
    const Source& source = *statement.source;
    const size_t next = source.text().find_first_not_of(" \t", noteStart);
    // After a semicolon, the line's comment is the next statement's.
    if (next != kNone && source.text()[next] != ';') note = source.commentsIn({noteStart, source.endOfLine(noteStart)});
  }
  Comments(const Node& statement, size_t end) : Comments(statement, end, end) {}

  Json on(Json entry, const char* noteField = "note") const {
    addComment(entry, entry.contains(noteField) ? "comment" : noteField, note);
    addComment(entry, "comment", above);
    return entry;
  }

  std::string above;
  std::string note;
};

Json one(const char* list, Json entry) { return {{list, Json::array({std::move(entry)})}}; }
Json named(const char* list, const std::string& name, Json entry) {
  Json fragment;
  fragment[list][name] = std::move(entry);
  return fragment;
}

Json codeStep(const std::string& id, const std::string& source) {
  return {{"id", id}, {"skill", "code"}, {"args", {{"source", source}}}};
}

bool hasUnit(const Expression& expression) {
  return expression.form == Expression::Form::Quantity || std::ranges::any_of(expression.parts, hasUnit);
}

/// "1/4 in", and not "M6" or "1/4-20".
bool isQuantity(const std::string& text) {
  try {
    return hasUnit(parseExpression(text));
  } catch (const Error&) {
    return false;
  }
}

Json declaredParameter(const Node& call, const Namespace& names) {
  const Arguments fields = paramArguments(call.keyword("choices") != nullptr);
  const Json declared = withoutNulls(
      ArgumentReader(names, false).arguments("param", fields, {"value"}, std::span(call.parts).subspan(1)));
  for (const char* field : {"value", "text", "min", "max", "step"}) {
    if (declared.value(field, Json()).is_object()) throw NeedsCode();
  }
  return declared;
}

Json parameterOf(const Node& value, const Namespace& names) {
  const Phrases phrases(names, false);
  const Node& bare = value.bare();
  if (value.callee() == "param") return declaredParameter(value, names);
  if (value.callee() == "verbatim" && value.parts.size() == 2) return literal(value.parts[1]);
  if (bare.is(Form::Template) || (bare.is(Form::Text) && !isQuantity(bare.name))) return {{"text", phrases.text(bare)}};
  // Parameters are worked out before any step of their block.
  if ((names.outer() == nullptr || names.hasSteps()) && value.has(isReading)) throw NeedsCode();
  return phrases.number(bare.is(Form::Text) ? bare : value);
}

class StatementReader {
 public:
  StatementReader(const Node& statement, const Namespace& names, std::vector<Origin>* origins)
      : statement_(statement), names_(names), origins_(origins) {}

  Json read() const {
    try {
      return plain();
    } catch (const NeedsCode&) {
      return code();
    }
  }

 private:
  Comments comments() const { return {statement_, statement_.range.end}; }

  Json plain() const {
    const std::vector<Node>& parts = statement_.parts;
    switch (statement_.form) {
      case Form::Lone: return lone(parts[0].bare());
      case Form::Assign:
        if (parts.size() != 2 || !parts[0].is(Form::Name)) break;
        return assignment(parts[0].name, parts[1]);
      case Form::Update: return update();
      case Form::With: return nested();
      case Form::Def:
        if (parts.size() < 3) break;
        return definition();
      case Form::Delete:
        statement_.fail("syntax", "del takes a line out of a design that is being changed, and none is here",
                        "Leave the line out, or remove a body with delete(name).");
      default: break;
    }
    throw NeedsCode();
  }

  Json code() const {
    statement_.has([&](const Node& part) {
      if (part.callee() == "param") {
        part.fail("bad_parameter", "This parameter is not a plain one",
                  "Give param its own line outside any loop, a new name, and only numbers and other parameters.");
      }
      if (isCheck(part) || part.is(Form::With) || (part.is(Form::Def) && part.parts.size() > 2))
        part.fail("syntax", "A check, a group or a macro cannot stand here",
                  "Give it a line outside any loop, if or def.");
      return false;
    });
    const Range range = statement_.range;
    return one("steps", Comments(statement_, range.begin, range.end)
                            .on(codeStep(names_.idOfCode(statement_), statement_.source->statements(range))));
  }

  void requireKnown(const Node& call) const {
    const std::string& name = call.callee();
    if (name.empty() || names_.knows(name) || names_.isFunction(name) || names_.vocabulary().namesPart(name)) return;
    if (isBuiltIn(name) || isReading(call)) return;
    call.fail("unknown_skill", "There is no skill or function " + quote(name),
              suggest(name, names_.vocabulary().callable()));
  }

  Json stepOf(const Node& call, const Json& added = Json::object()) const {
    if (std::ranges::any_of(call.parts, [&](const Node& part) { return names_.runsSteps(part); })) throw NeedsCode();
    return readStep(call, names_, added);
  }

  Json placed(Json step, const std::string& name, const Comments& around) const {
    if (!name.empty() && !step["id"].is_null())
      statement_.fail("bad_id", "This step has both a name and an id", "Remove one of the two.");
    const Json use = step["args"].value("use", Json());
    const std::string stem = use.is_string() && isIdentifier(use.get<std::string>()) ? use : step["skill"];
    if (step["id"].is_null()) step["id"] = name.empty() ? names_.idFor(stem) : name;
    return one("steps", around.on(std::move(step)));
  }

  Json lone(const Node& value) const {
    const std::string& function = value.callee();
    if (isCheck(value)) return one("checks", comments().on(readCheck(value, names_)));
    if (names_.namesStep(function)) return placed(stepOf(value), "", comments());
    if (names_.isFunction(function)) throw NeedsCode();
    if (function == "verbatim") {
      const bool isWhole = value.parts.size() == 2 && value.parts[1].is(Form::Dict);
      return literal(isWhole ? value.parts[1] : value.with(Form::Call, "", withCallee(value, "dict")));
    }
    if (function == "item" && value.parts.size() == 2) return {{"item", Phrases(names_, false).text(value.parts[1])}};
    if (function == "faces") {
      Json faces = Json::object();
      for (const Node& each : keywordsOf(value)) {
        if (!each.is(Form::Keyword)) each.fail("bad_value", "These faces have no name", "Write faces(top=rod.top).");
        faces[each.name] = ArgumentReader(names_, false).value(type::faces(), each.parts[0]);
      }
      return {{"faces", std::move(faces)}};
    }
    requireKnown(value);
    throw NeedsCode();
  }

  static std::vector<Node> withCallee(const Node& call, const std::string& name) {
    std::vector<Node> parts = call.parts;
    parts[0].name = name;
    return parts;
  }

  Json assignment(const std::string& name, const Node& value) const {
    const Node& call = value.bare();
    if (names_.namesStep(call.callee())) {
      const bool isBound = names_.hasBound(name);
      if (isBound && (names_.isComputed(name) || names_.bodyOf(name) != name)) throw NeedsCode();
      const Json step = stepOf(call);
      if (isBound && !(changesInPlace(step, names_) && step["args"].value("body", Json()) == name)) throw NeedsCode();
      return placed(step, isBound ? "" : name, comments());
    }
    if (call.callee() != "param" && call.callee() != "verbatim") requireKnown(call);
    const bool hidesOuter = names_.hasSteps() && names_.isParameter(name);
    if (names_.hasBound(name) || names_.hasParameter(name) || hidesOuter) throw NeedsCode();
    Json parameter = parameterOf(value, names_);
    const Comments around = comments();
    if (!parameter.is_object() && !(around.above + around.note).empty()) parameter = {{"value", parameter}};
    return named("parameters", name, around.on(std::move(parameter), "label"));
  }

  Json update() const {
    const Node& target = statement_.parts[0];
    if (!target.is(Form::Name)) throw NeedsCode();
    const std::string& name = target.name;
    const bool isBody = names_.isStep(name) && !names_.isComputed(name) && !names_.isParameter(name);
    if (const auto call = isBody ? callOfUpdate(statement_, names_) : std::nullopt)
      return placed(stepOf(*call), "", comments());
    throw NeedsCode();
  }

  Json nested() const {
    const Node& call = statement_.parts[0];
    const Node& block = statement_.parts[1];
    const Comments around(statement_, block.range.begin);
    if (call.callee() == "code" && !statement_.name.empty()) {
      const Range range{block.parts[0].range.begin, block.range.end};
      return one("steps", around.on(codeStep(statement_.name, statement_.source->statements(range))));
    }
    if (call.callee() != "group")
      call.fail("syntax", "Only a group opens a block with with", "Write with group() as name:");
    Namespace own = names_.inner();
    if (call.keyword("repeat") != nullptr) own.add(named("parameters", "i", 0));
    std::vector<Origin> within;
    const Json content = readBlock(block.parts, own, Holder::Group, &within);
    Json fragment = placed(stepOf(call, content), statement_.name, around);
    for (Origin& origin : within) {
      const Json& id = fragment["steps"][0]["id"];
      if (origins_ == nullptr || origin.list != "steps" || !id.is_string()) continue;
      origin.key = id.get<std::string>() + "/" + origin.key;
      origin.isNested = true;
      origins_->push_back(std::move(origin));
    }
    return fragment;
  }

  Json definition() const {
    const Node& decorator = statement_.parts[2];
    const std::string& kind = decorator.is(Form::Name) ? decorator.name : decorator.callee();
    if ((kind != "macro" && kind != "family") || statement_.parts.size() > 3 || names_.outer() != nullptr)
      decorator.fail("syntax", "This decorator cannot stand here", "Only @macro and @family exist, outside any block.");
    Namespace own = names_.inner();
    if (kind == "family") own.add({{"parameters", {{"i", 0}, {"instances", 0}}}});
    // Its signature is read as its first lines.
    const Node& block = statement_.parts[1];
    std::vector<Node> statements = block.parts;
    auto at = statements.begin() + (isDocstring(statements[0]) ? 1 : 0);
    for (const Node& each : statement_.parts[0].parts) {
      const Node value =
          each.parts.empty() ? each.with(Form::Call, "", {each.with(Form::Name, "param")}) : each.parts[0];
      Node assignment = each.with(Form::Assign, "", {each.with(Form::Name, each.name), value});
      assignment.lead = assignment.range.end;
      at = statements.insert(at, std::move(assignment)) + 1;
    }
    Json content = readBlock(statements, own, Holder::Definition);
    if (decorator.is(Form::Call)) {
      const Arguments fields = familyArguments();
      content.update(withoutNulls(
          ArgumentReader(own, false).arguments(kind, fields, {"count"}, std::span(decorator.parts).subspan(1))));
    }
    return named("definitions", statement_.name, Comments(statement_, block.range.begin).on(std::move(content)));
  }

  const Node& statement_;
  const Namespace& names_;
  std::vector<Origin>* origins_;
};

std::string trimmed(const std::string& text) {
  const size_t first = text.find_first_not_of(" \t\n");
  return first == kNone ? "" : text.substr(first, text.find_last_not_of(" \t\n") + 1 - first);
}

Json headingOf(const std::string& docstring, bool isMacro) {
  const std::string text = trimmed(docstring);
  if (isMacro) return {{"summary", text}};
  const size_t end = text.find('\n');
  if (end == kNone) return {{"title", text}};
  return {{"title", trimmed(text.substr(0, end))}, {"description", trimmed(text.substr(end))}};
}

/// Lists grow, named entries join their like, and anything else is set.
void merge(Json& content, Json fragment, const Node& statement, std::vector<Origin>* origins) {
  const auto record = [&](const std::string& list, const std::string& key) {
    if (origins != nullptr) origins->push_back({list, key, statement.source, statement.range, statement.lead});
  };
  for (auto& [list, entries] : fragment.items()) {
    Json& whole = content[list];
    if (whole.type() != entries.type() || !entries.is_structured())
      whole = entries.is_structured() ? Json(entries.type()) : entries;
    if (!entries.is_structured() || entries.empty()) record(list, "");
    if (!entries.is_structured()) continue;
    for (auto& [key, entry] : entries.items()) {
      const Json id = list == "steps" && entry.is_object() ? entry.value("id", Json()) : Json();
      record(list, id.is_string() ? id.get<std::string>() : (whole.is_array() ? std::to_string(whole.size()) : key));
      if (whole.size() >= (whole.is_array() ? kMostSteps : kMostKeys) && list != "log")
        statement.fail("limit", "The script has more than " + std::to_string(whole.size()) + " " + list,
                       "Use a loop or a repeat.");
      (whole.is_array() ? whole.emplace_back() : whole[key]) = std::move(entry);
    }
  }
}

/// The entry that can hold a comment, if the fragment has one.
Json* commentedIn(Json& fragment) {
  for (const char* list : {"parameters", "definitions", "steps", "checks"}) {
    if (!fragment.contains(list) || fragment[list].empty() || !fragment[list].is_structured()) continue;
    Json& entry = fragment[list].front();
    if (!entry.is_object()) entry = {{"value", entry}};
    return &entry;
  }
  return nullptr;
}

}  // namespace

Arguments paramArguments(bool hasChoices) {
  Arguments declared = parameterFields();
  for (Argument& each : declared) {
    if (each.name == "value" && hasChoices) each.type = type::text();
    if (each.name == "choices") each.type = type::of(Kind::Verbatim);
  }
  return declared;
}

Arguments familyArguments() {
  return Arguments{optional("count", type::amount()), optional("as", type::text()),
                   optional("requires", type::list(type::bodies()))} +
         placementArguments();
}

bool isDocstring(const Node& statement) { return statement.is(Form::Lone) && statement.parts[0].is(Form::Text); }

std::vector<Node> separated(const Node& statement) {
  if (!statement.is(Form::Assign)) return {};
  const Node& targets = statement.parts[0];
  const Node& values = statement.parts.back();
  std::vector<std::pair<const Node*, const Node*>> pairs;
  if (statement.parts.size() > 2 && values.is(Form::Constant)) {
    for (size_t at = 0; at + 1 < statement.parts.size(); ++at) pairs.emplace_back(&statement.parts[at], &values);
  } else if (statement.parts.size() == 2 && targets.isSequence() && values.isSequence() &&
             targets.parts.size() == values.parts.size()) {
    for (size_t at = 0; at < targets.parts.size(); ++at) pairs.emplace_back(&targets.parts[at], &values.parts[at]);
  }
  const std::vector<std::string> bound = pairs.empty() ? std::vector<std::string>{} : namesBoundBy(statement);
  const std::set<std::string> names(bound.begin(), bound.end());
  if (names.size() != pairs.size() || values.has([&](const Node& part) {
        return part.is(Form::Starred) || (part.is(Form::Name) && names.contains(part.name));
      })) {
    return {};
  }
  std::vector<Node> statements;
  for (const auto& [target, value] : pairs) {
    if (!target->is(Form::Name)) return {};
    statements.push_back(statement.with(Form::Assign, "", {*target, *value}));
    statements.back().range = {target->range.begin, value->range.end};
    statements.back().lead = statement.lead;
  }
  return statements;
}

Json readStatement(const Node& statement, const Namespace& names, std::vector<Origin>* origins) {
  // Several names in one assignment are parameters only if each of them is.
  Json parameters = Json::object();
  const std::vector<Node> each = separated(statement);
  for (const Node& part : each) {
    const std::string& name = part.parts[0].name;
    if (names.hasBound(name) || names.isParameter(name)) break;
    try {
      parameters[name] = parameterOf(part.parts[1], names);
    } catch (const NeedsCode&) {
      break;
    }
  }
  if (each.empty() || parameters.size() < each.size()) return StatementReader(statement, names, origins).read();
  Json fragment = {{"parameters", std::move(parameters)}};
  const std::string comment =
      statement.source->commentsIn({statement.lead, statement.source->endOfLine(statement.range.end)});
  if (!comment.empty()) addComment(*commentedIn(fragment), "comment", comment);
  return fragment;
}

Json readBlock(std::span<const Node> statements, Namespace& names, Holder holder, std::vector<Origin>* origins) {
  for (const Node& statement : statements) {
    for (const std::string& name : namesBoundBy(statement)) names.foresee(name);
  }
  Json content = Json::object();
  // The comments of a line that stores nothing go to the next that does.
  std::string waiting;
  const auto wait = [&](const std::string& text) { waiting += (waiting.empty() || text.empty() ? "" : "\n") + text; };
  bool isFirst = true;
  for (const Node& statement : statements) {
    const bool isText = isDocstring(statement);
    const bool isHeading = isText && isFirst && holder != Holder::Group;
    isFirst = isFirst && statement.is(Form::Pass);
    Json fragment = isHeading ? headingOf(statement.parts[0].name, holder == Holder::Definition) : Json::object();
    if (!isText && !statement.is(Form::Pass)) fragment = readStatement(statement, names, origins);
    const bool isVerbatim = statement.is(Form::Lone) && statement.parts[0].callee() == "verbatim";
    const bool keepsComments = !isVerbatim && std::ranges::any_of(fragment.items(), [](const auto& field) {
      return field.value().is_structured() && field.key() != "faces";
    });
    if (!keepsComments) {
      wait(statement.source->commentsIn({statement.lead, statement.source->endOfLine(statement.range.end)}));
      if (isText && !isHeading) wait(trimmed(statement.parts[0].name));
    } else if (!waiting.empty()) {
      addComment(*commentedIn(fragment), "comment", std::exchange(waiting, ""));
    }
    names.add(fragment);
    merge(content, std::move(fragment), statement, origins);
  }
  if (!content.contains("steps")) content["steps"] = Json::array();
  if (holder == Holder::Design) addComment(content, "comment", waiting);
  return content;
}

}  // namespace trammel::script
