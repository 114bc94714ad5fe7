#pragma once

// `phrases` are separated by commas. In each, `a|b` is either word, `a?` is optional and `hole(s)` may be plural.
#include <optional>
#include <string>
#include <vector>

#include "request/tokens.hpp"

namespace trammel::request {

/// Articles and hyphens within a phrase are.
bool isPassedOver(const Tokens& tokens, size_t at);

/// The token after the longest of `phrases` that starts at `at`.
std::optional<size_t> phraseEnd(const Tokens& tokens, size_t at, std::string_view phrases);

struct Opening {
  std::string word;
  std::string_view phrase;
};
/// Each word with which one of the phrases can start, for an index.
std::vector<Opening> openingsOf(std::string_view phrases);

}  // namespace trammel::request
