#include "cadquery/steps.hpp"

#include <algorithm>
#include <format>

#include "cadquery/arguments.hpp"
#include "cadquery/expressions.hpp"
#include "cadquery/python.hpp"
#include "document/text.hpp"
#include "executor/definitions.hpp"
#include "skills/registry.hpp"

namespace trammel {
namespace {

/// Python takes 20 loops within each other.
constexpr int kDeepestGroups = 20;

bool changesNoShape(const std::string& skill) { return skill == "material" || skill == "measure" || skill == "fit"; }

Json taken(Json& args, const char* field, const Json& otherwise) {
  Json value = args.value(field, otherwise);
  args.erase(field);
  return value;
}

std::string published(const Json& faces, Variables& variables) {
  std::vector<std::string> items;
  for (const auto& [role, selector] : faces.items()) {
    items.push_back(python::literal(role) + ": " + argumentCode(type::faces(), selector, variables));
  }
  return items.empty() ? "" : "\n" + python::enclosed(variables.library().use("publish_faces") + "({", items, "})\n");
}

}  // namespace

std::string StepWriter::blocks(const Json& steps, Variables& variables) {
  std::string code;
  for (const Json& step : steps) {
    try {
      code += (code.empty() ? "" : "\n") + block(step, variables);
    } catch (const Error& error) {
      throw error.within("Step " + quote(step.value("id", Json())));
    }
  }
  return code;
}

std::string StepWriter::block(const Json& step, Variables& variables) {
  const std::string id = step.at("id");
  const std::string skill = lower(step.at("skill").get<std::string>());
  const Json note = step.value("note", Json());
  const std::string heading =
      "# " + python::commentText(id + ": " + skill + (note.is_string() ? ". " + note.get<std::string>() : ""));
  const std::string suppressed = argumentCode(type::flag(), step.value("suppressed", Json(false)), variables);
  if (suppressed == "True") return heading + " (suppressed)\n";
  if (changesNoShape(skill)) return heading + " (changes no shape)\n";

  const bool nests = skill == "group" || skill == "component";
  const std::string helper = nests ? "group_step" : skill + "_step";
  const Skill* found = findSkill(skill);
  if (found == nullptr || !Library::defines(helper)) throw python::inexpressible("the skill " + quote(skill));
  const Arguments& declared = found->declaration.arguments;
  const Json args = declaredFields(declared, step.value("args", Json::object()));
  std::string code;
  if (nests) {
    code = group(id, declared, args, variables);
  } else {
    std::vector<std::string> items = keywords(helper, declared, args, variables);
    items.insert(items.begin(), python::literal(id));
    code = python::enclosed(variables.library().use(helper) + "(", items, ")\n");
  }
  return heading + "\n" + (suppressed == "False" ? code : "if not (" + suppressed + "):\n" + python::indented(code));
}

std::vector<std::string> StepWriter::keywords(const std::string& helper, const Arguments& declared, const Json& args,
                                              Variables& variables) {
  Variables copy(variables, &variables);
  const std::string index = args.contains("repeat") ? copy.declareIndex() : "";
  std::vector<std::string> items;
  for (const auto& [name, given] : args.items()) {
    const std::string keyword = python::isKeyword(name) ? name + "_" : name;
    if (!Library::accepts(helper, keyword)) throw python::inexpressible("the argument " + quote(name));
    variables.library().enable(name);
    const Type& type = std::ranges::find(declared, name, &Argument::name)->type;
    const std::string code = name == "standard" ? screws_.lookUp(given, copy) : argumentCode(type, given, copy);
    items.push_back(std::format("{}={}{}", keyword, copy.indexWasRead() ? "lambda " + index + ": " : "", code));
  }
  return items;
}

std::string StepWriter::group(const std::string& id, const Arguments& declared, Json args, Variables& variables) {
  if (++depth_ > kDeepestGroups) throw python::inexpressible("groups nested more than 20 deep");
  Json content = Json::object();
  for (const char* field : {"steps", "parameters", "faces", "checks"})
    content[field] = taken(args, field, Json::object());
  const Json use = taken(args, "use", nullptr);
  const Json version = taken(args, "version", 1);
  const Json set = taken(args, "set", Json::object());
  std::vector<std::string> items = keywords("group_step", declared, args, variables);
  items.insert(items.begin(), python::literal(id));

  Variables caller(variables, &variables);
  const std::string index = args.contains("repeat") ? caller.declareIndex() : "_";
  Variables* outer = &caller;
  if (!use.is_null()) {
    if (!use.is_string() || use.get<std::string>().find('{') != std::string::npos || !version.is_number()) {
      throw python::inexpressible("a macro that parameters choose");
    }
    const Definition macro = definitionOf(document_, use, version);
    content = macro.content;
    outer = macro.isBuiltIn ? nullptr : &parameters_;
    items.emplace_back("one_body=True");
  }
  const Json parameters = content.value("parameters", Json::object());
  std::map<std::string, std::string> given;
  for (const auto& [name, value] : set.items()) {
    given[name] = holdsText(parameters.value(name, Json())) ? textCode(value, caller) : numberCode(value, caller);
  }

  Variables own(caller, outer);
  std::string body = own.declare(parameters, given);
  // The model is in the group's frame by now, and the kernel measures it in the caller's.
  if (body.find("measure_") != std::string::npos)
    throw python::inexpressible("a group's parameter that reads the model");
  body += (body.empty() ? "" : "\n") + blocks(content["steps"], own);
  body += published(content.value("faces", Json::object()), own);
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
