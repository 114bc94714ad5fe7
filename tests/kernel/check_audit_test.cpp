// What each check reports as measured, and the wrong parts that it must not pass.
#include <set>

#include "design.hpp"

namespace trammel {
namespace {

Design checked(const Design& design, const std::string& check) { return design.checking("{'check': " + check + "}"); }

Json measurementsOf(const Design& design, const std::string& check) {
  return checked(design, check).report()["checks"][0]["measurements"];
}

/// "diameter 4, count 2".
std::string measured(const Design& design, const std::string& check) {
  std::vector<std::string> all;
  for (const Json& each : measurementsOf(design, check))
    all.push_back(each["kind"].get<std::string>() + " " + show(each["value"].get<double>()));
  return listOf(all);
}

double lengthOf(const Json& line) {
  return gp_Pnt(line[0][0], line[0][1], line[0][2]).Distance({line[1][0], line[1][1], line[1][2]});
}

Design drilled(const std::string& args, const Design& design = plate(), const std::string& id = "h") {
  return design.then(id, "hole", "{'body': 'plate', 'on': 'plate.top', " + args + "}");
}

Design cut(const Design& design, const std::string& skill, const std::string& args) {
  return design.then("cut", skill, "{'body': 'plate', 'mode': 'cut', " + args + "}");
}

}  // namespace

TEST(Measurements, AreWhatWasMeasuredAndNotWhatWasWanted) {
  EXPECT_EQ(measured(plate(), "'size', 'body': 'plate', 'equals': [null, null, 4], 'tolerance': 2"), "extent 5");
  EXPECT_EQ(measured(plate(), "'volume', 'body': 'plate', 'equals': 1"), "volume 6000");
  EXPECT_EQ(measured(plate(), "'wall', 'body': 'plate', 'min': 3"), "thickness 5");
  EXPECT_EQ(measured(plate(), "'bounds', 'body': 'plate', 'min': [-20, null, 0]"), "position -20, position 0");
  EXPECT_EQ(measured(drilled("'standard': 'M8x1'"), "'holes', 'body': 'plate', 'standard': 'M8x1'"),
            "diameter 9, count 1");
}

TEST(Measurements, HaveNoDerivedForms) {
  const Design row =
      drilled("'diameter': 4, 'countersink': {'diameter': 5}, 'grid': {'count': [4, 1], 'pitch': [8, 1]}");
  EXPECT_EQ(measured(row, "'holes', 'body': 'plate', 'diameter': 4, 'pitch': [8, null]"),
            "diameter 4, count 4, pitch 8");
  EXPECT_EQ(measured(row, "'radius', 'faces': 'h.wall', 'equals': 2"), "radius 2");
  EXPECT_EQ(measured(row, "'angle', 'cone': 'h.countersink', 'equals': 90"), "angle 90");
  EXPECT_EQ(measured(row, "'symmetry', 'body': 'plate', 'order': 2"), "");
  EXPECT_EQ(measured(drilled("'diameter': 4, 'at': [[3, -7]]"),
                     "'holes', 'body': 'plate', 'diameter': 4, 'at': [[3, -7, 25]]"),
            "diameter 4, count 1, position 3, position -7");
}

TEST(Measurements, SayWhereTheyWereTaken) {
  std::set<Json> lines;
  for (const Json& side : measurementsOf(cube(), "'size', 'body': 'cube', 'equals': [10, 10, 10]")) {
    EXPECT_EQ(side["body"], "cube");
    EXPECT_TRUE(side["faces"].empty());
    EXPECT_NEAR(lengthOf(side["line"]), 10, 1e-5);
    lines.insert(side["line"]);
  }
  EXPECT_EQ(lines.size(), 3);
  const Json up = measurementsOf(plate(), "'distance', 'between': ['plate.top', 'plate.bottom'], 'equals': 5")[0];
  EXPECT_EQ(up, measurementsOf(plate(), "'distance', 'between': ['plate.bottom', 'plate.top'], 'equals': 5")[0]);
  EXPECT_NEAR(lengthOf(up["line"]), 5, 1e-5);
  EXPECT_EQ(up["faces"].size(), 2);
  const Design moved = plate().then("m", "move", "{'body': 'plate', 'by': [1, 2, 3]}");
  EXPECT_EQ(measurementsOf(moved, "'wall', 'body': 'plate', 'equals': 5")[0]["faces"], up["faces"]);
  const Design sieve = drilled("'diameter': 2, 'grid': {'count': [6, 5], 'pitch': [5, 5]}");
  const Json count = measurementsOf(sieve, "'count', 'faces': 'h.wall', 'equals': 30")[0];
  EXPECT_EQ(count["value"], 30);
  EXPECT_EQ(count["faces"].size(), 24);
}

TEST(Measurements, GiveNoOneValueForFacesThatDiffer) {
  const Design two = drilled("'diameter': 5, 'at': [[10, 0]]", drilled("'diameter': 4"), "other");
  EXPECT_EQ(measured(two, "'holes', 'body': 'plate', 'diameter': 4, 'count': 2, 'tolerance': 1"), "");
  EXPECT_EQ(measured(two, "'diameter', 'faces': '%CYLINDER', 'equals': 4, 'tolerance': 1"), "");
}

TEST(Parameters, PassOnWhatTheyCover) {
  EXPECT_EQ(Design("{'t': {'value': 5, 'covers': ['d3']}}").report()["parameters"][0]["covers"], json("['d3']"));
  EXPECT_EQ(Design("{'t': {'value': 5, 'covers': [3]}}").report()["error"]["code"], "bad_parameter");
}

TEST(CheckAudit, OneThatMeasuresNothingFails) {
  const Design cone = Design().then("c", "cone", "{'diameter': 10, 'height': 10}");
  EXPECT_TRUE(failsCheck(checked(cone, "'wall', 'body': 'c', 'min': 1"), "no wall"));
  EXPECT_TRUE(failsCheck(checked(cone, "'symmetry', 'body': 'c', 'order': 1"), "nothing would be measured"));
  EXPECT_TRUE(failsCheck(checked(cone, "'position', 'faces': 'c.side', 'at': [[null, null, null]]"), "nothing would"));
  EXPECT_TRUE(failsCheck(checked(cone, "'distance', 'between': ['c.side', 'c.side'], 'equals': 0"), "same face"));
  EXPECT_TRUE(failsCheck(checked(cone, "'angle', 'between': ['c.side', 'c.side'], 'equals': 0"), "same face"));
  EXPECT_TRUE(failsCheck(checked(drilled("'diameter': 4"), "'passes_through', 'body': 'plate', 'through': ['plate']"),
                         "same body"));
  EXPECT_TRUE(
      failsCheck(checked(drilled("'diameter': 4"), "'holes', 'body': 'plate', 'diameter': 4, 'at': [[null, null, 5]]"),
                 "places nothing"));
}

TEST(CheckAudit, NoHolesIsAStatementAndMeasuresNone) {
  const std::string none = "'holes', 'body': 'plate', 'diameter': 4, 'count': 0";
  EXPECT_TRUE(holds(checked(plate(), none)));
  EXPECT_EQ(measured(plate(), none), "");
  EXPECT_TRUE(failsCheck(checked(drilled("'diameter': 4"), none), "is 1, wanted 0"));
  EXPECT_TRUE(failsCheck(checked(plate(), none + ", 'at': [[0, 0, null]]"), "no hole to be at"));
  EXPECT_TRUE(failsCheck(checked(plate(), "'holes', 'body': 'plate', 'diameter': 4"), "no holes"));
}

TEST(CheckAudit, AGrooveIsNoHoleAndAReliefIsNoWayThrough) {
  const Design grooved = cut(plate(), "tube", "'diameter': 20, 'inner_diameter': 16, 'height': 2, 'at': [0, 0, 3]");
  EXPECT_TRUE(failsCheck(checked(grooved, "'holes', 'body': 'plate', 'diameter': 20"), "no holes"));
  const Design block = Design().then("plate", "box", "{'size': [40, 40, 20]}");
  const Design relieved =
      cut(drilled("'diameter': 10, 'depth': 13", block), "cylinder", "'diameter': 12, 'height': 6, 'at': [0, 0, 7]");
  EXPECT_TRUE(failsCheck(checked(relieved, "'holes', 'body': 'plate', 'diameter': 10, 'through': true"), "1 blind"));
  EXPECT_TRUE(failsCheck(checked(relieved.then("pin", "cylinder", "{'diameter': 10, 'height': 20, 'at': [0, 0, 8]}"),
                                 "'passes_through', 'body': 'pin', 'through': ['plate']"),
                         "blind hole"));
}

TEST(CheckAudit, ADepthIsFromTheSurfaceOrACounterboresSeat) {
  const std::string deep = "'holes', 'body': 'plate', 'diameter': 4, 'depth': ";
  const Design sunk = drilled("'diameter': 4, 'depth': 4, 'countersink': {'diameter': 6}");
  EXPECT_TRUE(failsCheck(checked(sunk, deep + "3"), "is 4, wanted 3"));
  const Design bored = drilled("'diameter': 4, 'depth': 4, 'counterbore': {'diameter': 6, 'depth': 1}");
  for (const char* depth : {"3", "4"}) EXPECT_TRUE(holds(checked(bored, deep + depth)));
}

TEST(CheckAudit, ACornerIsNotItsSupplement) {
  const auto wedge = [](int x) {
    return Design().then("w", "extrude",
                         std::format("{{'distance': 9, 'profile': [{{'path': [[0, 0], {{'at': [40, 0], 'name': 'a'}}, "
                                     "[{}, '20 * sqrt(3)'], {{'at': [0, 0], 'name': 'b'}}]}}]}}",
                                     x));
  };
  const std::string between = "'angle', 'between': ['w.a', 'w.b'], 'equals': ";
  EXPECT_TRUE(failsCheck(checked(wedge(20), between + "120"), "is 60, wanted 120"));
  EXPECT_TRUE(holds(checked(wedge(20), between + "60")));
  EXPECT_TRUE(holds(checked(wedge(-20), between + "120")));
  // The planes of the obtuse corner are inclined at 60, which is no measurement of the corner.
  EXPECT_EQ(measured(wedge(-20), between + "60"), "angle 120");
}

TEST(CheckAudit, NoSelectedFaceIsSkipped) {
  const Design mixed =
      plate()
          .then("c", "chamfer", "{'body': 'plate', 'edges': 'plate.top and plate.left', 'distance': 1}")
          .then("f", "fillet", "{'body': 'plate', 'edges': 'plate.top and plate.right', 'radius': 1}");
  EXPECT_TRUE(holds(checked(mixed, "'chamfer', 'faces': 'c.face', 'equals': 1")));
  EXPECT_TRUE(failsCheck(checked(mixed, "'chamfer', 'faces': 'c.face or plate.front', 'equals': 1"), "not a chamfer"));
  const Design allRound = cube().then("c", "chamfer", "{'body': 'cube', 'edges': '%LINE', 'distance': 1}");
  EXPECT_TRUE(holds(checked(allRound, "'chamfer', 'faces': 'c.face', 'equals': 1")));

  const Design points =
      drilled("'diameter': 3, 'depth': 2, 'at': [[9, 0]]", drilled("'diameter': 3, 'depth': 2, 'point': 118"), "flat");
  EXPECT_TRUE(failsCheck(checked(points, "'angle', 'cone': 'h.bottom or flat.bottom', 'equals': 118"), "not a cone"));

  const Design fitted =
      drilled("'diameter': 5, 'fit': 'H7', 'at': [[12, 0]]", drilled("'diameter': 6, 'fit': 'H7'"), "small")
          .then("pin", "cylinder", "{'diameter': 6, 'height': 5}")
          .then("class", "fit", "{'body': 'pin', 'on': 'pin.side', 'class': 'g6'}");
  EXPECT_TRUE(holds(checked(fitted, "'fit', 'between': ['h.wall', 'pin.side'], 'is': 'clearance'")));
  EXPECT_TRUE(failsCheck(checked(fitted, "'fit', 'between': ['h.wall or small.wall', 'pin.side'], 'is': 'clearance'"),
                         "wanted clearance"));
}

TEST(CheckAudit, ATaperHasNoOneRadius) {
  const Design horn =
      Design().then("l", "loft",
                    "{'sections': [{'profile': [{'circle': 10}]}, {'offset': 20, 'profile': [{'circle': 14}]}, "
                    "{'offset': 40, 'profile': [{'circle': 30}]}]}");
  EXPECT_TRUE(
      failsCheck(checked(horn, "'diameter', 'faces': 'l.side', 'equals': 14, 'tolerance': 3"), "no one radius"));
}

TEST(CheckAudit, TeethAreSeparateAndEvenlySpacedOnOneAxis) {
  const Design pins = Design()
                          .then("base", "box", "{'size': [90, 30, 2]}")
                          .then("p", "cylinder",
                                "{'body': 'base', 'mode': 'add', 'diameter': 10, 'height': 9, 'at': [-30, 0, 0], "
                                "'repeat': {'count': 3, 'move': [30, 0, 0]}}");
  EXPECT_TRUE(failsCheck(checked(pins, "'gear', 'faces': 'p.side', 'teeth': 3, 'module': 2"), "equal teeth"));
  // A groove makes ten tips of five teeth.
  const Design split =
      Design()
          .then("w", "extrude",
                "{'distance': 9, 'profile': [{'circle': 24, 'name': 'tip'}, {'rect': [8, 3], 'at': [12, 0], 'around': "
                "5, 'cut': true}]}")
          .then("g", "tube",
                "{'body': 'w', 'mode': 'cut', 'diameter': 30, 'inner_diameter': 22, 'height': 1, 'at': [0, 0, 4]}");
  EXPECT_TRUE(failsCheck(checked(split, "'gear', 'faces': 'w.tip', 'teeth': 10, 'module': 2"), "is 5, wanted 10"));
}

TEST(CheckAudit, NotchesAreNoTeeth) {
  const auto notched = [](double depth) {
    return checked(Design().then("w", "extrude",
                                 std::format("{{'distance': 5, 'profile': [{{'circle': 44, 'name': 'tip'}}, "
                                             "{{'rect': [{}, 3], 'at': [22, 0], 'around': 20, 'cut': true}}]}}",
                                             2 * depth)),
                   "'gear', 'faces': 'w.tip', 'teeth': 20, 'module': 2");
  };
  EXPECT_TRUE(holds(notched(4.5)));
  EXPECT_TRUE(failsCheck(notched(2), "too shallow"));
  EXPECT_TRUE(failsCheck(notched(0.2), "equal teeth"));
}

TEST(CheckAudit, ATaperingWallIsMeasuredAtItsThinEnd) {
  const auto thinnestOf = [](const Design& design) {
    return measurementsOf(design, "'wall', 'body': 'a', 'min': 1").at(0)["value"].get<double>();
  };
  const Design wedge =
      Design().then("a", "extrude", "{'distance': 50, 'profile': [{'path': [[0, 0], [200, 0], [0, 40]]}]}");
  EXPECT_NEAR(thinnestOf(wedge), 0, 0.01);
  EXPECT_TRUE(failsCheck(checked(wedge, "'wall', 'body': 'a', 'min': 1"), "wanted at least 1"));
  EXPECT_NEAR(thinnestOf(Design().then("a", "cone", "{'diameter': 40, 'height': 200}")), 0, 0.01);
  // Square to one side, from the rim of the small end.
  const double half = std::atan(0.05);
  EXPECT_NEAR(thinnestOf(Design().then("a", "cone", "{'diameter': 12, 'top_diameter': 2, 'height': 100}")),
              2 * std::cos(half) / std::cos(2 * half), 0.01);
}

TEST(CheckAudit, FacesAreOfTheBodyThatIsNamed) {
  const Design two =
      drilled("'diameter': 4").then("tube", "tube", "{'diameter': 9, 'wall': 1, 'height': 9, 'at': [60, 0, 0]}");
  EXPECT_TRUE(failsCheck(checked(two, "'wall', 'body': 'plate', 'faces': 'tube', 'min': 3"), "not of plate"));
  EXPECT_TRUE(failsCheck(checked(two, "'holes', 'body': 'tube', 'faces': 'plate', 'diameter': 7"), "not of tube"));
}

TEST(CheckAudit, OnlyWhatIsInAHolePassesThroughIt) {
  // A peg hangs from an arm, whose leg goes down past the plate's edge.
  const auto hooked = [](int length) {
    return checked(
        drilled("'diameter': 4")
            .then("arm", "box", "{'size': [60, 4, 2], 'at': [0, 0, 6]}")
            .then("leg", "box", "{'body': 'arm', 'mode': 'add', 'size': [4, 4, 9], 'at': [28, 0, -2]}")
            .then("peg", "cylinder",
                  std::format("{{'body': 'arm', 'mode': 'add', 'diameter': 3, 'height': {}, 'at': [0, 0, {}]}}", length,
                              6 - length)),
        "'passes_through', 'body': 'arm', 'through': ['plate']");
  };
  EXPECT_TRUE(holds(hooked(6)));
  EXPECT_TRUE(failsCheck(hooked(2), "stops 4 short"));
}

TEST(CheckAudit, AThreadHasAHand) {
  const auto stud = [](const std::string& hand) {
    return Design()
        .then("p", "cylinder", "{'diameter': 8, 'height': 9}")
        .then("t", "thread", "{'body': 'p', 'on': 'p.side', 'standard': 'M8', 'hand': '" + hand + "'}");
  };
  const std::string check = "'thread', 'faces': 't', 'standard': 'M8'";
  EXPECT_TRUE(holds(checked(stud("right"), check)));
  EXPECT_TRUE(holds(checked(stud("left"), check + ", 'hand': 'left'")));
  EXPECT_TRUE(failsCheck(checked(stud("left"), check), "is left-handed"));
  EXPECT_TRUE(failsCheck(checked(stud("right"), check + ", 'hand': 'left'"), "is right-handed"));
  const Design nut = drilled("'diameter': 6.8")
                         .then("t", "thread", "{'body': 'plate', 'on': 'h.wall', 'standard': 'M8', 'hand': 'left'}");
  EXPECT_TRUE(failsCheck(checked(nut, "'holes', 'body': 'plate', 'standard': 'M8', 'type': 'tapped'"), "M8 LH"));
}

TEST(CheckAudit, APatternIsAsEvenAsItsToleranceAsks) {
  const Design row = drilled("'diameter': 2, 'at': [[-10, 0], [0.04, 0], [10, 0]]");
  const std::string pitch = "'holes', 'body': 'plate', 'diameter': 2, 'pitch': [10, null]";
  EXPECT_TRUE(failsCheck(checked(row, pitch), "even grid"));
  EXPECT_TRUE(holds(checked(row, pitch + ", 'tolerance': 0.1")));
  const Design ring = drilled("'diameter': 2, 'at': [[10, 0], [0.04, 10], [-10, 0], [0, -10]]");
  const std::string circle = "'holes', 'body': 'plate', 'diameter': 2, 'circle': 20";
  EXPECT_TRUE(failsCheck(checked(ring, circle), "uneven"));
  EXPECT_TRUE(holds(checked(ring, circle + ", 'tolerance': 0.1")));
  EXPECT_TRUE(failsCheck(checked(drilled("'diameter': 2, 'at': [[0, 0], [8, 6]]"), pitch), "rows run along"));
}

TEST(CheckAudit, AThreadIsTheOneThatWasNamed) {
  // Ø7 is both the tap drill of M8x1 and a loose hole for M6.
  const Design tapped = drilled("'standard': 'M8x1', 'type': 'tapped'");
  EXPECT_TRUE(holds(checked(tapped, "'holes', 'body': 'plate', 'standard': 'M8x1', 'type': 'tapped'")));
  EXPECT_TRUE(
      failsCheck(checked(tapped, "'holes', 'body': 'plate', 'standard': 'M6', 'type': 'loose'"), "tapped M8x1"));
  EXPECT_TRUE(failsCheck(
      checked(drilled("'diameter': 7"), "'holes', 'body': 'plate', 'standard': 'M8x1', 'type': 'tapped'"), "is 0"));
  EXPECT_TRUE(failsCheck(
      checked(tapped, "'holes', 'body': 'plate', 'standard': 'M8', 'type': 'tapped', 'tolerance': 0.5"), "is 0"));
}

TEST(CheckAudit, AThreadIsNoLongerThanItsFace) {
  const Design stud = Design()
                          .then("p", "cylinder", "{'diameter': 8, 'height': 40}")
                          .then("t", "thread", "{'body': 'p', 'on': 'p.side', 'standard': 'M8', 'from': 0, 'to': 30}");
  const std::string check = "'thread', 'faces': 't.face', 'standard': 'M8', 'length': 30";
  EXPECT_TRUE(holds(checked(stud, check)));
  EXPECT_TRUE(
      failsCheck(checked(stud.then("s", "split", "{'body': 'p', 'plane': 'XY', 'offset': 10, 'keep': 'back'}"), check),
                 "is 10, wanted 30"));
}

TEST(CheckAudit, AThreadsLengthMayCountItsLeadIn) {
  const Design stud = Design()
                          .then("p", "cylinder", "{'diameter': 8, 'height': 6}")
                          .then("c", "chamfer", "{'body': 'p', 'edges': 'outer(p.top)', 'distance': 1}");
  const Design noted = stud.then("t", "thread", "{'body': 'p', 'on': 'p.side', 'standard': 'M8'}");
  const std::string check = "'thread', 'faces': 't', 'standard': 'M8', 'length': ";
  for (const char* length : {"5", "6"}) EXPECT_TRUE(holds(checked(noted, check + length)));
  EXPECT_TRUE(failsCheck(checked(noted, check + "7"), "is 6, wanted 7"));
  const Design modelled =
      stud.then("t", "thread", "{'body': 'p', 'on': 'p.side', 'standard': 'M8', 'modelled': true, 'from': 2, 'to': 5}");
  EXPECT_TRUE(holds(checked(modelled, "'thread', 'faces': 't', 'standard': 'M8'")));
}

TEST(CheckAudit, AChamferMayBeOfAnySize) {
  const auto holdsOn = [](const Design& design, const std::string& edges, const std::string& size) {
    return holds(
        checked(design.then("c", "chamfer", "{'body': 'cube', 'edges': '" + edges + "', 'distance': " + size + "}"),
                "'chamfer', 'faces': 'c.face', 'equals': " + size));
  };
  EXPECT_TRUE(holdsOn(cube(), "cube.top and cube.left", "9"));
  EXPECT_TRUE(holdsOn(cube(), "|Z", "4"));
  EXPECT_TRUE(holdsOn(cube(), "%LINE", "3"));
  EXPECT_TRUE(holdsOn(cube(), "outer(cube.top)", "4.5"));
  EXPECT_TRUE(holdsOn(Design().then("cube", "cylinder", "{'diameter': 10, 'height': 5}"), "outer(cube.top)", "4.5"));
  for (const char* sides : {"3", "6"}) {
    const Design prism = Design().then(
        "cube", "extrude",
        std::format("{{'distance': 9, 'profile': [{{'polygon': {{'sides': {}, 'across_flats': 12}}}}]}}", sides));
    EXPECT_TRUE(holdsOn(prism, "|Z", "2")) << sides;
    EXPECT_TRUE(holdsOn(prism, "outer(cube.top)", "2")) << sides;
  }
}

TEST(CheckAudit, ABlendMayFollowAFreeCurve) {
  const Design oval = Design()
                          .then("a", "extrude", "{'distance': 10, 'profile': [{'ellipse': [40, 20]}]}")
                          .then("c", "chamfer", "{'body': 'a', 'edges': 'outer(a.top)', 'distance': 1}");
  EXPECT_TRUE(holds(checked(oval, "'chamfer', 'faces': 'c.face', 'equals': 1")));
  EXPECT_TRUE(failsCheck(checked(oval, "'chamfer', 'faces': 'c.face', 'equals': 1.02"), "wanted 1.02"));
  const Design pierced =
      Design()
          .then("a", "cylinder", "{'diameter': 20, 'height': 50}")
          .then("b", "cylinder",
                "{'body': 'a', 'mode': 'cut', 'diameter': 8, 'height': 40, 'at': [-20, 0, 25], 'axis': 'X'}")
          .then("f", "fillet", "{'body': 'a', 'edges': 'a.side and b.side', 'radius': 1.23}");
  EXPECT_TRUE(holds(checked(pierced, "'radius', 'faces': 'f.face', 'equals': 1.23")));
  EXPECT_TRUE(failsCheck(checked(pierced, "'radius', 'faces': 'f.face', 'equals': 1.25"), "wanted 1.25"));
}

TEST(CheckAudit, AGridIsFilledByParallelHoles) {
  const Design shelves = cut(plate(), "box", "'size': [30, 40, 1], 'at': [0, 0, 2]");
  EXPECT_TRUE(failsCheck(checked(drilled("'diameter': 3, 'at': [[-5, -5], [5, 5]]", shelves),
                                 "'holes', 'body': 'plate', 'diameter': 3, 'count': 4, 'pitch': [10, 10]"),
                         "do not fill"));
  const Design crossed =
      drilled("'diameter': 3, 'at': [[10, 0]]")
          .then("side", "hole", "{'body': 'plate', 'on': 'plate.front', 'diameter': 3, 'at': [[-10, 2.5]]}");
  EXPECT_TRUE(
      failsCheck(checked(crossed, "'holes', 'body': 'plate', 'diameter': 3, 'pitch': [20, null]"), "not parallel"));
}

TEST(CheckEntries, KeepTheirPartsApartFromTheirSentence) {
  const Json wall = checked(plate(), "'wall', 'body': 'plate', 'min': 6").report()["checks"][0];
  EXPECT_EQ(wall["title"], "wall of plate");
  EXPECT_TRUE(says(wall["finding"], "is 5, wanted at least 6"));
  EXPECT_EQ(wall["message"], "wall of plate: " + wall["finding"].get<std::string>());
  EXPECT_NEAR(wall["measured"]["the thinnest wall"].get<double>(), 5, 1e-6);
}

TEST(Warnings, AreApartFromNotesAndPassUpThroughAGroup) {
  const Json steps =
      Design()
          .then("g", "group",
                "{'steps': [{'id': 'p', 'skill': 'box', 'args': {'size': [9, 9, 2]}}, "
                "{'id': 'h', 'skill': 'hole', 'args': {'body': 'p', 'on': '>Z', 'diameter': 3, 'depth': 4}}]}")
          .report()["steps"];
  EXPECT_EQ(steps.back()["warnings"], json("['A hole breaks through, though it has a depth']"));
  EXPECT_EQ(steps.back()["notes"], json("['2 steps']"));
  EXPECT_TRUE(says(steps.back()["summary"], "; WARNING: A hole breaks through"));
}

}  // namespace trammel
