#include "planner/purpose.hpp"

#include <algorithm>

#include "planner/changes/concepts.hpp"

namespace trammel::planner {
namespace {

/// None of these tells a size or a feature, as a motor or a battery would.
constexpr std::string_view kEverydayThings =
    "screw bolt nut nail washer fastener part piece bit tool pen pencil coin bead key clip cable sweet shelf shelve "
    "shelving desk table bench drawer cabinet cupboard furniture wall garden workshop kitchen garage office project "
    "storage support utility hardware jewellery jewelry stationery";
constexpr std::string_view kSmallWords = "a an the my our some small loose spare little";
constexpr std::string_view kEnds = ", . ; : \n ( ) with that which has having measuring made from in of it at on";

bool isEveryday(const Tokens& tokens, size_t at) {
  return tokens.isWord(at) && among(conceptsOf(tokens[at].text)[0], kEverydayThings);
}

bool isKnown(const Tokens& tokens, size_t at) {
  return std::ranges::any_of(commonVocabulary(), [&](const Entry& entry) {
    return entry.role != Role::Filler && phraseEnd(tokens, at, entry.phrases);
  });
}

/// Where the things that start at `first` end. They are all everyday ones, unless `anything` will do.
size_t endOfThings(const Wording& wording, size_t first, bool anything, bool isContainer) {
  const Tokens& tokens = wording.tokens;
  size_t end = first;
  for (size_t at = first; at < tokens.size(); ++at) {
    if (const auto index = wording.figureAt(at)) {
      const Figure& figure = wording.figures[*index];
      if (!isContainer || end > first || (figure.kind != Kind::Count && figure.thread.empty())) break;
    } else if (isEveryday(tokens, at) && !tokens.is(at + 1, "hole holes thickness")) {
      end = at + 1;
    } else if (tokens.is(at, "and")) {
      if (!isEveryday(tokens, at + 1) || tokens.is(at + 1, "wall walls")) break;
    } else if (!tokens.is(at, kSmallWords)) {
      if (!anything || !tokens.isWord(at) || tokens.is(at, kEnds) || isKnown(tokens, at)) break;
      end = at + 1;
    }
  }
  return end;
}

}  // namespace

void setPurposeAside(Wording& wording, const Naming& naming, bool isContainer, Draft& draft) {
  const Tokens& tokens = wording.tokens;
  const auto setAside = [&](size_t first, size_t end) {
    wording.setAside(first, end);
    draft.assume("“" + tokens.typed(first, end) + "”", "says what it is for, and adds nothing to its shape");
  };
  // The wall of "a 2 mm wall tube" is the tube's, and "an M4 screw spacer" has a bore for one.
  if (const size_t at = naming.first - 1; isEveryday(tokens, at) && !tokens.is(at, "walls")) {
    const bool sized = wording.figureAt(at - 1) && tokens.is(at, "wall screw bolt");
    if (!sized) setAside(at, at + 1);
  }
  // A container with all its sizes, and no holes, is the same whatever goes into it.
  const auto isSize = [](const Figure& figure) { return figure.kind != Kind::Count && figure.thread.empty(); };
  bool anything = isContainer && std::ranges::count_if(wording.figures, isSize) >= 3;
  for (size_t at = 0; at < tokens.size(); ++at) anything = anything && !tokens.is(at, "hole holes");
  for (size_t at = naming.end; at < tokens.size(); ++at) {
    auto first = phraseEnd(tokens, at, "for holding|storing|keeping?, to hold|store|keep|carry|support up?");
    if (isContainer && at == naming.end && tokens.is(at, "of") && isEveryday(tokens, at + 1)) first = at + 1;
    if (!first || wording.figureAt(at)) continue;
    const size_t end = endOfThings(wording, *first, anything, isContainer);
    if (end > *first) setAside(at, end);
  }
}

}  // namespace trammel::planner
