// Parts by name, turned parts, and the words that say nothing of a shape.
#include <cmath>

#include "embedded/examples.hpp"
#include "embedded/macros.hpp"
#include "planner/stock/stock.hpp"
#include "planner/workflows/workflow.hpp"
#include "planning.hpp"

namespace trammel::planning {
namespace {

void expectVolume(double volume, const std::vector<std::string>& requests) {
  for (const std::string& request : requests) Conversation().ask(request).expectVolume(volume);
}

TEST(PlanParts, KnowsEveryMacroAndExample) {
  std::set<std::string> made;
  for (const planner::Stock& stock : planner::allStock()) {
    Conversation conversation;
    EXPECT_GT(conversation.ask(stock.entry["try"]).body()["volume"], 0) << stock.name;
    made.insert(
        conversation.design()["steps"][0]["args"].value("use", conversation.design()["title"].get<std::string>()));
  }
  for (const planner::Workflow& workflow : planner::allWorkflows()) {
    made.insert(Conversation().ask(workflow.phrases["try"]).design()["title"]);
  }
  for (const auto& [file, text] : embedded::kMacros) {
    const std::string name = std::string(file).substr(0, std::string(file).find('.'));
    // The workflow makes the same bearing.
    EXPECT_TRUE(made.contains(name == "ball_bearing" ? "Ball bearing" : name)) << name;
  }
  for (const auto& [file, text] : embedded::kExamples) EXPECT_TRUE(made.contains(Json::parse(text)["title"])) << file;
}

TEST(PlanParts, StandardPartsHaveTheirStandardsSizes) {
  const double corners = 2 / std::sqrt(3);
  Conversation().ask("an M8 nut").expectSize({13 * corners, 13, 6.8});
  Conversation().ask("a stainless steel nut for an M12 bolt").expectSize({18 * corners, 18, 10.8});
  Conversation().ask("M6 x 25 cap screw").expectSize({10, 10, 31});
  Conversation().ask("an M10 bolt, 50 mm long").expectSize({16 * corners, 16, 56.4});
  Conversation().ask("a 20-tooth gear, module 2").expectSize({44, 44, 16});
  Conversation().ask("32T spur gear, mod 1.5, 10 mm thick, with an 8 mm shaft hole").expectSize({51, 51, 10});
  expectVolume((disc(12) - disc(6.4)) * 1.6, {"an M6 washer"});
  expectVolume((disc(60.3) - disc(60.3 - 2 * 3.91)) * 500, {"a DN50 pipe, 500 long"});
}

TEST(PlanParts, WhatNoStandardHasIsMadeToMeasure) {
  expectVolume((disc(20) - disc(6.6)) * 2, {"M6 washer, 20 OD, 2 thick"});
  expectVolume(disc(7) * 30, {"a wooden dowel 7 x 30"});
}

TEST(PlanParts, TurnedParts) {
  expectVolume((disc(20) - disc(16)) * 100, {"a tube 20mm diameter, 100mm long with 2mm walls", "tube 20 x 2 x 100",
                                             "tube 20 x 16 x 100", "pipe 16 ID, 2 mm wall, 100 long",
                                             "tube 20 OD 16 ID 2 wall 100 long", "a 20 mm tube, 2 thick, 100 long"});
  expectVolume(disc(10) * 200,
               {"a 10 mm rod, 200 long", "steel rod 200 x 10", "Can I get a rod 10 x 200?", "a shaft Ø10 x 200",
                "a rod 10 mm thick and 20 cm long", "cylinder radius 5 height 200"});
  expectVolume((disc(12) - disc(5)) * 20, {"a spacer 12mm wide with a 5mm hole, 20mm tall"});
  expectVolume(disc(80) * 100 - disc(74) * 96 - disc(5) * 4,
               {"a flower pot 80 wide and 100 tall, 3 mm walls, 4 mm floor, with a 5 mm drain hole"});
  expectVolume(disc(20) * 20 * 2 / 3, {"a 20 mm ball", "a sphere with radius 10"});
}

TEST(PlanParts, HolesAtTheEnds) {
  expectVolume((8000 - 2 * disc(6)) * 3, {"flat piece of aluminium 200 by 40, 3mm thick, with a 6 mm hole at each end",
                                          "strip 200 x 40 x 3 with two 6 mm holes, one at each end, 15 from the ends"});
  expectVolume((8000 - 4 * disc(6)) * 3, {"plate 200 x 40 x 3 with two 6 mm holes at each end"});
  expectVolume(27000, {"a cube with 30mm sides"});
}

TEST(PlanParts, WhatAPartIsForAddsNothingToIt) {
  expectVolume(100 * 60 * 40 - 96 * 56 * 38,
               {"a box for screws, 10cm by 6cm and 4cm deep", "a tray for bolts 100 x 60 x 40",
                "a box for nuts and bolts 100 x 60 x 40", "a box for M6 screws, 100 x 60 x 40",
                "box 100 x 60 x 40 for 20 screws", "a screw box 100 x 60 x 40", "a box of bolts 100 x 60 x 40",
                "a plastic box to hold my fishing hooks, 100 x 60 x 40"});
  expectVolume(100 * 60 * 5, {"a metal plate 100 x 60 x 5", "plate 100 x 60 x 5 for screws",
                              "a wooden shelf 100 x 60 x 5", "plate 100 x 60 from 5 mm plywood",
                              "plate 100 x 60 x 5 in 6061 aluminium", "plate 100 x 60 x 5 in S235"});
  expectVolume((150 + 100 - 4) * 4 * 30, {"a shelf bracket 150 x 100 x 30, 4 mm thick",
                                          "a sheet metal bracket for a shelf, 150 by 100, 30 wide, 4 thick"});
  expectVolume((6000 - 4 * disc(5.5)) * 5, {"plate 100 x 60 x 5 for four M5 screws"});
}

TEST(PlanParts, TheGateBearsThemOut) {
  for (const char* request :
       {"an M8 nut", "M6 x 25 cap screw", "a 20-tooth gear, module 2",
        "a tube 20mm diameter, 100mm long with 2mm walls", "a spacer 12mm wide with a 5mm hole, 20mm tall",
        "a tray for bolts 120 x 80 x 20", "a 10 mm rod, 200 long", "a box for screws, 10cm by 6cm and 4cm deep",
        "a shelf bracket 150 x 100 x 30, 4 mm thick", "a 20 mm ball"}) {
    Conversation().ask(request).expectVerified();
  }
}

TEST(PlanParts, WhatMayBearOnTheShapeIsNotPassedOver) {
  for (const char* request :
       {"a box for a Raspberry Pi", "plate 100 x 60 x 5 with holes for a Raspberry Pi", "box 100 x 60 x 40 with screws",
        "box 100 x 60 x 40 with M3 screws", "plate 100 x 60 x 5 with bolts", "a 6 mm screw",
        "a rod 10 x 100 with a 3 mm hole at each end", "plate 50 x 50 x 5 with holes in the sides",
        "a 2 inch pipe, 300 mm long", "an M8 lock nut", "a bevel gear with 20 teeth", "a gear 50 mm in diameter",
        "a square tube 20 x 20 x 2", "tube 20 OD 16 ID 3 wall 100 long", "a shaft 20 x 150 with a keyway",
        "an M8 nut and bolt"}) {
    const Json plan = Conversation().plan(request);
    EXPECT_TRUE(plan.contains("design")) << request;
    EXPECT_FALSE(plan["unused"].empty()) << request;
  }
  EXPECT_EQ(Conversation().plan("box 100 x 60 x 40 with M3 screws")["design"]["steps"].size(), 2);
  EXPECT_EQ(Conversation().plan("a holder for a 608 bearing")["error"]["code"], "cannot_plan");
}

TEST(PlanParts, BareFiguresAreInThePagesUnit) {
  Conversation({}, "in").ask("plate 4 x 2 x 0.25").expectSize({101.6, 50.8, 6.35});
  Conversation({}, "in").ask("plate 100 x 50 x 5 mm").expectSize({100, 50, 5});
  Conversation({}, "in").ask("M6 x 25 cap screw").expectSize({10, 10, 31});
  Conversation({}, "in").ask("a 20-tooth gear, module 2").expectSize({44, 44, 16});
}

TEST(PlanParts, ADoubtfulFigureIsAskedAbout) {
  const Json plan = Conversation().plan("plate 1.200 x 600 x 18 mm");
  EXPECT_EQ(plan["error"]["message"], "Does \"1.200\" mean 1.2 mm or 1200 mm?");
  EXPECT_EQ(plan["suggestions"], Json({"plate 1.2 x 600 x 18 mm", "plate 1200 x 600 x 18 mm"}));
  Conversation().ask("plate 1.200 x 0.600 x 0.125 in").expectSize({30.48, 15.24, 3.175});
}

TEST(PlanParts, EverySuggestionBuilds) {
  for (const char* unit : {"mm", "in"}) {
    for (const char* request :
         {"a teapot", "an M7 nut", "plate 4 x 3 x 1 with a slot", "a knurled flange", "a cup with a handle",
          "a hexagonal spacer", "a hollow ball", "a bent tube", "a rod end", "a box with a lid"}) {
      const Json suggestions = Conversation({}, unit).plan(request)["suggestions"];
      EXPECT_FALSE(suggestions.empty()) << request;
      for (const Json& each : suggestions) EXPECT_LT(Conversation({}, unit).ask(each).body()["volume"], 1e6) << each;
    }
  }
}

}  // namespace
}  // namespace trammel::planning
