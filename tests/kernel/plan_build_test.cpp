#include <gtest/gtest.h>

#include <numbers>

#include "api/kernel.hpp"

namespace trammel {
namespace {

constexpr double kHalfTurn = std::numbers::pi;

double disc(double diameter) { return kHalfTurn * diameter * diameter / 4; }

/// What rounding takes from a square corner.
double spandrel(double radius) { return (1 - kHalfTurn / 4) * radius * radius; }

/// Plans and builds a request, expects every check to hold and every dimension to be verified, and compares volumes.
void expectVolume(const std::string& request, double volume, const Json& set = Json::object()) {
  SCOPED_TRACE(request);
  Kernel kernel;
  const Json plan = kernel.handle({{{"op", "plan"}, {"text", request}}}).result;
  ASSERT_TRUE(plan.contains("design")) << plan["error"];
  EXPECT_EQ(plan["unused"], Json::array());
  const Json audit =
      kernel.handle({{{"op", "audit"}, {"document", plan["design"]}, {"set", set}, {"turns", {{{"text", request}}}}}})
          .result;
  const Json& report = audit["report"];
  ASSERT_TRUE(report["ok"]) << report["steps"].back() << report["checks"];
  for (const Json& each : audit.at("requirements"))
    EXPECT_TRUE(each["state"] == "verified" || !set.empty()) << each["text"] << each["meaning"] << each["finding"];
  EXPECT_TRUE(audit["notices"].empty() || !set.empty()) << audit["notices"];
  EXPECT_NEAR(report["bodies"][0]["volume"], volume, volume * 1e-6);
}

}  // namespace

TEST(PlanBuild, Flanges) {
  const std::string flange = "flange 90 OD, 12 thick, 40 bore, eight 7 mm holes on a 70 mm bolt circle";
  expectVolume(flange, (disc(90) - disc(40) - 8 * disc(7)) * 12);
  expectVolume(flange, (disc(120) - disc(40) - 5 * disc(7)) * 12, {{"outside_diameter", 120}, {"hole_count", 5}});
  expectVolume("blind steel flange, radius 50, 12 thick, 4 M10 holes on a bolt circle radius of 37.5",
               (disc(100) - 4 * disc(11)) * 12);
  expectVolume("flange Ø60 x 8, centred at X = 0, Y = 0, bottom at Z = 0, Ø6 bore, 3x Ø6 on 40 PCD",
               (disc(60) - 4 * disc(6)) * 8);
}

TEST(PlanBuild, Spacers) {
  // Pappus: each chamfer is a triangle of 0.5 mm² whose centroid lies a third of a millimetre in.
  expectVolume("bush Ø20 x Ø12 x 30, 1 x 45° chamfer both ends",
               (disc(20) - disc(12)) * 30 - 2 * 0.5 * 2 * kHalfTurn * (10 - 1.0 / 3));
  expectVolume("M3 x 10 spacer, 7 OD", (disc(7) - disc(3.4)) * 10);
}

TEST(PlanBuild, Plates) {
  expectVolume("plate 120 x 80 x 5, four M5 holes 10 mm from the edges, R6 corners, 25 mm centre hole",
               (120 * 80 - 4 * spandrel(6) - 4 * disc(5.5) - disc(25)) * 5);
  expectVolume("plate 200 x 100 x 10, 3 x 2 grid of Ø8 holes, 4 deep, at 40 pitch", 200000 - 6 * disc(8) * 4);
  expectVolume("plate 150 x 50 x 5, five 6 mm holes in a row, 15 from the edges", (7500 - 5 * disc(6)) * 5);
  expectVolume("plate 4\" x 3\" x 1/4\" with 4 1/4-20 tapped holes on a 3\" x 2\" pattern",
               (12 - 4 * disc(0.201)) * 0.25 * 25.4 * 25.4 * 25.4);
  expectVolume("block 90 x 50 x 10, counterbored M4 holes at X = ±30, Y = ±15, 3 mm chamfer on the corners",
               (4500 - 2 * 9) * 10 - 4 * (disc(8) * 4.4 + disc(4.5) * 5.6));
}

TEST(PlanBuild, Brackets) {
  const double section = (60 + 40 - 4) * 4;
  expectVolume("L-bracket 60 x 40 x 30, 4 thick, two 5 mm holes in each leg, 15 apart, 10 from the end",
               section * 30 - 4 * disc(5) * 4);
  expectVolume("90 degree bracket, legs 60 and 40, 30 wide, 4 thick, inside radius 3, six 4 mm holes",
               (section + spandrel(3)) * 30 - 6 * disc(4) * 4);
}

TEST(PlanBuild, Boxes) {
  expectVolume("open box 120 x 80 x 50, 3 mm walls, 4 mm floor, R8 corners",
               (120 * 80 - 4 * spandrel(8)) * 50 - (114 * 74 - 4 * spandrel(5)) * 46);
  // Corners this round would cut into a cavity whose own corners were sharp.
  const double round = (4800 - 4 * spandrel(6)) * 20 - (78 * 58 - 4 * spandrel(5)) * 19;
  expectVolume("tray 80 x 60 x 20, 1 mm walls, R6 corners", round);
  expectVolume("tray 80 x 60 x 20, 2 mm walls, R2 corners", round, {{"corner_radius", 6}, {"wall", 1}});
  expectVolume("tray 80 x 60 x 20, 2 mm walls, R1 corners", (4800 - 4 * spandrel(1)) * 20 - 76 * 56 * 18);
  expectVolume("tray, inside dimensions 100 x 50 x 20, 2 mm walls, four 4 mm holes in the floor 12 from the edges",
               104 * 54 * 22 - 100 * 50 * 20 - 4 * disc(4) * 2);
}

}  // namespace trammel
