#include "script/syntax/source.hpp"

#include <algorithm>

#include "document/json_text.hpp"
#include "document/limits.hpp"
#include "document/placed_error.hpp"
#include "document/text.hpp"

namespace trammel::script {
namespace {

constexpr size_t kNone = std::string::npos;

bool isUtf8(const std::string& text) {
  try {
    return !Json(text).dump().empty();
  } catch (const Json::type_error&) {
    return false;
  }
}

}  // namespace

Source::Source(std::string_view text) {
  if (text.size() > kMostDocumentBytes) {
    throw Error("limit", "The script is larger than " + std::to_string(kMostDocumentBytes >> 20) + " MB",
                "Split the design, or leave out large imported files.");
  }
  if (text.starts_with("\ufeff")) text.remove_prefix(3);
  text_.reserve(text.size());
  for (size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '\r' && text.substr(at + 1).starts_with('\n')) continue;
    text_ += text[at] == '\r' ? '\n' : text[at];
    if (text_.back() != '\n') continue;
    if (lines_.size() >= kMostValues) throw Error("limit", "The script has too many lines", "Split the design.");
    lines_.push_back(text_.size());
  }
  if (isUtf8(text_)) return;
  const auto bad = std::ranges::find_if(
      lines_, [&](size_t start) { return !isUtf8(text_.substr(start, endOfLine(start) - start)); });
  fail(*bad, "syntax", "This line is not UTF-8", "Save the file as UTF-8.");
}

int Source::lineOf(size_t offset) const {
  return static_cast<int>(std::ranges::upper_bound(lines_, offset) - lines_.begin());
}

size_t Source::endOfLine(size_t offset) const {
  const auto next = std::ranges::upper_bound(lines_, offset);
  return next == lines_.end() ? text_.size() : *next - 1;
}

void Source::fail(size_t offset, const std::string& code, const std::string& cause, const std::string& hint) const {
  const size_t start = startOfLine(offset);
  if (isHidden_) throw Error(code, cause, hint).within("In " + quote(text_.substr(start, endOfLine(start) - start)));
  const auto before = std::ranges::count_if(std::string_view(text_).substr(start, offset - start),
                                            [](char byte) { return (byte & 0xC0) != 0x80; });
  throw PlacedError({code, cause, hint}, lineOf(offset), static_cast<int>(before) + 1);
}

std::string Source::commentsIn(Range range) const {
  std::string all;
  for (auto each = comments_.lower_bound(range.begin); each != comments_.end() && each->first < range.end; ++each) {
    std::string line = text_.substr(each->first + 1, each->second - each->first - 1);
    line.erase(line.find_last_not_of(" \t") + 1);
    all += line.substr(line.starts_with(' ') ? 1 : oddSpaceAt(line)) + "\n";
  }
  return all.substr(0, all.find_last_not_of('\n') + 1);
}

std::string Source::slice(Range range, bool onOneLine) const {
  std::string text;
  for (size_t at = range.begin; at < range.end;) {
    if (const auto spelling = spellings_.find(at); spelling != spellings_.end()) {
      text += spelling->second.second;
      at = spelling->second.first;
    } else if (const auto gap = breaks_.find(at); onOneLine && gap != breaks_.end()) {
      at = gap->second;
      const bool atBracket = text.empty() || std::string_view("([{").find(text.back()) != kNone ||
                             std::string_view(")]}").find(text_[at]) != kNone;
      if (!atBracket) text += ' ';
    } else {
      text += text_[at++];
    }
  }
  return text;
}

std::string Source::expression(Range range) const { return slice(range, true); }

std::string Source::statements(Range range) const {
  const size_t start = startOfLine(range.begin);
  const std::string indent = text_.substr(start, range.begin - start);
  const std::string typed = slice(range, false);
  std::string text;
  for (size_t at = 0; at < typed.size(); ++at) {
    text += typed[at];
    if (typed[at] == '\n' && typed.compare(at + 1, indent.size(), indent) == 0) at += indent.size();
  }
  return text;
}

}  // namespace trammel::script
