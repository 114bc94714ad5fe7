#include <algorithm>

#include "solver/check.hpp"

namespace trammel {
namespace {

gp_XYZ keeping(const std::vector<int>& axes, const gp_XYZ& whole) {
  gp_XYZ kept;
  for (const int axis : axes) kept.SetCoord(axis + 1, whole.Coord(axis + 1));
  return kept;
}

/// In the coordinates that are given.
gp_Pnt nearestOn(const Site& site, const std::vector<int>& axes, const gp_Pnt& wanted) {
  const gp_XYZ run = keeping(axes, site.direction ? site.direction->XYZ() : gp_XYZ());
  if (!site.direction || run.Modulus() < kSameAngle) return site.point;
  return site.point.XYZ() + site.direction->XYZ() * ((wanted.XYZ() - site.point.XYZ()).Dot(run) / run.SquareModulus());
}

/// Those coordinates that are the same all along the site.
std::vector<int> fixedAxes(const Site& site, std::vector<int> axes) {
  std::erase_if(axes,
                [&](int axis) { return site.direction && std::abs(site.direction->Coord(axis + 1)) > kSameAngle; });
  return axes;
}

}  // namespace

void comparePlaces(Verdict& verdict, const Args& wanted, const std::vector<Site>& sites) {
  std::vector<bool> taken(sites.size());
  for (const Args& place : wanted.items()) {
    const std::vector<int> axes = axesGiven(place);
    gp_Pnt point;
    for (const int axis : axes) point.SetCoord(axis + 1, place.number(axis));
    double least = HUGE_VAL;
    size_t best = 0;
    for (size_t at = 0; at < sites.size(); ++at) {
      // An axis passes through every value of one coordinate that runs with it.
      if (taken[at] || (axes.size() == 1 && fixedAxes(sites[at], axes).empty())) continue;
      const double miss = keeping(axes, nearestOn(sites[at], axes, point).XYZ() - point.XYZ()).Modulus();
      if (miss >= least) continue;
      least = miss;
      best = at;
    }
    if (least > verdict.toleranceFor(Measurement::Kind::Position, 0)) {
      std::string why;
      if (least != HUGE_VAL) {
        why = " (the nearest is at " + show(nearestOn(sites[best], axes, point)) + ")";
      } else if (std::ranges::count(taken, false) > 0) {
        why = " (a coordinate along a hole's axis places nothing)";
      }
      verdict.require(false, "none is at " + quote(place.json()) + why);
      continue;
    }
    taken[best] = true;
    for (const int axis : fixedAxes(sites[best], axes))
      verdict.record(positionOf(sites[best].point, axis, "centre", sites[best].subject));
  }
  if (verdict.ok()) verdict.require(true, "all " + std::to_string(wanted.items().size()) + " in place");
}

}  // namespace trammel
