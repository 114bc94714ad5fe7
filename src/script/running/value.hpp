// The values of running code. Lists and the like belong to a heap that lasts for one build, so a list may hold itself.
#pragma once

#include <deque>
#include <map>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "script/syntax/node.hpp"

namespace trammel::script {

struct List;
struct Dict;
struct Function;
struct Phrase;

using Value = std::variant<std::monostate, bool, double, std::string, List*, Dict*, const Function*, const Phrase*>;
using Values = std::vector<Value>;

struct List {
  Values items;
  bool isTuple = false;
};

struct Dict {
  Values keys;
  Values values;
};

/// What a block holds besides its code.
class Surroundings {
 public:
  virtual ~Surroundings() = default;
  /// A number or a text. Null unless it is one of this block's own parameters.
  virtual Json parameter(const std::string& name) = 0;
  /// From the row that a parameter chooses.
  virtual double field(const std::string& name, const std::string& field) = 0;
  virtual bool hasStep(const std::string& name) = 0;
};

/// The variables of a block or of a function's call.
struct Frame {
  const Frame* outer = nullptr;
  std::map<std::string, Value> variables{};
  /// Of a block, for as long as it runs.
  std::weak_ptr<Surroundings> block{};
};

struct Function {
  std::string name;
  /// Null for a built-in function, a skill or a macro.
  const Node* definition = nullptr;
  const Frame* closure = nullptr;
  std::map<std::string, Value> defaults{};
};

/// What has a meaning only as part of a step's arguments: a step's name, a selector or a shape. It is a node whose
/// parts are values.
struct Phrase {
  Form form;
  std::string name;
  Values parts{};
  /// Of a path: the run of code that made the step, that code's own id, and whether the step started a body.
  int run = 0;
  std::string owner{};
  bool isBody = false;
};

/// What a call is given.
struct Given {
  Values positional;
  std::vector<std::pair<std::string, Value>> named{};
};

/// Owns the values, and counts the work. Errors are placed at `site`.
class Heap {
 public:
  /// Bounds the depth of recursion, through calls and through values.
  class Descent {
   public:
    explicit Descent(Heap& heap);
    Descent(const Descent&) = delete;
    Descent& operator=(const Descent&) = delete;
    ~Descent() { --heap_.depth_; }

   private:
    Heap& heap_;
  };

  void spend(size_t work);
  void requireRoom(double items) const;
  [[noreturn]] void fail(const std::string& cause, const std::string& hint) const;
  [[noreturn]] void refuse(const Value& value, const std::string& wanted) const;

  List* list(Values items, bool isTuple = false);
  Dict* dict();
  Frame* frame(const Frame* outer);
  const Function* function(Function made);
  const Phrase* phrase(Phrase made);
  std::string text(std::string made);

  double number(const Value& value) const;
  /// A whole number, within rounding.
  int64_t whole(const Value& value) const;
  /// A copy of what a loop would go through.
  Values items(const Value& value);
  /// Where an index points, counting from the end if it is negative.
  Value& at(List& list, const Value& index) const;
  /// Null if the key is not there.
  Value* find(Dict& dict, const Value& key);
  void put(Dict& dict, const Value& key, Value value);
  bool isEqual(const Value& a, const Value& b);
  bool isLess(const Value& a, const Value& b);
  std::string shown(const Value& value, const std::string& format = "") const;

  const Node* site = nullptr;

 private:
  std::deque<List> lists_;
  std::deque<Dict> dicts_;
  std::deque<Frame> frames_;
  std::deque<Function> functions_;
  std::deque<Phrase> phrases_;
  size_t work_ = 0;
  int depth_ = 0;
};

/// Null unless the value is of that kind.
template <typename Pointer>
Pointer as(const Value& value) {
  const Pointer* held = std::get_if<Pointer>(&value);
  return held != nullptr ? *held : nullptr;
}

bool isNumber(const Value& value);
bool isNone(const Value& value);
bool isTrue(const Value& value);
/// Null unless it is a step's name, with nothing after it.
const Phrase* pathOf(const Value& value);

}  // namespace trammel::script
