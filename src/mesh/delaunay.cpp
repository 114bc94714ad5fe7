#include "mesh/delaunay.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <deque>

#include "mesh/unsuited.hpp"

namespace trammel {
namespace {

/// As wide as lets `turn` fit in 64 bits.
constexpr int64_t kLattice = 1 << 28;

}  // namespace

Delaunay::Delaunay(const std::vector<gp_XY>& points, const std::vector<Wall>& walls) {
  if (points.size() < 3) throw Unsuited("too few points");
  gp_XY high = origin_ = points[0];
  for (const gp_XY& point : points) {
    origin_ = {std::min(origin_.X(), point.X()), std::min(origin_.Y(), point.Y())};
    high = {std::max(high.X(), point.X()), std::max(high.Y(), point.Y())};
  }
  scale_ = {kLattice / (high.X() - origin_.X()), kLattice / (high.Y() - origin_.Y())};
  aspect_ = scale_.X() / scale_.Y();
  if (!std::isnormal(aspect_)) throw Unsuited("no area");
  points_ = {{-kLattice, -kLattice}, {4 * kLattice, -kLattice}, {-kLattice, 4 * kLattice}};
  sides_ = {{0}, {1}, {2}};
  leaving_ = {0, 1, 2};
  sides_.reserve(6 * points.size() + 3);
  for (const gp_XY& point : points) append(point);

  // Coarse to fine, which keeps both the walks and the flips few.
  const int count = static_cast<int>(points.size());
  insert(kOuter, 0);
  for (int stride = static_cast<int>(std::bit_floor(points.size())); stride > 0; stride /= 2) {
    for (int at = stride; at < count; at += 2 * stride) insert(kOuter + at, kOuter + at - stride);
  }
  bool forced = false;
  for (const auto& [a, b] : walls) {
    if (sideBetween(a, b) < 0) {
      force(a + kOuter, b + kOuter);
      forced = true;
    }
    const int side = sideBetween(a, b);
    if (side < 0 || blocked(side)) throw Unsuited("walls coincide");
    sides_[side].wall = true;
  }
  if (forced) relax();
}

void Delaunay::add(const gp_XY& point, int near) {
  append(point);
  insert(static_cast<int>(points_.size()) - 1, near + kOuter);
}

std::vector<Delaunay::Triangle> Delaunay::triangles() const {
  std::vector<char> inside(sides_.size() / 3);
  std::vector<int> reached;
  const auto reach = [&](int side) {
    if (std::exchange(inside[side / 3], 1) == 0) reached.push_back(side - side % 3);
  };
  for (int side = 0; side < std::ssize(sides_); ++side) {
    if (sides_[side].wall) reach(side);
  }
  while (!reached.empty()) {
    const int first = reached.back();
    reached.pop_back();
    for (int side = first; side < first + 3; ++side) {
      if (sides_[side].wall) continue;
      if (sides_[side].twin < 0 || blocked(side)) throw Unsuited("the walls leak");
      reach(sides_[side].twin);
    }
  }
  std::vector<Triangle> found;
  for (int side = 0; side < std::ssize(sides_); side += 3) {
    if (inside[side / 3] != 0) found.push_back({from(side) - kOuter, to(side) - kOuter, apex(side) - kOuter});
  }
  return found;
}

void Delaunay::append(const gp_XY& point) {
  const gp_XY place = (point - origin_).Multiplied(scale_);
  if (!std::isfinite(place.X() + place.Y())) throw Unsuited("no place");
  points_.push_back({static_cast<int64_t>(std::rint(place.X())), static_cast<int64_t>(std::rint(place.Y()))});
  leaving_.push_back(-1);
}

int Delaunay::find(int a, int b) const {
  int side = leaving_[a];
  while (to(side) != b) {
    side = sides_[previous(side)].twin;
    if (side == leaving_[a]) return -1;
  }
  return side;
}

void Delaunay::put(int slot, const Side& side) {
  sides_[slot] = side;
  if (side.twin >= 0) sides_[side.twin].twin = slot;
  leaving_[side.from] = slot;
}

std::pair<int, int> Delaunay::flip(int side) {
  const int twin = sides_[side].twin;
  const std::array<Side, 4> rim{sides_[previous(side)], sides_[next(twin)], sides_[previous(twin)], sides_[next(side)]};
  const int one = side - side % 3;
  const int other = twin - twin % 3;
  put(one, rim[0]);
  put(one + 1, rim[1]);
  put(other, rim[2]);
  put(other + 1, rim[3]);
  sides_[one + 2] = {rim[2].from, other + 2};
  sides_[other + 2] = {rim[0].from, one + 2};
  return {one, other};
}

/// Only when the circle test is clear of rounding, so that flips never fold a triangle or go round for ever.
bool Delaunay::wantsFlip(int side) const {
  if (sides_[side].twin < 0 || blocked(side)) return false;
  const Point& far = points_[apex(sides_[side].twin)];
  const auto spoke = [&](int point) { return Point{points_[point].x - far.x, points_[point].y - far.y}; };
  const auto term = [&](const Point& lifted, const Point& p, const Point& q) {
    const auto x = static_cast<double>(lifted.x);
    const double y = static_cast<double>(lifted.y) * aspect_;
    return (x * x + y * y) * static_cast<double>(p.x * q.y - p.y * q.x);
  };
  const Point a = spoke(from(side));
  const Point b = spoke(to(side));
  const Point c = spoke(apex(side));
  const std::array<double, 3> terms{term(a, b, c), term(b, c, a), term(c, a, b)};
  return terms[0] + terms[1] + terms[2] > 1e-10 * (std::abs(terms[0]) + std::abs(terms[1]) + std::abs(terms[2]));
}

/// The first side of the triangle that holds the point.
int Delaunay::locate(int point, int near) const {
  int side = leaving_[near];
  for (size_t step = 0; step < sides_.size(); ++step) {
    int passed = 0;
    for (; passed < 3 && turn(from(side), to(side), point) >= 0; ++passed) side = next(side);
    if (passed == 3) return side - side % 3;
    side = step % 3 == 0 ? previous(sides_[side].twin) : next(sides_[side].twin);
  }
  throw Unsuited("the walk goes round");
}

void Delaunay::insert(int point, int near) {
  const int first = locate(point, near);
  const int end = static_cast<int>(sides_.size());
  const std::array<Side, 3> rim{sides_[first], sides_[first + 1], sides_[first + 2]};
  const std::array<int, 3> slots{first, end, end + 3};
  sides_.resize(end + 6);
  int flat = -1;
  for (int at = 0; at < 3; ++at) {
    const int slot = slots[at];
    put(slot, rim[at]);
    sides_[slot + 1] = {rim[(at + 1) % 3].from, slots[(at + 1) % 3] + 2};
    sides_[slot + 2] = {point, slots[(at + 2) % 3] + 1};
    if (turn(from(slot), to(slot), point) != 0) {
      pending_.push_back(slot);
    } else if (std::exchange(flat, slot) >= 0 || blocked(slot)) {
      throw Unsuited("a point lies on another, or on a wall");
    }
  }
  leaving_[point] = first + 2;
  const auto flipAway = [&](int side) {
    const auto [one, other] = flip(side);
    pending_.push_back(one + 1);
    pending_.push_back(other);
  };
  if (flat >= 0) flipAway(flat);
  while (!pending_.empty()) {
    const int side = pending_.back();
    pending_.pop_back();
    if (wantsFlip(side)) flipAway(side);
  }
}

/// Flips the sides that cross from `a` to `b` until none does.
void Delaunay::force(int a, int b) {
  int side = leaving_[a];
  while (turn(a, b, to(side)) >= 0 || turn(a, b, apex(side)) <= 0) {
    side = sides_[previous(side)].twin;
    if (side == leaving_[a]) throw Unsuited("a point lies on a wall");
  }
  std::deque<Wall> crossing;
  for (side = next(side);;) {
    if (blocked(side)) throw Unsuited("walls cross");
    crossing.emplace_back(from(side), to(side));
    const int beyond = sides_[side].twin;
    if (apex(beyond) == b) break;
    const int64_t hand = turn(a, b, apex(beyond));
    if (hand == 0) throw Unsuited("a point lies on a wall");
    side = hand > 0 ? next(beyond) : previous(beyond);
  }
  for (size_t idle = 0; !crossing.empty(); crossing.pop_front()) {
    const auto [p, q] = crossing.front();
    side = find(std::max(p, q), std::min(p, q));
    const int r = apex(side);
    const int s = apex(sides_[side].twin);
    if (turn(r, from(side), s) <= 0 || turn(s, to(side), r) <= 0) {
      if (++idle > crossing.size()) throw Unsuited("no side can be flipped");
      crossing.emplace_back(p, q);
      continue;
    }
    idle = 0;
    flip(side);
    const auto [low, high] = std::minmax({turn(a, b, r), turn(a, b, s)});
    if (low < 0 && high > 0) crossing.emplace_back(r, s);
  }
}

void Delaunay::relax() {
  for (int side = 0; side < std::ssize(sides_); ++side) {
    if (sides_[side].twin > side) pending_.push_back(side);
  }
  while (!pending_.empty()) {
    const int side = pending_.back();
    pending_.pop_back();
    if (!wantsFlip(side)) continue;
    const auto [one, other] = flip(side);
    pending_.insert(pending_.end(), {one, one + 1, other, other + 1});
  }
}

}  // namespace trammel
