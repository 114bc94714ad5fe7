// Text that holds expressions, read once however often it is evaluated.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "document/expression.hpp"
#include "document/syntax.hpp"

namespace trammel {

/// An expression with its text. It is parsed when first needed, so a faulty one fails only where it is used.
class Formula {
 public:
  explicit Formula(std::string text) : text_(std::move(text)) {}

  const std::string& text() const { return text_; }
  const Expression& expression() const {
    if (!parsed_) parsed_ = parseExpression(text_);
    return *parsed_;
  }

 private:
  std::string text_;
  mutable std::optional<Expression> parsed_;
};

double evaluate(const Formula& formula, Names& names);

/// A text in which each `{name}` or `{expression}` is to be filled in. Doubled braces stand for themselves.
struct Template {
  struct Piece {
    std::string literal{};
    /// Follows the literal. The last piece has none.
    std::optional<Formula> fill{};
  };

  explicit Template(std::string_view text);
  bool isPlain() const { return pieces.size() == 1; }

  std::vector<Piece> pieces;
};

}  // namespace trammel
