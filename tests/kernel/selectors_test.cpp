#include "design.hpp"

#include "geometry/naming.hpp"

namespace trammel {
namespace {

Design bossed() {
  return Design("{'h': 6, 'n': 2}")
      .then("p", "box", "{'size': [60, 30, 5]}")
      .then("a", "cylinder", "{'body': 'p', 'mode': 'add', 'diameter': 10, 'height': 'h', 'at': [-15, 0, 5]}")
      .then("b", "cylinder", "{'body': 'p', 'mode': 'add', 'diameter': 20, 'height': 12, 'at': [15, 0, 5]}")
      .then("holes", "hole",
            "{'body': 'p', 'on': 'p.top', 'diameter': 2, 'at': [[-25, 12]], 'repeat': {'count': 'n', 'move': [5, 0, "
            "0]}}");
}

Body bodyOf(const Design& design) {
  Memory memory;
  return build(design.document, Json::object(), {Json::object(), [](const std::string&) {}}, memory)
      .model.bodies()
      .at(0);
}

}  // namespace

TEST(Selectors, MatchWhatTheySay) {
  const std::vector<std::pair<std::string, int>> faces = {{">Z", 1},
                                                          {"|Z", 4},
                                                          {"#Z", 4},
                                                          {"+Z", 3},
                                                          {"-z", 1},
                                                          {"%cylinder", 4},
                                                          {"concave", 2},
                                                          {"convex", 2},
                                                          {"p.side", 4},
                                                          {"holes", 2},
                                                          {"holes[n - 1].wall", 1},
                                                          {"p", 12},
                                                          {"not %PLANE and not holes", 2},
                                                          {"%PLANE exc p.side or >Z", 3},
                                                          {"radius(5)", 1},
                                                          {"near(-15, 0, 99) and a.top or a.side", 1},
                                                          {">Z[-2] and a.top", 1},
                                                          {"touching(a.side)", 2}};
  for (const auto& [selector, count] : faces) EXPECT_EQ(bossed().count("faces", selector), count) << selector;
  const std::vector<std::pair<std::string, int>> edges = {{"|Z", 4},
                                                          {"%CIRCLE", 8},
                                                          {"%LINE", 12},
                                                          {"concave", 2},
                                                          {"convex", 18},
                                                          {"p.top", 8},
                                                          {"outer(p.top)", 4},
                                                          {"inner(p.top)", 4},
                                                          {"a.top and a.side", 1},
                                                          {"|Z and (<X or >X)", 4},
                                                          {">Y and <Z", 1},
                                                          {"radius(1) and <Z", 2},
                                                          {"near(30, 0, 5)", 1},
                                                          {"#Z and %LINE", 8},
                                                          {">(1, 1, 0)", 1},
                                                          {"%CYLINDER", 8}};
  for (const auto& [selector, count] : edges) EXPECT_EQ(bossed().count("edges", selector), count) << selector;
}

TEST(Selectors, RefuseWithWhatIsThere) {
  const auto fillet = [](const std::string& args) {
    return cube().then("f", "fillet", "{'body': 'cube', 'radius': 1, " + args + "}");
  };
  EXPECT_TRUE(refuses(fillet("'edges': '%CIRCLE'"), "selector_empty", "12 lines"));
  EXPECT_TRUE(refuses(fillet("'edges': 'cube.top or cube.tpo'"), "selector_empty", "cube.top"));
  EXPECT_TRUE(refuses(fillet("'edges': 'cub.top'"), "unknown_name", "Did you mean \"cube\""));
  EXPECT_TRUE(refuses(fillet("'edges': '|Z', 'expect': 3"), "selector_count", "4 edges"));
  for (const std::string bad : {"|Z and", "(|Z", "|Q", "%ROUND", "near(1, 2)", "|Z |X", "first(|Z)", ""})
    EXPECT_TRUE(refuses(fillet("'edges': '" + bad + "'"), "bad_selector")) << bad;
}

TEST(Names, FollowTheirFacesThroughEditsAndMoves) {
  const Design filleted = bossed()
                              .then("m", "move", "{'body': 'p', 'rotate': {'axis': 'X', 'angle': 90}}")
                              .then("f", "fillet", "{'body': 'p', 'edges': 'b.top', 'radius': 2}");
  for (const double height : {6.0, 30.0}) {
    EXPECT_TRUE(hasVolume(filleted.with("h", height), 9000 + height * disc(10) + 12 * disc(20) - 10 * kPi -
                                                          spandrel(2) * 2 * kPi * (10 - spandrelCentroid(2))));
  }
}

TEST(Names, OfMergedFacesAreBothKept) {
  const Design wider =
      plate().then("lug", "box", "{'body': 'plate', 'mode': 'add', 'min': [20, -5, 0], 'max': [28, 5, 5]}");
  EXPECT_EQ(wider.count("faces", "lug.top and plate.top"), 1);
}

TEST(Names, PickOutEveryFaceAndEdgeAtAnyParameters) {
  const Design part =
      bossed()
          .then("slot", "box", "{'body': 'p', 'mode': 'cut', 'size': [2, 40, 9], 'at': ['h / 10', 0, 3]}")
          .then("ring", "groove", "{'body': 'p', 'on': 'b.side', 'at': 10, 'width': 1, 'depth': 1}")
          .then("f", "fillet", "{'body': 'p', 'edges': 'p.left', 'radius': 1}");
  const Body first = bodyOf(part);
  const Body changed = bodyOf(part.with("h", 20).with("n", 3));
  const std::vector<std::string> names = uniqueFaceNames(first);
  for (int face = 0; face < first.part->faceCount(); ++face) {
    EXPECT_EQ(select(first, parseSelector(names[face]), Entity::Face).items, std::vector{face}) << names[face];
    const Selection again = select(changed, parseSelector(names[face]), Entity::Face);
    ASSERT_EQ(again.items.size(), 1) << names[face];
    const auto across = [](const TopoDS_Shape& shape) { return areaOf(shape).centre.X(); };
    EXPECT_NEAR(across(again.shapes()[0]), across(first.face(face)), 2) << names[face];
  }
  for (int edge = 0; std::cmp_less(edge, first.part->edges().size()); ++edge) {
    const std::string name = uniqueEdgeName(first, names, edge);
    EXPECT_EQ(select(first, parseSelector(name), Entity::Edge).items, std::vector{edge}) << name;
    EXPECT_EQ(select(changed, parseSelector(name), Entity::Edge).items.size(), 1) << name;
  }
}

TEST(Expressions, ReadTheModel) {
  const Design pins =
      bossed().then("pin", "cylinder",
                    "{'diameter': 'diameter(holes.wall)', 'height': 'size(p).z', 'at': ['centre(holes[i].wall).x', "
                    "'centre(holes[i].wall).y', 'low(p).z'], 'repeat': {'count': 'count(holes.wall)'}}");
  EXPECT_TRUE(holds(pins));
  EXPECT_TRUE(spans(pins.with("n", 3), "pin[2]", "[-16, 11, 0, -14, 13, 17]"));
}

}  // namespace trammel
