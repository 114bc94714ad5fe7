#include "design.hpp"

namespace trammel {
namespace {

Design solid(const std::string& skill, const std::string& args) { return Design().then("a", skill, args); }
Design prism(const std::string& shapes) { return solid("extrude", "{'distance': 1, 'profile': [" + shapes + "]}"); }

}  // namespace

TEST(Blocks, HaveTheirClosedFormVolumesAndPlaces) {
  EXPECT_TRUE(hasVolume(solid("box", "{'min': [1, 2, 3], 'max': [3, 5, 7]}"), 24));
  EXPECT_TRUE(spans(solid("box", "{'size': [2, 4, 6], 'at': [1, 1, 1]}"), "a", "[0, -1, 1, 2, 3, 7]"));
  EXPECT_TRUE(hasVolume(solid("cylinder", "{'diameter': 6, 'height': 5, 'axis': [1, 2, 3]}"), disc(6) * 5));
  EXPECT_TRUE(spans(solid("cylinder", "{'diameter': 6, 'height': 5, 'axis': '-x', 'at': [1, 0, 0]}"), "a",
                    "[-4, -3, -3, 1, 3, 3]"));
  EXPECT_TRUE(
      hasVolume(solid("cone", "{'diameter': 6, 'top_diameter': 2, 'height': 5}"), frustum(disc(6), disc(2), 5)));
  EXPECT_TRUE(hasVolume(solid("cone", "{'diameter': 6, 'height': 5}"), disc(6) * 5 / 3));
  EXPECT_TRUE(hasVolume(solid("tube", "{'diameter': 10, 'wall': 1, 'height': 5}"), (disc(10) - disc(8)) * 5));
  EXPECT_TRUE(hasVolume(solid("sphere", "{'diameter': 6}"), 36 * kPi));
  EXPECT_TRUE(hasVolume(solid("torus", "{'diameter': 20, 'tube_diameter': 4}"), disc(4) * 20 * kPi));
  EXPECT_TRUE(
      spans(solid("torus", "{'diameter': 20, 'tube_diameter': 4, 'axis': 'Y'}"), "a", "[-12, -2, -12, 12, 2, 12]"));
}

TEST(Blocks, RefuseImpossibleSizes) {
  EXPECT_TRUE(refuses(solid("box", "{'min': [0, 0, 0], 'max': [1, -1, 1]}"), "bad_value"));
  EXPECT_TRUE(refuses(solid("box", "{'size': [1, 1, 1], 'min': [0, 0, 0]}"), "conflicting_arguments"));
  EXPECT_TRUE(
      refuses(solid("cylinder", "{'diameter': 6, 'height': 5, 'axis': [0, 0, 0]}"), "bad_value", "no direction"));
  EXPECT_TRUE(refuses(solid("cone", "{'diameter': 0, 'height': 5}"), "bad_value"));
  EXPECT_TRUE(refuses(solid("tube", "{'diameter': 6, 'wall': 3, 'height': 5}"), "bad_value"));
  EXPECT_TRUE(refuses(solid("sphere", "{'diameter': 0}"), "bad_value"));
  EXPECT_TRUE(refuses(solid("torus", "{'diameter': 4, 'tube_diameter': 5}"), "self_intersection"));
}

TEST(Profile, ShapesHaveTheirClosedFormAreas) {
  EXPECT_TRUE(hasVolume(prism("{'rect': [115, 50], 'radius': 5}, {'slot': {'overall': 90, 'width': 12}, 'cut': true}"),
                        115 * 50 - 4 * spandrel(5) - 78 * 12 - disc(12)));
  EXPECT_TRUE(hasVolume(prism("{'rect': [20, 10], 'radius': 5}"), 100 + disc(10)));
  EXPECT_TRUE(hasVolume(prism("{'slot': {'overall': 6, 'width': 6}}"), disc(6)));
  EXPECT_TRUE(hasVolume(prism("{'polygon': {'sides': 6, 'across_flats': 10}}"), 50 * std::sqrt(3)));
  EXPECT_TRUE(hasVolume(prism("{'ellipse': [4, 10], 'angle': 30}"), 10 * kPi));
  EXPECT_TRUE(hasVolume(prism("{'circle': 40}, {'circle': 4, 'at': [15, 0], 'around': 5, 'cut': true}"),
                        disc(40) - 5 * disc(4)));
  EXPECT_TRUE(hasVolume(prism("{'rect': [10, 2]}, {'rect': [2, 10]}"), 36));
  const double lean = std::asin(3.0 / 20);
  EXPECT_TRUE(hasVolume(
      prism(
          "{'hull': [{'at': [0, 0], 'diameter': 10}, {'at': [20, 0], 'diameter': 4}, {'at': [5, 0], 'diameter': 1}]}"),
      7 * 20 * std::cos(lean) + 25 * (kPi / 2 + lean) + 4 * (kPi / 2 - lean)));
  EXPECT_TRUE(hasVolume(prism("{'hull': [{'at': [0, 0], 'diameter': 2}, {'at': [5, 0], 'diameter': 2}, {'at': [10, 0], "
                              "'diameter': 2}, {'at': [0, 10], 'diameter': 2}]}"),
                        50 + 20 + std::sqrt(200) + kPi));
}

TEST(Profile, OffsetsKeepOrRoundCorners) {
  EXPECT_TRUE(hasVolume(prism("{'rect': [10, 6]}, {'offset': 1}"), 96));
  EXPECT_TRUE(hasVolume(prism("{'rect': [10, 6]}, {'offset': 1, 'round': true}"), 92 + kPi));
  EXPECT_TRUE(hasVolume(prism("{'rect': [20, 16]}, {'circle': 4, 'cut': true}, {'offset': -1}"), 18 * 14 - disc(6)));
  EXPECT_TRUE(hasVolume(prism("{'circle': 10}, {'offset': -2}"), disc(6)));
  EXPECT_TRUE(refuses(prism("{'rect': [10, 6]}, {'offset': -4}"), "bad_profile"));
  EXPECT_TRUE(refuses(prism("{'circle': 4}, {'offset': -3}"), "bad_profile"));
}

TEST(Profile, PathsTakeEveryKindOfMove) {
  EXPECT_TRUE(hasVolume(prism("{'path': [[0, 0], [0, 4], [3, 4], [3, 0], [0, 0]]}"), 12));
  EXPECT_TRUE(hasVolume(prism("{'path': [[0, 0], {'by': [10, 0]}, {'length': 10, 'angle': 120}]}"), 25 * std::sqrt(3)));
  EXPECT_TRUE(hasVolume(prism("{'path': [[-5, 0], [5, 0], {'through': [0, 5], 'to': [-5, 0]}]}"), disc(10) / 2));
  EXPECT_TRUE(hasVolume(
      prism("{'path': [[0, 0], [10, 0], {'to': [10, 4], 'tangent': true}, {'length': 10}, {'turn': 180, 'arc': 2}]}"),
      40 + disc(4)));
  EXPECT_TRUE(hasVolume(prism("{'path': [[0, 0], [5, 0], {'to': [0, 5], 'arc': 5}]}"), disc(10) / 4));
  EXPECT_TRUE(hasVolume(prism("{'path': [[0, 0], [5, 0], {'to': [0, 5], 'arc': -5}]}"), spandrel(5)));
  EXPECT_TRUE(hasVolume(
      prism(
          "{'path': [{'at': [0, 0], 'radius': 10}, [60, 0], [60, 6], {'at': [6, 6], 'radius': 4}, [6, 40], [0, 40]]}"),
      564 - spandrel(10) + spandrel(4)));
  EXPECT_TRUE(hasVolume(prism("{'path': [[5, 0]  , [1, 1]], 'sectors': 4}"), 20));
  // Three points with even chords give a parabola, which holds two thirds of its box.
  EXPECT_TRUE(hasVolume(prism("{'path': [[-3, 0], {'spline': [[0, 4], [3, 0]]}]}"), 16));
  EXPECT_TRUE(hasVolume(prism("{'spline': [[10, 0], [7.0711, 7.0711], [0, 10], [-7.0711, 7.0711], [-10, 0], [-7.0711, "
                              "-7.0711], [0, -10], [7.0711, -7.0711]]}"),
                        disc(20), 0.01));
  const Design halfDisc = prism("{'path': [[-5, 0], {'at': [5, 0], 'radius': 1}, {'through': [0, 5], 'to': [-5, 0]}]}");
  EXPECT_TRUE(holds(halfDisc.checking("{'check': 'radius', 'faces': 'a.corner', 'equals': 1}")));
}

TEST(Profile, NamedSegmentsBecomeFaces) {
  const Design wedge = prism(
      "{'path': [{'at': [0, 0], 'name': 'back'}, [4, 0], {'at': [0, 3], 'name': 'Slope'}]}, {'circle': 1, 'at': [1, "
      "1], 'cut': true, 'name': 'eye'}");
  EXPECT_TRUE(says(wedge.inspect("faces", "a.slope"), "area 5,"));
  EXPECT_TRUE(says(wedge.inspect("faces", "a.back"), "facing -X"));
  EXPECT_TRUE(says(wedge.inspect("faces", "a.eye"), "cylinder R0.5"));
  EXPECT_EQ(wedge.count("faces", "a.side"), 4);
}

TEST(Profile, TextIsAsTallAsAskedAndKeepsItsCounters) {
  // DejaVu Sans draws I as a rectangle of 202 by 1493 units.
  EXPECT_TRUE(hasVolume(prism("{'text': 'I', 'height': 14.93}"), 2.02 * 14.93));
  const Design sign = plate().then(
      "t", "pocket", "{'body': 'plate', 'on': '>Z', 'depth': 1, 'profile': [{'text': 'BØ 8я', 'height': 6}]}");
  EXPECT_TRUE(holds(sign));
  EXPECT_EQ(sign.count("faces", "plate.top"), 1 + 2 + 2 + 2 + 1);
  EXPECT_TRUE(refuses(prism("{'text': '底', 'height': 5}"), "bad_profile", "底"));
}

TEST(Profile, RefusesWithThePlace) {
  EXPECT_TRUE(refuses(prism("{'path': [[0, 0], [10, 10], [10, 0], [0, 10]]}"), "profile_crosses_itself", "[5, 5]"));
  EXPECT_TRUE(refuses(prism("{'path': [[0, 0], [10, 0], [5, 0], [5, 5]]}"), "profile_crosses_itself"));
  EXPECT_TRUE(refuses(prism("{'spline': [[0, 0], [10, 10], [10, 0], [0, 10]]}"), "profile_crosses_itself"));
  EXPECT_TRUE(refuses(prism("{'rect': [10, 6], 'radius': 4}"), "bad_profile", "corner at"));
  EXPECT_TRUE(
      refuses(prism("{'rect': [10, 6]}, {'circle': 2, 'at': [20, 0], 'cut': true}"), "no_effect", "profile[1]"));
  EXPECT_TRUE(refuses(prism("{'rect': [10, 6]}, {'circle': 2}"), "no_effect", "cut"));
  EXPECT_TRUE(refuses(prism("{'circle': 4, 'radius': 1}"), "conflicting_arguments"));
}

TEST(Extrude, FollowsItsPlaneAndExtent) {
  const std::string square = "'profile': [{'rect': [2, 4], 'at': [1, 2]}]}";
  EXPECT_TRUE(spans(solid("extrude", "{'plane': 'xz', 'distance': 5, " + square), "a", "[0, -5, 0, 2, 0, 4]"));
  EXPECT_TRUE(spans(solid("extrude", "{'plane': 'XZ', 'from': 5, 'to': 25, " + square), "a", "[0, 5, 0, 2, 25, 4]"));
  EXPECT_TRUE(
      spans(solid("extrude", "{'plane': 'YZ', 'offset': 3, 'distance': -5, " + square), "a", "[-2, 0, 0, 3, 2, 4]"));
  EXPECT_TRUE(spans(solid("extrude", "{'distance': 6, 'symmetric': true, " + square), "a", "[0, 0, -3, 2, 4, 3]"));
  EXPECT_TRUE(spans(plate().then("a", "extrude", "{'on': 'plate.bottom', 'distance': 3, " + square), "a",
                    "[0, 0, -3, 2, 4, 0]"));
  EXPECT_TRUE(
      says(solid("extrude", "{'plane': 'XZ', 'from': 25, 'to': 5, " + square).inspect("faces", "a.top"), "facing -Y"));
  EXPECT_TRUE(refuses(solid("extrude", "{'distance': 0, " + square), "bad_value"));
}

TEST(Extrude, StopsWhereUntilSays) {
  const Design channel = Design().then(
      "c", "extrude",
      "{'plane': 'YZ', 'distance': 50, 'profile': [{'rect': [30, 20]}, {'rect': [24, 14], 'cut': true}]}");
  const double walls = 50 * (600 - 336);
  const std::string rod = "'body': 'c', 'profile': [{'circle': 4, 'at': [25, 0]}]}";
  EXPECT_TRUE(hasVolume(channel.then("a", "extrude", "{'mode': 'cut', 'on': '>Z', 'until': 'through', " + rod),
                        walls - 6 * disc(4)));
  EXPECT_TRUE(hasVolume(channel.then("a", "extrude", "{'mode': 'cut', 'on': '>Z', 'until': 'next', " + rod),
                        walls - 3 * disc(4)));
  EXPECT_TRUE(hasVolume(channel.then("a", "extrude", "{'mode': 'add', 'offset': -7, 'until': 'next', " + rod),
                        walls + 14 * disc(4)));
  EXPECT_TRUE(hasVolume(channel.then("a", "extrude", "{'mode': 'add', 'offset': 15, 'until': 'next', " + rod),
                        walls + 5 * disc(4)));
  EXPECT_TRUE(
      refuses(channel.then("a", "extrude",
                           "{'body': 'c', 'mode': 'add', 'offset': 15, 'until': 'next', 'profile': [{'circle': 4}]}"),
              "nothing_to_reach"));
  const Design ramp = Design().then(
      "r", "extrude",
      "{'plane': 'XZ', 'distance': 9, 'profile': [{'path': [[0, 20], {'at': [10, 30], 'name': 'under'}, [0, 30]]}]}");
  EXPECT_TRUE(hasVolume(ramp.then("a", "extrude", "{'until': 'r.under', 'profile': [{'circle': 2, 'at': [5, -4]}]}"),
                        450 + 25 * kPi));
}

TEST(Extrude, Tapers) {
  EXPECT_TRUE(hasVolume(solid("extrude", "{'distance': 3, 'taper': 45, 'profile': [{'rect': [10, 10]}]}"),
                        frustum(100, 16, 3)));
  EXPECT_TRUE(hasVolume(solid("extrude", "{'distance': -3, 'taper': -45, 'profile': [{'circle': 4}]}"),
                        frustum(disc(4), disc(10), 3)));
  EXPECT_TRUE(
      hasVolume(solid("extrude", "{'distance': 6, 'symmetric': true, 'taper': 45, 'profile': [{'rect': [10, 10]}]}"),
                2 * frustum(100, 16, 3)));
  // By Steiner's formula, an outline moved in by d loses perimeter × d − π d².
  const auto tapered = [](double area, double perimeter) { return area - perimeter / 2 + kPi / 3; };
  EXPECT_TRUE(hasVolume(solid("extrude", "{'distance': 1, 'taper': 45, 'profile': [{'rect': [20, 10], 'radius': 2}]}"),
                        tapered(200 - 4 * spandrel(2), 44 + 4 * kPi)));
  EXPECT_TRUE(hasVolume(solid("extrude", "{'distance': 1, 'taper': 45, 'profile': [{'ellipse': [20, 10]}]}"),
                        tapered(50 * kPi, 48.442241), 1e-3));
  EXPECT_TRUE(
      refuses(solid("extrude", "{'distance': 8, 'taper': 45, 'profile': [{'rect': [10, 10]}]}"), "draft_failed"));
  EXPECT_TRUE(refuses(solid("extrude", "{'distance': 8, 'taper': 45, 'profile': [{'circle': 10}]}"), "draft_failed"));
}

TEST(Revolve, TurnsAProfile) {
  const std::string bush =
      "'profile': [{'path': [[5, 0], [12, 0], [12, 3], {'at': [8, 3], 'name': 'shoulder'}, [8, 20], [5, 20]]}]}";
  const double volume = 3 * disc(24) + 17 * disc(16) - 20 * disc(10);
  EXPECT_TRUE(hasVolume(solid("revolve", "{'plane': 'XZ', 'axis': 'Z', " + bush), volume));
  EXPECT_TRUE(says(solid("revolve", "{" + bush).inspect("faces", "a.shoulder"), "plane facing +Z"));
  EXPECT_TRUE(spans(solid("revolve", "{'angle': 90, " + bush), "a", "[0, 0, 0, 12, 12, 20]"));
  EXPECT_TRUE(spans(solid("revolve", "{'angle': -90, " + bush), "a", "[0, -12, 0, 12, 0, 20]"));
  EXPECT_TRUE(refuses(solid("revolve", "{'profile': [{'rect': [4, 4], 'at': [1, 0]}]}"), "profile_crosses_axis"));
  EXPECT_TRUE(refuses(solid("revolve", "{'plane': 'XY', " + bush), "bad_axis"));
}

TEST(Sweep, IsSectionTimesLength) {
  const auto along = [](const std::string& path, const std::string& shapes = "{'circle': 2}") {
    return solid("sweep", "{'profile': [" + shapes + "], " + path + "}");
  };
  EXPECT_TRUE(
      hasVolume(along("'helix': {'diameter': 16, 'pitch': 5, 'turns': 6}"), kPi * 6 * std::hypot(16 * kPi, 5), 1e-4));
  EXPECT_TRUE(
      hasVolume(along("'helix': {'diameter': 16, 'pitch': 5, 'turns': 1.25, 'hand': 'left'}", "{'rect': [2, 1]}"),
                2.5 * std::hypot(16 * kPi, 5), 1e-4));
  const std::string bends =
      "'path': [[0, 0, 0], {'at': [0, 0, 20], 'radius': 5}, {'by': [20, 0, 0], 'radius': 5}, [20, 20, 20]]";
  EXPECT_TRUE(hasVolume(along(bends), kPi * (40 + 5 * kPi), 1e-5));
  EXPECT_TRUE(hasVolume(along(bends, "{'circle': 4}, {'circle': 2, 'cut': true}"), 3 * kPi * (40 + 5 * kPi), 1e-5));
  EXPECT_EQ(along(bends).count("faces", "a.top or a.bottom"), 2);
  EXPECT_TRUE(hasVolume(along("'path': [[0, 0, 0], [0, 0, 10], [10, 0, 10]]", "{'rect': [2, 2]}"), 80));
  EXPECT_TRUE(hasVolume(along("'path': [[10, 0, 0], {'through': [0, 10, 0], 'to': [-10, 0, 0]}]"), 10 * kPi * kPi));
  // The parabola z = 10 - x² / 10.
  EXPECT_TRUE(hasVolume(along("'path': [[-10, 0, 0], {'spline': [[0, 0, 10], [10, 0, 0]]}]"),
                        kPi * (10 * std::sqrt(5) + 5 * std::asinh(2)), 1e-4));
  EXPECT_TRUE(refuses(along("'helix': {'diameter': 16, 'pitch': 1.9, 'turns': 3}"), "self_intersection"));
  EXPECT_TRUE(refuses(along("'path': [[0, 0, 0], {'at': [0, 0, 20], 'radius': 0.9}, [20, 0, 20]]"), "self_intersection",
                      "radius 0.9"));
  EXPECT_TRUE(refuses(along("'path': [[0, 0, 0], {'at': [20, 0, 0], 'radius': 3}, {'at': [20, 10, 0], 'radius': 3}, "
                            "{'at': [10, 10, 0], 'radius': 3}, [10, -9, 1]]"),
                      "self_intersection"));
}

TEST(Sweep, CutsWithAHelix) {
  const Design rod = Design().then("rod", "cylinder", "{'diameter': 30, 'height': 30}");
  EXPECT_TRUE(hasVolume(rod.then("a", "sweep",
                                 "{'body': 'rod', 'mode': 'cut', 'profile': [{'circle': 2}], 'helix': {'diameter': 16, "
                                 "'pitch': 5, 'turns': 3, 'at': [0, 0, 5]}}"),
                        30 * disc(30) - 3 * kPi * std::hypot(16 * kPi, 5)));
}

TEST(Bounds, AreTightOnTrimmedCurvedFaces) {
  const Design rod = solid("cylinder", "{'diameter': 16, 'height': 20}");
  EXPECT_TRUE(spans(rod.then("g", "sweep",
                             "{'body': 'a', 'mode': 'cut', 'profile': [{'circle': 2}], 'helix': {'diameter': 16, "
                             "'pitch': 5, 'turns': 6, 'at': [0, 0, -5]}}"),
                    "a", "[-8, -8, 0, 8, 8, 20]"));
  const Design ball = solid("sphere", "{'diameter': 20}")
                          .then("m", "move", "{'body': 'a', 'rotate': {'axis': [1, 2, 3], 'angle': 50}}");
  EXPECT_TRUE(spans(ball, "a", "[-10, -10, -10, 10, 10, 10]"));
  EXPECT_TRUE(spans(cube().then("d", "sphere", "{'body': 'cube', 'mode': 'cut', 'diameter': 6, 'at': [-5, 0, 5]}"),
                    "cube", "[-5, -5, 0, 5, 5, 10]"));
  EXPECT_TRUE(
      spans(ball.then("c", "box", "{'body': 'a', 'mode': 'intersect', 'min': [-20, -20, 6], 'max': [20, 20, 20]}"), "a",
            "[-8, -8, 6, 8, 8, 10]"));
  EXPECT_TRUE(spans(solid("torus", "{'diameter': 20, 'tube_diameter': 4, 'axis': [3, 0, 4]}"), "a",
                    "[-10, -12, -8, 10, 12, 8]"));
}

TEST(Loft, JoinsSections) {
  const auto through = [](const std::string& sections) { return solid("loft", "{'sections': [" + sections + "]}"); };
  EXPECT_TRUE(hasVolume(through("{'profile': [{'rect': [10, 10]}]}, {'offset': 6, 'profile': [{'rect': [4, 4]}]}"),
                        frustum(100, 16, 6)));
  EXPECT_TRUE(hasVolume(through("{'profile': [{'circle': 10}]}, {'offset': 6, 'point': [3, 0]}"), 2 * disc(10), 1e-5));
  EXPECT_TRUE(hasVolume(through("{'profile': [{'circle': 10}, {'circle': 8, 'cut': true}]}, {'offset': -6, 'profile': "
                                "[{'circle': 6}, {'circle': 4, 'cut': true}]}"),
                        frustum(disc(10), disc(6), 6) - frustum(disc(8), disc(4), 6), 1e-5));
  EXPECT_TRUE(holds(through("{'profile': [{'rect': [20, 20]}]}, {'offset': 10, 'profile': [{'circle': 12}]}, "
                            "{'offset': 20, 'profile': [{'ellipse': [20, 10]}]}")
                        .checking("{'check': 'distance', 'between': ['a.top', 'a.bottom'], 'equals': 20}")));
  EXPECT_TRUE(
      refuses(through("{'profile': [{'circle': 10}]}, {'profile': [{'circle': 4}]}"), "loft_failed", "one plane"));
}

TEST(Copies, RepeatAndMirror) {
  const Design base = Design().then("d", "cylinder", "{'diameter': 60, 'height': 4}");
  const Design posts = base.then("p", "cylinder",
                                 "{'body': 'd', 'mode': 'add', 'diameter': 5, 'height': '10 + 2*i', 'at': [20, 0, 4], "
                                 "'repeat': {'count': 6, 'rotate': 60}}");
  EXPECT_TRUE(hasVolume(posts, 4 * disc(60) + 90 * disc(5)));
  EXPECT_TRUE(says(posts.inspect("faces", "p[3].top"), "(-22.5, -2.5, 20)"));
  EXPECT_TRUE(
      hasVolume(plate().then("lug", "box",
                             "{'body': 'plate', 'mode': 'add', 'min': [20, -5, 0], 'max': [28, 5, 5], 'mirror': 'YZ'}"),
                6800));
  const Design row =
      solid("box", "{'min': [1, 0, 0], 'max': [2, 1, 1], 'repeat': {'count': 2, 'move': [3, 1, 0]}, 'mirror': 'YZ'}");
  EXPECT_TRUE(spans(row, "a[1]", "[4, 1, 0, 5, 2, 1]"));
  EXPECT_TRUE(spans(row, "a[3]", "[-5, 1, 0, -4, 2, 1]"));
  EXPECT_TRUE(refuses(
      plate().then(
          "c", "cylinder",
          "{'body': 'plate', 'mode': 'cut', 'diameter': 2, 'height': 5, 'repeat': {'count': 4, 'move': [8, 0, 0]}}"),
      "no_effect", "c[3]"));
  EXPECT_TRUE(refuses(
      base.then(
          "c", "box",
          "{'body': 'd', 'mode': 'cut', 'size': [2, 2, 9], 'at': [9, 0, 0], 'repeat': {'count': 5, 'rotate': 90}}"),
      "no_effect", "earlier copies"));
}

TEST(Booleans, SurviveWhatMergingFacesBreaks) {
  EXPECT_TRUE(hasVolume(solid("sphere", "{'diameter': 2}")
                            .then("b", "sphere", "{'body': 'a', 'mode': 'intersect', 'diameter': 2, 'at': [1, 0, 0]}"),
                        5 * kPi / 12, 1e-5));
  EXPECT_TRUE(hasVolume(cube().then("d", "sphere", "{'body': 'cube', 'mode': 'cut', 'diameter': 6, 'at': [-5, 0, 5]}"),
                        1000 - 18 * kPi));
}

TEST(Booleans, RefuseWhatChangesNothingOrLeavesNoWall) {
  const auto tool = [](const std::string& mode, const std::string& at) {
    return cube().then("c", "cylinder",
                       "{'body': 'cube', 'mode': '" + mode + "', 'diameter': 2, 'height': 10, 'at': " + at + "}");
  };
  EXPECT_TRUE(refuses(tool("cut", "[50, 0, 0]"), "no_effect", "(49, -1, 0)"));
  EXPECT_TRUE(refuses(tool("cut", "[0, 0, 10]"), "no_effect"));
  EXPECT_TRUE(refuses(tool("add", "[0, 0, 0]"), "no_effect"));
  EXPECT_TRUE(refuses(tool("intersect", "[50, 0, 0]"), "no_effect"));
  EXPECT_TRUE(refuses(tool("cut", "[0, 4, 0]"), "zero_thickness", "(0, 5, 5)"));
  EXPECT_TRUE(refuses(cube().then("c", "sphere", "{'body': 'cube', 'mode': 'cut', 'diameter': 50}"), "empty_result"));
  EXPECT_TRUE(failsCheck(tool("add", "[0, 0, 11]"), "2 separate pieces"));
}

}  // namespace trammel
