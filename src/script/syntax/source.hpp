#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "document/error.hpp"

namespace trammel::script {

/// Bytes of a source, from `begin` up to `end`.
struct Range {
  size_t begin = 0;
  size_t end = 0;
};

/// A script's text, with what the lexer passed over in it. Nodes point into it, so it does not move.
class Source {
 public:
  /// Takes any line ends and a byte order mark. Refuses what is not UTF-8.
  explicit Source(std::string_view text);
  Source(const Source&) = delete;
  Source& operator=(const Source&) = delete;

  const std::string& text() const { return text_; }
  /// From 1.
  int lineOf(size_t offset) const;
  size_t startOfLine(size_t offset) const { return lines_[lineOf(offset) - 1]; }
  size_t endOfLine(size_t offset) const;
  /// Throws a `PlacedError`.
  [[noreturn]] void fail(size_t offset, const std::string& code, const std::string& cause,
                         const std::string& hint) const;

  /// The comments that start in a range, one a line and without their signs.
  std::string commentsIn(Range range) const;
  /// Whole statements, less the indent of the first.
  std::string statements(Range range) const;
  /// An expression on one line, without comments.
  std::string expression(Range range) const;

  /// For a text that the user has not seen: an error then quotes its line instead of giving its number.
  void hide() { isHidden_ = true; }
  void addComment(Range range) { comments_[range.begin] = range.end; }
  /// A line's end within brackets, with the space and comments around it.
  void addBreak(Range range) { breaks_[range.begin] = range.end; }
  /// Text that is stored in place of what was typed, where that depends on an import.
  void respell(Range range, std::string text) { spellings_[range.begin] = {range.end, std::move(text)}; }

 private:
  std::string slice(Range range, bool onOneLine) const;

  std::string text_;
  bool isHidden_ = false;
  std::vector<size_t> lines_{0};
  /// Each by where it begins.
  std::map<size_t, size_t> comments_;
  std::map<size_t, size_t> breaks_;
  std::map<size_t, std::pair<size_t, std::string>> spellings_;
};

}  // namespace trammel::script
