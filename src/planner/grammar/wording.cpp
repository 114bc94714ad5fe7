#include "planner/grammar/wording.hpp"

#include <algorithm>

#include "request/phrases.hpp"

namespace trammel::planner {

Wording::Wording(const std::string& text, std::optional<double> unit)
    : tokens(text), unit(unit), figures(figuresOf(tokens, this->unit)), aside(tokens.size()) {
  // Understood only where the reader has taken the unit in.
  for (size_t at = 0; this->unit && at < tokens.size(); ++at) {
    const auto end = phraseEnd(
        tokens, at,
        "all? dimensions|sizes|units? are? in? :? mm|cm|inches|millimetres|millimeters|centimetres|centimeters");
    if (end && *end <= limitFrom(at)) setAside(at, *end);
  }
}

void Wording::setAside(size_t first, size_t end) {
  for (size_t at = first; at < end; ++at) aside.at(at) = true;
}

std::optional<size_t> Wording::figureAt(size_t at) const {
  const auto found = std::ranges::upper_bound(figures, at, {}, &Figure::end);
  if (found == figures.end() || found->first > at) return std::nullopt;
  return found - figures.begin();
}

size_t Wording::limitFrom(size_t at) const {
  while (at < tokens.size() && !aside[at] && !figureAt(at)) ++at;
  return at;
}

}  // namespace trammel::planner
