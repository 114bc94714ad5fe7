// Each bore is wrapped in a cylinder, its shaft. If the only faces in a shaft are one across its start and at most one
// further down, then there is material between those and none beyond. Every test here may fail to see that a face is
// clear, and none may call a face clear that is not.
#include "geometry/passage.hpp"

#include <algorithm>
#include <cmath>

#include <BRepAdaptor_Curve.hxx>
#include <BRepAdaptor_Surface.hxx>
#include <BRep_Builder.hxx>
#include <BRep_Tool.hxx>
#include <ElSLib.hxx>
#include <IntTools_FClass2d.hxx>
#include <TopoDS.hxx>
#include <TopoDS_Iterator.hxx>
#include <gp.hxx>
#include <gp_Lin.hxx>

#include "geometry/box_index.hpp"

namespace trammel {
namespace {

/// Over the largest part, this angle makes less than OCCT's tolerance.
constexpr double kParallel = 1e-13;

/// In a frame where the bores run along +Z.
struct Shaft {
  gp_Pnt start;
  /// With the clearance.
  double radius;
  double length;

  double distanceTo(const gp_Pnt& point) const { return std::hypot(point.X() - start.X(), point.Y() - start.Y()); }
  Bnd_Box box() const {
    Bnd_Box box;
    box.Add(start.Translated({-radius, -radius, -kClearance}));
    box.Add(start.Translated({radius, radius, length + kClearance}));
    return box;
  }
  /// Seen along Z, whether it lies outside the ring or within its eye.
  bool missesRing(const gp_Ax1& axis, double inner, double outer) const;
};

bool isUpright(const gp_Dir& direction) { return std::hypot(direction.X(), direction.Y()) < kParallel; }

bool Shaft::missesRing(const gp_Ax1& axis, double inner, double outer) const {
  const double distance = distanceTo(axis.Location());
  return isUpright(axis.Direction()) && (distance > outer + radius || distance < inner - radius);
}

/// For a curve or surface that OCCT bounds by samples, which can come out too small.
Bnd_Box everywhere() {
  Bnd_Box box;
  box.SetWhole();
  return box;
}

Bnd_Box edgeBox(const BRepAdaptor_Curve& curve) {
  return curve.GetType() > GeomAbs_BSplineCurve ? everywhere() : looseBox(curve.Edge());
}

Bnd_Box faceBox(const BRepAdaptor_Surface& surface) {
  const GeomAbs_SurfaceType type = surface.GetType();
  if (type > GeomAbs_Torus && type != GeomAbs_BSplineSurface) return everywhere();
  return looseBox(surface.Face());
}

/// Seen along Z.
bool missesEdge(const Shaft& shaft, const BRepAdaptor_Curve& curve) {
  if (curve.GetType() == GeomAbs_Circle)
    return shaft.missesRing(curve.Circle().Axis(), curve.Circle().Radius(), curve.Circle().Radius());
  if (curve.GetType() != GeomAbs_Line) return false;
  const gp_XYZ from = curve.Value(curve.FirstParameter()).XYZ();
  gp_XYZ run = curve.Value(curve.LastParameter()).XYZ() - from;
  run.SetZ(0);
  const double share = run.Modulus() < kRounding ? 0 : (shaft.start.XYZ() - from).Dot(run) / run.SquareModulus();
  return shaft.distanceTo(from + run * std::clamp(share, 0.0, 1.0)) > shaft.radius;
}

bool missesSurface(const Shaft& shaft, const BRepAdaptor_Surface& surface) {
  switch (surface.GetType()) {
    case GeomAbs_Plane: {
      const gp_Ax1 normal = surface.Plane().Axis();
      const gp_Dir& up = normal.Direction();
      return std::abs(distanceAlong(normal, shaft.start.Translated({0, 0, shaft.length / 2}))) >
             shaft.radius * std::hypot(up.X(), up.Y()) + (shaft.length / 2 + kClearance) * std::abs(up.Z());
    }
    case GeomAbs_Cylinder: {
      const gp_Cylinder round = surface.Cylinder();
      if (shaft.missesRing(round.Axis(), round.Radius(), round.Radius())) return true;
      const gp_XYZ across = round.Axis().Direction().XYZ().Crossed(gp::DZ().XYZ());
      return across.Modulus() > 1e-3 && std::abs((shaft.start.XYZ() - round.Location().XYZ()).Dot(across)) >
                                            (round.Radius() + shaft.radius) * across.Modulus();
    }
    case GeomAbs_Cone: {
      const gp_Cone cone = surface.Cone();
      const double slope = std::sin(cone.SemiAngle());
      const double first = cone.RefRadius() + slope * surface.FirstVParameter();
      const double last = cone.RefRadius() + slope * surface.LastVParameter();
      return shaft.missesRing(cone.Axis(), std::min(first, last), std::max(std::abs(first), std::abs(last)));
    }
    case GeomAbs_Torus: {
      const gp_Torus ring = surface.Torus();
      return shaft.missesRing(ring.Axis(), ring.MajorRadius() - ring.MinorRadius(),
                              ring.MajorRadius() + ring.MinorRadius());
    }
    default: return false;
  }
}

/// Whether the face, seen along Z, is no more than its edges.
bool isEdgeOn(const BRepAdaptor_Surface& surface) {
  switch (surface.GetType()) {
    case GeomAbs_Plane: return std::abs(surface.Plane().Axis().Direction().Z()) < kParallel;
    case GeomAbs_Cylinder: return isUpright(surface.Cylinder().Axis().Direction());
    case GeomAbs_SurfaceOfExtrusion: return isUpright(surface.Direction());
    default: return false;
  }
}

class Survey {
 public:
  Survey(const std::vector<Bore>& bores, std::vector<Shaft> shafts, const std::vector<Bnd_Box>& boxes)
      : passages(bores.size()), bores_(bores), shafts_(std::move(shafts)), index_(boxes) {}

