#include "request/numerals.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace trammel::request {
namespace {

constexpr size_t kLongestNumber = 20;

double parsed(const std::string& text) { return std::strtod(text.c_str(), nullptr); }

double withDecimalMark(std::string text, char mark) {
  std::erase(text, mark == '.' ? ',' : '.');
  std::ranges::replace(text, ',', '.');
  return parsed(text);
}

std::optional<Numeral> decimalAt(const Tokens& tokens, size_t at) {
  const std::string& text = tokens[at].text;
  if (!tokens.isDigits(at) || text.size() > kLongestNumber || std::ranges::count(text, '.') > 1) return std::nullopt;
  const size_t comma = text.rfind(',');
  const size_t point = text.find('.');
  if (tokens.isInteger(at) && text.size() <= 3 && tokens.isDigits(at + 1) && tokens[at + 1].text.size() == 3) {
    // Typeset thousands have a space of several bytes, and "1 000" cannot be two numbers.
    const std::string gap = tokens.typed(at, at + 2);
    const bool typeset = gap.find("\u2009") != std::string::npos || gap.find("\u202f") != std::string::npos ||
                         gap.find("\u00a0") != std::string::npos;
    if (tokens.isInteger(at + 1) && (typeset || tokens[at + 1].text[0] == '0')) {
      return Numeral{parsed(text + tokens[at + 1].text), at + 2};
    }
  }
  if (comma == std::string::npos) return Numeral{parsed(text), at + 1};
  if (point != std::string::npos) return Numeral{withDecimalMark(text, point > comma ? '.' : ','), at + 1};
  if (text.find(',') != comma) return Numeral{withDecimalMark(text, '.'), at + 1};
  if (text.size() - comma == 4 && comma <= 3 && text[0] != '0') {
    return Numeral{withDecimalMark(text, '.'), at + 1, withDecimalMark(text, ',')};
  }
  return Numeral{withDecimalMark(text, ','), at + 1};
}

/// Only what a rule is marked in, so that "80/30" and "8/16" stay two sizes.
std::optional<Numeral> fractionAt(const Tokens& tokens, size_t at) {
  const std::string& text = tokens[at].text;
  if (text.size() == 3 && text[1] == '/') {
    return Numeral{.value = parsed(text) / parsed(text.substr(2)), .end = at + 1, .fraction = true};
  }
  if (!tokens.isInteger(at) || !tokens.is(at + 1, "/") || !tokens.is(at + 2, "2 3 4 8 16 32 64")) return std::nullopt;
  const double value = parsed(text) / parsed(tokens[at + 2].text);
  if (value >= 1 || ((text.back() - '0') % 2 == 0 && !tokens.is(at + 2, "3"))) return std::nullopt;
  return Numeral{.value = value, .end = at + 3, .fraction = true};
}

std::optional<Numeral> mixedAt(const Tokens& tokens, size_t at) {
  if (!tokens.isInteger(at) || tokens[at].text.size() > kLongestNumber) return std::nullopt;
  const bool hyphen = tokens.is(at + 1, "-") && tokens[at + 1].glued;
  auto numeral = fractionAt(tokens, at + (hyphen ? 2 : 1));
  // In "4 1/4-20 holes" the fraction is a thread's.
  if (!numeral || (tokens.is(numeral->end, "-") && tokens.isInteger(numeral->end + 1))) return std::nullopt;
  const double whole = parsed(tokens[at].text);
  // `4 1/4" holes` may be four holes.
  const bool counted = tokens.is(at - 1, "x two three four five six eight ten twelve ø") || tokens.isDigits(at - 1);
  const bool holes =
      tokens.is(numeral->end, "holes") || tokens.is(numeral->end + 1, "holes") || tokens.is(numeral->end + 2, "holes");
  if (whole > 1 && holes && !counted && !tokens[at + 1].glued) numeral->other = numeral->value;
  numeral->value += whole;
  return numeral;
}

std::optional<double> wordValue(const std::string& word) {
  static constexpr auto kSmall = std::to_array<std::string_view>(
      {"zero", "one",    "two",    "three",    "four",     "five",    "six",     "seven",     "eight",    "nine",
       "ten",  "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"});
  static constexpr auto kTens =
      std::to_array<std::string_view>({"twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"});
  for (size_t i = 0; i < kSmall.size(); ++i) {
    if (word == kSmall.at(i)) return static_cast<double>(i);
    if (i < kTens.size() && word == kTens.at(i)) return static_cast<double>(20 + 10 * i);
  }
  return std::nullopt;
}

std::optional<Numeral> belowHundredAt(const Tokens& tokens, size_t at) {
  const auto first = wordValue(tokens[at].text);
  if (!first) return std::nullopt;
  const size_t next = at + (tokens.is(at + 1, "-") ? 2 : 1);
  const double second = wordValue(tokens[next].text).value_or(0);
  if (*first >= 20 && second > 0 && second < 10) return Numeral{*first + second, next + 1};
  return Numeral{*first, at + 1};
}

/// "half an", "quarter of an", "eighths": up to where the unit would stand.
std::optional<Numeral> partAt(const Tokens& tokens, size_t at) {
  if (!tokens.is(at, "half quarter quarters eighth eighths")) return std::nullopt;
  size_t end = at + 1;
  while (tokens.is(end, "of a an -")) ++end;
  if (tokens.is(at, "half") && tokens.is(end, "dozen")) return Numeral{6, end + 1};
  if (!tokens.is(end, "inch mm millimetre millimeter centimetre centimeter metre meter")) return std::nullopt;
  return Numeral{tokens.is(at, "half") ? 0.5 : tokens.is(at, "quarter quarters") ? 0.25 : 0.125, end};
}

std::optional<Numeral> speltAt(const Tokens& tokens, size_t at) {
  if (const auto part = partAt(tokens, at)) return part;
  if (tokens.is(at, "pair") && tokens.is(at + 1, "of")) return Numeral{2, at + 2};
  if (tokens.is(at, "a an") && tokens.is(at + 1, "inch") && !tokens.is(at + 2, "and")) return Numeral{1, at + 1};
  auto numeral = tokens.is(at, "dozen hundred thousand") ? Numeral{1, at} : belowHundredAt(tokens, at);
  if (!numeral) return std::nullopt;
  auto& [value, end, other, spelt, fraction] = *numeral;
  const size_t next = end + (tokens.is(end, "-") ? 1 : 0);
  // "three quarters of an inch" is one figure, but "four quarter-inch holes" are two.
  const auto part = tokens.is(next, "quarters eighths") || next > end ? partAt(tokens, next) : std::nullopt;
  if (part) return Numeral{value * part->value, part->end};
  if (tokens.is(end, "dozen")) return Numeral{value * 12, end + 1};
  if (tokens.is(end, "hundred thousand")) {
    value *= tokens.is(end++, "hundred") ? 100 : 1000;
    const auto rest = belowHundredAt(tokens, end + (tokens.is(end, "and") ? 1 : 0));
    if (rest) return Numeral{value + rest->value, rest->end};
  }
  if (tokens.is(end, "and") && tokens.is(end + 1, "a") && tokens.is(end + 2, "half quarter")) {
    return Numeral{value + (tokens.is(end + 2, "half") ? 0.5 : 0.25), end + 3};
  }
  return numeral;
}

}  // namespace

std::optional<Numeral> numeralAt(const Tokens& tokens, size_t at) {
  if (tokens.isWord(at)) {
    auto numeral = speltAt(tokens, at);
    if (numeral) numeral->spelt = true;
    return numeral;
  }
  if (auto mixed = mixedAt(tokens, at)) return mixed;
  if (auto fraction = fractionAt(tokens, at)) return fraction;
  return decimalAt(tokens, at);
}

}  // namespace trammel::request
