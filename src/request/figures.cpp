#include "request/figures.hpp"

#include <algorithm>
#include <cmath>

#include "document/error.hpp"
#include "request/numerals.hpp"
#include "request/units.hpp"
#include "request/wording.hpp"
#include "standards/threads.hpp"

namespace trammel::request {
namespace {

std::optional<ThreadSize> knownThread(const std::string& designation) {
  try {
    return threadSize(designation);
  } catch (const Error&) {
    return std::nullopt;
  }
}

Figure threadFigure(size_t first, size_t end, double millimetres, const std::string& thread, bool pitch) {
  return {.first = first,
          .end = end,
          .written = millimetres,
          .kind = Kind::Length,
          .hasUnit = true,
          .thread = thread,
          .pitch = pitch};
}

/// "M8" or "M8 x 1.25-6H". The 20 of "M8 x 20" is too long for a pitch, and is left for the next figure.
std::vector<Figure> metricThreadAt(const Tokens& tokens, size_t at) {
  const auto size = tokens.is(at, "m") && tokens[at + 1].glued ? numeralAt(tokens, at + 1) : std::nullopt;
  if (!size || size->fraction) return {};
  const std::string name = "M" + tokens[at + 1].text;
  const auto pitch = tokens.is(size->end, "x -") ? numeralAt(tokens, size->end + 1) : std::nullopt;
  if (!pitch || pitch->value > size->value / 4 || pitch->value > 6) {
    return {threadFigure(at, size->end, size->value, name, false)};
  }
  const std::string full = name + "x" + tokens[size->end + 1].text;
  return {threadFigure(at, size->end, size->value, full, false),
          threadFigure(at, pitch->end, pitch->value, full, true)};
}

/// "1/4-20 UNC", "#10-32", "10-24", "#8 screws".
std::vector<Figure> unifiedThreadAt(const Tokens& tokens, size_t at) {
  const bool numbered = tokens.is(at, "#");
  size_t end = numbered ? at + 1 : at;
  if (!tokens.isInteger(end) && !tokens.is(end, "1/4 3/8 1/2 5/8 3/4 7/8")) return {};
  end += tokens.is(end + 1, "/") ? 3 : 1;
  if (tokens.is(end, "\"")) ++end;
  const bool pitched =
      tokens.is(end, "-") && tokens[end].glued && tokens.isInteger(end + 1) && !tokens.is(end + 2, "/");
  if (pitched) end += 2;
  const bool series = tokens.is(end, "unc unf");
  if (series) ++end;
  if (!pitched && !series && !(numbered && tokens.is(end, "screw screws bolt bolts clearance tapped holes"))) return {};
  if (tokens.is(end, "mm cm inches ° degrees")) return {};
  std::string designation;
  for (size_t i = at; i < end; ++i) designation += tokens[i].text;
  const auto size = knownThread(designation);
  if (!size) return {};
  std::vector<Figure> figures = {threadFigure(at, end, size->diameter, size->name, false)};
  if (pitched) figures.push_back(threadFigure(at, end, size->pitch, size->name, true));
  return figures;
}

/// Takes in a sign or prefix before the number, unless the figure before has claimed it.
void readPrefix(const Tokens& tokens, Figure& figure, size_t free) {
  if (figure.first <= free) return;
  const size_t at = figure.first - 1;
  const bool glued = tokens[figure.first].glued;
  const bool bullet = at == 0 || tokens.is(at - 1, "\n");
  if (tokens.is(at, "- +") && glued && !bullet && (!tokens[at].glued || tokens.is(at - 1, "= ( [ , : x y z /"))) {
    if (tokens.is(at, "-")) figure.written = -figure.written;
    figure.first = at;
  } else if (tokens.is(at, "ø ±") || (tokens.is(at, "r c") && glued)) {
    figure.prefix = tokens[at].text;
    figure.first = at;
  }
}

std::optional<Figure> figureAt(const Tokens& tokens, const Numeral& numeral, size_t at, size_t free) {
  Figure figure{.first = at, .end = numeral.end, .written = numeral.value, .fraction = numeral.fraction};
  if (numeral.other) {
    figure.doubt = Doubt::Digits;
    figure.other = *numeral.other;
  }
  readPrefix(tokens, figure, free);
  // "four feet" stand under a box.
  if (numeral.spelt) figure.kind = kindFromWords(tokens, figure);
  // The class of a thread, as in "M6-6g", is no mass.
  const bool threadClass = at == free + 1 && tokens.is(free, "-") && tokens.is(at + 1, "g h");
  if (threadClass) return std::nullopt;
  readUnit(tokens, figure);
  if (isNoDimension(tokens, figure)) return std::nullopt;
  if (!figure.hasUnit) figure.kind = kindFromWords(tokens, figure);
  return figure;
}

/// 5' 6" is one length.
bool joinInches(std::vector<Figure>& figures, const Figure& inches) {
  if (figures.empty() || inches.scale != kInch) return false;
  Figure& feet = figures.back();
  if (feet.scale != 12 * kInch || feet.end != inches.first) return false;
  feet.written += inches.written / 12;
  feet.end = inches.end;
  return true;
}

bool mayCount(const Figure& figure) {
  return !figure.hasUnit && figure.prefix.empty() && figure.written >= 1 &&
         figure.written == std::floor(figure.written);
}

/// Tells the x of "100 x 60" from that of "4 x 6 mm holes", "4x M6" and "holes x4".
void readCrosses(const Tokens& tokens, std::vector<Figure>& figures) {
  for (size_t i = 1; i < figures.size(); ++i) {
    const size_t cross = figures[i - 1].end;
    figures[i].listed = figures[i].first == cross + 1 && tokens.is(cross, "x by") && !figures[i].pitch;
  }
  for (size_t i = 0; i < figures.size(); ++i) {
    Figure& figure = figures[i];
    Figure* next = i + 1 < figures.size() && figures[i + 1].listed ? &figures[i + 1] : nullptr;
    if (next == nullptr) {
      const bool after =
          tokens.is(figure.end, "x") && (tokens[figure.end].glued || countedThingsAt(tokens, figure.end + 1));
      const bool before = tokens.is(figure.first - 1, "x") &&
                          (tokens.is(figure.first - 2, "( ,") || countedThingsAt(tokens, figure.first - 2));
      if (!figure.listed && mayCount(figure) && (after || before)) figure.kind = Kind::Count;
      continue;
    }
    const bool pair = !figure.listed && (i + 2 == figures.size() || !figures[i + 2].listed);
    size_t things = next->end;
    if (tokens.is(things, "diameter dia")) ++things;
    const bool plural = countedThingsAt(tokens, things) || tokens.is(things, "chamfers fillets");
    const bool times = tokens[figure.end].glued && !tokens[next->first].glued;
    const bool announced = tokens.is(figure.first - 1, ":") && tokens.is(figure.first - 2, "holes");
    const bool sized = (!mayCount(*next) || things > next->end) && next->kind != Kind::Angle;
    const bool marked =
        !next->thread.empty() || next->prefix == "r" || (next->prefix == "ø" && figure.kind != Kind::Length);
    const bool holes =
        plural && !tokens.is(things, "slots pockets tabs notches ribs") && !tokens.is(things, "rectangular square");
    if (!figure.listed && mayCount(figure) && (marked || (pair && sized && (holes || times || announced)))) {
      figure.kind = Kind::Count;
      next->listed = false;
    } else if (pair && (plural || tokens.is(next->end, "grid array pattern hole") ||
                        tokens.is(figure.first - 2, "grid array pattern"))) {
      for (Figure* each : {&figure, next}) {
        if (mayCount(*each)) each->kind = Kind::Unknown;
      }
    } else {
      for (Figure* each : {&figure, next}) {
        if (!each->hasUnit && (each->kind == Kind::Count || !pair)) each->kind = pair ? Kind::Unknown : Kind::Length;
      }
    }
  }
}

/// Whether `mark` could group the thousands of these digits, as in "1.200".
bool mayGroup(const std::string& digits, char mark) {
  const size_t at = digits.find_first_of(".,");
  return at >= 1 && at <= 3 && digits.size() == at + 4 && digits[at] == mark && digits[0] != '0';
}

/// "1.200" is 1200 in much of the world. Another figure may show which mark the writer uses for decimals.
void settlePoints(const Tokens& tokens, std::vector<Figure>& figures) {
  const auto anyDigits = [&](const Figure& figure, auto test) {
    for (size_t at = figure.first; at < figure.end; ++at) {
      if (tokens.isDigits(at) && test(tokens[at].text)) return true;
    }
    return false;
  };
  const auto usesForDecimals = [&](char mark) {
    return std::ranges::any_of(figures, [&](const Figure& figure) {
      return anyDigits(figure, [&](const std::string& digits) {
        const size_t last = digits.find_last_of(".,");
        return last != std::string::npos && digits[last] == mark && !mayGroup(digits, mark);
      });
    });
  };
  const bool points = usesForDecimals('.');
  const bool commas = usesForDecimals(',');
  if (points && !commas) return;
  for (Figure& figure : figures) {
    if (!anyDigits(figure, [](const std::string& digits) { return mayGroup(digits, '.'); })) continue;
    // Nobody means thousands of inches, metres or degrees.
    const bool small = figure.kind == Kind::Angle || (figure.scale >= kInch && figure.kind != Kind::Mass);
    if (small || !figure.thread.empty() || figure.doubt == Doubt::Unit) continue;
    if (commas && !points) {
      figure.written = std::round(figure.written * 1000);
      figure.other *= 1000;
    } else {
      figure.doubt = Doubt::Digits;
      figure.other = std::round(figure.written * 1000) * figure.scale;
    }
  }
}

}  // namespace

std::vector<Figure> figuresOf(const Tokens& tokens, std::optional<double>& unit) {
  std::vector<Figure> figures;
  for (size_t at = 0; at < tokens.size();) {
    std::vector<Figure> thread = metricThreadAt(tokens, at);
    if (thread.empty()) thread = unifiedThreadAt(tokens, at);
    if (!thread.empty()) {
      // "4 M6".
      if (!figures.empty() && figures.back().end == at && figures.back().kind == Kind::Unknown &&
          mayCount(figures.back())) {
        figures.back().kind = Kind::Count;
      }
      figures.insert(figures.end(), thread.begin(), thread.end());
      at = thread.back().end;
    } else if (const auto numeral = numeralAt(tokens, at)) {
      const auto figure = figureAt(tokens, *numeral, at, figures.empty() ? 0 : figures.back().end);
      if (figure && !joinInches(figures, *figure)) figures.push_back(*figure);
      at = figure ? figure->end : numeral->end;
    } else {
      ++at;
    }
  }
  const std::vector<double> declared = declaredUnits(tokens);
  if (!declared.empty()) unit = declared.front();
  readCrosses(tokens, figures);
  settleUnits(tokens, figures, unit, declared.empty() ? unit : declared.back());
  settlePoints(tokens, figures);
  return figures;
}

}  // namespace trammel::request
