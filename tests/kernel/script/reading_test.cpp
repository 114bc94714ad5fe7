#include "script/scripts.hpp"

namespace trammel {
namespace {

Json argsOfLast(const std::string& text) { return read(text)["steps"].back()["args"]; }
const std::string kPlate = "plate = box(40, 30, 5)\n";

TEST(ScriptReading, GivesTheDocumentThatWouldBeWrittenByHand) {
  EXPECT_TRUE(isSame(read(R"py("""Spacer

For the lid.
"""
import math
od = param(20, min=10, max=60)  # Outside diameter
# Half of it
bore = od / 2

ring = cylinder(od, 1/2 * inch)  # Stock
eye = hole(ring.top, bore)
chamfer(outer(ring.top), 1, suppressed=True)
check.holes(ring, diameter=bore, count=1, through=True)
# The end
)py"),
                     json(R"~({'format': 1, 'title': 'Spacer', 'description': 'For the lid.', 'comment': 'The end',
    'parameters': {'od': {'value': 20, 'min': 10, 'max': 60, 'label': 'Outside diameter'},
                   'bore': {'value': 'od / 2', 'comment': 'Half of it'}},
    'steps': [{'id': 'ring', 'skill': 'cylinder', 'args': {'diameter': 'od', 'height': '1/2 in'}, 'note': 'Stock'},
              {'id': 'eye', 'skill': 'hole', 'args': {'body': 'ring', 'on': 'ring.top', 'diameter': 'bore'}},
              {'id': 'chamfer1', 'skill': 'chamfer', 'suppressed': true,
               'args': {'body': 'ring', 'edges': 'outer(ring.top)', 'distance': 1}}],
    'checks': [{'check': 'holes', 'body': 'ring', 'diameter': 'bore', 'count': 1, 'through': true}]})~")));
}

TEST(ScriptReading, TakesEachWayOfWritingAnArgument) {
  const Json polar = json("{'count': 4, 'diameter': 20}");
  for (const std::string written :
       {"(4, 20)", "[4, 20]", "dict(count=4, diameter=20)", "{'count': 4, 'diameter': 20}", "polar(4, diameter=20)"})
    EXPECT_TRUE(isSame(argsOfLast(kPlate + "hole(plate.top, 3, polar=" + written + ")")["polar"], polar));
  const Json profile = json("[{'path': [[0, 0], [9, 0], {'to': [9, 9], 'arc': 6}]}]");
  for (const std::string written :
       {"path((0, 0), (9, 0), to(9, 9, arc=6))", "[path([[0, 0], (9, 0), dict(to=(9, 9), arc=6)])]"})
    EXPECT_TRUE(isSame(argsOfLast("extrude(" + written + ", 2)")["profile"], profile));
  EXPECT_EQ(argsOfLast(kPlate + "hole(plate.top, 3, at=(1, 2))")["at"], json("[[1, 2]]"));
  EXPECT_EQ(argsOfLast(kPlate + "hole(plate.top, '1/4-20')")["standard"], "1/4-20");
  EXPECT_EQ(argsOfLast(kPlate + "hole(plate.top, '1/4 in')")["diameter"], "1/4 in");
  EXPECT_EQ(argsOfLast("d = 6\n" + kPlate + "hole(plate.top, f'M{d}')")["standard"], "M{d}");
  EXPECT_EQ(argsOfLast("extrude(text('{a}', height=5), from_=1, to=2)"),
            json("{'profile': [{'text': '{{a}}', 'height': 5}], 'from': 1, 'to': 2}"));
  EXPECT_EQ(argsOfLast("nut('M8', at=(0, 0, 1))"), json("{'use': 'nut', 'set': {'size': 'M8'}, 'at': [0, 0, 1]}"));
}

TEST(ScriptReading, KeepsPythonsPrecedenceInSelectors) {
  const auto edges = [](const std::string& written) {
    return argsOfLast(kPlate + "fillet(" + written + ", 1)")["edges"];
  };
  EXPECT_EQ(edges("plate.side and '|Z'"), "plate.side and |Z");
  EXPECT_EQ(edges("'>X or <X' & ~plate.top"), "(>X or <X) and not plate.top");
  EXPECT_EQ(edges("plate.side - plate.left or plate.top"), "(plate.side exc plate.left) or plate.top");
  EXPECT_EQ(edges("[plate.top, a[1]/b.top]"), "plate.top or a[1]/b.top");
}

TEST(ScriptReading, WorksOutTheBodyAndTheMode) {
  const double plate = 40 * 30 * 5;
  for (const std::string step : {"plate += cylinder(10, 4, at=(0, 0, 5))", "cylinder(10, 4, at=(0, 0, 5), add=plate)",
                                 "cylinder(10, 4, at=(0, 0, 5), body=plate)", "extrude(circle(10), 4, on=plate.top)",
                                 "pin = cylinder(10, 4, at=(0, 0, 5))\nplate += pin"}) {
    EXPECT_TRUE(hasVolume(scripted(kPlate + step), plate + disc(10) * 4)) << step;
    EXPECT_EQ(scripted(kPlate + step).report()["bodies"].size(), 1U) << step;
  }
  for (const std::string step :
       {"plate -= cylinder(10, 4)", "cylinder(10, 4, cut=True)", "extrude(circle(10), -4, on=plate.top)",
        "plate = hole(plate.top, 6, depth=4)\nplate = hole(plate.top, 10, depth=4)",
        "rename(plate, 'base')\nhole(plate.top, 10, depth=4)"})
    EXPECT_TRUE(hasVolume(scripted(kPlate + step), plate - disc(10) * 4)) << step;
  EXPECT_EQ(scripted(kPlate + "extrude(circle(10), 4, on=plate.top, body=None)").report()["bodies"].size(), 2U);
  const std::string two = kPlate + "lid = box(9, 9, 1, at=(0, 0, 20))\n";
  EXPECT_EQ(argsOfLast(two + "fillet(lid.side and '|Z', 1)")["body"], "lid");
  EXPECT_TRUE(failsAt(two + "fillet('|Z', 1)", 3, "which of the 2 bodies"));
}

TEST(ScriptReading, NamesTheLineTheColumnAndTheRemedy) {
  EXPECT_TRUE(failsAt("a = 2\nb = a ^ 2", 2, "x ** 2", 7));
  EXPECT_TRUE(failsAt("a = 10 * sin(30)", 1, "sind", 10));
  EXPECT_TRUE(failsAt("größe = 10mm", 1, "2 * inch", 11));
  EXPECT_TRUE(failsAt("a = 2 in", 1, "Expected a value"));
  EXPECT_TRUE(failsAt("\nplate = box(40, 30, 5\nhole(plate.top, 3)", 3, "\",\" or \")\""));
  EXPECT_TRUE(failsAt("cylindre(4, 5)", 1, "\"cylinder\"", 1));
  EXPECT_TRUE(failsAt("cylinder(4,\n   hieght=5)", 2, "\"height\"", 4));
  EXPECT_TRUE(failsAt("width = 4\ncylinder(widht, 5)", 2, "\"width\"", 10));
  EXPECT_TRUE(failsAt("cylinder(4)", 1, "lacks \"height\""));
  EXPECT_TRUE(failsAt("cylinder(4, 5, 6)", 1, "by position", 16));
  EXPECT_TRUE(failsAt("cylinder(4, 5, at=(1, 2))", 1, "[x, y, z]", 19));
  EXPECT_TRUE(failsAt("extrude(circle(radius=5), 1)", 1, "its diameter"));
  EXPECT_TRUE(failsAt("extrude(polygon([(0, 0), (1, 0), (0, 1)]), 1)", 1, "use path"));
  EXPECT_TRUE(failsAt(kPlate + "fillet(plate.side and |Z, 1)", 2, "in quotes"));
  EXPECT_TRUE(failsAt(kPlate + "fillet(plate.edges('|Z'), 1)", 2, "plate.top"));
  EXPECT_TRUE(failsAt(kPlate + "  hole(plate.top, 3)", 2, "indent"));
  EXPECT_TRUE(failsAt("import numpy as np", 1, "range"));
  EXPECT_TRUE(failsAt("class A:\n  pass", 1, "functions"));
  EXPECT_TRUE(failsAt("a = 1\n# caf\xE9\n", 2, "UTF-8"));
  EXPECT_TRUE(failsAt(kPlate + "\nfillet(plate.top, 50)", 3, "largest radius"));
}

TEST(ScriptReading, TakesAFileAsPeopleSaveAndPasteIt) {
  const std::string clean = "w = 40  # Width\nif w > 1:\n    box(w, 30, 5)\nmaterial(if1/box1, \"steel\")\n";
  const auto replaced = [&](const std::string& from, const std::string& to) {
    std::string text = clean;
    for (size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
      text.replace(at, from.size(), to);
    return text;
  };
  for (const std::string& text :
       {"\ufeff" + clean, replaced("\n", "\r\n"), replaced("\n", "\r"), replaced("    ", "\t"),
        replaced("\"steel\"", "“steel”"), "```python\n" + clean + "```", replaced(" ", "\u00a0"),
        "  " + replaced("\n", "\n  "), clean.substr(0, clean.size() - 1)}) {
    Design design;
    design.document = Design::shared().handle({{{"op", "parse"}}, {text.begin(), text.end()}}).result;
    EXPECT_TRUE(hasVolume(design, 6000)) << text;
    EXPECT_EQ(design.document["parameters"]["w"]["label"], "Width");
    EXPECT_NEAR(design.report()["bodies"][0]["mass"].get<double>(), 6 * 7.85, 1e-6);
  }
}

TEST(ScriptReading, GivesEachPartsLines) {
  EXPECT_EQ(ask({{"op", "readScript"},
                 {"text", "a, b = 1, 2\nwith group() as g:\n  c = box(\n    a, b, 3)\ncheck.solids(g, 1)"}})["lines"],
            json("{'parameters': {'a': [1, 1], 'b': [1, 1]}, 'definitions': {}, 'steps': {'g/c': [3, 4], 'g': [2, 4]}, "
                 "'checks': [[5, 5]]}"));
}

TEST(ScriptReading, RefusesWhatIsPastItsLimits) {
  EXPECT_TRUE(failsAt("a = " + std::string(100'000, '(') + "1", 1, "too deeply"));
  std::string sum = "a = 1";
  for (int term = 0; term < 100'000; ++term) sum += "+1";
  EXPECT_TRUE(failsAt(sum, 1, "too deeply"));
  std::string blocks;
  for (size_t depth = 0; depth < 1000; ++depth) blocks += std::string(depth, ' ') + "if 1:\n";
  EXPECT_THROW(read(blocks), Error);
}

Json changed(const std::string& design, const std::string& text) {
  return ask({{"op", "readScript"}, {"text", text}, {"onto", read(design)}})["document"];
}

TEST(ScriptChanges, ReplaceInPlaceAppendAndRemove) {
  const std::string design =
      "w = param(40, min=9)  # Width\nplate = box(w, 30, 5)\nbore = hole(plate.top, 3)\nrim = chamfer(plate.top, 1)\n"
      "check.volume(plate, 1)\ncheck.solids(plate, 1)\n";
  EXPECT_TRUE(isSame(
      changed(design, "w = 50\nd = 4\nbore = hole(plate.top, d)\ndel rim\nfillet('|Z', 2)\ncheck.volume(plate, 2)"),
      read("w = param(50, min=9)  # Width\nd = 4\nplate = box(w, 30, 5)\nbore = hole(plate.top, d)\nfillet('|Z', 2)\n"
           "check.volume(plate, 2)\ncheck.solids(plate, 1)")));
  EXPECT_EQ(changed(design, "del check[0]")["checks"], json("[{'check': 'solids', 'body': 'plate', 'equals': 1}]"));
  EXPECT_EQ(changed(design, "first = fillet('|Z', 2, before=bore)")["steps"][1]["id"], "first");
  EXPECT_EQ(changed(design, "plate = fillet(plate.side and '|Z', 2)")["steps"].size(), 4U);
  EXPECT_THROW(changed(design, "del brim"), Error);
}

TEST(ScriptChanges, PutNewCodeBeforeTheStepThatUsesIt) {
  Design design;
  design.document =
      changed(kPlate + "bores = hole(plate.top, 3)",
              "xs = []\nfor k in range(3):\n  xs.append((10 * k - 10, 0))\nbores = hole(plate.top, 3, at=xs)");
  EXPECT_TRUE(hasVolume(design, 6000 - 3 * disc(3) * 5));
}

}  // namespace
}  // namespace trammel
