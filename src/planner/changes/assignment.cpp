#include "planner/changes/assignment.hpp"

#include <algorithm>
#include <cmath>

#include "document/error.hpp"
#include "document/text.hpp"
#include "planner/draft.hpp"

namespace trammel::planner {
namespace {

using Type = Cue::Type;

class Phrase {
 public:
  Phrase(const Setup& setup, std::span<const Cue> cues, const Mention& subject)
      : setup_(setup), cues_(cues), value_(*std::ranges::find_if(cues, &Cue::isValue)), mention_(subject) {
    for (const Cue& cue : cues) {
      for (const std::string& meaning : cue.mention.concepts) mention_.concepts.insert(meaning);
      for (const std::string& meaning : cue.mention.weak) mention_.weak.insert(meaning);
      mention_.plural = mention_.plural || cue.mention.plural;
      if (cue.type == Type::Word && !cue.text.empty()) named_ = setup.variables.named(cue.text);
      if (cue.direction != 0) tendency_ = &cue;
    }
    if (value_.type != Type::Figures) return;
    if (figure().prefix == "ø" || figure().prefix == "r") {
      mention_.concepts.insert(figure().prefix == "r" ? "radius" : "diameter");
    }
  }

  Meaning meaning() const {
    if (value_.type == Type::Choice) return choice();
    if (value_.figures.size() > 1) return sizes();
    if (asksForAnother()) return {};
    const Match match = this->match();
    Meaning meaning;
    for (const Variable* variable : match.variables) {
      const auto value = valueFor(*variable, match.factor);
      if (!value) return {};
      (match.loose || match.variables.size() > 1 ? meaning.rivals : meaning.assignments)
          .push_back(assign(*variable, tidy(*value), value_.figures));
    }
    meaning.subject = mention_;
    std::erase_if(meaning.subject.concepts,
                  [&](const std::string& each) { return isMeasure(each) || mention_.weak.contains(each); });
    return meaning;
  }

 private:
  const Figure& figure() const { return setup_.wording.figures[value_.figures[0]]; }
  bool follows(Type type) const { return &value_ != cues_.data() && (&value_)[-1].type == type; }
  bool saysNothing() const { return std::ranges::includes(mention_.weak, mention_.concepts) && named_ == nullptr; }

  Assignment assign(const Variable& variable, Json value, std::vector<size_t> figures) const {
    return {&variable, std::move(value), std::move(figures), cues_.front().first, cues_.back().end};
  }

  /// "make a 10 mm hole" is not about the holes that there are.
  bool asksForAnother() const {
    return !setup_.conventions && std::ranges::any_of(cues_, [](const Cue& cue) {
      return cue.indefinite && !cue.mention.plural && std::ranges::any_of(cue.mention.concepts, [](const auto& each) {
               return among(each, "hole slot pocket boss rib groove");
             });
    });
  }

  Match match() const {
    const Variables& variables = setup_.variables;
    if (named_ != nullptr) {
      const bool alone = std::ranges::includes(mention_.weak, mention_.concepts);
      const bool suits = value_.type != Type::Figures || !figure().hasUnit || figure().kind == named_->kind;
      return alone && suits && named_->choices.empty() ? Match{{named_}} : Match{};
    }
    std::vector<Kind> kinds = {Kind::Length, Kind::Count, Kind::Angle};
    if (value_.type == Type::Figures && figure().kind != Kind::Unknown) kinds = {figure().kind};
    if (saysNothing()) {
      const Variable* bare = setup_.conventions ? variables.named(setup_.conventions->bare) : nullptr;
      if (!setup_.conventions && variables.all().size() == 1) bare = variables.all().data();
      return bare != nullptr && kinds[0] == bare->kind ? Match{{bare}} : Match{};
    }
    Match all{.loose = true};
    for (const Kind kind : kinds) {
      const bool fraction = value_.type == Type::Figures && figure().written != std::floor(figure().written);
      const Match match = variables.find(mention_, kind);
      if (match.variables.empty() || (match.loose && !all.loose) || (kind == Kind::Count && fraction && !all.loose)) {
        continue;
      }
      // "4 punches" and "set the punches to 4" count them, but "set the holes to 8" is as often a size.
      const bool counts = kind == Kind::Count && mention_.plural &&
                          (!mention_.concepts.contains("hole") || isLabelOf(*match.variables[0]));
      if (all.variables.empty() || (!match.loose && (all.loose || counts))) {
        all = match;
      } else {
        all.variables.insert(all.variables.end(), match.variables.begin(), match.variables.end());
      }
    }
    return shorterEitherWay(all);
  }

  /// The words are all of a label that has no measure, such as "Bolt holes".
  bool isLabelOf(const Variable& variable) const {
    const Phrasing& label = variable.phrasings[0];
    Concepts written = label.concepts;
    written.erase(label.measure);
    return label.implied && written == mention_.concepts;
  }

  /// What is long and tall may be shorter in either.
  Match shorterEitherWay(Match match) const {
    const bool shorter = tendency_ != nullptr && setup_.wording.tokens.is(tendency_->first, "shorter");
    if (!shorter || match.loose) return match;
    Mention height = mention_;
    height.concepts.erase("length");
    height.concepts.insert("height");
    const Match other = setup_.variables.find(height, Kind::Length);
    for (const Variable* variable : other.variables) {
      if (!other.loose && variable->phrasings[0].measure == "height" && variable != match.variables[0]) {
        match.variables.push_back(variable);
      }
    }
    return match;
  }

