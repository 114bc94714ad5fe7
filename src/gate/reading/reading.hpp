#pragma once

#include "gate/reading/terms.hpp"
#include "gate/statement.hpp"

namespace trammel::gate {

/// How a request stands to what came before.
struct Occasion {
  size_t turn = 0;
  /// There is a design already.
  bool edits = false;
  bool hasPicks = false;
};

/// What a request is like, beyond its claims.
struct Gist {
  /// Every word was known.
  bool isPlain = true;
  /// It asks for the solid to change, and is no question or remark.
  bool asksForChange = false;
  /// It may be met by a change to the document alone, such as a new check.
  bool isAboutDocument = false;
  /// It describes a part from the start.
  bool startsAfresh = false;
  /// It undoes earlier work.
  bool takesBack = false;
  /// As they were typed: words that may say something of the shape, and that nothing measures.
  std::vector<std::string> unread{};
  /// Those of them that surely do.
  std::vector<std::string> shaping{};
  /// The things that it speaks of.
  std::vector<size_t> mentioned{};
};

/// Adds what the statement says to the things, as claims of this turn.
Gist read(const Statement& statement, const Occasion& occasion, Things& things);

/// What a label such as "Boss diameter" makes of a figure: the things that it names, one of which has the claim.
Things readLabel(const std::string& label, const Claim& claim, const Thing& part, bool& isPlain);

/// Gives each figure and word to its thing. Returns the things that were named.
std::vector<size_t> attachClaims(Terms& terms, const Occasion& occasion, Things& things);

/// Gives this turn's bare figures the role that their thing suggests, adds what goes without saying, and drops the
/// words that say nothing measurable of their thing.
void settleClaims(const Occasion& occasion, Things& things);

/// Fills in the gist's `unread` and `shaping`, from the terms that no claim stands for.
void noteLeftovers(const Terms& terms, const request::Tokens& tokens, const Occasion& occasion, const Things& things,
                   Gist& gist);

/// What a bare figure beside this thing's name is.
Role usualRole(const Thing& thing, const Claim& claim);

}  // namespace trammel::gate
