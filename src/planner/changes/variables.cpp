#include "planner/changes/variables.hpp"

#include <algorithm>

#include "document/error.hpp"

namespace trammel::planner {
namespace {

constexpr std::string_view kPrepositions = "to on in along across between at for per from above";

/// The words of a label before any bracket, or of a name such as `holeDia_2`.
std::vector<std::string> wordsOf(const std::string& text) {
  std::string spaced;
  for (const char c : text.substr(0, text.find('('))) {
    if (c >= 'A' && c <= 'Z' && !spaced.empty() && spaced.back() >= 'a' && spaced.back() <= 'z') spaced += ' ';
    spaced += c;
  }
  const Tokens tokens(spaced);
  std::vector<std::string> words;
  for (size_t at = 0; at < tokens.size(); ++at) {
    if (tokens[at].type != Token::Type::Mark || tokens.is(at, "ø")) words.push_back(tokens[at].text);
  }
  return words;
}

/// A letter stands for a measure only in a name: in a request, the t of "20 t" may be teeth.
std::string spelledOut(const std::string& word) {
  for (const std::string_view measure : {"length", "width", "height", "thickness", "diameter", "radius"}) {
    if (word == measure.substr(0, 1)) return std::string(measure);
  }
  return word == "n" ? "count" : word;
}

Phrasing phrasingOf(const std::string& text, Kind kind) {
  Phrasing phrasing;
  bool qualifying = false;
  for (const std::string& word : wordsOf(text)) {
    if (among(word, kPrepositions) && !phrasing.concepts.empty()) {
      qualifying = true;
    } else if (word == "of") {
      qualifying = qualifying || !phrasing.head.empty();
    } else if (!among(word, "a an the each size mm between")) {
      for (const std::string& meaning : conceptsOf(spelledOut(word))) {
        phrasing.concepts.insert(meaning);
        if (!qualifying && meaning != "outside") (isMeasure(meaning) ? phrasing.measure : phrasing.head) = meaning;
      }
    }
  }
  if (phrasing.measure.empty()) {
    phrasing.measure = kind == Kind::Count ? "count" : kind == Kind::Angle ? "angle" : usualMeasure(phrasing.head);
    phrasing.implied = true;
    if (!phrasing.measure.empty()) phrasing.concepts.insert(phrasing.measure);
  }
  return phrasing;
}

Kind kindOf(const Json& declared, const Json& unit, const std::string& label) {
  const Json stated = declared.is_object() ? declared.value("unit", unit) : unit;
  if (stated == "deg") return Kind::Angle;
  if (stated.is_string()) return stated == "mm" ? Kind::Length : Kind::Count;
  const Phrasing phrasing = phrasingOf(label, Kind::Length);
  if (phrasing.measure == "angle") return Kind::Angle;
  const bool counts = phrasing.implied ? std::ranges::any_of(wordsOf(label), isPlural) : phrasing.measure == "count";
  return counts ? Kind::Count : Kind::Length;
}

/// A bare expression over other parameters is the design's arithmetic, and no setting.
bool isDerived(const Json& declared) {
  if (!declared.is_string()) return declared.is_object() && declared.contains("text");
  try {
    Scope().valueOf(declared);
    return false;
  } catch (const Error&) {
    return true;
  }
}

void addWordsOfTheTrade(Variable& variable) {
  const auto is = [&](const std::string& head, const std::string& measure) {
    return std::ranges::any_of(variable.phrasings,
                               [&](const Phrasing& each) { return each.head == head && each.measure == measure; });
  };
  std::vector<std::string> others;
  variable.isBore = is("bore", "diameter") || is("inside", "diameter");
  if (variable.isBore) others = {"centre bore", "inside diameter", "centre shaft bore hole"};
  if (is("floor", "thickness")) others = {"bottom thickness", "base thickness"};
  if (is("corner", "radius")) others = {"corner fillet"};
  if (is("inset", "")) others = {"hole edge distance"};
  for (const std::string& other : others) variable.phrasings.push_back(phrasingOf(other, variable.kind));
}

}  // namespace

Scope unbounded(Json parameters) {
  for (Json& declared : parameters) {
    if (!declared.is_object()) continue;
    for (const char* bound : {"min", "max"}) declared.erase(bound);
  }
  Scope scope;
  scope.declare(parameters);
  return scope;
}

std::vector<std::string> choicesOf(const Json& declared) {
  std::vector<std::string> choices;
  for (const auto& [key, row] : declared["choices"].items()) {
    choices.push_back(declared["choices"].is_object() ? key : row.is_string() ? row.get<std::string>() : row.dump());
  }
  return choices;
}

Variables::Variables(const Json& design, const Json& units) {
  const Json parameters = design.value("parameters", Json::object());
  Scope scope = unbounded(parameters);
  for (const auto& [name, declared] : parameters.items()) {
    if (isDerived(declared)) continue;
    const bool labelled = declared.contains("label") && declared["label"].is_string();
    Variable variable{name, labelled ? declared["label"].get<std::string>() : name};
    if (declared.contains("choices")) {
      variable.choices = choicesOf(declared);
    } else {
      variable.kind = kindOf(declared, units.value(name, Json()), variable.label);
      try {
        variable.value = scope.valueOf(name);
      } catch (const Error&) {
        continue;  // The page shows its fault, and a change of it could not be worked out.
      }
    }
    const std::vector<std::string> words = wordsOf(variable.label);
    if (std::ranges::any_of(words, [](const std::string& word) { return among(word, kPrepositions); })) {
      for (const std::string& word : words) {
        if (!among(word, "a an the")) variable.phrase += (variable.phrase.empty() ? "" : " ") + word;
      }
    }
    variable.phrasings = {phrasingOf(variable.label, variable.kind), phrasingOf(name, variable.kind)};
    addWordsOfTheTrade(variable);
    all_.push_back(std::move(variable));
  }

  whole_ = {"part", "model", "design", "body", "thing", "whole", "outside"};
  std::vector<std::string> words = wordsOf(design.value("title", ""));
  const Json steps = design.value("steps", Json::array());
  // The first step names the body, unless it is one of an assembly's.
  if (!steps.empty() && steps[0].is_object() && steps[0].value("skill", Json()) != "family") {
    if (const Json id = steps[0].value("id", Json()); id.is_string()) words.push_back(id);
  }
  for (const std::string& word : words) {
    if (among(word, "with for and")) break;
    for (const std::string& meaning : conceptsOf(word)) {
      if (!isMeasure(meaning)) whole_.merge(namesakesOf(meaning));
    }
  }
}

bool Variables::isLabelWord(const std::string& meaning) const {
  return std::ranges::any_of(all_, [&](const Variable& each) { return each.phrasings[0].concepts.contains(meaning); });
}

const Variable* Variables::named(const std::string& name) const {
  const auto found = std::ranges::find(all_, name, &Variable::name);
  return found == all_.end() ? nullptr : &*found;
}

}  // namespace trammel::planner
