#include "design.hpp"

#include "document/scope.hpp"

namespace trammel {
namespace {

double value(const std::string& expression) {
  Scope scope;
  scope.declare(json(
      "{'w': 8, 'größe': 'w / 2', 'size': {'value': 'm6', 'choices': {'M6': {'pitch': 1}, 'M8': {'pitch': 1.25}}}}"));
  return evaluate(expression, scope);
}

std::string refusal(const std::function<void()>& work) {
  const auto error = refusalOf(work);
  return error ? error->code() + ": " + error->what() + " " + error->hint() : "accepted";
}

}  // namespace

TEST(Text, ShowsNumbersBriefly) {
  EXPECT_EQ(show(10), "10");
  EXPECT_EQ(show(-1e-12), "0");
  EXPECT_EQ(show(6.35004), "6.35");
  EXPECT_EQ(show(0.0002), "0.0002");
}

TEST(Text, SuggestsOnlyANearName) {
  EXPECT_TRUE(suggest("dept", {"diameter", "depth"}).starts_with("Did you mean \"depth\"?"));
  EXPECT_TRUE(suggest("colour", {"diameter", "depth"}).starts_with("There are"));
}

TEST(Expression, FollowsArithmeticAndUnits) {
  const std::vector<std::pair<std::string, double>> cases = {{"1 + 2 * 3", 7},
                                                             {"-2^2", -4},
                                                             {"2^3^2", 512},
                                                             {"2^-1", 0.5},
                                                             {"10 - 4 - 3", 3},
                                                             {"(1 + w) / 3", 3},
                                                             {"SIN(30)", 0.5},
                                                             {"atan2(1, -1)", 135},
                                                             {"max(1, w, 3)", 8},
                                                             {"mod(-1, 3)", 2},
                                                             {"floor(0.3 / 0.1)", 3},
                                                             {"if(w > 7, 1, 2)", 1},
                                                             {"2 CM", 20},
                                                             {"1/4 in", 6.35},
                                                             {"1/4\"", 6.35},
                                                             {"1 1/2 in", 38.1},
                                                             {"1½\"", 38.1},
                                                             {"w + 1/2 in", 20.7},
                                                             {"w / 2 cm", 0.4},
                                                             {"3 × größe − 1", 11},
                                                             {"90°", 90},
                                                             {"1e2mm", 100},
                                                             {".5", 0.5},
                                                             {"size.pitch", 1},
                                                             {"2 * Pi", 2 * kPi}};
  for (const auto& [expression, expected] : cases) EXPECT_NEAR(value(expression), expected, 1e-12) << expression;
}

TEST(Expression, QuotesWhatItCannotRead) {
  for (const std::string bad : {"1,500", "1 / (w - 8)", "sqrt(-1)", "tan(90)", "2 +", "(1", "3 furlongs", "min()",
                                "sin(1, 2)", "1 500", "0x10", ""}) {
    EXPECT_TRUE(says(refusal([&] { value(bad); }), "bad_expression: \"" + bad + "\""));
  }
  EXPECT_TRUE(says(refusal([] { value("grösse"); }), "Did you mean \"größe\""));
  EXPECT_TRUE(says(refusal([] { value(std::string(500, '(') + "1"); }), "nested"));
}

TEST(Document, ReadsTextAsPeopleSaveIt) {
  const Json document = parseDocument(
      "\xEF\xBB\xBF{\r\n\"format\": 1, // it's \"new\"\r\n\"title\": \"a, ] // \\\" b\", \"steps\": [{\"id\": \"a\",}, "
      "/* none, */ ],}");
  EXPECT_EQ(document["title"], "a, ] // \" b");
  EXPECT_EQ(document["steps"].size(), 1);
}

TEST(Document, NamesWhatIsWrong) {
  const auto reading = [](const std::string& text) { return refusal([&] { parseDocument(text); }); };
  EXPECT_TRUE(says(reading("{\n\"format\": 1,\n\"steps\": [{\"id"), "line 3"));
  EXPECT_TRUE(says(reading(R"({"format": 99, "steps": []})"), "99"));
  EXPECT_TRUE(says(reading(R"({"format": 1, "steps": [3]})"), "step 1"));
  EXPECT_TRUE(says(reading(R"({"format": 1, "steps": [], "check": []})"), "Did you mean \"checks\""));
  EXPECT_TRUE(says(reading(R"({"format": 1, "steps": [], "steps": []})"), "twice"));
  EXPECT_TRUE(says(reading(std::string(100'000, '[')), "nested"));
}

TEST(Parameters, FailTheStepThatUsesABadOne) {
  const auto boxOf = [](const std::string& parameters) {
    return Design(parameters).then("a", "box", "{'size': ['w', 1, 1]}");
  };
  EXPECT_TRUE(refuses(boxOf("{'w': 'h * 2', 'h': 'w / 2'}"), "parameter_cycle", "w, h"));
  EXPECT_TRUE(refuses(boxOf("{'w': {'value': 5, 'max': 4}}"), "parameter_out_of_range", "max is 4"));
  EXPECT_TRUE(refuses(boxOf("{'w': {'value': 5, 'unit': 'in'}}"), "bad_parameter", "2 in"));
  EXPECT_EQ(boxOf("{'w': 1, 'unused': '1,5'}").report()["ok"], false);
}

TEST(Steps, AreCheckedAgainstTheirDeclarations) {
  EXPECT_TRUE(hasVolume(Design().then("底板", "Box", "{'Size': ['1 CM', 20, 30], 'at': null}"), 6000));
  EXPECT_TRUE(refuses(cube().then("b", "cilinder", "{}"), "unknown_skill", "Did you mean \"cylinder\""));
  EXPECT_TRUE(refuses(cube().then("h", "hole", "{'body': 'cube', 'on': '>Z', 'diameter': 3, 'dept': 4}"),
                      "unknown_argument", "\"depth\""));
  EXPECT_TRUE(refuses(cube().then("b", "sphere", "{}"), "missing_argument", "diameter"));
  EXPECT_TRUE(refuses(cube().then("b", "box", "{'size': [1, 2]}"), "bad_value", "[1,2]"));
  EXPECT_TRUE(refuses(cube().then("b", "box", "{'size': [1, '2 - 3', 1]}"), "bad_value", "size[1]"));
  EXPECT_TRUE(refuses(cube().then("cube", "sphere", "{'diameter': 1}"), "duplicate_id", "cube"));
  EXPECT_TRUE(refuses(cube().then("a b", "sphere", "{'diameter': 1}"), "bad_id"));
  EXPECT_TRUE(refuses(cube().then("b", "box", "{'size': [1, 1, 1], 'repeat': {'count': 1e9}}"), "limit", "100000"));
  EXPECT_TRUE(refuses(cube().then("b", "sphere", "{'diameter': 3, 'body': 'cube'}"), "missing_argument", "mode"));
}

}  // namespace trammel
