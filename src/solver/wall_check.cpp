#include <algorithm>

#include <BRepExtrema_DistShapeShape.hxx>
#include <IntCurvesFace_ShapeIntersector.hxx>
#include <gp_Lin.hxx>

#include "solver/check.hpp"

namespace trammel {
namespace {

/// Faces within this angle of back to back bound a wall; at a wider angle they form an edge.
constexpr double kWallAngle = 30 * kDegree;

struct Thinnest {
  double thickness = HUGE_VAL;
  Measurement::Line across{};
  std::vector<int> faces{};
};

/// Straight into the material from a grid of points. This finds parallel walls and those of a single round face.
void probeWithRays(const Body& body, const std::vector<int>& faces, Thinnest& thinnest) {
  TopTools_IndexedMapOfShape placed;
  for (int face = 0; face < body.part->faceCount(); ++face) placed.Add(body.face(face));
  IntCurvesFace_ShapeIntersector rays;
  rays.Load(body.shape(), 1e-7);
  for (const int face : faces) {
    for (const auto& [point, normal] : samplesOf(body.face(face), 5)) {
      rays.Perform(gp_Lin(point, -normal), kSameLength, thinnest.thickness);
      if (rays.NbPnt() == 0 || rays.WParameter(1) >= thinnest.thickness) continue;
      const auto exit = surfacePoint(rays.Face(1), gp_Pnt2d(rays.UParameter(1), rays.VParameter(1)));
      if (exit && exit->normal.IsOpposite(normal, kWallAngle))
        thinnest = {rays.WParameter(1), {point, exit->point}, {face, placed.FindIndex(rays.Face(1)) - 1}};
    }
  }
}

/// The exact nearest points of every two faces that do not meet, which a grid can miss.
void probePairs(const Body& body, const std::vector<int>& faces, Thinnest& thinnest) {
  const auto& boxes = body.part->looseFaceBoxes();
  for (const int a : faces) {
    const std::vector<int> neighbours = body.part->neighboursOf(a);
    for (int b = 0; b < body.part->faceCount(); ++b) {
      if (b == a || (b < a && std::ranges::binary_search(faces, b)) || std::ranges::binary_search(neighbours, b) ||
          boxes[a].Distance(boxes[b]) >= thinnest.thickness - kSameLength) {
        continue;
      }
      const BRepExtrema_DistShapeShape search(body.face(a), body.face(b), Extrema_ExtFlag_MIN);
      if (!search.IsDone() || search.Value() < kSameLength || search.Value() >= thinnest.thickness) continue;
      for (int at = 1; at <= search.NbSolution(); ++at) {
        const auto from = surfacePointNear(body.face(a), search.PointOnShape1(at));
        const auto to = surfacePointNear(body.face(b), search.PointOnShape2(at));
        const gp_Dir across(gp_Vec(search.PointOnShape1(at), search.PointOnShape2(at)));
        if (from && to && from->normal.IsOpposite(across, kWallAngle) && to->normal.IsEqual(across, kWallAngle))
          thinnest = {search.Value(), {from->point, to->point}, {a, b}};
      }
    }
  }
}

void measure(const Args& args, Verdict& verdict) {
  const std::string bound = args.oneOf({"min", "equals"});
  const Body& body = args["body"].body();
  const std::vector<int> faces =
      args["faces"] ? args["faces"].selection().items : select(body, parseSelector(body.name), Entity::Face).items;
  Thinnest thinnest{diagonalOf(body.box())};
  probeWithRays(body, faces, thinnest);
  probePairs(body, faces, thinnest);
  if (thinnest.faces.empty()) {
    throw Error("no_wall", "No faces there are back to back, so there is no wall",
                "Use a size or a distance check for a solid shape.");
  }
  const Measurement wall{Measurement::Kind::Thickness, thinnest.thickness, "thinnest wall of " + body.name,
                         subjectOf(body, thinnest.faces), thinnest.across};
  if (bound == "min") verdict.atLeast("the thinnest wall", args["min"].number(), wall, thinnest.across[0]);
  if (bound == "equals") verdict.compare("the thinnest wall", args["equals"].number(), wall, thinnest.across[0]);
}

}  // namespace

Check wallCheck() {
  using namespace type;
  return {{"wall",
           "The thinnest material between faces that are back to back",
           {required("body", body()), optional("faces", faces(), "Only the walls behind these faces"),
            optional("min", length()), optional("equals", length())},
           R"({"body": "plate", "min": 2})"},
          measure};
}

}  // namespace trammel
