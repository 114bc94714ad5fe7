#include "planner/changes/intent.hpp"

#include <algorithm>

#include "planner/changes/demands.hpp"

namespace trammel::planner {
namespace {

bool refersBack(const Wording& wording, const Naming& naming) {
  const Tokens& tokens = wording.tokens;
  // "the flange example" and "a new plate" are never the open one.
  const bool example = tokens.is(naming.first, "example sample") || tokens.is(naming.end - 1, "example");
  for (size_t at = 0; at < naming.first; ++at) {
    if (tokens.is(at, "new another")) return false;
  }
  for (size_t at = 0; at < tokens.size() && !example; ++at) {
    const bool before = at < naming.first;
    if (before && tokens.is(at, "the this that my it its their add remove delete put drill cut with move keep"))
      return true;
    // "the lower edge", "a narrow strip" and "a gear set" change nothing.
    const bool describes = at > 0 && tokens.is(at, "lower narrow set instead double triple twice more less");
    const bool inName = !before && at < naming.end;
    if (speaksOfChange(tokens, at) && !describes && !inName && (before || !tokens.is(at, "same"))) return true;
  }
  return false;
}

}  // namespace

Intent intentOf(const Wording& wording, const std::optional<Naming>& naming, const Variables& variables) {
  if (!naming || refersBack(wording, *naming)) return Intent::Change;
  const Tokens& tokens = wording.tokens;
  for (size_t at = 0; at < naming->first; ++at) {
    if (tokens.is(at, "a an new another")) return Intent::NewPart;
  }
  const Changes changes = changesOf({wording, variables});
  if (changes.assignments.empty() || std::ranges::count(changes.left, true) > 0) return Intent::NewPart;
  // "fan diameter 2000" names a part of the open cooling tower.
  const std::string name = conceptsOf(tokens[naming->end - 1].text)[0];
  if (!variables.isWhole(name)) return variables.isLabelWord(name) ? Intent::Change : Intent::NewPart;
  if (changes.assignments.size() > 1 || naming->first > 0) return Intent::NewPart;
  // "plate thickness 10", and "plate 10 thick".
  return wording.figureAt(naming->end) || !tokens.isWord(naming->end) ? Intent::Either : Intent::Change;
}

}  // namespace trammel::planner
