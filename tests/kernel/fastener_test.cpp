#include "design.hpp"

namespace trammel {
namespace {

/// A lid of thickness `top` on a base of thickness `low`, meeting at Z = 0.
Design stack(double top = 10, double low = 30) {
  return Design()
      .with("top", top)
      .with("low", low)
      .then("base", "box", "{'min': [-30, -20, '-low'], 'max': [30, 20, 0]}")
      .then("lid", "box", "{'min': [-30, -20, 0], 'max': [30, 20, 'top']}");
}

Design screwed(const Design& design, const std::string& more = "") {
  return design.then("fix", "fastener", "{'on': 'lid.top', 'through': ['lid', 'base'], 'standard': 'M6'" + more + "}");
}

TEST(Fastener, TapsTheLastBodyBlindAndSharesOneScrew) {
  const Design design =
      screwed(stack(), ", 'grid': {'count': [2, 2], 'pitch': [40, 20]}")
          .checking("{'check': 'holes', 'body': 'lid', 'diameter': 6.6, 'count': 4, 'through': true}")
          .checking("{'check': 'holes', 'body': 'base', 'standard': 'M6', 'type': 'tapped', 'count': 4, 'depth': 13}")
          .checking("{'check': 'passes_through', 'body': 'fix/screw', 'through': ['lid']}")
          .checking("{'check': 'distance', 'between': ['fix/screw[2].tip', 'fix/hole2[2].bottom'], 'equals': 3}");
  EXPECT_TRUE(holds(design));
  EXPECT_TRUE(says(design.summary(), "4 cap screws M6 x 20, 10 into base, which is tapped 13 deep"));
  EXPECT_TRUE(spans(design, "fix/screw[3]", "[15, 5, -10, 25, 15, 16]"));
  const Json report = design.report();
  EXPECT_EQ(report["bill"].size(), 3);
  EXPECT_EQ(report["bill"][2]["quantity"], 4);
  EXPECT_TRUE(report["loose"].empty());
}

TEST(Fastener, EngagesEnoughAndNeverPokesOut) {
  for (const double top : {3.0, 7.5, 21.0}) {
    for (const double low : {10.0, 14.0, 40.0}) {
      const Json report = screwed(stack(top, low)).report();
      ASSERT_TRUE(report["ok"] == true) << troubleIn(report);
      const double tip = report["bodies"].back()["bbox"][0][2];
      EXPECT_GE(tip, -low);
      EXPECT_LE(tip, low > 13 ? -9 : -4.8);
    }
  }
}

TEST(Fastener, GoesDeeperInALightAlloy) {
  EXPECT_TRUE(
      says(screwed(stack().then("alloy", "material", "{'body': 'base', 'name': 'aluminium'}")).summary(), "M6 x 25"));
}

TEST(Fastener, SinksAHeadAndItsWasher) {
  const Design design = screwed(stack(12), ", 'counterbore': true, 'washer': true");
  EXPECT_TRUE(holds(design));
  EXPECT_TRUE(spans(design, "fix/washer[0]", "[-6, -6, 4, 6, 6, 5.6]"));
  EXPECT_TRUE(spans(design, "fix/screw[0]", "[-5, -5, -10.4, 5, 5, 11.6]"));
  EXPECT_TRUE(holds(screwed(stack(), ", 'counterbore': true, 'head': 'hex'")));
}

TEST(Fastener, ReachesTwoPitchesPastANut) {
  // 15 of plate, two washers of 1.6, a nut of 5.2 and 2 more are 25.4.
  const Design design = screwed(stack(10, 5), ", 'end': 'nut', 'head': 'hex', 'washer': true");
  EXPECT_TRUE(holds(design));
  EXPECT_TRUE(says(design.summary(), "1 hex screw M6 x 30, 6.6 past the nut"));
  EXPECT_TRUE(spans(design, "fix/nut[0]", "[-5.7735, -5, -11.8, 5.7735, 5, -6.6]"));
}

TEST(Fastener, WorksFromBelowOnASlopeAndWithinAGroup) {
  const std::string upwards = "{'on': 'base.bottom', 'through': ['base', 'lid'], 'standard': 'M6', 'at': [[8, 5]]}";
  EXPECT_TRUE(spans(stack(30, 10).then("fix", "fastener", upwards), "fix/screw[0]", "[3, 0, -16, 13, 10, 10]"));
  const std::string tilt = "'rotate': {'axis': [1, 2, 0], 'angle': 35}, 'by': [5, 6, 7]}";
  const Design sloped =
      stack(30, 10).then("a", "move", "{'body': 'lid', " + tilt).then("b", "move", "{'body': 'base', " + tilt);
  EXPECT_TRUE(holds(sloped.then("fix", "fastener", upwards)));
  EXPECT_TRUE(holds(stack(30, 10).then(
      "pair", "group",
      "{'repeat': {'count': 2, 'rotate': 180}, 'steps': [{'id': 'fix', 'skill': 'fastener', 'args': " + upwards +
          "}]}")));
}

TEST(Fastener, TakesBodiesWhoseNamesItUsesItself) {
  const Design design =
      Design()
          .then("entry", "box", "{'size': [30, 30, 20], 'repeat': {'count': 2, 'move': [0, 0, 20]}}")
          .then("fix", "fastener", "{'on': 'entry[1].top', 'through': ['entry[1]', 'entry[0]'], 'standard': 'm8'}");
  EXPECT_TRUE(holds(design));
}

TEST(Fastener, GoesThroughOneWallForEachMention) {
  const Design tube =
      stack(5, 30).then("bore", "box", "{'body': 'base', 'mode': 'cut', 'min': [-40, -16, -26], 'max': [40, 16, -4]}");
  const auto holes = [](int count) {
    return "{'check': 'holes', 'body': 'base', 'standard': 'M6', 'count': " + std::to_string(count) + "}";
  };
  EXPECT_TRUE(holds(screwed(tube, ", 'end': 'nut'").checking(holes(1))));
  EXPECT_TRUE(holds(tube.then("fix", "fastener",
                              "{'on': 'lid.top', 'through': ['lid', 'base', 'base'], 'standard': 'M6', 'end': 'nut'}")
                        .checking(holes(2))));
  EXPECT_TRUE(
      refuses(tube.then("fix", "fastener", "{'on': 'base.bottom', 'through': ['base', 'lid'], 'standard': 'M6'}"),
              "stack_order", "another wall of base"));
}

TEST(Fastener, WarnsOfAGapAndOfAHoleThatBreaksOut) {
  EXPECT_TRUE(says(screwed(stack().then("lift", "move", "{'body': 'lid', 'by': [0, 0, 2]}")).summary(), "gap of 2"));
  EXPECT_TRUE(says(screwed(stack(), ", 'counterbore': true, 'at': [[26, 0]]").summary(), "breaks out sideways"));
}

TEST(Fastener, RefusesWhatCannotWork) {
  EXPECT_TRUE(refuses(screwed(stack(), ", 'at': [[0, 0], [50, 0]]"), "misses_body", "[50, 0] misses"));
  EXPECT_TRUE(refuses(screwed(stack().then("aside", "move", "{'body': 'base', 'by': [29, 0, 0]}")), "misses_body",
                      "runs off an edge of base"));
  EXPECT_TRUE(refuses(screwed(stack(10, 3)), "too_thin", "base has 3 to tap"));
  EXPECT_TRUE(refuses(screwed(stack(6), ", 'counterbore': true"), "too_thin", "lid is 6 thick"));
  EXPECT_TRUE(refuses(screwed(stack(), ", 'counterbore': {'diameter': 9}"), "bad_value", "cannot take the head"));
  EXPECT_TRUE(refuses(screwed(stack(80)), "no_such_length", "at least 84.8"));
  EXPECT_TRUE(refuses(screwed(stack(12, 6)), "no_such_length", "at most 18"));
  const auto with = [](const std::string& args) {
    return stack().then("fix", "fastener", "{'on': 'lid.top', " + args + "}");
  };
  EXPECT_TRUE(refuses(with("'through': ['base', 'lid'], 'standard': 'M6'"), "stack_order"));
  EXPECT_TRUE(refuses(with("'through': ['lid'], 'standard': 'M6'"), "bad_value", "nut"));
  EXPECT_TRUE(refuses(with("'through': ['lid', 'base'], 'standard': '1/4-20'"), "unknown_standard", "M36"));
  const Design wedge = stack().then("slope", "extrude",
                                    "{'body': 'base', 'mode': 'cut', 'plane': 'XZ', 'distance': 50, 'symmetric': true, "
                                    "'profile': [{'path': [[-31, -31], [31, -31], [31, -10]]}]}");
  EXPECT_TRUE(refuses(screwed(wedge, ", 'end': 'nut'"), "not_flat"));
}

}  // namespace
}  // namespace trammel