  bool shaftsAreApart() const {
    return std::ranges::all_of(shafts_, [&](const Shaft& shaft) {
      return std::ranges::all_of(index_.meeting(shaft.box()), [&](int at) {
        return &shafts_[at] == &shaft || shaft.distanceTo(shafts_[at].start) > shaft.radius + shafts_[at].radius;
      });
    });
  }

  bool mayMeet(const Bnd_Box& box) const { return !index_.meeting(box).empty(); }

  /// Whether, for every bore, the face is clear of it or is its entry or its exit.
  bool admits(const TopoDS_Face& face, int index) {
    const BRepAdaptor_Surface surface(face);
    std::vector<int> near = index_.meeting(faceBox(surface));
    std::erase_if(near, [&](int at) { return missesSurface(shafts_[at], surface); });
    if (near.empty()) return true;
    const bool isAcross = surface.GetType() == GeomAbs_Plane && isUpright(surface.Plane().Axis().Direction());
    if (!isAcross && !isEdgeOn(surface)) return false;
    const TopoDS_Face nearby = withWiresRoundShafts(face);
    if (!missEdges(nearby, near)) return false;
    if (!isAcross || nearby.NbChildren() == 0) return true;

    const gp_Pln plane = surface.Plane();
    const gp_Dir normal = plane.Position().XDirection().Crossed(plane.Position().YDirection());
    const bool facesOnwards = (normal.Z() > 0) == (face.Orientation() == TopAbs_FORWARD);

    const IntTools_FClass2d outline(nearby, BRep_Tool::Tolerance(face));
    return std::ranges::all_of(near, [&](int at) {
      double u = 0, v = 0;
      ElSLib::Parameters(plane, shafts_[at].start, u, v);
      const TopAbs_State state = outline.Perform({u, v});
      return state == TopAbs_OUT ||
             (state == TopAbs_IN && crosses(at, index, plane.Location().Z() - shafts_[at].start.Z(), facesOnwards));
    });
  }

