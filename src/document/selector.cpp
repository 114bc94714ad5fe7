#include "document/selector.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "document/error.hpp"
#include "document/limits.hpp"
#include "document/scope.hpp"
#include "document/selector_syntax.hpp"
#include "document/text.hpp"

namespace trammel {
namespace {

using Form = Selector::Form;

const std::map<std::string, Form>& wrappers() {
  static const std::map<std::string, Form> table = {
      {"outer", Form::Outer}, {"inner", Form::Inner}, {"faces", Form::Faces}, {"touching", Form::Touching}};
  return table;
}

constexpr const char* kHint =
    "Join names such as base.top and filters such as >Z, |Z or %CIRCLE with and, or, not, exc and brackets.";
constexpr const char* kNeedsDirection = "needs X, Y, Z or (x, y, z) after its sign";

Error badSelector(const std::string& text, const std::string& cause, const std::string& hint = kHint) {
  return {"bad_selector", "The selector " + quote(text) + " " + cause, hint};
}

class Parser {
 public:
  Parser(const std::string& text, std::vector<SelectorSyntax::Number>& numbers) : text_(text), numbers_(numbers) {}

  Selector whole() {
    if (text_.size() > kLongestExpression) fail("is longer than " + countOf(kLongestExpression, "character"));
    Selector selector = difference();
    if (!ended()) fail("has an unexpected " + quote(text_.substr(at_)));
    return selector;
  }

 private:
  [[noreturn]] void fail(const std::string& cause, const std::string& hint = kHint) const {
    throw badSelector(text_, cause, hint);
  }

  char peek() {
    while (text_[at_] == ' ' || text_[at_] == '\t' || text_[at_] == '\n' || text_[at_] == '\r') ++at_;
    return text_[at_];
  }

  bool ended() { return peek() == '\0' && at_ == text_.size(); }

  bool take(char sign) {
    if (peek() != sign) return false;
    ++at_;
    return true;
  }

  void expect(char sign) {
    if (!take(sign)) fail("lacks a " + quote(std::string(1, sign)) + " before " + quote(text_.substr(at_)));
  }

  std::string word() {
    peek();
    const size_t start = at_;
    while (isNameCharacter(text_[at_]) || (at_ > start && text_[at_] == '-')) ++at_;
    return text_.substr(start, at_ - start);
  }

  bool takeWord(const std::string& wanted) {
    const size_t start = at_;
    if (lower(word()) == wanted && text_[at_] != '.') return true;
    at_ = start;
    return false;
  }

  /// The text up to and without the next of `stops` that no bracket encloses.
  std::string upTo(std::string_view stops) {
    const size_t start = at_;
    for (int open = 0; open > 0 || stops.find(text_[at_]) == std::string_view::npos; ++at_) {
      if (at_ >= text_.size()) fail("lacks a closing bracket");
      if (text_[at_] == '(' || text_[at_] == '[') ++open;
      if (text_[at_] == ')' || text_[at_] == ']') --open;
    }
    return text_.substr(start, at_ - start);
  }

  void numberBefore(char end, std::string_view unit = "", double sign = 1) {
    const size_t start = at_;
    numbers_.push_back({Formula(upTo(",)]")), start, unit, sign});
    // Its own fault says more than a missing bracket would.
    if (peek() != end) numbers_.back().formula.expression();
    expect(end);
  }

  void triple(std::string_view unit, double sign) {
    for (const char end : {',', ',', ')'}) numberBefore(end, unit, sign);
  }

  Selector joined(Form form, const std::vector<std::string>& words, Selector (Parser::*operand)()) {
    Selector all{.form = form, .operands = {(this->*operand)()}};
    while (std::ranges::any_of(words, [&](const std::string& each) { return takeWord(each); })) {
      all.operands.push_back((this->*operand)());
    }
    return all.operands.size() == 1 ? all.operands[0] : all;
  }

  Selector difference() { return joined(Form::Except, {"exc", "except"}, &Parser::alternatives); }
  Selector alternatives() { return joined(Form::Or, {"or"}, &Parser::conjunction); }
  Selector conjunction() { return joined(Form::And, {"and"}, &Parser::negation); }

  Selector negation() {
    if (++depth_ > kMostNesting) fail("is nested more than " + std::to_string(kMostNesting) + " deep");
    Selector selector = takeWord("not") ? Selector{.form = Form::Not, .operands = {negation()}} : atom();
    --depth_;
    return selector;
  }

  /// All zero where it is given by numbers.
  std::array<double, 3> direction(double sign) {
    std::array<double, 3> vector{};
    if (take('(')) {
      triple("", sign);
      return vector;
    }
    const std::string axes = lower(word());
    if (axes.empty() || axes.find_first_not_of("xyz") != std::string::npos) fail(kNeedsDirection);
    for (const char axis : axes) vector.at(axis - 'x') = sign;
    return vector;
  }

  Selector extreme(char sign) {
    const bool doubled = take(sign);
    Selector selector{.form = Form::Extreme, .vector = direction(sign == '>' ? 1 : -1)};
    if (take('[')) {
      numberBefore(']');
      selector.index = 0;
      selector.parallelOnly = !doubled;
    }
    return selector;
  }

