#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "cadquery/library.hpp"
#include "document/json.hpp"

namespace trammel {

/// A scope of a document's parameters, as Python variables.
class Variables {
 public:
  explicit Variables(Library& library) : library_(library) {}
  /// Inside `around` in the script, where it sees the names of `outer`, if any.
  Variables(const Variables& around, Variables* outer)
      : library_(around.library_), outer_(outer), taken_(around.taken_) {}

  /// Gives their assignments, each after those that it uses. `set` holds code that replaces a parameter's value.
  std::string declare(const Json& parameters, const std::map<std::string, std::string>& set = {});
  /// The index `i` of a repeat. Gives its variable.
  std::string declareIndex();
  /// Whether the index was read since the last call.
  bool indexWasRead();

  /// A parameter, or with `field` a column of the row that it chooses.
  std::string reference(const std::string& name, const std::string& field = "");
  /// A parameter's declaration as an object, or null.
  Json declarationOf(const std::string& name);
  Library& library() const { return library_; }

 private:
  struct Variable {
    std::string code;
    Json declaration;
    std::string given{};
    bool assigned = false;
    bool read = false;
  };

  Variables* owner(const std::string& name);
  std::string fresh(const std::string& name);
  void assign(const std::string& name);

  Library& library_;
  Variables* outer_ = nullptr;
  std::set<std::string> taken_;
  std::map<std::string, Variable> variables_;
  std::vector<std::string> assigning_;
  std::string assignments_;
};

/// Whether a parameter's declaration is of text rather than a number.
bool holdsText(const Json& declaration);

}  // namespace trammel