  std::vector<Passage> passages;

 private:
  /// Seen along Z, a wire whose box meets no shaft can neither touch nor enclose one.
  TopoDS_Face withWiresRoundShafts(const TopoDS_Face& face) const {
    TopoDS_Face nearby = TopoDS::Face(face.EmptyCopied());
    for (TopoDS_Iterator wire(face); wire.More(); wire.Next()) {
      Bnd_Box column;
      for (TopoDS_Iterator edge(wire.Value()); edge.More(); edge.Next())
        column.Add(edgeBox(BRepAdaptor_Curve(TopoDS::Edge(edge.Value()))));
      column.OpenZmin();
      column.OpenZmax();
      if (!index_.meeting(column).empty()) BRep_Builder().Add(nearby, wire.Value());
    }
    return nearby;
  }

  bool missEdges(const TopoDS_Face& face, std::vector<int> near) const {
    std::ranges::sort(near);
    return std::ranges::all_of(subShapes(face, TopAbs_EDGE), [&](const TopoDS_Shape& edge) {
      const BRepAdaptor_Curve curve(TopoDS::Edge(edge));
      Bnd_Box column = edgeBox(curve);
      column.OpenZmin();
      column.OpenZmax();
      return std::ranges::all_of(index_.meeting(column), [&](int at) {
        return !std::ranges::binary_search(near, at) || missesEdge(shafts_[at], curve);
      });
    });
  }

  /// Notes that a face lies right across a bore, if an entry or an exit may lie there.
  bool crosses(int at, int face, double depth, bool facesOnwards) {
    Passage& passage = passages[at];
    if (!facesOnwards) return std::abs(depth) < kRounding && std::exchange(passage.entry, face) < 0;
    const Bore& bore = bores_[at];
    const bool isFlush = bore.length == bore.wallTo && std::abs(depth - bore.wallTo) < kRounding;
    passage.exitDepth = isFlush ? bore.wallTo : depth;
    return (isFlush || (depth > bore.wallFrom + kClearance && depth < bore.wallTo - kClearance)) &&
           std::exchange(passage.exit, face) < 0;
  }

  const std::vector<Bore>& bores_;
  std::vector<Shaft> shafts_;
  BoxIndex index_;
};

}  // namespace

std::optional<std::vector<Passage>> passagesOf(const Body& body, const std::vector<Bore>& bores) {
  if (body.part->tolerance() > kClearance / 10) return std::nullopt;
  gp_Trsf toShafts;
  toShafts.SetTransformation(gp_Ax3(bores[0].axis.Location(), bores[0].axis.Direction()));
  std::vector<Shaft> shafts;
  std::vector<Bnd_Box> boxes;
  for (const Bore& bore : bores) {
    const gp_Ax1 axis = bore.axis.Transformed(toShafts);
    if (!isUpright(axis.Direction()) || axis.Direction().Z() < 0) return std::nullopt;
    shafts.push_back({axis.Location(), bore.widestRadius + kClearance, bore.length});
    boxes.push_back(shafts.back().box());
  }
  Survey survey(bores, std::move(shafts), boxes);
  if (!survey.shaftsAreApart()) return std::nullopt;
  const TopLoc_Location placed(toShafts);
  const gp_Trsf fromPart = toShafts * body.location.Transformation();
  for (int face = 0; face < body.part->faceCount(); ++face) {
    const bool isBounded = BRepAdaptor_Surface(body.part->face(face), false).GetType() <= GeomAbs_Torus;
    if (isBounded && !survey.mayMeet(body.part->looseFaceBoxes()[face].Transformed(fromPart))) continue;
    if (!survey.admits(TopoDS::Face(body.face(face).Moved(placed)), face)) return std::nullopt;
  }
  if (std::ranges::any_of(survey.passages, [](const Passage& passage) { return passage.entry < 0; }))
    return std::nullopt;
  return std::move(survey.passages);
}

}  // namespace trammel
