#include "planner/plan.hpp"

#include <gtest/gtest.h>

#include "document/text.hpp"

namespace trammel {
namespace {

/// The parameters that were read, not assumed, in alphabetical order.
std::string statedIn(const Json& plan) {
  std::map<std::string, double> stated;
  for (const auto& [name, parameter] : plan.at("design").at("parameters").items()) {
    for (const Json& read : plan["read"]) {
      if (read["label"] == parameter["label"]) stated[name] = parameter["value"];
    }
  }
  std::string text;
  for (const auto& [name, value] : stated) text += (text.empty() ? "" : " ") + name + "=" + show(value);
  return text;
}

void expectReading(const std::string& expected, const std::vector<std::string>& requests) {
  for (const std::string& request : requests) {
    const Json plan = planFromText(request);
    ASSERT_FALSE(plan.contains("error")) << request << ": " << plan["error"];
    EXPECT_EQ(plan["unused"], Json::array()) << request;
    EXPECT_EQ(statedIn(plan), expected) << request;
  }
}

}  // namespace

TEST(Plan, ReadsAFlangeHoweverItIsPut) {
  expectReading(
      "bolt_circle=70 bore_diameter=40 hole_count=8 hole_diameter=7 outside_diameter=90 thickness=12",
      {"flange 90 mm OD, 12 thick, 40 bore, eight 7 mm holes on a 70 mm bolt circle",
       "flange OD 90 thickness 12 bore 40 8 holes 7 mm PCD 70", "Flange Ø90 x 12, bore Ø40, 8x Ø7 on PCD 70",
       "flange: OD=90, ID=40, t=12, holes: 8 x 7mm, PCD=70",
       "FLANGE 90MM OD, 12MM THK, 40MM BORE, 8X 7MM HOLES ON 70MM PCD",
       "flange 90 od x 12 thk x 40 id with 8 x 7 dia holes on 70 pcd",
       "I need a 90mm diameter flange that's 12mm thick with a 40mm center hole and 8 bolt holes of 7mm on a 70mm BCD",
       "flange with 8 holes on a bolt circle of 70 mm diameter, each 7 mm in diameter; 90 OD, 12 thick, 40 bore",
       "flange 9 cm OD, 1.2 cm thick, 4 cm bore, 8 holes of 7 mm on a bolt circle radius of 35 mm"});
}

TEST(Plan, ReadsAPlateHoweverItIsPut) {
  expectReading(
      "corner_radius=4 hole_diameter=6 inset=10 length=120 thickness=5 width=80",
      {"plate 120 x 80 x 5 with four 6 mm holes 10 mm from the edges, R4 corners",
       "120x80x5mm mounting plate, 4 corner holes of 6mm dia, inset 10mm, corner radius 4",
       "5 thick plate, 120 long, 80 wide, rounded corners of radius 4, a 6mm hole in each corner, 10 from the edge",
       "Plate 120 by 80, 5 thick. It needs 4 holes, 6mm diameter, 10mm in from each corner. Round the corners to 4.",
       "plate:\n- size: 120x80x5\n- holes: 4\n- hole diameter: 6\n- edge distance: 10\n- corner radius: 4"});
  expectReading("columns=4 hole_diameter=5 length=120 pitch=20 rows=2 thickness=5 width=60",
                {"plate 120x60x5, 4 x 2 grid of 5 mm holes at 20 mm pitch",
                 "plate 120x60x5 with 2 rows of 4 holes, 5 mm diameter, spaced 20 apart"});
  expectReading("length=101.6 thickness=6.35 width=76.2",
                {"plate 4\" x 3\" x 1/4\"", "plate 4 x 3 x 0.25, inches", "¼ inch thick plate, 4 in by 3 in"});
}

TEST(Plan, ReadsASpacerHoweverItIsPut) {
  expectReading("bore_diameter=8 length=15 outside_diameter=20",
                {"spacer 20 OD 8 ID 15 long", "bushing Ø20 x Ø8 x 15", "spacer 8 x 20 x 15", "spacer OD 20 x ID 8 x 15",
                 "spacer 20 dia x 15 long with an 8 mm hole", "spacer 15 mm tall, 20 mm outside, 8 mm inside",
                 "a sleeve with an 8 mm bore, 20 mm diameter, 15 mm high"});
}

TEST(Plan, ReadsABracketHoweverItIsPut) {
  expectReading("base_length=60 height=40 thickness=4 width=30",
                {"L-bracket 60 x 40 x 30, 4 thick", "angle bracket 60x40x4, 30 long",
                 "L bracket: base 60 x 30, upright 40 high, thickness 4",
                 "L-shaped bracket, legs 60 and 40 mm, width 30, 4 thick",
                 "bracket, horizontal leg 60, vertical leg 40, 30 wide, from 4 mm steel",
                 "90 degree bracket 60 long 40 high 30 wide 4 thick"});
}

TEST(Plan, ReadsABoxHoweverItIsPut) {
  expectReading(
      "floor_thickness=4 height=50 length=120 wall=3 width=80",
      {"open box 120 x 80 x 50 with 3 mm thick walls and a 4 mm thick base",
       "tray, 120 long, 80 wide, 50 deep, wall thickness 3, floor 4", "box 120x80x50 wall 3 thick floor 4 thick",
       "box 120x80x50 4 thick floor 3 thick walls", "a box with no lid, 12 x 8 x 5 cm, 3mm walls, 4mm bottom"});
}

TEST(Plan, TheOrderOfClausesDoesNotMatter) {
  std::vector<std::string> clauses = {"90 OD", "12 thick", "bore 40", "eight 7 mm holes", "PCD 70"};
  std::ranges::sort(clauses);
  do {
    for (const std::string separator : {", ", " "}) {
      std::string request = "flange";
      for (const std::string& clause : clauses) request += separator + clause;
      expectReading("bolt_circle=70 bore_diameter=40 hole_count=8 hole_diameter=7 outside_diameter=90 thickness=12",
                    {request});
    }
  } while (std::ranges::next_permutation(clauses).found);
}

TEST(Plan, ShowsWhatItAssumed) {
  const Json plan = planFromText("plate 120 x 60 mm with corner holes");
  EXPECT_EQ(plan["read"], Json::parse(R"([{"label": "Length", "value": 120, "text": "120 x 60 mm"},
                                          {"label": "Width", "value": 60, "text": "120 x 60 mm"}])"));
  std::set<std::string> labels;
  for (const Json& assumed : plan["assumed"]) labels.insert(assumed["label"]);
  EXPECT_EQ(labels, (std::set<std::string>{"Thickness", "Hole diameter", "Hole depth", "Edge to hole centre"}));
}

TEST(Plan, NamesWhatItDidNotUse) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"plate 100x60x5 with a 20 x 5 slot", "20 x 5 slot"},
      {"plate 100x60x5 without holes", "without holes"},
      {"plate 100x60x5 with a 10 mm square hole", "10 mm square"},
      {"plate 100x60x5 with two 6 mm holes in the corners", "two"},
      {"plate 100x60x5 with a hole in the corner", "corner"},
      {"plate 100x60x5, chamfer one edge 1 mm", "one"},
      {"plate 100x60x5, 8 thick", "8 thick"},
      {"plate 100x60x5 ±0.1", "±0.1"},
      {"plate 100x60x5 with a block", "block"},
      {"plate 100x60x5 with a 10 mm hole at x = 20, y = 10", "x = 20"},
      {"plate 100x60x10, 4 M5 holes counterbored 3 deep", "3 deep"},
      {"two plates 100x60x5", "two plates"},
      {"hexagonal spacer, 20 long", "hexagonal"},
      {"threaded M6 spacer 20 long", "threaded"},
      {"spacer 10 OD 5 ID 20 long with a flat", "flat"},
      {"washer 20 x 10", "20 x 10"},
      {"spacer 20 long with a flat", "flat"},
      {"plate 10 long, 8 wide cm", "8 wide cm"},
      {"flange 80 OD, 10 thick, 30 bore, chamfer the bore 1 mm", "chamfer the bore 1 mm"},
      {"flange 80 OD 10 thick with a 50 mm hub", "50 mm hub"},
      {"flange thickness 10 diameter", "thickness 10 diameter"},
      {"box 100x60x40 with a lid", "lid"},
      {"box 100x60x40 with 10 mm holes in the sides", "sides"},
      {"box, inside dimensions 100x60, overall height 40", "inside"},
      {"L-bracket 60x40x30 with a gusset", "gusset"}};
  for (const auto& [request, unused] : cases) EXPECT_EQ(planFromText(request)["unused"][0], unused) << request;
}

