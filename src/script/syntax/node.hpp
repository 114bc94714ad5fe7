#pragma once

#include <functional>
#include <string>
#include <vector>

#include "document/json.hpp"
#include "script/syntax/source.hpp"

namespace trammel::script {

/// A piece of Python's syntax.
struct Node {
  enum class Form {
    /// `value`: a number, a flag or null.
    Constant,
    /// `name` is its value.
    Text,
    /// An f-string: texts and fields. A field has one part, and its format as `name`.
    Template,
    Field,
    /// Something of the math module's is one name, such as `math.pi`.
    Name,
    /// A path in the model, which no variable can stand for. Only running code makes these.
    Path,
    /// `parts[0].name`
    Attribute,
    /// `parts[0][parts[1]]`. A slice has three parts, null where left out.
    Index,
    Slice,
    /// The function, then its arguments.
    Call,
    /// `name=parts[0]`, or with no name `**parts[0]`.
    Keyword,
    Starred,
    /// `name` is the operator. `Binary` takes in `and`, `or` and comparisons.
    Unary,
    Binary,
    /// The test, then what it gives if true and if false.
    Conditional,
    Bracket,
    Tuple,
    List,
    /// Keys and values in turn.
    Dict,
    /// A list's item or a dict of one pair, then a `For` or a test for each clause. `name` is "dict" for a dict.
    Comprehension,
    /// A list of parameters, and the result.
    Lambda,

    /// The targets, then the value.
    Assign,
    /// `parts[0] name= parts[1]`
    Update,
    /// An expression as a statement.
    Lone,
    /// The target, the items and the block.
    For,
    /// The test and the blocks.
    While,
    If,
    /// A list of parameters, the block and any decorator.
    Def,
    /// `with parts[0] as name: parts[1]`
    With,
    Return,
    Assert,
    Delete,
    /// `pass`, and any import, which the parser has dealt with.
    Pass,
    Break,
    Continue,
    Block,
  };

  Form form = Form::Constant;
  std::string name{};
  std::vector<Node> parts{};
  Json value{};
  const Source* source = nullptr;
  Range range{};
  /// Where the comments above a statement begin.
  size_t lead = 0;

  bool is(Form other) const { return form == other; }
  bool isName(std::string_view wanted) const { return form == Form::Name && name == wanted; }
  bool isNone() const { return form == Form::Constant && value.is_null(); }
  bool isSequence() const { return form == Form::Tuple || form == Form::List; }
  /// The name of the function that it calls, or nothing.
  const std::string& callee() const;
  /// Without the brackets around it.
  const Node& bare() const { return form == Form::Bracket ? parts[0].bare() : *this; }
  /// A call's keyword argument.
  const Node* keyword(std::string_view wanted) const;
  std::string typed() const { return source->expression(range); }
  int line() const { return source->lineOf(range.begin); }

  /// Another node, in this one's place.
  Node with(Form other, std::string otherName = "", std::vector<Node> otherParts = {}) const {
    return {
        .form = other, .name = std::move(otherName), .parts = std::move(otherParts), .source = source, .range = range};
  }
  [[noreturn]] void fail(const std::string& code, const std::string& cause, const std::string& hint) const;
  /// Whether it or any node within it passes the test.
  bool has(const std::function<bool(const Node&)>& test) const;
};

using Form = Node::Form;

/// The names that a statement binds in the scope where it stands.
std::vector<std::string> namesBoundBy(const Node& statement, bool withUpdates = true);

}  // namespace trammel::script
