#pragma once

#include <string>
#include <vector>

#include "document/json.hpp"
#include "document/scope.hpp"
#include "planner/changes/concepts.hpp"
#include "request/figures.hpp"

namespace trammel::planner {

using namespace request;
using request::Kind;

/// One way to speak of a parameter: its label, its name, or a word of the trade.
struct Phrasing {
  Concepts concepts{};
  /// "diameter" and "hole" in "Bolt hole diameter". Either may be empty.
  std::string measure{};
  std::string head{};
  /// Its measure is not written, as in "Bore".
  bool implied = false;
};

/// A parameter that a request may set.
struct Variable {
  std::string name;
  /// For people; the name where there is none.
  std::string label;
  /// Length, Angle or Count, which stands for any pure number. Unknown for a choice.
  Kind kind = Kind::Unknown;
  double value = 0;
  std::vector<std::string> choices{};
  /// The label's is first.
  std::vector<Phrasing> phrasings{};
  /// The label's words, where their order matters, as in "Holes across the width".
  std::string phrase{};
  bool isBore = false;
};

/// What the words around one value speak of.
struct Mention {
  Concepts concepts{};
  /// Those that may be left out: the "corner" of "corner holes", and words for the whole part.
  Concepts weak{};
  bool plural = false;
};

struct Match {
  /// More than one is a doubt.
  std::vector<const Variable*> variables{};
  /// They only come near, as "Hole diameter" does to "the diameter", so even one is a doubt.
  bool loose = false;
  /// From the figure to the parameter: 2 where a radius states a diameter.
  double factor = 1;
};

/// For values and bounds, whether or not the parameters are within theirs.
Scope unbounded(Json parameters);
std::vector<std::string> choicesOf(const Json& declared);

class Variables {
 public:
  /// `units` has "mm", "deg" or "" for each parameter whose uses tell.
  Variables(const Json& design, const Json& units);

  const std::vector<Variable>& all() const { return all_; }
  const Variable* named(const std::string& name) const;
  /// Whether the word is one for the whole part.
  bool isWhole(const std::string& meaning) const { return whole_.contains(meaning); }
  bool isLabelWord(const std::string& meaning) const;
  Match find(const Mention& mention, Kind kind) const;

 private:
  Match best(const Concepts& wanted, const Mention& mention, Kind kind) const;
  Match byAnotherMeasure(const Concepts& wanted, const Mention& mention) const;
  bool has(const std::string& measure) const;

  std::vector<Variable> all_;
  Concepts whole_;
};

}  // namespace trammel::planner
