#include "script/syntax/expression_parser.hpp"

#include <cmath>
#include <cstdlib>
#include <map>

#include "document/limits.hpp"
#include "document/text.hpp"
#include "script/limits.hpp"

namespace trammel::script {
namespace {

using Lexeme = Token::Form;
constexpr size_t kNone = std::string::npos;

enum Precedence { Or = 1, And, Not, Comparison, Union, Caret, Intersection, Sum, Product, Sign, Power };

int precedenceOf(const std::string& sign) {
  static const std::map<std::string, int> table = {
      {"or", Or},         {"and", And},       {"<", Comparison},      {">", Comparison},  {"<=", Comparison},
      {">=", Comparison}, {"==", Comparison}, {"!=", Comparison},     {"in", Comparison}, {"not in", Comparison},
      {"is", Comparison}, {"|", Union},       {"is not", Comparison}, {"^", Caret},       {"&", Intersection},
      {"+", Sum},         {"-", Sum},         {"*", Product},         {"/", Product},     {"//", Product},
      {"%", Product},     {"**", Power}};
  const auto found = table.find(sign);
  return found == table.end() ? 0 : found->second;
}

}  // namespace

void ExpressionParser::Descent::deeper() const {
  if (++parser_.depth_ <= kDeepestSyntax) return;
  parser_.source_.fail(parser_.start(), "limit", "This is nested or chained too deeply",
                       "Give its parts names of their own.");
}

const Token& ExpressionParser::peek(size_t ahead) {
  while (ahead_.size() <= ahead) ahead_.push_back(lexer_.next());
  return ahead_[ahead];
}

Token ExpressionParser::take() {
  peek();
  Token token = std::move(ahead_.front());
  ahead_.pop_front();
  if (token.range.end > token.range.begin) end_ = token.range.end;
  return token;
}

bool ExpressionParser::sees(std::string_view text, size_t ahead) {
  const Token& token = peek(ahead);
  return (token.form == Lexeme::Sign || token.form == Lexeme::Name) && token.text == text;
}

bool ExpressionParser::accept(std::string_view text) {
  if (!sees(text)) return false;
  take();
  return true;
}

void ExpressionParser::expect(std::string_view text) {
  if (!accept(text)) unexpected(quote(std::string(text)));
}

std::string ExpressionParser::name() {
  if (peek().form != Lexeme::Name || isKeyword(peek().text)) unexpected("a name");
  return take().text;
}

void ExpressionParser::unexpected(const std::string& wanted) {
  const Token& token = peek();
  const bool followsNumber = end_ > 0 && std::isdigit(static_cast<unsigned char>(source_.text()[end_ - 1])) != 0;
  std::string found = token.range.end > token.range.begin ? quote(source_.expression(token.range)) : "the line's end";
  std::string hint = "A script is written in Python's syntax. Look for a missing comma or bracket.";
  if (token.form == Lexeme::Indent) {
    found = "an indent";
    hint = "Indent only the lines under a for, if, def or with.";
  } else if (sees("//")) {
    hint = "Start a comment with #.";
  } else if (token.form == Lexeme::Sign && std::string_view("<>|%").find(token.text[0]) != kNone) {
    hint = R"(A selector's filter goes in quotes, as in plate.side and "|Z".)";
  } else if (sees("exc") || sees("except")) {
    hint = "Take one selection from another with a minus sign, as in plate.side - plate.left.";
  } else if (followsNumber && token.form == Lexeme::Name) {
    hint = R"(Numbers are millimetres or degrees. Write inches as 2 * inch or as "1 1/2 in".)";
  }
  source_.fail(token.range.begin, "syntax", "Expected " + wanted + ", and found " + found, hint);
}

Node ExpressionParser::made(Form form, size_t begin, std::string name, std::vector<Node> parts) {
  if (++nodes_ > kMostValues)
    source_.fail(begin, "limit", "The script holds more than " + countOf(kMostValues, "value"), "Split it.");
  return {.form = form, .name = std::move(name), .parts = std::move(parts), .source = &source_, .range = {begin, end_}};
}

Node ExpressionParser::whole() {
  Node node = expressions();
  if (peek().form != Lexeme::End) unexpected("the expression's end");
  return node;
}

Node ExpressionParser::separated(Node (ExpressionParser::*next)()) {
  const size_t begin = start();
  std::vector<Node> items = nodes((this->*next)());
  if (!sees(",")) return std::move(items[0]);
  while (accept(",") && peek().form != Lexeme::Newline && peek().form != Lexeme::End && !sees("=") && !sees("in"))
    items.push_back((this->*next)());
  return made(Form::Tuple, begin, "", std::move(items));
}

Node ExpressionParser::expressions() { return separated(&ExpressionParser::item); }

Node ExpressionParser::item() {
  const size_t begin = start();
  return accept("*") ? made(Form::Starred, begin, "", nodes(operation(Union))) : expression();
}

Node ExpressionParser::target() {
  const size_t begin = start();
  return accept("*") ? made(Form::Starred, begin, "", nodes(postfixed())) : postfixed();
}

Node ExpressionParser::targets() {
  Node node = separated(&ExpressionParser::target);
  requireTarget(node);
  return node;
}

void ExpressionParser::requireTarget(const Node& target) const {
  if (target.is(Form::Name) || target.is(Form::Index)) return;
  if (!target.isSequence() && !target.is(Form::Starred) && !target.is(Form::Bracket))
    target.fail("syntax", quote(target.typed()) + " cannot be assigned to",
                "Use a name of letters, digits and underscores.");
  for (const Node& part : target.parts) requireTarget(part);
}

Node ExpressionParser::parameters(std::string_view close) {
  const size_t begin = start();
  std::vector<Node> all;
  while (!sees(close)) {
    const size_t first = start();
    const bool isRest = accept("*");
    if (isRest && accept(",")) continue;
    const std::string word = name();
    if (close == ")" && accept(":")) expression();
    all.push_back(accept("=") ? made(Form::Keyword, first, word, nodes(expression()))
                              : made(isRest ? Form::Starred : Form::Name, first, word));
    if (!accept(",")) break;
  }
  expect(close);
  return made(Form::List, begin, "", std::move(all));
}

Node ExpressionParser::expression() {
  const Descent descent(*this);
  const size_t begin = start();
  if (accept("lambda")) {
    Node names = parameters(":");
    return made(Form::Lambda, begin, "", nodes(std::move(names), expression()));
  }
  Node value = operation(Or);
  if (!accept("if")) return value;
  Node test = operation(Or);
  expect("else");
  return made(Form::Conditional, begin, "", nodes(std::move(test), std::move(value), expression()));
}

std::string ExpressionParser::operatorAhead() {
  if (sees("not") && sees("in", 1)) return "not in";
  if (sees("is") && sees("not", 1)) return "is not";
  return peek().form == Lexeme::Sign || peek().form == Lexeme::Name ? peek().text : "";
}

Node ExpressionParser::prefixed(int loosest) {
  const size_t begin = start();
  const bool negates = loosest <= Not && sees("not");
  if (!negates && !sees("-") && !sees("+") && !sees("~")) return postfixed();
  const std::string sign = take().text;
  return made(Form::Unary, begin, sign, nodes(operation(negates ? Not : Sign)));
}

Node ExpressionParser::operation(int loosest) {
  const Descent descent(*this);
  const size_t begin = start();
  Node left = prefixed(loosest);
  // The right side of the last comparison, for `a < b < c` is `a < b and b < c`.
  std::optional<Node> compared;
  for (std::string sign = operatorAhead(); precedenceOf(sign) >= loosest; sign = operatorAhead()) {
    const int precedence = precedenceOf(sign);
    if (precedence == Caret) source_.fail(start(), "syntax", "In Python, ^ is not a power", "Write x ** 2.");
    descent.deeper();
    take();
    if (sign.find(' ') != kNone) take();
    Node right = operation(precedence == Power ? Sign : precedence + 1);
    const bool chains = precedence == Comparison && precedenceOf(operatorAhead()) == Comparison;
    if (chains && (compared || right.has([](const Node& part) { return part.is(Form::Binary) && part.name == "and"; })))
      right.fail("syntax", "Too many comparisons are chained", "Join them with and.");
    std::optional<Node> next = chains ? std::optional(right) : std::nullopt;
    if (compared && precedence == Comparison) {
      const size_t middle = compared->range.begin;
      right = made(Form::Binary, middle, sign, nodes(*std::move(compared), std::move(right)));
      sign = "and";
    }
    left = made(Form::Binary, begin, sign, nodes(std::move(left), std::move(right)));
    compared = std::move(next);
  }
  return left;
}

Node ExpressionParser::postfixed() {
  const Descent descent(*this);
  const size_t begin = start();
  for (Node node = atom();; descent.deeper()) {
    if (accept("(")) {
      node = call(std::move(node));
    } else if (accept("[")) {
      Node index = subscript();
      expect("]");
      node = made(Form::Index, begin, "", nodes(std::move(node), std::move(index)));
    } else if (accept(".")) {
      if (peek().form != Lexeme::Name) unexpected("a name");
      const std::string field = take().text;
      node = made(Form::Attribute, begin, field, nodes(std::move(node)));
    } else {
      return node;
    }
  }
}

Node ExpressionParser::subscript() {
  const size_t begin = start();
  const auto bound = [&] { return sees(":") || sees("]") ? made(Form::Constant, start()) : expression(); };
  Node first = sees(":") ? bound() : expressions();
  if (!accept(":")) return first;
  Node last = bound();
  Node step = accept(":") ? bound() : made(Form::Constant, begin);
  return made(Form::Slice, begin, "", nodes(std::move(first), std::move(last), std::move(step)));
}

Node ExpressionParser::call(Node function) {
  const size_t begin = function.range.begin;
  std::vector<Node> parts = nodes(std::move(function));
  while (!sees(")")) {
    const size_t first = start();
    // Any word names an argument, for `from` and `class` are among the skills'.
    const bool isNamed = peek().form == Lexeme::Name && sees("=", 1);
    if (isNamed || sees("**")) {
      const std::string word = isNamed ? take().text : "";
      take();
      parts.push_back(made(Form::Keyword, first, word, nodes(expression())));
    } else {
      if (parts.back().is(Form::Keyword)) {
        source_.fail(first, "syntax", "An argument by position follows one by name", "Put it first, or give its name.");
      }
      Node argument = item();
      parts.push_back(sees("for") ? comprehension(std::move(argument)) : std::move(argument));
    }
    if (!accept(",")) break;
  }
  if (!accept(")")) unexpected(R"~("," or ")")~");
  return made(Form::Call, begin, "", std::move(parts));
}

