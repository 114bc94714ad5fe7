#include "document/tree.hpp"

#include <algorithm>
#include <utility>

#include "document/document.hpp"
#include "document/expression.hpp"
#include "document/limits.hpp"
#include "document/outline.hpp"
#include "document/text.hpp"

namespace trammel::tree {
namespace {

using Form = Value::Form;

template <class Test>
std::optional<Error> faultIn(const Test& test) {
  try {
    test();
  } catch (const Error& error) {
    return error;
  }
  return std::nullopt;
}

bool declares(const Arguments& fields, const std::string& key) {
  return std::ranges::find(fields, key, &Argument::name) != fields.end();
}

std::vector<std::string> namesOf(const Arguments& fields) {
  std::vector<std::string> names;
  for (const Argument& field : fields) names.push_back(field.name);
  return names;
}

const Declaration* named(const std::vector<const Declaration*>& all, const std::string& name) {
  const auto found = std::ranges::find(all, name, &Declaration::name);
  return found == all.end() ? nullptr : *found;
}

std::string suggestAmong(const std::vector<const Declaration*>& all, const std::string& name) {
  std::vector<std::string> names;
  names.reserve(all.size());
  for (const Declaration* each : all) names.push_back(each->name);
  return suggest(name, names);
}

std::string labelOf(const Value& name) {
  if (!name) return "";
  return name.isText() && name.text().size() <= kLongestId ? name.text() : name.quoted();
}

bool isListOf(const Value& list, Form form) {
  return list.isList() && std::ranges::all_of(list.items, [&](const Value& item) { return item.form() == form; });
}

void requireSound(const Parameter& parameter) {
  if (!isIdentifier(parameter.name)) {
    throw Error("bad_parameter", quote(parameter.name) + " cannot name a parameter",
                "Use letters, digits and underscores, and start with a letter.");
  }
  if (!parameter.written.isObject()) return;
  const auto refuse = [&](const std::string& cause, const std::string& hint) {
    throw Error("bad_parameter", "Parameter " + quote(parameter.name) + " " + cause, hint);
  };
  for (const Value& field : parameter.written.items) {
    if (!declares(parameterFields(), field.key))
      refuse("has the unknown field " + quote(field.key), suggest(field.key, namesOf(parameterFields())));
  }
  if (parameter.covers && !isListOf(parameter.covers, Form::Text))
    refuse("covers " + parameter.covers.quoted(), R"(Give a list of the ids of figures, as in ["d1"].)");
  const std::string unit = parameter.unit.value_or("");
  if (unit != "mm" && unit != "deg" && !unit.empty()) {
    refuse("has the unit " + quote(unit),
           "Values are millimetres or degrees. Put any other unit in the value, as in \"2 in\".");
  }
}

void requireSound(const Step& step, const Vocabulary& vocabulary) {
  for (const Value& field : step.written.items) {
    const bool isRemark = vocabulary.takesRemarks && (field.key == "line" || field.key == "warnings");
    if (isRemark || declares(stepFields(), field.key)) continue;
    throw Error("unknown_argument", "A step has no field " + quote(field.key),
                "Arguments go inside \"args\". " + suggest(field.key, namesOf(stepFields())));
  }
  if (step.args && !step.args.isObject())
    throw Error("bad_value", "args is " + step.args.quoted(), "Write it as an object, in braces.");
  const Value& id = step.written["id"];
  if (!isStepId(id.text())) {
    throw Error("bad_id", "The step's id is " + id.quoted(),
                "Give each step an id of letters, digits, hyphens and underscores.");
  }
  if (id.text().size() > kLongestId)
    throw Error("limit", "The step's id is longer than " + countOf(kLongestId, "character"), "Shorten it.");
  const Value& skill = step.written["skill"];
  if (step.skill == nullptr)
    throw Error("unknown_skill", "There is no skill " + skill.quoted(), suggestAmong(vocabulary.skills, skill.text()));
}

/// The JSON type that a definition's field must have. Empty where it may be an expression.
std::string_view jsonTypeOf(const Argument& field) {
  if (field.name == "requires" || field.type.kind == Kind::Steps) return "array";
  if (field.type.kind == Kind::Raw) return "object";
  return field.type.kind == Kind::Text || field.type.kind == Kind::Verbatim ? "string" : "";
}

void requireSound(const Definition& definition) {
  const Value& written = definition.written;
  const auto refuse = [&](const std::string& cause, const std::string& hint) {
    throw Error("bad_definition", "The definition " + quote(definition.name) + " " + cause, hint);
  };
  if (!written["steps"]) refuse("has no steps", R"(Write it as {"steps": [...]}.)");
  for (const Value& field : written.items) {
    const std::string& key = field.key;
    const auto declared = std::ranges::find(definitionFields(), key, &Argument::name);
    if (declared == definitionFields().end())
      refuse("has the unknown field " + quote(key), suggest(key, namesOf(definitionFields())));
    const std::string_view type = jsonTypeOf(*declared);
    if (!type.empty() && !(type == "array" ? field.isList() : type == "object" ? field.isObject() : field.isText()))
      refuse("has " + field.quoted() + " as its " + key, "It must be a JSON " + std::string(type) + ".");
    const bool ofFamilies = key == "requires" || key == "as" || declares(placementArguments(), key);
    if (ofFamilies && !definition.isFamily())
      refuse("has " + key + " but no count", "Only a family, which has a count, takes that.");
  }
  if (!isStepId(definition.instanceName)) refuse("cannot name its instances", "Use letters, digits and underscores.");
  if (written["requires"] && !isListOf(written["requires"], Form::Text))
    refuse("requires something that is not a name", "List families or step ids.");
}

std::optional<Error> faultInList(const Value& list, const std::string& what) {
  if (!list || isListOf(list, Form::Object)) return std::nullopt;
  return faultIn([&] { requireObjects(list.json(), what); });
}

/// Binds one field, and leaves it to be found by its exact key.
void bindField(Value& holder, std::string_view key, const Type& type) {
  if (Value* field = holder.find(key)) bind(*field, type);
}

}  // namespace

Parameter::Parameter(const Value& declaration)
    : written(declaration),
      name(written.key),
      isFreeText(written["text"]),
      value(written.isObject() ? written[isFreeText ? "text" : "value"] : written),
      min(written["min"]),
      max(written["max"]),
      step(written["step"]),
      label(written["label"]),
      covers(written["covers"]),
      choices(written["choices"]) {
  if (written["unit"]) unit = lower(written["unit"].plain());
  fault = faultIn([&] { requireSound(*this); });
}

std::vector<std::string> Parameter::choiceNames() const {
  std::vector<std::string> names;
  names.reserve(choices.items.size());
  for (const Value& choice : choices.items)
    names.push_back(choices.isObject() ? choice.key : choice.isNumber() ? show(choice.number()) : choice.plain());
  return names;
}

std::vector<Parameter> parametersOf(const Value& object) {
  if (!object.isObject()) return {};
  return {object.items.begin(), object.items.end()};
}

Check::Check(const Value& written, const Vocabulary& vocabulary)
    : args(Json::object(), written.position), own(Json::object(), written.position) {
  for (const Value& field : written.items) (declares(checkFields(), field.key) ? own : args).items.push_back(field);
  const Value& given = own["check"];
  name = given.isText() || !given ? lower(given.text()) : given.quoted();
  declaration = named(vocabulary.checks, name);
  if (declaration != nullptr) {
    bind(args, declaration->arguments);
  } else {
    fault = Error("unknown_check", "There is no check " + quote(name), suggestAmong(vocabulary.checks, name));
  }
}

Step::Step(Value& step, const Vocabulary& vocabulary)
    : written(step),
      id(labelOf(step["id"])),
      skillName(labelOf(step["skill"])),
      skill(named(vocabulary.skills, lower(step["skill"].text()))),
      args(step["args"]),
      suppressed(step["suppressed"]),
      note(step["note"]),
      fault(faultIn([&] { requireSound(*this, vocabulary); })) {
  if (step["line"].isNumber()) step.position.line = static_cast<int>(std::clamp(step["line"].number(), 0.0, 1e9));
  for (const Argument& field : stepFields()) bindField(step, field.name, field.type);
  Value* given = step.find("args");
  if (skill == nullptr || given == nullptr) return;
  bind(*given, skill->arguments);
  if (args["steps"].argument != nullptr) body = std::make_unique<Block>(*given, vocabulary);
}

Block::Block(Value& holder, const Vocabulary& vocabulary)
    : parameters(parametersOf(holder["parameters"])),
      faces(holder["faces"]),
      stepsFault(faultInList(holder["steps"], "step")),
      checksFault(faultInList(holder["checks"], "check")) {
  if (Value* list = holder.find("steps"); list != nullptr && list->isList()) {
    steps.reserve(list->items.size());
    for (Value& step : list->items) steps.emplace_back(step, vocabulary);
  }
  if (holder["checks"].isList()) {
    for (const Value& check : holder["checks"].items) checks.emplace_back(check, vocabulary);
  }
  static const Type selector = type::faces();
  if (Value* published = holder.find("faces")) {
    for (Value& face : published->items) bind(face, selector);
  }
}

Definition::Definition(Value& definition, const Vocabulary& vocabulary)
    : Block(definition, vocabulary),
      written(definition),
      name(written.key),
      summary(written["summary"]),
      item(written["item"]),
      count(written["count"]),
      instanceName(written["as"] ? written["as"].text() : name),
      placement(Json::object(), written.position),
      fault(faultIn([&] { requireSound(*this); })) {
  for (const Argument& field : definitionFields()) bindField(definition, field.name, field.type);
  for (const Value& needed : written["requires"].items) prerequisites.push_back(needed.text());
  for (const Value& field : written.items) {
    if (declares(placementArguments(), field.key)) placement.items.push_back(field);
  }
  bind(placement, placementArguments());
}

Design::Design(Value document, const Vocabulary& vocabulary)
    : root_(std::make_unique<Value>(std::move(document))), block_(*root_, vocabulary) {
  Value* all = root_->find("definitions");
  if (all == nullptr || !all->isObject()) return;
  definitions_.reserve(all->items.size());
  for (Value& each : all->items) definitions_.emplace_back(each, vocabulary);
}

const Definition* Design::definition(std::string_view name) const {
  const auto found = std::ranges::find_if(definitions_, [&](const Definition& each) { return each.name == name; });
  return found == definitions_.end() ? nullptr : &*found;
}

}  // namespace trammel::tree
