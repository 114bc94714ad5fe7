#include "mesh/tessellate.hpp"

#include <BRepFilletAPI_MakeFillet.hxx>
#include <BRepMesh_IncrementalMesh.hxx>
#include <BRepPrimAPI_MakeCone.hxx>
#include <BRepPrimAPI_MakeSphere.hxx>
#include <BRepPrimAPI_MakeTorus.hxx>
#include <Geom2d_Line.hxx>

#include "exchange/samples.hpp"
#include "mesh/weld.hpp"

namespace trammel::samples {
namespace {

double enclosed(const Mesh& mesh) {
  double volume = 0;
  for (size_t at = 0; at < mesh.indices.size(); at += 3) {
    const auto corner = [&](size_t index) { return pointAt(mesh.positions, mesh.indices[at + index]).XYZ(); };
    volume += corner(0).DotCross(corner(1), corner(2)) / 6;
  }
  return volume;
}

void expectClosed(const TopoDS_Shape& shape, double volume, int handles) {
  const Mesh mesh = tessellate(shape, 0.05);
  const Welded welded = weld(mesh);
  EXPECT_FALSE(welded.flaw);
  EXPECT_NEAR(enclosed(mesh) / volume, 1, 0.01);
  EXPECT_EQ(std::ssize(welded.vertices) - std::ssize(welded.triangles) / 2, 2 - 2 * handles) << "Euler's formula";
}

TEST(Tessellate, ClosesPolesApexesAndSeamsAtEverySize) {
  for (const double r : {0.05, 1.0, 30.0}) {
    SCOPED_TRACE(r);
    const gp_Ax2 tilted({r, 2 * r, 0}, {1, 2, 3});
    expectClosed(BRepPrimAPI_MakeSphere(tilted, r), 4 * kPi * r * r * r / 3, 0);
    expectClosed(BRepPrimAPI_MakeCone(tilted, r, 0, 2 * r), 2 * kPi * r * r * r / 3, 0);
    expectClosed(BRepPrimAPI_MakeTorus(tilted, r, r / 10), kPi * kPi * r * r * r / 50, 1);
    expectClosed(pin(r / 50, r), kPi * r * r * r / 2500, 0);
  }
}

TEST(Tessellate, ClosesAConeWhoseSeamLeansByARoundingError) {
  for (const double lean : {1e-15, -1e-15}) {
    const TopoDS_Shape cone = BRepPrimAPI_MakeCone(12, 5, 7);
    const TopoDS_Face side = TopoDS::Face(TopExp_Explorer(cone, TopAbs_FACE).Current());
    for (TopExp_Explorer edges(side, TopAbs_EDGE); edges.More(); edges.Next()) {
      const TopoDS_Edge& edge = TopoDS::Edge(edges.Current());
      if (!BRep_Tool::IsClosed(edge, side)) continue;
      double first = 0;
      double last = 0;
      Handle(Geom2d_Line)::DownCast(BRep_Tool::CurveOnSurface(edge, side, first, last))->SetDirection({lean, 1});
    }
    expectClosed(cone, kPi * 7 * (144 + 60 + 25) / 3, 0);
  }
}

TEST(Tessellate, ClosesAFaceThatKeepsOneSideOfItsSeam) {
  for (const double side : {0, 10}) {
    const TopoDS_Shape ball = BRepPrimAPI_MakeSphere(gp_Pnt(5, side, 10), 4);
    expectClosed(without(block(10, 10, 10), ball), 1000 - 64 * kPi / 3, 0);
  }
}

TEST(Tessellate, ClosesARoundedCube) {
  const TopoDS_Shape cube = block(10, 10, 10);
  BRepFilletAPI_MakeFillet fillet(cube);
  for (TopExp_Explorer edges(cube, TopAbs_EDGE); edges.More(); edges.Next())
    fillet.Add(2, TopoDS::Edge(edges.Current()));
  expectClosed(fillet, 216 + 6 * 36 * 2 + 3 * 6 * kPi * 4 + 4 * kPi * 8 / 3, 0);
}

TEST(Tessellate, ClosesAWallThinnerThanTheTolerance) {
  expectClosed(without(pin(20, 5), pin(19.9, 5, {0.06, 0.06, 0})), kPi * 5 * (400 - 19.9 * 19.9), 1);
}

TEST(Tessellate, StaysWithinTheToleranceWithNormalsOutward) {
  const TopoDS_Shape cavity = BRepPrimAPI_MakeSphere(gp_Pnt(50, 50, 50), 40);
  const Mesh mesh = tessellate(without(block(100, 100, 100), cavity), 0.05);
  ASSERT_EQ(mesh.faceStarts.size(), 8);
  for (size_t at = mesh.faceStarts[6]; at < mesh.faceStarts[7]; at += 3) {
    const auto spoke = [&](size_t index) {
      return gp_Vec({50, 50, 50}, pointAt(mesh.positions, mesh.indices[at + index]));
    };
    ASSERT_NEAR((spoke(0) + spoke(1) + spoke(2)).Magnitude() / 3, 40, 0.05);
    ASSERT_NEAR(pointAt(mesh.normals, mesh.indices[at]).XYZ().Dot(spoke(0).XYZ()), -40, 0.01);
  }
}

TEST(Tessellate, ListsEdgesWithTheirFacesAndNoSeam) {
  const Mesh mesh = tessellate(pin(5, 10).Moved(placement({0, 0, 7})), 0.05);
  EXPECT_EQ(mesh.edgeFaces, (std::vector<uint32_t>{0, 1, 0, 2}));
  ASSERT_EQ(mesh.edgeStarts.size(), 3);
  EXPECT_EQ(pointAt(mesh.edgePoints, mesh.edgeStarts[0]).Z(), 17);
  EXPECT_EQ(pointAt(mesh.edgePoints, mesh.edgeStarts[1]).Z(), 7);
}

TEST(Tessellate, NeitherLeavesNorUsesAMeshOnTheShape) {
  const TopoDS_Shape shape = pin(5, 10);
  const Mesh first = tessellate(shape, 0.05);
  TopLoc_Location location;
  EXPECT_TRUE(BRep_Tool::Triangulation(TopoDS::Face(TopExp_Explorer(shape, TopAbs_FACE).Current()), location).IsNull());
  const BRepMesh_IncrementalMesh finer(shape, 0.001);
  EXPECT_EQ(tessellate(shape, 0.05).positions, first.positions);
}

TEST(Tessellate, RefusesAToleranceThatIsNoLength) {
  for (const double tolerance : {0.0, -1.0, std::nan("")}) {
    EXPECT_EQ(refusalOf([&] { tessellate(pin(1, 1), tolerance); }), "bad_tolerance");
  }
}

TEST(Weld, FindsAHoleAndADoubledSkin) {
  Mesh open = tessellate(block(1, 1, 1), 0.05);
  Mesh doubled = open;
  doubled.indices.insert(doubled.indices.end(), open.indices.begin(), open.indices.end());
  open.indices.resize(open.indices.size() - 3);
  EXPECT_TRUE(weld(open).flaw);
  EXPECT_TRUE(weld(doubled).flaw);
}

}  // namespace
}  // namespace trammel::samples