  Selector geometry() {
    static const std::vector<std::string> known = {"line",     "circle", "ellipse", "bspline", "plane",
                                                   "cylinder", "cone",   "sphere",  "torus"};
    const std::string name = lower(word());
    if (std::ranges::find(known, name) == known.end())
      fail("has the unknown type " + quote(name), suggest(name, known));
    return {.form = Form::Geometry, .geometry = name};
  }

  Selector call(const std::string& function) {
    if (function == "near") {
      triple("mm", 1);
      return {Form::Near};
    }
    if (function == "radius") {
      numberBefore(')', "mm");
      return {Form::Radius};
    }
    if (function != "piece" && !wrappers().contains(function)) {
      fail("calls the unknown function " + quote(function),
           suggest(function, {"near", "radius", "outer", "inner", "faces", "touching", "piece"}));
    }
    Selector selector{.form = function == "piece" ? Form::Piece : wrappers().at(function), .operands = {difference()}};
    expect(function == "piece" ? ',' : ')');
    if (function == "piece") numberBefore(')');
    return selector;
  }

  Selector name() {
    FaceName name;
    do {
      if (!name.path.empty()) name.path += '/';
      const std::string step = take('^') ? "^" : word();
      if (step.empty()) fail(ended() ? "ends too soon" : "has an unexpected " + quote(text_.substr(at_)));
      name.path += step;
      for (; take('['); name.path += "[]") numberBefore(']');
    } while (take('/'));
    if (!take('.')) return take('(') ? call(lower(name.path)) : Selector{.form = Form::Name, .name = name};
    name.role = lower(word());
    if (name.role.empty()) fail("needs a role, such as top, after its dot");
    if (text_[at_] == '(' && take('(')) {
      name.detail = upTo(")");
      std::erase(name.detail, ' ');
      expect(')');
    }
    return {.form = Form::Name, .name = name};
  }

  Selector atom() {
    if (take('(')) {
      Selector inside = difference();
      expect(')');
      return inside;
    }
    if (take('>')) return extreme('>');
    if (take('<')) return extreme('<');
    if (take('|')) return {.form = Form::Parallel, .vector = direction(1)};
    if (take('#')) return {.form = Form::Perpendicular, .vector = direction(1)};
    if (take('+')) return {.form = Form::Facing, .vector = direction(1)};
    if (take('-')) return {.form = Form::Facing, .vector = direction(-1)};
    if (take('%')) return geometry();
    if (takeWord("convex")) return {Form::Convex};
    if (takeWord("concave")) return {Form::Concave};
    return name();
  }

  const std::string& text_;
  std::vector<SelectorSyntax::Number>& numbers_;
  size_t at_ = 0;
  int depth_ = 0;
};

/// Puts a selector's numbers in their places, in the order of its text.
class Filler {
 public:
  using ValueOf = std::function<double(const SelectorSyntax::Number&)>;
  Filler(const SelectorSyntax& syntax, const ValueOf& valueOf) : syntax_(syntax), valueOf_(valueOf) {}

  void fill(Selector& selector) {
    for (Selector& operand : selector.operands) fill(operand);
    std::string& path = selector.name.path;
    for (size_t at = 0; (at = path.find("[]", at)) != std::string::npos;) path.insert(++at, std::to_string(index()));
    std::array<double, 3>& vector = selector.vector;
    const bool isDirected = selector.form >= Form::Extreme && selector.form <= Form::Facing;
    if ((isDirected || selector.form == Form::Near) && vector == std::array<double, 3>{}) {
      for (double& part : vector) part = next();
    }
    if (isDirected && std::hypot(vector[0], vector[1], vector[2]) < 1e-9)
      throw badSelector(syntax_.text, kNeedsDirection);
    if (selector.form == Form::Radius) selector.radius = next();
    if (selector.index || selector.form == Form::Piece) selector.index = index();
  }

 private:
  double next() {
    const SelectorSyntax::Number& number = syntax_.numbers.at(used_++);
    return valueOf_(number) * number.sign + 0.0;
  }

  int index() {
    const double value = next();
    if (std::abs(value) > 1e9 || std::abs(value - std::round(value)) > 1e-9)
      throw badSelector(syntax_.text, "has the index " + show(value));
    return static_cast<int>(std::round(value));
  }

  const SelectorSyntax& syntax_;
  const ValueOf& valueOf_;
  size_t used_ = 0;
};

}  // namespace

SelectorSyntax::SelectorSyntax(std::string written) : text(std::move(written)), shape(Parser(text, numbers).whole()) {}

Selector SelectorSyntax::evaluated(const std::function<double(const Number&)>& valueOf) const {
  Selector selector = shape;
  Filler(*this, valueOf).fill(selector);
  return selector;
}

void Selector::forEachName(const std::function<void(FaceName&)>& visit) {
  if (form == Form::Name) visit(name);
  for (Selector& operand : operands) operand.forEachName(visit);
}

Selector parseSelector(std::string_view text, Names& names) {
  return SelectorSyntax(std::string(text)).evaluated([&](const auto& number) {
    return evaluate(number.formula, names);
  });
}

Selector parseSelector(std::string_view text) {
  Scope none;
  return parseSelector(text, none);
}

}  // namespace trammel
