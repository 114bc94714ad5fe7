#include "script/syntax/parser.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "document/text.hpp"
#include "script/syntax/expression_parser.hpp"

namespace trammel::script {
namespace {

using Lexeme = Token::Form;

/// Without an import these are refused, since they could be in degrees or in radians.
const std::set<std::string> kTrigonometry = {"sin", "cos", "tan", "asin", "acos", "atan", "atan2"};

class Parser : public ExpressionParser {
 public:
  explicit Parser(Source& source) : ExpressionParser(source, {0, source.text().size()}, false) {}

  Node script() {
    Node root = made(Form::Block, 0);
    while (peek().form != Lexeme::End) addStatements(root);
    root.range = {0, source().text().size()};
    root.lead = lead_;
    root.has([&](const Node& part) {
      if (part.is(Form::Def)) imported_.erase(part.name);
      if (!part.is(Form::Assign)) return false;
      for (const std::string& name : namesBoundBy(part)) imported_.erase(name);
      return false;
    });
    return root;
  }

  /// Gives each thing of the math module's its full name, so that a statement means the same without the import.
  void qualify(Node& node) {
    const auto alias = [&](const Node& each) {
      return each.is(Form::Name) ? imported_.find(each.name) : imported_.end();
    };
    if (node.is(Form::Attribute)) {
      const auto module = alias(node.parts[0]);
      if (module != imported_.end() && module->second == "math") node = respelt(node, "math." + node.name);
    } else if (const auto found = alias(node); found != imported_.end() && found->second != "math") {
      node = respelt(node, found->second);
    }
    for (Node& part : node.parts) qualify(part);
  }

 private:
  Node respelt(const Node& node, const std::string& name) {
    source().respell(node.range, name);
    return node.with(Form::Name, name);
  }

  void addStatements(Node& block) {
    const Descent descent(*this);
    if (sees("for") || sees("while") || sees("if") || sees("def") || sees("with") || sees("@")) {
      const size_t lead = lead_;
      block.parts.push_back(compound());
      block.parts.back().lead = lead;
    } else {
      addLine(block);
    }
  }

  void addLine(Node& block) {
    do {
      block.parts.push_back(simple());
      block.parts.back().lead = std::exchange(lead_, end());
    } while (accept(";") && peek().form != Lexeme::Newline);
    if (peek().form != Lexeme::Newline) unexpected("the line's end");
    lead_ = take().range.end;
  }

  Node block() {
    expect(":");
    Node body = made(Form::Block, end());
    lead_ = end();
    if (peek().form != Lexeme::Newline) {
      addLine(body);
    } else {
      lead_ = take().range.end;
      if (peek().form != Lexeme::Indent) unexpected("an indented block");
      for (take(); peek().form != Lexeme::Dedent;) addStatements(body);
      take();
    }
    body.range.end = end();
    return body;
  }

  Node compound() {
    const Descent descent(*this);
    const size_t begin = start();
    const std::string word = take().text;
    if (word == "@") return decorated(begin);
    if (word == "def") {
      const std::string function = name();
      expect("(");
      Node names = parameters(")");
      if (accept("->")) expression();
      return made(Form::Def, begin, function, nodes(std::move(names), block()));
    }
    if (word == "for") {
      Node names = targets();
      expect("in");
      Node items = expressions();
      return made(Form::For, begin, "", nodes(std::move(names), std::move(items), block()));
    }
    std::vector<Node> parts = nodes(expression());
    const std::string alias = word == "with" && accept("as") ? name() : "";
    parts.push_back(block());
    if (word == "with" || word == "while")
      return made(word == "with" ? Form::With : Form::While, begin, alias, std::move(parts));
    if (sees("elif")) {
      parts.push_back(compound());
    } else if (accept("else")) {
      parts.push_back(block());
    }
    return made(Form::If, begin, "", std::move(parts));
  }

  Node decorated(size_t begin) {
    Node decorator = expression();
    if (peek().form == Lexeme::Newline) take();
    if (!sees("def")) unexpected(R"("def")");
    Node function = compound();
    function.parts.push_back(std::move(decorator));
    function.range.begin = begin;
    return function;
  }

