#pragma once

#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include <gp_XY.hxx>

namespace trammel {

/// A constrained Delaunay triangulation. Points are rounded to a fine lattice, on which left and right are exact.
/// Throws `Unsuited` where points coincide, or walls cross or enclose nothing.
class Delaunay {
 public:
  /// From one point to another, with the inside on its left.
  using Wall = std::pair<int, int>;
  using Triangle = std::array<int, 3>;

  /// It is fastest when points that are near in the list are near in the plane.
  Delaunay(const std::vector<gp_XY>& points, const std::vector<Wall>& walls);

  /// Adds a point, which takes the next number, somewhere near an earlier one.
  void add(const gp_XY& point, int near);
  bool isWall(int from, int to) const { return blocked(sideBetween(from, to)); }
  /// Those inside the walls, anticlockwise.
  std::vector<Triangle> triangles() const;

 private:
  /// The corners of the triangle around everything come before the caller's points.
  static constexpr int kOuter = 3;

  struct Point {
    int64_t x, y;
  };
  /// Triangle `t` owns sides `3t` to `3t + 2`.
  struct Side {
    int from;
    int twin = -1;
    bool wall = false;
  };

  static int next(int side) { return side % 3 == 2 ? side - 2 : side + 1; }
  static int previous(int side) { return side % 3 == 0 ? side + 2 : side - 1; }
  int from(int side) const { return sides_[side].from; }
  int to(int side) const { return from(next(side)); }
  int apex(int side) const { return from(previous(side)); }
  bool blocked(int side) const { return sides_[side].wall || sides_[sides_[side].twin].wall; }
  int64_t turn(int a, int b, int c) const {
    const Point& p = points_[a];
    return (points_[b].x - p.x) * (points_[c].y - p.y) - (points_[b].y - p.y) * (points_[c].x - p.x);
  }

  void append(const gp_XY& point);
  /// Between two of the caller's points, or -1.
  int sideBetween(int a, int b) const { return find(a + kOuter, b + kOuter); }
  int find(int a, int b) const;
  void put(int slot, const Side& side);
  /// Afterwards the triangles start at the returned slots: each with an old side, and each ending in the new diagonal.
  std::pair<int, int> flip(int side);
  bool wantsFlip(int side) const;
  int locate(int point, int near) const;
  void insert(int point, int near);
  void force(int a, int b);
  void relax();

  gp_XY origin_, scale_;
  /// The height of a lattice cell over its width.
  double aspect_;
  std::vector<Point> points_;
  std::vector<Side> sides_;
  /// A side that leaves each point.
  std::vector<int> leaving_;
  std::vector<int> pending_;
};

}  // namespace trammel
