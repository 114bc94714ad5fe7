#include "request/tokens.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "document/text.hpp"

namespace trammel::request {
namespace {

using Type = Token::Type;

struct Spelling {
  std::string_view typed, text;
};

// Chinese and Japanese have no spaces, so their units are found here, inside a run of letters.
constexpr auto kSpellings = std::to_array<Spelling>({
    {"+/-", "±"},    {"+/−", "±"},    {"+-", "±"},      {"±", "±"},      {"×", "x"},       {"✕", "x"},
    {"ｘ", "x"},     {"−", "-"},      {"–", "-"},       {"‑", "-"},      {"－", "-"},      {"—", ";"},
    {"⁄", "/"},      {"Ø", "ø"},      {"ø", "ø"},       {"⌀", "ø"},      {"∅", "ø"},       {"φ", "ø"},
    {"Φ", "ø"},      {"ϕ", "ø"},      {"''", "\""},     {"″", "\""},     {"“", "\""},      {"”", "\""},
    {"′", "'"},      {"‘", "'"},      {"’", "'"},       {"°", "°"},      {"º", "°"},       {"˚", "°"},
    {"，", ","},     {"、", ","},     {"،", ","},       {"。", "."},     {"．", "."},      {"：", ":"},
    {"；", ";"},     {"（", "("},     {"）", ")"},      {"•", ";"},      {"²", "²"},       {"³", "³"},
    {"½", "1/2"},    {"⅓", "1/3"},    {"⅔", "2/3"},     {"¼", "1/4"},    {"¾", "3/4"},     {"⅛", "1/8"},
    {"⅜", "3/8"},    {"⅝", "5/8"},    {"⅞", "7/8"},     {"毫米", "mm"},  {"ミリ", "mm"},   {"㎜", "mm"},
    {"ｍｍ", "mm"},  {"厘米", "cm"},  {"センチ", "cm"}, {"㎝", "cm"},    {"英寸", "inch"}, {"インチ", "inch"},
    {"\u00a0", " "}, {"\u2009", " "}, {"\u202f", " "},  {"\u3000", " "}, {"\u200b", " "},  {"\u200e", " "},
    {"\u200f", " "}, {"\ufeff", " "},
});

std::optional<Spelling> spellingAt(std::string_view rest) {
  for (const Spelling& spelling : kSpellings) {
    if (rest.starts_with(spelling.typed)) return spelling;
  }
  return std::nullopt;
}

/// A digit in ASCII, Arabic, Persian, Devanagari or full width.
std::optional<Spelling> digitAt(std::string_view rest) {
  constexpr std::string_view kDigits = "0123456789";
  for (const std::string_view zero : {"0", "٠", "۰", "०", "０"}) {
    const size_t last = zero.size() - 1;
    if (rest.size() <= last || !rest.starts_with(zero.substr(0, last))) continue;
    const int digit = rest[last] - zero[last];
    if (digit >= 0 && digit <= 9) return Spelling{rest.substr(0, zero.size()), kDigits.substr(digit, 1)};
  }
  return std::nullopt;
}

/// Digits with the points and commas between them.
Token readDigits(std::string_view text, size_t at) {
  Token token{Type::Digits, "", at, at};
  while (token.end < text.size()) {
    const std::string_view rest = text.substr(token.end);
    auto next = digitAt(rest);
    for (const Spelling separator : {Spelling{".", "."}, {",", ","}, {"．", "."}, {"٫", "."}}) {
      if (rest.starts_with(separator.typed) && digitAt(rest.substr(separator.typed.size()))) next = separator;
    }
    if (!next) break;
    token.text += next->text;
    token.end += next->typed.size();
  }
  return token;
}

bool isAscii(char c) { return (c & 0x80) == 0; }
bool isLetter(char c) { return !isAscii(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }

/// Latin letters with their accents, or a run of another script: "直径M6" is two words.
Token readWord(std::string_view text, size_t at) {
  const auto latin = [&](size_t i) { return static_cast<unsigned char>(text[i]) < 0xCA; };
  const auto continues = [&](size_t i) {
    if ((text[i] & 0xC0) == 0x80) return true;
    return isLetter(text[i]) && latin(i) == latin(at) && !spellingAt(text.substr(i)) && !digitAt(text.substr(i));
  };
  size_t end = at + 1;
  while (end < text.size() && continues(end)) ++end;
  std::string word = lower(text.substr(at, end - at));
  if (among(word, "х Х")) word = "x";  // Cyrillic.
  if (word == "М") word = "m";
  return {Type::Word, word, at, end};
}

/// "10,20,30" and "(10,20)" are lists; "1,5", "1,500.5" and "1,000,000" are one number.
bool isList(const Token& digits, std::string_view text) {
  const std::string& written = digits.text;
  const size_t comma = written.find(',');
  if (comma == std::string::npos) return false;
  if (std::ranges::count(written, ',') > 1) return !written.ends_with(",000");
  const size_t point = written.find('.');
  if (point != std::string::npos) return std::max(point, comma) - std::min(point, comma) != 4;
  const size_t before = digits.begin == 0 ? std::string::npos : text.find_last_not_of('-', digits.begin - 1);
  return before != std::string::npos && among(text.substr(before, 1), "( [") &&
         among(text.substr(digits.end, 1), ") ]");
}

/// Parts that were typed as one run: "10,20,30", and the x of "100mmx60" or "4xM6".
std::vector<Token> split(const Token& token, std::string_view text) {
  const std::string& whole = token.text;
  const auto part = [&](size_t from, size_t to, Type type) {
    return Token{type, whole.substr(from, to - from), token.begin + from, token.begin + to, from > 0 || token.glued};
  };
  if (whole.size() != token.end - token.begin) return {token};
  if (token.type == Type::Digits && isList(token, text)) {
    std::vector<Token> parts;
    for (size_t from = 0; from < whole.size();) {
      const size_t to = std::min(whole.find(',', from), whole.size());
      parts.push_back(part(from, to, Type::Digits));
      if (to < whole.size()) parts.push_back(part(to, to + 1, Type::Mark));
      from = to + 1;
    }
    return parts;
  }
  if (token.type != Type::Word || !token.glued) return {token};
  size_t cut = 0;
  if (among(whole, "mmx cmx mx inx ftx lx wx hx dx tx odx idx")) cut = whole.size() - 1;
  if (among(whole, "xm xr xd xc xl xw xh xt xod xid")) cut = 1;
  if (among(whole, "mmod mmid mmdia mmthick")) cut = 2;
  if (cut == 0) return {token};
  return {part(0, cut, Type::Word), part(cut, whole.size(), Type::Word)};
}

Token readToken(std::string_view text, size_t at, const Token& previous) {
  const std::string_view rest = text.substr(at);
  if (const auto spelling = spellingAt(rest)) {
    const bool word = among(spelling->text, "x mm cm inch");
    return {word ? Type::Word : Type::Mark, std::string(spelling->text), at, at + spelling->typed.size()};
  }
  // ".5" is a number, but the point of "dia.5" is not part of one.
  const bool afterWord = previous.end == at && previous.type == Type::Word && !among(previous.text, "x r");
  if (digitAt(rest) || (rest[0] == '.' && !afterWord && digitAt(rest.substr(1)))) return readDigits(text, at);
  if (isLetter(rest[0])) return readWord(text, at);
  if (rest[0] == '*') {
    const size_t next = rest.find_first_not_of(' ', 1);
    const bool times = next != std::string::npos && digitAt(rest.substr(next)) &&
                       (previous.type == Type::Digits || among(previous.text, "mm cm in \""));
    return {Type::Word, times ? "x" : " ", at, at + 1};  // Otherwise Markdown.
  }
  return {Type::Mark, rest[0] != '\n' && rest[0] <= ' ' ? " " : std::string(1, rest[0]), at, at + 1};
}

}  // namespace

bool among(std::string_view word, std::string_view words) {
  if (word.empty()) return false;
  for (size_t at = 0; (at = words.find(word, at)) != std::string_view::npos; ++at) {
    const size_t end = at + word.size();
    if ((at == 0 || words[at - 1] == ' ') && (end == words.size() || words[end] == ' ')) return true;
  }
  return false;
}

Tokens::Tokens(std::string request) : request_(std::move(request)) {
  for (size_t at = 0; at < request_.size();) {
    const Token& previous = (*this)[size() - 1];
    Token token = readToken(request_, at, previous);
    token.glued = !tokens_.empty() && previous.end == at;
    at = token.end;
    if (token.text == " ") continue;
    for (Token& part : split(token, request_)) tokens_.push_back(std::move(part));
  }
}

const Token& Tokens::operator[](size_t index) const {
  static const Token nothing;
  return index < size() ? tokens_[index] : nothing;
}

bool Tokens::isInteger(size_t index) const {
  return isDigits(index) && (*this)[index].text.find_first_of(".,") == std::string::npos;
}

std::string Tokens::typed(size_t first, size_t end) const {
  if (first >= end) return "";
  std::string text = request_.substr(tokens_.at(first).begin, tokens_.at(end - 1).end - tokens_.at(first).begin);
  std::ranges::replace_if(text, [](char c) { return c == '\n' || c == '\r' || c == '\t'; }, ' ');
  return text;
}

std::vector<std::string> Tokens::runsOf(const std::vector<bool>& marked) const {
  const auto isMarked = [&](size_t at) { return at < marked.size() && marked[at]; };
  std::vector<std::string> runs;
  for (size_t first = 0; first < size(); ++first) {
    if (!isMarked(first)) continue;
    size_t end = first;
    while (isMarked(end) || (is(end, "- x a an the of on in") && isMarked(end + 1))) ++end;
    runs.push_back(typed(first, end));
    first = end;
  }
  return runs;
}

}  // namespace trammel::request
