#include "document/uses.hpp"

#include <algorithm>

#include "document/selector_syntax.hpp"

namespace trammel::tree {
namespace {

class Uses {
 public:
  std::vector<std::string> names;

  void inValue(const Value& value) {
    if (value.isComputed()) return inCode(value["formula"].text());
    for (const Value& item : value.items) inValue(item);
    if (!value.isText()) return;
    // What is not declared, such as a macro's setting, may be a text or an expression.
    const Kind kind = value.type != nullptr ? value.type->kind : Kind::Number;
    if (kind == Kind::Verbatim) return;
    for (const Template::Piece& piece : value.pattern().pieces) {
      if (piece.fill) inFormula(*piece.fill);
    }
    if (kind <= Kind::Flag) return inFormula(value.formula());
    if (kind >= Kind::Body && kind <= Kind::Direction) inSelector(value);
  }

 private:
  void add(const std::string& name) {
    if (std::ranges::find(names, name) == names.end()) names.push_back(name);
  }

  /// Python, which is not parsed here: any word may be a name.
  void inCode(const std::string& code) {
    for (auto at = code.begin(); (at = std::find_if(at, code.end(), isNameCharacter)) != code.end();) {
      const auto end = std::find_if_not(at, code.end(), isNameCharacter);
      add({std::exchange(at, end), end});
    }
  }

  void inSelector(const Value& value) {
    if (!value.pattern().isPlain()) return inCode(value.text());
    try {
      for (const SelectorSyntax::Number& number : value.selector().numbers) inFormula(number.formula);
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch)
      // It is a datum's name, or the build will name its fault.
    }
  }

  void inFormula(const Formula& formula) {
    try {
      inExpression(formula.expression());
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch)
      // It is a text, or the build will name its fault.
    }
  }

  void inExpression(const Expression& expression) {
    static const Type faces = type::faces();
    if (expression.form == Expression::Form::Parameter) add(expression.name);
    if (expression.form == Expression::Form::Reading) inValue(typed(expression.selector, faces));
    for (const Expression& part : expression.parts) inExpression(part);
  }
};

}  // namespace

std::vector<std::string> namesUsedIn(const Value& value) {
  Uses uses;
  uses.inValue(value);
  return std::move(uses.names);
}

}  // namespace trammel::tree
