#include "planner/doubts.hpp"

#include <algorithm>
#include <cmath>
#include <format>

#include "document/text.hpp"
#include "request/phrases.hpp"
#include "request/units.hpp"

namespace trammel::planner {
namespace {

bool isDoubtful(const Figure& figure) { return figure.doubt == Doubt::Unit || figure.doubt == Doubt::Digits; }

std::string unitOf(double scale) {
  const auto is = [&](double unit) { return std::abs(scale - unit) < 1e-9; };
  return is(1) ? "mm" : is(10) ? "cm" : is(1000) ? "m" : is(kInch) ? "inches" : is(12 * kInch) ? "feet" : "";
}

/// The figure, in words that can only mean `value`.
std::string spelledOut(const Tokens& tokens, const Figure& figure, double value) {
  if (figure.doubt == Doubt::Unit) {
    const size_t end = figure.end - (tokens.is(figure.end - 1, "in") ? 1 : 0);
    return tokens.typed(figure.first, end) + " " + unitOf(value / figure.written);
  }
  std::string digits = show(value / figure.scale);
  // Three decimals would raise the same doubt.
  if (digits.size() > 4 && digits[digits.size() - 4] == '.') digits += '0';
  size_t at = figure.first;
  while (at + 1 < figure.end && !tokens.isDigits(at)) ++at;
  const std::string unit = tokens.typed(at + 1, figure.end);
  return tokens.typed(figure.first, at) + digits + (unit.empty() ? "" : " " + unit);
}

std::string rewritten(const Wording& wording, bool otherwise) {
  const Tokens& tokens = wording.tokens;
  std::string text;
  size_t done = 0;
  const auto append = [&](const std::string& words, size_t end) {
    text += (text.empty() || words.empty() || tokens[done].glued ? "" : " ") + words;
    done = end;
  };
  for (const Figure& figure : wording.figures) {
    if (!isDoubtful(figure)) continue;
    append(tokens.typed(done, figure.first), figure.first);
    append(spelledOut(tokens, figure, otherwise ? figure.other : figure.value()), figure.end);
  }
  append(tokens.typed(done, tokens.size()), tokens.size());
  return text;
}

}  // namespace

std::optional<Attempt> questionAbout(const Wording& wording) {
  const auto figure = std::ranges::find_if(wording.figures, isDoubtful);
  if (figure == wording.figures.end()) return std::nullopt;
  const bool ofUnit = figure->doubt == Doubt::Unit;
  // The doubt about `4 1/4" holes` is whether the 4 counts them.
  const bool counts = !ofUnit && figure->fraction;
  Attempt question =
      refusal({"ambiguous_figure",
               std::format("Does {} mean {} mm or {} mm?", quote(wording.tokens.typed(figure->first, figure->end)),
                           show(figure->value()), show(figure->other)),
               ofUnit   ? "Write its unit."
               : counts ? "Write it as a decimal with a point, and any count as a word."
                        : "Write it with no mark between the thousands, or with fewer or more than three decimals."});
  if (!counts) question.offers = {rewritten(wording, false), rewritten(wording, true)};
  return question;
}

void assumeUnits(const Wording& wording, Draft& draft) {
  if (!declaredUnits(wording.tokens).empty()) return;
  for (const Figure& figure : wording.figures) {
    const bool plain = figure.kind == Kind::Count || wording.tokens.is(figure.first - 1, "module mod") ||
                       phraseEnd(wording.tokens, figure.end, "-? tooth|t|blade|bladed");
    if (plain || (figure.hasUnit && figure.doubt == Doubt::None)) continue;
    const std::string unit = unitOf(figure.scale);
    draft.assume("Figures without a unit", unit.empty() ? show(figure.scale) + " mm each" : unit);
  }
}

}  // namespace trammel::planner
