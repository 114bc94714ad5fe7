// A CadQuery program, which expands into the steps that its calls made.
#include "skills/program.hpp"

#include <algorithm>

#include "document/json_text.hpp"
#include "document/text.hpp"
#include "skills/registry.hpp"

namespace trammel {
namespace {

[[noreturn]] void fail(const Json& fault) {
  const Error error(fault.at("code"), fault.at("message"), fault.at("hint"));
  if (!fault.contains("line")) throw Error(error);
  throw ProgramError(error.within("Line " + fault["line"].dump()), fault["line"].get<int>());
}

void stopAfter(const std::string& id, Json& expansion) {
  Json& steps = expansion["steps"];
  const auto last = std::find_if(steps.begin(), steps.end(), [&](const Json& step) { return step.at("id") == id; });
  if (last == steps.end()) throw Error("unknown_name", "The program makes no step " + quote(id), "Leave until out.");
  steps.erase(last + 1, steps.end());
  expansion.erase("checks");
}

Outcome outcomeOf(const Json& reply, const Args& until) {
  if (reply.contains("error")) fail(reply["error"]);
  const Json& made = reply.at("result");
  Outcome outcome{.warnings = made.value("warnings", std::vector<std::string>()),
                  .expansion = {{"steps", made.at("steps")}, {"checks", made.value("checks", Json::array())}}};
  if (const std::string printed = made.value("printed", ""); !printed.empty())
    outcome.notes.push_back("It printed: " + printed);
  if (until) stopAfter(until.text(), outcome.expansion);
  return outcome;
}

Outcome program(const Call& call) {
  if (!programRunner())
    throw Error("unavailable", "This kernel has no Python", "Open the program in the page or with the command line.");
  const Json& set = call["set"].json();
  const Json job = {{"source", call["source"].text()}, {"values", set.is_null() ? Json::object() : set}};
  // The program chose this text, so nothing in it is trusted more than a document is.
  const Json reply = parseJsonText(programRunner()(job.dump()));
  try {
    return outcomeOf(reply, call["until"]);
  } catch (const Json::exception&) {
    throw Error("python_error", "The program's result cannot be read", "");
  }
}

}  // namespace

std::function<std::string(const std::string&)>& programRunner() {
  static std::function<std::string(const std::string&)> runner;
  return runner;
}

Skills programSkills() {
  return {
      {Level::Macro,
       {"program",
        "A CadQuery program. Its calls become steps, as a group's are, and its result's bodies are ID/NAME",
        {required("source", {Kind::Verbatim, "Python"}, "Python"),
         optional("set", {Kind::Numbers, "numbers"}, "Values for its top-level names that are given a number"),
         optional("until", type::text(), "The id of one of its steps, after which it stops")},
        R"J({"source": "import cadquery as cq\nside = 10\nresult = cq.Workplane().box(side, side, 2)", "set": {"side": 20}})J"},
       "those of its steps",
       program}};
}

}  // namespace trammel
