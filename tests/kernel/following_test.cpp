// Declared checks under edits by hand, and beside suppressed steps.
#include "design.hpp"

namespace trammel {
namespace {

struct Followed {
  Design design;
  std::string notices;
};

Followed follow(const Design& before, Design after) {
  const Json result = after.ask({{"op", "follow"}, {"other", before.document}}).result;
  after.document["checks"] = result["checks"];
  return {after, result["notices"].dump()};
}

Design suppressing(Design design, size_t step, bool suppressed = true) {
  design.document["steps"][step].erase("suppressed");
  if (suppressed) design.document["steps"][step]["suppressed"] = true;
  return design;
}

Design changing(Design design, size_t step, const char* argument, const std::string& value) {
  design.document["steps"][step]["args"][argument] = json(value);
  return design;
}

Design deleting(Design design, size_t step) {
  design.document["steps"].erase(step);
  return design;
}

Json asideIn(const Design& design) { return design.report().value("set_aside", Json::array()); }

/// A square plate with two pairs of holes, a boss and a rounded rim.
Design fitting() {
  return Design("{'length': 40, 'width': 40, 'd': 4, 'reach': 10}")
      .then("plate", "box", "{'size': ['length', 'width', 5]}")
      .then("pair", "hole",
            "{'body': 'plate', 'on': 'plate.top', 'diameter': 'd', 'at': [['-reach', 10], ['reach', 10]]}")
      .then("other", "hole", "{'body': 'plate', 'on': 'plate.top', 'diameter': 'd', 'at': [[-10, -10], [10, -10]]}")
      .then("boss", "cylinder", "{'body': 'plate', 'mode': 'add', 'diameter': 8, 'height': 3, 'at': [0, 0, 5]}")
      .then("rim", "fillet", "{'body': 'plate', 'edges': '|Z and %LINE', 'radius': 2}");
}
constexpr const char* kHoles = "{'check': 'holes', 'body': 'plate', 'diameter': 4, 'count': 4, 'through': true}";
constexpr const char* kSize = "{'check': 'size', 'body': 'plate', 'equals': [40, 40, 8]}";
constexpr const char* kRim = "{'check': 'radius', 'faces': 'rim.face', 'equals': 2}";
constexpr const char* kWall = "{'check': 'wall', 'body': 'plate', 'min': 3}";

TEST(SetAside, IsWhatACheckOfASuppressedStepIs) {
  const Design design = suppressing(fitting().checking(kRim).checking(kSize), 4);
  EXPECT_TRUE(hasVolume(design, 40 * 40 * 5 - 4 * 5 * disc(4) + 3 * disc(8)));
  EXPECT_EQ(asideIn(design), json("[{'check': 'radius', 'title': 'radius of rim.face', "
                                  "'reason': 'the step rim is suppressed', 'index': 0}]"));
  const Json report = design.report();
  for (const Json& check : report["checks"]) EXPECT_NE(check["check"], "radius");
  // Also where the step could not be built.
  EXPECT_TRUE(holds(changing(design, 4, "radius", "200")));
  const Design undrilled = suppressing(suppressing(fitting().checking(kHoles), 1), 2);
  EXPECT_TRUE(holds(undrilled));
  EXPECT_EQ(asideIn(undrilled)[0]["reason"], "the steps pair, other are suppressed");
}

TEST(SetAside, ExcusesNoOtherFailure) {
  EXPECT_TRUE(failsCheck(suppressing(fitting().checking(kHoles), 4).with("d", 5), "Ø4 holes is 0"));
  EXPECT_TRUE(failsCheck(suppressing(fitting().checking(kHoles), 1).with("d", 5), "Ø4 holes is 0"));
  EXPECT_TRUE(failsCheck(suppressing(fitting().checking(kSize), 3), "size Z is 5"));
  Design conditional = fitting().checking(kRim);
  conditional.document["steps"][4]["suppressed"] = "d > 3";
  EXPECT_TRUE(failsCheck(conditional, "cannot be measured"));
}

TEST(Following, CountsWhatIsLeftAndComesBackInAnyOrder) {
  const Design whole = fitting().checking(kHoles).checking(kSize).checking(kRim);
  const Followed half = follow(whole, suppressing(whole, 1));
  EXPECT_EQ(half.design.document["checks"][0]["count"], 2);
  EXPECT_TRUE(says(half.notices, "holes of plate follows your edit: count is now 2, not 4"));
  for (const std::vector<size_t>& order : {std::vector<size_t>{1, 2, 3, 4}, {4, 3, 2, 1}}) {
    Design design = whole;
    for (size_t step = 1; step <= 4; ++step) {
      design = follow(design, suppressing(design, step)).design;
      EXPECT_TRUE(holds(design)) << step;
    }
    EXPECT_EQ(asideIn(design).size(), 3);
    for (const size_t step : order) {
      design = follow(design, suppressing(design, step, false)).design;
      EXPECT_TRUE(holds(design)) << step;
    }
    EXPECT_EQ(design.document, whole.document);
  }
}

TEST(Following, TakesAStepsNewValues) {
  const Design whole = fitting().checking(kSize).checking(kRim);
  EXPECT_EQ(follow(whole, changing(whole, 4, "radius", "3")).design.document["checks"][1]["equals"], 3);
  EXPECT_EQ(follow(whole, changing(whole, 3, "height", "7")).design.document["checks"][0]["equals"],
            json("[40, 40, 12]"));
  const Design plain = follow(whole, deleting(whole, 4)).design;
  EXPECT_TRUE(holds(plain));
  EXPECT_EQ(asideIn(plain)[0]["reason"], "the step rim was deleted");
}

TEST(Following, KeepsUpWithAParameterThatItStatedAsANumber) {
  const Design whole = fitting().checking(kSize).checking(kHoles);
  const Design wider = follow(whole, whole.with("width", 55)).design;
  EXPECT_EQ(wider.document["checks"][0]["equals"], json("[40, 'width', 8]"));
  const Design drilled = follow(wider, wider.with("d", 6)).design;
  EXPECT_EQ(drilled.document["checks"][1]["count"], 4);
  EXPECT_TRUE(holds(drilled.with("width", 60).with("d", 5)));
  EXPECT_TRUE(asideIn(drilled).empty());
}

TEST(Following, LeavesLimitsAndDamageFailing) {
  const Design whole = fitting().checking(kWall).checking(kHoles).checking(kRim);
  ASSERT_TRUE(holds(whole));
  const auto fails = [&](const Design& edited, const std::string& mention) {
    const Followed followed = follow(whole, edited);
    EXPECT_EQ(followed.notices, "[]");
    return failsCheck(followed.design, mention);
  };
  EXPECT_TRUE(fails(whole.with("reach", 16), "wanted at least 3"));
  EXPECT_TRUE(fails(whole.with("reach", 20), "holes is 2, wanted 4"));
  EXPECT_TRUE(fails(changing(whole, 2, "at", "[[-10, -10], [16, -10]]"), "wanted at least 3"));
  EXPECT_TRUE(fails(changing(whole, 2, "at", "[[-10, -10], [20, -10]]"), "holes is 3, wanted 4"));
  // The boss now covers the holes, of which its edit said nothing.
  EXPECT_TRUE(fails(changing(whole, 3, "diameter", "34"), "blind"));
}

TEST(Following, LeavesACheckThatFailedBefore) {
  const Design wrong = fitting().checking("{'check': 'radius', 'faces': 'rim.face', 'equals': 5}");
  EXPECT_TRUE(failsCheck(follow(wrong, changing(wrong, 4, "radius", "3")).design, "wanted 5"));
}

}  // namespace
}  // namespace trammel
