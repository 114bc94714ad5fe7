#include "planner/changes/cues.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "document/error.hpp"
#include "document/text.hpp"
#include "request/numerals.hpp"
#include "request/phrases.hpp"
#include "standards/threads.hpp"

namespace trammel::planner {
namespace {

using Type = Cue::Type;

struct Tendency {
  std::string_view comparisons, verbs, measure;
  int direction;
};

constexpr auto kTendencies = std::to_array<Tendency>({
    {"longer", "lengthen extend", "length", 1},
    {"shorter", "shorten", "length", -1},
    {"wider broader", "widen", "width", 1},
    {"narrower", "narrow", "width", -1},
    {"taller higher", "heighten", "height", 1},
    {"lower", "", "height", -1},
    {"deeper", "deepen", "depth", 1},
    {"shallower", "", "depth", -1},
    {"thicker", "thicken", "thickness", 1},
    {"thinner", "", "thickness", -1},
    {"bigger larger greater more", "increase enlarge grow raise", "", 1},
    {"smaller less fewer", "decrease reduce shrink", "", -1},
});

constexpr std::string_view kVerbs = "make change set adjust update resize alter modify use try give go";
constexpr std::string_view kPronouns = "it its this that";
constexpr std::string_view kFillers =
    "a an the my - _ : = \" ' ` ? ! please pls thanks thank you can could would will should must be is are i we me "
    "need "
    "needs want like d s let lets now just only also too actually instead rather ok okay so same but all both each "
    "them they their of in on at as have has size sized exactly about create build design draw generate model "
    "standard simple plain small large little new which for say bit slightly get may";

std::string threadName(const Figure& figure) {
  try {
    return threadSize(figure.thread).name;
  } catch (const Error&) {
    return figure.thread;
  }
}

/// "DN50" and "6205" are one or two tokens, and a name such as `hole_2` is any number.
std::optional<Cue> choiceOrNameAt(const Tokens& tokens, size_t at, const Variables& variables) {
  std::optional<Cue> longest;
  for (const Variable& variable : variables.all()) {
    const auto end = phraseEnd(tokens, at, variable.phrase);
    const bool unique = end && std::ranges::count(variables.all(), variable.phrase, &Variable::phrase) == 1;
    if (unique && (!longest || longest->end < *end)) longest = {.first = at, .end = *end, .text = variable.name};
  }
  if (longest) return longest;
  std::string joined;
  for (size_t end = at + 1; end <= tokens.size() && end < at + 12; ++end) {
    if (end > at + 1 && !tokens[end - 1].glued && !tokens.is(at, "dn")) break;
    joined += tokens[end - 1].text;
    for (const Variable& variable : variables.all()) {
      if (end > at + 1 && joined == lower(variable.name)) longest = {.first = at, .end = end, .text = variable.name};
      // A short number is a size, even where it is also a choice.
      if (joined.size() > 2 && std::ranges::find(variable.choices, joined, lower) != variable.choices.end()) {
        longest = {.type = Type::Choice, .first = at, .end = end, .text = joined};
      }
    }
  }
  return longest;
}

std::optional<Cue> factorAt(const Tokens& tokens, size_t at) {
  if (tokens.is(at, "twice double triple treble halve") || (tokens.is(at, "half") && !numeralAt(tokens, at))) {
    const double factor = tokens.is(at, "twice double") ? 2 : tokens.is(at, "half halve") ? 0.5 : 3;
    if (tokens.is(at - 1, "by") && factor < 1) return Cue{Type::Percent, at, at + 1, {}, "", 50};
    return Cue{Type::Factor, at, at + 1, {}, "", factor};
  }
  const auto numeral = numeralAt(tokens, at);
  if (!numeral) return std::nullopt;
  const size_t end = numeral->end;
  if (tokens.is(end, "% percent")) return Cue{Type::Percent, at, end + 1, {}, "", numeral->value};
  const bool times = tokens.is(end, "times") || (tokens.is(end, "x") && !tokens.is(at - 1, "x") &&
                                                 (tokens.is(end + 1, "as") || speaksOfChange(tokens, end + 1)));
  return times ? std::optional(Cue{Type::Factor, at, end + 1, {}, "", numeral->value}) : std::nullopt;
}

Cue figuresAt(const Wording& wording, size_t index) {
  const std::vector<Figure>& figures = wording.figures;
  const Figure& first = figures[index];
  Cue cue{Type::Figures, first.first, first.end, {index}};
  const bool thread = !first.thread.empty();
  for (++index; index < figures.size() && (figures[index].pitch || (figures[index].listed && !thread)); ++index) {
    cue.figures.push_back(index);
    cue.end = figures[index].end;
  }
  if (thread) {
    cue.type = Type::Choice;
    cue.text = threadName(first);
  }
  // In "20 dia x 50 long" and "3 x 10 mm punches" the x says no more than a space would.
  if (wording.tokens.is(cue.end, "x")) ++cue.end;
  return cue;
}

Cue wordAt(const Wording& wording, size_t at, const Variables& variables) {
  const Tokens& tokens = wording.tokens;
  const std::string& word = tokens[at].text;
  Cue cue{.first = at, .end = at + 1};
  if (tokens.is(at, "by to from")) cue.type = word == "by" ? Type::By : word == "to" ? Type::To : Type::From;
  for (const Tendency& tendency : kTendencies) {
    const bool verb = among(word, tendency.verbs);
    // A comparative that is a word of a label, as in "lower plate", is just that.
    if ((!verb && !among(word, tendency.comparisons)) || variables.isLabelWord(word)) continue;
    cue.type = verb ? Type::Verb : Type::Comparison;
    cue.direction = tendency.direction;
    if (!tendency.measure.empty()) cue.mention.concepts.emplace(tendency.measure);
  }
  // "add 5 to the length" and "add two more holes", but not "add a hole".
  if (const auto next = wording.figureAt(at + 1); next && tokens.is(at, "add take subtract remove")) {
    if (tokens.is(wording.figures[*next].end, word == "add" ? "to more" : "from off")) {
      cue.type = Type::Comparison;
      cue.direction = word == "add" ? 1 : -1;
      cue.text = word;
    }
  }
  if (cue.type != Type::Word) return cue;
  // "20T".
  const bool teeth = word == "t" && tokens[at].glued && variables.isLabelWord("tooth");
  for (const std::string& meaning : conceptsOf(teeth ? "teeth" : word)) {
    cue.mention.concepts.insert(meaning);
    const bool qualifies = tokens.is(at + 1, "hole holes") && among(word, "bolt screw mounting fixing corner");
    if (qualifies || (variables.isWhole(meaning) && !(isPlural(word) && variables.isLabelWord(meaning))))
      cue.mention.weak.insert(meaning);
  }
  cue.mention.plural = isPlural(word);
  return cue;
}

/// "move the holes to 10 from the edges" gives a distance, and "move the holes 10" does not.
bool movesFromEdge(const Tokens& tokens, size_t at) {
  if (!tokens.is(at, "move put place")) return false;
  for (++at; at < tokens.size() && !tokens.is(at, ", . ; and by away in"); ++at) {
    if (phraseEnd(tokens, at, "from edge(s)")) return true;
  }
  return false;
}

/// The first figure of "make the four holes 6" and of "make the 5 mm holes 6" only says which are meant.
bool onlyNames(const Wording& wording, size_t index, const Variables& variables) {
  const Figure& figure = wording.figures[index];
  if (!wording.tokens.is(figure.first - 1, "the all") || index + 1 == wording.figures.size()) return false;
  const std::string thing = conceptsOf(wording.tokens[figure.end].text)[0];
  return figure.kind == Kind::Count || std::ranges::any_of(variables.all(), [&](const Variable& each) {
           return each.phrasings[0].head == thing && std::abs(each.value - figure.value()) < 1e-6;
         });
}

}  // namespace

int directionOf(const Tokens& tokens, size_t at) {
  for (const Tendency& each : kTendencies) {
    if (tokens.is(at, each.comparisons) || tokens.is(at, each.verbs)) return each.direction;
  }
  return 0;
}

bool speaksOfChange(const Tokens& tokens, size_t at) {
  return directionOf(tokens, at) != 0 ||
         tokens.is(at, "change set adjust update resize alter modify same instead twice double triple halve");
}

std::vector<Demand> demandsOf(const Wording& wording, const Variables& variables) {
  const Tokens& tokens = wording.tokens;
  std::vector<Demand> demands(1);
  bool indefinite = false;
  for (size_t at = 0; at < tokens.size();) {
    const auto figure = wording.figureAt(at);
    std::optional<Cue> cue = wording.aside[at] ? std::nullopt : factorAt(tokens, at);
    if (!cue && !wording.aside[at] && (!figure || wording.figures[*figure].thread.empty())) {
      cue = choiceOrNameAt(tokens, at, variables);
    }
    if (!cue && figure && !wording.aside[at]) cue = figuresAt(wording, *figure);
    if (!cue) {
      const bool idle = wording.aside[at] || tokens.is(at, kFillers) || tokens.is(at, "x off") ||
                        movesFromEdge(tokens, at) || (tokens.is(at, "to") && tokens.is(at + 1, "be have make change"));
      if (tokens.is(at, ", . ; \n & and then with ( )") && !wording.aside[at]) {
        demands.emplace_back();
      } else if (tokens.is(at, kVerbs) || tokens.is(at, kPronouns)) {
        demands.back().standsAlone = true;
      } else if (!idle || (tokens.is(at, "d s") && !tokens.is(at - 1, "'"))) {
        cue = wordAt(wording, at, variables);
      }
      if (!cue) indefinite = tokens.is(at, "a an") || (indefinite && idle && !tokens.is(at, "the of"));
    }
    at = cue ? cue->end : at + 1;
    if (!cue) continue;
    cue->indefinite = indefinite;
    demands.back().standsAlone = demands.back().standsAlone || cue->type == Type::Verb;
    if (!figure || !onlyNames(wording, *figure, variables)) demands.back().cues.push_back(std::move(*cue));
  }
  std::erase_if(demands, [](const Demand& demand) { return demand.cues.empty(); });
  return demands;
}

}  // namespace trammel::planner
