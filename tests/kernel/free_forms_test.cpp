// The skills and arguments that CadQuery's calls need, used from a document.
#include "design.hpp"

namespace trammel {
namespace {

Design solid(const std::string& skill, const std::string& args) { return Design().then("a", skill, args); }

Design twist(const std::string& args) {
  return solid("extrude", "{'profile': [{'circle': 2, 'at': [5, 0]}], " + args + "}");
}

Design within(const std::string& nurbs) {
  return solid("extrude", "{'distance': 1, 'profile': [{'path': [[0, 0], [5, 0], {'nurbs': {" + nurbs + "}}]}]}");
}

}  // namespace

TEST(Twist, KeepsTheSectionAndTurnsRightHanded) {
  EXPECT_TRUE(hasVolume(
      solid("extrude", "{'profile': [{'rect': [4, 2]}, {'circle': 1, 'cut': true}], 'distance': 10, 'twist': 450}"),
      10 * (8 - disc(1)), 1e-4));
  EXPECT_TRUE(spans(twist("'distance': 10, 'twist': 90"), "a", "[-1, -1, 0, 6, 6, 10]"));
  EXPECT_TRUE(spans(twist("'distance': 10, 'twist': -90"), "a", "[-1, -6, 0, 6, 1, 10]"));
  EXPECT_TRUE(spans(twist("'distance': -10, 'twist': 90"), "a", "[-1, -6, -10, 6, 1, 0]"));
  EXPECT_TRUE(spans(twist("'distance': 10, 'twist': 90, 'center': [3, 0]"), "a", "[2, -1, 0, 6, 3, 10]"));
  EXPECT_TRUE(refuses(twist("'distance': 10, 'twist': 90, 'taper': 3"), "conflicting_arguments"));
}

TEST(RoundTaper, OffsetsEveryLevel) {
  const std::string square = "'profile': [{'rect': [10, 10]}], 'round': true, ";
  // At the height t the area is 100 + 40 t + π t².
  EXPECT_TRUE(hasVolume(solid("extrude", "{" + square + "'distance': 2, 'taper': -45}"), 280 + 8 * kPi / 3));
  EXPECT_TRUE(spans(solid("extrude", "{" + square + "'distance': -2, 'taper': -45}"), "a", "[-7, -7, -2, 7, 7, 0]"));
  EXPECT_TRUE(hasVolume(solid("extrude", "{" + square + "'distance': 2, 'taper': 45}"), frustum(100, 36, 2)));
  // An L has five corners that close, and one that opens.
  EXPECT_TRUE(hasVolume(solid("extrude",
                              "{'profile': [{'path': [[0, 0], [20, 0], [20, 10], [10, 10], [10, 20], [0, 20]]}], "
                              "'distance': 1, 'taper': 45, 'round': true}"),
                        300 - 40 + (5 - kPi / 4) / 3));
}

TEST(Nurbs, IsExact) {
  const std::string poles = "'poles': [[5, 5], [0, 5]], ";
  EXPECT_TRUE(hasVolume(within(poles + "'knots': [0, 0, 0, 1, 1, 1], 'weights': [1, 'sqrt(0.5)', 1]"), disc(10) / 4));
  // A parabola takes in two thirds of its poles' triangle.
  EXPECT_TRUE(hasVolume(within(poles + "'knots': [0, 0, 0, 1, 1, 1]"), 12.5 * 5 / 3));
  EXPECT_TRUE(refuses(within(poles + "'knots': [0, 0, 1, 1, 1, 1]"), "bad_value", "knots"));
  EXPECT_TRUE(refuses(within(poles + "'knots': [0, 1]"), "bad_value", "degree"));
  EXPECT_TRUE(refuses(within(poles + "'knots': [0, 0, 0, 1, 1, 1], 'weights': [1]"), "bad_value", "weight"));
  EXPECT_TRUE(
      hasVolume(solid("sweep",
                      "{'profile': [{'circle': 2}], 'frame': 'frenet', 'path': [[5, 0, 0], {'nurbs': {'poles': "
                      "[[5, 5, 0], [0, 5, 0]], 'knots': [0, 0, 0, 1, 1, 1], 'weights': [1, 'sqrt(0.5)', 1]}}]}"),
                kPi * 2.5 * kPi, 1e-5));
}

TEST(Oval, IsAnEllipsesArc) {
  const auto half = [](const std::string& move) {
    return solid("extrude", "{'distance': 1, 'profile': [{'path': [[6, 0], {'to': [-6, 0], " + move + "}]}]}");
  };
  EXPECT_TRUE(hasVolume(half("'through': [0, 2], 'oval': {'ratio': 3}"), 6 * kPi));
  EXPECT_TRUE(hasVolume(half("'through': [0, -12], 'oval': {'ratio': 2, 'angle': 90}"), 36 * kPi));
  EXPECT_TRUE(spans(half("'through': [0, -12], 'oval': {'ratio': 0.5}"), "a", "[-6, -12, 0, 6, 0, 1]"));
  EXPECT_EQ(half("'through': [0, 2], 'oval': {'ratio': 3}").count("edges", "%ELLIPSE"), 2);
  EXPECT_TRUE(refuses(half("'oval': {'ratio': 3}"), "missing_argument", "through"));
}

TEST(Sweep, CarriesSectionsFromWhereTheyAre) {
  const std::string square = "'sections': [{'profile': [{'rect': [2, 2], 'at': [3, 0]}]}], ";
  const Design leaning = solid("sweep", "{" + square + "'path': [[0, 0, 0], [4, 0, 10]]}");
  EXPECT_TRUE(hasVolume(leaning, 40));
  EXPECT_TRUE(spans(leaning, "a", "[2, -1, 0, 8, 1, 10]"));
  EXPECT_TRUE(hasVolume(solid("sweep",
                              "{'sections': [{'profile': [{'circle': 6}]}, {'offset': 5, 'profile': [{'circle': 2}]}], "
                              "'path': [[0, 0, 0], [0, 0, 5]]}"),
                        frustum(disc(6), disc(2), 5), 1e-5));
  // A section that does not turn sweeps its area times the rise, whatever the path.
  const std::string bend = "'path': [[0, 0, 0], {'to': [4, 0, 8], 'through': [2, 0, 6]}]";
  EXPECT_TRUE(hasVolume(solid("sweep", "{" + square + bend + ", 'frame': 'fixed'}"), 32, 1e-5));
  const Design guided =
      solid("sweep", "{" + square + "'path': [[0, 0, 0], [0, 0, 50]], 'guide': [[1, 0, 0], [0, 1, 50]]}");
  EXPECT_TRUE(hasVolume(guided, 200, 1e-4));
  EXPECT_NEAR(guided.report()["bodies"][0]["bbox"][1][1].get<double>(), std::hypot(4, 1), 1e-3);
}

TEST(Sweep, RoundsACornerIfAsked) {
  // A quarter of a ball takes the place of the mitre's two hooves.
  EXPECT_TRUE(hasVolume(
      solid("sweep", "{'profile': [{'circle': 2}], 'path': [[0, 0, 0], [0, 0, 10], [10, 0, 10]], 'corners': 'round'}"),
      20 * kPi - 4.0 / 3 + kPi / 3, 1e-5));
}

TEST(Loft, MayTakeItsSectionsAsEvenlySpaced) {
  // The height is 4 t² where the radius is 1 + 2 t.
  EXPECT_TRUE(hasVolume(solid("loft",
                              "{'uniform': true, 'sections': [{'profile': [{'circle': 2}]}, {'offset': 1, 'profile': "
                              "[{'circle': 4}]}, {'offset': 4, 'profile': [{'circle': 6}]}]}"),
                        68 * kPi / 3, 1e-5));
}

TEST(Shell, RoundsItsCornersIfAsked) {
  const std::string wall = "{'body': 'cube', 'thickness': 1, 'outward': true, 'round': true";
  EXPECT_TRUE(hasVolume(cube().then("a", "shell", wall + "}"), 600 + 30 * kPi + 4 * kPi / 3));
  EXPECT_TRUE(hasVolume(cube().then("a", "shell", wall + ", 'open': 'cube.top'}"), 500 + 20 * kPi + 2 * kPi / 3));
}

TEST(Polyhedron, IsSewnFromItsFaces) {
  const std::string three =
      "[[0, 0, 0], [6, 0, 0], [0, 6, 0]], [[0, 0, 0], [6, 0, 0], [0, 0, 6]], [[0, 0, 0], [0, 6, 0], [0, 0, 6]]";
  EXPECT_TRUE(hasVolume(solid("polyhedron", "{'faces': [" + three + ", [[6, 0, 0], [0, 6, 0], [0, 0, 6]]]}"), 36));
  EXPECT_TRUE(refuses(solid("polyhedron", "{'faces': [" + three + "]}"), "not_closed", "gap"));
  EXPECT_TRUE(refuses(solid("polyhedron", "{'faces': [[[0, 0, 0], [6, 0, 0], [6, 6, 3], [0, 6, 0]]]}"), "bad_value"));
}

TEST(Scale, IsAboutItsPoint) {
  const Design doubled = cube().then("a", "scale", "{'body': 'cube', 'factor': 2, 'about': [5, 5, 0]}");
  EXPECT_TRUE(hasVolume(doubled, 8000));
  EXPECT_TRUE(spans(doubled, "cube", "[-15, -15, 0, 5, 5, 20]"));
  EXPECT_EQ(doubled.count("faces", "cube.side"), 4);
  EXPECT_TRUE(refuses(cube().then("a", "scale", "{'body': 'cube', 'factor': 1}"), "no_effect"));
}

TEST(Separate, GivesABodyForEachSolid) {
  const Design parted = plate().then("slot", "box", "{'body': 'plate', 'mode': 'cut', 'size': [2, 30, 5]}");
  EXPECT_TRUE(failsCheck(parted, "2 separate pieces"));
  const Design halves = parted.then("half", "separate", "{'body': 'plate'}");
  EXPECT_TRUE(hasVolume(halves, 38 * 30 * 5));
  EXPECT_EQ(halves.report()["bodies"][1]["name"], "half[1]");
}

TEST(Boolean, LeavesNoLineWhereAToolIsTangentWithinTheMaterial) {
  const Design flush = plate().then("boss", "cylinder",
                                    "{'body': 'plate', 'mode': 'add', 'diameter': 6, 'height': 8, 'at': [17, 0, 2]}");
  EXPECT_TRUE(hasVolume(flush, 6000 + 5 * disc(6)));
  EXPECT_EQ(flush.count("faces", "plate.right"), 1);
  // A hole in the same place does leave a wall of no thickness.
  EXPECT_TRUE(refuses(plate().then("a", "hole", "{'body': 'plate', 'on': 'plate.top', 'diameter': 6, 'at': [[17, 0]]}"),
                      "zero_thickness"));
}

TEST(Merge, JoinsWhatABooleanWasToldToLeave) {
  const Design longer =
      plate()
          .then("end", "box", "{'size': [10, 30, 5], 'at': [20, 0, 0]}")
          .then("join", "boolean", "{'body': 'plate', 'mode': 'add', 'tools': 'end', 'unmerged': true}");
  EXPECT_EQ(longer.count("faces", "+Z"), 3);
  const Design whole = longer.then("a", "merge", "{'body': 'plate'}");
  EXPECT_EQ(whole.count("faces", "plate"), 6);
  EXPECT_TRUE(hasVolume(whole, 45 * 30 * 5));
  EXPECT_TRUE(refuses(whole.then("b", "merge", "{'body': 'plate'}"), "no_effect"));
}

TEST(Query, RefusesWhatMakesNoSense) {
  Kernel kernel;
  const auto ask = [&](const std::string& question) {
    return kernel.handle({{{"op", "query"}, {"question", json(question)}}}).result;
  };
  const std::string line = ask("{'ask': 'line', 'start': [0, 0, 0], 'end': [3, 4, 0]}")[0].dump();
  EXPECT_DOUBLE_EQ(ask("{'ask': 'mass', 'dimension': 1, 'shape': " + line + "}")[0], 5);
  for (const std::string& question :
       std::vector<std::string>{"7", "{'ask': 'nothing'}", "{'ask': 'line', 'start': 'here'}",
                                "{'ask': 'box', 'shape': 99}", "{'ask': 'box', 'body': -1}",
                                "{'ask': 'outerWire', 'shape': " + line + "}", "{'ask': 'bezier', 'points': []}",
                                "{'ask': 'run', 'bodies': [], 'steps': [{'id': 'a', 'skill': 'Program'}]}"}) {
    EXPECT_TRUE(refusalOf([&] { ask(question); })) << question;
  }
  ask("{'ask': 'begin'}");
  EXPECT_TRUE(refusalOf([&] { ask("{'ask': 'box', 'shape': " + line + "}"); }));
}

}  // namespace trammel
