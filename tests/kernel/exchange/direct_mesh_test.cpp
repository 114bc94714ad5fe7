// The direct mesher against OCCT's, and against the exact surfaces. TRAMMEL_SEEDS runs more shapes.
#include <random>
#include <set>

#include <BRepAlgoAPI_Fuse.hxx>
#include <BRepBuilderAPI_NurbsConvert.hxx>
#include <BRepCheck_Analyzer.hxx>
#include <BRepPrimAPI_MakeCone.hxx>
#include <BRepPrimAPI_MakeSphere.hxx>
#include <BRepPrimAPI_MakeTorus.hxx>
#include <ShapeAnalysis_Surface.hxx>

#include "exchange/samples.hpp"
#include "mesh/direct.hpp"
#include "mesh/general.hpp"
#include "mesh/weld.hpp"

namespace trammel::samples {
namespace {

/// A block with features on a coarse lattice, so that they often overlap, touch and cross its edges.
TopoDS_Shape randomShape(unsigned seed) {
  std::mt19937 random(seed);
  const auto whole = [&](unsigned low, unsigned high) {
    return static_cast<double>(low + random() % (high - low + 1));
  };
  TopoDS_Shape shape = block(12, 10, 6);
  for (int feature = 0; feature < 3; ++feature) {
    const gp_Pnt at{whole(0, 12), whole(0, 10), whole(0, 6)};
    const gp_Ax2 axis(at, std::array{gp::DX(), gp::DY(), gp::DZ(), gp_Dir(1, 0, 2)}.at(random() % 4));
    const double radius = whole(1, 4);
    const double length = whole(3, 12);
    const std::array<TopoDS_Shape, 6> tools{
        BRepPrimAPI_MakeCylinder(axis, radius, length), pin(radius, 8, {at.X(), at.Y(), -1}),
        BRepPrimAPI_MakeBox(axis, radius, 3, length),   BRepPrimAPI_MakeCone(axis, radius, 0, length),
        BRepPrimAPI_MakeSphere(axis, radius),           BRepPrimAPI_MakeTorus(axis, radius + 1, 1)};
    const TopoDS_Shape& tool = tools.at(random() % tools.size());
    const TopoDS_Shape next =
        random() % 3 == 0 ? BRepAlgoAPI_Fuse(shape, tool).Shape() : BRepAlgoAPI_Cut(shape, tool).Shape();
    if (!next.IsNull() && BRepCheck_Analyzer(next).IsValid()) shape = next;
  }
  return shape.Moved(placement({whole(0, 50), 0, 0}, 37.0 * (seed % 2)));
}

/// Sides are counted, since four triangles share one where a solid touches itself.
std::ptrdiff_t eulerNumber(const Mesh& mesh) {
  const Welded welded = weld(mesh);
  std::set<std::pair<uint32_t, uint32_t>> sides;
  for (const auto& [a, b, c] : welded.triangles)
    sides.insert({std::minmax(a, b), std::minmax(b, c), std::minmax(c, a)});
  return std::ssize(welded.vertices) - std::ssize(sides) + std::ssize(welded.triangles);
}

/// Projects points of every triangle on to its face's own surface, and compares areas and the volume with the exact
/// ones.
void expectTrueToShape(const Mesh& mesh, const TopoDS_Shape& shape, double tolerance) {
  TopTools_IndexedMapOfShape faces;
  TopExp::MapShapes(shape, TopAbs_FACE, faces);
  ASSERT_EQ(mesh.faceStarts.size(), faces.Extent() + 1);
  double volume = 0;
  double curvedArea = 0;
  for (int number = 0; number < faces.Extent(); ++number) {
    const TopoDS_Face& face = TopoDS::Face(faces(number + 1));
    ShapeAnalysis_Surface surface(BRep_Tool::Surface(face));
    const bool analytic = surface.Adaptor3d()->GetType() <= GeomAbs_Torus;
    double area = 0;
    for (size_t at = mesh.faceStarts[number]; at < mesh.faceStarts[number + 1]; at += 3) {
      const auto corner = [&](size_t index) { return pointAt(mesh.positions, mesh.indices[at + index % 3]).XYZ(); };
      const auto normal = [&](size_t index) { return pointAt(mesh.normals, mesh.indices[at + index % 3]).XYZ(); };
      area += (corner(1) - corner(0)).Crossed(corner(2) - corner(0)).Modulus() / 2;
      volume += corner(0).DotCross(corner(1), corner(2)) / 6;
      // Projecting on to a spline is slow.
      if (!analytic && at % 41 != 0) continue;
      for (size_t side = 0; side < 3; ++side) {
        surface.ValueOfUV((corner(side) + corner(side + 1)) / 2, 1e-7);
        ASSERT_LE(surface.Gap(), tolerance);
        ASSERT_GE(normal(side).Dot(normal(side + 1)), std::cos(kMeshAngle) - 1e-6);
      }
      const gp_Pnt2d middle = surface.ValueOfUV((corner(0) + corner(1) + corner(2)) / 3, 1e-7);
      ASSERT_LE(surface.Gap(), tolerance);
      const gp_Vec outward =
          surface.Surface()->DN(middle.X(), middle.Y(), 1, 0) ^ surface.Surface()->DN(middle.X(), middle.Y(), 0, 1);
      ASSERT_LT(outward.Angle(normal(0) * (face.Orientation() == TopAbs_REVERSED ? -1 : 1)), kMeshAngle);
    }
    GProp_GProps exact;
    GProp_GProps rim;
    BRepGProp::SurfaceProperties(face, exact, 1e-6);
    BRepGProp::LinearProperties(face, rim);
    EXPECT_NEAR(area, exact.Mass(), 0.01 * exact.Mass() + rim.Mass() * tolerance / 2) << "face " << number;
    if (surface.Adaptor3d()->GetType() != GeomAbs_Plane) curvedArea += exact.Mass();
  }
  GProp_GProps exact;
  BRepGProp::VolumeProperties(shape, exact, 1e-6);
  EXPECT_NEAR(volume, exact.Mass(), curvedArea * tolerance + 1e-5 * exact.Mass());
}

TEST(DirectMesh, AgreesWithTheGeneralMesherAndTheExactShape) {
  const char* asked = std::getenv("TRAMMEL_SEEDS");
  const unsigned seeds = std::max<unsigned>(24, asked != nullptr ? std::stoul(asked) : 0);
  unsigned compared = 0;
  for (unsigned seed = 0; seed < seeds; ++seed) {
    SCOPED_TRACE(seed);
    const TopoDS_Shape shape = randomShape(seed);
    const double tolerance = seed % 3 == 0 ? 0.005 : 0.03;
    const std::optional<Mesh> direct = directMesh(shape, tolerance);
    if (!direct) continue;
    expectTrueToShape(*direct, shape, tolerance);
    Mesh general;
    // OCCT's mesher fails on a few of these.
    if (refusalOf([&] { general = generalMesh(shape, tolerance); }) == "mesh_failed") continue;
    ++compared;
    EXPECT_EQ(direct->edgeFaces, general.edgeFaces);
    if (!weld(general).flaw) EXPECT_EQ(eulerNumber(*direct), eulerNumber(general));
  }
  EXPECT_GE(compared, seeds * 3 / 4);
}

TEST(DirectMesh, FollowsSplineSurfaces) {
  const std::array<TopoDS_Shape, 3> shapes{BRepPrimAPI_MakeTorus(8, 2), BRepPrimAPI_MakeCone(6, 2, 5),
                                           without(block(12, 10, 6), pin(3, 6, {11, 5, 0}))};
  for (const TopoDS_Shape& shape : shapes) {
    const TopoDS_Shape splines = BRepBuilderAPI_NurbsConvert(shape);
    const std::optional<Mesh> direct = directMesh(splines, 0.01);
    if (!direct) FAIL() << "left to the general mesher";
    expectTrueToShape(*direct, splines, 0.01);
  }
}

TEST(DirectMesh, DeclinesOutlinesWhoseChordsCross) {
  EXPECT_FALSE(directMesh(without(pin(20, 5), pin(19.99, 5).Moved(placement({0, 0, 0}, 4))), 0.1));
}

}  // namespace
}  // namespace trammel::samples
