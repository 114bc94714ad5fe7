#include "cadquery/library.hpp"

#include <algorithm>
#include <array>
#include <sstream>
#include <vector>

#include "cadquery/python.hpp"
#include "document/expression.hpp"
#include "embedded/cadquery_helpers.hpp"

namespace trammel {
namespace {

constexpr std::string_view kOptional = "  # optional: ";

/// Each file needs only those before it.
constexpr std::array kFiles = {"arithmetic", "space",    "body",   "surfaces", "state",      "selecting",
                               "outlines",   "profiles", "solids", "tooling",  "primitives", "sweeps",
                               "holes",      "dressing", "shafts", "workspace"};

/// An import, or a statement at the margin with the comment or decorator above it.
struct Definition {
  std::string name;
  std::string text;

  bool isImport() const { return text.starts_with("import ") || text.starts_with("from "); }
};

std::string wordAt(const std::string& text, size_t at) {
  const auto start = text.begin() + static_cast<ptrdiff_t>(at);
  return {start, std::find_if_not(start, text.end(), isNameCharacter)};
}

void addDefinitions(const std::string& file, std::vector<Definition>& all) {
  std::istringstream lines(file.substr(file.find("annotations\n") + 12));
  std::string above;
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("from .")) continue;
    if (line.starts_with("import ") || line.starts_with("from ")) {
      const std::string name = line.substr(line.rfind(' ') + 1);
      if (std::ranges::find(all, name, &Definition::name) == all.end()) all.push_back({name, line + "\n"});
    } else if (line.starts_with('#') || line.starts_with('@')) {
      above += line + "\n";
    } else if (!line.empty() && isNameCharacter(line[0])) {
      const bool introduced = line.starts_with("def ") || line.starts_with("class ");
      all.push_back({wordAt(line, introduced ? line.find(' ') + 1 : 0), std::exchange(above, "") + line + "\n"});
    } else if (!all.empty()) {
      all.back().text += line + "\n";
    }
  }
}

const std::vector<Definition>& definitions() {
  static const std::vector<Definition> all = [] {
    std::vector<Definition> found;
    for (const std::string_view wanted : kFiles) {
      for (const auto& [file, text] : embedded::kCadQueryHelpers) {
        if (file == wanted) addDefinitions(text, found);
      }
    }
    for (Definition& each : found) each.text.erase(each.text.find_last_not_of('\n') + 2);
    return found;
  }();
  return all;
}

/// The names in Python code, without attributes, comments and plain strings.
std::set<std::string> namesIn(const std::string& code, bool calledOnly) {
  std::set<std::string> names;
  for (size_t at = 0; at < code.size();) {
    if (code.compare(at, 3, R"(""")") == 0) {
      at = code.find(R"(""")", at + 3) + 3;
    } else if (code[at] == '"' || code[at] == '#') {
      at = code.find(code[at] == '"' ? '"' : '\n', at + 1) + 1;
    } else if (const std::string word = wordAt(code, at); !word.empty()) {
      const bool attribute = at > 0 && code[at - 1] == '.';
      const bool defined = at > 3 && code.compare(at - 4, 4, "def ") == 0;
      at += word.size();
      if (!attribute && !defined && (!calledOnly || code[at] == '(')) names.insert(word);
    } else {
      ++at;
    }
  }
  return names;
}

std::string withOptions(const std::string& text, const std::set<std::string>& enabled) {
  std::istringstream lines(text);
  std::string kept;
  for (std::string line; std::getline(lines, line); kept += line + "\n") {
    const size_t mark = line.find(kOptional);
    if (mark == std::string::npos) continue;
    const std::string word = line.substr(mark + kOptional.size());
    line.erase(enabled.contains(word) ? mark : line.find_first_not_of(' '));
    if (enabled.contains(word)) continue;
    line += "raise NotImplementedError(" + python::literal("Exported without " + word.substr(word[0] == '.')) + ")";
  }
  return kept;
}

}  // namespace

bool Library::reserves(const std::string& name) {
  static const std::set<std::string> reserved = [] {
    std::set<std::string> names = {
        "_",    "build", "result", "SCREWS", "abs", "bool",  "classmethod",        "dict", "float", "int",
        "list", "max",   "min",    "set",    "str", "tuple", "NotImplementedError"};
    for (const Definition& each : definitions()) {
      names.insert(each.name);
      names.merge(namesIn(each.text, true));
    }
    return names;
  }();
  return reserved.contains(name) || python::isKeyword(name);
}

bool Library::defines(const std::string& name) {
  return std::ranges::find(definitions(), name, &Definition::name) != definitions().end();
}

bool Library::accepts(const std::string& helper, const std::string& keyword) {
  static const std::set<std::string> ofCopies = {"body", "mode", "repeat", "mirror"};
  const std::string& text = std::ranges::find(definitions(), helper, &Definition::name)->text;
  const std::string signature = text.substr(0, text.find(") -> "));
  return signature.find(" " + keyword + ": ") != std::string::npos || (text[0] == '@' && ofCopies.contains(keyword));
}

bool Library::knows(const std::string& word) {
  return std::ranges::any_of(
      definitions(), [&](const Definition& each) { return each.text.find('"' + word + '"') != std::string::npos; });
}

std::string Library::use(const std::string& name) { return *used_.insert(name).first; }

void Library::useAll(const std::string& prefix) {
  for (const Definition& each : definitions()) {
    if (each.name.starts_with(prefix)) use(each.name);
  }
}

std::string Library::takeSource(const std::map<std::string, std::string>& tables) {
  std::map<std::string, std::string> texts;
  for (std::vector<std::string> wanted(used_.begin(), used_.end()); !wanted.empty();) {
    const auto found = std::ranges::find(definitions(), wanted.back(), &Definition::name);
    wanted.pop_back();
    if (found == definitions().end() || !given_.insert(found->name).second) continue;
    const std::string& text = texts[found->name] =
        tables.contains(found->name) ? tables.at(found->name) : withOptions(found->text, enabled_);
    if (!found->isImport()) std::ranges::copy(namesIn(text, false), std::back_inserter(wanted));
  }
  std::string source;
  for (const Definition& each : definitions()) {
    if (texts.contains(each.name) && !each.isImport()) source += texts[each.name] + "\n\n";
  }
  return source;
}

std::string Library::imports() const {
  std::array<std::set<std::string>, 4> groups;
  for (const Definition& each : definitions()) {
    if (!given_.contains(each.name) || !each.isImport()) continue;
    const bool standard = each.name != "cq" && !each.text.starts_with("from OCP");
    groups.at((standard ? 0 : 2) + (each.text.starts_with("from ") ? 1 : 0)).insert(each.text);
  }
  groups[2].insert("\n");
  std::string lines;
  for (const auto& group : groups) {
    for (const std::string& line : group) lines += line;
  }
  return lines;
}

}  // namespace trammel
