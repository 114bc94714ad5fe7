// The same solid has the same features, wherever it is and however a file stores it.
#include <random>

#include <BRepBuilderAPI_NurbsConvert.hxx>
#include <ShapeUpgrade_ShapeDivideClosed.hxx>

#include "benchmark/tasks.hpp"
#include "design.hpp"
#include "feature_text.hpp"
#include "geometry/naming.hpp"
#include "step/step.hpp"

namespace trammel::features {
namespace {

std::string everythingOf(const TopoDS_Shape& shape) {
  const Body body = Naming().finish(shape, "part");
  return featuresOf(body) + "; walls: " + textOf(wallsOf(body)) + "; flats: " + textOf(flatsOf(body));
}

TopoDS_Shape halved(const TopoDS_Shape& shape) {
  ShapeUpgrade_ShapeDivideClosed divide(shape);
  divide.Perform();
  return divide.Result();
}

/// TRAMMEL_SEEDS=60 tries as many of the benchmark's parts.
void forEachPart(const std::function<void(const Body& body)>& test) {
  const char* seeds = std::getenv("TRAMMEL_SEEDS");
  for (uint32_t index = 0; index < (seeds != nullptr ? std::stoul(seeds) : 24); ++index) {
    const Json task = benchmark::generateTask("text", 1, index);
    SCOPED_TRACE(std::to_string(index) + task["requests"].dump());
    const Json& design = task["answers"][0];
    test(Design::shared().built({Json{{"document", design}}}).model.bodies().at(0));
  }
}

void expectOneReading(const Body& body) {
  std::mt19937 random(std::lround(body.volume()));
  const auto any = [&] { return static_cast<double>(random() % 2000) / 7 - 140; };
  const std::string expected = everythingOf(body.shape());
  const gp_Trsf motion = translation({any(), any(), any()}) * rotation({{}, {any(), any(), any()}}, any());
  const TopoDS_Shape moved = body.moved(motion).detached().shape();
  EXPECT_EQ(everythingOf(moved), expected) << "moved";
  gp_Trsf mirror;
  mirror.SetMirror(gp_Ax2({}, {1, 2, 3}));
  EXPECT_EQ(everythingOf(body.moved(mirror).shape()), expected) << "mirrored";
  EXPECT_EQ(everythingOf(readStep(writeStep({{"part", moved}})).at(0).part), expected) << "through STEP";
  EXPECT_EQ(everythingOf(halved(body.detached().shape())), expected) << "halved";
  EXPECT_EQ(everythingOf(BRepBuilderAPI_NurbsConvert(halved(moved), true).Shape()), expected) << "as splines";
}

TEST(FeatureForms, SurviveMotionFilesSplitsAndSplines) { forEachPart(expectOneReading); }

TEST(FeatureForms, SurviveThemInBoughtParts) {
  for (const std::string macro : {"cap_screw", "hex_screw", "nut", "guide_bush", "pipe_flange", "spur_gear"}) {
    SCOPED_TRACE(macro);
    const Design design = Design().then("p", "component", "{'use': '" + macro + "'}");
    expectOneReading(Design::shared().built({Json{{"document", design.document}}}).model.bodies().at(0));
  }
}

TEST(FeatureForms, GoWhereAnInstanceGoes) {
  const gp_Trsf motion = translation({30, -7, 11}) * rotation({{}, {1, 2, 3}}, 140);
  const auto places = [](const Body& body) {
    std::multiset<std::string> all;
    const auto add = [&](const gp_Pnt& at) {
      all.insert(number(at.X()) + " " + number(at.Y()) + " " + number(at.Z()));
    };
    for (const Hole& hole : holesOf(body)) add(hole.axis.Location());
    for (const Round& round : roundsOf(body)) add(round.axis.Location());
    for (const Boss& boss : bossesOf(body)) add(along(boss.axis, boss.height));
    for (const Pocket& pocket : pocketsOf(body)) add(along(pocket.axis, pocket.depth));
    for (const Groove& groove : groovesOf(body)) add(groove.axis.Location());
    for (const Sphere& sphere : spheresOf(body)) add(sphere.centre);
    for (const Bend& bend : bendsOf(body)) add(bend.corner);
    return all;
  };
  forEachPart([&](const Body& body) { EXPECT_EQ(places(body.moved(motion)), places(body.moved(motion).detached())); });
}

}  // namespace
}  // namespace trammel::features