Node ExpressionParser::atom() {
  const size_t begin = start();
  if (peek().form == Lexeme::Number) return number();
  if (peek().form == Lexeme::Text || peek().form == Lexeme::Template) return texts();
  if (sees("(")) return enclosure(Form::Tuple, ")");
  if (sees("[")) return enclosure(Form::List, "]");
  if (sees("{")) return dict();
  static const Json constants = {{"True", true}, {"False", false}, {"None", nullptr},
                                 {"true", true}, {"false", false}, {"null", nullptr}};
  if (peek().form != Lexeme::Name) unexpected("a value");
  if (constants.contains(peek().text)) {
    const std::string word = take().text;
    Node node = made(Form::Constant, begin);
    node.value = constants[word];
    return node;
  }
  if (isKeyword(peek().text)) unexpected("a value");
  const std::string word = take().text;
  return made(Form::Name, begin, word);
}

Node ExpressionParser::number() {
  const size_t begin = start();
  const std::string digits = take().text;
  Node node = made(Form::Constant, begin, digits);
  node.value = Json::parse(digits, nullptr, false);
  // JSON has no `.5` or `5.`.
  if (!node.value.is_number()) node.value = std::strtod(digits.c_str(), nullptr);
  if (!std::isfinite(node.value.get<double>())) node.fail("syntax", "This number is too large", "Use a smaller one.");
  return node;
}

