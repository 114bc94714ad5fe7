#include <random>

#include "embedded/examples.hpp"
#include "embedded/macros.hpp"
#include "executor/definitions.hpp"
#include "random_designs.hpp"
#include "script/scripts.hpp"
#include "skills/registry.hpp"
#include "solver/check.hpp"

namespace trammel {
namespace {

TEST(ScriptPrinting, WritesADesignAsItWouldBeTyped) {
  const std::string text = R"py("""Lug"""

w = param(40, min=20, max=60)  # Width
bore = 0.25 * inch
rise = w * tand(30) if w > 30 else w ** 0.5
mark = f"No. {w}"

plate = box(w, 30, 5)
lug = extrude(path((0, 5), (9, 5), at(0, rise, radius=1)), plane="XZ", from_=-2, to=2, add=plate)  # Thin

# Drilled last
bores = hole(plate.top, bore, polar=dict(count=4, diameter=20))
fillet("|Z and plate.side", 2, id="two-words", suppressed=True)
lock = nut(size="M6", at=(0, 0, 40))

check.holes(plate, count=4)
)py";
  EXPECT_EQ(printed(read(text)), text);
}

TEST(ScriptPrinting, GivesBackEveryExampleMacroSkillAndCheck) {
  for (const auto& [file, text] : embedded::kExamples) EXPECT_TRUE(printsPlainly(Json::parse(text))) << file;
  for (const auto& [name, versions] : builtInMacros()) {
    Design design;
    design.document = {{"format", 1}, {"steps", Json::array()}};
    design.document["definitions"][name] = versions.at(1).written.json();
    EXPECT_TRUE(printsPlainly(design.document)) << name;
  }
  Design start = plate();
  start.document.erase("parameters");
  for (const Skill& skill : allSkills()) {
    Json document = start.document;
    document["steps"].push_back(
        {{"id", "a"}, {"skill", skill.declaration.name}, {"args", Json::parse(skill.declaration.example)}});
    EXPECT_TRUE(printsPlainly(document)) << skill.declaration.name;
  }
  for (const Check& check : allChecks()) {
    Json document = start.document;
    document["checks"][0] = Json::parse(check.declaration.example);
    document["checks"][0]["check"] = check.declaration.name;
    EXPECT_TRUE(printsPlainly(document)) << check.declaration.name;
  }
}

TEST(ScriptPrinting, GivesBackRandomDesigns) {
  for (unsigned seed = 0; seed < 5 * seedCount(); ++seed) {
    Generator generator(seed);
    Design design = Design().then("a", "box", "{'size': [20, 18, 12]}");
    for (int at = 0; at < 6; ++at) design = generator.step(design, "s" + std::to_string(at));
    Json& document = design.document;
    document.erase("parameters");
    EXPECT_TRUE(printsPlainly(document)) << seed;
  }
}

void collect(Json& value, std::vector<Json*>& all) {
  all.push_back(&value);
  if (!value.is_structured()) return;
  for (Json& part : value) collect(part, all);
}

// Whatever is done to a document, valid or not, nothing of it is lost.
TEST(ScriptPrinting, GivesBackSpoiltDesigns) {
  const Json odd = Json::parse(
      R"~([null, true, 0, -0.0, 1e-7, -3, 18446744073709551615, "", " ", "for", "a-b", "2a", "π", "w/2", "w  + 1",
      "r ** 2", "round(2.5)", "1 1/2\"", "if(t > 1, 2, 3) + 1", "{t}", "a{", "two\nlines ", "\"\"\" \\ \u0000\r", "# no", "“x”", "a\u00a0b", "t",
      "pi", "true", "Box", "code", "group", "verbatim", [], {}, [[]], [1, 2], {"value": 1}, {"text": "x"}, {"formula": "xs"}, {"formula": "1 +"},
      {"id": "c", "skill": "code", "args": {"source": "t = t + 1"}}, {"id": "c", "skill": "code", "args": {"source": "  ("}}])~");
  const std::vector<std::string> keys = {"comment",   "note",       "label", "id",   "body",  "mode",
                                         "set_aside", "suppressed", "x y",   "from", "count", "steps"};
  std::vector<Json> designs;
  for (const auto& [file, text] : embedded::kExamples) {
    if (std::string_view(text).size() < 13'000) designs.push_back(Json::parse(text));
  }
  unsigned tried = 0;
  for (unsigned seed = 0; seed < 6 * seedCount(); ++seed) {
    std::mt19937 random(seed);
    Json document = designs[random() % designs.size()];
    for (int change = 0; change < 8; ++change) {
      std::vector<Json*> all;
      collect(document, all);
      Json& place = *all[1 + random() % (all.size() - 1)];
      if (place.is_object() && !place.empty() && random() % 3 == 0) {
        place.erase(std::next(place.begin(), static_cast<int>(random() % place.size())));
      } else {
        (place.is_object() ? place[keys[random() % keys.size()]] : place) = odd[random() % odd.size()];
      }
    }
    if (refusalOf([&] { requireDocument(document); })) continue;
    ++tried;
    const auto refusal = refusalOf([&] { EXPECT_TRUE(isSame(read(printed(document)), document)); });
    if (refusal) ADD_FAILURE() << seed << ": " << refusal->what() << document;
  }
  EXPECT_GT(tried, 4 * seedCount());
}

TEST(ScriptPrinting, KeepsAssetsTheLogAndWhatIsEmpty) {
  const Json document =
      json(R"({'$schema': 'a.json', 'format': 1, 'description': 'No title', 'parameters': {}, 'steps': [], 'checks': [],
      'assets': {'k': {'name': 'a.step', 'type': 'model/step', 'data': 'AAAA'}},
      'log': [{'actor': 'user', 'message': 'A\ncube'}, {'actor': 'planner', 'accepted': false, 'error': null}]})");
  EXPECT_TRUE(isSame(read(printed(document)), document));
}

TEST(ScriptPrinting, KeepsCommentsAndTheUsersOwnLinesThroughAnEdit) {
  const std::string text =
      "import math\n\n# Sizes\nw=40 # Width\nplate = box( w,30, # Deep\n  5 )\n\nd = w*math.sin(.1)\n"
      "hole(plate.top,d)   #Bore\n# Done\n";
  Json document = read(text);
  EXPECT_EQ(printed(document, text), text);
  document["parameters"]["w"]["value"] = 55;
  std::string slid = text;
  slid.replace(slid.find("w=40 "), 5, "w = 55  ");
  EXPECT_EQ(printed(document, text), slid);
  for (const char* comment : {"# Sizes", "# Width", "# Deep", "# Bore", "# Done"})
    EXPECT_TRUE(says(printed(document), comment));

  document["steps"].push_back(
      json("{'id': 'rim', 'skill': 'fillet', 'args': {'body': 'plate', 'edges': '|Z', 'radius': 1}}"));
  EXPECT_EQ(printed(document, text), slid.insert(slid.find("# Done"), "rim = fillet(\"|Z\", 1)\n"));
  EXPECT_EQ(printed(document, "not a ( script"), printed(document));
}

}  // namespace
}  // namespace trammel
