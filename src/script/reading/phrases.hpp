// Python's expressions as the texts that a document holds: expressions, selectors, and texts with `{name}`.
#pragma once

#include <string>

#include "script/reading/names.hpp"

namespace trammel::script {

/// Thrown where a document has no words for a value, so that it must be kept as code.
struct NeedsCode {};

class Phrases {
 public:
  /// With `isIndexed`, `i` is the index of a copy.
  Phrases(const Namespace& names, bool isIndexed) : names_(names), isIndexed_(isIndexed) {}

  /// A number where it is written as one, and else an expression.
  Json number(const Node& node) const;
  bool isNumber(const Node& node) const;
  std::string selector(const Node& node) const { return selection(node).text; }
  std::string text(const Node& node) const;

 private:
  enum class Binding { Except, Or, And, Not, Atom };
  struct Selection {
    std::string text;
    Binding binding = Binding::Atom;
    std::string within(Binding outer) const { return binding < outer ? "(" + text + ")" : text; }
  };

  bool isComputed(const std::string& name) const { return !(isIndexed_ && name == "i") && names_.isComputed(name); }
  std::string quoted(const std::string& text, bool isSelector) const;

  std::string expression(const Node& node) const;
  std::string variable(const Node& name) const;
  std::string operation(const Node& node) const;
  std::string function(const Node& call) const;
  std::string trigonometry(const Node& call) const;
  std::string reading(const Node& call) const;

  Selection selection(const Node& node) const;
  Selection combination(const Node& node) const;
  std::string filter(const Node& call) const;

  const Namespace& names_;
  bool isIndexed_;
};

std::string withoutModule(const std::string& name);
/// `sin`, `atan2` and the like.
bool isTrigonometry(const std::string& name);
/// Whether it is like `sin(radians(a))`, which needs no import to be clear.
bool saysRadians(const Node& call);
/// What a document's expressions call a function of so many numbers. Empty if they have none.
std::string storedFunction(const std::string& name, size_t count);
/// Whether it measures the model, as `centre(faces)` does.
bool isReading(const Node& call);
/// The size of `inch`, `mm` and the like, as an expression. Empty for any other name.
std::string unitNamed(const std::string& name);
/// `XY`, `Z` and the like.
bool isWorldName(const std::string& name);
[[noreturn]] void refuseBareTrigonometry(const Node& call);

}  // namespace trammel::script
