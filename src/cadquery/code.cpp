#include "cadquery/code.hpp"

#include <algorithm>
#include <set>

#include "cadquery/python.hpp"
#include "document/text.hpp"
#include "script/reading/phrases.hpp"
#include "script/running/builtins.hpp"
#include "script/syntax/parser.hpp"

namespace trammel {
namespace {

using script::Form;
using script::Node;

class CodeWriter {
 public:
  explicit CodeWriter(Variables& variables) : variables_(variables) {}

  std::string statement(const Node& node) {
    const std::vector<Node>& parts = node.parts;
    const auto block = [&](size_t at) { return ":\n" + python::indented(statement(parts[at])); };
    switch (node.form) {
      case Form::Block: return joined(parts, "", &CodeWriter::statement);
      case Form::Assign: return joined(parts, " = ") + "\n";
      case Form::Update: return joined(parts, " " + node.name + "= ") + "\n";
      case Form::Lone: return parts[0].is(Form::Text) ? "pass\n" : expression(parts[0]) + "\n";
      case Form::For: return "for " + expression(parts[0]) + " in " + expression(parts[1]) + block(2);
      case Form::While: return "while " + expression(parts[0]) + block(1);
      case Form::If: return "if " + expression(parts[0]) + block(1) + (parts.size() > 2 ? "else" + block(2) : "");
      case Form::Return: return "return " + expression(parts[0]) + "\n";
      case Form::Assert: return "assert " + expression(parts[0]) + "\n";
      case Form::Pass: return "pass\n";
      case Form::Break: return "break\n";
      case Form::Continue: return "continue\n";
      case Form::Def: {
        const std::string start = "def " + name(node.name) + "(";
        return function(node, [&](const std::string& parameters) { return start + parameters + ")" + block(1); });
      }
      default: throw python::inexpressible(quote(node.typed()));
    }
  }

  std::string expression(const Node& node) {
    const std::vector<Node>& parts = node.parts;
    switch (node.form) {
      case Form::Constant:
        if (node.value.is_number()) return python::literal(node.value.get<double>());
        return node.isNone() ? "None" : (node.value == true ? "True" : "False");
      case Form::Name: return name(node.name);
      case Form::Index: return expression(parts[0]) + "[" + expression(parts[1]) + "]";
      case Form::Slice: {
        const auto bound = [&](size_t at) { return parts[at].isNone() ? "" : expression(parts[at]); };
        return bound(0) + ":" + bound(1) + (parts[2].isNone() ? "" : ":" + bound(2));
      }
      case Form::Call: return callee(parts[0]) + "(" + joined(std::span(parts).subspan(1), ", ") + ")";
      case Form::Starred: return "*" + expression(parts[0]);
      case Form::Unary: return (node.name == "not" ? "not " : node.name) + expression(parts[0]);
      case Form::Binary: return joined(parts, " " + node.name + " ");
      case Form::Conditional:
        return expression(parts[1]) + " if " + expression(parts[0]) + " else " + expression(parts[2]);
      case Form::Bracket: return "(" + expression(parts[0]) + ")";
      case Form::Tuple: return "(" + joined(parts, ", ") + (parts.size() == 1 ? ",)" : ")");
      case Form::List: return "[" + joined(parts, ", ") + "]";
      case Form::Comprehension: return comprehension(node);
      case Form::Keyword:
        if (node.name.empty() || python::isKeyword(node.name)) break;
        return python::identifier(node.name) + "=" + expression(parts[0]);
      case Form::Attribute:
        if (!parts[0].is(Form::Name) || locals_.contains(parts[0].name) ||
            variables_.declarationOf(parts[0].name) == nullptr)
          break;
        return variables_.reference(parts[0].name, node.name);
      case Form::Lambda:
        return function(
            node, [&](const std::string& parameters) { return "lambda " + parameters + ": " + expression(parts[1]); });
      default: break;
    }
    throw python::inexpressible("code with " + quote(node.typed()));
  }

 private:
  std::string joined(std::span<const Node> parts, const std::string& between,
                     std::string (CodeWriter::*write)(const Node&) = &CodeWriter::expression) {
    std::string code;
    for (const Node& part : parts) code += (&part == parts.data() ? "" : between) + (this->*write)(part);
    return code;
  }

