#pragma once

#include <map>
#include <set>
#include <string>

namespace trammel {

/// The part of src/cadquery/helpers that one script needs.
class Library {
 public:
  /// Whether a script's variable of this name would hide something that a helper uses.
  static bool reserves(const std::string& name);
  static bool defines(const std::string& name);
  /// Whether a step's helper takes this keyword.
  static bool accepts(const std::string& helper, const std::string& keyword);
  /// Whether any helper reads this field, or knows this choice.
  static bool knows(const std::string& word);

  /// Asks for a definition, and gives its name back.
  std::string use(const std::string& name);
  void useAll(const std::string& prefix);
  /// Keeps the lines that are marked `# optional: WORD`.
  void enable(const std::string& word) { enabled_.insert(word); }

  /// What was asked for and all that it refers to, but for what earlier calls gave. `tables` replace the definitions
  /// of their names.
  std::string takeSource(const std::map<std::string, std::string>& tables = {});
  /// The imports that those definitions need.
  std::string imports() const;

 private:
  std::set<std::string> used_;
  std::set<std::string> enabled_;
  std::set<std::string> given_;
};

}  // namespace trammel
