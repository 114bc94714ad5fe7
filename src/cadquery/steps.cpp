#include "cadquery/steps.hpp"

#include <algorithm>
#include <array>
#include <format>

#include "cadquery/arguments.hpp"
#include "cadquery/code.hpp"
#include "cadquery/expressions.hpp"
#include "cadquery/python.hpp"
#include "document/formula.hpp"
#include "document/text.hpp"
#include "executor/definitions.hpp"

namespace trammel {
namespace {

/// Python takes 20 loops within each other.
constexpr int kDeepestGroups = 20;

bool changesNoShape(const std::string& skill) { return skill == "material" || skill == "measure" || skill == "fit"; }

bool nests(const tree::Step& step) { return step.skill->name == "group" || step.skill->name == "component"; }

bool isContent(const std::string& argument) {
  return std::ranges::count(std::array{"steps", "parameters", "faces", "checks", "use", "version", "set"}, argument) >
         0;
}

std::string published(const tree::Value& faces, Variables& variables) {
  std::vector<std::string> items;
  items.reserve(faces.items.size());
  for (const tree::Value& selector : faces.items)
    items.push_back(python::literal(selector.key) + ": " + argumentCode(selector, variables));
  return items.empty() ? "" : "\n" + python::enclosed(variables.library().use("publish_faces") + "({", items, "})\n");
}

}  // namespace

std::string StepWriter::blocks(const tree::Block& content, Variables& variables) {
  std::string code;
  for (const tree::Step& step : content.steps) {
    try {
      code += (code.empty() ? "" : "\n") + block(step, variables);
    } catch (const Error& error) {
      throw error.within("Step " + quote(step.id));
    }
  }
  return code;
}

std::string StepWriter::block(const tree::Step& step, Variables& variables) {
  // The build has not seen the steps of a group that a condition suppresses.
  if (step.fault) throw Error(*step.fault);
  const std::string& skill = step.skill->name;
  const std::string heading =
      "# " + python::commentText(step.id + ": " + skill + (step.note.isText() ? ". " + step.note.text() : ""));
  const std::string suppressed = step.suppressed ? argumentCode(step.suppressed, variables) : "False";
  if (suppressed == "True") return heading + " (suppressed)\n";
  if (changesNoShape(skill)) return heading + " (changes no shape)\n";
  if (skill == "code" && suppressed == "False")
    return heading + "\n" + statementsCode(step.args["source"].text(), variables);
  const Argument* body = script::argumentNamed(step.skill->arguments, "body");
  if (body != nullptr && (body->required || step.args["mode"]) && !step.args["body"])
    throw python::inexpressible("a step that does not name its body");

  const std::string helper = nests(step) ? "group_step" : skill + "_step";
  if (!Library::defines(helper)) throw python::inexpressible("the skill " + quote(skill));
  const std::string code =
      nests(step) ? group(step, variables)
                  : python::enclosed(variables.library().use(helper) + "(", keywords(helper, step, variables), ")\n");
  return heading + "\n" + (suppressed == "False" ? code : "if not (" + suppressed + "):\n" + python::indented(code));
}

std::vector<std::string> StepWriter::keywords(const std::string& helper, const tree::Step& step, Variables& variables) {
  Variables copy(variables, &variables);
  const std::string index = step.args["repeat"] ? copy.declareIndex() : "";
  std::vector<std::string> items = {python::literal(step.id)};
  for (const tree::Value* given : declaredFields(step.args)) {
    const std::string& name = given->argument->name;
    if (nests(step) && isContent(name)) continue;
    const std::string keyword = python::isKeyword(name) ? name + "_" : name;
    if (!Library::accepts(helper, keyword)) throw python::inexpressible("the argument " + quote(name));
    variables.library().enable(name);
    const std::string code = name == "standard" ? screws_.lookUp(*given, copy) : argumentCode(*given, copy);
    items.push_back(std::format("{}={}{}", keyword, copy.indexWasRead() ? "lambda " + index + ": " : "", code));
  }
  return items;
}

std::string StepWriter::group(const tree::Step& step, Variables& variables) {
  if (++depth_ > kDeepestGroups) throw python::inexpressible("groups nested more than 20 deep");
  std::vector<std::string> items = keywords("group_step", step, variables);
  Variables caller(variables, &variables);
  const std::string index = step.args["repeat"] ? caller.declareIndex() : "_";
  Variables* outer = &caller;
  const tree::Block* content = step.body.get();
  if (content == nullptr) {
    const tree::Value& use = step.args["use"];
    const tree::Value& version = step.args["version"];
    if (!use.isText() || !use.pattern().isPlain() || (version && !version.isNumber()))
      throw python::inexpressible("a macro that parameters choose");
    const Definition macro = definitionOf(design_, use.text(), versionIn(step));
    content = &macro.content;
    outer = macro.isBuiltIn ? nullptr : &parameters_;
    items.emplace_back("one_body=True");
  }

  Variables own(caller, outer);
  std::string body = own.declare(content->parameters, step.args["set"], caller);
  // The model is in the group's frame by now, and the kernel measures it in the caller's.
  if (body.find("measure_") != std::string::npos)
    throw python::inexpressible("a group's parameter that reads the model");
  body += (body.empty() ? "" : "\n") + blocks(*content, own);
  body += published(content->faces, own);
  --depth_;
  return python::enclosed("for " + index + " in " + variables.library().use("group_step") + "(", items, "):\n") +
         python::indented(runnable(body));
}

std::string runnable(const std::string& lines) {
  for (size_t at = 0; at < lines.size(); at = lines.find('\n', at) + 1) {
    if (lines[at] != '#' && lines[at] != '\n') return lines;
  }
  return lines + "pass\n";
}

}  // namespace trammel
