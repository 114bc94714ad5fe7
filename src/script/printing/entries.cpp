#include "script/printing/entries.hpp"

#include <algorithm>

#include "document/outline.hpp"
#include "script/printing/values.hpp"
#include "script/reading/calls.hpp"
#include "script/reading/statements.hpp"
#include "script/syntax/lexer.hpp"
#include "script/syntax/parser.hpp"

namespace trammel::script {
namespace {

constexpr size_t kNone = std::string::npos;

/// Whether it reads back the same from a comment.
bool fitsComment(const Json& value, bool onOneLine) {
  if (!value.is_string()) return false;
  const std::string& text = value.get_ref<const std::string&>();
  return !text.empty() && text.find_first_of(onOneLine ? "\r\n" : "\r") == kNone && text.find(" \n") == kNone &&
         text.find_last_not_of(" \t\n") == text.size() - 1;
}

std::string prefixed(const std::string& text, const std::string& prefix) {
  const std::string bare = prefix.substr(0, prefix.find_last_not_of(' ') + 1);
  std::string lines;
  for (size_t at = 0; at <= text.size();) {
    const size_t end = std::min(text.find('\n', at), text.size());
    lines += (end == at ? bare : prefix) + text.substr(at, end - at) + "\n";
    at = end + 1;
  }
  return lines;
}

Json taken(Json& object, const char* field) {
  Json value = object.value(field, Json());
  object.erase(field);
  return value;
}

/// An entry's comments, which it gives up.
struct Comments {
  Comments(Json& entry, const char* noteField, const std::string& indent) {
    if (fitsComment(entry.value("comment", Json()), false)) above = prefixed(taken(entry, "comment"), indent + "# ");
    above += indent;
    if (fitsComment(entry.value(noteField, Json()), true)) note = "  # " + taken(entry, noteField).get<std::string>();
  }
  std::string around(const std::string& statement) const { return above + statement + note + "\n"; }

  std::string above;
  std::string note;
};

/// Prints a block's parts in turn. A part of the wrong form makes JSON throw, and is then printed verbatim.
class BlockPrinter {
 public:
  BlockPrinter(Namespace& names, std::string indent) : names_(names), indent_(std::move(indent)) {}

  std::vector<Entry> entries(Json content, Holder holder) {
    foresee(content);
    addHeading(content, holder);
    if (holder == Holder::Definition && content.contains("item")) add("item", "", {{"item", taken(content, "item")}});
    for (const std::string list : {"parameters", "definitions", "steps", "checks"}) {
      const bool isNamed = list == "parameters" || list == "definitions";
      if (!content.contains(list) || (isNamed ? !content[list].is_object() : !content[list].is_array())) continue;
      if (content[list].empty() && list != "steps") continue;
      const Json parts = taken(content, list.c_str());
      for (const auto& [key, part] : parts.items()) {
        const bool hasId = list == "steps" && part.contains("id") && part["id"].is_string();
        Json fragment;
        (isNamed ? fragment[list][key] : fragment[list].emplace_back()) = part;
        add(list, hasId ? part["id"].get<std::string>() : key, fragment);
      }
    }
    const bool closes = holder == Holder::Design && fitsComment(content.value("comment", Json()), false);
    const Json comment = closes ? taken(content, "comment") : Json();
    for (const auto& [field, value] : content.items()) add(field, "", {{field, value}});
    if (closes) entries_.push_back({"comment", "", prefixed(comment, "# ")});
    return std::move(entries_);
  }

  /// The first of a part's texts that reads back as it.
  std::string printed(const std::string& list, const Json& fragment) const {
    try {
      const Json& part = fragment[list];
      if (list == "item") return checked(indent_ + "item(" + pythonText(part) + ")\n", fragment);
      if (list == "faces") return checked(faces(part), fragment);
      if (list == "parameters" && !part.empty()) return parameter(part.begin().key(), part.front(), fragment);
      if (list == "definitions" && !part.empty())
        return checked(definition(part.begin().key(), part.front()), fragment);
      if (list == "steps" && !part.empty()) return step(part[0], fragment);
      if (list == "checks" && !part.empty()) return checked(check(part[0]), fragment);
    } catch (const Json::exception&) {
      return "";
    }
    return "";
  }

