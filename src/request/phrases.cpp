#include "request/phrases.hpp"

#include <algorithm>

namespace trammel::request {
namespace {

/// Removes and returns the text up to the first `separator`.
std::string_view next(std::string_view& text, std::string_view separator) {
  const size_t end = std::min(text.find(separator), text.size());
  const std::string_view head = text.substr(0, end);
  text.remove_prefix(std::min(end + separator.size(), text.size()));
  return head;
}

bool fits(std::string_view word, std::string_view choices) {
  while (!choices.empty() && !word.empty()) {
    std::string_view choice = next(choices, "|");
    if (choice.ends_with("(s)")) {
      choice.remove_suffix(3);
      if (word.ends_with('s') && word.substr(0, word.size() - 1) == choice) return true;
    }
    if (word == choice) return true;
  }
  return false;
}

std::optional<size_t> matchEnd(const Tokens& tokens, size_t start, size_t at, std::string_view phrase) {
  if (phrase.empty()) return at > start ? std::optional(at) : std::nullopt;
  std::string_view choices = next(phrase, " ");
  const bool optional = choices.ends_with('?');
  if (optional) choices.remove_suffix(1);
  size_t word = at;
  while (at > start && isPassedOver(tokens, word)) ++word;
  const auto with = fits(tokens[word].text, choices) ? matchEnd(tokens, start, word + 1, phrase) : std::nullopt;
  return optional ? std::max(with, matchEnd(tokens, start, at, phrase)) : with;
}

}  // namespace

bool isPassedOver(const Tokens& tokens, size_t at) { return tokens.is(at, "a an the -"); }

std::optional<size_t> phraseEnd(const Tokens& tokens, size_t at, std::string_view phrases) {
  std::optional<size_t> longest;
  while (!phrases.empty()) longest = std::max(longest, matchEnd(tokens, at, at, next(phrases, ", ")));
  return longest;
}

std::vector<Opening> openingsOf(std::string_view phrases) {
  std::vector<Opening> openings;
  while (!phrases.empty()) {
    const std::string_view phrase = next(phrases, ", ");
    bool optional = true;
    for (std::string_view rest = phrase; optional && !rest.empty();) {
      std::string_view choices = next(rest, " ");
      optional = choices.size() > 1 && choices.ends_with('?');
      if (optional) choices.remove_suffix(1);
      while (!choices.empty()) {
        std::string_view word = next(choices, "|");
        if (word.ends_with("(s)")) {
          word.remove_suffix(3);
          openings.push_back({std::string(word) + 's', phrase});
        }
        openings.push_back({std::string(word), phrase});
      }
    }
  }
  return openings;
}

}  // namespace trammel::request
