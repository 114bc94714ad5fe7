#pragma once

#include <optional>
#include <vector>

#include "planner/grammar/vocabulary.hpp"
#include "planner/grammar/wording.hpp"
#include "request/phrases.hpp"

namespace trammel::planner {

using namespace request;

/// A phrase of the vocabulary, a list of figures, or words that are in neither (an unknown noun).
struct Term {
  Role role = Role::Filler;
  Trait trait = Trait::None;
  Noun noun = Noun::Unknown;
  std::string_view name{};
  /// Its tokens.
  size_t first = 0;
  size_t end = 0;
  /// Indices into the request's figures.
  std::vector<size_t> figures{};
  bool plural = false;
  /// "a" or "the" comes before it.
  bool article = false;
  bool indefinite = false;
  /// Split from the list before it, as the 10 of "Ø80 x 10" is.
  bool split = false;
};

/// The request without its fillers. The longest phrase wins, and then the earliest entry.
std::vector<Term> termsOf(const Wording& wording, const std::vector<Entry>& vocabulary);

/// The terms, where looking past either end finds the end of a clause.
class Sentence {
 public:
  explicit Sentence(std::vector<Term> terms) : terms_(std::move(terms)) {}

  size_t size() const { return terms_.size(); }
  const Term& operator[](size_t at) const;
  Term& edit(size_t at) { return terms_.at(at); }
  void insert(size_t at, const Term& term);
  void erase(size_t at);

  bool is(size_t at, Role role) const { return (*this)[at].role == role; }
  bool is(size_t at, Noun noun) const { return is(at, Role::Noun) && (*this)[at].noun == noun; }
  bool is(size_t at, Trait trait) const { return !is(at, Role::Noun) && (*this)[at].trait == trait; }
  bool endsClause(size_t at) const { return is(at, Role::Break) || is(at, Role::With); }

  /// The neighbours, past any tags.
  size_t before(size_t at) const;
  size_t after(size_t at) const;
  /// The nearest noun in the same clause.
  std::optional<size_t> nounBefore(size_t at) const;
  std::optional<size_t> nounAfter(size_t at) const;

 private:
  std::vector<Term> terms_;
};

}  // namespace trammel::planner