 private:
  void foresee(const Json& content) {
    const Json parameters = content.value("parameters", Json());
    for (const auto& each : parameters.items()) names_.foresee(each.key());
  }

  void addHeading(Json& content, Holder holder) {
    const Json first =
        holder == Holder::Group ? Json() : content.value(holder == Holder::Design ? "title" : "summary", Json());
    if (!first.is_string()) return;
    Json heading = {{holder == Holder::Design ? "title" : "summary", first}};
    std::string text = first;
    if (holder == Holder::Design && content.value("description", Json()).is_string())
      text += "\n\n" + (heading["description"] = content["description"]).get<std::string>() + "\n";
    std::string escaped;
    for (const char c : text) escaped += c == '\\' || c == '"' ? std::string{'\\', c} : std::string{c};
    text = indent_ + R"(""")" + escaped + R"(""")" + "\n";
    Namespace none(names_.vocabulary());
    heading["steps"] = Json::array();
    if (!isSame(readBlock(parseStatements(text).root.parts, none, holder), heading)) return;
    for (const auto& field : heading.items()) {
      if (field.key() != "steps") content.erase(field.key());
    }
    entries_.push_back({"title", "", text});
  }

  void add(const std::string& list, const std::string& key, const Json& fragment) {
    std::string text = printed(list, fragment);
    if (text.empty()) {
      Piece whole = isName(list) ? literalPiece(fragment[list]).after(list + "=") : literalPiece(fragment);
      // An entry of the log to a line.
      for (Piece& item : whole.items) {
        if (list == "log") item = {item.flat()};
      }
      text = indent_ + Piece{"verbatim(", {whole}, ")"}.laidOut(indent_) + "\n";
    }
    entries_.push_back({list, key, std::move(text)});
    names_.add(fragment);
  }

  /// Empty unless it reads back.
  std::string checked(std::string text, const Json& fragment) const {
    try {
      const Parsed parsed = parseStatements(text);
      const bool isOne = parsed.root.parts.size() == 1 && !isDocstring(parsed.root.parts[0]);
      if (isOne && isSame(readStatement(parsed.root.parts[0], names_), fragment)) return text;
    } catch (const Error&) {
      return "";
    }
    return "";
  }

  std::string faces(const Json& roles) const {
    Piece call{"faces(", {}, ")"};
    for (const auto& [role, selector] : roles.items())
      call.items.push_back(ValuePrinter(names_, false).value(type::faces(), selector).after(role + "="));
    return indent_ + call.laidOut(indent_) + "\n";
  }

  std::string parameter(const std::string& name, const Json& declaration, const Json& fragment) const {
    Json fields = declaration.is_object() ? declaration : Json{{"value", declaration}};
    const Comments comments(fields, "label", indent_);
    const ValuePrinter values(names_, false);
    if (fields.size() == 1 && (fields.contains("value") || fields.contains("text"))) {
      const std::string value =
          fields.contains("text") ? pythonText(fields["text"]) : values.value(type::number(), fields["value"]).flat();
      if (std::string text = checked(comments.around(name + " = " + value), fragment); !text.empty()) return text;
      if (!declaration.is_object()) return checked(comments.around(name + " = verbatim(" + value + ")"), fragment);
    }
    Piece call{name + " = param(", {}, ")"};
    values.addArguments(call, paramArguments(fields.contains("choices")), {"value"}, fields);
    return checked(comments.around(call.laidOut(indent_)), fragment);
  }

  std::string check(Json written) const {
    const Comments comments(written, "note", indent_);
    const std::string name = taken(written, "check");
    const Declaration* declaration = names_.vocabulary().check(name);
    if (declaration == nullptr) return "";
    Piece call{"check." + name + "(", {}, ")"};
    ValuePrinter(names_, false)
        .addArguments(call, declaration->arguments + checkFields(), positionalOf(*declaration), written);
    return comments.around(call.laidOut(indent_));
  }

  std::string inner(const Json& content, Namespace& own, Holder holder) const {
    const std::string lines = joined(BlockPrinter(own, indent_ + "    ").entries(content, holder));
    return lines.empty() ? indent_ + "    pass\n" : lines;
  }

  std::string definition(const std::string& name, Json content) const {
    const Comments comments(content, "note", indent_);
    Namespace own = names_.inner();
    const bool isFamily = content.contains("count");
    if (isFamily) own.add({{"parameters", {{"i", 0}, {"instances", 0}}}});
    const Arguments fields = familyArguments();
    Json calling = Json::object();
    for (const Argument& field : isFamily ? fields : Arguments{}) {
      if (content.contains(field.name)) calling[field.name] = taken(content, field.name.c_str());
    }
    const std::string body = inner(content, own, Holder::Definition);
    Piece decorator{isFamily ? "@family(" : "@macro", {}, isFamily ? ")" : ""};
    ValuePrinter(own, false).addArguments(decorator, fields, {}, calling);
    return comments.around(decorator.laidOut(indent_) + "\ndef " + name + "():") + body;
  }

  std::string code(const std::string& id, const std::string& source, const Comments& comments,
                   const Json& fragment) const {
    std::string lines = prefixed(source, indent_);
    lines.pop_back();
    std::string plain = checked(comments.around(lines.substr(std::min(indent_.size(), lines.size()))), fragment);
    if (!plain.empty()) return plain;
    return checked(comments.around("with code() as " + id + ":") + prefixed(source, indent_ + "    "), fragment);
  }

  /// The ways to write a step's arguments, from the briefest. `add` and its like stand for `body` and `mode`.
  static std::vector<Json> wordings(const Declaration& skill, const Json& args) {
    const std::vector<std::string> positional = positionalOf(skill);
    if (argumentNamed(skill.arguments, "body") == nullptr || std::ranges::count(positional, "body") > 0) return {args};
    Json bare = args;
    const Json body = taken(bare, "body");
    const Json mode = makesSolid(skill) ? taken(bare, "mode") : Json();
    std::vector<Json> all = {bare, bare};
    const bool hasMode = mode == "add" || mode == "cut" || mode == "intersect";
    all[1][hasMode ? mode.get<std::string>() : "body"] = hasMode && body.is_null() ? Json(true) : body;
    all.push_back(args);
    all[2]["body"] = body;
    // A solid that changes a body says so, unless it is drawn on one of its faces.
    if (hasMode && !args.contains("on")) all.erase(all.begin());
    return all;
  }

  Piece macroCall(Json args, const Declaration& skill, const ValuePrinter& values) const {
    const std::string name = args.value("use", "");
    const Json macro = names_.macro(name);
    if (macro.is_null()) return {""};
    args.erase("use");
    Json given = args.contains("set") ? taken(args, "set") : Json::object();
    given.update(args);
    Piece call{name + "(", {}, ")"};
    values.addArguments(call, (macro.contains("count") ? Arguments{} : argumentsOfMacro(macro)) + skill.arguments, {},
                        given);
    return call;
  }

  std::string step(Json written, const Json& fragment) const {
    const Comments comments(written, "note", indent_);
    const std::string id = written.value("id", "");
    const Declaration* skill = names_.vocabulary().skill(taken(written, "skill").get<std::string>());
    Json args = taken(written, "args");
    if (skill == nullptr || !args.is_object()) return "";
    if (skill->name == "code") return code(id, args.value("source", ""), comments, fragment);
    const bool isNamed = isName(id) && !names_.hasBound(id) && id != "true" && id != "false" && id != "null";
    if (isNamed) written.erase("id");

    const ValuePrinter values(names_,
                              args.contains("repeat") || (skill->name == "component" && args.contains("holes")));
    std::string body;
    if (skill->name == "group") {
      Json content = Json::object();
      for (const char* field : {"parameters", "steps", "checks", "faces"}) {
        if (args.contains(field)) content[field] = taken(args, field);
      }
      Namespace own = names_.inner();
      if (args.contains("repeat")) own.add({{"parameters", {{"i", 0}}}});
      body = inner(content, own, Holder::Group);
    }
    const auto statement = [&](Piece call) {
      values.addArguments(call, {optional("suppressed", type::flag())}, {}, written);
      if (body.empty())
        return checked(comments.around(std::move(call).after(isNamed ? id + " = " : "").laidOut(indent_)), fragment);
      call.tail += isNamed ? " as " + id + ":" : ":";
      return checked(comments.around(std::move(call).after("with ").laidOut(indent_)) + body, fragment);
    };
    if (skill->name == "component" || skill->name == "family") {
      if (std::string text = statement(macroCall(args, *skill, values)); !text.empty()) return text;
    }
    Arguments declared = skill->arguments;
    for (const char* mode : {"add", "cut", "intersect"}) declared.push_back(optional(mode, type::body()));
    for (Json& wording : wordings(*skill, args)) {
      Piece call{pythonName(skill->name) + "(", {}, ")"};
      const bool isFlagged = wording.value("cut", Json()) == true || wording.value("add", Json()) == true;
      values.addArguments(call, isFlagged ? skill->arguments : declared, positionalOf(*skill), wording);
      if (std::string text = statement(std::move(call)); !text.empty()) return text;
    }
    return "";
  }

  Namespace& names_;
  std::string indent_;
  std::vector<Entry> entries_;
};

std::string example(const char* list, const Json& entry, const Vocabulary& vocabulary) {
  Namespace names(vocabulary);
  names.add(Json::parse(R"({"steps": [{"id": "plate", "skill": "box", "args": {}}]})"));
  const std::string text = BlockPrinter(names, "").printed(list, {{list, Json::array({entry})}});
  return text.substr(0, text.size() - 1);
}

}  // namespace

std::vector<Entry> entriesOf(const Json& document, const Vocabulary& vocabulary) {
  Namespace names(vocabulary);
  Json content = document;
  content.erase("format");
  return BlockPrinter(names, "").entries(std::move(content), Holder::Design);
}

std::string joined(const std::vector<Entry>& entries) {
  const auto isBlock = [](const Entry& entry) { return entry.text.find(":\n") != kNone; };
  std::string text;
  for (size_t at = 0; at < entries.size(); ++at) {
    const Entry& entry = entries[at];
    const Entry& last = entries[at == 0 ? 0 : at - 1];
    const bool isNested = entry.text.starts_with(' ');
    const bool standsApart =
        isBlock(entry) || isBlock(last) || (!isNested && (entry.list != last.list || entry.text.starts_with('#')));
    text += (at > 0 && standsApart ? "\n" : "") + entry.text;
  }
  return text;
}

std::string stepExample(const Declaration& skill, const Vocabulary& vocabulary) {
  const Json step = {{"id", "loop1"}, {"skill", skill.name}, {"args", Json::parse(skill.example)}};
  std::string text = example("steps", step, vocabulary);
  if (text.starts_with("loop1 = ")) return text.substr(text.find('=') + 2);
  const size_t name = text.find(" as loop1");
  return name == kNone ? text : text.erase(name, text.find(':', name) - name);
}

std::string checkExample(const Declaration& check, const Vocabulary& vocabulary) {
  Json written = Json::parse(check.example);
  written["check"] = check.name;
  return example("checks", written, vocabulary);
}

bool isSame(const Json& a, const Json& b) {
  if (!a.is_structured() || a.type() != b.type()) return a == b;
  if (a.size() != b.size()) return false;
  if (a.is_array()) return std::equal(a.begin(), a.end(), b.begin(), isSame);
  auto parallel = b.begin();
  for (auto field = a.begin(); field != a.end(); ++field, ++parallel) {
    const auto other = parallel.key() == field.key() ? parallel : b.find(field.key());
    if (other == b.end() || !isSame(*field, *other)) return false;
  }
  return true;
}

}  // namespace trammel::script