  /// Nothing where the words leave open whether the figure is the change or its result.
  std::optional<double> valueFor(const Variable& variable, double factor) const {
    const int direction = tendency_ != nullptr ? tendency_->direction : 0;
    const bool absolute = follows(Type::To) || (direction == 0 && !follows(Type::By));
    if (setup_.conventions && (!absolute || value_.type != Type::Figures)) return std::nullopt;
    if (value_.type == Type::Factor) {
      return direction < 0 && value_.number > 1 ? variable.value / value_.number : variable.value * value_.number;
    }
    const bool relative =
        direction != 0 && (follows(Type::By) || tendency_->first > value_.first || !tendency_->text.empty());
    if (value_.type == Type::Percent) {
      if (absolute) return variable.value * value_.number / 100;
      return direction != 0 ? std::optional(variable.value * (1 + direction * value_.number / 100)) : std::nullopt;
    }
    if (figure().prefix == "±") return std::nullopt;
    const double amount =
        (variable.kind == Kind::Length || figure().hasUnit ? figure().value() : figure().written) * factor;
    // "thickness +2".
    const bool sign =
        &value_ == &cues_.back() && setup_.wording.tokens.is(figure().first, variable.value > 0 ? "+ -" : "+");
    if (absolute) return sign && !follows(Type::To) ? variable.value + amount : amount;
    if (relative) return variable.value + direction * amount;
    // "thicker: 10 mm".
    const bool apart = setup_.wording.tokens.is(figure().first - 1, ", : say -");
    return apart && direction * (amount - variable.value) > 0 ? std::optional(amount) : std::nullopt;
  }

  /// "120 x 80 x 5".
  Meaning sizes() const {
    if (!saysNothing() || tendency_ != nullptr) return {};
    const Variables& variables = setup_.variables;
    std::vector<const Variable*> listed;
    if (setup_.conventions) {
      for (const std::string& name : setup_.conventions->sizes) listed.push_back(variables.named(name));
    }
    for (const char* measure : {"length", "width", "height"}) {
      const Match match = variables.find({{measure}}, Kind::Length);
      if (setup_.conventions && !setup_.conventions->sizes.empty()) break;
      // On a turned part the order is another.
      if (match.loose || match.variables.size() != 1 || match.variables[0]->phrasings[0].measure == "diameter") break;
      if (std::ranges::count(listed, match.variables[0]) == 0) listed.push_back(match.variables[0]);
    }
    // A rod's "12 x 150".
    if (!setup_.conventions && value_.figures.size() == 2 && listed.size() < 2) {
      listed.clear();
      for (const char* measure : {"diameter", "height"}) {
        const Match match = variables.find({{measure}}, Kind::Length);
        const bool bored = std::ranges::any_of(variables.all(), &Variable::isBore);
        if (!bored && !match.loose && match.variables.size() == 1) listed.push_back(match.variables[0]);
      }
      const auto value = [&](size_t i) { return setup_.wording.figures[value_.figures[i]].value(); };
      if (listed.size() == 2 && (value(0) < value(1)) != (listed[0]->value < listed[1]->value)) return {};
    }
    if (listed.size() < value_.figures.size()) return {};
    Meaning meaning;
    for (size_t i = 0; i < value_.figures.size(); ++i) {
      const size_t index = value_.figures[i];
      meaning.assignments.push_back(assign(*listed[i], tidy(setup_.wording.figures[index].value()), {index}));
    }
    return meaning;
  }

  Meaning choice() const {
    Meaning meaning;
    const Variable* refusing = nullptr;
    for (const Variable& variable : setup_.variables.all()) {
      const bool fits = std::ranges::all_of(mention_.concepts, [&](const std::string& word) {
        return mention_.weak.contains(word) || among(word, "thread screw bolt") ||
               std::ranges::any_of(variable.phrasings,
                                   [&](const Phrasing& each) { return each.concepts.contains(word); });
      });
      if (!fits || variable.choices.empty() || (named_ != nullptr && named_ != &variable)) continue;
      const auto found = std::ranges::find(variable.choices, lower(value_.text), lower);
      if (found != variable.choices.end()) meaning.rivals.push_back(assign(variable, *found, value_.figures));
      if (variable.choices[0].starts_with('M')) refusing = &variable;
    }
    if (asksForAnother()) return {};
    if (meaning.rivals.empty() && refusing != nullptr) {
      throw Error("impossible_size",
                  refusing->label + " is " + value_.text + ", but must be one of " +
                      listOf(refusing->choices, refusing->choices.size()) + ".",
                  "Correct that figure.");
    }
    if (meaning.rivals.size() == 1) std::swap(meaning.rivals, meaning.assignments);
    return meaning;
  }

  const Setup& setup_;
  std::span<const Cue> cues_;
  const Cue& value_;
  Mention mention_;
  /// The parameter whose very name was typed.
  const Variable* named_ = nullptr;
  const Cue* tendency_ = nullptr;
};

}  // namespace

Meaning meaningOf(const Setup& setup, std::span<const Cue> cues, const Mention& subject) {
  return Phrase(setup, cues, subject).meaning();
}

}  // namespace trammel::planner
