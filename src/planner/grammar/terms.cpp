#include "planner/grammar/terms.hpp"

#include <algorithm>

#include "request/wording.hpp"

namespace trammel::planner {
namespace {

/// One that the vocabulary has no name for, or a finish. "Lead" and "clear" are more often something else.
bool isOtherMaterial(const Tokens& tokens, size_t at) {
  if (tokens.is(at, "lead clear") && !isMaterial(tokens[at + 1].text)) return false;
  return isMaterial(tokens[at].text) || isFinish(tokens[at].text) || isGradeAt(tokens, at);
}

/// No phrase reaches `limit`, where the next figure starts.
Term phraseAt(const Tokens& tokens, size_t at, size_t limit, const std::vector<Entry>& vocabulary) {
  Term term{.role = Role::Noun, .first = at, .end = at};
  for (const Entry& entry : vocabulary) {
    const size_t end = phraseEnd(tokens, at, entry.phrases).value_or(at);
    if (end > term.end && end <= limit) term = {entry.role, entry.trait, entry.noun, entry.name, at, end};
  }
  if (term.end == at && isOtherMaterial(tokens, at)) {
    const size_t end = at + (isGradeAt(tokens, at) && tokens.isWord(at) ? 2 : 1);
    if (end <= limit) term = {.role = Role::Tag, .trait = Trait::Material, .first = at, .end = end};
  }
  term.end = std::max(term.end, at + 1);
  term.plural = tokens[term.end - 1].text.ends_with('s');
  if (tokens.is(at, ",")) term.role = Role::Break;
  if (tokens.is(at, "x") && (tokens.is(at + 1, "= ±") || tokens.is(at - 1, "at"))) {
    term.role = Role::Measure;
    term.trait = Trait::X;
  }
  // The point of "dia." ends no sentence, and neither does the number of a listed line say anything.
  const bool abbreviation = tokens.is(at, ".") && tokens.is(at - 1, "dia diam thk sq qty in");
  const bool numbering = tokens.isInteger(at) && (at == 0 || tokens.is(at - 1, "\n")) && tokens.is(at + 1, ". )");
  if (abbreviation || numbering) term.role = Role::Filler;
  return term;
}

bool continuesList(const Term& list, const std::vector<Figure>& figures, size_t index) {
  const Figure& figure = figures[index];
  if (figure.pitch) return true;
  const Figure& first = figures[list.figures.front()];
  if (!figure.listed || !first.thread.empty() || figure.kind == Kind::Angle) return false;
  if (!figure.thread.empty() || (!figure.prefix.empty() && figure.prefix != "ø")) return false;
  // "Ø20 x Ø10 x 5" is a list of sizes; "Ø20 x 5" is a diameter and something else.
  return list.figures.size() > 1 || first.prefix == figure.prefix;
}

}  // namespace

std::vector<Term> termsOf(const Wording& wording, const std::vector<Entry>& vocabulary) {
  const Tokens& tokens = wording.tokens;
  const std::vector<Figure>& figures = wording.figures;
  std::vector<Term> terms;
  size_t figure = 0;
  bool negated = false;
  for (size_t at = 0; at < tokens.size();) {
    while (figure < figures.size() && wording.aside[figures[figure].first]) ++figure;
    const size_t limit = wording.limitFrom(at);
    if (wording.aside[at] || (at < limit && isPassedOver(tokens, at))) {
      ++at;
      continue;
    }
    Term term{.role = Role::Figure, .first = at, .split = at == limit && figures[figure].listed};
    if (at < limit) term = phraseAt(tokens, at, limit, vocabulary);
    while (term.role == Role::Figure && figure < figures.size() &&
           (term.figures.empty() || continuesList(term, figures, figure))) {
      term.end = figures[figure].end;
      term.figures.push_back(figure++);
    }
    term.article = tokens.is(at - 1, "a an the");
    term.indefinite = tokens.is(at - 1, "a an");
    at = term.end;
    // What is ruled out must not be built, so the rest of that clause is not understood.
    negated = term.role == Role::Negation || (negated && term.role != Role::Break && term.role != Role::With);
    if (negated) term = {.role = Role::Noun, .first = term.first, .end = term.end};
    if (term.role != Role::Filler) terms.push_back(std::move(term));
  }
  return terms;
}

const Term& Sentence::operator[](size_t at) const {
  static const Term stop{.role = Role::Break};
  return at < size() ? terms_[at] : stop;
}

void Sentence::insert(size_t at, const Term& term) { terms_.insert(terms_.begin() + static_cast<ptrdiff_t>(at), term); }

void Sentence::erase(size_t at) { terms_.erase(terms_.begin() + static_cast<ptrdiff_t>(at)); }

size_t Sentence::before(size_t at) const {
  while (is(--at, Role::Tag)) {
  }
  return at;
}

size_t Sentence::after(size_t at) const {
  while (is(++at, Role::Tag)) {
  }
  return at;
}

std::optional<size_t> Sentence::nounBefore(size_t at) const {
  while (!endsClause(--at)) {
    if (is(at, Role::Noun)) return at;
  }
  return std::nullopt;
}

std::optional<size_t> Sentence::nounAfter(size_t at) const {
  while (!endsClause(++at)) {
    if (is(at, Role::Noun)) return at;
  }
  return std::nullopt;
}

}  // namespace trammel::planner
