// Fillets and arcs. A fillet is fixed by the faces that it joins; any other arc also needs its centre.
#include <algorithm>
#include <map>
#include <ranges>
#include <set>

#include <BRepAdaptor_Surface.hxx>
#include <gp_Torus.hxx>

#include "drawing/measure/survey.hpp"

namespace trammel::drawing {
namespace {

/// A leader should come from the open side.
constexpr double kThroughMaterial = 25;

struct Arcs {
  double radius = 0;
  std::vector<int> faces;
  /// By face.
  std::map<int, std::vector<Pointer>> pointers;
};
/// By text, and whether they are concave.
using ArcsByKind = std::map<std::pair<std::string, bool>, Arcs>;

Arcs& arcsOf(ArcsByKind& all, const std::string& prefix, double radius, bool concave, const std::vector<int>& faces) {
  Arcs& arcs = all[{prefix + show(radius), concave}];
  arcs.radius = radius;
  std::ranges::copy(faces, std::back_inserter(arcs.faces));
  return arcs;
}

void addPointers(std::vector<Pointer>& pointers, const gp_XYZ& tip, const gp_XYZ& outward, int seenAlong) {
  const double upright = std::max({std::abs(outward.X()), std::abs(outward.Y()), std::abs(outward.Z())});
  const double reluctance = 30 * (upright - 0.7);
  pointers.push_back({tip, outward, seenAlong, reluctance});
  pointers.push_back({tip, outward.Reversed(), seenAlong, reluctance + kThroughMaterial});
}

bool needsCentre(const Survey& survey, const Barrel& barrel, const std::vector<Survey::Joint>& joints) {
  return !survey.faces[barrel.faces[0]].isFillet || std::ranges::any_of(joints, [&](const Survey::Joint& joint) {
    const Survey::Face& other = survey.faces[joint.neighbour];
    if (!joint.smooth) return false;
    if (!other.plane) return !other.taken && !barrel.hollow && other.type == GeomAbs_Cylinder;
    return survey.normalAxisOf(joint.neighbour) == kNoAxis &&
           std::ranges::all_of(survey.jointsAlong(joint.neighbour, barrel.axis.Direction()), &Survey::Joint::smooth);
  });
}

void addBarrel(Survey& survey, const Barrel& barrel, ArcsByKind& all) {
  Arcs& arcs = arcsOf(all, "R", barrel.radius, barrel.hollow, barrel.faces);
  const int axis = axisAlong(barrel.axis.Direction().XYZ());
  std::vector<Survey::Joint> joints;
  for (const int face : barrel.faces) {
    std::ranges::copy_if(survey.jointsAlong(face, barrel.axis.Direction()), std::back_inserter(joints),
                         [&](const Survey::Joint& joint) { return !survey.isAbout(joint.neighbour, barrel.axis); });
    const BRepAdaptor_Surface surface(survey.body.face(face));
    for (const double fraction : {0.5, 0.25, 0.75}) {
      const gp_Pnt2d uv(std::lerp(surface.FirstUParameter(), surface.LastUParameter(), fraction),
                        (surface.FirstVParameter() + surface.LastVParameter()) / 2);
      const auto place = surfacePoint(survey.body.face(face), uv);
      if (place && axis != kNoAxis) addPointers(arcs.pointers[face], place->point.XYZ(), place->normal.XYZ(), axis);
    }
  }
  if (!needsCentre(survey, barrel, joints)) return;
  survey.locate(barrel.axis, barrel.high, barrel.faces);
  survey.result.centreLines.push_back({along(barrel.axis, barrel.low).XYZ(), along(barrel.axis, barrel.high).XYZ(), 0});
  for (const Survey::Joint& joint : joints) {
    // A slot's sides follow from its ends.
    if (joint.smooth && survey.normalAxisOf(joint.neighbour) != kNoAxis) survey.take({joint.neighbour});
  }
}

size_t smoothEdgesOf(const Survey& survey, int face) {
  return std::ranges::count_if(survey.body.part->edgesOf(face), [&](int edge) { return survey.isSmooth(edge); });
}

void addTorus(Survey& survey, int face, const gp_Ax1& axis, ArcsByKind& all) {
  const BRepAdaptor_Surface surface(survey.body.face(face));
  const gp_Torus torus = surface.Torus();
  const double u = (surface.FirstUParameter() + surface.LastUParameter()) / 2;
  const double v = (surface.FirstVParameter() + surface.LastVParameter()) / 2;
  const auto middle = surfacePoint(survey.body.face(face), gp_Pnt2d(u, v));
  if (!middle) return;
  const gp_XYZ up = torus.Axis().Direction().XYZ();
  const gp_XYZ spoke =
      torus.Position().XDirection().XYZ() * std::cos(u) + torus.Position().YDirection().XYZ() * std::sin(u);
  const bool concave = middle->normal.XYZ().Dot(spoke * std::cos(v) + up * std::sin(v)) < 0;
  Arcs& arcs = arcsOf(all, "R", torus.MinorRadius(), concave, {face});
  const int direction = axisAlong(up);
  if (direction == kNoAxis) return;
  Witness level{distanceAlong(axis, torus.Location()), {}};
  for (int way = 0; way < 4; ++way) {
    const int across = axesAcross(direction)[way / 2];
    const gp_XYZ radial = unit(across) * (way % 2 == 0 ? 1 : -1);
    if (radial.Dot(spoke) < std::cos((surface.LastUParameter() - surface.FirstUParameter()) / 2) - 1e-6) continue;
    level.points.push_back(torus.Location().XYZ() + radial * torus.MajorRadius());
    for (const double fraction : {0.5, 0.25, 0.75}) {
      const double angle = std::lerp(surface.FirstVParameter(), surface.LastVParameter(), fraction);
      const gp_XYZ out = radial * std::cos(angle) + up * std::sin(angle);
      addPointers(arcs.pointers[face], level.points.back() + out * torus.MinorRadius(), concave ? out.Reversed() : out,
                  3 - across - direction);
    }
  }
  if (smoothEdgesOf(survey, face) >= 2 || level.points.empty()) return;
  survey.addStation(direction, {level, {face}, true});
  survey.addDiameter(axis, torus.MajorRadius(), {level.at, level.at}, "Ø" + show(2 * torus.MajorRadius()) + " CENTRES",
                     {face});
  survey.locate(axis, level.at, {face});
}

void addSphere(Survey& survey, const features::Sphere& sphere, ArcsByKind& all) {
  arcsOf(all, "SR", sphere.diameter / 2, sphere.concave, sphere.faces);
  const gp_XYZ centre = sphere.centre.XYZ();
  for (const int axis : {0, 1, 2}) survey.addStation(axis, {{centre.Coord(axis + 1), {centre}}, sphere.faces, true});
  survey.take(sphere.faces);
}

/// As do the pieces of a fillet that ribs interrupt.
bool shareTorus(const Survey& survey, int first, int second) {
  if (survey.faces[first].type != GeomAbs_Torus || survey.faces[second].type != GeomAbs_Torus) return false;
  const gp_Torus a = BRepAdaptor_Surface(survey.body.face(first), false).Torus();
  const gp_Torus b = BRepAdaptor_Surface(survey.body.face(second), false).Torus();
  return a.Location().IsEqual(b.Location(), kSamePlace) && same(a.MajorRadius(), b.MajorRadius());
}

/// A fillet that runs on round a corner is one chain. They are sorted by the axis along which they are seen end on.
std::map<int, std::vector<std::vector<int>>> chainsOf(const Survey& survey, const std::vector<int>& faces) {
  std::set<int> left(faces.begin(), faces.end());
  std::map<int, std::vector<std::vector<int>>> chains;
  while (!left.empty()) {
    std::vector<int> chain = {left.extract(left.begin()).value()};
    std::set<int> axes;
    for (size_t at = 0; at < chain.size(); ++at) {
      const Survey::Face& facts = survey.faces[chain[at]];
      axes.insert(facts.type == GeomAbs_Cylinder && facts.axis ? axisAlong(facts.axis->Direction().XYZ()) : kNoAxis);
      for (const int neighbour : survey.body.part->neighboursOf(chain[at])) {
        if (left.erase(neighbour) > 0) chain.push_back(neighbour);
      }
      std::erase_if(left, [&](int other) {
        if (!shareTorus(survey, chain[at], other)) return false;
        chain.push_back(other);
        return true;
      });
    }
    chains[axes.size() == 1 ? *axes.begin() : kNoAxis].push_back(std::move(chain));
  }
  return chains;
}

}  // namespace

void measureRadii(Survey& survey) {
  ArcsByKind all;
  for (const Barrel& barrel : survey.barrels) {
    if (!survey.faces[barrel.faces[0]].taken) addBarrel(survey, barrel, all);
  }
  for (const features::Sphere& sphere : features::spheresOf(survey.body)) addSphere(survey, sphere, all);
  for (const features::Fillet& fillet : features::filletsOf(survey.body)) {
    const Survey::Face& facts = survey.faces[fillet.faces[0]];
    if (!facts.taken && !facts.axis) arcsOf(all, "R", fillet.radius, !fillet.convex, fillet.faces);
  }
  for (int face = 0; face < std::ssize(survey.faces); ++face) {
    const Survey::Face& facts = survey.faces[face];
    if (!facts.taken && facts.type == GeomAbs_Torus && facts.axis) addTorus(survey, face, *facts.axis, all);
    // The patch where three fillets meet.
    if (!facts.taken && facts.type == GeomAbs_Sphere)
      arcsOf(all, "R", radiusOf(survey.body.face(face)).value_or(0), isHollow(survey.body.face(face)), {face});
  }
  for (const auto& [kind, arcs] : all) {
    survey.take(arcs.faces);
    for (const auto& [axis, chains] : chainsOf(survey, arcs.faces)) {
      Dimension radius{{times(chains.size()) + kind.first}, "", {}, {arcs.radius, 2 * arcs.radius}};
      for (const int face : chains | std::views::join) {
        radius.faces.push_back(face);
        if (arcs.pointers.contains(face))
          std::ranges::copy(arcs.pointers.at(face), std::back_inserter(radius.pointers));
      }
      radius.meaning = countOf(chains.size(), kind.second ? "concave arc" : "convex arc") + " within " +
                       show(tightBox(compoundOf(survey.body.faces(radius.faces))));
      survey.result.dimensions.push_back(std::move(radius));
    }
  }
}

}  // namespace trammel::drawing
