#include "planner/workflows/words.hpp"

#include "planner/grammar/terms.hpp"

namespace trammel::planner {
namespace {

using Type = Word::Type;

/// No phrase reaches `limit`, where the next figure starts.
Word phraseAt(const Workflow& workflow, const Tokens& tokens, size_t at, size_t limit) {
  Word longest{.first = at, .end = at};
  const auto offer = [&](std::string_view phrases, Type type, const std::string& parameter = "", double factor = 1) {
    const size_t end = phraseEnd(tokens, at, phrases).value_or(at);
    if (end > longest.end && end <= limit) longest = {type, at, end, parameter, factor};
  };
  for (const auto& [name, entry] : workflow.phrases["parameters"].items()) {
    offer(Workflow::textOf(entry, "labels"), Type::Label, name);
    offer(Workflow::textOf(entry, "doubled"), Type::Label, name, 0.5);
    offer(Workflow::textOf(entry, "halved"), Type::Label, name, 2);
    offer(Workflow::textOf(entry, "adjectives"), Type::Adjective);
  }
  offer(Workflow::textOf(workflow.phrases, "names"), Type::Name);
  offer(Workflow::textOf(workflow.phrases, "parts"), Type::Part);
  // Other prepositions matter: a bearing "in a 47 mm bore" does not have one.
  offer("a|an|the|-|at|@|for|assembly|parametric|complete|size|dimensions", Type::Filler);
  for (const Entry& entry : commonVocabulary()) {
    if (entry.role == Role::Break || entry.role == Role::With) offer(entry.phrases, Type::Break);
    if (entry.role == Role::Filler || entry.role == Role::Link) offer(entry.phrases, Type::Filler);
  }
  if (longest.end > at) return longest;
  longest.end = at + 1;
  if (tokens.is(at, ",")) longest.type = Type::Break;
  if (tokens.isInteger(at) && workflow.phrases.contains("designation")) longest.type = Type::Designation;
  return longest;
}

}  // namespace

std::vector<Clause> clausesOf(const Workflow& workflow, const Wording& wording) {
  const Tokens& tokens = wording.tokens;
  const std::vector<Figure>& figures = wording.figures;
  std::vector<Clause> clauses(1);
  size_t next = 0;
  for (size_t at = 0; at < tokens.size();) {
    if (wording.aside[at]) {
      ++at;
      continue;
    }
    const size_t limit = wording.limitFrom(at);
    Word word{Type::Value, at};
    if (at < limit) word = phraseAt(workflow, tokens, at, limit);
    while (word.type == Type::Value && next < figures.size() &&
           (word.figures.empty() || figures[next].listed || figures[next].pitch)) {
      word.end = figures[next].end;
      word.figures.push_back(next++);
    }
    // The x of "3 x 10 mm punches" only marks a count.
    if (word.figures.size() == 1 && figures[word.figures[0]].kind == Kind::Count && tokens.is(word.end, "x"))
      ++word.end;
    at = word.end;
    if (word.type == Type::Break) {
      clauses.emplace_back();
    } else if (word.type != Type::Filler) {
      clauses.back().push_back(std::move(word));
    }
  }
  return clauses;
}

}  // namespace trammel::planner
