#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace trammel::request {

struct Token {
  enum class Type { Word, Digits, Mark };
  Type type = Type::Mark;
  /// In lower case, with one spelling for each sign: "x" for ×, "ø" for ⌀, "±" for +/-.
  std::string text;
  /// Bytes of the request.
  size_t begin = 0;
  size_t end = 0;
  /// No space comes before it.
  bool glued = false;
};

/// Whether `word` is one of the space-separated `words`.
bool among(std::string_view word, std::string_view words);

/// A request as words, runs of digits and marks. Looking past either end gives an empty mark.
class Tokens {
 public:
  explicit Tokens(std::string request);

  size_t size() const { return tokens_.size(); }
  const Token& operator[](size_t index) const;
  bool is(size_t index, std::string_view words) const { return among((*this)[index].text, words); }
  bool isDigits(size_t index) const { return (*this)[index].type == Token::Type::Digits; }
  bool isWord(size_t index) const { return (*this)[index].type == Token::Type::Word; }
  bool isInteger(size_t index) const;

  /// The tokens from `first` up to `end`, as they were typed.
  std::string typed(size_t first, size_t end) const;
  /// Each run of marked tokens, as it was typed. A small word between two runs joins them.
  std::vector<std::string> runsOf(const std::vector<bool>& marked) const;

 private:
  std::string request_;
  std::vector<Token> tokens_;
};

}  // namespace trammel::request
