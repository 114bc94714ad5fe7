#include "gate/reading/reading.hpp"

#include <set>

namespace trammel::gate {
namespace {

using enum Speech;

/// The first clause names the part, and that name may be any word.
void markVague(Terms& terms) {
  for (size_t first = 0, end = 0; first < terms.size(); first = end + 1) {
    size_t unknown = 0;
    bool isNamed = first > 0;
    for (end = first; !terms.endsClause(end); ++end) {
      isNamed = isNamed || terms.is(end, {Figure, Noun});
      unknown += isNamed && terms[end].isUnknown() ? 1 : 0;
    }
    for (size_t at = first; at < end; ++at) terms.edit(at).claim.vague = unknown > 0;
  }
}

bool says(const request::Tokens& tokens, std::string_view words) {
  for (size_t at = 0; at < tokens.size(); ++at) {
    if (tokens.is(at, words) && !tokens.is(at + 1, "sure certain")) return true;
  }
  return false;
}

/// What follows "undo" or "back to before" tells what is taken back, and asks for nothing. Returns its figures' ids.
std::optional<std::set<std::string>> dropWhatIsUndone(Terms& terms, const request::Tokens& tokens) {
  std::optional<std::set<std::string>> ids;
  for (size_t at = 0; at < terms.size(); ++at) {
    const size_t word = terms[at].first;
    const bool goesBack =
        tokens.is(word, "back") && (tokens.is(word - 1, "take") || tokens.is(word + 2, "before how when"));
    if (!goesBack && !(tokens.is(word, "undo revert") && !(tokens.is(word + 1, "to") && tokens.isDigits(word + 2))))
      continue;
    if (!ids) ids.emplace();
    for (; !terms.is(at, {Stop, Comma, And}); ++at) {
      ids->insert(terms[at].claim.id);
      terms.edit(at).is = Filler;
    }
  }
  terms.dropFillers();
  return ids;
}

/// What is to be engraved, in quotes or in capitals, is no part of the sentence.
std::vector<Claim> takeLettering(Terms& terms, const request::Tokens& tokens) {
  constexpr std::string_view kRaised = "emboss embossed raised";
  constexpr std::string_view kSunk = "engrave engraved engraving etched debossed recessed";
  std::vector<Claim> lettering;
  if (!says(tokens, "engrave engraved engraving emboss embossed etched lettering letters text word words saying"))
    return lettering;
  const Way relief{.sign = says(tokens, kRaised) - says(tokens, kSunk)};
  const auto isCapital = [&](size_t at) {
    const std::string typed = at < tokens.size() ? tokens.typed(at, at + 1) : "";
    return tokens.isWord(at) && typed.size() > 1 &&
           std::ranges::none_of(typed, [](char letter) { return letter >= 'a'; });
  };
  for (size_t at = 0; at < tokens.size(); ++at) {
    const bool isQuoted = tokens.is(at, "\" '") && !tokens[at].glued;
    const bool isLed = tokens.is(at - 1, "engrave emboss word words text letters name saying reading") ||
                       tokens.is(at + 1, "engraved embossed etched");
    size_t end = at + (isQuoted ? 1 : 0);
    while (isQuoted ? end < tokens.size() && tokens[end].text != tokens[at].text : isLed && isCapital(end)) ++end;
    if (end == at || (isQuoted && end == tokens.size())) continue;
    const std::string text = tokens.typed(at + (isQuoted ? 1 : 0), end);
    lettering.push_back({.role = Role::Lettering, .text = text, .way = relief, .name = text});
    for (size_t term = 0; term < terms.size(); ++term) {
      if (terms[term].first >= at && terms[term].first < end) terms.edit(term).is = Filler;
    }
    at = end;
  }
  for (size_t at = 0; at < terms.size() && !lettering.empty() && relief.sign != 0; ++at) {
    if (terms.says(at, kRaised) || terms.says(at, kSunk)) terms.edit(at).is = Filler;
  }
  terms.dropFillers();
  return lettering;
}

bool isEnquiry(const request::Tokens& tokens) {
  const bool opensAsOne = tokens.is(0,
                                    "what how why is are does did which where who explain describe tell show list "
                                    "check verify confirm measure export save");
  return opensAsOne && !tokens.is(1, "about if");
}

bool hasImperative(const Terms& terms, const request::Tokens& tokens) {
  for (size_t at = 0; at < terms.size(); ++at) {
    if (terms.is(at, {Add, Remove, Replace, Move, Comparative})) return true;
  }
  return says(tokens,
              "make change set resize adjust alter update turn rotate flip mirror scale stretch split join "
              "fuse merge smooth strengthen stiffen reinforce lighten taper bend twist tilt emboss engrave "
              "colour color paint fix rename");
}

void numberWords(Things& things, size_t turn) {
  size_t words = 0;
  for (const Thing& thing : things) {
    for (const Claim& claim : thing.claims) words += claim.id.starts_with('w') ? 1 : 0;
  }
  for (Thing& thing : things) {
    for (Claim& claim : thing.claims) {
      if (claim.turn == turn && claim.id.empty()) claim.id = "w" + std::to_string(++words);
    }
  }
}

/// No figure may be lost, or it would need no measuring. One that restates another is about nothing of its own.
void keepEveryFigure(const Statement& statement, const std::set<std::string>& undone, Things& things) {
  std::set<std::string> kept;
  for (Thing& thing : things) {
    for (Claim& claim : thing.claims) {
      kept.insert(claim.id);
      if (!claim.restates.empty()) claim.role = Role::Tolerance;
    }
  }
  for (Claim claim : statement.claims) {
    claim.role = Role::Unknown;
    claim.replaced = undone.contains(claim.id);
    if (!kept.contains(claim.id)) things[kThePart].claims.push_back(std::move(claim));
  }
}

}  // namespace

Gist read(const Statement& statement, const Occasion& occasion, Things& things) {
  const request::Tokens& tokens = statement.tokens;
  Terms terms(tokens, statement.figures, statement.claims);
  std::vector<Claim> lettering = takeLettering(terms, tokens);
  const auto undone = dropWhatIsUndone(terms, tokens);
  const bool commands = undone || hasImperative(terms, tokens);
  markVague(terms);
  labelFigures(terms);
  const size_t known = things.size();
  Gist gist{.mentioned = attachClaims(terms, occasion, things)};
  settleClaims(occasion, things);
  for (Claim& claim : lettering) {
    claim.turn = occasion.turn;
    things.push_back({.words = {"lettering"}, .turn = occasion.turn, .claims = {claim}});
  }
  keepEveryFigure(statement, undone.value_or(std::set<std::string>()), things);
  numberWords(things, occasion.turn);
  for (size_t at = 0; at < terms.size(); ++at) gist.isPlain = gist.isPlain && !terms[at].isUnknown();
  noteLeftovers(terms, tokens, occasion, things, gist);
  const bool claims = std::ranges::any_of(things, [&](const Thing& thing) { return thing.isClaimedIn(occasion.turn); });
  gist.asksForChange = (claims || commands) && !isEnquiry(tokens);
  gist.isAboutDocument = says(tokens,
                              "parameter parameters parametric adjustable check checks name rename label "
                              "labels slider sliders range step steps title expression");
  const bool namesAPart = known < things.size() && !things[known].known && things[known].is({gate::Noun::Part});
  gist.startsAfresh =
      (namesAPart && !says(tokens, "add put attach give insert")) || says(tokens, "afresh scratch restart");
  gist.takesBack = undone.has_value();
  return gist;
}

Things readLabel(const std::string& label, const Claim& claim, const Thing& part, bool& isPlain) {
  // Spaces for underscores, so that a parameter's name reads as its label would.
  std::string words = label;
  std::ranges::replace(words, '_', ' ');
  Statement statement{request::Tokens("the " + words + " = 1"), {}, {claim}};
  statement.figures = {{.first = statement.tokens.size() - 1, .end = statement.tokens.size()}};
  Claim& figure = statement.claims[0];
  figure = {.role = isAny(claim.role, {Role::Count, Role::Angle, Role::Thread}) ? claim.role : Role::Unknown,
            .id = claim.id,
            .value = claim.value,
            .written = claim.written,
            .isLength = claim.isLength,
            .tolerance = claim.tolerance,
            .otherValue = claim.otherValue,
            .isFigure = true,
            .bound = claim.bound,
            .name = claim.role == Role::Thread ? claim.name : ""};
  Things things = {{.noun = gate::Noun::Part, .form = part.form, .words = part.words, .known = true}};
  isPlain = read(statement, {.edits = true}, things).isPlain;
  return things;
}

}  // namespace trammel::gate