TEST(Plan, RefusesWithTheCause) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"", "cannot_plan"},
      {"a teapot with 20 spouts", "cannot_plan"},
      {"plate 1,500 x 600 x 10", "ambiguous_figure"},
      {"plate 100 x 60, 1/4 thick", "ambiguous_figure"},
      {"plate 100 x 60 x 0", "impossible_size"},
      {"flange 80 OD, 90 bore", "impossible_size"},
      {"flange 80 OD, 30 bore, six 10 mm holes on a 75 PCD", "impossible_size"},
      {"flange 80 OD, 30 bore, forty 6 mm holes on a 60 PCD", "impossible_size"},
      {"box 100x60x40 with 30 mm walls", "impossible_size"},
      {"M9 washer", "unknown_standard"}};
  for (const auto& [request, code] : cases) {
    Json plan = planFromText(request);
    EXPECT_EQ(plan["error"]["code"], code) << request;
    EXPECT_FALSE(plan.contains("design")) << request;
  }
}

TEST(Plan, AStrangeWordNeverPassesUnnoticed) {
  const std::vector<std::string> words = {"plate", "100x60x5", "with", "four",  "6",   "mm", "holes",
                                          "10",    "from",     "the",  "edges", "and", "R5", "corners"};
  for (size_t place = 0; place <= words.size(); ++place) {
    std::string request;
    for (size_t i = 0; i <= words.size(); ++i)
      request += (i == place ? " knurled " : " ") + (i < words.size() ? words[i] : "");
    const Json plan = planFromText(request);
    EXPECT_TRUE(plan.contains("error") || plan["unused"].dump().find("knurled") != std::string::npos) << request;
  }
}

}  // namespace trammel
