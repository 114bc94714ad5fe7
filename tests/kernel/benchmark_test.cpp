#include <cmath>
#include <cstdlib>
#include <set>

#include "benchmark/catalogue.hpp"
#include "benchmark/tasks.hpp"
#include "design.hpp"
#include "gate/statement.hpp"

namespace trammel::benchmark {
namespace {

const std::map<std::string, uint32_t> kCounts = {{"text", 60}, {"drawing", 40}, {"edit", 40}, {"assembly", 20}};

TEST(Benchmark, DependsOnTheSeedAlone) {
  EXPECT_EQ(generateTask("edit", 1, 3), generateTask("edit", 1, 3));
  EXPECT_NE(generateTask("edit", 1, 3), generateTask("edit", 2, 3));
}

TEST(Benchmark, StatesEveryParameterAndUsesEveryEntry) {
  std::set<std::string> steps;
  for (const auto& [track, count] : kCounts) {
    for (uint32_t index = 0; index < count; ++index) {
      const Json task = generateTask(track, 1, index);
      for (const Json& step : task["answers"].back()["steps"]) steps.insert(step["id"].get<std::string>());
      if (track != "text" && track != "assembly") continue;
      // A figure states one parameter, so two that are equal need two figures.
      std::multiset<double> stated;
      const auto statements = gate::statementsOf(Json::array({{{"text", task["requests"][0]}}}));
      for (const gate::Claim& claim : statements[0].claims) stated.insert(std::abs(claim.value));
      for (const auto& [name, value] : task["answers"][0]["parameters"].items()) {
        const auto figure = stated.find(std::abs(value.get<double>()));
        ASSERT_NE(figure, stated.end()) << name << " is not in " << task["requests"];
        stated.erase(figure);
      }
    }
  }
  for (const auto* entries : {&bases(), &features()}) {
    for (const Json& entry : *entries) EXPECT_TRUE(steps.contains(entry["id"].get<std::string>())) << entry["id"];
  }
}

/// TRAMMEL_SEEDS=60 builds the whole benchmark.
TEST(Benchmark, BuildsEachDesignToItsClosedFormVolume) {
  const char* seeds = std::getenv("TRAMMEL_SEEDS");
  for (const auto& [track, count] : kCounts) {
    for (uint32_t index = 0; index < std::min<uint32_t>(count, seeds != nullptr ? std::stoul(seeds) : 8); ++index) {
      const Json task = generateTask(track, 1, index);
      Design design;
      design.document = task.value("start", design.document);
      EXPECT_TRUE(holds(design)) << track << index;
      for (const Json& answer : task["answers"]) {
        design.document = answer;
        EXPECT_TRUE(holds(design)) << track << index;
      }
      if (task.contains("volume")) EXPECT_TRUE(hasVolume(design, task["volume"])) << track << index;
    }
  }
}

}  // namespace
}  // namespace trammel::benchmark
