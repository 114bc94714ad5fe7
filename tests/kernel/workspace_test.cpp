#include "design.hpp"

namespace trammel {

TEST(Datums, PlaceProfilesAndTurns) {
  const std::string block = "'distance': 2, 'profile': [{'rect': [2, 2], 'at': [0, 4]}]}";
  EXPECT_TRUE(spans(
      plate().then("d", "plane", "{'on': 'plate.top', 'offset': 3}").then("a", "extrude", "{'plane': 'd', " + block),
      "a", "[-1, 3, 8, 1, 5, 10]"));
  EXPECT_TRUE(spans(Design()
                        .then("d", "plane", "{'at': [0, 0, 1], 'tilt': {'about': 'u', 'angle': 90}}")
                        .then("a", "extrude", "{'plane': 'd', " + block),
                    "a", "[-1, -2, 4, 1, 0, 6]"));
  const Design wedge = Design().then(
      "w", "extrude",
      "{'plane': 'XZ', 'distance': 20, 'profile': [{'path': [[0, 0], [40, 0], {'at': [0, 30], 'name': 'slope'}]}]}");
  EXPECT_TRUE(
      says(wedge.then("d", "plane", "{'on': 'w.slope'}").summary(), "origin (20, -10, 15), u +Y, v (-0.8, 0, 0.6)"));
  EXPECT_TRUE(hasVolume(wedge.then("h", "hole", "{'body': 'w', 'on': 'w.slope', 'diameter': 4, 'depth': 5}"),
                        12000 - 5 * disc(4)));
  const Design hinge = cube().then("x", "axis", "{'at': [5, 0, 0], 'to': [5, 1, 0]}");
  EXPECT_TRUE(spans(hinge.then("m", "move", "{'body': 'cube', 'rotate': {'axis': 'x', 'angle': 90}}"), "cube",
                    "[-5, -10, -5, 5, 0, 5]"));
  EXPECT_TRUE(spans(cube()
                        .then("pin", "axis", "{'at': [5, 0, 0], 'to': [5, 1, 0]}")
                        .then("m", "move", "{'body': 'cube', 'rotate': {'axis': 'pin', 'angle': 90}}"),
                    "cube", "[5, -5, 0, 15, 5, 10]"));
  EXPECT_TRUE(refuses(hinge.then("d", "plane", "{'plane': 'x'}"), "bad_value", "not a plane"));
  EXPECT_TRUE(refuses(cube().then("a", "axis", "{'of': 'cube.top'}"), "not_round"));
}

TEST(Bodies, MoveCopyRenameAndDelete) {
  EXPECT_TRUE(
      spans(plate().then("m", "move", "{'body': 'plate', 'by': [100, 0, 0], 'rotate': {'axis': 'Z', 'angle': 90}}"),
            "plate", "[85, -20, 0, 115, 20, 5]"));
  EXPECT_TRUE(refuses(plate().then("m", "move", "{'body': 'plate', 'by': [0, 0, 0]}"), "no_effect"));
  const Design drilled = plate().then("h", "hole", "{'body': 'plate', 'on': '>Z', 'diameter': 4, 'at': [[10, 0]]}");
  const Design twin = drilled.then("twin", "copy", "{'body': 'plate', 'mirror': 'YZ', 'by': [0, 0, 5]}");
  EXPECT_TRUE(hasVolume(twin.checking("{'check': 'position', 'faces': 'twin/h.wall', 'at': [[-10, 0, 7.5]]}")
                            .checking("{'check': 'position', 'faces': 'twin.left', 'at': [[20, 0, 7.5]]}"),
                        2 * (6000 - 20 * kPi)));
  EXPECT_TRUE(refuses(drilled.then("twin", "copy", "{'body': 'h'}"), "unknown_body", "changed the body \"plate\""));
  const Design renamed = plate().then("r", "rename", "{'body': 'plate', 'to': 'lid'}");
  EXPECT_TRUE(hasVolume(renamed.then("h", "hole", "{'body': 'lid', 'on': 'lid.top', 'diameter': 2}"), 6000 - 5 * kPi));
  EXPECT_TRUE(refuses(twin.then("r", "rename", "{'body': 'twin', 'to': 'plate'}"), "duplicate_id"));
  EXPECT_TRUE(hasVolume(twin.then("d", "delete", "{'body': 'plate'}"), 6000 - 20 * kPi));
  EXPECT_TRUE(refuses(renamed.then("d", "delete", "{'body': 'plate'}"), "unknown_body"));
}

TEST(Steps, CanBeSuppressed) {
  Design design = Design("{'plain': 1}")
                      .then("cube", "box", "{'size': [10, 10, 10]}")
                      .then("h", "hole", "{'body': 'cube', 'on': '>Z', 'diameter': 2}");
  design.document["steps"][1]["suppressed"] = "plain";
  EXPECT_TRUE(hasVolume(design, 1000));
  EXPECT_TRUE(hasVolume(design.with("plain", 0), 1000 - 10 * kPi));
}

TEST(Material, GivesMassAndColourThatLast) {
  const auto of = [](const std::string& args) {
    return cube().then("m", "material", "{'body': 'cube', " + args + "}");
  };
  const Json body = of("'name': 'Aluminum', 'color': '#F80'")
                        .then("s", "split", "{'body': 'cube', 'plane': 'YZ', 'keep': 'back'}")
                        .report()["bodies"][0];
  EXPECT_NEAR(body["mass"].get<double>(), 1.35, 1e-9);
  EXPECT_EQ(body["colour"], "#ff8800");
  EXPECT_TRUE(
      holds(of("'name': 'oak', 'density': 700").checking("{'check': 'mass', 'body': 'cube', 'equals': '0.0007 kg'}")));
  EXPECT_TRUE(refuses(of("'name': 'oak'"), "unknown_material"));
  EXPECT_TRUE(refuses(of("'density': 7.85"), "bad_value", "g/cm³"));
}

TEST(Measure, ReportsAndChangesNothing) {
  EXPECT_TRUE(
      says(plate().then("m", "measure", "{'between': ['plate.left', 'plate.right']}").summary(), "the gap is 40"));
  EXPECT_TRUE(says(plate().then("m", "measure", "{'edges': 'plate.top'}").summary(), "4 edges of length 140"));
  EXPECT_TRUE(refuses(plate().then("m", "measure", "{}"), "missing_argument"));
}

TEST(Import, GivesABodyThatStepsCanChange) {
  Kernel kernel;
  const Design source = plate().then("h", "hole", "{'body': 'plate', 'on': '>Z', 'diameter': 4}");
  kernel.handle({{{"op", "supply"}, {"asset", "file 1"}}, source.ask({{"op", "export"}, {"format", "step"}}).bytes});
  Design design = Design()
                      .then("old", "import", "{'asset': 'abc', 'by': [0, 0, 1]}")
                      .then("f", "chamfer", "{'body': 'old', 'edges': '%CIRCLE and >Z', 'distance': 1}");
  EXPECT_EQ(design.report(kernel)["steps"][0]["error"]["code"], "unknown_asset");
  design.document["assets"]["abc"]["data"] = "file 1";
  EXPECT_NEAR(volumeIn(design.report(kernel)), 6000 - 20 * kPi - kPi * (2 + 1.0 / 3), 1e-6);
}

TEST(Cache, RecomputesOnlyWhatDependsOnAnEdit) {
  Kernel kernel;
  const Design design = Design("{'d': 4}")
                            .then("a", "box", "{'size': [10, 10, 10]}")
                            .then("b", "sphere", "{'diameter': 3, 'at': [50, 0, 0]}")
                            .then("h", "hole", "{'body': 'a', 'on': 'a.top', 'diameter': 'd'}")
                            .then("m", "move", "{'body': 'b', 'by': [1, 0, 0]}")
                            .then("f", "fillet", "{'body': 'a', 'edges': '|Z', 'radius': 1}");
  design.report(kernel);
  const Json steps = design.with("d", 5).report(kernel)["steps"];
  std::vector<bool> cached;
  for (const Json& step : steps) cached.push_back(step["cached"]);
  EXPECT_EQ(cached, (std::vector{true, true, false, true, false}));
}

TEST(Budget, AnAbandonedStepFailsWithTheModelBeforeIt) {
  const Json report =
      plate()
          .then("h", "hole", "{'body': 'plate', 'on': '>Z', 'diameter': 4}")
          .ask({{"op", "build"}, {"abandoned", json("{'step:h': {'code': 'timeout', 'message': 'slow', 'hint': ''}}")}})
          .result["report"];
  EXPECT_EQ(report["steps"][1]["error"]["code"], "timeout");
  EXPECT_NEAR(volumeIn(report), 6000, 1e-9);
}

TEST(Export, RefusesABuildThatIsNotWhole) {
  const auto error = refusalOf([] {
    cube().checking("{'check': 'volume', 'body': 'cube', 'equals': 1}").ask({{"op", "export"}, {"format", "stl"}});
  });
  EXPECT_EQ(error ? error->code() : "", "build_failed");
}

TEST(Export, DrawsAStepsProfileAsDxf) {
  const Design bush = Design().then("a", "revolve", "{'profile': [{'circle': 4, 'at': [17, 0]}]}");
  const auto bytes = bush.ask({{"op", "export"}, {"format", "dxf"}, {"profile", "a"}}).bytes;
  EXPECT_TRUE(says(std::string(bytes.begin(), bytes.end()), "CIRCLE"));
  EXPECT_TRUE(says(std::string(bytes.begin(), bytes.end()), "\n17"));
  EXPECT_THROW(bush.ask({{"op", "export"}, {"format", "dxf"}, {"profile", "b"}}), Error);
}

TEST(Registry, EveryExampleRuns) {
  const Design base =
      plate()
          .then("boss", "cylinder", "{'body': 'plate', 'mode': 'add', 'diameter': 10, 'height': 12, 'at': [10, 0, 5]}")
          .then("lid", "box", "{'size': [8, 8, 2], 'at': [-10, 0, 5]}")
          .defining("place_peg",
                    "{'count': 2, 'at': [0, '9 * i', 40], 'steps': [{'id': 'a', 'skill': 'sphere', 'args': "
                    "{'diameter': 4}}]}");
  const Json registry = Design().ask({{"op", "registry"}}).result;
  for (const Json& skill : registry["skills"]) {
    // These need the worker.
    if (skill["name"] == "import" || skill["name"] == "program") continue;
    Design before = skill["name"] == "shell" || skill["name"] == "chamfer" ? plate() : base;
    if (skill["name"] == "merge") {
      before = plate()
                   .then("end", "box", "{'size': [9, 30, 5], 'at': [20, 0, 0]}")
                   .then("join", "boolean", "{'body': 'plate', 'mode': 'add', 'tools': 'end', 'unmerged': true}");
    }
    const Json steps = before.then("example", skill["name"], skill["example"].dump()).report()["steps"];
    EXPECT_EQ(steps.back()["ok"], true) << steps.back()["summary"];
  }
}

}  // namespace trammel
