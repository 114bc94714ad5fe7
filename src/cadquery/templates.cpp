// Texts with expressions in them, which become calls of Python's `format`.
#include <algorithm>

#include "cadquery/expressions.hpp"
#include "cadquery/python.hpp"
#include "document/expression.hpp"
#include "document/text.hpp"

namespace trammel {
namespace {

class Template {
 public:
  Template(std::string text, Variables& variables) : text_(std::move(text)), variables_(variables) {}

  std::string ofText() && {
    while (at_ < text_.size()) copyOrFill();
    return code();
  }

  std::string ofSelector() && {
    // For each open bracket, the word or sign before it.
    std::vector<std::string> open;
    std::string before;
    while (at_ < text_.size()) {
      const char next = text_[at_];
      if (isNameCharacter(next) || next == '.') {
        before = lower(copyWord());
        if (Library::defines("match_" + before)) variables_.library().use("match_" + before);
        continue;
      }
      copyOrFill();
      useHelperFor(next);
      const bool takesNumbers = before == "near" || before == "radius" || before.find_first_of("<>|#+-") == 0;
      if (next == '[' || (next == ',' && !open.empty() && open.back() == "piece")) number();
      if (next == '(') open.push_back(before);
      if (next == '(' && takesNumbers) {
        for (number(); text_[at_] == ','; number()) copyOrFill();
      }
      if (next == ')' && !open.empty()) open.pop_back();
      if (next != ' ') before = next;
    }
    return code();
  }

 private:
  std::string code() const {
    if (values_.empty()) return python::literal(plain_);
    return python::enclosed(python::literal(pattern_) + ".format(", values_, ")");
  }

  void copy(const std::string& text) {
    plain_ += text;
    for (const char letter : text) pattern_.append(letter == '{' || letter == '}' ? 2 : 1, letter);
  }

  void insert(const std::string& value) {
    pattern_ += "{}";
    values_.push_back(value);
  }

  std::string copyWord() {
    const size_t start = at_;
    while (isNameCharacter(text_[at_]) || text_[at_] == '.' || text_[at_] == '-') ++at_;
    copy(text_.substr(start, at_ - start));
    return text_.substr(start, at_ - start);
  }

  void copyOrFill() {
    const char next = text_[at_++];
    const size_t end = next == '{' ? text_.find('}', at_) : std::string::npos;
    const bool doubled = (next == '{' || next == '}') && text_[at_] == next;
    if (doubled || end == std::string::npos) {
      at_ += doubled ? 1 : 0;
      copy({next});
      return;
    }
    const std::string inside = text_.substr(at_, end - at_);
    at_ = end + 1;
    const bool isText = holdsText(variables_.declarationOf(inside));
    insert(isText ? variables_.reference(inside)
                  : variables_.library().use("as_text") + "(" + numberCode(inside, variables_) + ")");
  }

  void useHelperFor(char sign) {
    Library& library = variables_.library();
    if (sign == '%') library.use("match_geometry");
    if (sign == '<' || sign == '>') library.use("match_extreme");
    if (sign == '|' || sign == '#' || sign == '+' || sign == '-') library.use("match_direction");
    // A parameter may hold any part of a selector.
    if (sign == '{') library.useAll("match_");
  }

  /// The expression up to the next comma or closing bracket.
  void number() {
    const size_t start = at_;
    for (int open = 0; at_ < text_.size(); ++at_) {
      const char next = text_[at_];
      if (open == 0 && (next == ',' || next == ')' || next == ']')) break;
      open += static_cast<int>(next == '(' || next == '[') - static_cast<int>(next == ')' || next == ']');
    }
    std::string written = text_.substr(start, at_ - start);
    const size_t digits =
        written.find_first_not_of(' ') + (written.find('-') == written.find_first_not_of(' ') ? 1 : 0);
    if (written.find_first_not_of("0123456789.", digits) == std::string::npos) return copy(written);
    std::ranges::replace(written, '{', '(');
    std::ranges::replace(written, '}', ')');
    copy(written.starts_with(' ') ? " " : "");
    insert(numberCode(written, variables_));
  }

  std::string text_;
  Variables& variables_;
  size_t at_ = 0;
  std::string plain_;
  std::string pattern_;
  std::vector<std::string> values_;
};

}  // namespace

std::string textCode(const Json& given, Variables& variables) {
  if (!given.is_string()) return python::literal(given.is_number() ? show(given.get<double>()) : given.dump());
  return Template(given, variables).ofText();
}

std::string pathCode(const std::string& written, Variables& variables) {
  Template path(written, variables);
  return written.find('[') == std::string::npos ? std::move(path).ofText() : std::move(path).ofSelector();
}

std::string selectorCode(const std::string& written, Variables& variables) {
  variables.library().enable("selectors");
  return Template(written, variables).ofSelector();
}

}  // namespace trammel
