// The bounds that spare OCCT's searches, against those searches.
#include "random_designs.hpp"

#include <BRepAlgoAPI_Check.hxx>
#include <BRepAlgoAPI_Common.hxx>
#include <BRepFilletAPI_MakeChamfer.hxx>
#include <BRepFilletAPI_MakeFillet.hxx>
#include <gp_Lin.hxx>

#include "geometry/crossing.hpp"
#include "geometry/separation.hpp"
#include "solver/contact.hpp"

namespace trammel {
namespace {

Shapes facesOf(const Body& body) { return subShapes(body.shape(), TopAbs_FACE); }

/// A primitive, or a ring that may go round another.
Body randomSolid(Generator& random) {
  const std::string kind = random.pick({"primitive", "primitive", "tube", "torus"});
  if (kind == "primitive") return bodyOf(random.solid(Design(), "a", ""));
  const std::array<double, 3> n = {random.number(3, 9), random.number(0, 6), random.number(1, 2)};
  const std::string section = kind == "tube" ? "'rect': [2, 5]" : std::format("'circle': {}", 2 * n[2]);
  return bodyOf(
      Design().then("a", "revolve", std::format("{{'profile': [{{{}, 'at': [{}, {}]}}]}}", section, n[0], n[1])));
}

bool cross(const Shapes& faces) {
  if (faces.empty()) return false;
  BRepAlgoAPI_Check check(compoundOf(faces), false, true);
  return std::any_of(check.Result().begin(), check.Result().end(),
                     [](const auto& result) { return result.GetCheckStatus() == BOPAlgo_SelfIntersect; });
}

}  // namespace

class SeededBounds : public testing::TestWithParam<unsigned> {};
INSTANTIATE_TEST_SUITE_P(Properties, SeededBounds, testing::Range(0U, seedCount()));

TEST_P(SeededBounds, HoldEveryPointOfAFace) {
  Generator random(GetParam());
  const Body oval =
      bodyOf(Design().then("a", "extrude", "{'distance': 4, 'taper': 5, 'profile': [{'ellipse': [20, 12]}]}"));
  for (const Body& body : {bodyOf(randomDesign(GetParam())), randomSolid(random), oval}) {
    for (int face = 0; face < body.part->faceCount(); ++face) {
      const Extent extent(body.face(face));
      std::vector<SurfacePoint> samples = samplesOf(body.face(face), 9);
      for (const int edge : body.part->edgesOf(face)) {
        for (const double share : {0.0, 0.13, 0.5, 0.77, 1.0}) {
          if (const auto sample = surfacePoint(body.face(face), body.edge(edge), share)) samples.push_back(*sample);
        }
      }
      for (const gp_Dir& way : {gp::DX(), gp::DZ(), gp_Dir{random.number(-3, 3), random.number(-3, 3), 1}}) {
        const gp_Ax3 frame({random.number(-6, 6), random.number(-6, 6), random.number(0, 9)}, way);
        const double first = random.number(-4, 4);
        const Spread angles{first, first + random.number(0, 6)};
        Spread heights, radii, reaches;
        for (const auto& [point, normal] : samples) {
          const gp_Vec arm(frame.Location(), point);
          const double radius = gp_Lin(frame.Axis()).Distance(point);
          heights.add({arm.Dot(way), arm.Dot(way)});
          radii.add({radius, radius});
          for (const double share : {0.0, 0.3, 0.6, 1.0}) {
            const gp_Dir out = frame.XDirection().Rotated(frame.Axis(), std::lerp(angles.low, angles.high, share));
            reaches.add({0, arm.Dot(out)});
          }
        }
        const double slack = body.part->tolerance() + 1e-6;
        for (const auto& [bound, seen] :
             {std::pair(extent.along(frame.Axis()), heights), {extent.around(frame.Axis()), radii}}) {
          EXPECT_LE(bound.low, seen.low + slack) << face;
          EXPECT_GE(bound.high, seen.high - slack) << face;
        }
        EXPECT_GE(extent.reach(frame, angles), reaches.high - slack) << face;
      }
    }
  }
}

TEST_P(SeededBounds, GiveTheGapAndTheOverlapThatSearchingEveryPairGives) {
  Generator random(GetParam());
  for (int round = 0; round < 8; ++round) {
    const Body a = randomSolid(random);
    const Body b = randomSolid(random).detached();
    const double gap = gapBetween(compoundOf(facesOf(a)), compoundOf(facesOf(b))).distance;
    const double ours = gapBetweenFaces(facesOf(a), facesOf(b)).value_or(Gap{-1}).distance;
    EXPECT_NEAR(ours, gap, 1e-5) << round;
    EXPECT_TRUE(gapBetweenFaces(facesOf(a), facesOf(b), gap + 1e-4)) << round;
    EXPECT_FALSE(keepApart(facesOf(a), facesOf(b), gap + 1e-4)) << round;
    const double shared = volumeOf(BRepAlgoAPI_Common(a.detached().shape(), b.detached().shape()).Shape()).amount;
    EXPECT_NEAR(overlapOf(a, b).volume, shared, 1e-5 * shared + 1e-6) << round;
  }
}

TEST_P(SeededBounds, KeepTheFacesThatCross) {
  Generator random(GetParam());
  for (int round = 0; round < 4; ++round) {
    Shapes faces = facesOf(randomSolid(random).detached());
    std::ranges::copy(facesOf(randomSolid(random).detached()), std::back_inserter(faces));
    EXPECT_EQ(cross(facesThatMayCross(faces)), cross(faces)) << round;
  }
}

TEST(Crossing, IsFoundWhereABlendReachesOrTouchesAnotherFace) {
  const Body drilled =
      bodyOf(Design()
                 .then("a", "box", "{'size': [20, 20, 10]}")
                 .then("b", "box", "{'body': 'a', 'mode': 'cut', 'min': [-5, 4, 4], 'max': [5, 8.5, 8.5]}"));
  int crossings = 0, proved = 0;
  for (const double size : {1.0, 2.9, 3.0, 3.1, 5.0, 5.2, 7.0}) {
    for (const bool round : {false, true}) {
      const Body body = drilled.detached();
      BRepFilletAPI_MakeFillet fillet(body.shape());
      BRepFilletAPI_MakeChamfer chamfer(body.shape());
      for (const Part::Edge& edge : body.part->edges()) {
        if (middleOf(edge.shape).Distance({0, 10, 10}) > 0.1) continue;
        fillet.Add(size, edge.shape);
        chamfer.Add(size, edge.shape);
      }
      const Shapes faces = subShapes(round ? fillet.Shape() : chamfer.Shape(), TopAbs_FACE);
      // The cavity's corner lies 1.5 within both faces.
      const bool reaches = round ? std::sqrt(2.0) * (size - 1.5) >= size : size >= 3;
      EXPECT_EQ(cross(facesThatMayCross(faces)), reaches) << size << round;
      crossings += reaches ? 1 : 0;
      proved += facesThatMayCross(faces).empty() ? 1 : 0;
    }
  }
  EXPECT_EQ(crossings, 7);
  EXPECT_GE(proved, 4);
}

}  // namespace trammel
