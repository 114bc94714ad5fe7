#include "script/reading/design.hpp"

#include <algorithm>

#include "document/document.hpp"
#include "document/json_text.hpp"
#include "document/text.hpp"
#include "script/running/builtins.hpp"
#include "script/syntax/parser.hpp"

namespace trammel::script {
namespace {

const Node* callOf(const Node& statement) {
  if (!statement.is(Form::Assign) && !statement.is(Form::Lone) && !statement.is(Form::With)) return nullptr;
  const Node& value = statement.is(Form::With) ? statement.parts[0] : statement.parts.back();
  return value.is(Form::Call) ? &value : nullptr;
}

}  // namespace

std::string keyOf(const Node& statement) {
  const Node* call = callOf(statement);
  if (const Node* id = call != nullptr ? call->keyword("id") : nullptr) return id->name;
  if (statement.is(Form::Def) || statement.is(Form::With)) return statement.name;
  return statement.is(Form::Assign) && statement.parts[0].is(Form::Name) ? statement.parts[0].name : "";
}

const Node* beforeOf(const Node& statement) {
  const Node* call = callOf(statement);
  return call != nullptr ? call->keyword("before") : nullptr;
}

void place(std::vector<Placed>& all, Placed one, const Node* before) {
  const auto at = before == nullptr ? all.end() : std::ranges::find_if(all, [&](const Placed& each) {
    return each.list == "steps" && each.key == before->name;
  });
  if (before != nullptr && at == all.end())
    before->fail("unknown_name", "No earlier step is called " + quote(before->name), "Name the step to go before.");
  all.insert(at, std::move(one));
}

Json readDesign(std::span<const Node> statements, const Vocabulary& vocabulary, std::vector<Origin>& origins) {
  Namespace names(vocabulary);
  Json content = readBlock(statements, names, Holder::Design, &origins);
  for (const Origin& origin : origins) {
    if (origin.list != "faces" && origin.list != "item") continue;
    origin.source->fail(origin.range.begin, "syntax", origin.list + " belongs in a macro or a group", "Remove it.");
  }
  Json document = {{"format", kFormat}};
  for (const char* field : {"title", "description", "parameters", "definitions", "steps", "checks"}) {
    if (content.contains(field)) document[field] = nullptr;
  }
  for (auto& [field, value] : content.items()) document[field] = std::move(value);
  requireDocument(document);
  return document;
}

void addClosingComment(const Node& root, Json& document) {
  const std::string comment = root.source->commentsIn({root.lead, root.range.end});
  if (comment.empty()) return;
  const Json before = document.value("comment", Json());
  document["comment"] = before.is_string() ? before.get<std::string>() + "\n" + comment : comment;
}

Json linesOf(const std::vector<Origin>& origins, const Source& source) {
  Json lines = {{"parameters", Json::object()},
                {"definitions", Json::object()},
                {"steps", Json::object()},
                {"checks", Json::array()}};
  // Each list is filled without a search, which would take the square of its length.
  for (const Origin& origin : origins) {
    if (!lines.contains(origin.list) || origin.key.empty()) continue;
    const bool isHere = origin.source == &source;
    const Json span = isHere ? Json{source.lineOf(origin.range.begin), source.lineOf(origin.range.end)} : Json();
    if (origin.list == "checks") {
      lines["checks"].push_back(span);
    } else if (isHere) {
      lines[origin.list].get_ref<Json::object_t&>().emplace_back(origin.key, span);
    }
  }
  return lines;
}

Script readScript(std::string_view text, const Vocabulary& vocabulary) {
  Parsed parsed = parseStatements(text);
  std::vector<Placed> placed;
  for (Node& statement : parsed.root.parts) {
    const Node* before = beforeOf(statement);
    place(placed, {"steps", keyOf(statement), std::move(statement)}, before);
  }
  std::vector<Node> statements;
  for (Placed& each : placed) statements.push_back(std::move(each.statement));
  std::vector<Origin> origins;
  Script script{readDesign(statements, vocabulary, origins)};
  addClosingComment(parsed.root, script.document);
  script.lines = linesOf(origins, *parsed.source);
  return script;
}

Json readMacro(std::string_view text, const Vocabulary& vocabulary) {
  Namespace names(vocabulary);
  return readBlock(parseStatements(text).root.parts, names, Holder::Definition);
}

Json readParameters(std::string_view text) {
  static const tree::Vocabulary nothing;
  const Vocabulary vocabulary(nothing);
  const Parsed parsed = parseStatements(text);
  Namespace names(vocabulary);
  for (const std::string& name : namesBoundBy(parsed.root)) names.foresee(name);
  Json parameters = Json::object();
  for (const Node& statement : parsed.root.parts) {
    if (statement.is(Form::Lone)) continue;
    const Node& value = statement.is(Form::Assign) ? statement.parts.back() : statement;
    const std::string& function = value.callee();
    if (!statement.is(Form::Assign) || !(function.empty() || function == "param" || isBuiltIn(function))) break;
    const Json fragment = readStatement(statement, names);
    if (!fragment.contains("parameters")) break;
    names.add(fragment);
    parameters.update(fragment["parameters"]);
  }
  return parameters;
}

bool isScript(std::string_view text) {
  requirePlainText(text);
  while (!text.empty()) {
    const size_t space = std::string_view(" \t\r\n").find(text[0]) != std::string::npos ? 1 : oddSpaceAt(text);
    if (space == 0 && !text.starts_with("```") && !text.starts_with('#')) break;
    text.remove_prefix(space > 0 ? space : std::min(text.find_first_of("\r\n"), text.size()));
  }
  return text.empty() || std::string_view("{[/").find(text[0]) == std::string::npos;
}

}  // namespace trammel::script
