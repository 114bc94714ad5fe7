#include "gate/reading/terms.hpp"

#include <cstdlib>
#include <unordered_map>

#include "request/phrases.hpp"

namespace trammel::gate {
namespace {

using request::Tokens;

/// No phrase reaches `limit`, where the next figure starts.
Term phraseAt(const Tokens& tokens, size_t at, size_t limit) {
  static const auto index = [] {
    std::unordered_map<std::string, std::vector<std::pair<std::string_view, const Term*>>> byOpening;
    for (const LexiconEntry& entry : lexicon()) {
      for (const auto& [word, phrase] : request::openingsOf(entry.phrases))
        byOpening[word].push_back({phrase, &entry.term});
    }
    return byOpening;
  }();
  const Term* best = nullptr;
  size_t end = at;
  if (const auto found = index.find(tokens[at].text); found != index.end()) {
    for (const auto& [phrase, term] : found->second) {
      const size_t reach = request::phraseEnd(tokens, at, phrase).value_or(at);
      if (reach > end && reach <= limit) std::tie(best, end) = std::pair(term, reach);
    }
  }
  Term term = best != nullptr ? *best : Term{.is = tokens.isWord(at) ? Speech::Word : Speech::Filler};
  term.end = std::max(end, at + 1);
  return term;
}

/// "+X", "along Y", "X = 10"; not the x of "100 x 60" or "4x".
std::optional<Term> axisAt(const Tokens& tokens, size_t at) {
  const bool hasSign = tokens.is(at, "+ -") && tokens[at + 1].glued && !tokens[at].glued;
  const size_t letter = at + (hasSign ? 1 : 0);
  if (!tokens.is(letter, "x y z")) return std::nullopt;
  const bool led = tokens.is(at - 1, "at along in on to from towards toward the positive negative");
  if (tokens.is(letter, "x") && !hasSign && !led && !tokens.is(letter + 1, "= ± axis direction")) return std::nullopt;
  const int sign =
      hasSign ? (tokens.is(at, "+") ? 1 : -1) : tokens.is(at - 1, "positive") - tokens.is(at - 1, "negative");
  return Term{.is = Speech::Axis, .claim = {.way = {tokens[letter].text[0] - 'x', sign}}, .end = letter + 1};
}

/// A percentage is no figure, so it becomes the factor of the change beside it.
std::optional<Term> percentageAt(const Tokens& tokens, size_t at) {
  if (!tokens.isDigits(at) || !tokens.is(at + 1, "% percent")) return std::nullopt;
  const double share = std::strtod(tokens[at].text.c_str(), nullptr) / 100;
  return Term{.is = Speech::Comparative, .claim = {.value = share, .change = Change{}}, .end = at + 2};
}

Term termAt(const Tokens& tokens, size_t at, size_t limit) {
  if (const auto percentage = percentageAt(tokens, at)) return *percentage;
  if (const auto axis = axisAt(tokens, at); axis && axis->end <= limit) return *axis;
  Term term = phraseAt(tokens, at, limit);
  if (tokens.is(at, ",")) term.is = Speech::Comma;
  if (tokens.is(at, "?")) term.is = Speech::Stop;
  const bool abbreviation = tokens.is(at, ".") && tokens.is(at - 1, "dia diam thk sq qty approx max min");
  if (abbreviation || tokens.is(at, "x positive negative")) term.is = Speech::Filler;
  if (term.claim.role == Role::Material && term.claim.name.empty()) term.claim.name = tokens[at].text;
  return term;
}

}  // namespace

std::string singularOf(const std::string& word) {
  if (word.ends_with("sses") || word.ends_with("ches") || word.ends_with("shes") || word.ends_with("xes"))
    return word.substr(0, word.size() - 2);
  if (word.ends_with("ies")) return word.substr(0, word.size() - 3) + "y";
  if (word == "feet") return "foot";
  const bool plural =
      word.size() > 2 && word.ends_with('s') && !word.ends_with("ss") && !word.ends_with("us") && word != "this";
  return plural ? word.substr(0, word.size() - 1) : word;
}

Terms::Terms(const Tokens& tokens, const std::vector<request::Figure>& figures, const std::vector<Claim>& claims) {
  size_t figure = 0;
  for (size_t at = 0; at < tokens.size() || figure < figures.size();) {
    const size_t limit = figure < figures.size() ? figures[figure].first : tokens.size();
    Term term;
    if (at < limit) {
      term = termAt(tokens, at, limit);
      term.first = at;
      term.opening = tokens[at].text;
      term.word = tokens[term.end - 1].text;
      term.claim.text = tokens.typed(at, term.end);
      if (at + 1 == limit && figure < figures.size() && figures[figure].listed) term.is = Speech::Filler;
    } else {
      const request::Figure& read = figures[figure];
      term = {
          .is = Speech::Figure, .claim = claims[figure++], .first = read.first, .end = read.end, .listed = read.listed};
    }
    term.followsX = tokens.is(term.first - 1, "x");
    at = term.end;
    terms_.push_back(std::move(term));
  }
  settleDoubleMeanings();
  for (Term& term : terms_) term.claim.token = term.first;
  dropFillers();
}

const Term& Terms::operator[](size_t at) const {
  static const Term stop;
  return at < size() ? terms_[at] : stop;
}

void Terms::dropFillers() {
  std::erase_if(terms_, [](const Term& term) { return term.is == Speech::Filler; });
}

/// "Cut" in mid sentence, "the long leg", "its centre at X = 5".
bool Terms::isIdle(size_t at) const {
  using enum Speech;
  return (is(at, Add) && !is(at - 1, {Stop, And, Filler, To, Comma})) ||
         (is(at, Adjective) && is(at - 1, The) && is(at + 1, Noun)) ||
         (says(at, "centre center") && is(at, Tag) && is(at + 1, {In, Link}) && is(at + 2, Axis));
}

/// "A 6 mm thick bottom", "bottom thickness 6".
bool Terms::isFloor(size_t at) const {
  using enum Speech;
  const auto isThickness = [&](size_t word) { return (*this)[word].claim.role == Role::Thickness; };
  const bool ends = endsClause(at + 1) && (is(at - 1, Figure) || isThickness(at - 1));
  return is(at, Tag) && says(at, "bottom") &&
         (ends || isThickness(at + 1) || (is(at + 1, Figure) && isThickness(at + 2)));
}

/// "Away from" and "outside" with no figure say only where something is not.
bool Terms::isAway(size_t at) const {
  using enum Speech;
  const bool isFrom = is(at, From) && request::among((*this)[at].opening, "away offset");
  return (isFrom || (says(at, "outside") && is(at - 1, {Noun, Comma}))) && is(at + 1, The) && !is(at - 1, Figure);
}

void Terms::settleDoubleMeanings() {
  using enum Speech;
  const bool isThreaded = std::ranges::any_of(terms_, [](const Term& term) { return term.claim.role == Role::Thread; });
  bool moving = false;
  bool centring = false;
  for (size_t at = 0; at < size(); ++at) {
    Term& term = terms_[at];
    const auto become = [&](Speech speech, Claim claim = {}) {
      claim.text = term.claim.text;
      term.is = speech;
      term.claim = std::move(claim);
    };
    const bool opensClause = is(at - 1, {Stop, And, Filler, To, Not});
    const bool hasObject = is(at + 1, {The, Each, It, They}) || (*this)[at + 1].noun == gate::Noun::Picked;
    centring = (isTag(at, {Role::Centre}) && opensClause && hasObject) || (centring && !is(at, {Stop, Comma}));
    moving = is(at, Move) || (moving && !is(at, Stop));
    if (says(at, "round") && is(at, Tag) && term.claim.role == Role::Outline && hasObject) {
      become(opensClause || says(at - 1, "please") ? Noun : In);
      term.noun = gate::Noun::Fillet;
    } else if (says(at, "bore thread groove slot pocket flat") && is(at, Noun) && opensClause && is(at + 1, A)) {
      become(Add);
    } else if (says(at, "upright") && isTag(at + 1, {Role::Corner, Role::Edges})) {
      become(Tag, {.role = Role::Along, .way = {2}});
    } else if (says(at, "long longer short shorter") && is(at - 1, The) && (*this)[at + 1].noun == gate::Noun::Slab) {
      become(Tag,
             {.role = Role::Edges, .flank = term.word.starts_with("long") ? Flank::Long : Flank::Short, .name = "leg"});
    } else if (isIdle(at) ||
               (term.noun == gate::Noun::Floor && (*this)[at - 1].noun == gate::Noun::Pocket && endsClause(at + 1))) {
      become(Filler);
    } else if (is(at, Adjective) && term.claim.role == Role::Side && is(at - 1, In) && is(at - 2, Noun) &&
               term.opening == "each") {
      become(Tag, {.role = Role::Ends, .name = "faces"});
    } else if (says(at, "row column") && !is(at - 1, Figure)) {
      become(Tag, {.role = Role::Even, .name = "row"});
    } else if (says(at, "open") && is(at, Change) && is(at - 1, A)) {
      become(Tag, {.role = Role::Open});
    } else if (says(at, "origin") && is(at, Word) && centring) {
      become(Tag, {.role = Role::Origin});
      term.claim.text = "centred on the origin";
    } else if (says(at, "round") && is(at - 1, Figure) && is(at + 1, In)) {
      become(Noun);
      term.noun = gate::Noun::Fillet;
    } else if (isTag(at, {Role::LeftHand}) && (!isThreaded || term.claim.way.sign > 0)) {
      // A thread is right-hand without saying.
      become(isThreaded ? Filler : Tag, {.role = Role::Facing, .way = term.claim.way});
    } else if (isFloor(at)) {
      become(Noun);
      term.noun = gate::Noun::Floor;
    } else if (isAway(at)) {
      become(In, {.negated = true});
    } else if (says(at, "other") && is(at - 1, The) && is(at - 2, {In, From}) && is(at + 1, {Stop, Comma, And})) {
      become(Tag, {.role = Role::Ends, .flank = Flank::Other, .name = "other"});
    } else if (says(at, "runs") && is(at + 1, Figure)) {
      become(Measure, {Role::Run});
    } else if (says(at, "side") && is(at, Filler) &&
               (is(at - 1, Figure) || (is(at + 1, {Of, Figure}) && !is(at - 1, {Tag, Axis, Each})))) {
      if (is(at - 1, Figure) || is(at + 1, Figure) || says(at - 1, "the")) become(Measure, {Role::Side});
    } else if (says(at, "square sq") && is(at - 1, Figure) && (*this)[at - 1].claim.role != Role::Count) {
      become(Adjective, {Role::Side});
    } else if (moving && says(at, "up")) {
      become(Comparative, {.role = Role::Position, .way = {2}, .change = gate::Change{.sign = 1}});
    } else if (moving && term.claim.way.sign != 0 && (is(at, Axis) || isTag(at, {Role::Facing})) && !is(at + 1, Noun)) {
      const Way way = term.claim.way;
      become(Comparative, {.role = Role::Position, .way = {way.axis}, .change = gate::Change{.sign = way.sign}});
    }
  }
}

}  // namespace trammel::gate
