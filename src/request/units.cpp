#include "request/units.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "request/numerals.hpp"
#include "request/wording.hpp"

namespace trammel::request {
namespace {

struct Unit {
  std::string_view spellings;
  Kind kind;
  double scale;
};

constexpr auto kUnits = std::to_array<Unit>({
    {"mm mms millimetre millimetres millimeter millimeters мм مم", Kind::Length, 1},
    {"cm cms centimetre centimetres centimeter centimeters см سم", Kind::Length, 10},
    {"m metre metres meter meters м 米", Kind::Length, 1000},
    {"um µm micron microns", Kind::Length, 0.001},
    {"in ins inch inches \" zoll pouces pulgadas", Kind::Length, kInch},
    {"thou", Kind::Length, kInch / 1000},
    {"ft foot feet '", Kind::Length, 12 * kInch},
    {"° deg degs degree degrees grad 度", Kind::Angle, 1},
    {"radian radians", Kind::Angle, 180 / std::numbers::pi},
    {"g gram grams", Kind::Mass, 1},
    {"kg kilogram kilograms кг", Kind::Mass, 1000},
    {"lb lbs pound pounds", Kind::Mass, 453.59237},
    {"oz ounce ounces", Kind::Mass, 28.349523125},
    {"ml cc", Kind::Volume, 1e3},
    {"litre litres liter liters", Kind::Volume, 1e6},
});

const Unit* unitAt(const Tokens& tokens, size_t at) {
  const auto unit = std::ranges::find_if(kUnits, [&](const Unit& each) { return tokens.is(at, each.spellings); });
  return unit == kUnits.end() ? nullptr : &*unit;
}

/// Whether this mark closes a quotation: the nearest one before it follows no digit, and so opened one.
bool closesQuotation(const Tokens& tokens, size_t at) {
  bool open = false;
  for (size_t i = 0; i < at; ++i) {
    if (tokens[i].text != tokens[at].text) continue;
    const bool opens = !tokens[i].glued && !tokens.isDigits(i - 1) && tokens[i + 1].glued;
    open = opens || (open && tokens.isDigits(i - 1));
  }
  // A later mark may close it instead, as in `"a 2" plate"`.
  for (size_t i = at + 1; open && i < tokens.size(); ++i) open = tokens[i].text != tokens[at].text;
  return open;
}

/// The unit of a figure that starts at `at`, other than a bare "in".
const Unit* ownUnitAt(const Tokens& tokens, size_t at) {
  const auto numeral = numeralAt(tokens, at);
  if (!numeral) return nullptr;
  const size_t unit = numeral->end + (tokens.is(numeral->end, "-") ? 1 : 0);
  return tokens.is(unit, "in") ? nullptr : unitAt(tokens, unit);
}

/// "20 in X", "2 in each corner" and "80 in 3 mm steel" are not inches.
bool isPreposition(const Tokens& tokens, size_t in) {
  if (tokens[in].glued) return false;
  if (tokens.is(in + 1, "x")) return !numeralAt(tokens, in + 2) && !tokens.is(in + 2, "ø");
  if (tokens.is(in + 1, "the a an each every all both either total it its y z line front which corners")) return true;
  const Unit* next = ownUnitAt(tokens, in + 1);
  // "OD 2 in 6 mm holes" has two units, but no list of sizes runs on like that.
  if (next != nullptr && next->scale != kInch) {
    const size_t after = numeralAt(tokens, in + 1).value_or(Numeral{}).end + 1;
    return tokens.is(in - 2, "x by") || !(countedThingsAt(tokens, after) || tokens.is(after, "hole bore"));
  }
  return unitAt(tokens, in + 1) != nullptr || tokens.is(in + 2, "rows columns grid");
}

/// What a part is made in: "steel", "6061", "matt black", "1/8 in plywood".
bool isStockAt(const Tokens& tokens, size_t at) {
  if (isGradeAt(tokens, at)) return true;
  if (const auto numeral = numeralAt(tokens, at)) at = numeral->end;
  while (tokens.is(at, "- \" in inch gauge ga")) ++at;
  return isMaterial(tokens[at].text) || isFinish(tokens[at].text);
}

/// "8 in diameter", "5 in steel", "10 in from the edge".
bool mayBePreposition(const Tokens& tokens, size_t in) {
  return !tokens[in].glued &&
         (isStockAt(tokens, in + 1) || tokens.is(in + 1,
                                                 "diameter dia radius length width height depth thickness size from "
                                                 "outside outer inside inner centre center base"));
}

bool statesLength(const Figure& figure) {
  return figure.hasUnit && figure.kind == Kind::Length && figure.thread.empty();
}

void setUnit(Figure& figure, double scale, Doubt doubt, double otherScale) {
  if (figure.doubt == Doubt::Digits) {
    figure.other *= scale / figure.scale;
  } else {
    figure.doubt = doubt;
    figure.other = figure.written * otherScale;
  }
  figure.scale = scale;
}

/// Whether "in steel" after these figures could still be inches: "a 2 in steel pipe", "4 x 2 x 0.25 in steel".
bool looksLikeInches(const Tokens& tokens, const Figure& figure, double largest) {
  const bool eighths = std::fmod(figure.written * 8, 1) == 0 && std::fmod(figure.written * 2, 1) != 0;
  const bool qualifies = !figure.listed && (figure.first == 0 || tokens.is(figure.first - 1, "a an of from in"));
  return largest < 10 || (eighths && largest < 100) || (qualifies && figure.written < 30);
}

void settleIn(const Tokens& tokens, std::vector<Figure>& figures, std::optional<double> declared) {
  std::optional<double> evidence = declared;
  double largest = 0;
  for (const Figure& figure : figures) {
    // Stock is sold in inches to those who work in millimetres too.
    const bool stock = tokens.is(figure.first - 1, "in") && isStockAt(tokens, figure.first);
    if (!evidence && statesLength(figure) && !stock) evidence = figure.scale;
    largest = std::max(largest, figure.written);
  }
  for (Figure& figure : figures) {
    if (figure.hasUnit || !tokens.is(figure.end, "in") || isPreposition(tokens, figure.end)) continue;
    const bool stock = isStockAt(tokens, figure.end + 1);
    // Few parts are 30 inches across, and many are 30 mm.
    const bool likely = stock ? looksLikeInches(tokens, figure, largest) : largest < 30;
    if (figure.fraction || (evidence ? *evidence == kInch : likely)) {
      setUnit(figure, kInch, figure.fraction || evidence ? Doubt::None : Doubt::Unit, 1);
      figure.hasUnit = true;
      figure.kind = Kind::Length;
      ++figure.end;
    } else if (!evidence && !stock) {
      setUnit(figure, 1, Doubt::Guessed, kInch);
    }
  }
}

/// "100 x 60 x 5 in Tufnol": no list of materials is complete, and few parts are 100 inches long.
void doubtLargeInches(const Tokens& tokens, std::vector<Figure>& figures) {
  for (size_t last = 1; last < figures.size(); ++last) {
    Figure& figure = figures[last];
    const size_t in = figure.end - 1;
    if (!figure.listed || figures[last - 1].hasUnit || !tokens.is(in, "in") || tokens[in].glued) continue;
    if (!tokens.isWord(in + 1) || tokens.is(in + 1, "x by and with for thick long wide high tall deep")) continue;
    for (size_t item = last; item > 0 && figures[item].listed; --item) {
      if (figures[item - 1].written >= 100) setUnit(figure, kInch, Doubt::Unit, 1);
    }
  }
}

/// The unit after "100 x 60 x 2" or "2, 3 and 4" is every item's.
void shareWithinLists(const Tokens& tokens, std::vector<Figure>& figures) {
  for (size_t i = figures.size(); i-- > 1;) {
    const Figure& next = figures[i];
    Figure& figure = figures[i - 1];
    if (figure.hasUnit || figure.kind == Kind::Count || !next.hasUnit || !next.thread.empty()) continue;
    const bool series = next.first == figure.end + 1 && tokens.is(figure.end, ", and or to -") &&
                        (figure.kind == Kind::Unknown || !tokens.is(figure.end, ", and"));
    if (!series && (!next.listed || next.kind != Kind::Length)) continue;
    if (series && next.kind != Kind::Length && figure.kind != Kind::Unknown) continue;
    const bool guessed = series && next.scale != 1;
    setUnit(figure, next.scale, guessed ? Doubt::Guessed : next.doubt == Doubt::Unit ? Doubt::Unit : Doubt::None, 1);
    figure.hasUnit = true;
    if (next.kind != Kind::Length) figure.kind = next.kind;
  }
}

/// A gear's module is in millimetres, whatever else is not.
bool isModule(const Tokens& tokens, const Figure& figure) {
  return tokens.is(figure.first - (tokens.is(figure.first - 1, "= : of to is") ? 2 : 1), "module mod");
}

}  // namespace

void readUnit(const Tokens& tokens, Figure& figure) {
  const size_t at = figure.end + (tokens.is(figure.end, "-") && tokens[figure.end].glued ? 1 : 0);
  const Unit* unit = unitAt(tokens, at);
  if (unit == nullptr) return;
  if (tokens.is(at, "m") && tokens.isDigits(at + 1) && tokens[at + 1].glued && !tokens[at].glued) return;  // "4 M6".
  if (tokens.is(at, "\" '") && (closesQuotation(tokens, at) || (!tokens[at].glued && tokens[at + 1].glued))) return;
  if (tokens.is(at, "in") && (isPreposition(tokens, at) || mayBePreposition(tokens, at))) return;
  if (tokens.is(at, "feet") && figure.kind == Kind::Count) return;
  figure.end = at + 1;
  figure.kind = unit->kind;
  figure.hasUnit = true;
  setUnit(figure, unit->scale, Doubt::None, 1);
  const size_t power = figure.end + (tokens.is(figure.end, "^") ? 1 : 0);
  if (unit->kind == Kind::Length && tokens.is(power, "3 ³") && tokens[power].glued && tokens.isWord(at)) {
    figure.end = power + 1;
    figure.kind = Kind::Volume;
    setUnit(figure, std::pow(unit->scale, 3), Doubt::None, 1);
  }
}

std::vector<double> declaredUnits(const Tokens& tokens) {
  std::vector<double> declared;
  for (size_t i = 0; i < tokens.size(); ++i) {
    const Unit* unit = unitAt(tokens, i);
    if (unit == nullptr || unit->kind != Kind::Length || tokens.is(i, "\" ' m")) continue;
    const size_t before = i - (tokens.is(i - 1, ": = are") ? 2 : 1);
    const bool announced =
        tokens.is(before, "unit units") || (tokens.is(before, "in dimensions") && !tokens.is(i, "in"));
    const bool alone = (i == 0 || tokens.is(i - 1, ", . ; : \n ( [ all sizes are")) && !tokens.is(i, "in feet foot");
    if (announced || alone || (tokens.is(i - 1, "( [") && tokens.is(i + 1, ") ]"))) declared.push_back(unit->scale);
  }
  return declared;
}

void settleUnits(const Tokens& tokens, std::vector<Figure>& figures, std::optional<double> declared,
                 std::optional<double> rival) {
  if (!declared) doubtLargeInches(tokens, figures);
  settleIn(tokens, figures, declared);
  shareWithinLists(tokens, figures);
  // A request that opens in inches or centimetres, and names no other unit, probably stays in them.
  const auto opening = std::ranges::find_if(figures, [](const Figure& figure) {
    return figure.thread.empty() && (figure.kind == Kind::Length || figure.kind == Kind::Unknown);
  });
  double usual = opening != figures.end() && statesLength(*opening) ? opening->scale : 1;
  double largest = 0;
  double foreign = 1;
  for (const Figure& figure : figures) {
    if (!statesLength(figure)) continue;
    if (figure.scale != usual || figure.scale > kInch) usual = 1;
    if (figure.scale != 1) foreign = figure.scale;
    largest = std::max(largest, figure.value());
  }
  // The unit of the page, or of an earlier request, is weaker than what this one says.
  const bool inherited = declared && declaredUnits(tokens).empty();
  const bool opensInMillimetres = opening != figures.end() && statesLength(*opening) && foreign == 1;
  for (size_t i = 0; i < figures.size(); ++i) {
    Figure& figure = figures[i];
    if (figure.hasUnit || figure.doubt == Doubt::Guessed) continue;
    if (figure.kind != Kind::Length && figure.kind != Kind::Unknown) continue;
    if (isModule(tokens, figure)) continue;
    const Figure& before = figures[figure.listed ? i - 1 : i];
    if (inherited && before.hasUnit && (statesLength(before) || before.thread.starts_with('M'))) {
      setUnit(figure, before.scale, Doubt::None, 1);
      figure.hasUnit = true;
    } else if (inherited && declared == kInch && opensInMillimetres && !figure.fraction) {
      setUnit(figure, 1, Doubt::Unit, kInch);
    } else if (declared) {
      setUnit(figure, *declared, rival == declared ? Doubt::None : Doubt::Unit, rival.value_or(1));
    } else if (usual != 1) {
      setUnit(figure, usual, figure.written * usual > largest ? Doubt::Unit : Doubt::Guessed, 1);
    } else if (figure.fraction) {
      setUnit(figure, kInch, Doubt::Unit, 1);
    } else if (foreign != 1) {
      setUnit(figure, 1, Doubt::Guessed, foreign);
    }
  }
}

}  // namespace trammel::request
