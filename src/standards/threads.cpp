#include "standards/threads.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <vector>

#include "document/error.hpp"
#include "document/text.hpp"

namespace trammel {
namespace {

struct Holes {
  double close, normal, loose, capHead, counterbore, counterboreDepth, countersink;
};

struct MetricRow {
  double diameter, coarsePitch, tapDrill;
  Holes holes;
  std::vector<double> finePitches;
};

const std::vector<MetricRow>& metricRows() {
  static const std::vector<MetricRow> rows = {
      {1.6, 0.35, 1.25, {1.7, 1.8, 2, 3, 3.5, 1.7, 0}, {0.2}},
      {2, 0.4, 1.6, {2.2, 2.4, 2.6, 3.8, 4.3, 2.1, 4.7}, {0.25}},
      {2.5, 0.45, 2.05, {2.7, 2.9, 3.1, 4.5, 5, 3, 5.88}, {0.35}},
      {3, 0.5, 2.5, {3.2, 3.4, 3.6, 5.5, 6, 3.4, 6.72}, {0.35}},
      {3.5, 0.6, 2.9, {3.7, 3.9, 4.2, 0, 6.5, 3.9, 0}, {0.35}},
      {4, 0.7, 3.3, {4.3, 4.5, 4.8, 7, 8, 4.4, 8.96}, {0.5}},
      {5, 0.8, 4.2, {5.3, 5.5, 5.8, 8.5, 10, 5.4, 11.2}, {0.5}},
      {6, 1, 5, {6.4, 6.6, 7, 10, 11, 6.4, 13.44}, {0.75}},
      {7, 1, 6, {7.4, 7.6, 8, 0, 0, 0, 0}, {0.75}},
      {8, 1.25, 6.8, {8.4, 9, 10, 13, 15, 8.6, 17.92}, {0.75, 1}},
      {10, 1.5, 8.5, {10.5, 11, 12, 16, 18, 10.6, 22.4}, {0.75, 1, 1.25}},
      {12, 1.75, 10.2, {13, 13.5, 14.5, 18, 20, 12.6, 26.88}, {1, 1.25, 1.5}},
      {14, 2, 12, {15, 15.5, 16.5, 21, 24, 14.6, 30.8}, {1, 1.25, 1.5}},
      {16, 2, 14, {17, 17.5, 18.5, 24, 26, 16.6, 33.6}, {1, 1.5}},
      {18, 2.5, 15.5, {19, 20, 21, 0, 30, 18.6, 0}, {1, 1.5, 2}},
      {20, 2.5, 17.5, {21, 22, 24, 30, 33, 20.6, 40.32}, {1, 1.5, 2}},
      {22, 2.5, 19.5, {23, 24, 26, 0, 36, 22.8, 0}, {1, 1.5, 2}},
      {24, 3, 21, {25, 26, 28, 36, 40, 24.8, 0}, {1, 1.5, 2}},
      {27, 3, 24, {28, 30, 32, 0, 0, 0, 0}, {1, 1.5, 2}},
      {30, 3.5, 26.5, {31, 33, 35, 45, 50, 31, 0}, {1, 1.5, 2, 3}},
      {33, 3.5, 29.5, {34, 36, 38, 0, 54, 34, 0}, {1.5, 2, 3}},
      {36, 4, 32, {37, 39, 42, 54, 58, 37, 0}, {1.5, 2, 3}},
      {39, 4, 35, {40, 42, 45, 0, 0, 0, 0}, {1.5, 2, 3}},
      {42, 4.5, 37.5, {43, 45, 48, 63, 69, 43, 0}, {1.5, 2, 3, 4}},
      {48, 5, 43, {50, 52, 56, 72, 78, 49, 0}, {1.5, 2, 3, 4}},
      {56, 5.5, 50.5, {58, 62, 66, 84, 0, 0, 0}, {1.5, 2, 3, 4}},
      {64, 6, 58, {66, 70, 74, 96, 103, 65, 0}, {1.5, 2, 3, 4}},
  };
  return rows;
}

struct Series {
  int threadsPerInch;
  double tapDrill;
};

/// In inches.
struct UnifiedRow {
  std::string size;
  double diameter;
  Series coarse, fine;
  Holes holes;
};

const std::vector<UnifiedRow>& unifiedRows() {
  static const std::vector<UnifiedRow> rows = {
      {"#2", 0.086, {56, 0.07}, {64, 0.07}, {0.0938, 0.1015, 0.116, 0.14, 0.1875, 0.086, 0.197}},
      {"#3", 0.099, {48, 0.0785}, {56, 0.082}, {0.1065, 0.116, 0.1285, 0.161, 0.21875, 0.099, 0.226}},
      {"#4", 0.112, {40, 0.089}, {48, 0.0935}, {0.12, 0.1285, 0.144, 0.183, 0.21875, 0.112, 0.255}},
      {"#5", 0.125, {40, 0.1015}, {44, 0.104}, {0.1406, 0.1562, 0.1719, 0.205, 0.25, 0.125, 0.281}},
      {"#6", 0.138, {32, 0.1065}, {40, 0.113}, {0.154, 0.1695, 0.185, 0.226, 0.28125, 0.138, 0.307}},
      {"#8", 0.164, {32, 0.136}, {36, 0.136}, {0.18, 0.196, 0.213, 0.27, 0.3125, 0.164, 0.359}},
      {"#10", 0.19, {24, 0.1495}, {32, 0.159}, {0.2055, 0.221, 0.238, 0.312, 0.375, 0.19, 0.411}},
      {"#12", 0.216, {24, 0.177}, {28, 0.182}, {0.221, 0.228, 0.246, 0, 0, 0, 0}},
      {"1/4", 0.25, {20, 0.201}, {28, 0.213}, {0.2656, 0.2812, 0.2969, 0.375, 0.4375, 0.25, 0.531}},
      {"5/16", 0.3125, {18, 0.257}, {24, 0.272}, {0.3281, 0.3438, 0.3594, 0.469, 0.53125, 0.3125, 0.656}},
      {"3/8", 0.375, {16, 0.3125}, {24, 0.332}, {0.3906, 0.4062, 0.4219, 0.562, 0.625, 0.375, 0.781}},
      {"7/16", 0.4375, {14, 0.368}, {20, 0.3906}, {0.4531, 0.4688, 0.4844, 0.656, 0.71875, 0.4375, 0.844}},
      {"1/2", 0.5, {13, 0.4219}, {20, 0.4531}, {0.5312, 0.5625, 0.6094, 0.75, 0.8125, 0.5, 0.938}},
      {"9/16", 0.5625, {12, 0.4844}, {18, 0.5156}, {0.5781, 0.5938, 0.6094, 0, 0, 0, 0}},
      {"5/8", 0.625, {11, 0.5312}, {18, 0.5781}, {0.6562, 0.6875, 0.7344, 0.938, 1, 0.625, 1.188}},
      {"3/4", 0.75, {10, 0.6562}, {16, 0.6875}, {0.7812, 0.8125, 0.9062, 1.125, 1.1875, 0.75, 1.438}},
      {"7/8", 0.875, {9, 0.7656}, {14, 0.8125}, {0.9062, 0.9375, 1.0312, 1.312, 1.375, 0.875, 1.688}},
      {"1", 1, {8, 0.875}, {12, 0.9219}, {1.0312, 1.0938, 1.1562, 1.5, 1.625, 1, 1.938}},
  };
  return rows;
}

constexpr double kInch = 25.4;

/// `unit` scales the holes only. In both systems a cap screw's head is as high as its thread is wide.
ThreadSize sized(std::string name, double diameter, double pitch, double tapDrill, const Holes& holes, double unit,
                 double countersinkAngle) {
  return {std::move(name),
          diameter,
          pitch,
          tapDrill,
          holes.close * unit,
          holes.normal * unit,
          holes.loose * unit,
          holes.capHead * unit,
          holes.capHead > 0 ? diameter : 0,
          holes.counterbore * unit,
          holes.counterboreDepth * unit,
          holes.countersink * unit,
          countersinkAngle};
}

/// One spelling for all the ways of typing a designation.
std::string folded(std::string_view designation) {
  static const std::vector<std::pair<std::string, std::string>> spellings = {
      {"×", "x"}, {"*", "x"}, {",", "."}, {"–", "-"}, {"\u00a0", ""}, {" ", ""}, {"\"", ""}, {"″", ""}, {"no.", "#"}};
  std::string text = lower(designation);
  for (const auto& [from, to] : spellings) {
    for (size_t at = 0; (at = text.find(from, at)) != std::string::npos;) text.replace(at, from.size(), to);
  }
  return text;
}

/// NaN unless all of the text is a number.
double numberIn(const std::string& text) {
  char* end = nullptr;
  const double value = std::strtod(text.c_str(), &end);
  return text.empty() || *end != '\0' ? NAN : value;
}

Error unknown(std::string_view designation, const std::string& hint) {
  return {"unknown_standard", "There is no thread " + quote(designation) + ".", hint};
}

ThreadSize metric(const std::string& text, std::string_view designation) {
  const size_t cross = text.find_first_of("x-");
  const double diameter = numberIn(text.substr(0, cross));
  std::vector<std::string> sizes;
  for (const MetricRow& row : metricRows()) {
    const std::string size = sizes.emplace_back("M" + show(row.diameter));
    if (row.diameter != diameter) continue;
    const double pitch = cross == std::string::npos ? row.coarsePitch : numberIn(text.substr(cross + 1));
    if (pitch == row.coarsePitch) return sized(size, diameter, pitch, row.tapDrill, row.holes, 1, 90);
    std::vector<std::string> pitches = {show(row.coarsePitch) + " (coarse)"};
    for (const double fine : row.finePitches) {
      if (pitch == fine) return sized(size + "x" + show(fine), diameter, fine, diameter - fine, row.holes, 1, 90);
      pitches.push_back(show(fine));
    }
    throw unknown(designation, "The pitches of " + size + " are " + listOf(pitches) + ". Leave a screw's length out.");
  }
  throw unknown(designation, "The metric sizes are " + listOf(sizes, sizes.size()) + ".");
}

ThreadSize unified(std::string text, std::string_view designation) {
  const bool coarse = text.ends_with("unc");
  const bool fine = text.ends_with("unf");
  if (coarse || fine) text.resize(text.size() - 3);
  if (text.ends_with('-')) text.pop_back();
  const size_t dash = text.find_first_of("-x");
  const std::string size = text.substr(0, dash);
  // A bare "6" could as well mean M6, so a numbered size needs its # or its series.
  const bool marked = dash != std::string::npos || coarse || fine;
  std::vector<std::string> sizes;
  for (const UnifiedRow& row : unifiedRows()) {
    sizes.push_back(row.size);
    if (row.size != size && !(marked && row.size == "#" + size)) continue;
    const auto nameOf = [&](const Series& series) {
      return row.size + "-" + std::to_string(series.threadsPerInch) + (&series == &row.fine ? " UNF" : " UNC");
    };
    for (const Series* series : {&row.coarse, &row.fine}) {
      if (series == &row.coarse ? fine : coarse) continue;
      if (dash != std::string::npos && numberIn(text.substr(dash + 1)) != series->threadsPerInch) continue;
      return sized(nameOf(*series), row.diameter * kInch, kInch / series->threadsPerInch, series->tapDrill * kInch,
                   row.holes, kInch, 82);
    }
    throw unknown(designation, "That size comes as " + nameOf(row.coarse) + " and " + nameOf(row.fine) + ".");
  }
  throw unknown(designation, R"(Write a metric size as "M8" or "M8x1", and a unified one as "1/4-20" or "#10-32". )"
                             "The unified sizes are " +
                                 listOf(sizes, sizes.size()) + ".");
}

}  // namespace

ThreadSize threadSize(std::string_view designation) {
  const std::string text = folded(designation);
  return text.starts_with('m') ? metric(text.substr(1), designation) : unified(text, designation);
}

double minorDiameterOf(const ThreadSize& size) { return size.diameter - 5 * std::sqrt(3.0) / 8 * size.pitch; }

bool takesThread(const ThreadSize& size, double diameter, bool isBore) {
  constexpr double kRounding = 1e-4;
  if (!isBore) return diameter > size.diameter - 0.25 * size.pitch && diameter < size.diameter + kRounding;
  const double spare = (diameter - minorDiameterOf(size)) / size.pitch;
  return (spare > -0.05 && spare < 0.35) || std::abs(diameter - size.tapDrill) < kRounding;
}

}  // namespace trammel
