#include "exchange/files.hpp"

#include <cstring>

#include <BRepBuilderAPI_MakeEdge.hxx>
#include <BRepBuilderAPI_MakeFace.hxx>
#include <BRepBuilderAPI_MakeWire.hxx>
#include <gp_Elips.hxx>

#include "exchange/samples.hpp"

namespace trammel::samples {
namespace {

template <typename Value>
Value valueAt(const Bytes& bytes, size_t offset) {
  Value value{};
  std::memcpy(&value, &bytes.at(offset), sizeof value);
  return value;
}

double stlVolume(const Bytes& file) {
  EXPECT_EQ(file.size(), 84 + 50 * valueAt<uint32_t>(file, 80));
  double volume = 0;
  for (size_t at = 96; at < file.size(); at += 50) {
    const auto p = valueAt<std::array<float, 9>>(file, at);
    volume += gp_XYZ(p[0], p[1], p[2]).DotCross({p[3], p[4], p[5]}, {p[6], p[7], p[8]}) / 6;
  }
  return volume;
}

using Entity = std::pair<std::string, std::map<int, double>>;

std::vector<Entity> entitiesOf(const Bytes& dxf, const std::string& type) {
  std::istringstream lines(textOf(dxf).substr(textOf(dxf).find("ENTITIES") + 8));
  std::vector<Entity> entities;
  int code = 0;
  for (std::string value; lines >> code >> value;) {
    if (code == 0) entities.push_back({value, {}});
    if (code != 0) entities.back().second[code] = std::stod(value);
  }
  std::erase_if(entities, [&](const Entity& entity) { return entity.first != type; });
  return entities;
}

std::vector<TopoDS_Face> facesAtHeight(const TopoDS_Shape& shape, double z) {
  std::vector<TopoDS_Face> faces;
  for (TopExp_Explorer found(shape, TopAbs_FACE); found.More(); found.Next()) {
    GProp_GProps area;
    BRepGProp::SurfaceProperties(found.Current(), area);
    if (std::abs(area.CentreOfMass().Z() - z) < 1e-6) faces.push_back(TopoDS::Face(found.Current()));
  }
  return faces;
}

TEST(Bundle, KeepsBodiesAndTheirSharing) {
  const std::vector<Placed> bodies = unpackBundle(packBundle(plateWithPins()));
  expectSameBodies(bodies, plateWithPins());
  EXPECT_TRUE(bodies[1].part.IsEqual(bodies[3].part));
  EXPECT_EQ(bodies[1].partName, "pin");
  EXPECT_EQ(refusalOf([] { unpackBundle({1, 2, 3}); }), "bad_bundle");
}

TEST(Stl, EnclosesEveryInstance) { EXPECT_NEAR(stlVolume(stlFile(plateWithPins(), 0.05)), 4000 + 96 * kPi, 3); }

TEST(Stl, KeepsAMirroredBodyRightWayOut) {
  gp_Trsf mirror;
  mirror.SetMirror(gp::XOY());
  EXPECT_NEAR(stlVolume(stlFile({{"left", block(1, 2, 3), mirror}}, 0.05)), 6, 1e-6);
}

TEST(MeshFiles, RefuseAnOpenShapeAndAnEmptyModel) {
  const TopoDS_Shape sheet = BRepBuilderAPI_MakeFace(gp_Pln(), 0, 1, 0, 1);
  for (const auto write : {stlFile, threeMfModel, glbFile}) {
    EXPECT_EQ(refusalOf([&] { write({{"sheet", sheet}}, 0.05); }), "mesh_failed");
    EXPECT_EQ(refusalOf([&] { write({}, 0.05); }), "nothing_to_export");
  }
}

TEST(ThreeMf, WritesAMeshForEachPartAndColour) {
  std::vector<Placed> bodies = plateWithPins();
  bodies[0].name = "板 <\"a\"&>";
  const std::string file = textOf(threeMfModel(bodies, 0.05));
  EXPECT_EQ(occurrences(file, "<mesh>"), 3);
  EXPECT_EQ(occurrences(file, "<item "), 2);
  EXPECT_EQ(occurrences(file, "<m:color color=\"#cc0000\"/></m:colorgroup>"), 1);
  EXPECT_EQ(occurrences(file, "name=\"板 &lt;&quot;a&quot;&amp;&gt;\""), 1);
  EXPECT_EQ(occurrences(file, "transform=\"1 0 0 0 1 0 0 0 1 30 20 5\""), 1);
}

TEST(Glb, IsInMetresWithYUp) {
  const Bytes file = glbFile(plateWithPins(), 0.05);
  EXPECT_EQ(valueAt<uint32_t>(file, 8), file.size());
  const Json scene = Json::parse(textOf(file).substr(20, valueAt<uint32_t>(file, 12)));
  const auto expectVector = [](const Json& got, const gp_Pnt& wanted) {
    EXPECT_LT(gp_Pnt(got[0], got[1], got[2]).Distance(wanted), 1e-7) << got;
  };
  expectVector(scene["accessors"][0]["min"], {0, 0, -0.02});
  expectVector(scene["accessors"][0]["max"], {0.04, 0.005, 0});
  expectVector(scene["nodes"][0]["rotation"], {0, std::sqrt(0.5), 0});
  EXPECT_EQ(scene["nodes"][3]["name"], "last");
  expectVector(scene["nodes"][3]["translation"], {0.03, 0.005, -0.02});
  EXPECT_EQ(scene["accessors"].size(), 6) << "two shapes";
  EXPECT_NEAR(scene["materials"][1]["pbrMetallicRoughness"]["baseColorFactor"][0], std::pow(0.855 / 1.055, 2.4), 1e-6);
}

TEST(Dxf, DrawsTrueLinesArcsAndCirclesFromEitherSide) {
  const TopoDS_Shape plate = without(without(block(40, 20, 5), pin(3, 5, {20, 8, 0})), pin(4, 5));
  for (const double side : {1, -1}) {
    const Bytes file = dxfFile(facesAtHeight(plate, 5), gp_Ax3({0, 0, 5}, {0, 0, side}, gp::DX()));
    EXPECT_EQ(entitiesOf(file, "LINE").size(), 4);
    EXPECT_EQ(entitiesOf(file, "CIRCLE").at(0).second,
              (std::map<int, double>{{8, 0}, {10, 20}, {20, 8 * side}, {30, 0}, {40, 3}}));
    const auto arc = entitiesOf(file, "ARC").at(0).second;
    EXPECT_NEAR(std::remainder(arc.at(50) - (side > 0 ? 0 : 270), 360), 0, 1e-6);
    EXPECT_NEAR(std::remainder(arc.at(51) - arc.at(50), 360), 90, 1e-6);
  }
}

TEST(Dxf, FollowsAnEllipseWithinAHundredth) {
  const TopoDS_Wire outline = BRepBuilderAPI_MakeWire(BRepBuilderAPI_MakeEdge(gp_Elips(gp::XOY(), 200, 50)));
  const auto points = entitiesOf(dxfFile({BRepBuilderAPI_MakeFace(outline)}, {}), "VERTEX");
  ASSERT_GT(points.size(), 3);
  for (size_t at = 0; at < points.size(); ++at) {
    const auto middle = [&](int code) {
      return (points[at].second.at(code) + points[(at + 1) % points.size()].second.at(code)) / 2;
    };
    EXPECT_LT((1 - std::hypot(middle(10) / 200, middle(20) / 50)) * 200, 0.01);
  }
}

TEST(Dxf, RefusesFacesOutOfOnePlane) {
  const TopoDS_Shape shape = pin(3, 10);
  EXPECT_EQ(refusalOf([&] { dxfFile(facesAtHeight(shape, 5), {}); }), "not_planar");
  EXPECT_EQ(refusalOf([&] { dxfFile({facesAtHeight(shape, 0)[0], facesAtHeight(shape, 10)[0]}, {}); }), "not_planar");
}

}  // namespace
}  // namespace trammel::samples
