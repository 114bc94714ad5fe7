// Checks of round and bevelled faces.
#include <algorithm>
#include <set>

#include <BRepAdaptor_Surface.hxx>
#include <BRepLProp_SLProps.hxx>

#include "solver/check.hpp"

namespace trammel {
namespace {

using namespace type;

/// A spline whose tightest curvature varies by more than this share has no one radius.
constexpr double kMostVariation = 0.1;

/// A blend along a free-form edge is a spline, whose tightest curvature is its radius.
double roundingRadius(const TopoDS_Face& face) {
  if (const auto radius = radiusOf(face)) return *radius;
  const BRepAdaptor_Surface surface(face);
  const auto curvatureAt = [&](double u, double v) {
    BRepLProp_SLProps local(surface, std::lerp(surface.FirstUParameter(), surface.LastUParameter(), u),
                            std::lerp(surface.FirstVParameter(), surface.LastVParameter(), v), 2, 1e-9);
    return local.IsCurvatureDefined() ? std::max(std::abs(local.MinCurvature()), std::abs(local.MaxCurvature())) : 0;
  };
  const double curvature = curvatureAt(0.5, 0.5);
  const bool isEven = std::ranges::all_of(std::array{0.2, 0.35, 0.65, 0.8}, [&](double at) {
    return std::abs(curvatureAt(at, at) - curvature) <= kMostVariation * curvature;
  });
  if (geometryOf(face) == "bspline" && curvature > 1e-9 && isEven) return 1 / curvature;
  throw Error("not_round", "The " + geometryOf(face) + " at " + show(areaOf(face).centre) + " has no one radius",
              "Narrow the selector, as with \"and %CYLINDER\"; measure a cone by the size of its end face.");
}

Check round(const std::string& name, Measurement::Kind kind, const std::string& summary, const std::string& example) {
  return {
      {name, summary, {optional("body", bodies()), required("faces", faces()), required("equals", length())}, example},
      [=](const Args& args, Verdict& verdict) {
        const double perRadius = kind == Measurement::Kind::Diameter ? 2 : 1;
        std::vector<Measurement> sizes;
        for (const Selection& selection : args["faces"].selections()) {
          for (const int face : selection.items) {
            const Measurement::Subject subject = subjectOf(selection.body, {face});
            sizes.push_back(
                {kind, perRadius * roundingRadius(selection.body.face(face)), name + " of " + subject.name, subject});
          }
        }
        verdict.compareAll(name, args["equals"].number(), sizes);
        for (const double form : {1.0, 2.0}) verdict.vouch("length", args["equals"].number() / perRadius * form);
      }};
}

struct Bevel {
  double first, second, degrees;
};

/// Across the face, from the middle of its longest edge to the edge opposite: how far each lies from where the two
/// neighbours would have met.
std::optional<Bevel> bevelOf(const Selection& chamfers, int face) {
  const Body& body = chamfers.body;
  const auto beyond = [&](int edge) {
    return body.part->edges()[edge].faces[body.part->edges()[edge].faces[0] == face ? 1 : 0];
  };
  const auto across = [&](int edge) { return body.face(beyond(edge)); };
  // Where it meets another chamfer, it ends.
  std::vector<int> sides = body.part->edgesOf(face);
  std::erase_if(sides, [&](int edge) { return std::ranges::binary_search(chamfers.items, beyond(edge)); });
  std::optional<Bevel> best;
  double bestScore = HUGE_VAL;
  for (const int edge : sides) {
    const auto own = surfacePoint(body.face(face), body.edge(edge), 0.5);
    const auto near = surfacePoint(across(edge), body.edge(edge), 0.5);
    for (const int other : sides) {
      if (!own || !near || other == edge || own->normal.IsParallel(near->normal, 0.01)) continue;
      const gp_Pnt reached = gapBetween(compoundOf({body.edge(other)}), vertexAt(own->point)).onFirst;
      const gp_Vec width(own->point, reached);
      const auto far = surfacePointNear(across(other), reached);
      const gp_Dir run = own->normal.Crossed(near->normal);
      if (!far || width.Magnitude() < kSameLength || !gp_Dir(width).IsNormal(run, 0.01) ||
          !far->normal.IsNormal(run, 0.01))
        continue;
      const double a = own->normal.Angle(near->normal);
      const double b = own->normal.Angle(far->normal);
      if (std::abs(a + b - near->normal.Angle(far->normal)) > 0.01 || a + b > kPi - 0.01 || b < 0.01 ||
          width.Magnitude() >= bestScore)
        continue;
      bestScore = width.Magnitude();
      best = {bestScore * std::sin(b) / std::sin(a + b), bestScore * std::sin(a) / std::sin(a + b), a / kDegree};
    }
  }
  return best;
}

/// The small face where chamfers meet has no two sides to measure between.
bool isCornerPatch(const Body& body, int face, const std::set<int>& bevelled, double setback) {
  const auto isBevelled = [&](int other) { return bevelled.contains(other); };
  return std::ranges::count_if(body.part->neighboursOf(face), isBevelled) >= 2 &&
         diagonalOf(tightBox(body.face(face))) <= 4 * setback;
}

void chamfer(const Args& args, Verdict& verdict) {
  const double wanted = args["equals"].number();
  const double second = args["second"].numberOr(wanted);
  std::vector<Measurement> shorter, longer, angles;
  for (const Selection& selection : args["faces"].selections()) {
    const Body& body = selection.body;
    std::set<int> bevelled;
    for (const int face : selection.items) {
      const auto bevel = bevelOf(selection, face);
      if (!bevel) continue;
      bevelled.insert(face);
      const Measurement::Subject subject = subjectOf(body, {face});
      const gp_Pnt centre = areaOf(body.face(face)).centre;
      shorter.push_back(
          {Measurement::Kind::Distance, std::min(bevel->first, bevel->second), "chamfer " + subject.name, subject});
      longer.push_back({Measurement::Kind::Distance, std::max(bevel->first, bevel->second),
                        "longer side of chamfer " + subject.name, subject, Measurement::Line{centre, centre}});
      angles.push_back({Measurement::Kind::Angle, std::min(bevel->degrees, 90 - bevel->degrees),
                        "angle of chamfer " + subject.name, subject});
    }
    for (const int face : selection.items) {
      if (bevelled.contains(face) || isCornerPatch(body, face, bevelled, std::max(wanted, second))) continue;
      throw Error("no_chamfer", body.nameOf(face) + " is not a chamfer", "Select the bevelled faces alone.");
    }
  }
  verdict.compareAll("chamfer", std::min(wanted, second), shorter);
  if (args["second"]) {
    verdict.compareAll("its other side", std::max(wanted, second), longer);
  } else {
    verdict.compareAll("its other side", wanted, Measurement::Kind::Distance, valuesOf(longer));
  }
  verdict.recordAll(angles);
  if (!angles.empty()) verdict.vouch("angle", angles[0].value);
}

}  // namespace

std::vector<Check> blendChecks() {
  const Arguments subject = {optional("body", bodies()), required("faces", faces())};
  return {
      round("diameter", Measurement::Kind::Diameter, "Each round face's diameter",
            R"({"faces": "boss.side", "equals": 10})"),
      round("radius", Measurement::Kind::Radius, "Each fillet's or rounded corner's radius",
            R"({"faces": "rim.face", "equals": 2})"),
      {{"chamfer", "Each bevel's distance from the corner it replaced",
        subject + Arguments{required("equals", length()), optional("second", length())},
        R"({"faces": "bevel.face", "equals": 1})"},
       chamfer},
  };
}

}  // namespace trammel
