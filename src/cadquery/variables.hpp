#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "cadquery/library.hpp"
#include "document/tree.hpp"

namespace trammel {

/// A scope of a document's parameters, as Python variables.
class Variables {
 public:
  explicit Variables(Library& library) : library_(library) {}
  /// Inside `around` in the script, where it sees the names of `outer`, if any.
  Variables(const Variables& around, Variables* outer)
      : library_(around.library_), outer_(outer), taken_(around.taken_) {}

  /// Gives their assignments, each after those that it uses. `set` replaces values, and sees the names of `caller`.
  std::string declare(const std::vector<tree::Parameter>& parameters, const tree::Value& set, Variables& caller);
  /// The index `i` of a repeat. Gives its variable.
  std::string declareIndex();
  /// A name that code assigns.
  void declareComputed(const std::string& name);
  bool knows(const std::string& name) { return owner(name) != nullptr; }
  /// Whether the index was read since the last call.
  bool indexWasRead();

  /// A parameter, or with `field` a column of the row that it chooses.
  std::string reference(const std::string& name, const std::string& field = "");
  /// Null for an index and for an unknown name.
  const tree::Parameter* declarationOf(const std::string& name);
  /// What a declared parameter is set to.
  const tree::Value& valueOf(const std::string& name) { return *owner(name)->variables_.at(name).value; }
  Library& library() const { return library_; }

 private:
  struct Variable {
    std::string code;
    const tree::Parameter* declaration = nullptr;
    const tree::Value* value = nullptr;
    /// Whose names the value sees.
    Variables* writer = nullptr;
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

}  // namespace trammel
