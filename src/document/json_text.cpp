#include "document/json_text.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "document/error.hpp"
#include "document/limits.hpp"
#include "document/text.hpp"

namespace trammel {
namespace {

constexpr size_t kNone = std::string::npos;
constexpr size_t kLongestCause = 300;

/// What a web page or a word processor puts for a space, and a byte order mark.
constexpr auto kSpaces = std::to_array<std::string_view>({"\u00a0", "\u200b", "\u202f", "\u3000", "\ufeff"});

/// By what the file starts with.
constexpr auto kOtherFiles = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"\xFF\xFE", "is saved as UTF-16"},
    {"\xFE\xFF", "is saved as UTF-16"},
    {"{\\rtf", "is saved as rich text"},
    {"ISO-10303-21", "is a STEP file"},
    {"PK\x03\x04", "is a zip archive"},
    {"<", "is a web page or XML"},
});

/// By what stands where the parser stopped.
constexpr auto kRemedies = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"“", "Use straight quotes instead of curly ones."},
    {"”", "Use straight quotes instead of curly ones."},
    {"'", "Use double quotes instead of single ones."},
    {"，", "Use a plain comma instead of the full-width one."},
    {"：", "Use a plain colon instead of the full-width one."},
    {"#", "Start a comment with //."},
    {"\n", "A text lacks its closing quote, or has a \" that needs writing as \\\"."},
    {"\r", "A text lacks its closing quote, or has a \" that needs writing as \\\"."},
});

bool isDigit(char c) { return c >= '0' && c <= '9'; }

/// The length of the comment, code fence or odd space that `rest` starts with.
size_t ignoredAt(std::string_view rest) {
  if (rest.starts_with("//") || rest.starts_with("```")) return std::min(rest.find_first_of("\r\n"), rest.size());
  if (rest.starts_with("/*")) return rest.find("*/", 2) == kNone ? 0 : rest.find("*/", 2) + 2;
  return oddSpaceAt(rest);
}

/// Strict JSON: those and trailing commas become spaces, which keeps every line and column.
std::string strict(std::string_view source) {
  std::string text(source);
  size_t comma = kNone;
  for (size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (c == ' ' || c == '\t' || c == '\r' || c == '\n') continue;
    const bool mayBeIgnored = c == '/' || c == '`' || (c & 0x80) != 0;
    if (const size_t end = at + (mayBeIgnored ? ignoredAt(source.substr(at)) : 0); end > at) {
      for (; at < end; ++at) text[at] = text[at] == '\n' ? '\n' : ' ';
      --at;
      continue;
    }
    // The parser stops at a comment that never ends, so there is no need to look for its end again.
    if (c == '/') break;
    if ((c == ']' || c == '}') && comma != kNone) text[comma] = ' ';
    comma = c == ',' ? at : kNone;
    if (c != '"') continue;
    for (++at; at < text.size() && text[at] != '"'; ++at) at += text[at] == '\\' ? 1 : 0;
  }
  return text;
}

std::string remedyFor(std::string_view text, size_t at, std::string_view cause) {
  if (cause.find("UTF-8") != kNone) return "Save the file as UTF-8.";
  if (at >= text.size()) return "The file ends too soon: it is cut off, or lacks a closing bracket.";
  for (const auto& [sign, remedy] : kRemedies) {
    if (text.substr(at).starts_with(sign)) return std::string(remedy);
  }
  const size_t comma = isDigit(text[at]) ? text.find_last_not_of("0123456789", at) : kNone;
  if (comma != kNone && comma > 0 && text[comma] == ',' && isDigit(text[comma - 1])) {
    return "Write a number with a decimal point and no comma, as in 1.5 or 1500.";
  }
  return R"(Mend the text at that place. An expression or a unit goes in quotes, as in "w / 2" or "1/4 in".)";
}

/// Reads the text through without keeping it, so that a refusal costs no memory.
class Guard : public Json::json_sax_t {
 public:
  explicit Guard(std::string_view text) : text_(text) {}

  bool null() override { return count(); }
  bool boolean(bool /*value*/) override { return count(); }
  bool number_integer(number_integer_t /*value*/) override { return count(); }
  bool number_unsigned(number_unsigned_t /*value*/) override { return count(); }
  bool number_float(number_float_t /*value*/, const string_t& /*written*/) override { return count(); }
  bool string(string_t& /*value*/) override { return count(); }
  bool binary(binary_t& /*value*/) override { return count(); }
  bool start_object(size_t /*size*/) override { return open(); }
  bool start_array(size_t /*size*/) override { return open(); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(string_t& name) override {
    if (!keys_.back().insert(name).second) {
      throw Error("syntax", "The key " + quote(name) + " stands twice in one object", "Remove one of the two.");
    }
    if (keys_.back().size() <= kMostKeys) return true;
    throw Error("limit", "An object in the document has more than " + countOf(kMostKeys, "key"), "Split the design.");
  }

  bool parse_error(size_t position, const std::string& /*token*/, const Json::exception& failure) override {
    std::string_view cause = failure.what();
    cause.remove_prefix(cause.find("] ") + 2);
    throw Error("syntax", "The document is not valid JSON: " + std::string(cause.substr(0, kLongestCause)),
                remedyFor(text_, position - 1, cause));
  }

 private:
  bool count() {
    if (++values_ <= kMostValues) return true;
    throw Error("limit", "The document holds more than " + countOf(kMostValues, "value"),
                "Split the design, or delete its \"log\".");
  }

  bool open() {
    keys_.emplace_back();
    if (keys_.size() <= kDeepestJson) return count();
    throw Error("limit", "The document is nested more than " + std::to_string(kMostNesting) + " levels deep",
                "Flatten its groups.");
  }

  bool close() {
    keys_.pop_back();
    return true;
  }

  std::string_view text_;
  size_t values_ = 0;
  /// Of each open object or list.
  std::vector<std::set<std::string>> keys_;
};

}  // namespace

size_t oddSpaceAt(std::string_view text) {
  const auto space = std::ranges::find_if(kSpaces, [&](std::string_view each) { return text.starts_with(each); });
  return space == kSpaces.end() ? 0 : space->size();
}

void requirePlainText(std::string_view text) {
  const auto refuse = [](std::string_view what) {
    throw Error("syntax", "The file " + std::string(what),
                "A document is a script or JSON, saved as plain text in UTF-8.");
  };
  const size_t first = text.find_first_not_of(" \t\r\n");
  if (first == kNone) refuse("is empty");
  for (const auto& [start, what] : kOtherFiles) {
    if (text.substr(first).starts_with(start)) refuse(what);
  }
  if (text.substr(0, 2).find('\0') != kNone) refuse("is binary, or saved as UTF-16");
}

Json parseJsonText(std::string_view text) {
  if (text.size() > kMostDocumentBytes) {
    throw Error("limit", "The document is larger than " + std::to_string(kMostDocumentBytes >> 20) + " MB",
                "Split the design, or leave out large imported files.");
  }
  requirePlainText(text);
  const std::string json = strict(text);
  Guard guard(json);
  Json::sax_parse(json, &guard);
  return Json::parse(json);
}

}  // namespace trammel
