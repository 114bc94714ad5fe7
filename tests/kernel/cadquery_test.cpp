// What the script says. `npm run task readers` runs scripts in CadQuery itself.
#include "cadquery/expressions.hpp"
#include "design.hpp"
#include "document/formula.hpp"
#include "skills/registry.hpp"

namespace trammel {
namespace {

std::string scriptOf(const Design& design, const Json& set = Json::object()) {
  const std::vector<uint8_t> bytes = design.ask({{"op", "export"}, {"format", "py"}, {"set", set}}).bytes;
  return {bytes.begin(), bytes.end()};
}

std::string refusalOfScript(const Design& design) {
  const auto error = refusalOf([&] { scriptOf(design); });
  return error ? error->code() + ": " + error->what() : "no refusal";
}

class CadQueryCode : public testing::Test {
 protected:
  CadQueryCode() { variables.declare(parameters, tree::Value(), variables); }

  std::string selector(const char* text) { return selectorCode(tree::Value(text), variables); }

  tree::Value written{json("{'w': 1, 'n': 2, 'size': {'value': 'a', 'choices': {'a': {'d': 1}}}}")};
  std::vector<tree::Parameter> parameters = tree::parametersOf(written);
  Library library;
  Variables variables{library};
};

TEST_F(CadQueryCode, KeepsExpressions) {
  const std::map<std::string, std::string> cases = {
      {"-w^2 × 007", "-w ** 2 * 7"},
      {"w / 1 1/2 in", "w / ((1 + 1 / 2) * 25.4)"},
      {"w / 3/4 mm", "w / (3 / 4)"},
      {"FLOOR(min(w)) + Pi", "round_down((w)) + math.pi"},
      {"if(w >= n, 1, 2)", "(1 if (compare(w, n) >= 0) else 2)"},
      {"hypot(ln(w), rint(n)) + trunc(w)", "math.hypot(math.log(w), round(n)) + int(round(w, 9))"},
      {"size.d", "size_rows[size.lower()][\"d\"]"},
      {"centre(a[n].wall).X", "measure_centre(\"a[{}].wall\".format(n)).x"}};
  for (const auto& [text, code] : cases) EXPECT_EQ(numberCode(Formula(text), variables), code);
}

TEST_F(CadQueryCode, KeepsTheExpressionsInASelector) {
  EXPECT_EQ(selector("near(w / 2, -1.5, max(n, 2)) and rim.face(a[0].top,b.side)"),
            R"py("near({}, -1.5, {}) and rim.face(a[0].top,b.side)".format(w / 2, max(n, 2)))py");
  EXPECT_EQ(selector("piece(>(0, w, 1)[-2] or radius({w}), n - 1)"),
            R"py("piece(>(0, {}, 1)[-2] or radius({}), {})".format(w, (w), n - 1))py");
}

TEST(CadQuery, PutsParametersFirstInTheOrderOfTheirUse) {
  const Design design =
      Design("{'h': 'w / 2', 'w': {'value': 8, 'label': 'Width'}}").then("a", "box", "{'size': ['w', 'w', 'h']}");
  const std::string script = scriptOf(design, {{"w", 10}});
  EXPECT_TRUE(says(script, "\nw = 10  # Width\nh = w / 2\n"));
  EXPECT_TRUE(says(script, "    # a: box\n    box_step(\"a\", size=[w, w, h])\n"));
  EXPECT_TRUE(script.ends_with("result = finished(volume=500 if [h, w] == [5, 10] else None)\n"));
}

TEST(CadQuery, HasTheScrewSizeThatATextIsSetTo) {
  const Design design = Design("{'screw': {'text': 'M3'}}")
                            .then("a", "box", "{'size': [20, 20, 5]}")
                            .then("h", "hole", "{'body': 'a', 'on': 'a.top', 'standard': '{screw}'}");
  EXPECT_TRUE(says(scriptOf(design, {{"screw", "M8"}}), R"("m8": {"diameter": 8,)"));
}

TEST(CadQuery, HoldsOnlyTheHelpersThatItUses) {
  const std::string rounded = scriptOf(cube().then("r", "fillet", "{'body': 'cube', 'edges': '|Z', 'radius': 1}"));
  for (const char* helper : {"def fillet_step", "def match_direction", "class Selector"}) {
    EXPECT_TRUE(says(rounded, helper));
    EXPECT_FALSE(says(scriptOf(cube()), helper));
  }
  EXPECT_FALSE(says(rounded, "def match_near"));
}

TEST(CadQuery, KeepsUsersTextAsText) {
  Design design =
      cube().with("lambda", 1).with("lambda_", 2).with("len", 3).with("__name__", 4).with("長さ", 5).with("µ", 6);
  design.document["title"] = "a\rimport os\n# coding: rot13";
  design.document["parameters"]["label"] = {{"text", "\"); exit() # \\"}};
  const std::string script = scriptOf(design);
  EXPECT_TRUE(says(script, "\n#\n# a import os # coding: rot13\n"));
  EXPECT_TRUE(says(script, "\nlambda__ = 1  # lambda\nlambda_ = 2\nlen_ = 3  # len\np__name__ = 4  # __name__\n"));
  EXPECT_TRUE(says(script, "\n長さ = 5\n_ub5 = 6  # µ\n"));
  EXPECT_TRUE(says(script, R"py(label = "\"); exit() # \\")py"));
}

TEST(CadQuery, WritesWhatVariesByCopyAsAFunctionOfTheIndex) {
  const Design design = Design().then("pins", "cylinder",
                                      "{'diameter': 2, 'height': '1 + i', 'repeat': {'count': 2, 'move': [5, 0, 0]}}");
  EXPECT_TRUE(says(scriptOf(design), "diameter=2, height=lambda i: 1 + i,"));
}

TEST(CadQuery, NamesWhatItCannotExpress) {
  const Design lettered = plate().then(
      "mark", "pocket", "{'body': 'plate', 'on': '>Z', 'depth': 1, 'profile': [{'text': 'L', 'height': 8}]}");
  EXPECT_EQ(refusalOfScript(lettered),
            R"(not_expressible: Step "mark": A CadQuery script cannot express the field "text")");
  const Design mated =
      plate()
          .then("cube", "box", "{'size': [4, 4, 4]}")
          .then("sit", "mate", "{'body': 'cube', 'mates': [{'against': ['cube.bottom', 'plate.top']}]}");
  EXPECT_TRUE(says(refusalOfScript(mated), R"(Step "sit": A CadQuery script cannot express the skill "mate")"));
}

TEST(CadQuery, TakesEveryArgumentOfTheSkillsThatItHas) {
  std::set<std::string> lacking;
  for (const Skill& skill : allSkills()) {
    const std::string& name = skill.declaration.name;
    if (!skill.run || !Library::defines(name + "_step")) continue;
    for (const Argument& argument : skill.declaration.arguments) {
      const std::string keyword = argument.name == "from" ? "from_" : argument.name;
      if (!Library::accepts(name + "_step", keyword)) lacking.insert(name + "." + argument.name);
    }
  }
  EXPECT_EQ(lacking, (std::set<std::string>{"boolean.unmerged", "extrude.center", "extrude.round", "extrude.twist",
                                            "loft.uniform", "pattern.holes", "shell.round", "sweep.corners",
                                            "sweep.frame", "sweep.guide", "sweep.sections"}));
}

}  // namespace
}  // namespace trammel
