#include "cadquery/python.hpp"

#include <algorithm>
#include <array>
#include <format>
#include <set>

#include <NCollection_UtfIterator.hxx>

namespace trammel::python {
namespace {

constexpr size_t kWidth = 104;

/// Letters that are valid in a name and that Python's normalisation leaves alone: Latin, Greek, Cyrillic, Hebrew,
/// Arabic, Devanagari, Thai, kana, Han and Hangul.
constexpr auto kLetters = std::to_array<std::pair<char32_t, char32_t>>(
    {{'0', '9'},       {'A', 'Z'},       {'_', '_'},       {'a', 'z'},      {0xc0, 0xd6},   {0xd8, 0xf6},
     {0xf8, 0x131},    {0x141, 0x148},   {0x14a, 0x17e},   {0x391, 0x3a1},  {0x3a3, 0x3ce}, {0x400, 0x481},
     {0x5d0, 0x5ea},   {0x621, 0x63a},   {0x641, 0x64a},   {0x905, 0x939},  {0xe01, 0xe30}, {0x3041, 0x3096},
     {0x30a1, 0x30fa}, {0x30fc, 0x30fc}, {0x4e00, 0x9fa5}, {0xac00, 0xd7a3}});

/// Control characters, line separators, and the marks that make a line read differently from how it runs.
bool isHidden(char32_t letter) {
  return letter < ' ' || (letter >= 0x7f && letter < 0xa0) || (letter >= 0x2028 && letter <= 0x202e) ||
         (letter >= 0x2066 && letter <= 0x2069);
}

template <typename Change>
std::string eachLetter(std::string text, const Change& change) {
  std::ranges::replace(text, '\0', ' ');
  std::string changed;
  for (NCollection_Utf8Iter letter(text.c_str()); *letter != 0; ++letter) {
    changed += change(*letter, std::string(letter.BufferHere(), letter.BufferNext()));
  }
  return changed;
}

}  // namespace

std::string literal(const std::string& text) {
  const auto escaped = [](char32_t letter, const std::string& bytes) {
    if (isHidden(letter)) return std::format("\\u{:04x}", uint32_t{letter});
    return letter == '"' || letter == '\\' ? "\\" + bytes : bytes;
  };
  return '"' + eachLetter(text, escaped) + '"';
}

std::string literal(double number) { return std::format("{}", number); }

std::string commentText(const std::string& text) {
  return eachLetter(text, [](char32_t letter, const std::string& bytes) { return isHidden(letter) ? " " : bytes; });
}

std::string identifier(const std::string& name) {
  const std::string safe = eachLetter(name, [](char32_t letter, const std::string& bytes) {
    const auto holds = [&](const auto& range) { return letter >= range.first && letter <= range.second; };
    return std::ranges::any_of(kLetters, holds) ? bytes : std::format("_u{:x}", uint32_t{letter});
  });
  return safe.empty() || safe.starts_with("__") || (safe[0] >= '0' && safe[0] <= '9') ? "p" + safe : safe;
}

bool isKeyword(const std::string& name) {
  static const std::set<std::string> keywords = {
      "False", "None",     "True",  "and",    "as",   "assert", "async",  "await",    "break",
      "class", "continue", "def",   "del",    "elif", "else",   "except", "finally",  "for",
      "from",  "global",   "if",    "import", "in",   "is",     "lambda", "nonlocal", "not",
      "or",    "pass",     "raise", "return", "try",  "while",  "with",   "yield"};
  return keywords.contains(name);
}

std::string indented(const std::string& lines) {
  std::string shifted;
  for (const char letter : lines) {
    if (letter != '\n' && (shifted.empty() || shifted.back() == '\n')) shifted += "    ";
    shifted += letter;
  }
  return shifted;
}

std::string enclosed(const std::string& open, const std::vector<std::string>& items, const std::string& close) {
  std::string line;
  std::string lines;
  for (const std::string& item : items) {
    line += (line.empty() ? "" : ", ") + item;
    lines += item + ",\n";
  }
  const bool fits = open.size() + line.size() <= kWidth && line.find('\n') == std::string::npos;
  return open + (fits ? line : "\n" + indented(lines)) + close;
}

Error inexpressible(const std::string& what) {
  return {"not_expressible", "A CadQuery script cannot express " + what,
          "Export STEP instead, or build that feature with other skills."};
}

}  // namespace trammel::python
