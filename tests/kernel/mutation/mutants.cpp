#include "mutation/mutants.hpp"

#include <algorithm>
#include <ranges>
#include <stdexcept>

namespace trammel::mutation {
namespace {

constexpr size_t kMostTasksTried = 400;
constexpr size_t kMostBuildsOfOneTask = 3;
constexpr size_t kTasksDrawnFrom = 100'000;
constexpr double kSameShare = 1e-6;

/// Volume, area and the faces' polar moment, which no placement changes; if `framed`, moments about the world's planes
/// too. Empty if it does not build.
std::vector<double> momentsOf(const Json& design, bool framed, Kernel& kernel) {
  const Build built = kernel.built({{{"document", design}}});
  if (built.report["ok"] != true) return {};
  double volume = 0;
  double area = 0;
  gp_XYZ first;
  gp_XYZ second;
  for (const Body& body : built.model.bodies()) {
    volume += body.volume();
    for (int face = 0; face < body.part->faceCount(); ++face) {
      const Mass& mass = body.part->faceArea(face);
      const gp_XYZ centre = mass.centre.Transformed(body.location.Transformation()).XYZ();
      area += mass.amount;
      first += centre * mass.amount;
      second += centre.Multiplied(centre) * mass.amount;
    }
  }
  const double polar = second.X() + second.Y() + second.Z() - first.SquareModulus() / area;
  if (!framed) return {volume, area, polar};
  // The volume gives the first moments a scale, since those of a symmetric part are 0.
  return {volume,
          area,
          polar,
          volume + first.X(),
          volume + first.Y(),
          volume + first.Z(),
          volume + second.X(),
          volume + second.Y()};
}

}  // namespace

bool contradicts(const Json& design, const Exercise& exercise, Kernel& kernel) {
  const std::vector<double> wrong = momentsOf(design, exercise.isFramed, kernel);
  if (wrong.empty()) return false;
  const std::vector<double> right = momentsOf(exercise.design, exercise.isFramed, kernel);
  return !right.empty() && !std::ranges::equal(wrong, right, [](double a, double b) {
    return std::abs(a - b) <= kSameShare * std::abs(b);
  });
}

Mutant mutantOf(uint32_t number, Kernel& kernel) {
  const Spoiler& spoiler = spoilers()[number % spoilers().size()];
  const std::string& track = spoiler.tracks[number / spoilers().size() % spoiler.tracks.size()];
  std::seed_seq seeds{number};
  benchmark::Dice dice(seeds);
  for (size_t tried = 0; tried < kMostTasksTried; ++tried) {
    const Exercise exercise = exerciseOf(track, static_cast<uint32_t>(dice.below(kTasksDrawnFrom)));
    const std::vector<Spoilt> candidates = spoiler.candidates(exercise, dice);
    for (const size_t which : dice.order(candidates.size()) | std::views::take(kMostBuildsOfOneTask)) {
      if (contradicts(candidates[which].design, exercise, kernel)) return {exercise, spoiler.kind, candidates[which]};
    }
  }
  throw std::logic_error("No " + track + " task can be spoilt with " + spoiler.kind);
}

}  // namespace trammel::mutation
