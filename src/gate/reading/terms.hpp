#pragma once

#include <string_view>

#include "gate/claims.hpp"
#include "request/figures.hpp"

namespace trammel::gate {

/// A part of speech.
enum class Speech {
  /// The end of a sentence, and what lies past either end of the request.
  Stop,
  Comma,
  And,
  With,
  /// Between a label and its figure: "is", "=".
  Link,
  Of,
  In,
  From,
  To,
  By,
  For,
  Above,
  Below,
  A,
  The,
  /// "Each", "both", "all".
  Each,
  It,
  They,
  Not,
  Filler,
  /// Not in the lexicon.
  Word,
  Figure,
  Noun,
  /// Labels a figure on either side.
  Measure,
  /// Labels the figure before it: "10 thick".
  Adjective,
  /// "Thicker".
  Comparative,
  /// A claim in a word: "through", "top".
  Tag,
  /// "Overall".
  Qualifier,
  /// "At least".
  Bound,
  Axis,
  Add,
  Change,
  Remove,
  Replace,
  Move
};

struct Term {
  Speech is = Speech::Stop;
  Noun noun = Noun::Unknown;
  Form form = Form::Any;
  /// What a figure, a label or a tag says.
  Claim claim{};
  /// Its tokens.
  size_t first = 0;
  size_t end = 0;
  /// Its first and last words.
  std::string opening{};
  std::string word{};
  /// Of a figure: an x joins it to the one before; a word before it, or one after it, gave its role.
  bool listed = false;
  /// As in "60 dia x 8", where a label breaks the list.
  bool followsX = false;
  bool prefixed = false;
  bool labelled = false;

  bool isUnknown() const { return is == Speech::Word || (is == Speech::Noun && noun == Noun::Unknown); }
};

/// `phrases` as in request/phrases.hpp.
struct LexiconEntry {
  std::string_view phrases;
  Term term;
};
const std::vector<LexiconEntry>& lexicon();

class Terms {
 public:
  /// The request without its fillers. `figures` are those of the tokens, with a claim for each.
  Terms(const request::Tokens& tokens, const std::vector<request::Figure>& figures, const std::vector<Claim>& claims);

  size_t size() const { return terms_.size(); }
  const Term& operator[](size_t at) const;
  Term& edit(size_t at) { return terms_.at(at); }
  void insert(size_t at, Term term) { terms_.insert(terms_.begin() + static_cast<ptrdiff_t>(at), std::move(term)); }
  void dropFillers();

  bool is(size_t at, Speech speech) const { return (*this)[at].is == speech; }
  bool is(size_t at, std::initializer_list<Speech> some) const { return isAny((*this)[at].is, some); }
  bool isTag(size_t at, std::initializer_list<Role> roles) const {
    return is(at, Speech::Tag) && isAny((*this)[at].claim.role, roles);
  }
  bool says(size_t at, std::string_view words) const { return request::among((*this)[at].word, words); }
  bool endsClause(size_t at) const { return is(at, {Speech::Stop, Speech::Comma, Speech::And, Speech::With}); }

 private:
  bool isIdle(size_t at) const;
  bool isFloor(size_t at) const;
  bool isAway(size_t at) const;
  void settleDoubleMeanings();

  std::vector<Term> terms_;
};

/// "holes" gives "hole".
std::string singularOf(const std::string& word);

/// Gives each figure the role that the words beside it say, and drops those words.
void labelFigures(Terms& terms);

/// Each puts back a noun that the request leaves out.
void nameFillets(Terms& terms);
void nameHoles(Terms& terms);
void nameSections(Terms& terms);

}  // namespace trammel::gate