  void refuseOtherStatements() {
    static const std::map<std::string, std::string> remedies = {
        {"class", "Use functions and dicts, or write a CadQuery program."},
        {"try", "A step that fails stops the build: mend its cause."},
        {"raise", R"(Write assert test, "message".)"},
        {"global", "Return the value from the function, and assign it."},
        {"nonlocal", "Return the value from the function, and assign it."},
        {"yield", "Return a list."}};
    const auto found = peek().form == Lexeme::Name ? remedies.find(peek().text) : remedies.end();
    if (found != remedies.end()) source().fail(start(), "syntax", "A script has no " + found->first, found->second);
  }

  Node simple() {
    const size_t begin = start();
    refuseOtherStatements();
    if (sees("import") || sees("from")) return importing();
    if (accept("pass")) return made(Form::Pass, begin);
    if (accept("break")) return made(Form::Break, begin);
    if (accept("continue")) return made(Form::Continue, begin);
    if (accept("del")) return made(Form::Delete, begin, "", nodes(targets()));
    if (accept("assert")) {
      std::vector<Node> parts = nodes(expression());
      if (accept(",")) parts.push_back(expression());
      return made(Form::Assert, begin, "", std::move(parts));
    }
    if (!accept("return")) return assignment();
    const bool isBare = peek().form == Lexeme::Newline || sees(";");
    return made(Form::Return, begin, "", nodes(isBare ? made(Form::Constant, begin) : expressions()));
  }

  Node assignment() {
    const size_t begin = start();
    std::vector<Node> parts = nodes(expressions());
    for (const std::string sign : {"+", "-", "*", "/", "//", "%", "**", "&", "|"}) {
      if (!accept(sign + "=")) continue;
      requireTarget(parts[0]);
      parts.push_back(expressions());
      return made(Form::Update, begin, sign, std::move(parts));
    }
    if (parts[0].is(Form::Name) && accept(":")) {
      expression();
      if (!sees("=")) unexpected(R"("=")");
    }
    while (accept("=")) {
      requireTarget(parts.back());
      parts.push_back(expressions());
    }
    const Form form = parts.size() > 1 ? Form::Assign : Form::Lone;
    return made(form, begin, "", std::move(parts));
  }

  /// Whether it is the math module. The skills need no import, but one does no harm.
  bool module() {
    const size_t begin = start();
    const std::string word = name();
    if (word == "math" || word == "trammel" || word == "__future__") return word == "math";
    source().fail(begin, "syntax", "A script cannot import " + quote(word),
                  word == "cadquery" ? "This is a CadQuery program: open it as a .py file."
                                     : "Only math can be imported. Use range and comprehensions for arrays.");
  }

  Node importing() {
    const size_t begin = start();
    if (take().text == "import") {
      do {
        const bool isMath = module();
        const std::string alias = accept("as") ? name() : "math";
        if (isMath) imported_[alias] = "math";
      } while (accept(","));
      return made(Form::Pass, begin);
    }
    const bool isMath = module();
    expect("import");
    if (accept("*")) {
      for (const std::string& each : isMath ? kTrigonometry : std::set<std::string>{}) imported_[each] = "math." + each;
      return made(Form::Pass, begin);
    }
    const bool isEnclosed = accept("(");
    do {
      const std::string word = name();
      const std::string alias = accept("as") ? name() : word;
      if (isMath && (alias != word || kTrigonometry.contains(word) || word == "e")) imported_[alias] = "math." + word;
    } while (accept(",") && !sees(")"));
    if (isEnclosed) expect(")");
    return made(Form::Pass, begin);
  }

  size_t lead_ = 0;
  std::map<std::string, std::string> imported_{{"math", "math"}};
};

}  // namespace

Parsed parseStatements(std::string_view text) {
  Parsed parsed{std::make_unique<Source>(text)};
  Parser parser(*parsed.source);
  parsed.root = parser.script();
  parser.qualify(parsed.root);
  return parsed;
}

Parsed parseValue(std::string_view text) {
  Parsed parsed{std::make_unique<Source>(text)};
  parsed.root = ExpressionParser(*parsed.source, {0, parsed.source->text().size()}, true).whole();
  Parser(*parsed.source).qualify(parsed.root);
  return parsed;
}

}  // namespace trammel::script
