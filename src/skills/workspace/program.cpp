// A CadQuery program, which expands into the steps that its calls made.
#include "skills/program.hpp"

#include "document/json_text.hpp"
#include "skills/registry.hpp"

namespace trammel {
namespace {

Outcome program(const Call& call) {
  if (!programRunner())
    throw Error("unavailable", "This kernel has no Python", "Open the program in the page or with the command line.");
  const Json& set = call["set"].json();
  const Json job = {{"source", call["source"].text()}, {"values", set.is_null() ? Json::object() : set}};
  // The program chose this text, so nothing in it is trusted more than a document is.
  Json reply = parseJsonText(programRunner()(job.dump()));
  if (reply.contains("error")) {
    const Json& fault = reply["error"];
    const Error error(fault.value("code", ""), fault.value("message", ""), fault.value("hint", ""));
    throw fault.contains("line") ? error.within("Line " + fault["line"].dump()) : error;
  }
  Json& made = reply["result"];
  Outcome outcome{.expansion = {{"steps", std::move(made["steps"])}, {"checks", made.value("checks", Json::array())}}};
  if (const std::string printed = made.value("printed", ""); !printed.empty())
    outcome.notes.push_back("It printed: " + printed);
  return outcome;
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
         optional("set", {Kind::Numbers, "numbers"}, "Values for its top-level names that are given a number")},
        R"J({"source": "import cadquery as cq\nside = 10\nresult = cq.Workplane().box(side, side, 2)", "set": {"side": 20}})J"},
       "those of its steps",
       program}};
}

}  // namespace trammel
