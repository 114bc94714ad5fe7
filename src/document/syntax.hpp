// The grammar of expressions. Their values, their units and their Python all come from this one reading.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "document/error.hpp"

namespace trammel {

struct Expression {
  enum class Form {
    /// `value`.
    Number,
    /// One part, which times `value` is in the unit `name`: "mm", "deg" or "g".
    Quantity,
    /// `name.field`.
    Parameter,
    /// `name(selector).field`, which reads the model.
    Reading,
    /// `name(parts)`.
    Call,
    /// These have one part.
    Bracket,
    Negation,
    /// These have two or more, each but the first with its `sign`.
    Power,
    Product,
    Sum,
    Comparison
  };
  Form form;
  std::vector<Expression> parts{};
  /// In lower case, unless it is a parameter's.
  std::string name{};
  std::string field{};
  std::string selector{};
  double value = 0;
  /// The operator that stands before it.
  std::string_view sign{};
};

/// Fails with `bad_expression`. Whether a function or a parameter exists is not asked.
Expression parseExpression(std::string_view typed);

/// The functions that take a selector.
const std::vector<std::string>& readingNames();

Error badExpression(std::string_view typed, const std::string& cause,
                    const std::string& hint = "Write a number or an expression such as \"w / 2 - 1/4 in\".");

}  // namespace trammel
