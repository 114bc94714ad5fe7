#include "api/manual.hpp"

#include <algorithm>

#include "embedded/guide.hpp"
#include "executor/definitions.hpp"
#include "script/printing/entries.hpp"
#include "skills/registry.hpp"
#include "skills/sketch.hpp"
#include "skills/tooling.hpp"
#include "solver/check.hpp"

namespace trammel {
namespace {

constexpr std::array<const char*, 5> kLevels = {"L0 workspace", "L1 primitives", "L2 machined features", "L3 assembly",
                                                "L4 macros"};

/// The prose in src/api/guide, which the reference page has, and from there the planner's help.
std::string prose(std::string_view name) {
  return std::ranges::find_if(embedded::kGuide, [&](const auto& entry) { return entry.first == name; })->second;
}

std::string tableCell(const std::string& text) {
  std::string cell;
  for (const char c : text) cell += c == '|' ? "\\|" : std::string(1, c);
  return cell;
}

/// Writes declarations as Markdown.
class Writer {
 public:
  void paragraph(const std::string& text) { text_ += text + (text.ends_with('\n') ? "\n" : "\n\n"); }

  void entry(const std::string& name, const std::string& summary, const Arguments& arguments, const std::string& faces,
             const std::string& example, const std::vector<std::string>& positional = {}) {
    paragraph("### " + name + "\n\n" + summary + ".");
    text_ += "| Argument | Type | Meaning |\n|---|---|---|\n";
    for (const Argument& argument : arguments) {
      text_ += "| `" + argument.name + "`" + (argument.required ? " (required)" : "") + " | `" +
               tableCell(typeOf(argument)) + "` | " + tableCell(argument.summary) + " |\n";
    }
    text_ += "\n";
    if (!positional.empty()) paragraph("By position: " + listOf(positional) + ".");
    if (!faces.empty()) paragraph("Faces: " + faces + ".");
    if (!example.empty()) paragraph("```python\n" + example + "\n```");
  }

  void heading(const std::string& title) { text_ += (text_.ends_with("\n\n") ? "## " : "\n## ") + title + "\n\n"; }
  const std::string& text() const { return text_; }

 private:
  static std::string typeOf(const Argument& argument) {
    return labelOf(argument.type) + (argument.fallback.is_null() ? "" : " = " + argument.fallback.dump());
  }

  std::string text_;
};

/// A macro's parameters are those with a label; the others are its own working.
Arguments argumentsOf(const tree::Definition& macro) {
  Arguments arguments;
  for (const tree::Parameter& declared : macro.parameters) {
    if (!declared.label) continue;
    const std::vector<std::string> choices = declared.choiceNames();
    Type kind = choices.empty() ? (declared.isFreeText ? type::text() : type::number()) : type::choice(choices);
    if (choices.size() > 14) kind.label = quote(choices[0]) + "|" + quote(choices[1]) + "|…|" + quote(choices.back());
    arguments.push_back(optional(declared.name, kind, declared.label.text(), declared.value.json()));
  }
  return arguments;
}

std::string manual() {
  Writer out;
  out.paragraph(prose("basics"));
  for (size_t level = 0; level < kLevels.size(); ++level) {
    out.heading(std::string("Skills: ") + kLevels.at(level));
    for (const auto& [own, declaration, faces, run] : allSkills()) {
      if (static_cast<size_t>(own) == level)
        out.entry(declaration.name, declaration.summary, declaration.arguments, faces,
                  script::stepExample(declaration, scriptVocabulary()), script::positionalOf(declaration));
    }
  }
  out.heading("Types");
  for (const Type& type : labelledTypes()) out.entry(type.label, "An object", type.fields, "", "");
  out.heading("Macros and families");
  out.paragraph(prose("definitions"));
  for (const auto& [name, summary, arguments, faces] : macroEntries()) out.entry(name, summary, arguments, faces, "");
  out.heading("Checks");
  out.paragraph(prose("checks"));
  for (const auto& [declaration, measure] : allChecks()) {
    out.entry(declaration.name, declaration.summary, declaration.arguments, "",
              script::checkExample(declaration, scriptVocabulary()), script::positionalOf(declaration));
  }
  return out.text();
}

}  // namespace

std::vector<Type> labelledTypes() {
  const Skill& mate = *findSkill("mate");
  return {profileType().members[0], pathType().members[0].members[1], repeatArgument().type,
          mate.declaration.arguments[1].type.members[0]};
}

std::vector<MacroEntry> macroEntries() {
  std::vector<MacroEntry> entries;
  for (const auto& [name, versions] : builtInMacros()) {
    const auto& [version, macro] = *versions.rbegin();
    std::vector<std::string> faces;
    for (const tree::Value& face : macro.faces.items) faces.push_back(face.key);
    const std::string newest = version > 1 ? ". Give version=" + std::to_string(version) : "";
    entries.push_back({name, macro.summary.text() + newest, argumentsOf(macro), listOf(faces)});
  }
  return entries;
}

std::string referencePage() {
  return "# Skills and checks\n\n`npm run task reference` writes this page from the kernel's registry. A planner looks "
         "up "
         "the same with its `help` tool.\n\n" +
         manual();
}

}  // namespace trammel