  std::string name(const std::string& word) {
    if (locals_.contains(word)) return python::identifier(word);
    std::string code = variables_.knows(word) ? variables_.reference(word) : builtIn(word);
    if (locals_.contains(code.substr(0, code.find_first_of(".("))))
      throw python::inexpressible("a variable called " + quote(code));
    return code;
  }

  std::string builtIn(const std::string& word) {
    static const std::map<std::string, std::string> helpers = {
        {"floor", "round_down"}, {"ceil", "round_up"}, {"mod", "modulo"}, {"round_half_away", "round_half_away"}};
    static const std::set<std::string> ofMath = {"copysign", "cosh",    "degrees", "exp",  "fabs", "hypot",
                                                 "log",      "radians", "sinh",    "sqrt", "tanh", "trunc"};
    Library& library = variables_.library();
    const std::string plain = script::withoutModule(word);
    if (const auto constant = script::constantNamed(word); constant && script::isNumber(*constant))
      return python::literal(std::get<double>(*constant));
    if (!script::isBuiltIn(word) || plain == "dict" || plain == "str")
      throw python::inexpressible("code with " + quote(word));
    if (helpers.contains(plain)) return library.use(helpers.at(plain));
    if (script::isTrigonometry(plain) || ofMath.contains(plain)) return library.use("math") + "." + plain;
    const std::string inDegrees = plain.substr(0, plain.size() - 1);
    return script::isTrigonometry(inDegrees) ? library.use(inDegrees) : plain;
  }

  std::string callee(const Node& function) {
    static const std::set<std::string> methods = {"append", "copy", "extend", "insert", "pop", "reverse"};
    const bool isMethod = function.is(Form::Attribute) && methods.contains(function.name);
    return isMethod ? expression(function.parts[0]) + "." + function.name : expression(function);
  }

  std::string function(const Node& node, const std::function<std::string(const std::string&)>& write) {
    const std::vector<Node>& declared = node.parts[0].parts;
    std::string parameters;
    for (const Node& each : declared) {
      parameters += (parameters.empty() ? "" : ", ") + std::string(each.is(Form::Starred) ? "*" : "") +
                    python::identifier(each.name);
      if (each.is(Form::Keyword)) parameters += "=" + expression(each.parts[0]);
    }
    const std::set<std::string> outer = locals_;
    for (const Node& each : declared) locals_.insert(each.name);
    for (const std::string& each : script::namesBoundBy(node.parts[1])) locals_.insert(each);
    std::string code = write(parameters);
    locals_ = outer;
    return code;
  }

  std::string comprehension(const Node& node) {
    const std::set<std::string> outer = locals_;
    std::string clauses;
    for (const Node& clause : std::span(node.parts).subspan(1)) {
      const std::string value = expression(clause.is(Form::For) ? clause.parts[1] : clause);
      for (const std::string& each : script::namesBoundBy(clause)) locals_.insert(each);
      clauses += clause.is(Form::For) ? " for " + expression(clause.parts[0]) + " in " + value : " if " + value;
    }
    std::string code = "[" + expression(node.parts[0]) + clauses + "]";
    locals_ = outer;
    return code;
  }

  Variables& variables_;
  /// Those of the functions and comprehensions that are being written. They keep their names.
  std::set<std::string> locals_;
};

bool isNumeric(const Type& type) {
  if (type.kind == Kind::Either) return std::ranges::any_of(type.members, isNumeric);
  return type.kind == Kind::List ? isNumeric(type.members[0]) : type.kind <= Kind::Flag;
}

}  // namespace

std::string formulaCode(const tree::Value& given, Variables& variables) {
  const tree::Value& formula = given["formula"];
  if (given.type != nullptr && !isNumeric(*given.type)) throw python::inexpressible("the formula " + formula.quoted());
  return CodeWriter(variables).expression(script::parseValue(formula.text()).root);
}

std::string statementsCode(const std::string& source, Variables& variables) {
  const script::Parsed parsed = script::parseStatements(source);
  for (const std::string& name : script::namesBoundBy(parsed.root)) variables.declareComputed(name);
  return CodeWriter(variables).statement(parsed.root);
}

}  // namespace trammel
