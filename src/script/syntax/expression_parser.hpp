#pragma once

#include <deque>
#include <initializer_list>

#include "script/syntax/lexer.hpp"
#include "script/syntax/node.hpp"

namespace trammel::script {

/// Python's expressions, and the tokens that the parser of statements shares.
class ExpressionParser {
 public:
  ExpressionParser(Source& source, Range range, bool enclosed) : source_(source), lexer_(source, range, enclosed) {}

  /// The one expression that fills the range.
  Node whole();

 protected:
  /// Bounds the depth of the tree, which is walked by recursion.
  class Descent {
   public:
    explicit Descent(ExpressionParser& parser) : parser_(parser), before_(parser.depth_) { deeper(); }
    Descent(const Descent&) = delete;
    Descent& operator=(const Descent&) = delete;
    ~Descent() { parser_.depth_ = before_; }
    void deeper() const;

   private:
    ExpressionParser& parser_;
    int before_;
  };

  const Token& peek(size_t ahead = 0);
  Token take();
  /// Whether a sign or a keyword comes next.
  bool sees(std::string_view text, size_t ahead = 0);
  bool accept(std::string_view text);
  void expect(std::string_view text);
  std::string name();
  [[noreturn]] void unexpected(const std::string& wanted);

  /// A node from `begin` to the end of the last token.
  Node made(Form form, size_t begin, std::string name = "", std::vector<Node> parts = {});
  /// One or more, with commas between.
  Node expressions();
  Node expression();
  Node targets();
  /// Of a function, up to `close`.
  Node parameters(std::string_view close);
  void requireTarget(const Node& target) const;

  size_t start() { return peek().range.begin; }
  size_t end() const { return end_; }
  Source& source() const { return source_; }

 private:
  Node separated(Node (ExpressionParser::*next)());
  Node item();
  Node target();
  Node operation(int loosest);
  Node prefixed(int loosest);
  std::string operatorAhead();
  Node postfixed();
  Node subscript();
  Node call(Node function);
  Node atom();
  Node number();
  Node texts();
  void addTemplate(Range inside, Node& whole);
  Node enclosure(Form form, std::string_view close);
  Node dict();
  Node comprehension(Node item);

  Source& source_;
  Lexer lexer_;
  std::deque<Token> ahead_;
  size_t end_ = 0;
  int depth_ = 0;
  size_t nodes_ = 0;
};

/// A list of nodes that is moved, where braces would copy each whole tree.
template <typename... Nodes>
std::vector<Node> nodes(Nodes... each) {
  std::vector<Node> all;
  (all.push_back(std::move(each)), ...);
  return all;
}

}  // namespace trammel::script
