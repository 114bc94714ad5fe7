// Bounding boxes. OCCT's tightest covers a curved face's whole parameter rectangle, also where that is trimmed away.
#include <algorithm>

#include <BRepAdaptor_Surface.hxx>
#include <BRepBndLib.hxx>
#include <BRepTopAdaptor_FClass2d.hxx>
#include <BRep_Tool.hxx>
#include <TopoDS.hxx>

#include "geometry/shapes.hpp"

namespace trammel {
namespace {

constexpr int kFewestSamples = 12;
constexpr int kMostSamples = 200;
constexpr double kFinestStep = 1e-6;

/// Finds where a face bulges past its edges: the peaks of a grid of points, each climbed to its top.
class Peaks {
 public:
  explicit Peaks(const TopoDS_Face& face)
      : face_(face),
        surface_(face),
        columns_(samplesFor(surface_.NbUIntervals(GeomAbs_CN))),
        rows_(samplesFor(surface_.NbVIntervals(GeomAbs_CN))) {
    for (int row = 0; row <= rows_; ++row) {
      for (int column = 0; column <= columns_; ++column) grid_.push_back(pointAt(gp_XY(column, row)));
    }
  }

  void addTo(Bnd_Box& box, int axis, double sign) {
    for (int row = 0; row <= rows_; ++row) {
      for (int column = 0; column <= columns_; ++column) {
        const double height = sign * sample(column, row).Coord(axis);
        double drop = 0;
        bool isPeak = true;
        for (const auto& [across, up] : kNeighbours) {
          const double neighbour = sign * sample(column + across, row + up).Coord(axis);
          isPeak = isPeak && neighbour <= height + 1e-12;
          drop = std::max(drop, height - neighbour);
        }
        // Between samples it rises by less than it drops to the next.
        if (!isPeak || height + drop < sign * (sign > 0 ? box.CornerMax() : box.CornerMin()).Coord(axis)) continue;
        const gp_XY top = climb(gp_XY(column, row), axis, sign);
        if (!box.IsOut(pointAt(top))) continue;
        if (!outline_) outline_ = std::make_unique<BRepTopAdaptor_FClass2d>(face_, 1e-7);
        if (outline_->Perform(parametersAt(top)) != TopAbs_OUT) box.Add(pointAt(top));
      }
    }
  }

 private:
  static constexpr std::array<std::pair<int, int>, 8> kNeighbours = {
      {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, -1}, {1, -1}, {-1, 1}}};

  static int samplesFor(int spans) { return std::clamp(3 * spans, kFewestSamples, kMostSamples); }

  const gp_Pnt& sample(int column, int row) const {
    return grid_[std::clamp(row, 0, rows_) * (columns_ + 1) + std::clamp(column, 0, columns_)];
  }

  gp_Pnt2d parametersAt(const gp_XY& cell) const {
    return {std::lerp(surface_.FirstUParameter(), surface_.LastUParameter(), std::clamp(cell.X() / columns_, 0.0, 1.0)),
            std::lerp(surface_.FirstVParameter(), surface_.LastVParameter(), std::clamp(cell.Y() / rows_, 0.0, 1.0))};
  }

  gp_Pnt pointAt(const gp_XY& cell) const { return surface_.Value(parametersAt(cell).X(), parametersAt(cell).Y()); }

  gp_XY climb(gp_XY cell, int axis, double sign) const {
    double height = sign * pointAt(cell).Coord(axis);
    for (double step = 0.5; step > kFinestStep;) {
      const double before = height;
      for (const auto& [across, up] : kNeighbours) {
        const gp_XY next = cell + gp_XY(across, up) * step;
        const double there = sign * pointAt(next).Coord(axis);
        if (there <= height + 1e-11) continue;
        height = there;
        cell = next;
      }
      if (height == before) step /= 2;
    }
    return cell;
  }

  TopoDS_Face face_;
  BRepAdaptor_Surface surface_;
  int columns_, rows_;
  std::vector<gp_Pnt> grid_;
  std::unique_ptr<BRepTopAdaptor_FClass2d> outline_;
};

bool holds(const Bnd_Box& box, const Bnd_Box& other) {
  Bnd_Box slack = box;
  slack.Enlarge(1e-5);
  return other.IsVoid() || (!slack.IsOut(other.CornerMin()) && !slack.IsOut(other.CornerMax()));
}

}  // namespace

Bnd_Box looseBox(const TopoDS_Shape& shape) {
  Bnd_Box box;
  BRepBndLib::Add(shape, box, false);
  if (shape.ShapeType() != TopAbs_FACE) return box;
  // OCCT bounds a torus by eight of its circles, and it bulges between them.
  const BRepAdaptor_Surface surface(TopoDS::Face(shape), false);
  if (surface.GetType() == GeomAbs_Torus) box.Enlarge(box.GetGap() + surface.Torus().MinorRadius() / 10);
  return box;
}

Bnd_Box tightBox(const TopoDS_Shape& shape) {
  Bnd_Box box;
  for (const TopoDS_Shape& vertex : subShapes(shape, TopAbs_VERTEX)) box.Add(BRep_Tool::Pnt(TopoDS::Vertex(vertex)));
  for (const TopoDS_Shape& edge : subShapes(shape, TopAbs_EDGE)) {
    // A pole's edge has no curve of its own, and a copy of it may still lie on the surface it was copied from.
    if (!BRep_Tool::Degenerated(TopoDS::Edge(edge)) && !holds(box, looseBox(edge)))
      BRepBndLib::AddOptimal(edge, box, false, false);
  }
  box.SetGap(0);
  for (const TopoDS_Shape& face : subShapes(shape, TopAbs_FACE)) {
    // A face made of straight lines is bounded by its edges.
    const GeomAbs_SurfaceType type = BRepAdaptor_Surface(TopoDS::Face(face), false).GetType();
    if (type <= GeomAbs_Cone || type == GeomAbs_SurfaceOfExtrusion || holds(box, looseBox(face))) continue;
    Peaks peaks(TopoDS::Face(face));
    for (const int axis : {1, 2, 3}) {
      for (const double sign : {1.0, -1.0}) peaks.addTo(box, axis, sign);
    }
  }
  return box;
}

}  // namespace trammel
