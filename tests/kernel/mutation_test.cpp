// The gate against designs that are wrong on purpose, and against right ones. No design here has a check.
// TRAMMEL_MUTANTS=2000 is the full run. TRAMMEL_FIRST starts at a later number, to repeat one case or share the work.
#include <cstdlib>
#include <iostream>

#include "gate/verdicts.hpp"
#include "mutation/mutants.hpp"

namespace trammel::mutation {
namespace {

uint32_t setting(const char* name, uint32_t otherwise) {
  const char* given = std::getenv(name);
  return given != nullptr ? std::stoul(given) : otherwise;
}

/// The default has each kind once on each of its tracks, and then again.
auto numbers() {
  const uint32_t first = setting("TRAMMEL_FIRST", 0);
  return std::views::iota(first, first + setting("TRAMMEL_MUTANTS", 88));
}

TEST(Mutants, AreNotTheRightDesignInAnotherPlace) {
  Exercise exercise{.design = plate().document, .isFramed = false};
  const auto differs = [&](const std::string& args) {
    return contradicts(Design().then("plate", "box", args).document, exercise, Design::shared());
  };
  EXPECT_TRUE(differs("{'size': [40, 30, 5.2]}"));
  EXPECT_FALSE(differs("{'size': [40, 30, -5]}"));
  EXPECT_FALSE(differs("{'size': [30, 40, 5], 'at': [1, 2, 3]}"));
  exercise.isFramed = true;
  EXPECT_TRUE(differs("{'size': [30, 40, 5]}"));
  EXPECT_TRUE(differs("{'size': [40, 30, 5], 'at': [0, 0.2, 0]}"));
  EXPECT_FALSE(differs("{'size': [40, 30, 5]}"));
}

TEST(Mutants, SpoilOnlyWhatTheRequestStates) {
  for (const char* track : {"text", "assembly"}) {
    for (uint32_t index = 0; index < 40; ++index) {
      const Exercise exercise = exerciseOf(track, index);
      for (const auto& parameter : exercise.design["parameters"].items()) {
        EXPECT_TRUE(
            std::ranges::any_of(exercise.pieces, [&](const Piece& piece) { return piece.states(parameter.key()); }))
            << parameter.key() << " in " << exercise.requests();
      }
    }
  }
}

TEST(Mutation, NoMutantIsReportedAsVerified) {
  std::map<std::string, std::pair<int, int>> caughtOfAll;
  for (const uint32_t number : numbers()) {
    const auto [exercise, kind, spoilt] = mutantOf(number, Design::shared());
    const bool caught = !doubtsIn(audited(spoilt.design, exercise.turns)).empty();
    caughtOfAll[kind].first += caught ? 1 : 0;
    ++caughtOfAll[kind].second;
    if (!caught)
      ADD_FAILURE() << std::format("Mutant {} ({}), {}: {}\n  {}", number, exercise.name, kind, spoilt.how,
                                   exercise.requests());
  }
  for (const auto& [kind, counts] : caughtOfAll)
    std::cout << std::format("{} of {} caught: {}\n", counts.first, counts.second, kind);
}

TEST(Mutation, RightDesignsAreVerifiedWithNoCheck) {
  const std::array tracks{"text", "assembly", "text", "edit"};
  int figures = 0, verified = 0, designs = 0, clean = 0;
  std::string account;
  for (const uint32_t number : numbers()) {
    // Each track's indices run without a gap, since its bases and kinds of edit take turns.
    const uint32_t round = number / tracks.size();
    const Exercise exercise = exerciseOf(tracks.at(number % tracks.size()), number % 2 == 0 ? number / 2 : round);
    const Json audit = audited(exercise.design, exercise.turns);
    EXPECT_EQ(audit.at("report")["ok"], true) << exercise.name;
    for (const Json& each : audit.at("requirements")) {
      if (!each["id"].get<std::string>().starts_with('d') || each["state"] == "replaced") continue;
      ++figures;
      verified += each["state"] == "verified" ? 1 : 0;
    }
    const std::string doubts = doubtsIn(audit);
    ++designs;
    clean += doubts.empty() ? 1 : 0;
    if (!doubts.empty())
      account += std::format("Design {} ({}): {}\n{}", number, exercise.name, exercise.requests(), doubts);
  }
  ASSERT_GT(figures, 0);
  std::cout << account
            << std::format("{} of {} figures verified ({:.1f}%); {} of {} designs wholly clean ({:.1f}%)\n", verified,
                           figures, 100.0 * verified / figures, clean, designs, 100.0 * clean / designs);
  EXPECT_GE(verified, 0.98 * figures);
}

}  // namespace
}  // namespace trammel::mutation
