#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "script/syntax/source.hpp"

namespace trammel::script {

struct Token {
  enum class Form { Name, Number, Text, Template, Sign, Newline, Indent, Dedent, End };
  Form form = Form::End;
  /// A text's value, a number without its underscores, or a sign in ASCII. Empty for a template.
  std::string text{};
  Range range{};
  /// What is between a template's quotes.
  Range inside{};
};

/// Python's tokens, one at a time.
class Lexer {
 public:
  /// With `enclosed`, the range is read as if it stood in brackets.
  Lexer(Source& source, Range range, bool enclosed);

  Token next();

 private:
  [[noreturn]] void fail(size_t at, const std::string& cause, const std::string& hint) const;
  std::string_view rest() const { return text_.substr(at_); }
  /// Gives the space that it passed, with each odd space as a plain one.
  std::string skipSpace();
  void skipComment();
  void skipGap();
  std::optional<Token> startLine();
  Token word();
  Token number();
  Token quoted(size_t begin, std::string_view prefix);
  Token sign();

  Source& source_;
  /// Up to the range's end.
  std::string_view text_;
  size_t at_;
  bool enclosed_;
  bool atLineStart_;
  /// Where each open bracket is.
  std::vector<size_t> brackets_;
  std::vector<std::string> indents_;
  int dedents_ = 0;
  /// Whether the last line has had its `Newline`.
  bool ended_ = true;
};

/// What stands between quotes, with its escapes read.
std::string unescaped(const Source& source, Range range);

bool isKeyword(std::string_view word);
/// Whether the lexer reads the text as one name that a script may assign.
bool isName(std::string_view text);

}  // namespace trammel::script
