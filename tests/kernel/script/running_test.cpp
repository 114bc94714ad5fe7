#include "script/scripts.hpp"

namespace trammel {
namespace {

const std::string kPlate = "plate = box(40, 30, 5)\n";

/// The value of an expression, as the place of a datum.
double valueOf(const std::string& before, const std::string& expression) {
  const Json report = scripted(before + "\naxis((" + expression + ", 0, 0), Z)").report();
  EXPECT_EQ(report["steps"].back()["ok"], true) << expression << troubleIn(report);
  return report["steps"].back().value(Json::json_pointer("/resolved/at/0"), std::nan(""));
}

// The values are CPython's.
TEST(ScriptArithmetic, IsPythonsInAStoredExpressionAndInCode) {
  const std::vector<std::pair<std::string, double>> cases = {{"-7 // 2", -4},
                                                             {"-7 % 3", 2},
                                                             {"7 % -3", -2},
                                                             {"2 * 7 // 2 * 3", 21},
                                                             {"-2 ** 2", -4},
                                                             {"2 ** 3 ** 2", 512},
                                                             {"2 ** -1", 0.5},
                                                             {"round(2.5) + round(3.5)", 6},
                                                             {"round(-0.5)", 0},
                                                             {"int(-2.7)", -2},
                                                             {"round(1.256, 2)", 1.26},
                                                             {"1 / zero if zero else 4", 4},
                                                             {"1 < 2 < 3", 1},
                                                             {"3 > 2 > 2", 0},
                                                             {"2 and 5", 5},
                                                             {"zero or 7", 7},
                                                             {"3 or 7", 3},
                                                             {"not zero", 1},
                                                             {"1 + (zero < 1 or zero > 5)", 2},
                                                             {"math.sin(1)", 0.8414709848078965},
                                                             {"math.cos(math.radians(60))", 0.5},
                                                             {"math.atan2(1, -1)", 2.356194490192345},
                                                             {"math.degrees(math.asin(0.5)) / deg", 30},
                                                             {"sind(30) + atand(1) / deg", 45.5},
                                                             {"cos(radians(60))", 0.5},
                                                             {"math.tan(math.pi / 4)", 1},
                                                             {"math.hypot(3, 4)", 5},
                                                             {"math.log(8, 2) + math.exp(0)", 4},
                                                             {"math.tau / math.e", 2.3114546995818435},
                                                             {"max(1, 5, 2) - min([3, 4])", 2},
                                                             {"2 * inch", 50.8},
                                                             {"127 / inch", 5},
                                                             {"10 / 2 * inch", 127},
                                                             {"254 / (2 * inch)", 5},
                                                             {"1_000 * .5e-1", 50}};
  for (const auto& [expression, value] : cases) {
    EXPECT_NEAR(valueOf("zero = 0", expression), value, 1e-9) << expression;
    EXPECT_NEAR(valueOf("zero = 0", "[" + expression + "][0]"), value, 1e-9) << expression;
  }
  EXPECT_NEAR(valueOf("from math import sin, pi\nf = lambda a: sin(a)", "sin(pi / 6) + f(pi / 2)"), 1.5, 1e-9);
  EXPECT_NEAR(valueOf("import math as m\nfrom math import *", "m.cos(0) + [cos(pi)][0] * 3"), -2, 1e-9);
}

TEST(ScriptCode, HasPythonsListsLoopsAndFunctions) {
  const std::vector<std::tuple<std::string, std::string, double>> cases = {
      {"", "sum(x * y for x in range(1, 4) for y in (10, 100) if x != 2)", 440},
      {"", "sum(k * v for k, v in enumerate([5, 6], start=1)) + len(list(zip([1, 2, 3], [4, 5])))", 19},
      {"a = list(range(10))", "sum(a[::-3]) + sum(a[-2:]) + a[1:-1][-1]", 43},
      {"a = [1]\nb = a\nb += [2]\nb.append(3)\nc = a + [4]", "len(a) + 10 * len(c)", 43},
      {"a, (b, *c) = 1, [2, 3, 4]\na, b = b, a", "100 * a + 10 * b + len(c)", 212},
      {"def f(a, b=2, *rest):\n  return a * b + sum(rest)", "f(3) + f(3, b=5) + f(*[1, 1, 7]) + f(**{'a': 4})", 37},
      {"def f(n):\n  return 1 if n < 2 else n * f(n - 1)", "f(5)", 120},
      {"n = 0\nwhile True:\n  n += 1\n  if n % 2: continue\n  elif n > 5: break", "n", 6},
      {"d = {k: k * k for k in range(4)}\nd[9] = 1", "sum(v for k, v in d.items() if k in (2, 9)) + d.get(7, 10)", 15},
      {"", "sorted([(2, 1), (1, 9), (2, 0)], reverse=True)[1][1] + max([-5, 3], key=abs)", -5},
      {"x = 1\nys = [x for x in range(5)]", "x", 1},
      {"size = param('M6', choices={'M6': {'pitch': 1}, 'M8': {'pitch': 1.25}})",
       "(3 if size == 'M6' else 4) + [size.pitch][0]", 4},
      {"n = 7", "1 if f'{n:03d}-{n / 2:.2f}-{n}' == '007-3.50-7' else 0", 1}};
  for (const auto& [before, expression, value] : cases)
    EXPECT_NEAR(valueOf(before, expression), value, 1e-9) << before << expression;
}

TEST(ScriptCode, FollowsItsParameters) {
  const std::string holes = "n = 3\n" + kPlate;
  for (const std::string way :
       {"hole(plate.top, 2, at=[(4 * k - 16, 0) for k in range(n)])",
        "for k in range(n):\n  hole(plate.top, 2, at=(4 * k - 16, 0))",
        "pts = []\nfor k in range(n):\n  pts.append((4 * k - 16, 0))\nhole(plate.top, 2, at=pts)",
        "def drill(body, x):\n  body -= cylinder(2, 5, at=(x, 0, 0))\n[drill(plate, 4 * k - 16) for k in range(n)]",
        "for k in range(n):\n  plate = hole(plate.top, 2, at=(4 * k - 16, 0))",
        "xs = [4 * k - 16 for k in range(n)]\ncylinder(2, 5, at=(xs[i], 0, 0), repeat=dict(count=n), cut=plate)"}) {
    EXPECT_TRUE(printsPlainly(read(holes + way))) << way;
    for (const int count : {3, 7})
      EXPECT_TRUE(hasVolume(scripted(holes + way).with("n", count), 6000 - count * disc(2) * 5)) << way;
  }
  EXPECT_TRUE(hasVolume(scripted(holes + "for k in range(n):\n  hole(plate.top, 2)").with("n", 0), 6000));
}

TEST(ScriptCode, ReportsWhatItsStepsDid) {
  EXPECT_TRUE(says(scripted(kPlate + "for x in (-9, 9):\n  plate -= box(2, 2, 5, at=(x, 0, 0))").summary(),
                   "plate valid, volume 5960 (-40)"));
}

TEST(ScriptCode, IsExportedWhereItOnlyWorksOutNumbers) {
  const auto exported = [](const std::string& text) {
    const std::vector<uint8_t> bytes = scripted(text).ask({{"op", "export"}, {"format", "py"}}).bytes;
    return std::string(bytes.begin(), bytes.end());
  };
  const std::string script = exported(
      "n = 3\nring = washer('M20')\ndef f(a):\n  return 14 * cosd(a), 14 * math.sin(radians(a))\n"
      "hole(ring.top, 1, at=[f(40 * k) for k in range(n)][::-1])");
  EXPECT_TRUE(says(script, "    def f(a):\n        return (14 * cos(a), 14 * math.sin(math.radians(a)))\n"));
  EXPECT_TRUE(says(script, "at=[f(40 * k) for k in range(n)][::-1]"));
  EXPECT_TRUE(says(script, "body=\"ring\""));
  // What never runs here must not run there either.
  EXPECT_THROW(exported("box([1 if 1 else [].__class__][0], 1, 1)"), Error);
  EXPECT_THROW(exported("for k in (1, 2):\n  box(1, 1, 1, at=(2 * k, 0, 0))"), Error);
}

// The volumes are those of the released macros, which listed each point.
TEST(ScriptCode, LeavesTheGearsAsTheyWereReleased) {
  EXPECT_TRUE(hasVolume(scripted("spur_gear(teeth=11, module=1.5, pressure_angle=14.5)"), 2259.3051044, 1e-9));
  EXPECT_TRUE(hasVolume(scripted("ring_gear(teeth=25, module=1)"), 3670.6239593, 1e-9));
}

TEST(ScriptCode, DrawsACurveFromAFormula) {
  const Design cardioid = scripted(
      "a = 10\nextrude(spline([((a * (2 + cosd(t))) * cosd(t), (a * (2 + cosd(t))) * sind(t)) for t in range(0, 360, "
      "5)]), 1)");
  for (const double a : {10.0, 4.0}) EXPECT_TRUE(hasVolume(cardioid.with("a", a), 4.5 * kPi * a * a, 1e-4));
}

TEST(ScriptCode, GivesANameItsLatestValue) {
  const Design stack = scripted(
      "z = 0\nbase = box(9, 9, 2, at=(0, 0, z))\nz += 2\nbase += box(5, 5, 3, at=(0, 0, z))\n"
      "z = z + 3\nbase += box(1, 1, 1, at=(0, 0, 'z'))");
  EXPECT_TRUE(hasVolume(stack, 162 + 75 + 1));
  EXPECT_TRUE(spans(stack.with("z", 1), "base", "[-4.5, -4.5, 1, 4.5, 4.5, 7]"));
  const std::string twice = kPlate + "bore = hole(plate.top, 4, at=(-9, 0))\nbore = hole(plate.top, 8, at=(9, 0))\n";
  for (const std::string selector : {"bore.wall and plate.top", "'bore.wall and plate.top'"}) {
    EXPECT_TRUE(hasVolume(scripted(twice + "chamfer(" + selector + ", 1)"),
                          6000 - (disc(4) + disc(8)) * 5 - kPi * (4 + 1.0 / 3)));
  }
  EXPECT_TRUE(printsPlainly(read(twice)));
}

TEST(ScriptCode, ReturnsStepsAndReadsTheModelInOrder) {
  const Design tower = scripted(R"py(
def tier(under, size):
    return box(size, size, 2, at=(0, 0, high(under.top).z))
top = box(10, 10, 2)
for size in (8, 6):
    top = tier(top, size)
hole(top.top, 2)
)py");
  EXPECT_TRUE(hasVolume(tower, 2 * (100 + 64 + 36) - disc(2) * 2));
  EXPECT_TRUE(spans(tower, "loop1/box2", "[-3, -3, 4, 3, 3, 6]"));
}

TEST(ScriptCode, RunsInGroupsAndMacrosWithTheirOwnNames) {
  const std::string text = R"py(h = 2
@macro
def comb(teeth=3, h=1):
    back = box(min=(0, 0, 0), max=(2 * teeth, 1, h))
    for k in range(teeth):
        back += box(min=(2 * k, 1, 0), max=(2 * k + 1, 3, h))
def height():
    return h
comb(5, h=height())
with group(at=(0, 9, 0), repeat=dict(count=2, move=(9, 0, 0))) as pegs:
    h = 7
    box(1, [i + 1][0], height() + h)
)py";
  EXPECT_TRUE(hasVolume(scripted(text), (10 + 5 * 2) * 2 + (1 + 2) * 9));
  EXPECT_TRUE(printsPlainly(read(text)));
}

TEST(ScriptCode, IsAnErrorAtItsLineWhereItWouldDoNothingOrSomethingElse) {
  const std::string tool = kPlate + "tool = cylinder(4, 9)\n";
  EXPECT_TRUE(failsAt(tool + "result = plate - tool", 3, "plate -= tool"));
  EXPECT_TRUE(failsAt(tool + "plate = plate + cylinder(2, 9)", 3, "plate += tool"));
  EXPECT_TRUE(failsAt(kPlate + "plate.fillet(2)", 2, "by itself"));
  EXPECT_TRUE(failsAt(kPlate + "plate = rotate(plate, 90)", 2, "move("));
  EXPECT_TRUE(failsAt(kPlate + "circle(5)", 2, "does nothing"));
  EXPECT_TRUE(failsAt("for a in (1, 2):\n  b = a\n  box(b, b, sin(b))", 3, "sind"));
  EXPECT_TRUE(failsAt(kPlate + "for x in (0, 90):\n  y = 0\n  hole(plate.top, 2, at=(x, y))", 4, "hole2"));
  EXPECT_TRUE(failsAt("z = 0\ndef up():\n  z += 1\n\nup()", 5, "In line 2 of up"));
  EXPECT_TRUE(failsAt("n = 2.5\nxs = list(range(n))", 2, "whole number"));
  EXPECT_TRUE(failsAt("w = 1,5\nbox(w, 2, 3)", 2, "a list of 2"));
  EXPECT_TRUE(failsAt("w = 4\nassert w > 5, 'Too narrow'", 2, "Too narrow"));
  EXPECT_TRUE(failsAt("for k in (1, 2):\n  check.solids(a, k)", 2, "outside any loop"));
}

TEST(ScriptCode, MeetsItsLimitsBeforeAnyStepIsBuilt) {
  EXPECT_TRUE(failsAt("\nwhile True: pass", 2, "operations"));
  EXPECT_TRUE(failsAt("xs = list(range(10 ** 12))", 1, "100000 items"));
  EXPECT_TRUE(failsAt("xs = [0] * 10 ** 12", 1, "100000 items"));
  EXPECT_TRUE(failsAt("def f(n):\n  return f(n + 1)\nf(0)", 3, "nested too deeply"));
  EXPECT_TRUE(failsAt("a = []\na.append(a)\nbox(a)", 3, "nested too deeply"));
  EXPECT_TRUE(failsAt("s = ['ab']\nwhile True:\n  s[0] += s[0]", 3, "4000 characters"));
  const std::string endless = "while True:\n  sphere(1)";
  EXPECT_TRUE(failsAt(endless, 2, "10000 steps"));
  EXPECT_EQ(scripted(endless).report()["steps"].size(), 1U);
}

}  // namespace
}  // namespace trammel
