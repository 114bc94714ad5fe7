#include "api/declarations.hpp"

#include <algorithm>

#include "document/outline.hpp"
#include "document/typescript.hpp"
#include "skills/vocabulary.hpp"

namespace trammel {
namespace {

Type byDeclaration(const std::vector<const Declaration*>& all, const std::string& label) {
  Arguments entries;
  for (const Declaration* each : all) {
    Arguments arguments = each->arguments;
    for (Argument& argument : arguments) {
      // A group's content is as a document's.
      const auto same = std::ranges::find(documentFields(), argument.name, &Argument::name);
      if (argument.type.kind == Kind::Steps) argument.type = same->type;
    }
    entries.push_back(required(each->name, type::object(std::move(arguments)), each->summary));
  }
  return type::object(std::move(entries), label);
}

}  // namespace

Json typeScriptDeclarations() {
  Arguments fields = documentFields();
  std::erase_if(fields, [](const Argument& field) { return field.name == "log"; });
  TypeScriptWriter design("Expression", {"Json"});
  design.add(type::object(std::move(fields), "design"));
  TypeScriptWriter arguments("Expression", {"Json", "Step", "Check"});
  arguments.add(byDeclaration(vocabulary().skills, "skillArguments"));
  arguments.add(byDeclaration(vocabulary().checks, "checkArguments"));
  return {{"design", design.source()}, {"arguments", arguments.source()}};
}

}  // namespace trammel
