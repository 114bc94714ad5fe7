#include "geometry/holes.hpp"

#include <algorithm>
#include <set>

#include <BRepAdaptor_Surface.hxx>
#include <BRep_Tool.hxx>
#include <IntCurvesFace_Intersector.hxx>
#include <TopoDS.hxx>
#include <gp_Lin.hxx>

namespace trammel {
namespace {

/// A hollow cylinder, cone or torus about some axis.
struct Band {
  int face;
  double radius;  // 0 unless it is a cylinder.
  double low, high;
  /// The angles that it covers about the axis.
  double from, sweep;
};

Band bandOf(const Body& body, int face, const gp_Ax1& axis) {
  const BRepAdaptor_Surface surface(body.face(face));
  const auto [low, high] = extentAlong(body.face(face), axis);
  const double sweep = surface.LastUParameter() - surface.FirstUParameter();
  const gp_Pnt middle = surface.Value(surface.FirstUParameter() + sweep / 2, surface.FirstVParameter())
                            .Transformed(placementOn(axis).Inverted());
  return {face,
          surface.GetType() == GeomAbs_Cylinder ? surface.Cylinder().Radius() : 0,
          low,
          high,
          std::atan2(middle.Y(), middle.X()) - sweep / 2,
          sweep};
}

/// A keyway or a slit leaves a hole a hole; a slot's end or a notch in a side is none.
bool encircles(const std::vector<Band>& bands) {
  constexpr int kSectors = 72;
  constexpr int kFewestSectors = 58;
  int covered = 0;
  for (int sector = 0; sector < kSectors; ++sector) {
    covered += std::ranges::any_of(bands,
                                   [&](const Band& band) {
                                     return std::fmod((sector + 0.5) * 2 * kPi / kSectors - band.from + 4 * kPi,
                                                      2 * kPi) < band.sweep;
                                   })
                   ? 1
                   : 0;
  }
  return covered >= kFewestSectors;
}

void findHoles(const gp_Ax1& axis, std::vector<Band>& bands, std::vector<Hole>& holes) {
  std::ranges::sort(bands, {},
                    [](const Band& band) { return std::pair(std::llround(band.radius / kSameLength), band.low); });
  for (size_t first = 0, last = 0; first < bands.size(); first = last) {
    Hole hole{axis, bands[first].radius, {}, bands[first].low, bands[first].high};
    for (; last < bands.size() && std::abs(bands[last].radius - hole.radius) < kSameLength &&
           bands[last].low < hole.high + kSameLength;
         ++last) {
      hole.faces.push_back(bands[last].face);
      hole.high = std::max(hole.high, bands[last].high);
    }
    if (hole.radius == 0 ||
        !encircles({bands.begin() + static_cast<ptrdiff_t>(first), bands.begin() + static_cast<ptrdiff_t>(last)}))
      continue;
    hole.outerLow = hole.low;
    hole.outerHigh = hole.high;
    for (size_t pass = 0; pass < bands.size(); ++pass) {
      for (const Band& band : bands) {
        const bool widens = band.radius == 0 || band.radius > hole.radius + kSameLength;
        if (widens && std::abs(band.high - hole.outerLow) < kSameLength) hole.outerLow = band.low;
        if (widens && std::abs(band.low - hole.outerHigh) < kSameLength) hole.outerHigh = band.high;
      }
    }
    holes.push_back(hole);
  }
}

/// A drill's point narrows to the axis, and is no part of a hole's depth.
bool isPoint(const Body& body, int face) {
  return std::ranges::any_of(subShapes(body.face(face), TopAbs_EDGE),
                             [](const TopoDS_Shape& edge) { return BRep_Tool::Degenerated(TopoDS::Edge(edge)); });
}

}  // namespace

std::vector<Hole> holesOf(const Body& body) {
  std::vector<std::pair<gp_Ax1, std::vector<Band>>> byAxis;
  for (int face = 0; face < body.part->faceCount(); ++face) {
    const auto axis = axisOf(body.face(face));
    if (!axis || !isHollow(body.face(face)) || isPoint(body, face)) continue;
    auto group = std::ranges::find_if(
        byAxis, [&](const auto& other) { return other.first.IsCoaxial(*axis, kSameAngle, kSameLength); });
    if (group == byAxis.end()) group = byAxis.insert(group, {*axis, {}});
    group->second.push_back(bandOf(body, face, group->first));
  }
  std::vector<Hole> holes;
  for (auto& [axis, bands] : byAxis) findHoles(axis, bands, holes);
  return holes;
}

bool isClosed(const Body& body, const Hole& hole, bool atHighEnd) {
  // The floor meets the wall, or a rounding or chamfer that does.
  std::set<int> floors;
  for (const int wall : hole.faces) {
    for (const int neighbour : body.part->neighboursOf(wall)) {
      floors.insert(neighbour);
      if (isHollow(body.face(neighbour)))
        std::ranges::copy(body.part->neighboursOf(neighbour), std::inserter(floors, floors.end()));
    }
  }
  // Rays run just inside the wall, since a counterbore's floor is open at the axis.
  return std::ranges::any_of(std::array{0.3, 1.9, 3.4, 5.0}, [&](double bearing) {
    const gp_Pnt start(0.95 * hole.radius * std::cos(bearing), 0.95 * hole.radius * std::sin(bearing),
                       (hole.low + hole.high) / 2);
    const gp_Lin ray = gp_Lin(start, {0, 0, atHighEnd ? 1.0 : -1.0}).Transformed(placementOn(hole.axis));
    return std::ranges::any_of(floors, [&](int face) {
      IntCurvesFace_Intersector intersector(body.face(face), 1e-7);
      intersector.Perform(ray, 0, (hole.high - hole.low) / 2 + hole.radius / 2);
      return intersector.NbPnt() > 0;
    });
  });
}

gp_Ax1 mouthOf(const Body& body, const Hole& hole) {
  const bool widenedLow = hole.low - hole.outerLow > hole.outerHigh - hole.high + kSameLength;
  const bool opensLow = isClosed(body, hole, true) || (!isClosed(body, hole, false) && widenedLow);
  return {along(hole.axis, opensLow ? hole.outerLow : hole.outerHigh),
          opensLow ? -hole.axis.Direction() : hole.axis.Direction()};
}

}  // namespace trammel
