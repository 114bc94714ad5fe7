// A design as a typed tree. A reader gives values; this says what each of them is, for all that interpret a design.
// A faulty part is kept with its `fault`, which is thrown only when the part is used.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "document/error.hpp"
#include "document/value.hpp"

namespace trammel::tree {

/// What a design may call.
struct Vocabulary {
  std::vector<const Declaration*> skills;
  std::vector<const Declaration*> checks;
  /// Steps that a program gave may have the `line` that each came from, and `warnings`.
  bool takesRemarks = false;
};

struct Parameter {
  explicit Parameter(const Value& declaration);

  bool holdsText() const { return isFreeText || choices; }
  std::vector<std::string> choiceNames() const;

  const Value& written;
  const std::string& name;
  bool isFreeText;
  /// The default, or the free text.
  const Value& value;
  const Value& min;
  const Value& max;
  const Value& step;
  const Value& label;
  const Value& covers;
  /// A list of names, or an object whose rows hold each choice's numbers.
  const Value& choices;
  /// "mm", "deg" or "", where it is stated.
  std::optional<std::string> unit;
  std::optional<Error> fault;
};

std::vector<Parameter> parametersOf(const Value& object);

struct Check {
  Check(const Value& written, const Vocabulary& vocabulary);

  /// In lower case.
  std::string name;
  /// Null where there is a fault.
  const Declaration* declaration = nullptr;
  Value args;
  /// The fields of `checkFields`.
  Value own;
  std::optional<Error> fault;
};

struct Block;

struct Step {
  Step(Value& step, const Vocabulary& vocabulary);

  /// By `"suppressed": true`, and not by a condition.
  bool isSuppressed() const { return suppressed.isTrue(); }

  const Value& written;
  /// These two are quoted where they are not short texts.
  std::string id;
  std::string skillName;
  /// Null where there is no such skill.
  const Declaration* skill = nullptr;
  /// May be absent.
  const Value& args;
  const Value& suppressed;
  const Value& note;
  /// What a group holds.
  std::unique_ptr<Block> body;
  /// In its fields, its id or its skill's name. The resolver finds those in its arguments.
  std::optional<Error> fault;
};

/// What a design, a definition and a group have in common.
struct Block {
  Block(Value& holder, const Vocabulary& vocabulary);

  std::vector<Parameter> parameters;
  std::vector<Step> steps;
  std::vector<Check> checks;
  /// Selectors, by the role that each publishes.
  const Value& faces;
  /// Where the list holds something that is no object.
  std::optional<Error> stepsFault;
  std::optional<Error> checksFault;
};

/// A macro, or with a count a family.
struct Definition : Block {
  Definition(Value& definition, const Vocabulary& vocabulary);

  bool isFamily() const { return bool(count); }

  const Value& written;
  const std::string& name;
  const Value& summary;
  /// Its line in the bill of materials.
  const Value& item;
  const Value& count;
  /// What a family's instances are called.
  std::string instanceName;
  std::vector<std::string> prerequisites;
  /// The arguments of `placementArguments`.
  Value placement;
  std::optional<Error> fault;
};

class Design {
 public:
  /// Takes anything. A part of the wrong form counts as empty.
  Design(Value document, const Vocabulary& vocabulary);

  const Value& written() const { return *root_; }
  Json json() const { return root_->json(); }
  const std::vector<Parameter>& parameters() const { return block_.parameters; }
  const std::vector<Step>& steps() const { return block_.steps; }
  const std::vector<Check>& checks() const { return block_.checks; }
  const Block& block() const { return block_; }
  const std::vector<Definition>& definitions() const { return definitions_; }
  const Definition* definition(std::string_view name) const;
  const Value& title() const { return written()["title"]; }
  const Value& asset(std::string_view key) const { return written()["assets"][key]; }

 private:
  /// All the rest refers into it.
  std::unique_ptr<Value> root_;
  Block block_;
  std::vector<Definition> definitions_;
};

}  // namespace trammel::tree
