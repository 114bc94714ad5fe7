#include "drawing/measure/survey.hpp"

#include <algorithm>

#include <BRepAdaptor_Curve.hxx>
#include <BRepAdaptor_Surface.hxx>

namespace trammel::drawing {
namespace {

/// A flat or a keyway may take one of the four sides.
bool isOutline(const Subject& subject, const Barrel& barrel) {
  const int axis = axisAlong(barrel.axis.Direction().XYZ());
  if (axis == kNoAxis || barrel.hollow || barrel.degrees < 200) return false;
  int touching = 0;
  for (const int across : axesAcross(axis)) {
    const double centre = barrel.axis.Location().Coord(across + 1);
    for (const double reach : {subject.high(across) - centre, centre - subject.low(across)}) {
      if (reach > barrel.radius + kSamePlace) return false;
      touching += same(reach, barrel.radius) ? 1 : 0;
    }
  }
  return touching >= 3;
}

}  // namespace

Survey::Survey(const Subject& part) : subject(part), solid(part.solids[0]), body(solid.body) {
  for (int index = 0; index < body.part->faceCount(); ++index) {
    const TopoDS_Face face = body.face(index);
    const GeomAbs_SurfaceType type = BRepAdaptor_Surface(face, false).GetType();
    faces.push_back({type, planeOf(face), type == GeomAbs_Torus ? axisOf(face) : std::nullopt});
  }
  for (const features::Barrel& found : features::barrelsOf(body)) {
    const gp_Ax1 axis = canonical(found.axis);
    const double low = distanceAlong(axis, found.axis.Location());
    const bool isCone = found.diameter != found.endDiameter;
    (isCone ? cones : barrels)
        .push_back({axis, found.diameter / 2, found.hollow, low, low + found.length, found.faces, found.degrees,
                    found.endDiameter / 2});
    for (const int face : found.faces) faces[face] = {isCone ? GeomAbs_Cone : GeomAbs_Cylinder, {}, axis};
  }
  std::ranges::stable_sort(barrels, {}, &Barrel::low);
  for (const features::Fillet& fillet : features::filletsOf(body)) {
    for (const int face : fillet.faces) faces[face].isFillet = true;
  }
  const auto outline = std::ranges::find_if(barrels, [&](const Barrel& barrel) { return isOutline(part, barrel); });
  if (outline != barrels.end()) turned = *outline;
}

void Survey::take(const std::vector<int>& some) {
  for (const int face : some) faces[face].taken = true;
}

int Survey::normalAxisOf(int face) const {
  const std::optional<Frame>& plane = faces[face].plane;
  return plane ? axisAlong(plane->normal.XYZ()) : kNoAxis;
}

bool Survey::isAbout(int face, const gp_Ax1& axis) const {
  const std::optional<gp_Ax1>& own = faces[face].axis;
  return own && own->IsCoaxial(axis, kSameAngle, kSamePlace);
}

bool Survey::isSmooth(int edge) const {
  const auto [first, second] = body.part->edges()[edge].faces;
  const auto a = surfacePoint(body.face(first), body.edge(edge), 0.5);
  const auto b = surfacePoint(body.face(second), body.edge(edge), 0.5);
  return a && b && a->normal.Angle(b->normal) < 0.5 * kDegree;
}

std::vector<Survey::Joint> Survey::jointsAlong(int face, const gp_Dir& direction) const {
  std::vector<Joint> joints;
  for (const int edge : body.part->edgesOf(face)) {
    const BRepAdaptor_Curve curve(body.edge(edge));
    const gp_Vec chord(curve.Value(curve.FirstParameter()), curve.Value(curve.LastParameter()));
    if (chord.Magnitude() < kSamePlace || !chord.IsParallel(direction, 1e-4)) continue;
    const auto [first, second] = body.part->edges()[edge].faces;
    joints.push_back({first == face ? second : first, middleOf(body.edge(edge)).XYZ(), isSmooth(edge)});
  }
  return joints;
}

void Survey::addStation(int axis, Station station) {
  const auto found = std::ranges::find_if(stations[axis], [&](const Station& other) {
    return same(other.witness.at, station.witness.at) && other.witness.seenAlong == station.witness.seenAlong;
  });
  if (found == stations[axis].end()) return stations[axis].push_back(std::move(station));
  std::ranges::copy(station.witness.points, std::back_inserter(found->witness.points));
  std::ranges::copy(station.faces, std::back_inserter(found->faces));

  found->isCentre = found->isCentre && station.isCentre;
}

void Survey::locate(const gp_Ax1& axis, double at, const std::vector<int>& some) {
  const int direction = axisAlong(axis.Direction().XYZ());
  if (direction == kNoAxis) {
    std::ranges::copy(some, std::back_inserter(result.loose));
    return;
  }
  const gp_XYZ centre = along(axis, at).XYZ();
  for (const int across : axesAcross(direction))
    addStation(across, {{centre.Coord(across + 1), {centre}, direction}, some, true});
}

void Survey::addDiameter(const gp_Ax1& axis, double radius, std::array<double, 2> range, std::string text,
                         const std::vector<int>& some) {
  const int direction = axisAlong(axis.Direction().XYZ());
  const std::string extent = same(range[0], range[1])
                                 ? "at " + show(along(axis, range[0]))
                                 : "from " + show(along(axis, range[0])) + " to " + show(along(axis, range[1]));
  Dimension diameter{{std::move(text)}, "a diameter " + extent, some, {2 * radius, radius}};
  for (const int across :
       direction == kNoAxis ? std::vector<int>() : std::vector{(direction + 1) % 3, (direction + 2) % 3}) {
    const auto side = [&](double sign) {
      Witness witness{axis.Location().Coord(across + 1) + sign * radius, {}, 3 - across - direction};
      for (const double fraction : {0.0, 0.3, 0.7, 1.0})
        witness.points.push_back(along(axis, std::lerp(range[0], range[1], fraction)).XYZ() +
                                 unit(across) * (sign * radius));
      return witness;
    };
    diameter.spans.push_back({across, {side(-1), side(1)}});
  }
  result.dimensions.push_back(std::move(diameter));
}

std::array<int, 2> axesAcross(int axis) { return {axis == 0 ? 1 : 0, axis == 2 ? 1 : 2}; }

std::string times(size_t count) { return count > 1 ? std::to_string(count) + "× " : ""; }

std::vector<Pointer> pointersRound(const gp_Ax1& axis, double at, double radius) {
  const int direction = axisAlong(axis.Direction().XYZ());
  const gp_XYZ centre = along(axis, at).XYZ();
  if (direction == kNoAxis) return {{centre}};
  const auto [u, v] = axesAcross(direction);
  std::vector<Pointer> pointers;
  for (int step = 0; step < 24; ++step) {
    if (step % 6 == 0) continue;
    const Point way = bearing(step * 15 * kDegree);
    const gp_XYZ outward = unit(u) * way.X() + unit(v) * way.Y();
    pointers.push_back({centre + outward * radius, outward, direction, 1.5 * std::abs(step % 6 - 3)});
  }
  return pointers;
}

std::string diameterText(const Body& body, int face, double radius) {
  const FaceLabel& label = body.label(face);
  std::string diameter = "Ø" + show(2 * radius) + (label.fit.empty() ? "" : " " + label.fit);
  if (label.thread.empty()) return diameter;
  return label.thread + (label.threadLength > 0 ? " × " + show(label.threadLength) + " LONG, " : ", ") + diameter;
}

}  // namespace trammel::drawing
