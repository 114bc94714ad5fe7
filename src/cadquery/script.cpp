#include "cadquery/script.hpp"

#include <format>

#include "cadquery/python.hpp"
#include "cadquery/steps.hpp"

namespace trammel {
namespace {

// The title comes after two lines of our own, since Python reads the file's encoding from a comment in those.
constexpr const char* kLayout = R"(# A CadQuery script written by Trammel. Millimetres and degrees, Z up.
# Change the parameters and run it: `result` is the model.
{title}from __future__ import annotations

{imports}
# --- Parameters ---

{parameters}

# --- Steps ---


def build() -> None:
{steps}

# --- Helpers: CadQuery's solids, with names on their faces that outlive a change of parameters ---

{helpers}# --- Result ---

build()
result = finished({volume})
)";

std::string filledLayout(const std::map<std::string, std::string>& sections) {
  std::string script;
  std::string_view rest = kLayout;
  for (size_t open = 0; (open = rest.find('{')) != std::string_view::npos; rest.remove_prefix(rest.find('}') + 1)) {
    script += rest.substr(0, open);
    script += sections.at(std::string(rest.substr(open + 1, rest.find('}') - open - 1)));
  }
  return script += rest;
}

/// The script holds itself to our volume for as long as its parameters are as exported.
std::string expectedVolume(const Json& report, Variables& variables) {
  double volume = 0;
  for (const Json& body : report.at("bodies")) volume += body.at("volume").get<double>();
  std::vector<std::string> names;
  std::vector<std::string> values;
  for (const Json& parameter : report.at("parameters")) {
    const Json& value = parameter.at("value");
    names.push_back(variables.reference(parameter.at("name")));
    values.push_back(value.is_string() ? python::literal(value.get<std::string>())
                                       : python::literal(value.get<double>()));
  }
  std::string figure = std::format("volume={:.10g}", volume);
  if (names.empty()) return figure;
  return figure + " if " + python::enclosed("[", names, "]") + " == " + python::enclosed("[", values, "]") +
         " else None";
}

}  // namespace

std::string cadQueryScript(const tree::Design& design, const Json& set, const Json& report) {
  Library library;
  ScrewTable screws;
  Variables variables(library);
  const tree::Value given(set);
  const std::string parameters = variables.declare(design.parameters(), given, variables);
  // Parameters come before the helpers, so the functions that they call come earlier still.
  const std::string early = library.takeSource();
  library.use("finished");
  const std::string steps = StepWriter(design, variables, screws).blocks(design.block(), variables);
  const std::string helpers = library.takeSource({{"KEY_SIZES", keyTable()}});
  const tree::Value& title = design.title();
  return filledLayout(
      {{"title", title.isText() ? "#\n# " + python::commentText(title.text()) + "\n" : ""},
       {"imports", library.imports() + (early.empty() ? "" : "\n\n" + early.substr(0, early.size() - 1))},
       {"parameters", parameters},
       {"steps", python::indented(runnable(steps))},
       {"helpers", screws.source() + helpers},
       {"volume", expectedVolume(report, variables)}});
}

}  // namespace trammel
