#include "design.hpp"
#include "document/scope.hpp"
#include "document/selector_syntax.hpp"
#include "document/uses.hpp"
#include "embedded/examples.hpp"
#include "skills/vocabulary.hpp"

namespace trammel {
namespace {

TEST(Tree, PrintsBackWhatWasRead) {
  std::vector<Json> documents = {json(R"({'steps': [
      {'skill': 'BOX', 'id': 'a', 'args': {'Size': [1, 2.0, '3  in'], 'at': null}, 'comment': 'First'},
      {'id': 7, 'skill': ['what'], 'extra': {}}, {'id': 'g', 'skill': 'group', 'args': {'steps': [3]}}],
    'format': 1, 'parameters': {'2 bad': {'vale': []}}, 'checks': [{'equals': 1e3, 'check': 'nothing'}],
    'definitions': {'d': 5}, 'log': [{'actor': 'user'}]})")};
  for (const auto& [name, text] : embedded::kExamples) documents.push_back(parseDocument(text));
  ASSERT_GT(documents.size(), 3);
  for (const Json& document : documents) EXPECT_EQ(readDesign(document).json().dump(), document.dump());
}

TEST(Tree, GivesEachValueItsDeclaredType) {
  const tree::Design design = readDesign(
      plate()
          .then("h", "HOLE", "{'Counterbore': {'depth': 'w'}, 'polar': {'centre': [1, 2], 'start': 5}, 'oops': 1}")
          .document);
  const tree::Value& args = design.steps()[1].args;
  EXPECT_EQ(design.steps()[1].skill->name, "hole");
  EXPECT_EQ(args["counterbore"].type->kind, Kind::Object);
  EXPECT_EQ(args["counterbore"]["depth"].type->unit, "mm");
  EXPECT_EQ(args["polar"]["start"].type->unit, "deg");
  EXPECT_EQ(args["polar"]["center"].key, "centre");
  EXPECT_EQ(args["oops"].argument, nullptr);
  const tree::Value& depth = args["counterbore"]["depth"];
  EXPECT_EQ(&depth.formula().expression(), &depth.formula().expression());
}

TEST(Tree, AFaultyStepFailsInItsTurn) {
  EXPECT_TRUE(refuses(plate().then("a", "box", "{'size': [1, 2, '3 +']}"), "bad_expression", "size[2]"));
  EXPECT_TRUE(refuses(plate().then("a", "fillet", "{'body': 'plate', 'edges': '|Q', 'radius': 1}"), "bad_selector"));
  EXPECT_TRUE(refuses(plate().then("a", "boks", "{}"), "unknown_skill", "Did you mean \"box\""));
  EXPECT_TRUE(refuses(plate().then("a", "group", "{'steps': [3]}"), "structure", "step 1"));
  EXPECT_TRUE(refuses(plate().then("a", "sphere", "{'diameter': 1, 'Diameter': 2}"), "conflicting_arguments"));
  Design unused = plate().defining("broken", "{'stops': []}").then("a", "box", "{'size': '(('}");
  unused.document["steps"][1]["suppressed"] = true;
  EXPECT_TRUE(hasVolume(unused, 6000));
  unused.document["steps"][1]["line"] = 3;
  EXPECT_TRUE(refuses(unused, "unknown_argument", "line"));
}

TEST(Tree, ASelectorIsParsedOnceAndTakesItsNumbersLater) {
  const SelectorSyntax syntax("piece(a[n]/b[n + 1].top, n) and <(0, n, 1)[n] or near(n, 0, -1) exc radius(n)");
  Scope scope;
  for (const int n : {1, 2}) {
    scope.declare({{"n", n}});
    EXPECT_EQ(
        syntax.evaluated([&](const auto& number) { return evaluate(number.formula, scope); }).text(),
        std::format("((piece(a[{0}]/b[{1}].top, {0}) and >(0, -{0}, -1)[{0}]) or near({0}, 0, -1)) exc radius({0})", n,
                    n + 1));
  }
}

TEST(Tree, KnowsWhichNamesAStepUses) {
  const tree::Design design = readDesign(
      Design()
          .then("h", "hole",
                "{'body': 'top', 'on': 'b[k].top', 'standard': 'M{m} x', 'depth': 'min(d, size(c[j].top).z) + 1 in'}")
          .document);
  EXPECT_EQ(tree::namesUsedIn(design.steps()[0].args), (std::vector<std::string>{"k", "m", "d", "j"}));
}

TEST(Expressions, TakeOnlyTheBranchThatIsChosen) {
  Scope scope;
  scope.declare({{"n", 0}});
  EXPECT_EQ(scope.valueOf("if(n > 0, 10 / n, 7)"), 7);
  EXPECT_EQ(scope.valueOf("rint(2.5) + rint(3.5) + trunc(-1.9) + hypot(3, 4)"), 10);
  EXPECT_NEAR(scope.valueOf("ln(exp(2)) + sin(degrees(pi / 6)) + radians(180) / pi"), 3.5, 1e-12);
}

Design wedge(const Json& angle, const std::string& parameters = "{}") {
  Design design =
      Design(parameters)
          .then("a", "revolve", "{'plane': 'XZ', 'profile': [{'path': [[0, 0], [10, 0], [10, 5], [0, 5]]}]}");
  design.document["steps"][0]["args"]["angle"] = angle;
  return design;
}

TEST(Units, AnAngleIsNoLength) {
  const std::string parameters = "{'w': '3 cm', 'half': 'w / 2', 'stated': {'value': 30, 'unit': 'mm'}}";
  for (const char* angle : {"30 mm", "w", "half", "2 * stated + 1", "max(w, 10)", "sqrt(w * w)", "1 kg"})
    EXPECT_TRUE(refuses(wedge(angle, parameters), "wrong_unit", "where an angle is needed")) << angle;
  EXPECT_TRUE(refuses(wedge("30 deg + w", parameters), "wrong_unit", "mixes an angle and a length"));
  EXPECT_TRUE(refuses(wedge("90 * sin(w)", parameters), "wrong_unit", "what sin is given"));
  EXPECT_TRUE(
      refuses(plate().then("m", "move", "{'body': 'plate', 'rotate': {'angle': 'size(plate).x'}}"), "wrong_unit"));
}

TEST(Units, ALengthIsNoAngle) {
  EXPECT_TRUE(
      refuses(Design().then("a", "sphere", "{'diameter': '30°'}"), "wrong_unit", "is an angle, where a length"));
  EXPECT_TRUE(refuses(Design("{'a': 'atan(1)'}").then("b", "box", "{'size': [1, 'a', 1]}"), "wrong_unit", "size[1]"));
  EXPECT_TRUE(refuses(plate().then("f", "fillet", "{'body': 'plate', 'radius': 1, 'edges': 'near(1 deg, 0, 0)'}"),
                      "wrong_unit"));
  EXPECT_TRUE(says(troubleIn(Design("{'w': {'value': '30 deg', 'unit': 'mm'}}").report()), "wrong_unit"));
  const Design macro = Design().defining(
      "ball", "{'parameters': {'d': 5}, 'steps': [{'id': 's', 'skill': 'sphere', 'args': {'diameter': 'd'}}]}");
  EXPECT_TRUE(refuses(macro.then("a", "component", "{'use': 'ball', 'set': {'d': '30 deg'}}"), "wrong_unit"));
  EXPECT_TRUE(hasVolume(macro.then("a", "component", "{'use': 'ball', 'set': {'d': '0.6 cm'}}"), 36 * kPi));
}

TEST(Units, ChecksAndMatesKnowWhatTheyCompare) {
  const auto corner = [](const std::string& rest) {
    return plate().checking("{'check': 'angle', 'between': ['plate.top', 'plate.left'], " + rest + "}");
  };
  EXPECT_TRUE(holds(corner("'equals': '90 deg', 'tolerance': '1 deg'")));
  EXPECT_TRUE(failsCheck(corner("'equals': '90 mm'"), "where an angle is needed"));
  EXPECT_TRUE(failsCheck(corner("'equals': 90, 'tolerance': '1 mm'"), "where an angle is needed"));
  const auto mated = [](const std::string& kind, const std::string& equals) {
    return plate()
        .then("b", "box", "{'size': [4, 4, 4], 'at': [0, 0, 50]}")
        .then("m", "mate",
              "{'body': 'b', 'mates': [{'" + kind + "': ['b.bottom', 'plate.top'], 'equals': '" + equals + "'}]}");
  };
  EXPECT_TRUE(holds(mated("angle", "150 deg")));
  EXPECT_TRUE(spans(mated("distance", "1 cm"), "b", "[-2, -2, 15, 2, 2, 19]"));
  EXPECT_TRUE(refuses(mated("angle", "150 mm"), "wrong_unit"));
  EXPECT_TRUE(refuses(mated("distance", "10 deg"), "wrong_unit"));
}

TEST(Units, SensibleConversionsBuild) {
  const std::string parameters = "{'w': '30 mm', 'a': '30 deg', 'bare': 30, 'n': 'floor(w / 10)'}";
  for (const char* angle : {"a", "bare", "w / 1 mm", "360 * w / 360", "a * w / w", "w / 180 * 180", "10 * n",
                            "asin(15 mm / w)", "w * bare / 30", "degrees(radians(a))", "if(w > 1, a, 0)"})
    EXPECT_TRUE(hasVolume(wedge(angle, parameters), disc(20) * 5 / 12)) << angle;
  EXPECT_TRUE(hasVolume(Design(parameters).then("b", "box", "{'size': ['w * sin(a)', 'bare * a * pi / 180', 1]}"),
                        15 * 5 * kPi));
}

}  // namespace
}  // namespace trammel
