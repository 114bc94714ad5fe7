// The direct way of drilling against the boolean.
#include "random_designs.hpp"

#include <random>

#include <BRepCheck_Analyzer.hxx>

#include "executor/executor.hpp"
#include "geometry/blend.hpp"
#include "geometry/drilling.hpp"
#include "geometry/hollow.hpp"
#include "geometry/naming.hpp"
#include "geometry/solids.hpp"

namespace trammel {
namespace {

enum class Head { None, Counterbore, Countersink };

/// A hole's tool, along +Z from the origin.
Body bit(double radius, double depth, Head head = Head::None, double point = 0) {
  std::vector<Station> stations = {{0, 0, ""}, {head == Head::None ? radius : radius + 1, 0, "start"}};
  if (head == Head::Counterbore) stations.insert(stations.end(), {{radius + 1, 2, "counterbore"}, {radius, 2, "seat"}});
  if (head == Head::Countersink) stations.push_back({radius, 1, "countersink"});
  stations.insert(stations.end(), {{radius, depth, "wall"}, {0, depth + point, "bottom"}});
  return turned(stations).relabelled([](int, FaceLabel& label) {
    if (label.names[0].role == "wall") label.fit = "H7";
  });
}

std::vector<Body> placed(const Body& tool, const std::vector<gp_Pnt>& starts, const gp_Dir& direction = {0, 0, -1},
                         const std::string& step = "h") {
  std::vector<Body> tools;
  for (const gp_Pnt& start : starts) {
    tools.push_back(tool.moved(placementOn({start, direction})).renamedFaces([&](FaceName& name) {
      name.path = std::format("{}[{}]", step, tools.size());
    }));
  }
  return tools;
}

/// Face by face and edge by edge, so that their order counts too.
void expectSame(const Body& direct, const Body& general) {
  EXPECT_EQ(direct.name, general.name);
  EXPECT_EQ(BRepCheck_Analyzer(direct.shape()).IsValid(), BRepCheck_Analyzer(general.shape()).IsValid());
  EXPECT_NEAR(direct.volume(), general.volume(), 1e-7 * general.volume());
  EXPECT_LT(direct.part->tolerance(), 2 * general.part->tolerance());
  for (const TopAbs_ShapeEnum type : {TopAbs_SHELL, TopAbs_FACE, TopAbs_WIRE, TopAbs_EDGE, TopAbs_VERTEX})
    ASSERT_EQ(subShapes(direct.shape(), type).size(), subShapes(general.shape(), type).size()) << type;
  ASSERT_EQ(uniqueFaceNames(direct), uniqueFaceNames(general));
  EXPECT_EQ(direct.labels->hash(), general.labels->hash());
  const auto expectAlike = [](const Mass& a, const Mass& b) {
    EXPECT_NEAR(a.amount, b.amount, 1e-6 * b.amount);
    EXPECT_LT(a.centre.Distance(b.centre), 1e-5);
  };
  for (int face = 0; face < general.part->faceCount(); ++face)
    expectAlike(areaOf(direct.face(face)), areaOf(general.face(face)));
  ASSERT_EQ(direct.part->edges().size(), general.part->edges().size());
  for (int edge = 0; std::cmp_less(edge, general.part->edges().size()); ++edge) {
    ASSERT_EQ(direct.part->edges()[edge].faces, general.part->edges()[edge].faces);
    expectAlike(lengthOf(direct.edge(edge)), lengthOf(general.edge(edge)));
    EXPECT_EQ(cornerAt(*direct.part, edge), cornerAt(*general.part, edge));
  }
}

/// Both results, once they are found the same; nothing where the boolean is left to it.
std::optional<std::array<Body, 2>> drilledBothWays(const Body& body, const std::vector<Body>& tools) {
  const auto direct = drilled(body, tools);
  if (!direct) return std::nullopt;
  const Combination general = combine(body, tools, Mode::Cut);
  expectSame(direct->body, general.body);
  for (size_t at = 0; at < tools.size(); ++at)
    EXPECT_NEAR(direct->effects.at(at), general.effects[at], 1e-7 * general.effects[at]);
  return std::array{direct->body, general.body};
}

/// The step is refused alike on both, or gives the same body.
void expectSameAfter(const std::array<Body, 2>& bodies, const std::function<Body(const Body&)>& step) {
  std::array<Body, 2> after;
  std::array<std::string, 2> refusals;
  for (const size_t at : {0, 1}) {
    if (const auto error = refusalOf([&] { after.at(at) = step(bodies.at(at)); }))
      refusals.at(at) = error->toJson()["code"];
  }
  ASSERT_EQ(refusals[0], refusals[1]);
  if (!refusals[0].empty()) return;
  EXPECT_NEAR(after[0].volume(), after[1].volume(), 1e-6 * after[1].volume());
  EXPECT_NEAR(after[0].part->area(), after[1].part->area(), 1e-6 * after[1].part->area());
  EXPECT_EQ(after[0].part->edges().size(), after[1].part->edges().size());
  EXPECT_EQ(after[0].part->fault().has_value(), after[1].part->fault().has_value());
  std::array names = {uniqueFaceNames(after[0]), uniqueFaceNames(after[1])};
  for (auto& each : names) std::ranges::sort(each);
  EXPECT_EQ(names[0], names[1]);
}

Design block() { return Design().then("a", "box", "{'size': [40, 30, 10]}"); }
Design puck() { return Design().then("a", "cylinder", "{'diameter': 40, 'height': 10}"); }
Design cutBy(const Design& design, const std::string& skill, const std::string& args) {
  return design.then("b", skill, "{'body': 'a', 'mode': 'cut', " + args + "}");
}
Design tunnelled() { return cutBy(block(), "box", "'size': [50, 8, 3], 'at': [0, 0, 3]"); }
Design stepped() { return cutBy(block(), "box", "'size': [20, 40, 4], 'at': [10, 0, 0]"); }
Design crossDrilled() {
  return cutBy(block(), "cylinder", "'diameter': 4, 'height': 60, 'axis': 'X', 'at': [-30, 0, 5]");
}
Design withCavity() { return cutBy(block(), "box", "'size': [10, 10, 3], 'at': [0, 0, 3]"); }

/// Each has a flat face at z = 10.
std::vector<Design> stock() {
  return {block(),
          puck(),
          tunnelled(),
          stepped(),
          crossDrilled(),
          withCavity(),
          cutBy(block(), "sphere", "'diameter': 12, 'at': [3, 2, 0]"),
          cutBy(puck(), "cylinder", "'diameter': 10, 'height': 10"),
          block().then("b", "cylinder", "{'body': 'a', 'mode': 'add', 'diameter': 10, 'height': 20, 'at': [0, 0, -5]}"),
          block().then("b", "fillet", "{'body': 'a', 'edges': '|Z', 'radius': 6}"),
          block().then("b", "chamfer", "{'body': 'a', 'edges': '<Z', 'distance': 4}"),
          block().then("b", "shell", "{'body': 'a', 'open': '<Z', 'thickness': 3}"),
          puck().then("b", "fillet", "{'body': 'a', 'edges': '<Z', 'radius': 4}"),
          puck().then("b", "chamfer", "{'body': 'a', 'edges': '<Z', 'distance': 4}")};
}

}  // namespace

class SeededDrilling : public testing::TestWithParam<unsigned> {};
INSTANTIATE_TEST_SUITE_P(Properties, SeededDrilling, testing::Range(0U, seedCount()));

TEST_P(SeededDrilling, GivesWhatTheBooleanGives) {
  std::mt19937 random(GetParam());
  // In halves, so that holes often touch each other and the edges.
  const auto number = [&](int low, int high) {
    return low + static_cast<double>(random() % (2 * (high - low) + 1)) / 2;
  };
  const auto someTools = [&](const gp_Trsf& pose, const std::string& step) {
    const double radius = number(1, 5) / 2;
    const double depth = random() % 2 == 0 ? 10 : number(3, 12);
    const auto head = static_cast<Head>(random() % 3);
    const Body tool = bit(radius, depth, head, random() % 4 == 0 ? 1 : 0);
    std::vector<gp_Pnt> starts(1 + random() % 4);
    for (gp_Pnt& start : starts) start = {number(-19, 19), number(-14, 14), 10};
    std::vector<Body> tools = placed(tool, starts, {0, 0, -1}, step);
    for (Body& each : tools) each = each.moved(pose);
    return tools;
  };
  int compared = 0;
  for (const Design& design : stock()) {
    SCOPED_TRACE(design.document.dump());
    gp_Trsf pose;
    if (random() % 4 == 0) pose.SetMirror(gp_Ax2({1, 2, 3}, {1, 0, 0}));
    if (random() % 3 == 0) pose = rotation({{3, 1, 2}, {1, 2, 3}}, number(0, 360)) * pose;
    const Body body = bodyOf(design).moved(pose);
    std::optional<std::array<Body, 2>> both;
    for (int attempt = 0; attempt < 6 && !both; ++attempt) both = drilledBothWays(body, someTools(pose, "h"));
    if (!both) continue;
    ++compared;
    const std::vector<Body> more = someTools(pose, "more");
    if (const auto twice = drilled((*both)[0], more))
      expectSame(twice->body, combine((*both)[1], more, Mode::Cut).body);
    switch (random() % 6) {
      case 0: expectSameAfter(*both, [&](const Body& each) { return combine(each, more, Mode::Cut).body; }); break;
      case 1:
        expectSameAfter(*both, [](const Body& each) {
          const Selection rims{each, Entity::Edge, each.part->edgesOf(each.facesNamed({"h", "wall"}).at(0))};
          return blended(rims, {true, 0.2}, "soft").body;
        });
        break;
      case 2:
        expectSameAfter(
            *both, [](const Body& each) { return hollowed(each, each.facesNamed({"a", "top"}), 0.3, false, "thin"); });
        break;
      default: break;
    }
  }
  EXPECT_GE(compared, 5);
}

TEST(Drilling, TakesClearHolesOfEveryForm) {
  for (const Head head : {Head::None, Head::Counterbore, Head::Countersink}) {
    for (const auto& [depth, point] : {std::pair(10.0, 0.0), {4, 0}, {4, 1}, {14, 0}, {14, 1}}) {
      const Body tool = bit(1.5, depth, head, point);
      SCOPED_TRACE(std::format("{} {} {}", static_cast<int>(head), depth, point));
      EXPECT_TRUE(drilledBothWays(bodyOf(stepped()), placed(tool, {{-10, 5, 10}, {10, 5, 10}, {10, -5, 10}})));
      EXPECT_TRUE(drilledBothWays(bodyOf(puck()), placed(tool, {{0, 0, 0}, {12, 12, 0}}, {0, 0, 1})));
      EXPECT_TRUE(drilledBothWays(bodyOf(block()), placed(tool, {{-20, 0, 5}, {-20, 8, 5}}, {1, 0, 0})));
    }
  }
}

TEST(Drilling, KeepsTheBooleansOrderFromEverySide) {
  const Design centred = Design().then("a", "box", "{'size': [20, 20, 20], 'at': [0, 0, -10]}");
  for (const gp_Dir& axis : {gp::DX(), gp::DY(), gp::DZ()}) {
    for (const gp_Dir& inwards : {axis, -axis}) {
      const Frame side = Frame::through(inwards.XYZ() * -10, inwards);
      const auto once = drilledBothWays(
          bodyOf(centred), placed(bit(1, 20, Head::Counterbore), {side.at({0, 0}), side.at({5, -5})}, inwards));
      if (!once) FAIL();
      EXPECT_TRUE(drilledBothWays((*once)[0], placed(bit(1, 6), {side.at({-5, 5}), side.at({5, 5})}, inwards, "more")));
    }
  }
}

TEST(Drilling, KeepsTheBooleansOrderInAGrid) {
  std::vector<gp_Pnt> starts;
  for (int row = 0; row < 7; ++row) {
    for (int column = 0; column < 9; ++column) starts.emplace_back(4 * column - 16, 4 * row - 12, 10);
  }
  EXPECT_TRUE(drilledBothWays(bodyOf(block()), placed(bit(0.5, 10, Head::Counterbore), starts)));
}

TEST(Drilling, LeavesAnythingElseToTheBoolean) {
  const auto takes = [](const Design& design, const Body& tool, const std::vector<gp_Pnt>& starts) {
    return drilledBothWays(bodyOf(design), placed(tool, starts)).has_value();
  };
  const Body through = bit(2, 10);
  for (const double apart : {0.0, 3.0, 4.0, 4.001}) EXPECT_FALSE(takes(block(), through, {{0, 0, 10}, {apart, 0, 10}}));
  for (const double x : {17.999, 18.0, 19.0, 22.0, 30.0}) {
    EXPECT_FALSE(takes(block(), through, {{x, 0, 10}})) << x;
    EXPECT_FALSE(takes(puck(), through, {{0.6 * x, 0.8 * x, 10}})) << x;
  }
  for (const double z : {9.0, 9.99999, 10.00001, 11.0}) EXPECT_FALSE(takes(block(), through, {{0, 0, z}})) << z;
  for (const double depth : {9.999, 10.001}) EXPECT_FALSE(takes(block(), bit(2, depth), {{0, 0, 10}})) << depth;
  EXPECT_FALSE(takes(block(), bit(2, 9.5, Head::None, 1), {{0, 0, 10}}));
  EXPECT_FALSE(takes(block(), bit(2, 10, Head::Counterbore), {{0, 0, 10}, {5, 0, 10}}));
  EXPECT_FALSE(takes(stepped(), through, {{1, 0, 10}}));
  for (const Design& design : {tunnelled(), crossDrilled(), withCavity()}) {
    for (const double y : {0.0, 3.0, 4.0}) EXPECT_FALSE(takes(design, through, {{0, y, 10}})) << y;
  }
  // The same parts, where the hole keeps clear or ends in the tunnel.
  EXPECT_TRUE(takes(crossDrilled(), through, {{0, 4.1, 10}}));
  EXPECT_TRUE(takes(crossDrilled(), bit(2, 2.9), {{0, 0, 10}}));
  EXPECT_TRUE(takes(tunnelled(), bit(2, 5), {{0, 0, 10}}));
}

TEST(Drilling, AHoleStepReportsWhatItPierces) {
  const Design design = block().then(
      "h", "hole",
      "{'body': 'a', 'on': 'a.top', 'diameter': 2, 'depth': 12, 'grid': {'count': [8, 6], 'pitch': [4, 4]}}");
  EXPECT_TRUE(hasVolume(design, 12000 - 48 * disc(2) * 10));
  EXPECT_TRUE(says(design.summary(), "pierces a.bottom, a.top"));
  EXPECT_TRUE(says(design.summary(), "breaks through, though it has a depth"));
}

}  // namespace trammel
