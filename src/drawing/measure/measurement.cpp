#include "drawing/measure/measurement.hpp"

#include <algorithm>
#include <map>

#include "drawing/measure/survey.hpp"

namespace trammel::drawing {
namespace {

/// A modelled thread is called by its designation.
void measureThreads(Survey& survey) {
  std::map<std::string, std::vector<int>> threads;
  for (int face = 0; face < std::ssize(survey.faces); ++face) {
    const FaceLabel& label = survey.body.label(face);
    if (!label.thread.empty() && survey.faces[face].type != GeomAbs_Cylinder) threads[label.thread].push_back(face);
  }
  for (const auto& [name, faces] : threads) {
    survey.result.dimensions.push_back({{name + " THREAD"}, "a modelled thread", faces});
    for (int face = 0; face < std::ssize(survey.faces); ++face) {
      if (survey.body.label(face).thread == name) survey.take({face});
    }
  }
}

}  // namespace

std::vector<Pointer> pointersOn(const Solid& solid, size_t first, size_t last, size_t count) {
  std::vector<std::pair<double, gp_XYZ>> centres;
  for (size_t index = first; index < last; ++index) {
    const auto [a, b, c] = solid.triangle(index);
    centres.emplace_back((b - a).Crossed(c - a).Modulus(), (a + b + c) / 3);
  }
  std::ranges::stable_sort(centres, std::greater(), [](const auto& centre) { return centre.first; });
  // The largest, then a spread of the rest: the largest may all be out of sight.
  std::vector<Pointer> pointers;
  for (size_t at = 0; at < centres.size(); at += 2 * pointers.size() <= count ? 1 : 1 + 2 * centres.size() / count)
    pointers.push_back({.tip = centres[at].second, .reluctance = 10 * (1 - centres[at].first / centres[0].first)});
  return pointers;
}

Measurement measurePart(const Subject& subject) {
  constexpr size_t kMostCallouts = 40;
  Survey survey(subject);
  for (const auto pass : {measureThreads, measureHoles, measureDiameters, measureBevels, measureRadii}) pass(survey);
  Measurement& result = survey.result;
  for (; result.dimensions.size() > kMostCallouts; result.dimensions.pop_back())
    std::ranges::copy(result.dimensions.back().faces, std::back_inserter(result.loose));
  for (Dimension& dimension : result.dimensions) {
    for (size_t at = 0; dimension.spans.empty() && at < std::min<size_t>(dimension.faces.size(), 12); ++at) {
      const auto [first, last] = survey.solid.trianglesOf(dimension.faces[at]);
      std::ranges::copy(pointersOn(survey.solid, first, last, 4), std::back_inserter(dimension.pointers));
    }
  }
  measureStations(survey);
  for (int face = 0; face < std::ssize(survey.faces); ++face) {
    if (!survey.faces[face].taken) result.loose.push_back(face);
  }
  return std::move(result);
}

}  // namespace trammel::drawing
