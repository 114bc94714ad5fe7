#include "script/syntax/lexer.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <format>
#include <utility>

#include "document/expression.hpp"
#include "document/json_text.hpp"
#include "document/text.hpp"

namespace trammel::script {
namespace {

using Form = Token::Form;
using Pair = std::pair<std::string_view, std::string_view>;
constexpr size_t kNone = std::string::npos;

/// Opening and closing, with those that a word processor puts.
constexpr auto kQuotes = std::to_array<Pair>({{R"(""")", R"(""")"},
                                              {"'''", "'''"},
                                              {"\"", "\""},
                                              {"'", "'"},
                                              {"“””", "”””"},
                                              {"“““", "”””"},
                                              {"“", "”"},
                                              {"”", "”"},
                                              {"‘", "’"}});
constexpr auto kPastedSigns = std::to_array<Pair>({{"−", "-"}, {"–", "-"}, {"×", "*"}, {"≤", "<="}, {"≥", ">="}});
constexpr auto kStraySigns = std::to_array<Pair>({
    {"°", "Angles are in degrees: write the number alone."},
    {"，", "Use a plain comma instead of the full-width one."},
    {"：", "Use a plain colon instead of the full-width one."},
    {"（", "Use a plain bracket instead of the full-width one."},
    {"）", "Use a plain bracket instead of the full-width one."},
    {"＝", "Use a plain = instead of the full-width one."},
    {"²", "Write a power as x ** 2."},
    {"’", "Use straight quotes."},
    {"″", "Write inches as 2 * inch."},
});
/// The longest first.
constexpr auto kSigns =
    std::to_array<std::string_view>({"**=", "//=", "**", "//", "==", "!=", "<=", ">=", "+=", "-=", "*=", "/=", "%=",
                                     "&=",  "|=",  "->", "+",  "-",  "*",  "/",  "%",  "&",  "|",  "^",  "~",  "<",
                                     ">",   "=",   ".",  ",",  ":",  ";",  "@",  "(",  ")",  "[",  "]",  "{",  "}"});

bool isDigit(char c) { return c >= '0' && c <= '9'; }

template <size_t Count>
const Pair* startOf(std::string_view text, const std::array<Pair, Count>& table) {
  const auto found = std::ranges::find_if(table, [&](const Pair& each) { return text.starts_with(each.first); });
  return found == table.end() ? nullptr : &*found;
}

/// The length of the name that a text starts with.
size_t nameLength(std::string_view text) {
  size_t length = 0;
  for (; length < text.size() && isNameCharacter(text[length]); ++length) {
    const std::string_view rest = text.substr(length);
    if ((rest[0] & 0x80) == 0) continue;
    if (oddSpaceAt(rest) > 0 || startOf(rest, kQuotes) || startOf(rest, kPastedSigns) || startOf(rest, kStraySigns))
      break;
  }
  return length;
}

/// The character with a code of so many hexadecimal digits, which JSON's reader encodes.
std::optional<std::string> character(std::string_view digits, size_t count) {
  unsigned code = 0;
  const char* end = digits.data() + std::min(count, digits.size());
  if (digits.size() < count || std::from_chars(&digits[0], end, code, 16).ptr != end) return std::nullopt;
  const std::string escape = code < 0x10000
                                 ? std::format("\\u{:04x}", code)
                                 : std::format("\\u{:04x}\\u{:04x}", 0xD7C0 + (code >> 10), 0xDC00 + (code & 0x3FF));
  const Json read = Json::parse("\"" + escape + "\"", nullptr, false);
  return read.is_string() ? std::optional(read.get<std::string>()) : std::nullopt;
}

}  // namespace

bool isKeyword(std::string_view word) {
  static constexpr auto kWords = std::to_array<std::string_view>(
      {"False", "None",     "True",  "and",    "as",   "assert", "async",  "await",    "break",
       "class", "continue", "def",   "del",    "elif", "else",   "except", "finally",  "for",
       "from",  "global",   "if",    "import", "in",   "is",     "lambda", "nonlocal", "not",
       "or",    "pass",     "raise", "return", "try",  "while",  "with",   "yield"});
  return std::ranges::find(kWords, word) != kWords.end();
}

bool isName(std::string_view text) { return isIdentifier(text) && nameLength(text) == text.size() && !isKeyword(text); }

std::string unescaped(const Source& source, Range range) {
  static constexpr std::string_view kLetters = "ntrbfav0\\'\"";
  static constexpr std::string_view kMeanings{"\n\t\r\b\f\a\v\0\\'\"", 11};
  const std::string_view typed = std::string_view(source.text()).substr(0, range.end);
  std::string text;
  for (size_t at = range.begin; at < range.end; ++at) {
    const char letter = typed[at] == '\\' && at + 1 < range.end ? typed[at + 1] : ' ';
    if (const size_t known = kLetters.find(letter); known != kNone || letter == '\n') {
      if (known != kNone) text += kMeanings[known];
      ++at;
    } else if (const size_t width = std::string_view("xuU").find(letter); width != kNone) {
      const auto read = character(typed.substr(at + 2), size_t{2} << width);
      if (!read) source.fail(at, "syntax", "This escape is no character", "Write a backslash as \\\\.");
      text += *read;
      at += 1 + (size_t{2} << width);
    } else {
      text += typed[at];
    }
  }
  return text;
}

Lexer::Lexer(Source& source, Range range, bool enclosed)
    : source_(source),
      text_(std::string_view(source.text()).substr(0, range.end)),
      at_(range.begin),
      enclosed_(enclosed),
      atLineStart_(!enclosed) {}

void Lexer::fail(size_t at, const std::string& cause, const std::string& hint) const {
  source_.fail(at, "syntax", cause, hint);
}

std::string Lexer::skipSpace() {
  std::string space;
  while (at_ < text_.size()) {
    const bool isPlain = text_[at_] == ' ' || text_[at_] == '\t' || text_[at_] == '\f';
    const size_t length = isPlain ? 1 : oddSpaceAt(rest());
    if (length == 0) break;
    if (!rest().starts_with("\u200b") && !rest().starts_with("\ufeff")) space += text_[at_] == '\t' ? '\t' : ' ';
    at_ += length;
  }
  return space;
}

void Lexer::skipComment() {
  if (!rest().starts_with('#')) return;
  const size_t end = std::min(text_.find('\n', at_), text_.size());
  source_.addComment({at_, end});
  at_ = end;
}

void Lexer::skipGap() {
  const size_t begin = at_;
  bool breaks = false;
  for (;; breaks = true) {
    skipSpace();
    skipComment();
    const bool continues = rest().starts_with("\\\n");
    if (!continues && !(rest().starts_with('\n') && (enclosed_ || !brackets_.empty()))) break;
    at_ += continues ? 2 : 1;
  }
  if (breaks) source_.addBreak({begin, at_});
}

std::optional<Token> Lexer::startLine() {
  std::string indent;
  for (;; ++at_) {
    indent = skipSpace();
    skipComment();
    if (rest().starts_with("```")) at_ = std::min(text_.find('\n', at_), text_.size());
    if (!rest().starts_with('\n')) break;
  }
  atLineStart_ = false;
  // The first line sets the margin, since a pasted script is often indented as a whole.
  if (indents_.empty()) indents_.push_back(indent);
  if (rest().empty()) indent = indents_[0];
  if (indent == indents_.back()) return std::nullopt;
  if (indent.starts_with(indents_.back())) {
    indents_.push_back(indent);
    return Token{.form = Form::Indent, .range = {at_, at_}};
  }
  const auto level = std::ranges::find(indents_, indent);
  if (level == indents_.end())
    fail(at_, "This line's indent matches no block above it", "Indent each block alike, with spaces or with tabs.");
  dedents_ = static_cast<int>(indents_.end() - level) - 1;
  indents_.erase(level + 1, indents_.end());
  return std::nullopt;
}

Token Lexer::next() {
  if (const auto indent = atLineStart_ ? startLine() : std::nullopt) return *indent;
  if (dedents_ > 0) {
    --dedents_;
    return {.form = Form::Dedent, .range = {at_, at_}};
  }
  const bool lineIsEmpty = at_ == text_.size() && ended_;
  skipGap();
  if (rest().empty() && !brackets_.empty()) fail(brackets_.back(), "This bracket is never closed", "Close it.");
  if (rest().empty() && (enclosed_ || lineIsEmpty)) return {.form = Form::End, .range = {at_, at_}};
  ended_ = rest().empty() || text_[at_] == '\n';
  if (ended_) {
    atLineStart_ = true;
    return {.form = Form::Newline, .range = {at_, at_}};
  }
  if (isDigit(text_[at_]) || (text_[at_] == '.' && rest().size() > 1 && isDigit(text_[at_ + 1]))) return number();
  if (startOf(rest(), kQuotes)) return quoted(at_, "");
  return nameLength(rest()) > 0 ? word() : sign();
}

Token Lexer::word() {
  const size_t begin = at_;
  const std::string name(rest().substr(0, nameLength(rest())));
  at_ += name.size();
  const std::string prefix = name.size() == 1 ? lower(name) : "";
  if ((prefix == "f" || prefix == "r") && startOf(rest(), kQuotes)) return quoted(begin, prefix);
  return {Form::Name, name, {begin, at_}};
}

Token Lexer::number() {
  const size_t begin = at_;
  const auto digits = [&] { at_ = std::min(text_.find_first_not_of("0123456789_", at_), text_.size()); };
  digits();
  if (rest().starts_with('.')) {
    ++at_;
    digits();
  }
  const size_t exponent = std::min(text_.find_first_not_of("+-", at_ + 1), at_ + 2);
  if ((rest().starts_with('e') || rest().starts_with('E')) && exponent < text_.size() && isDigit(text_[exponent])) {
    at_ = exponent;
    digits();
  }
  if (nameLength(rest()) > 0 || rest().starts_with('"')) {
    fail(at_,
         "A number runs straight into " + quote(std::string(rest().substr(0, std::max<size_t>(nameLength(rest()), 1)))),
         "Numbers are millimetres or degrees. Write 2 * inch for inches, and 2 * x for a product.");
  }
  std::string text(text_.substr(begin, at_ - begin));
  std::erase(text, '_');
  return {Form::Number, text, {begin, at_}};
}

Token Lexer::quoted(size_t begin, std::string_view prefix) {
  const auto [open, close] = *startOf(rest(), kQuotes);
  const bool isLong = open == R"(""")" || open == "'''" || open.size() > 3;
  const size_t first = at_ += open.size();
  for (; !rest().starts_with(close); at_ += rest().starts_with('\\') && rest().size() > 1 ? 2 : 1) {
    if (rest().empty() || (text_[at_] == '\n' && !isLong)) fail(begin, "This text has no closing quote", "Add one.");
  }
  const Range inside{first, at_};
  const Range whole{begin, at_ += close.size()};
  if (prefix == "f") return {Form::Template, "", whole, inside};
  return {Form::Text, prefix == "r" ? std::string(text_.substr(first, inside.end - first)) : unescaped(source_, inside),
          whole};
}

Token Lexer::sign() {
  const size_t begin = at_;
  if (const Pair* stray = startOf(rest(), kStraySigns))
    fail(at_, "A script has no " + std::string(stray->first), std::string(stray->second));
  if (const Pair* pasted = startOf(rest(), kPastedSigns))
    return {Form::Sign, std::string(pasted->second), {begin, at_ += pasted->first.size()}};
  const auto found = std::ranges::find_if(kSigns, [&](std::string_view each) { return rest().starts_with(each); });
  if (found == kSigns.end()) fail(at_, "A script has no " + quote(std::string(1, text_[at_])), "Remove it.");
  if (std::string_view("([{").find((*found)[0]) != kNone) brackets_.push_back(at_);
  if (std::string_view(")]}").find((*found)[0]) != kNone && !brackets_.empty()) brackets_.pop_back();
  return {Form::Sign, std::string(*found), {begin, at_ += found->size()}};
}

}  // namespace trammel::script
