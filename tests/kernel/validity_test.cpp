// Our proofs of validity against OCCT's analyser, and profiles' holes against its boolean.
#include "random_designs.hpp"

#include <BRepAlgoAPI_Cut.hxx>
#include <BRepBuilderAPI_MakeEdge.hxx>
#include <BRepBuilderAPI_MakeFace.hxx>
#include <BRepBuilderAPI_MakeWire.hxx>
#include <BRepCheck_Analyzer.hxx>
#include <BRepPrimAPI_MakePrism.hxx>
#include <Geom2d_Curve.hxx>
#include <gp_Circ.hxx>
#include <gp_Pln.hxx>

#include "geometry/profile.hpp"
#include "geometry/validity.hpp"

namespace trammel {
namespace {

/// On a coarse grid, so that outlines often cross themselves, or touch and cross each other.
Profile randomShape(Generator& random, int size) {
  const gp_XY at(random.number(-6, 6), random.number(-6, 6));
  const std::string kind = random.pick({"circle", "ellipse", "polygon", "spline"});
  if (kind == "circle") return Profile({circleSegment(at, random.number(size / 2, size))});
  if (kind == "ellipse") {
    const Profile centred({ellipseSegment(2 * size, random.number(1, size))});
    return centred.placed(translation({at.X(), at.Y(), 0}));
  }
  std::vector<gp_Pnt2d> points;
  for (const gp_XY& corner : {gp_XY(-1, -1), gp_XY(1, -1), gp_XY(1, 1), gp_XY(-1, 1)})
    points.emplace_back(at + corner * size + gp_XY{random.number(-size, size), random.number(-size, size)});
  if (kind == "spline") return Profile({splineThrough(points, true)});
  Outline outline;
  for (size_t corner = 0; corner < 4; ++corner)
    outline.push_back(lineSegment(points[corner], points[(corner + 1) % 4]));
  return Profile(outline);
}

/// An outline and up to three smaller ones.
std::vector<Profile> randomShapes(Generator& random) {
  std::vector<Profile> shapes;
  for (const auto count = static_cast<size_t>(random.number(1, 4)); shapes.size() < count;)
    refusalOf([&] { shapes.push_back(randomShape(random, shapes.empty() ? 14 : 2)); });
  return shapes;
}

}  // namespace

class SeededValidity : public testing::TestWithParam<unsigned> {};
INSTANTIATE_TEST_SUITE_P(Properties, SeededValidity, testing::Range(0U, seedCount()));

TEST_P(SeededValidity, NoFlatFaceIsProvedThatTheAnalyserRefuses) {
  Generator random(GetParam());
  int proved = 0, refused = 0;
  for (int round = 0; round < 80; ++round) {
    TopoDS_Face face = BRepBuilderAPI_MakeFace(gp_Pln());
    for (const Profile& shape : randomShapes(random)) {
      const TopoDS_Shape wire = subShapes(shape.shape(), TopAbs_WIRE).at(0);
      BRep_Builder().Add(face, (face.NbChildren() > 0) != (random.number(0, 5) == 0) ? wire.Reversed() : wire);
    }
    const bool valid = BRepCheck_Analyzer(face).IsValid();
    EXPECT_TRUE(valid || !isPlainlyValid(face)) << round;
    proved += isPlainlyValid(face) ? 1 : 0;
    refused += valid ? 0 : 1;
  }
  EXPECT_GT(proved, 10);
  EXPECT_GT(refused, 10);
}

TEST_P(SeededValidity, ADamagedSolidGetsTheAnalysersVerdict) {
  const Body sound = bodyOf(randomDesign(GetParam()));
  std::mt19937 random(GetParam());
  const BRep_Builder builder;
  int refused = 0;
  for (int round = 0; round < 24; ++round) {
    const Body body = sound.detached();
    const auto& [edge, faces] = body.part->edges()[random() % body.part->edges().size()];
    const TopoDS_Face& face = body.part->face(faces.at(random() % 2));
    const TopoDS_Vertex vertex = TopExp::FirstVertex(edge);
    const double by = std::pow(10.0, -static_cast<double>(random() % 9));
    double first = 0, last = 0;
    const Handle(Geom2d_Curve) trace = BRep_Tool::CurveOnSurface(edge, face, first, last);
    switch (round % 6) {
      case 0: builder.UpdateVertex(vertex, BRep_Tool::Pnt(vertex).Translated({by, by, 0}), 0); break;
      case 1: builder.Range(edge, first, last + by, random() % 2 == 0); break;
      case 2: builder.UpdateEdge(edge, Handle(Geom2d_Curve)::DownCast(trace->Translated({by, by})), face, 0); break;
      case 3: builder.SameParameter(edge, false); break;
      case 4: builder.UpdateEdge(edge, Handle(Geom2d_Curve)(), face, 0); break;
      default: break;
    }
    const bool valid = BRepCheck_Analyzer(body.shape()).IsValid();
    EXPECT_TRUE(valid || !isValidFaceByFace(*body.part)) << round;
    refused += valid ? 0 : 1;
  }
  EXPECT_GT(refused, 4);
}

TEST_P(SeededValidity, AProfileLosesWhatTheBooleanCutsFromIt) {
  Generator random(GetParam());
  for (int round = 0; round < 16; ++round) {
    const std::vector<Profile> shapes = randomShapes(random);
    const auto isValid = [](const Profile& shape) { return BRepCheck_Analyzer(shape.shape()).IsValid(); };
    if (shapes.size() < 2 || !std::ranges::all_of(shapes, isValid)) continue;
    Shapes holes;
    for (size_t at = 1; at < shapes.size(); ++at) holes.push_back(shapes[at].placed({}).faces()[0]);
    BRepAlgoAPI_Cut cut;
    cut.SetArguments(listOf(shapes[0].placed({}).faces()));
    cut.SetTools(listOf(holes));
    cut.Build();
    cut.SimplifyResult();
    const Profile ours = shapes[0].minus({shapes.begin() + 1, shapes.end()});
    EXPECT_NEAR(ours.area(), areaOf(cut.Shape()).amount, 1e-6);
    for (const TopAbs_ShapeEnum type : {TopAbs_FACE, TopAbs_WIRE, TopAbs_EDGE})
      EXPECT_EQ(subShapes(ours.shape(), type).size(), subShapes(cut.Shape(), type).size()) << round;
  }
}

namespace {

/// A 10 × 8 grid of holes and more circles, each as it runs in a hole, extruded with nothing checked.
TopoDS_Shape sieve(const std::vector<std::array<double, 3>>& more, bool reverseLast = false) {
  std::vector<std::array<double, 3>> circles;
  for (int row = 0; row < 8; ++row) {
    for (int column = 0; column < 10; ++column) circles.push_back({10.0 * column + 5, 10.0 * row + 5, 2});
  }
  circles.insert(circles.end(), more.begin(), more.end());
  TopoDS_Face face = BRepBuilderAPI_MakeFace(gp_Pln(), 0, 100, 0, 80);
  for (const auto& circle : circles) {
    const double sense = reverseLast && &circle == &circles.back() ? 1 : -1;
    const gp_Circ curve(gp_Ax2({circle[0], circle[1], 0}, {0, 0, sense}), circle[2]);
    BRep_Builder().Add(face, BRepBuilderAPI_MakeWire(BRepBuilderAPI_MakeEdge(curve)).Wire());
  }
  return BRepPrimAPI_MakePrism(face, gp_Vec(0, 0, 5)).Shape();
}

}  // namespace

TEST(Validity, AgreesWithTheAnalyserOnASieve) {
  const auto expectVerdict = [](const TopoDS_Shape& shape, bool valid) {
    const Part part(shape);
    EXPECT_EQ(BRepCheck_Analyzer(part.shape()).IsValid(), valid);
    EXPECT_EQ(isValidFaceByFace(part), valid);
    EXPECT_EQ(part.fault().has_value(), !valid);
  };
  expectVerdict(sieve({}), true);
  expectVerdict(sieve({{8.5, 8.5, 2}}), true);
  // Against the first hole: crossing, within, round and the same. Then across the outline, and outside it.
  for (const auto& circle :
       {std::array<double, 3>{6, 6, 2}, {5, 5, 1}, {5, 5, 3}, {5, 5, 2}, {0, 10, 2}, {-9, 10, 2}}) {
    SCOPED_TRACE(std::format("{} {} {}", circle[0], circle[1], circle[2]));
    expectVerdict(sieve({circle}), false);
  }
  expectVerdict(sieve({}, true), false);

  const TopoDS_Shape whole = sieve({});
  const TopoDS_Shape wall = subShapes(whole, TopAbs_FACE).at(40);
  for (const Shapes& instead : {Shapes{}, Shapes{wall.Reversed()}, Shapes{wall, wall}}) {
    const BRep_Builder builder;
    TopoDS_Shell shell;
    builder.MakeShell(shell);
    for (const TopoDS_Shape& face : subShapes(whole, TopAbs_FACE)) {
      for (const TopoDS_Shape& each : face.IsSame(wall) ? instead : Shapes{face}) builder.Add(shell, each);
    }
    TopoDS_Solid solid;
    builder.MakeSolid(solid);
    builder.Add(solid, shell);
    expectVerdict(solid, false);
  }
}

}  // namespace trammel
