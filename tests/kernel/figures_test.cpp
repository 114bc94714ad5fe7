#include <gtest/gtest.h>

#include "document/text.hpp"
#include "gate/gate.hpp"

namespace trammel {
namespace {

Json dimensionsOf(const std::vector<std::string>& requests) {
  Json turns = Json::array();
  for (const std::string& request : requests) turns.push_back({{"text", request}});
  Json::array_t figures = gate::requirementsOf(turns);
  std::erase_if(figures, [](const Json& each) { return !each.contains("value"); });
  return figures;
}

/// Each value, with # for a count, ° for an angle, g for a mass and v for a volume.
std::string figures(const std::vector<std::string>& requests) {
  const std::map<std::string, std::string> marks = {{"count", "#"}, {"angle", "°"}, {"mass", "g"}, {"volume", "v"}};
  std::string text;
  for (const Json& dimension : dimensionsOf(requests)) {
    const auto mark = marks.find(dimension.value("kind", ""));
    text += (text.empty() ? "" : " ") + show(dimension["value"]) + (mark == marks.end() ? "" : mark->second);
  }
  return text;
}

void expectFigures(const std::vector<std::pair<std::string, std::string>>& cases) {
  for (const auto& [request, expected] : cases) EXPECT_EQ(figures({request}), expected) << request;
}

}  // namespace

TEST(Figures, Units) {
  expectFigures({{"2 cm, 1.2m, 3 in wide, 2\" deep, 1 ft", "20 1200 76.2 50.8 304.8"},
                 {"45°, 30 deg, 250 g, 1.5kg, 20 cm³", "45° 30° 250g 1500g 20000v"},
                 {"5' 6\" tall", "1676.4"},
                 {"a 10-mm rod, .5 mm chamfer", "10 0.5"},
                 {"40 in X, 2 in each row, 8 mm in diameter", "40 2 8"},
                 {"100x60x5 in aluminium", "100 60 5"},
                 {"1/4 in steel, 3 in long", "6.35 76.2"},
                 {"make a \"plate 100x60x5\"", "100 60 5"}});
}

TEST(Figures, AUnitStatedOnce) {
  expectFigures({{"10 x 6 x 2 cm", "100 60 20"},
                 {"steps of 1, 2 and 4 inches", "25.4 50.8 101.6"},
                 {"All dimensions in inches: 2 wide, 4 holes", "50.8 4#"},
                 {"4\" x 3\", 0.25 thick", "101.6 76.2 6.35"},
                 {"100 x 60 with a 1/2\" hole", "100 60 12.7"},
                 {"1 m long, 40 wide", "1000 40"},
                 {"at 30, 60 and 90 degrees", "30° 60° 90°"},
                 {"chamfer 2 x 45°", "2 45°"}});
  EXPECT_EQ(figures({"work in cm", "make it 4 wide"}), "40");
}

TEST(Figures, FractionsAndWords) {
  expectFigures({{"1 1/2\", 1-1/2 in wide, 1½ inch, ½\"", "38.1 38.1 38.1 12.7"},
                 {"80/30 mm", "80 30"},
                 {"six ribs, a dozen fins, twenty-four teeth, half a dozen pins, a pair of lugs", "6# 12# 24# 6# 2#"},
                 {"half an inch, three quarters of an inch, one and a half inches", "12.7 19.05 38.1"},
                 {"four quarter-inch holes, one hundred and twenty mm", "4# 6.35 120"},
                 {"four feet", "4#"}});
}

TEST(Figures, Shorthand) {
  expectFigures({{"100x60x20", "100 60 20"},
                 {"100mmx60mm × 5mm, 20*30", "100 60 5 20 30"},
                 {"Ø20 H7, ⌀8, R5, at X = +/-35, Y=-10", "20 8 5 35 -10"},
                 {"4x Ø6, 4xM6, 3 x 5 mm holes, holes x8", "4# 6 4# 6 3# 5 8#"},
                 {"24 external teeth, 6 5mm holes", "24# 6# 5"},
                 {"L100 W60 H8", "100 60 8"},
                 {"at (10,20) and 1,2,3", "10 20 1 2 3"}});
}

TEST(Figures, Threads) {
  expectFigures({{"M6", "6"},
                 {"M6x20", "6 20"},
                 {"M8 × 1.25 × 20", "8 1.25 20"},
                 {"M10x1.5-6g", "10 1.5"},
                 {"1/4-20 UNC", "6.35 1.27"},
                 {"two #10-32 holes", "2# 4.826 0.794"},
                 {"4 M3 screws", "4# 3"},
                 {"10-24 mm", "10 24"}});
}

TEST(Figures, OtherLanguages) {
  expectFigures({{"Platte 12,5 x 0,125 cm, Länge 1.250,5 mm", "125 1.25 1250.5"},
                 {"直径80毫米，厚２厘米，M6螺孔", "80 20 6"},
                 {"пластина 100х60х5 мм, высота 3 см", "100 60 5 30"},
                 {"قطر ٤٠ مم", "40"},
                 {"1\u202f500 mm", "1500"}});
}

TEST(Figures, SkipsWhatIsNoDimension) {
  expectFigures({{"1. Draw a 3D part\n2) export it\n(3) then step 4", ""},
                 {"6061-T6 aluminium, 316L, stainless 304, S235", ""},
                 {"ISO 4762, DIN 6885-1, NEMA 17, IP67, a 6204 ball bearing, bearing 6305, 608ZZ", ""},
                 {"a single solid, in one piece, with one end closed and each one alike", ""},
                 {"a 24 V fan at 3000 rpm, 20% infill, the 2nd one", ""},
                 {"round the four vertical corners", ""},
                 {"one 8 mm hole, 304 mm of steel", "1# 8 304"}});
}

TEST(Figures, AreNumberedThroughTheConversation) {
  const Json dimensions = dimensionsOf({"a rod 20 mm long", "Thanks. Now add a Ø4 cross hole. Bye"});
  EXPECT_EQ(dimensions[1], Json::parse(R"({"id": "d2", "turn": 1, "text": "Ø4",
      "context": "Now add a Ø4 cross hole", "meaning": "diameter of the hole", "value": 4, "kind": "length"})"));
}

}  // namespace trammel
