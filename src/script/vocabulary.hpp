#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>

#include "document/tree.hpp"

namespace trammel::script {

/// What a script may call. It comes from above, since the built-in macros are scripts themselves.
class Vocabulary {
 public:
  explicit Vocabulary(const tree::Vocabulary& calls, Json macroParameters = Json::object());

  /// Each is null where there is none.
  const Declaration* skill(std::string_view name) const;
  const Declaration* check(std::string_view name) const;
  /// Whether a call such as `polar(6, 70)` names an object, of any type or of this one.
  bool namesObject(const std::string& name) const { return objects_.contains(name); }
  bool namesObject(const std::string& name, const Type& type) const;
  /// Whether a call makes part of an argument, as `rect(20, 10)` and `outer(plate.top)` do.
  bool namesPart(const std::string& name) const;
  /// The skills, the macros and the built-in functions.
  std::vector<std::string> callable() const;

  const tree::Vocabulary& declared;
  /// The parameters of each built-in macro, by its name.
  const Json macros;

 private:
  void learn(const std::string& name, const Type& type, bool isItem);

  std::multimap<std::string, const Type*> objects_;
  std::set<std::string> fields_;
};

bool isFilter(const std::string& function);

const Argument* argumentNamed(const Arguments& declared, std::string_view name);
/// Those that it declares as positional, or else its required arguments, less a body that its faces tell.
std::vector<std::string> positionalOf(const Declaration& declaration);
/// Whether the skill makes a solid, which starts a body or changes one.
bool makesSolid(const Declaration& skill);

/// A name with an underscore after it where Python has it as a word of its own, and back.
std::string pythonName(const std::string& declared);
std::string declaredName(const std::string& written);

}  // namespace trammel::script