Node ExpressionParser::texts() {
  Node whole = made(Form::Template, start());
  while (peek().form == Lexeme::Text || peek().form == Lexeme::Template) {
    Token token = take();
    if (token.form == Lexeme::Template) {
      addTemplate(token.inside, whole);
    } else {
      whole.parts.push_back(made(Form::Text, token.range.begin, std::move(token.text)));
    }
  }
  whole.range.end = end_;
  if (whole.has([](const Node& part) { return part.is(Form::Field); })) return whole;
  std::string text;
  for (const Node& part : whole.parts) text += part.name;
  return whole.with(Form::Text, std::move(text));
}

void ExpressionParser::addTemplate(Range inside, Node& whole) {
  const std::string_view text = std::string_view(source_.text()).substr(0, inside.end);
  for (size_t at = inside.begin; at < inside.end;) {
    const size_t brace = std::min(text.find_first_of("{}", at), inside.end);
    const bool isDoubled = brace + 1 < inside.end && text[brace + 1] == text[brace];
    whole.parts.push_back(made(Form::Text, at, unescaped(source_, {at, brace + (isDoubled ? 1 : 0)})));
    at = brace + 2;
    if (isDoubled || brace == inside.end) continue;
    const size_t close = text[brace] == '{' ? text.find('}', brace) : kNone;
    if (close == kNone) source_.fail(brace, "syntax", "This brace has no partner", "Double it to keep it.");
    ExpressionParser inner(source_, {brace + 1, close}, true);
    inner.depth_ = depth_;
    Node value = inner.expression();
    const size_t format = inner.sees(":") ? inner.start() + 1 : close;
    if (format == close && inner.peek().form != Lexeme::End) inner.unexpected(R"("}")");
    nodes_ += inner.nodes_;
    whole.parts.push_back(
        made(Form::Field, brace, std::string(text.substr(format, close - format)), nodes(std::move(value))));
    at = close + 1;
  }
}

