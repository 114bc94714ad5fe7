#include <algorithm>
#include <set>

#include "features/graph.hpp"

namespace trammel::features {
namespace {

/// Where parallel axes cross a plane, and the normal to it through their centroid.
struct Places {
  Axis middle;
  std::vector<gp_XYZ> points;

  const gp_XYZ& farthestFrom(const gp_XYZ& from) const {
    return *std::ranges::max_element(points, {}, [&](const gp_XYZ& point) { return (point - from).SquareModulus(); });
  }
};

std::optional<Places> placesOf(const std::vector<gp_Ax1>& axes) {
  if (axes.size() < 2) return {};
  const Axis first{axes[0].Location().XYZ(), axes[0].Direction().XYZ()};
  Places places{{{}, first.direction}, {}};
  for (const gp_Ax1& axis : axes) {
    if (!areParallel(axis.Direction().XYZ(), first.direction)) return {};
    places.points.push_back(first.origin + first.spokeTo(axis.Location().XYZ()));
    places.middle.origin += places.points.back() / static_cast<double>(axes.size());
  }
  return places;
}

/// How many different values there are and the step between them, if it is even.
std::optional<std::pair<int, double>> stepsOf(std::vector<double> values, double slack) {
  std::ranges::sort(values);
  values.erase(std::ranges::unique(values, [](double a, double b) { return isNear(a, b); }).begin(), values.end());
  const int count = static_cast<int>(values.size());
  const double pitch = count == 1 ? 0 : (values.back() - values.front()) / (count - 1);
  for (int at = 0; at < count; ++at) {
    if (std::abs(values[at] - values[0] - at * pitch) >= kNear + slack) return {};
  }
  return std::pair(count, pitch);
}

}  // namespace

std::optional<BoltCircle> boltCircleOf(const std::vector<gp_Ax1>& axes, double slack) {
  const auto places = placesOf(axes);
  if (!places) return {};
  const std::vector<gp_XYZ>& points = places->points;
  Axis axis = places->middle;
  if (points.size() > 2) {
    const gp_XYZ& far = places->farthestFrom(points[0]);
    const Axis chord{points[0], unit(far - points[0])};
    const auto circle = circleThrough(points[0], far, std::ranges::max(points, {}, [&](const gp_XYZ& point) {
                                        return chord.spokeTo(point).Modulus();
                                      }));
    if (!circle) return {};
    axis.origin = circle->origin;
  }
  const double radius = (points[0] - axis.origin).Modulus();
  std::vector<double> bearings;
  for (const gp_XYZ& point : points) {
    if (std::abs((point - axis.origin).Modulus() - radius) > 2 * kNear + slack) return {};
    bearings.push_back(axis.bearingOf(point));
  }
  std::ranges::sort(bearings);
  bearings.push_back(bearings[0] + 2 * kPi);
  bool even = true;
  for (size_t at = 1; at < bearings.size(); ++at) {
    const double step = bearings[at] - bearings[at - 1];
    if (radius * step < kNear) return {};
    even = even && radius * std::abs(step - 2 * kPi / static_cast<double>(points.size())) < 4 * kNear + 2 * slack;
  }
  return BoltCircle{axis.from(0), 2 * radius, even};
}

std::optional<Grid> gridOf(const std::vector<gp_Ax1>& axes, double slack) {
  const auto places = placesOf(axes);
  if (!places) return {};
  const Axis& middle = places->middle;
  // A corner's nearest neighbour is in its row or its column.
  const gp_XYZ& corner = places->farthestFrom(middle.origin);
  const gp_XYZ next = std::ranges::min(places->points, {}, [&](const gp_XYZ& point) {
    return point.IsEqual(corner, kNear) ? HUGE_VAL : (point - corner).Modulus();
  });
  if (next.IsEqual(corner, kNear)) return {};
  const Frame world = Frame::through(middle.origin, middle.direction);
  std::array ways{unit(next - corner), middle.direction.Crossed(unit(next - corner))};
  if (std::abs(ways[1].Dot(world.u.XYZ())) > std::abs(ways[0].Dot(world.u.XYZ()))) std::swap(ways[0], ways[1]);
  Grid grid{{middle.origin, positive(ways[0]), positive(ways[1]), middle.direction}, {}, {}};
  std::vector<std::array<int64_t, 2>> cells(axes.size());
  for (const int side : {0, 1}) {
    std::vector<double> offsets;
    for (const gp_XYZ& point : places->points) offsets.push_back((point - corner).Dot(ways[side]));
    const auto steps = stepsOf(offsets, slack);
    if (!steps) return {};
    std::tie(grid.counts[side], grid.pitches[side]) = *steps;
    for (size_t at = 0; at < cells.size() && steps->first > 1; ++at)
      cells[at][side] = std::llround(offsets[at] / steps->second);
  }
  const size_t filled = std::set(cells.begin(), cells.end()).size();
  if (filled != axes.size() || std::cmp_not_equal(grid.counts[0] * grid.counts[1], filled)) return {};
  return grid;
}

}  // namespace trammel::features
