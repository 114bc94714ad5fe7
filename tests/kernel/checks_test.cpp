#include "design.hpp"

namespace trammel {
namespace {

Design part() {
  return plate()
      .then("boss", "cylinder", "{'body': 'plate', 'mode': 'add', 'diameter': 10, 'height': 12, 'at': [0, 0, 5]}")
      .then("h", "hole",
            "{'body': 'plate', 'on': 'plate.top', 'diameter': 4, 'grid': {'count': [2, 2], 'pitch': [32, 18]}}")
      .then("blind", "hole",
            "{'body': 'plate', 'on': 'boss.top', 'diameter': 3, 'depth': 8, 'countersink': {'diameter': 5}}")
      .then("round", "fillet", "{'body': 'plate', 'edges': '|Z', 'radius': 2}")
      .then("bevel", "chamfer", "{'body': 'plate', 'edges': 'outer(plate.top) or outer(boss.top)', 'distance': 0.5}");
}

/// The check passes as it is written, and fails with `wrong` in the place of `right`.
void expectDecides(const std::string& check, const std::string& right, const std::string& wrong,
                   const std::string& mention, const Design& design = part()) {
  const auto filled = [&](const std::string& value) {
    return "{'check': " + std::string(check).replace(check.find('?'), 1, value) + "}";
  };
  EXPECT_TRUE(holds(design.checking(filled(right)))) << check;
  EXPECT_TRUE(failsCheck(design.checking(filled(wrong)), mention)) << check;
}

}  // namespace

TEST(Checks, MeasureExtents) {
  expectDecides("'size', 'body': 'plate', 'equals': [40, null, ?]", "17", "12", "size Z is 17, wanted 12");
  expectDecides("'size', 'body': 'plate', 'equals': [40.3, 30, 17], 'tolerance': ?", "0.5", "0.1", "wanted 40.3");
  expectDecides("'bounds', 'faces': 'boss.side', 'min': [-5, -5, ?]", "5", "0", "min Z is 5");
  expectDecides("'volume', 'body': 'cube', 'equals': ?", "1000", "1002", "is 1000, wanted 1002", cube());
  expectDecides("'solids', 'body': 'plate', 'equals': ?", "1", "2", "is 1, wanted 2");
  expectDecides("'mass', 'body': 'cube', 'equals': ?", "7.85", "2.7", "7.85",
                cube().then("m", "material", "{'body': 'cube', 'name': 'steel'}"));
}

TEST(Checks, CountAGearsTeethAndWorkOutItsModule) {
  // Ten slots leave ten tips on a diameter of 24, which is 2 x (10 + 2).
  const Design wheel = Design().then(
      "wheel", "extrude",
      "{'distance': 5, 'profile': [{'circle': 24, 'name': 'tip'}, {'circle': 6, 'cut': true, 'name': 'bore'}, "
      "{'rect': [8, 3], 'at': [12, 0], 'around': 10, 'cut': true}]}");
  expectDecides("'gear', 'faces': 'wheel.tip', 'module': 2, 'teeth': ?", "10", "12", "is 10, wanted 12", wheel);
  expectDecides("'gear', 'faces': 'wheel.tip', 'teeth': 10, 'module': ?", "2", "2.5", "is 2, wanted 2.5", wheel);
  expectDecides("'gear', 'faces': 'wheel.tip', 'teeth': 10, 'module': ?", "2", "2.005", "tip diameter is 24", wheel);
  expectDecides("'gear', 'teeth': 10, 'module': 2, 'faces': 'wheel.?'", "tip", "bore", "not the tip", wheel);
}

TEST(Checks, FindHolesInTheSolid) {
  expectDecides("'holes', 'body': 'plate', 'diameter': 4, 'count': ?", "4", "6", "4 × Ø4 along +Z");
  expectDecides("'holes', 'body': 'plate', 'diameter': ?", "3", "3.1", "is 0");
  expectDecides("'holes', 'body': 'plate', 'diameter': 4, 'axis': ?", "'-Z'", "'X'", "is 0");
  expectDecides(
      "'holes', 'body': 'plate', 'diameter': 4, 'at': [[16, 9, null], [-16, 9, 0], [16, -9, 70], [-16, ?, null]]", "-9",
      "9", "none is at");
  expectDecides("'holes', 'body': 'plate', 'diameter': 4, 'pitch': [32, ?]", "18", "20", "is 18");
  expectDecides("'holes', 'body': 'plate', 'diameter': 4, 'through': ?", "true", "false", "4 through");
  expectDecides("'holes', 'body': 'plate', 'diameter': 3, 'through': ?", "false", "true", "1 blind");
  expectDecides("'holes', 'body': 'plate', 'diameter': 3, 'depth': ?", "8", "9", "depth is 8");
  const auto ring = [](const std::string& step) {
    return plate().then(
        "h", "hole",
        "{'body': 'plate', 'on': '>Z', 'diameter': 3, 'polar': {'count': 5, 'diameter': 20, 'center': [3, 0]" + step +
            "}}");
  };
  expectDecides("'holes', 'body': 'plate', 'diameter': 3, 'circle': ?", "20", "22", "bolt circle is 20", ring(""));
  EXPECT_TRUE(failsCheck(
      ring(", 'step': 70").checking("{'check': 'holes', 'body': 'plate', 'diameter': 3, 'circle': 20}"), "spacing"));
}

TEST(Checks, BelieveTheSolidAndNotTheSteps) {
  const std::string one = "{'check': 'holes', 'body': 'plate', 'diameter': 4, 'count': 1}";
  const Design drilled = plate().then("h", "hole", "{'body': 'plate', 'on': '>Z', 'diameter': 4}");
  EXPECT_TRUE(failsCheck(
      drilled.then("plug", "box", "{'body': 'plate', 'mode': 'add', 'size': [9, 9, 5]}").checking(one), "no holes"));
  EXPECT_TRUE(failsCheck(
      plate().then("h", "hole", "{'body': 'plate', 'on': '>Z', 'diameter': 4, 'at': [[19.5, 0]]}").checking(one),
      "no holes"));
  EXPECT_TRUE(holds(
      plate().then("c", "cylinder", "{'body': 'plate', 'mode': 'cut', 'diameter': 4, 'height': 5}").checking(one)));
  EXPECT_TRUE(failsCheck(cube().checking("{'check': 'size', 'body': 'cube', 'equals': ['size(cube).x', 10, 10]}"),
                         "reads the model"));
}

TEST(Checks, MeasureFaces) {
  expectDecides("'diameter', 'faces': 'boss.side', 'equals': ?", "10", "5", "is 10");
  expectDecides("'radius', 'faces': 'round.face', 'equals': ?", "2", "4", "is 2");
  expectDecides("'chamfer', 'faces': 'bevel.face', 'equals': ?", "0.5", "0.707", "is 0.5");
  expectDecides("'distance', 'between': ['boss.top', 'plate.top'], 'equals': ?", "12", "17", "planes is 12");
  expectDecides("'distance', 'between': ['h[0].wall', 'h[1].wall'], 'equals': ?", "32", "28", "axes is 32");
  expectDecides("'distance', 'between': ['h[0].wall', 'plate.left'], 'nearest': ?, 'equals': 4", "false", "true",
                "gap is 2");
  expectDecides("'angle', 'between': ['plate.top', 'plate.left'], 'equals': ?", "90", "45", "is 90");
  expectDecides("'angle', 'cone': 'blind.countersink', 'equals': ?", "90", "82", "is 90");
  expectDecides("'position', 'faces': 'boss.top', 'at': [[0, ?, 17]]", "0", "1", "nearest is at (0, 0, 17)");
  expectDecides("'depth', 'faces': 'blind.bottom', 'from': 'boss.top', 'equals': ?", "8", "9", "is 8");
  expectDecides("'depth', 'faces': 'k.bottom', 'from': 's.side', 'equals': ?", "3.5", "3.04", "is 3.5",
                Design()
                    .then("s", "cylinder", "{'diameter': 20, 'height': 9}")
                    .then("k", "keyway", "{'body': 's', 'on': 's.side'}"));
  expectDecides("'count', 'faces': 'h.wall', 'equals': ?", "4", "3", "is 4");
  EXPECT_TRUE(failsCheck(part().checking("{'check': 'thread', 'faces': 'h.wall', 'standard': 'M5'}"), "lacks"));
}

TEST(Checks, FindTheThinnestWall) {
  expectDecides("'wall', 'body': 'plate', 'min': ?", "2", "2.1", "is 2,",
                plate().then("h", "hole", "{'body': 'plate', 'on': '>Z', 'diameter': 4, 'at': [[16, 3.3]]}"));
  expectDecides(
      "'wall', 'body': 'plate', 'equals': ?", "0.25", "5", "is 0.25",
      plate().then("h", "hole", "{'body': 'plate', 'on': '>Z', 'diameter': 1, 'depth': 4.75, 'at': [[3, 3]]}"));
  expectDecides("'wall', 'body': 'plate', 'equals': ?", "5", "1", "is 5",
                plate().then("c", "chamfer", "{'body': 'plate', 'edges': '>Z', 'distance': 1}"));
  expectDecides("'wall', 'body': 't', 'equals': ?", "1.5", "2", "is 1.5",
                Design().then("t", "tube", "{'diameter': 20, 'wall': 1.5, 'height': 30}"));
  // A narrow slot is a gap, not a wall.
  expectDecides("'wall', 'body': 'plate', 'equals': ?", "5", "1", "is 5",
                plate().then("s", "box", "{'body': 'plate', 'mode': 'cut', 'size': [1, 10, 5]}"));
}

TEST(Checks, DecideSymmetry) {
  expectDecides("'symmetry', 'body': 'plate', 'plane': ?", "'XZ'", "'XY'", "no counterpart");
  expectDecides("'symmetry', 'body': 'plate', 'order': ?", "2", "4", "no counterpart");
  expectDecides(
      "'symmetry', 'body': 'plate', 'plane': ?", "'XZ'", "'YZ'", "no counterpart",
      part().then("dot", "hole", "{'body': 'plate', 'on': '<Z', 'at': [[9, 0]], 'diameter': 0.3, 'depth': 0.1}"));
}

}  // namespace trammel
