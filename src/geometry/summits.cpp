#include "geometry/summits.hpp"

#include <algorithm>

#include <BRepAdaptor_Surface.hxx>
#include <BRepTopAdaptor_FClass2d.hxx>

namespace trammel {
namespace {

constexpr int kFewestCells = 16;
constexpr int kMostCells = 128;
constexpr int kHalvings = 20;
constexpr int kMostMoves = 2000;

/// Heights that differ by less than this, in mm, are level.
constexpr double kLevel = 1e-11;

/// A face's surface, over the rectangle of parameters that holds the face, in units of grid cells.
class Terrain {
 public:
  explicit Terrain(const TopoDS_Face& face)
      : surface_(face),
        columns_(std::clamp(3 * surface_.NbUIntervals(GeomAbs_CN), kFewestCells, kMostCells)),
        rows_(std::clamp(3 * surface_.NbVIntervals(GeomAbs_CN), kFewestCells, kMostCells)) {
    for (int row = 0; row <= rows_; ++row) {
      for (int column = 0; column <= columns_; ++column) samples_.push_back(pointAt(gp_XY(column, row)).XYZ());
    }
  }

  gp_Pnt2d parametersAt(const gp_XY& cell) const {
    return {std::lerp(surface_.FirstUParameter(), surface_.LastUParameter(), cell.X() / columns_),
            std::lerp(surface_.FirstVParameter(), surface_.LastVParameter(), cell.Y() / rows_)};
  }
  gp_Pnt pointAt(const gp_XY& cell) const {
    const gp_Pnt2d uv = parametersAt(cell);
    return surface_.Value(uv.X(), uv.Y());
  }

  std::vector<gp_XY> peaks(const gp_XYZ& up) const {
    const auto height = [&](int column, int row) {
      return samples_[std::clamp(row, 0, rows_) * (columns_ + 1) + std::clamp(column, 0, columns_)].Dot(up);
    };
    std::vector<gp_XY> found;
    for (int row = 0; row <= rows_; ++row) {
      for (int column = 0; column <= columns_; ++column) {
        const bool isPeak = std::ranges::all_of(kWays, [&](const auto& way) {
          return height(column + way[0], row + way[1]) <= height(column, row) + kLevel;
        });
        if (isPeak) found.push_back(climb(gp_XY(column, row), up));
      }
    }
    return found;
  }

 private:
  static constexpr std::array<std::array<int, 2>, 8> kWays = {
      {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, -1}, {1, -1}, {-1, 1}}};

  gp_XY climb(gp_XY at, const gp_XYZ& up) const {
    double best = pointAt(at).XYZ().Dot(up);
    for (int halvings = 1, moves = 0; halvings < kHalvings && moves < kMostMoves; ++moves) {
      const double before = best;
      for (const auto& way : kWays) {
        const gp_XY next(std::clamp<double>(at.X() + std::ldexp(way[0], -halvings), 0, columns_),
                         std::clamp<double>(at.Y() + std::ldexp(way[1], -halvings), 0, rows_));
        const double height = pointAt(next).XYZ().Dot(up);
        if (height <= best + kLevel) continue;
        best = height;
        at = next;
      }
      if (best == before) ++halvings;
    }
    return at;
  }

  BRepAdaptor_Surface surface_;
  int columns_, rows_;
  std::vector<gp_XYZ> samples_;
};

}  // namespace

std::vector<gp_Pnt> summitsOf(const TopoDS_Face& face) {
  const Terrain terrain(face);
  const BRepTopAdaptor_FClass2d outline(face, 1e-7);
  std::vector<gp_Pnt> summits;
  for (const gp_XYZ& axis : {gp_XYZ(1, 0, 0), gp_XYZ(0, 1, 0), gp_XYZ(0, 0, 1)}) {
    for (const double sign : {1, -1}) {
      for (const gp_XY& peak : terrain.peaks(axis * sign)) {
        if (outline.Perform(terrain.parametersAt(peak)) != TopAbs_OUT) summits.push_back(terrain.pointAt(peak));
      }
    }
  }
  return summits;
}

}  // namespace trammel
