#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>

#include "script/syntax/node.hpp"
#include "script/vocabulary.hpp"

namespace trammel::script {

/// What the names in a block mean at one place in it. It learns from what is stored and not from what is typed, so
/// the reader and the printer see the same.
class Namespace {
 public:
  explicit Namespace(const Vocabulary& vocabulary) : vocabulary_(vocabulary) {}
  /// For a group or a definition within this block.
  Namespace inner() const;

  const Vocabulary& vocabulary() const { return vocabulary_; }
  const Namespace* outer() const { return outer_; }

  /// A name that the block binds somewhere, since parameters may come in any order.
  void foresee(const std::string& name) { foreseen_.insert(name); }
  /// Takes in part of a block: any of its parameters, definitions and steps.
  void add(const Json& fragment);
  void addDefinition(const std::string& name, const Json& definition);

  bool knows(const std::string& name) const;
  std::vector<std::string> known() const;
  bool isParameter(const std::string& name) const;
  bool isText(const std::string& name) const;
  bool isStep(const std::string& name) const;
  /// Whether code has assigned it, so that only running the code tells its value.
  bool isComputed(const std::string& name) const;
  bool isFunction(const std::string& name) const;
  /// These three ask about this block alone.
  bool hasSteps() const { return !ids_.empty(); }
  bool hasParameter(const std::string& name) const { return parameters_.contains(name); }
  bool hasBound(const std::string& name) const { return ids_.contains(name) || computed_.contains(name); }

  /// A definition of the design's own, or else a built-in macro, as {"parameters", "count"}. Null if there is none.
  Json macro(const std::string& name) const;
  /// Whether a call of this name is a step.
  bool namesStep(const std::string& callee) const;
  /// Whether anything in it may run a step.
  bool runsSteps(const Node& node) const;

  /// `hole1`, `hole2`, ...
  std::string idFor(const std::string& skill) const;
  std::string idOfCode(const Node& statement) const;

  /// The body that a step's faces are on, or the only body, where that is sure.
  std::optional<std::string> bodyOf(const std::string& step) const;
  std::optional<std::string> onlyBody() const;

  /// Set by running code: the text that stands for one of its variables within quotes.
  std::function<std::optional<std::string>(const std::string& name)> spellingOf;

 private:
  void addStep(const Json& step);
  void addCode(const std::string& source);
  void follow(const std::string& id, const Declaration& skill, const Json& args);
  void regroup(const std::string& id, const std::string& skill, const Json& args);
  bool mayRunSteps(const std::string& callee, std::set<std::string>& seen) const;
  std::string numbered(const std::string& stem, int first, bool avoidsForeseen) const;

  const Vocabulary& vocabulary_;
  const Namespace* outer_ = nullptr;
  std::set<std::string> foreseen_;
  /// Whether each holds text.
  std::map<std::string, bool> parameters_;
  std::map<std::string, Json> definitions_;
  std::set<std::string> ids_;
  std::set<std::string> computed_;
  /// What each function calls.
  std::map<std::string, std::set<std::string>> functions_;
  std::map<std::string, std::string> owners_;
  std::set<std::string> bodies_;
  bool knowsEveryBody_ = true;
  /// Where the search for each stem's next number starts.
  mutable std::map<std::string, int> numbers_;
};

/// Whether a parameter's declaration is of text.
bool holdsText(const Json& declaration);

}  // namespace trammel::script