Node ExpressionParser::enclosure(Form form, std::string_view close) {
  const size_t begin = take().range.begin;
  std::vector<Node> items;
  bool hasComma = false;
  while (!sees(close)) {
    items.push_back(item());
    if (items.size() == 1 && sees("for")) {
      Node node = comprehension(std::move(items[0]));
      expect(close);
      node.range = {begin, end_};
      return node;
    }
    if (!accept(",")) break;
    hasComma = true;
  }
  if (!accept(close)) unexpected(R"("," or )" + quote(std::string(close)));
  const bool isBracket = form == Form::Tuple && items.size() == 1 && !hasComma;
  return made(isBracket ? Form::Bracket : form, begin, "", std::move(items));
}

Node ExpressionParser::dict() {
  const size_t begin = take().range.begin;
  std::vector<Node> parts;
  while (!sees("}")) {
    parts.push_back(expression());
    expect(":");
    parts.push_back(expression());
    if (parts.size() == 2 && sees("for")) {
      Node node = comprehension(made(Form::Dict, begin, "", std::move(parts)));
      expect("}");
      node.name = "dict";
      node.range.end = end_;
      return node;
    }
    if (parts.size() > 2 * kMostKeys)
      parts.back().fail("limit", "This has more than " + countOf(kMostKeys, "key"), "Split it.");
    if (!accept(",")) break;
  }
  if (!accept("}")) unexpected(R"("," or "}")");
  return made(Form::Dict, begin, "", std::move(parts));
}

Node ExpressionParser::comprehension(Node item) {
  const Descent descent(*this);
  const size_t begin = item.range.begin;
  std::vector<Node> parts = nodes(std::move(item));
  for (size_t first = start(); sees("for") || sees("if"); first = start(), descent.deeper()) {
    if (take().text == "if") {
      parts.push_back(operation(Or));
      continue;
    }
    Node names = targets();
    expect("in");
    parts.push_back(made(Form::For, first, "", nodes(std::move(names), operation(Or))));
  }
  return made(Form::Comprehension, begin, "", std::move(parts));
}

}  // namespace trammel::script
