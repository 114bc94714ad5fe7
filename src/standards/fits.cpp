#include "standards/fits.hpp"

#include <algorithm>
#include <charconv>
#include <map>
#include <optional>
#include <vector>

#include "document/error.hpp"
#include "document/text.hpp"

namespace trammel {
namespace {

/// Micrometres, one figure for each band of sizes. The longer rows follow the split bands.
using Row = std::vector<int>;

constexpr int kUndefined = 9999;
constexpr int kFinestGrade = 3;
constexpr int kCoarsestGrade = 18;

int at(const Row& row, double nominal) {
  static const Row bands = {3, 6, 10, 18, 30, 50, 80, 120, 180, 250, 315, 400, 500};
  static const Row splitBands = {3,   6,   10,  14,  18,  24,  30,  40,  50,  65,  80,  100, 120,
                                 140, 160, 180, 200, 225, 250, 280, 315, 355, 400, 450, 500};
  const Row& ends = row.size() == bands.size() ? bands : splitBands;
  return row.at(std::ranges::find_if(ends, [&](int end) { return nominal <= end; }) - ends.begin());
}

double tolerance(int grade, double nominal) {
  // In tenths of a micrometre, from IT2.
  static const std::vector<Row> fine = {{12, 15, 15, 20, 25, 25, 30, 40, 50, 70, 80, 90, 100},
                                        {20, 25, 25, 30, 40, 40, 50, 60, 80, 100, 120, 130, 150}};
  // From IT4.
  static const std::vector<Row> rows = {{3, 4, 4, 5, 6, 7, 8, 10, 12, 14, 16, 18, 20},
                                        {4, 5, 6, 8, 9, 11, 13, 15, 18, 20, 23, 25, 27},
                                        {6, 8, 9, 11, 13, 16, 19, 22, 25, 29, 32, 36, 40},
                                        {10, 12, 15, 18, 21, 25, 30, 35, 40, 46, 52, 57, 63},
                                        {14, 18, 22, 27, 33, 39, 46, 54, 63, 72, 81, 89, 97},
                                        {25, 30, 36, 43, 52, 62, 74, 87, 100, 115, 130, 140, 155},
                                        {40, 48, 58, 70, 84, 100, 120, 140, 160, 185, 210, 230, 250},
                                        {60, 75, 90, 110, 130, 160, 190, 220, 250, 290, 320, 360, 400}};
  if (grade < 4) return at(fine.at(grade - 2), nominal) / 10.0;
  // Every fifth grade is ten times as wide.
  if (grade > 11) return 10 * tolerance(grade - 5, nominal);
  return at(rows.at(grade - 4), nominal);
}

/// How far a shaft's zone lies from the nominal size: below it for a to h, above it from k.
const std::map<std::string, Row>& fundamentalDeviations() {
  constexpr int kNo = kUndefined;
  static const std::map<std::string, Row> rows = {
      {"a", {270, 270, 280, 290, 290, 300, 300, 310,  320,  340,  360,  380, 410,
             460, 520, 580, 660, 740, 820, 920, 1050, 1200, 1350, 1500, 1650}},
      {"b", {140, 140, 150, 150, 150, 160, 160, 170, 180, 190, 200, 220, 240,
             260, 280, 310, 340, 380, 420, 480, 540, 600, 680, 760, 840}},
      {"c", {60,  70,  80,  95,  95,  110, 110, 120, 130, 140, 150, 170, 180,
             200, 210, 230, 240, 260, 280, 300, 330, 360, 400, 440, 480}},
      {"d", {20, 30, 40, 50, 65, 80, 100, 120, 145, 170, 190, 210, 230}},
      {"e", {14, 20, 25, 32, 40, 50, 60, 72, 85, 100, 110, 125, 135}},
      {"f", {6, 10, 13, 16, 20, 25, 30, 36, 43, 50, 56, 62, 68}},
      {"g", {2, 4, 5, 6, 7, 9, 10, 12, 14, 15, 17, 18, 20}},
      {"h", Row(13, 0)},
      {"k", {0, 1, 1, 1, 2, 2, 2, 3, 3, 4, 4, 4, 5}},
      {"m", {2, 4, 6, 7, 8, 9, 11, 13, 15, 17, 20, 21, 23}},
      {"n", {4, 8, 10, 12, 15, 17, 20, 23, 27, 31, 34, 37, 40}},
      {"p", {6, 12, 15, 18, 22, 26, 32, 37, 43, 50, 56, 62, 68}},
      {"r", {10, 15, 19, 23, 23, 28, 28, 34, 34, 41, 43, 51, 54, 63, 65, 68, 77, 80, 84, 94, 98, 108, 114, 126, 132}},
      {"s",
       {14, 19, 23, 28, 28, 35, 35, 43, 43, 53, 59, 71, 79, 92, 100, 108, 122, 130, 140, 158, 170, 190, 208, 232, 252}},
      {"t", {kNo, kNo, kNo, kNo, kNo, kNo, 41,  48,  54,  66,  75,  91, 104,
             122, 134, 146, 166, 180, 196, 218, 240, 268, 294, 330, 360}},
      {"u", {18,  23,  28,  33,  33,  41,  48,  60,  70,  87,  102, 124, 144,
             170, 190, 210, 236, 258, 284, 315, 350, 390, 435, 490, 540}},
  };
  return rows;
}

/// The lower deviation of j, or of J. These follow no rule.
std::optional<double> lowerOfJ(bool hole, int grade, double nominal) {
  static const Row shaft = {2, 2, 2, 3, 4, 5, 7, 9, 11, 13, 16, 18, 20};
  static const std::map<int, Row> shafts = {
      {5, shaft}, {6, shaft}, {7, {4, 4, 5, 6, 8, 10, 12, 15, 18, 21, 26, 28, 32}}};
  static const std::map<int, Row> holes = {{6, {4, 3, 4, 5, 5, 6, 6, 6, 7, 7, 7, 7, 7}},
                                           {7, {6, 6, 7, 8, 9, 11, 12, 13, 14, 16, 16, 18, 20}},
                                           {8, {8, 8, 10, 12, 13, 15, 18, 20, 22, 25, 26, 29, 31}}};
  const auto& rows = hole ? holes : shafts;
  if (!rows.contains(grade)) return std::nullopt;
  return -at(rows.at(grade), nominal);
}

/// The upper deviation of K to U. Fine holes shift by one grade's step, so that P7/h6 fits as H7/p6 does.
std::optional<double> upperOfTightHole(const std::string& letter, int grade, double nominal, double deviation) {
  const bool transition = letter <= "n";
  if (nominal <= 3) return -deviation;
  if (letter == "m" && grade == 6 && nominal > 250 && nominal <= 315) return -9;
  if (grade <= (transition ? 8 : 7)) return tolerance(grade, nominal) - tolerance(grade - 1, nominal) - deviation;
  if (letter == "k") return std::nullopt;
  return letter == "n" ? 0 : -deviation;
}

std::optional<double> lowerDeviation(const std::string& letter, bool hole, int grade, double nominal) {
  const double width = tolerance(grade, nominal);
  if (letter == "js") return -width / 2;
  if (letter == "j") return lowerOfJ(hole, grade, nominal);
  const int deviation = at(fundamentalDeviations().at(letter), nominal);
  if (deviation == kUndefined || (nominal <= 1 && (letter <= "b" || grade >= 14))) return std::nullopt;
  if (letter <= "h") return hole ? deviation : -deviation - width;
  if (!hole) return letter == "k" && (grade < 4 || grade > 7) ? 0 : deviation;
  const auto upper = upperOfTightHole(letter, grade, nominal, deviation);
  return upper ? std::optional(*upper - width) : std::nullopt;
}

}  // namespace

Limits fitLimits(double nominal, std::string_view grade) {
  std::string text(grade);
  std::erase(text, ' ');
  const size_t digits = std::min(text.find_first_of("0123456789"), text.size());
  const std::string letter = lower(text.substr(0, digits));
  int number = 0;
  const char* end = text.data() + text.size();
  const bool whole = std::from_chars(text.data() + digits, end, number).ptr == end;
  const bool known = letter == "j" || letter == "js" || fundamentalDeviations().contains(letter);
  if (!whole || !known || number < kFinestGrade || number > kCoarsestGrade) {
    throw Error("unknown_standard", "There is no tolerance class " + quote(grade) + ".",
                R"(Write one class, such as "H7" for a hole or "g6" for a shaft: a letter (a to h, j, js, k, m, n, )"
                "p, r, s, t or u) and a grade from 3 to 18.");
  }
  const bool hole = text[0] != letter[0];
  // A size measured from a face is a hair off, and must not fall into the next band.
  const double size = nominal - 1e-6;
  const bool inRange = size > 0 && size <= 500;
  const auto lowest = inRange ? lowerDeviation(letter, hole, number, size) : std::nullopt;
  if (!lowest) {
    throw Error("unknown_standard", "There is no " + text + " at a size of " + show(nominal) + " mm.",
                inRange ? "ISO 286 leaves it undefined. Choose a neighbouring class." : "Sizes go up to 500 mm.");
  }
  return {*lowest / 1000, (*lowest + tolerance(number, size)) / 1000, hole};
}

}  // namespace trammel
