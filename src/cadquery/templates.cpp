// Texts and selectors with expressions in them, which become calls of Python's `format`.
#include <map>

#include "cadquery/expressions.hpp"
#include "cadquery/python.hpp"
#include "document/selector_syntax.hpp"
#include "document/text.hpp"

namespace trammel {
namespace {

using Form = Selector::Form;

/// Writes a text from its start to its end.
class Formatter {
 public:
  Formatter(const Template& pattern, Variables& variables) : variables_(variables) {
    for (const auto& [literal, fill] : pattern.pieces) {
      text_ += literal;
      if (!fill) continue;
      fills_[text_.size()] = &*fill;
      text_ += 'x';
    }
  }

  /// With an x for each fill, which passes for a name, an axis or a number.
  const std::string& text() const { return text_; }

  /// Copies up to a selector's number, and puts in its code unless it is plain.
  void number(const SelectorSyntax::Number& number) {
    const std::string& written = number.formula.text();
    const size_t first = written.find_first_not_of(' ');
    const size_t digits = first + (written.find('-') == first ? 1 : 0);
    if (written.find_first_not_of("0123456789.", digits) == std::string::npos) return;
    copyTo(number.offset + first);
    std::string whole;
    for (; at_ < number.offset + written.size(); ++at_)
      whole += fills_.contains(at_) ? "(" + fills_[at_]->text() + ")" : std::string{text_[at_]};
    insert(numberCode(Formula(whole), variables_));
  }

  std::string code() && {
    copyTo(text_.size());
    if (values_.empty()) return python::literal(text_);
    return python::enclosed(python::literal(pattern_) + ".format(", values_, ")");
  }

 private:
  void copyTo(size_t end) {
    for (; at_ < end; ++at_) {
      if (fills_.contains(at_)) {
        insert(fillCode(*fills_[at_]));
      } else {
        pattern_.append(text_[at_] == '{' || text_[at_] == '}' ? 2 : 1, text_[at_]);
      }
    }
  }

  void insert(const std::string& value) {
    pattern_ += "{}";
    values_.push_back(value);
  }

  std::string fillCode(const Formula& fill) {
    const tree::Parameter* parameter = variables_.declarationOf(fill.text());
    if (parameter != nullptr && parameter->holdsText()) return variables_.reference(fill.text());
    return variables_.library().use("as_text") + "(" + numberCode(fill, variables_) + ")";
  }

  Variables& variables_;
  std::string text_;
  std::map<size_t, const Formula*> fills_;
  size_t at_ = 0;
  std::string pattern_;
  std::vector<std::string> values_;
};

void useHelpersFor(const Selector& selector, Library& library) {
  static const std::map<Form, std::string> helpers = {
      {Form::Extreme, "extreme"},   {Form::Parallel, "direction"}, {Form::Perpendicular, "direction"},
      {Form::Facing, "direction"},  {Form::Geometry, "geometry"},  {Form::Convex, "convex"},
      {Form::Concave, "concave"},   {Form::Near, "near"},          {Form::Radius, "radius"},
      {Form::Outer, "outer"},       {Form::Inner, "inner"},        {Form::Faces, "faces"},
      {Form::Touching, "touching"}, {Form::Piece, "piece"}};
  if (helpers.contains(selector.form)) library.use("match_" + helpers.at(selector.form));
  for (const Selector& operand : selector.operands) useHelpersFor(operand, library);
}

std::string withNumbers(const tree::Value& given, Variables& variables) {
  Formatter formatter(given.pattern(), variables);
  if (given.pattern().isPlain()) {
    useHelpersFor(given.selector().shape, variables.library());
    for (const auto& number : given.selector().numbers) formatter.number(number);
  } else {
    // A parameter may hold any part of a selector.
    variables.library().useAll("match_");
    if (formatter.text().find_first_of("([") == std::string::npos) return std::move(formatter).code();
    const SelectorSyntax syntax(formatter.text());
    for (const auto& number : syntax.numbers) formatter.number(number);
  }
  return std::move(formatter).code();
}

}  // namespace

std::string textCode(const tree::Value& given, Variables& variables) {
  if (given.isComputed()) throw python::inexpressible("the formula " + given["formula"].quoted());
  if (!given.isText()) return python::literal(given.isNumber() ? show(given.number()) : given.plain());
  return Formatter(given.pattern(), variables).code();
}

std::string pathCode(const tree::Value& given, Variables& variables) {
  return given.text().find('[') == std::string::npos ? textCode(given, variables) : withNumbers(given, variables);
}

std::string selectorCode(const tree::Value& given, Variables& variables) {
  variables.library().enable("selectors");
  return withNumbers(given, variables);
}

}  // namespace trammel
