#include <gtest/gtest.h>

#include "document/error.hpp"
#include "standards/fits.hpp"
#include "standards/keys.hpp"
#include "standards/threads.hpp"

namespace trammel {

TEST(Threads, ReadsEverySpellingOfADesignation) {
  const std::vector<std::pair<std::string, std::string>> cases = {{"M8", "M8"},
                                                                  {"m8x1", "M8x1"},
                                                                  {"M8 × 1.25", "M8"},
                                                                  {"M2,5", "M2.5"},
                                                                  {"M10-1.25", "M10x1.25"},
                                                                  {"1/4", "1/4-20 UNC"},
                                                                  {"1/4\"-20", "1/4-20 UNC"},
                                                                  {"1/4-28 UNF", "1/4-28 UNF"},
                                                                  {"1/4 unf", "1/4-28 UNF"},
                                                                  {"#10-32", "#10-32 UNF"},
                                                                  {"10-24", "#10-24 UNC"},
                                                                  {"#4", "#4-40 UNC"},
                                                                  {"1-8", "1-8 UNC"}};
  for (const auto& [typed, name] : cases) EXPECT_EQ(threadSize(typed).name, name);
}

TEST(Threads, GivesTheHolesOfASize) {
  const ThreadSize m6 = threadSize("M6");
  EXPECT_EQ(m6.pitch, 1);
  EXPECT_EQ(m6.tapDrill, 5);
  EXPECT_EQ(m6.normalClearance, 6.6);
  EXPECT_EQ(m6.counterboreDiameter, 11);
  EXPECT_EQ(threadSize("M12x1.5").tapDrill, 10.5);
  const ThreadSize quarter = threadSize("1/4-20");
  EXPECT_DOUBLE_EQ(quarter.diameter, 6.35);
  EXPECT_DOUBLE_EQ(quarter.pitch, 1.27);
  EXPECT_NEAR(quarter.tapDrill, 5.1, 0.01);
  EXPECT_EQ(quarter.countersinkAngle, 82);
}

TEST(Threads, ACountersinkHasItsHeadsTheoreticalDiameter) {
  EXPECT_EQ(threadSize("M2").countersinkDiameter, 4.7);
  EXPECT_EQ(threadSize("M2.5").countersinkDiameter, 5.88);
  EXPECT_EQ(threadSize("M3").countersinkDiameter, 6.72);
}

TEST(Threads, EverySizeIsConsistent) {
  for (const char* name : {"M1.6", "M2",  "M2.5", "M3",   "M4",  "M5",   "M6",  "M8",  "M10", "M12", "M14", "M16",
                           "M20",  "M24", "M30",  "M36",  "M42", "M48",  "M64", "#2",  "#3",  "#4",  "#5",  "#6",
                           "#8",   "#10", "1/4",  "5/16", "3/8", "7/16", "1/2", "5/8", "3/4", "7/8", "1"}) {
    const ThreadSize size = threadSize(name);
    EXPECT_NEAR(size.tapDrill, size.diameter - size.pitch, 0.2 * size.pitch) << name;
    EXPECT_TRUE(std::ranges::is_sorted(std::array{size.diameter, size.closeClearance, size.normalClearance,
                                                  size.looseClearance, size.capHeadDiameter, size.counterboreDiameter}))
        << name;
    EXPECT_GE(size.counterboreDepth, size.capHeadHeight) << name;
  }
}

TEST(Threads, RefusesWhatIsNotInTheTables) {
  for (const char* name : {"", "M", "M9", "M8x20", "M8x", "6", "1/4-28 UNC", "1/4-19", "bolt"}) {
    EXPECT_THROW(threadSize(name), Error) << name;
  }
}

TEST(Keys, ABandIncludesItsUpperEnd) {
  EXPECT_EQ(keyForShaft(30 + 1e-9).width, 8);
  EXPECT_EQ(keyForShaft(30.1).width, 10);
  EXPECT_EQ(keyForShaft(20).shaftDepth, 3.5);
  EXPECT_EQ(keyForShaft(20).hubDepth, 2.8);
  EXPECT_THROW(keyForShaft(5), Error);
  EXPECT_THROW(keyForShaft(201), Error);
}

TEST(Fits, MatchPublishedLimits) {
  const std::vector<std::tuple<double, std::string, double, double>> micrometres = {
      {50, "H7", 0, 25},   {50, "s6", 43, 59},      {25, "g6", -20, -7},   {25, "P7", -35, -14},
      {8, "JS9", -18, 18}, {8, "P9", -51, -15},     {8, "N9", -36, 0},     {2, "N9", -29, -4},
      {20, "K7", -15, 6},  {300, "M6", -41, -9},    {20, "k6", 2, 15},     {20, "j6", -4, 9},
      {20, "J7", -9, 12},  {45, "c11", -290, -130}, {100, "h12", -350, 0}, {20, "N7", -28, -7}};
  for (const auto& [size, grade, lower, upper] : micrometres) {
    const Limits limits = fitLimits(size, grade);
    EXPECT_NEAR(limits.lower * 1000, lower, 1e-9) << grade;
    EXPECT_NEAR(limits.upper * 1000, upper, 1e-9) << grade;
    EXPECT_EQ(limits.hole, grade[0] < 'a');
  }
}

TEST(Fits, RefuseWhatIsUndefined) {
  for (const char* grade : {"", "H", "7", "H7/g6", "Q7", "H99", "t6", "j9"}) EXPECT_THROW(fitLimits(20, grade), Error);
  for (const double size : {0.0, -3.0, 501.0}) EXPECT_THROW(fitLimits(size, "H7"), Error);
}

}  // namespace trammel
