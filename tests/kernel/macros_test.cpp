#include "design.hpp"
#include "executor/definitions.hpp"

namespace trammel {
namespace {

Design placing(const Design& design, const std::string& id, const std::string& macro, const Json& set,
               const std::array<double, 3>& at = {}, double angle = 0) {
  return design.then(id, "component", Json{{"use", macro}, {"set", set}, {"at", at}, {"angle", angle}}.dump());
}

Design part(const std::string& macro, const std::string& set) { return placing(Design(), "a", macro, json(set)); }

Json rowsOf(const std::string& macro, const std::string& parameter) {
  return builtInMacros().at(macro).at(1).written["parameters"][parameter]["choices"].json();
}

double hexagon(double acrossFlats) { return std::sqrt(3) / 2 * acrossFlats * acrossFlats; }

TEST(Macros, EachIsOneWeighedItemWithTheFacesThatItPublishes) {
  for (const auto& [name, versions] : builtInMacros()) {
    const Design design = part(name, "{}");
    const Json report = design.report();
    ASSERT_TRUE(report["ok"] == true) << name << troubleIn(report);
    ASSERT_EQ(report["bill"].size(), 1) << name;
    EXPECT_EQ(report["bill"][0]["quantity"], 1) << name;
    EXPECT_GT(report["bill"][0]["mass"], 0) << name;
    EXPECT_EQ(report["steps"].back()["new_faces"].size(), versions.at(1).faces.items.size()) << name;
    EXPECT_FALSE(refusalOf([&] { design.ask({{"op", "export"}, {"format", "stl"}}); })) << name;
  }
}

TEST(Macros, ScrewsNutsAndWashersHaveTheirStandardSizes) {
  const Design cap = part("cap_screw", "{'size': 'm8', 'length': 40}");
  EXPECT_TRUE(spans(cap, "a", "[-6.5, -6.5, -40, 6.5, 6.5, 8]"));
  EXPECT_TRUE(hasVolume(cap, frustum(disc(6.5), disc(8), 0.75) + disc(8) * 39.25 + disc(13) * 7.2 +
                                 frustum(disc(13), disc(11.4), 0.8) - hexagon(6) * 4));
  EXPECT_TRUE(holds(cap.checking("{'check': 'thread', 'faces': 'a.shank', 'standard': 'M8'}")));
  EXPECT_TRUE(spans(part("hex_screw", "{'size': 'M10', 'length': 30}"), "a", "[-9.2376, -8, -30, 9.2376, 8, 6.4]"));
  EXPECT_TRUE(spans(part("nut", "{'size': 'M12'}"), "a", "[-10.3923, -9, 0, 10.3923, 9, 10.8]"));
  EXPECT_TRUE(hasVolume(part("washer", "{'size': 'M10'}"), (disc(20) - disc(10.5)) * 2));
}

TEST(Macros, EverySizeOfScrewFitsItsWasherAndNut) {
  const Json rows = rowsOf("cap_screw", "size");
  for (const auto& [size, row] : rows.items()) {
    const double d = row["diameter"];
    Design design;
    for (const auto& [screw, x] : {std::pair<std::string, double>("cap_screw", 0), {"hex_screw", 100}}) {
      design = placing(design, screw, screw, {{"size", size}, {"length", 3 * d}}, {x, 0, 0});
      design = placing(design, screw + "_washer", "washer", {{"size", size}}, {x, 0, -d});
      design = placing(design, screw + "_nut", "nut", {{"size", size}}, {x, 0, -2.5 * d});
    }
    EXPECT_TRUE(holds(design)) << size;
  }
}

TEST(Macros, AScrewClashesWithAnotherSizeOfNut) {
  EXPECT_TRUE(
      failsCheck(placing(part("cap_screw", "{'size': 'M6'}"), "b", "nut", {{"size", "M5"}}, {0, 0, -12}), "overlap"));
}

TEST(Macros, ScrewsSeatInCounterbores) {
  const Design design =
      Design()
          .then("plate", "box", "{'size': [60, 30, 15]}")
          .then(
              "bolts", "hole",
              "{'body': 'plate', 'on': 'plate.top', 'standard': 'M6', 'counterbore': true, 'at': [[-20, 0], [20, 0]]}")
          .then("screw", "component", "{'use': 'cap_screw', 'holes': 'bolts.wall'}");
  EXPECT_TRUE(holds(design));
  EXPECT_TRUE(spans(design, "screw[1]", "[15, -5, -11.4, 25, 5, 14.6]"));
}

TEST(Macros, PinsAndGuides) {
  const double end = 8 - 2 * 1.6 * std::tan(15 * kDegree);
  EXPECT_TRUE(
      hasVolume(part("dowel", "{'diameter': 8, 'length': 30}"), disc(8) * 26.8 + 2 * frustum(disc(8), disc(end), 1.6)));
  EXPECT_TRUE(refuses(part("dowel", "{'diameter': 7}"), "bad_parameter", "7"));
  for (const double diameter : {2.0, 19.0, 80.0}) {
    const Design post = placing(Design(), "post", "guide_post", {{"diameter", diameter}, {"length", diameter}});
    EXPECT_TRUE(holds(
        placing(post, "bush", "guide_bush", {{"diameter", diameter}, {"length", diameter}})
            .checking("{'check': 'distance', 'between': ['post.side', 'bush.bore'], 'nearest': true, 'equals': 0}")));
  }
}

TEST(Macros, ASpringIsGroundFlatAtItsLength) {
  for (const auto& [wire, length, turns] : {std::tuple(2.5, 40.0, 6.0), {1, 80, 7.25}, {5, 17, 3}, {2, 31, 10.5}}) {
    const Design spring =
        placing(Design(), "a", "spring", {{"diameter", 20}, {"wire", wire}, {"length", length}, {"turns", turns}});
    EXPECT_TRUE(spans(spring, "a", Json({-10, -10, 0, 10, 10, length}).dump()));
    // The grinding takes less than a turn's worth from the whole helix.
    const double turn = disc(wire) * std::hypot(kPi * (20 - wire), length / turns);
    EXPECT_TRUE(holds(spring));
    EXPECT_NEAR(volumeIn(spring.report()), turn * (turns - 0.4), 0.4 * turn);
  }
  EXPECT_TRUE(refuses(part("spring", "{'wire': 3, 'turns': 10, 'length': 30}"), "parameter_out_of_range", "length"));
}

TEST(Macros, EverySizeOfPipeButtsAgainstItsFlange) {
  EXPECT_TRUE(hasVolume(part("pipe", "{'size': 'DN100', 'length': 500}"), (disc(114.3) - disc(102.26)) * 500));
  EXPECT_TRUE(holds(part("pipe_flange", "{'size': 'DN100'}")
                        .checking("{'check': 'holes', 'body': 'a', 'diameter': 19.1, 'count': 8, 'circle': 190.5}")
                        .checking("{'check': 'size', 'body': 'a', 'equals': [230, 230, 77]}")));
  const Json rows = rowsOf("pipe", "size");
  for (const auto& [size, row] : rows.items()) {
    const Json bore = row["outside"].get<double>() - 2 * row["wall"].get<double>();
    EXPECT_TRUE(holds(placing(placing(Design(), "a", "pipe_flange", {{"size", size}}), "b", "pipe", {{"size", size}})
                          .then("butt", "mate", "{'body': 'b', 'mates': [{'against': ['b.bottom', 'a.top']}]}")
                          .checking("{'check': 'diameter', 'faces': 'a.bore', 'equals': " + bore.dump() + "}")))
        << size;
  }
}

TEST(Macros, AFanIsOneSolidWithinItsDiameterAndHeight) {
  for (const auto& [blades, pitch, hub] : {std::tuple(2, 45, 37.5), {3, 5, 75.0}, {8, 20, 180.0}, {16, 45, 37.5}}) {
    const Design fan = placing(Design(), "a", "fan", {{"blades", blades}, {"pitch", pitch}, {"hub", hub}});
    EXPECT_TRUE(holds(fan.then("duct", "tube", "{'inner_diameter': 300.01, 'diameter': 400, 'height': 30}")
                          .checking("{'check': 'count', 'faces': 'a.tips', 'equals': " + std::to_string(blades) + "}")
                          .checking("{'check': 'size', 'body': 'a', 'equals': [null, null, 30]}")))
        << blades;
  }
}

TEST(Macros, BearingsHaveTheirBoundaryDimensions) {
  for (const auto& [designation, bore, outside, width] :
       {std::tuple(623, 3, 10, 4), {6010, 50, 80, 16}, {6204, 20, 47, 14}, {6312, 60, 130, 31}}) {
    const Json report =
        placing(Design(), "a", "ball_bearing", {{"designation", designation}})
            .checking(Json{{"check", "size"}, {"body", "a"}, {"equals", {outside, outside, width}}}.dump())
            .checking(Json{{"check", "diameter"}, {"faces", "a.bore"}, {"equals", bore}}.dump())
            .report();
    EXPECT_TRUE(report["ok"] == true) << troubleIn(report);
    EXPECT_TRUE(report["loose"].empty()) << report["loose"];
  }
  EXPECT_TRUE(refuses(part("ball_bearing", "{'designation': '6904'}"), "bad_parameter", "6904"));
}

TEST(Macros, ABallThatIsTooLargeOrBuriedStillClashes) {
  const Design ring = Design().then("ring", "tube", "{'diameter': 40, 'inner_diameter': 10, 'height': 20}");
  EXPECT_TRUE(holds(ring.then("ball", "sphere", "{'diameter': 10, 'at': [0, 0, 10]}")));
  EXPECT_TRUE(failsCheck(ring.then("ball", "sphere", "{'diameter': 10.05, 'at': [0, 0, 10]}"), "overlap"));
  EXPECT_TRUE(failsCheck(ring.then("ball", "sphere", "{'diameter': 4, 'at': [12, 0, 10]}"), "overlap"));
  EXPECT_TRUE(failsCheck(ring.then("ball", "sphere", "{'diameter': 100, 'at': [0, 0, 10]}"), "overlap"));
}

constexpr double kModule = 2;
constexpr double kBacklash = kModule / 20;

Design geared(const Design& design, const std::string& id, bool isRing, int teeth, double x = 0, double angle = 0,
              double pressureAngle = 20) {
  // Gears whose sides lie in one plane are slow to tell apart.
  return placing(design, id, isRing ? "ring_gear" : "spur_gear",
                 {{"module", kModule}, {"teeth", teeth}, {"width", x == 0 ? 6 : 4}, {"pressure_angle", pressureAngle}},
                 {x, 0, x == 0 ? 0.0 : 1.0}, angle);
}

TEST(Gears, FlanksFollowTheInvoluteAtTheStandardThickness) {
  for (const auto& [isRing, teeth, degrees] :
       {std::tuple(false, 12, 20.0), {false, 18, 20.0}, {false, 45, 14.5}, {false, 20, 25.0}, {true, 40, 20.0}}) {
    Design design = geared(Design(), "gear", isRing, teeth, 0, 0, degrees);
    const double angle = degrees * kDegree;
    const double pitch = kModule * teeth / 2;
    const double base = pitch * std::cos(angle);
    // On the pitch circle a tooth, or a ring's space, takes half the pitch, less or plus half the backlash.
    const double start = (kPi * kModule + (isRing ? kBacklash : -kBacklash)) / 4 / pitch + std::tan(angle) - angle;
    int probes = 0;
    for (const double height : {-0.3, -0.17, 0.0, 0.41, 0.9}) {
      const double roll = std::sqrt(std::pow((pitch + height * kModule) / base, 2) - 1);
      // A probe 0.1 off the flank along the string that unwinds it.
      const double string = base * roll + (isRing ? -0.1 : 0.1);
      for (const int side : {1, -1}) {
        const double x = base * std::cos(start - roll) - string * std::sin(start - roll);
        const double y = base * std::sin(start - roll) + string * std::cos(start - roll);
        const std::string id = "probe" + std::to_string(++probes);
        design = design.then(id, "sphere", Json{{"diameter", 0.02}, {"at", {x, side * y, 3}}}.dump())
                     .checking("{'check': 'distance', 'between': ['" + id +
                               "', 'gear.flanks'], 'nearest': true, 'equals': 0.09, 'tolerance': 0.001}");
      }
    }
    EXPECT_TRUE(holds(design)) << teeth;
  }
}

/// The second gear has rolled on by a share of a tooth.
Design meshing(bool isRing, int teeth, int pinion, double share) {
  const double distance = kModule * (teeth + (isRing ? -pinion : pinion)) / 2;
  return geared(geared(Design(), "wheel", isRing, teeth, 0, 360 * share / teeth), "pinion", false, pinion, distance,
                isRing ? 360 * share / pinion : 180 + (180 - 360 * share) / pinion);
}

TEST(Gears, MeshAtTheStandardDistanceWithHalfTheBacklashEachSide) {
  const Json gap = {{"check", "clearance"}, {"between", {"wheel", "pinion"}}, {"min", 0}};
  for (const auto& [isRing, teeth, pinion] :
       {std::tuple(false, 20, 19), {false, 31, 10}, {true, 30, 18}, {true, 36, 12}}) {
    for (const double share : {0.0, 0.19, 0.42}) {
      const Json report = meshing(isRing, teeth, pinion, share).checking(gap.dump()).report();
      ASSERT_TRUE(report["ok"] == true) << teeth << " " << share << troubleIn(report);
      const auto clearance =
          std::ranges::find_if(report["checks"], [](const Json& each) { return each["check"] == "clearance"; });
      EXPECT_NEAR(clearance->at("measured").front(), kBacklash / 2 * std::cos(20 * kDegree), 0.006) << *clearance;
    }
  }
}

TEST(Gears, ClashOutOfPhase) {
  const Design wheel = geared(Design(), "wheel", false, 20);
  EXPECT_TRUE(failsCheck(geared(wheel, "pinion", false, 20, 40, 189.5), "overlap"));
}

}  // namespace
}  // namespace trammel
