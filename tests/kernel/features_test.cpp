#include "design.hpp"

namespace trammel {
namespace {

Design drilled(const std::string& args, const Design& base = plate()) {
  return base.then("h", "hole", "{'body': 'plate', " + args + "}");
}
Design shaft(double diameter = 20, double length = 40) {
  return Design().then("s", "cylinder", std::format("{{'diameter': {}, 'height': {}}}", diameter, length));
}

/// The area that a flat of this width cuts from a circle.
double circularSegment(double radius, double width) {
  const double half = std::asin(width / 2 / radius);
  return radius * radius * (half - std::sin(2 * half) / 2);
}

/// What the basic profile's groove takes from each millimetre of length, by Pappus's theorem.
double grooveArea(double face, double floor, double floorWidth, double pitch) {
  const double depth = std::abs(face - floor);
  const double mouthWidth = floorWidth + 2 * depth * std::tan(30 * kDegree);
  const double centroid = floor + (face - floor) * (floorWidth + 2 * mouthWidth) / (3 * (floorWidth + mouthWidth));
  return depth * (floorWidth + mouthWidth) / 2 * 2 * kPi * centroid / pitch;
}

}  // namespace

TEST(Parts, BlockFlangeBracketAndShaft) {
  EXPECT_TRUE(
      hasVolume(Design()
                    .then("b", "box", "{'size': [100, 60, 20]}")
                    .then("h", "hole",
                          "{'body': 'b', 'on': 'b.top', 'diameter': 8, 'grid': {'count': [2, 2], 'pitch': [70, 40]}}")
                    .then("c", "chamfer", "{'body': 'b', 'edges': 'outer(b.top)', 'distance': 2, 'expect': 4}"),
                120000 - 80 * disc(8) - (2 * 320 - 4 * 8.0 / 3)));
  const Design flange =
      Design("{'od': 80, 't': 10}")
          .then("d", "cylinder", "{'diameter': 'od', 'height': 't'}")
          .then("bore", "hole", "{'body': 'd', 'on': 'd.top', 'diameter': 30}")
          .then("bolts", "hole", "{'body': 'd', 'on': 'd.top', 'diameter': 6, 'polar': {'count': 6, 'diameter': 60}}")
          .then("rim", "fillet", "{'body': 'd', 'edges': 'd.side and (d.top or d.bottom)', 'radius': 1.5}");
  const auto volume = [](double od, double t) {
    return t * (disc(od) - disc(30) - 6 * disc(6)) - 2 * spandrel(1.5) * kPi * (od - 2 * spandrelCentroid(1.5));
  };
  EXPECT_TRUE(hasVolume(flange, volume(80, 10)));
  EXPECT_TRUE(hasVolume(flange.with("od", 120).with("t", "1/2 in"), volume(120, 12.7)));
  const Design stepped =
      Design()
          .then("s", "cylinder", "{'diameter': 20, 'height': 120, 'axis': 'X'}")
          .then("m", "cylinder",
                "{'body': 's', 'mode': 'add', 'diameter': 30, 'height': 60, 'at': [30, 0, 0], 'axis': 'X'}")
          .then("ends", "chamfer", "{'body': 's', 'edges': '<X or >X', 'distance': 1}")
          .then("key", "keyway",
                "{'body': 's', 'on': 'm.side', 'from': 40, 'to': 80, 'width': 6, 'depth': 3, 'ends': 'square'}");
  EXPECT_TRUE(hasVolume(stepped, 60 * (disc(20) + disc(30)) - 2 * kPi * (10 - 1.0 / 3) -
                                     40 * (circularSegment(15, 6) + 6 * (std::sqrt(216) - 12))));
  const Design bracket = Design()
                             .then("b", "box", "{'size': [80, 50, 8]}")
                             .then("back", "box", "{'body': 'b', 'mode': 'add', 'size': [80, 8, 50], 'at': [0, 21, 8]}")
                             .then("g", "rib",
                                   "{'body': 'b', 'plane': 'YZ', 'offset': 20, 'thickness': 8, 'path': [[17, 38], "
                                   "[-13, 8]], 'mirror': 'YZ'}")
                             .then("heel", "fillet", "{'body': 'b', 'edges': '>Y and <Z', 'radius': 2}");
  EXPECT_TRUE(hasVolume(bracket, 64000 + 2 * 8 * 450 - 80 * spandrel(2)));
}

TEST(Hole, TakesItsShapeFromItsArguments) {
  EXPECT_TRUE(hasVolume(
      drilled("'on': '<Z', 'at': [[10, 5]], 'diameter': 4, 'depth': 4, 'counterbore': {'diameter': 8, 'depth': 1}")
          .checking("{'check': 'holes', 'body': 'plate', 'diameter': 4, 'at': [[10, 5, null]], 'depth': 4, 'through': "
                    "false}"),
      6000 - 3 * disc(4) - disc(8)));
  EXPECT_TRUE(hasVolume(drilled("'on': '>Z', 'diameter': 4, 'countersink': {'diameter': 8, 'angle': 90}"),
                        6000 - 3 * disc(4) - frustum(disc(8), disc(4), 2)));
  EXPECT_TRUE(hasVolume(drilled("'on': '>Z', 'diameter': 4, 'depth': 2, 'point': 90"), 6000 - disc(4) * (2 + 2.0 / 3)));
  EXPECT_TRUE(hasVolume(drilled("'on': '>X', 'at': [[-5, 2.5]], 'diameter': 2, 'depth': 6, 'repeat': {'count': 2, "
                                "'move': [0, 10, 0]}, 'mirror': 'YZ'"),
                        6000 - 24 * kPi));
  EXPECT_TRUE(hasVolume(drilled("'plane': 'XY', 'offset': 3, 'diameter': 2"), 6000 - 3 * kPi));
  const Design tube = Design().then(
      "plate", "extrude",
      "{'plane': 'YZ', 'distance': 50, 'profile': [{'rect': [30, 20]}, {'rect': [24, 14], 'cut': true}]}");
  EXPECT_TRUE(
      hasVolume(drilled("'on': '>Z', 'at': [[25, 0]], 'diameter': 5, 'until': 'next'", tube), 13200 - 3 * disc(5)));
  EXPECT_TRUE(hasVolume(drilled("'on': '>Z', 'at': [[25, 0]], 'diameter': 5", tube), 13200 - 6 * disc(5)));
}

TEST(Hole, StartsAndEndsAtTangentFaces) {
  const Design dome = Design()
                          .then("plate", "sphere", "{'diameter': 10}")
                          .then("s", "split", "{'body': 'plate', 'plane': 'XY', 'keep': 'front'}");
  EXPECT_TRUE(hasVolume(drilled("'on': 's.face', 'diameter': 6", dome), 2 * kPi * 64 / 3));
  const Design rod = Design().then("plate", "cylinder", "{'diameter': 10, 'height': 20}");
  // Two cylinders of radii 5 and 2 that cross at a right angle share 123.097, by numerical integration.
  for (const std::string plane : {"XZ", "YZ"}) {
    EXPECT_TRUE(hasVolume(drilled("'plane': '" + plane + "', 'offset': 5, 'at': [[0, 10]], 'diameter': 4", rod),
                          20 * disc(10) - 123.097, 1e-5));
  }
}

TEST(Hole, TakesItsSizeFromAStandard) {
  const Design block = Design().then("plate", "box", "{'size': [40, 30, 20]}");
  EXPECT_TRUE(hasVolume(drilled("'on': '>Z', 'standard': 'M6'", block), 24000 - 20 * disc(6.6)));
  const Design tapped = drilled("'on': '>Z', 'standard': 'm6', 'type': 'tapped', 'depth': 10", block);
  EXPECT_TRUE(hasVolume(tapped.checking("{'check': 'thread', 'faces': 'h.wall', 'standard': 'M6', 'length': 10}"),
                        24000 - 10 * disc(5)));
  EXPECT_TRUE(holds(drilled("'on': '>Z', 'standard': 'M6', 'counterbore': true", block)
                        .checking("{'check': 'holes', 'body': 'plate', 'diameter': 11, 'through': false}")));
  EXPECT_TRUE(hasVolume(drilled("'on': '>Z', 'standard': '1/4-20', 'type': 'tapped'", block),
                        24000 - 20 * disc(0.201 * 25.4), 1e-5));
  EXPECT_TRUE(refuses(drilled("'on': '>Z', 'standard': 'M6.3'"), "unknown_standard"));
  EXPECT_TRUE(refuses(drilled("'on': '>Z', 'standard': 'M6', 'counterbore': true"), "bad_value", "deep"));
}

TEST(Hole, SaysWhatItRanInto) {
  EXPECT_TRUE(says(drilled("'on': '>Z', 'diameter': 4").summary(), "pierces plate.bottom, plate.top"));
  EXPECT_FALSE(
      says(drilled("'on': '>Z', 'diameter': 4, 'counterbore': {'diameter': 8, 'depth': 1}").summary(), "WARNING"));
  EXPECT_TRUE(says(drilled("'on': '>Z', 'diameter': 4, 'at': [[0, 0], [19, 0]]").summary(),
                   "h[1] breaks out sideways through plate.right"));
  EXPECT_TRUE(says(drilled("'on': '>Z', 'diameter': 4, 'depth': 6").summary(), "breaks through"));
  EXPECT_TRUE(
      refuses(drilled("'on': '>Z', 'diameter': 3, 'at': [[-10, 0], [0, 0], [10, 0], [30, 0]]"), "no_effect", "h[3]"));
  EXPECT_TRUE(refuses(drilled("'on': '|Z', 'diameter': 3"), "not_coplanar"));
  EXPECT_TRUE(refuses(shaft().then("h", "hole", "{'body': 's', 'on': 's.side', 'diameter': 3}"), "not_planar"));
}

TEST(Pocket, CutsIntoItsFace) {
  const auto pocket = [](const std::string& args) {
    return plate().then("p", "pocket", "{'body': 'plate', 'on': '<Z', " + args + "}");
  };
  EXPECT_TRUE(hasVolume(pocket("'depth': 2, 'profile': [{'rect': [10, 6], 'radius': 1}]")
                            .checking("{'check': 'distance', 'between': ['p.bottom', 'plate.top'], 'equals': 3}"),
                        6000 - 2 * (60 - 4 * spandrel(1))));
  EXPECT_TRUE(hasVolume(pocket("'until': 'through', 'profile': [{'rect': [10, 6]}]"), 5700));
  EXPECT_TRUE(refuses(pocket("'depth': 2, 'profile': [{'circle': 3, 'at': [90, 0]}]"), "no_effect"));
}

TEST(Blend, HasItsClosedFormVolume) {
  const double r = 4.99;
  const double core = 10 - 2 * r;
  EXPECT_TRUE(hasVolume(cube().then("f", "fillet", "{'body': 'cube', 'edges': '%LINE', 'radius': 4.99}"),
                        core * core * (core + 6 * r) + 3 * core * kPi * r * r + 4 * kPi * r * r * r / 3));
  EXPECT_TRUE(hasVolume(drilled("'on': '>Z', 'diameter': 6")
                            .then("f", "fillet", "{'body': 'plate', 'edges': '|Z', 'radius': 3, 'expect': 4}"),
                        5820));
  const Design uneven = cube().then(
      "c", "chamfer",
      "{'body': 'cube', 'edges': 'cube.top and cube.left', 'distance': 3, 'second': 1, 'face': 'cube.top'}");
  EXPECT_TRUE(hasVolume(uneven.checking("{'check': 'size', 'faces': 'cube.top', 'equals': [7, 10, 0]}")
                            .checking("{'check': 'chamfer', 'faces': 'c', 'equals': 3, 'second': 1}"),
                        985));
  EXPECT_TRUE(
      refuses(cube().then("c", "chamfer", "{'body': 'cube', 'edges': '>Z', 'distance': 3, 'second': 1, 'face': '<Z'}"),
              "bad_value"));
}

TEST(Blend, NamesTheLargestSizeThatWorks) {
  EXPECT_TRUE(refuses(cube().then("f", "fillet", "{'body': 'cube', 'edges': '%LINE', 'radius': 6}"), "fillet_too_large",
                      "works is 4.99"));
  EXPECT_TRUE(refuses(plate().then("c", "chamfer", "{'body': 'plate', 'edges': '>Z', 'distance': 7}"),
                      "chamfer_too_large", "is 5 wide"));
}

TEST(Blend, NeverLosesOrBreaksIntoAFeature) {
  const Design cornerHole = drilled("'on': '>Z', 'at': [[-17, -12]], 'diameter': 3");
  EXPECT_TRUE(
      refuses(cornerHole.then("f", "fillet", "{'body': 'plate', 'edges': '|Z', 'radius': 10}"), "fillet_too_large"));
  EXPECT_TRUE(refuses(cornerHole.then("c", "chamfer", "{'body': 'plate', 'edges': '|Z', 'distance': 10}"),
                      "chamfer_too_large"));
  // The cavity touches none of the faces that the fillet trims.
  const Design hollow = cube().then("s", "shell", "{'body': 'cube', 'thickness': 0.5}");
  EXPECT_TRUE(refuses(hollow.then("f", "fillet", "{'body': 'cube', 'edges': 'cube.top and cube.left', 'radius': 3}"),
                      "fillet_too_large", "works is 1.7"));
  const Design bubble =
      cube().then("v", "sphere", "{'body': 'cube', 'mode': 'cut', 'diameter': 0.4, 'at': [-4.6, 0, 9.6]}");
  EXPECT_TRUE(refuses(bubble.then("c", "chamfer", "{'body': 'cube', 'edges': 'cube.top and cube.left', 'distance': 4}"),
                      "chamfer_too_large"));
}

TEST(Blend, SaysWhenItSpreads) {
  const Design rounded = plate().then("f", "fillet", "{'body': 'plate', 'edges': '|Z', 'radius': 3}");
  EXPECT_TRUE(
      says(rounded.then("g", "fillet", "{'body': 'plate', 'edges': 'plate.top and plate.left', 'radius': 1}").summary(),
           "from 1 to 8 edges"));
  EXPECT_TRUE(
      refuses(rounded.then("g", "fillet", "{'body': 'plate', 'edges': '|Z', 'radius': 1}"), "no_effect", "tangent"));
}

TEST(Shell, LeavesItsWall) {
  const Design box = Design().then("b", "box", "{'size': [40, 30, 10]}");
  const auto shell = [](const Design& design, const std::string& args) {
    return design.then("w", "shell", "{'body': 'b', " + args + "}");
  };
  EXPECT_TRUE(hasVolume(shell(box, "'open': 'b.top', 'thickness': 2")
                            .checking("{'check': 'distance', 'between': ['w.inner(b.bottom)', 'w.rim'], 'equals': 8}"),
                        12000 - 36 * 26 * 8));
  EXPECT_TRUE(hasVolume(shell(box, "'open': 'b.top or b.left', 'thickness': 2"), 12000 - 38 * 26 * 8));
  EXPECT_TRUE(hasVolume(shell(box, "'open': '|Z', 'thickness': 2"), 12000 - 36 * 26 * 10));
  EXPECT_TRUE(hasVolume(shell(box, "'thickness': 2"), 12000 - 36 * 26 * 6));
  EXPECT_TRUE(hasVolume(shell(box, "'thickness': 1, 'outward': true"), 42 * 32 * 12 - 12000));
  EXPECT_TRUE(hasVolume(shell(box, "'open': '>Z', 'thickness': 1, 'outward': true")
                            .then("f", "fillet", "{'body': 'b', 'edges': '|Z and (<X or >X)', 'radius': 1}"),
                        42 * 32 * 11 - 12000 - 44 * spandrel(1)));
  const auto rounded = [&](double radius) {
    return box.then("f", "fillet", std::format("{{'body': 'b', 'edges': '|Z', 'radius': {}}}", radius));
  };
  EXPECT_TRUE(hasVolume(shell(rounded(5), "'open': '>Z', 'thickness': 3"),
                        10 * (1200 - 4 * spandrel(5)) - 7 * (34 * 24 - 4 * spandrel(2))));
  EXPECT_TRUE(hasVolume(
      shell(rounded(2), "'open': '>Z', 'thickness': 3").checking("{'check': 'count', 'faces': 'w.rim', 'equals': 1}"),
      10 * (1200 - 4 * spandrel(2)) - 7 * 34 * 24));
  // OCCT alone never returns from this one.
  const Design domed = box.then("f", "fillet", "{'body': 'b', 'edges': '>Z', 'radius': 3}");
  EXPECT_TRUE(hasVolume(shell(domed, "'open': '<Z', 'thickness': 3"),
                        12000 - spandrel(3) * 140 + 4 * 27 * (5.0 / 3 - kPi / 2) - 7 * 34 * 24));
}

TEST(Shell, LeavesThinPartsSolid) {
  const Design arm =
      Design().then("b", "extrude",
                    "{'distance': 20, 'profile': [{'path': [[0, 0], [40, 0], [40, 20], [4, 20], [4, 40], [0, 40]]}]}");
  EXPECT_TRUE(
      hasVolume(arm.then("w", "shell", "{'body': 'b', 'open': '>Z', 'thickness': 3}"), 20 * 880 - 17 * 34 * 14));
  const Design bevelled = Design()
                              .then("b", "box", "{'size': [40, 30, 10]}")
                              .then("c", "chamfer", "{'body': 'b', 'edges': '<Z', 'distance': 1}");
  EXPECT_TRUE(hasVolume(bevelled.then("w", "shell", "{'body': 'b', 'open': '>Z', 'thickness': 3}"),
                        12000 - 70 + 4.0 / 3 - 7 * 34 * 24));
}

TEST(Shell, RefusesAWallThatLeavesNoCavity) {
  EXPECT_TRUE(refuses(Design()
                          .then("b", "box", "{'size': [40, 30, 10]}")
                          .then("w", "shell", "{'body': 'b', 'open': '>Z', 'thickness': 12}"),
                      "shell_too_thick", "works is 9.99"));
  EXPECT_TRUE(refuses(shaft(20, 20).then("w", "shell", "{'body': 's', 'open': '>Z', 'thickness': 12}"),
                      "shell_too_thick", "works is 9.9"));
}

TEST(Draft, NarrowsAwayFromTheNeutralPlane) {
  EXPECT_TRUE(hasVolume(
      cube()
          .then("d", "draft", "{'body': 'cube', 'faces': 'cube.side', 'angle': 'atan(0.2)', 'neutral': 'cube.bottom'}")
          .checking("{'check': 'size', 'faces': 'cube.top', 'equals': [6, 6, 0]}"),
      frustum(100, 36, 10)));
  EXPECT_TRUE(
      refuses(cube().then("d", "draft", "{'body': 'cube', 'faces': 'cube.side', 'angle': 40}"), "draft_failed"));
  EXPECT_TRUE(refuses(cube().then("d", "draft", "{'body': 'cube', 'faces': 'cube.top', 'angle': 4}"), "draft_failed",
                      "parallel"));
}

TEST(Rib, FillsUpToTheBody) {
  const Design angle = Design().then("l", "extrude",
                                     "{'plane': 'XZ', 'distance': 20, 'symmetric': true, 'profile': [{'path': [[0, 0], "
                                     "[22, 0], [22, 2], [2, 2], [2, 22], [0, 22]]}]}");
  const auto rib = [&](const std::string& args) {
    return angle.then("r", "rib", "{'body': 'l', 'plane': 'XZ', 'thickness': 2, " + args + "}");
  };
  EXPECT_TRUE(hasVolume(rib("'path': [[6, 8], [8, 6]]"), 1680 + 100));
  EXPECT_TRUE(hasVolume(rib("'path': [[22, 2], [2, 22]]"), 1680 + 400));
  EXPECT_TRUE(refuses(rib("'path': [[6, 8], [8, 8]]"), "nothing_to_reach"));
}

TEST(Bodies, CombineAndSplit) {
  const Design two = cube().then("b", "box", "{'size': [10, 10, 10], 'at': [5, 0, 0]}");
  EXPECT_TRUE(hasVolume(two.then("u", "boolean", "{'body': 'cube', 'mode': 'add', 'tools': ['b']}"), 1500));
  EXPECT_TRUE(hasVolume(two.then("u", "boolean", "{'body': 'cube', 'mode': 'intersect', 'tools': ['b']}"), 500));
  EXPECT_TRUE(
      hasVolume(two.then("u", "boolean", "{'body': 'cube', 'mode': 'cut', 'tools': ['b'], 'keep': true}"), 1500));
  EXPECT_TRUE(refuses(two.then("u", "boolean", "{'body': 'cube', 'mode': 'cut', 'tools': ['cube']}"), "bad_value"));
  EXPECT_TRUE(spans(cube().then("lid", "split", "{'body': 'cube', 'on': 'cube.top', 'offset': -2}"), "lid",
                    "[-5, -5, 8, 5, 5, 10]"));
  EXPECT_TRUE(
      hasVolume(cube().then("s", "split", "{'body': 'cube', 'plane': 'YZ', 'offset': 2, 'keep': 'back'}"), 700));
  EXPECT_TRUE(refuses(cube().then("s", "split", "{'body': 'cube', 'plane': 'XY'}"), "no_effect"));
}

TEST(Shafts, TakeGroovesKeywaysAndFits) {
  const Design hub = Design().then("s", "tube", "{'diameter': 50, 'inner_diameter': 20, 'height': 10}");
  EXPECT_TRUE(hasVolume(shaft().then("g", "groove", "{'body': 's', 'on': 's.side', 'at': 5, 'width': 2, 'depth': 1}"),
                        38 * disc(20) + 2 * disc(18)));
  EXPECT_TRUE(hasVolume(hub.then("g", "groove", "{'body': 's', 'on': 's.bore', 'at': 5, 'width': 2, 'diameter': 24}"),
                        10 * disc(50) - 8 * disc(20) - 2 * disc(24)));
  EXPECT_TRUE(refuses(shaft().then("g", "groove", "{'body': 's', 'on': 's.side', 'at': 45, 'width': 2, 'depth': 1}"),
                      "bad_value", "0 to 40"));
  // A shaft of 20 takes a 6 × 6 key, 3.5 deep in the shaft and 2.8 in the hub.
  EXPECT_TRUE(hasVolume(shaft().then("k", "keyway", "{'body': 's', 'on': 's.side'}"),
                        40 * (disc(20) - circularSegment(10, 6) - 6 * (std::sqrt(91) - 6.5))));
  EXPECT_TRUE(hasVolume(hub.then("k", "keyway", "{'body': 's', 'on': 's.bore'}"),
                        10 * (disc(50) - disc(20) - 6 * (12.8 - std::sqrt(91)) + circularSegment(10, 6))));
  EXPECT_TRUE(
      holds(shaft()
                .then("k", "keyway", "{'body': 's', 'on': 's.side', 'from': 5, 'to': 30}")
                .checking("{'check': 'bounds', 'faces': 'k.bottom', 'min': [6.5, -3, 5], 'max': [6.5, 3, 30]}")));
  EXPECT_TRUE(refuses(shaft().then("k", "keyway", "{'body': 's', 'on': 's.top'}"), "not_round"));
  const Design fitted = hub.then("p", "cylinder", "{'diameter': 20, 'height': 30}")
                            .then("f", "fit", "{'body': 's', 'on': 's.bore', 'class': 'H7'}");
  EXPECT_TRUE(says(fitted.summary(), "20 to 20.021"));
  EXPECT_TRUE(failsCheck(fitted.then("g", "fit", "{'body': 'p', 'on': 'p.side', 'class': 'g6'}")
                             .checking("{'check': 'fit', 'between': ['s.bore', 'p.side'], 'is': 'interference'}"),
                         "clearance, with play from 0.007 to 0.041"));
  EXPECT_TRUE(refuses(fitted.then("g", "fit", "{'body': 'p', 'on': 'p.side', 'class': 'H7'}"), "bad_value"));
}

TEST(Thread, IsNotedUnlessModelled) {
  const Design noted = shaft(8, 20).then("t", "thread", "{'body': 's', 'on': 's.side', 'standard': 'M8', 'from': 8}");
  EXPECT_TRUE(hasVolume(noted.checking("{'check': 'thread', 'faces': 't.face', 'standard': 'M8x1.25', 'length': 12}"),
                        20 * disc(8)));
  EXPECT_EQ(noted.report()["bodies"][0]["callouts"], json("[{'face': 's.side', 'text': 'M8'}]"));
  EXPECT_TRUE(refuses(shaft(10, 20).then("t", "thread", "{'body': 's', 'on': 's.side', 'standard': 'M8'}"),
                      "thread_size", "Ø8"));
}

TEST(Thread, ModelledHasItsClosedFormVolume) {
  const double pitch = 1.25;
  const double outside = grooveArea(4, 4 - 5 * std::sqrt(3) / 16 * pitch, pitch / 4, pitch);
  const auto threaded = [](const Design& design, const std::string& args) {
    return design.then("t", "thread", "{'body': 's', 'standard': 'M8', 'modelled': true, " + args + "}");
  };
  EXPECT_TRUE(hasVolume(threaded(shaft(8, 20), "'on': 's.side'"), 20 * (disc(8) - outside), 1e-5));
  const Design bolt = shaft(8, 6).then("head", "cylinder",
                                       "{'body': 's', 'mode': 'add', 'diameter': 13, 'height': 3, 'at': [0, 0, 6]}");
  EXPECT_TRUE(
      hasVolume(threaded(bolt, "'on': 's.side', 'hand': 'left'"), 3 * disc(13) + 6 * (disc(8) - outside), 1e-5));
  EXPECT_TRUE(
      hasVolume(threaded(shaft(8, 10), "'on': 's.side', 'from': 2, 'to': 6.1"), 10 * disc(8) - 4.1 * outside, 1e-5));
  EXPECT_EQ(threaded(shaft(8, 5), "'on': 's.side'").count("faces", "s.top or s.bottom"), 2);
  // A hollow shaft has its groove cut by a boolean, where a solid one is sewn.
  const Design hollow = Design().then("s", "tube", "{'diameter': 8, 'inner_diameter': 3, 'height': 5}");
  EXPECT_TRUE(hasVolume(threaded(hollow, "'on': 's.side'"), 5 * (disc(8) - disc(3) - outside), 1e-5));
  const Design nut = Design().then("s", "tube", "{'diameter': 13, 'inner_diameter': 6.8, 'height': 5}");
  EXPECT_TRUE(hasVolume(threaded(nut, "'on': 's.bore'"),
                        5 * (disc(13) - disc(6.8) - grooveArea(3.4, 4, pitch / 8, pitch)), 1e-5));
  const Design pointed =
      threaded(shaft(8, 6).then("c", "chamfer", "{'body': 's', 'edges': '>Z', 'distance': 1}"), "'on': 's.side'");
  EXPECT_TRUE(holds(pointed.checking("{'check': 'size', 'body': 's', 'equals': [8, 8, 6]}")));
}

TEST(Thread, WindsTheWayOfItsHand) {
  // A quarter of a turn anticlockwise from +X, a right-hand groove has risen a quarter of a pitch.
  for (const std::string hand : {"right", "left"}) {
    const Design probed =
        shaft(8, 5)
            .then("t", "thread",
                  "{'body': 's', 'on': 's.side', 'standard': 'M8', 'modelled': true, 'hand': '" + hand + "'}")
            .then("probe", "sphere", "{'diameter': 0.2, 'at': [0, 3.75, 2.8125]}");
    EXPECT_EQ(probed.report()["interferences"].size(), hand == "right" ? 0 : 1) << hand;
  }
}

}  // namespace trammel
