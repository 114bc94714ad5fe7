#include "mesh/patch.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <utility>

#include <gp_Pln.hxx>

#include "mesh/tessellate.hpp"
#include "mesh/unsuited.hpp"

namespace trammel {
namespace {

constexpr int kMostRefinements = 8;
/// In cells. One vertex has several places on a chart, either side of a seam or along a pole.
constexpr double kSamePlace = 0.02;

class Filler {
 public:
  Filler(const Chart& chart, double tolerance) : chart_(chart), tolerance_(tolerance) {
    if (chart.isPlane()) plane_ = chart.plane().Position();
  }

  void addBorder(const Border& border) {
    const size_t count = border.division->points.size();
    int before = corner(border, 0, border.start);
    for (size_t at = 1; at < count; ++at) {
      const int node = at + 1 < count ? addNode(border, at) : corner(border, at, border.end);
      if (node == before) throw Unsuited("an edge has no length");
      walls_.push_back(border.reversed ? Delaunay::Wall(node, before) : Delaunay::Wall(before, node));
      before = node;
    }
  }

  Patch fill() && {
    if (chart_.isPlane()) return {std::move(nodes_), Delaunay(places_, walls_).triangles()};
    addGrid();
    Delaunay delaunay(places_, walls_);
    const size_t mostNodes = 4 * places_.size() + 200;
    for (int round = 0; round < kMostRefinements && places_.size() < mostNodes; ++round) {
      std::vector<Delaunay::Triangle> triangles = delaunay.triangles();
      evaluate(triangles);
      std::vector<std::pair<int, int>> coarse;
      for (const Delaunay::Triangle& triangle : triangles) findCoarseSide(triangle, delaunay, coarse);
      if (coarse.empty()) {
        for (const Delaunay::Triangle& triangle : triangles) requireUpright(triangle);
        return {std::move(nodes_), std::move(triangles)};
      }
      std::ranges::sort(coarse);
      coarse.erase(std::ranges::unique(coarse).begin(), coarse.end());
      for (const auto& [a, b] : coarse) {
        places_.push_back((places_[a] + places_[b]) / 2);
        delaunay.add(places_.back(), a);
      }
    }
    throw Unsuited("refining does not settle");
  }

 private:
  int addNode(const Border& border, size_t at) {
    const gp_XYZ& point = border.division->points[at];
    if (chart_.isPlane()) {
      const gp_XYZ& x = plane_.XDirection().XYZ();
      const gp_XYZ& y = plane_.YDirection().XYZ();
      places_.emplace_back(point.Dot(x), point.Dot(y));
      nodes_.push_back({point, x.Crossed(y)});
    } else {
      places_.push_back(border.trace.at(border.division->parameters[at]));
      const ChartPoint onFace = chart_.at(places_.back());
      if ((onFace.point - point).Modulus() > tolerance_ / 4) throw Unsuited("an edge leaves its face");
      nodes_.push_back({point, onFace.normal});
    }
    return static_cast<int>(nodes_.size()) - 1;
  }

  int corner(const Border& border, size_t at, int vertex) {
    for (auto [known, end] = corners_.equal_range(vertex); known != end; ++known) {
      if (chart_.isPlane() ||
          (places_[known->second] - border.trace.at(border.division->parameters[at])).Modulus() < kSamePlace)
        return known->second;
    }
    return corners_.emplace(vertex, addNode(border, at))->second;
  }

  /// Every point of the chart's grid that is clear of the walls. Those outside the face end up in no triangle.
  void addGrid() {
    const int columns = chart_.columns();
    const int rows = chart_.rows();
    if (columns < 2 || rows < 2) return;
    std::vector<bool> crowded(static_cast<size_t>(columns + 1) * (rows + 1));
    for (const auto& [a, b] : walls_) {
      for (const double share : {0.0, 0.25, 0.5, 0.75}) {
        const gp_XY place = places_[a] + (places_[b] - places_[a]) * share;
        const auto nearest = [](double value, int most) { return std::clamp<long>(std::lround(value), 0, most); };
        crowded[nearest(place.Y(), rows) * (columns + 1) + nearest(place.X(), columns)] = true;
      }
    }
    for (int row = 1; row < rows; ++row) {
      for (int column = 1; column < columns; ++column) {
        if (!crowded[row * (columns + 1) + column]) places_.emplace_back(column, row);
      }
    }
  }

  /// In the order of the grid, since a spline is slow to move between its spans.
  void evaluate(const std::vector<Delaunay::Triangle>& triangles) {
    nodes_.resize(places_.size());
    std::vector<char> used(places_.size());
    for (const auto& [a, b, c] : triangles) used[a] = used[b] = used[c] = 1;
    for (size_t at = 0; at < used.size(); ++at) {
      if (used[at] != 0 && nodes_[at].normal.SquareModulus() == 0) nodes_[at] = chart_.at(places_[at]);
    }
  }

  /// The normals at a side's ends say how far the surface bows from it, and three sides say the same of their middle.
  void findCoarseSide(const Delaunay::Triangle& triangle, const Delaunay& delaunay,
                      std::vector<std::pair<int, int>>& coarse) const {
    static const double widest = 1 - std::cos(kMeshAngle);
    std::array<double, 3> excess{};
    double middle = 0;
    for (size_t side = 0; side < 3; ++side) {
      const ChartPoint& a = nodes_[triangle[side]];
      const ChartPoint& b = nodes_[triangle[(side + 1) % 3]];
      const gp_XYZ run = b.point - a.point;
      const double bow = std::max(std::abs(run.Dot(a.normal)), std::abs(run.Dot(b.normal))) / (4 * 0.95 * tolerance_);
      excess[side] = std::max(bow, (1 - a.normal.Dot(b.normal)) / widest);
      middle += run.Dot(b.normal - a.normal) / (18 * 0.95 * tolerance_);
    }
    if (std::ranges::max(excess) <= 1 && std::abs(middle) <= 1) return;
    for (int tried = 0; tried < 3; ++tried) {
      const auto side = std::ranges::max_element(excess) - excess.begin();
      const int a = triangle[side];
      const int b = triangle[(side + 1) % 3];
      if (!delaunay.isWall(a, b)) {
        coarse.emplace_back(std::min(a, b), std::max(a, b));
        return;
      }
      if (std::exchange(excess[side], -1) > 1) break;
    }
    throw Unsuited("an edge is too coarse for its face");
  }

  void requireUpright(const Delaunay::Triangle& triangle) const {
    const auto& [a, b, c] = triangle;
    const gp_XYZ facing = (nodes_[b].point - nodes_[a].point).Crossed(nodes_[c].point - nodes_[a].point);
    // Within 60° of the surface's normal.
    if (facing.Dot(nodes_[a].normal + nodes_[b].normal + nodes_[c].normal) < 1.5 * facing.Modulus())
      throw Unsuited("a triangle folds over");
  }

  const Chart& chart_;
  double tolerance_;
  gp_Ax3 plane_;
  std::vector<gp_XY> places_;
  std::vector<ChartPoint> nodes_;
  std::vector<Delaunay::Wall> walls_;
  std::multimap<int, int> corners_;
};

}  // namespace

Patch fill(const Chart& chart, const std::vector<Border>& borders, double tolerance) {
  Filler filler(chart, tolerance);
  for (const Border& border : borders) filler.addBorder(border);
  return std::move(filler).fill();
}

}  // namespace trammel
