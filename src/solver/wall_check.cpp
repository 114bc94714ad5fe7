#include <algorithm>
#include <map>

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

/// A wall, as a ray straight into the material finds it.
struct Crossing {
  SurfacePoint entry, exit;
  int exitFace;

  double thickness() const { return entry.point.Distance(exit.point); }
};

class Rays {
 public:
  explicit Rays(const Body& body) : body_(body) {
    for (int face = 0; face < body.part->faceCount(); ++face) placed_.Add(body.face(face));
    rays_.Load(body.shape(), 1e-7);
  }

  std::optional<Crossing> from(const SurfacePoint& entry) {
    rays_.Perform(gp_Lin(entry.point, -entry.normal), kSameLength, Precision::Infinite());
    if (rays_.NbPnt() == 0) return {};
    const auto exit = surfacePoint(rays_.Face(1), gp_Pnt2d(rays_.UParameter(1), rays_.VParameter(1)));
    if (!exit || !exit->normal.IsOpposite(entry.normal, kWallAngle)) return {};
    return Crossing{entry, *exit, placed_.FindIndex(rays_.Face(1)) - 1};
  }

  /// Follows a tapering wall to its thin end, in steps that halve whenever one is no gain.
  Crossing narrowed(int face, Crossing best) {
    constexpr int kMostSteps = 60;
    double step = diagonalOf(body_.part->looseFaceBoxes()[face]) / 4;
    for (int tried = 0; tried < kMostSteps && step > kSameLength; ++tried) {
      const gp_XYZ normal = best.entry.normal.XYZ();
      const gp_XYZ downhill = best.exit.normal.XYZ() - normal * best.exit.normal.XYZ().Dot(normal);
      if (downhill.Modulus() < kSameAngle) break;
      const auto entry = surfacePointNear(body_.face(face), best.entry.point.XYZ() + downhill.Normalized() * step);
      const auto next = entry ? from(*entry) : std::nullopt;
      if (next && next->thickness() < best.thickness() &&
          distanceTo(body_.face(face), next->entry.point) < kSameLength) {
        best = *next;
      } else {
        step /= 2;
      }
    }
    return best;
  }

 private:
  const Body& body_;
  TopTools_IndexedMapOfShape placed_;
  IntCurvesFace_ShapeIntersector rays_;
};

/// From a grid of points. This finds parallel walls, those of a single round face, and wedges.
void probeWithRays(const Body& body, const std::vector<int>& faces, Thinnest& thinnest) {
  Rays rays(body);
  for (const int face : faces) {
    const auto keep = [&](const Crossing& wall) {
      if (wall.thickness() < thinnest.thickness)
        thinnest = {wall.thickness(), {wall.entry.point, wall.exit.point}, {face, wall.exitFace}};
    };
    const std::vector<int> neighbours = body.part->neighboursOf(face);
    // Faces that meet have no distance to ask for.
    std::map<int, Crossing> meeting;
    for (const SurfacePoint& sample : samplesOf(body.face(face), 5)) {
      const auto wall = rays.from(sample);
      if (!wall) continue;
      keep(*wall);
      if (wall->exitFace != face && !std::ranges::binary_search(neighbours, wall->exitFace)) continue;
      Crossing& least = meeting.try_emplace(wall->exitFace, *wall).first->second;
      if (wall->thickness() < least.thickness()) least = *wall;
    }
    for (const auto& [other, wall] : meeting) keep(rays.narrowed(face, wall));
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
  const std::vector<int> faces = facesOfBody(args);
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
