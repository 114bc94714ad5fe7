#include "skills/assembly/stack.hpp"

#include <algorithm>
#include <deque>
#include <format>

#include <IntCurvesFace_ShapeIntersector.hxx>
#include <gp_Lin.hxx>

#include "document/error.hpp"

namespace trammel {
namespace {

constexpr int kRays = 12;
/// Keeps the rays off the seams and edges that lie on round bearings.
constexpr double kFirstBearing = 0.11;

struct Wall {
  double entry, exit;
};

std::vector<Wall> wallsAlong(IntCurvesFace_ShapeIntersector& body, const gp_Lin& ray) {
  body.Perform(ray, -Precision::Infinite(), Precision::Infinite());
  std::vector<Wall> walls;
  std::optional<double> entry;
  for (int hit = 1; hit <= body.NbPnt(); ++hit) {
    if (body.Transition(hit) == IntCurveSurface_In && !entry) entry = body.WParameter(hit);
    if (body.Transition(hit) != IntCurveSurface_Out || !entry) continue;
    if (body.WParameter(hit) > *entry + kSameLength) walls.push_back({*entry, body.WParameter(hit)});
    entry.reset();
  }
  return walls;
}

class Probe {
 public:
  Probe(const std::vector<Body>& bodies, const Frame& face) : face_(face) {
    for (const Body& body : bodies) {
      layers.push_back({body});
      intersectors_.emplace_back().Load(body.shape(), 1e-7);
    }
  }

  void examine(const gp_Pnt2d& centre, double diameter, double lastDiameter) {
    std::array<double, kRays> reached{};
    // Where each ray would meet a further wall of a body that it has passed through.
    std::map<std::string, double> further;
    for (size_t at = 0; at < layers.size(); ++at) {
      Layer& layer = layers[at];
      const std::string name = withoutScopeMarks(layer.body.name);
      const double radius = (at + 1 == layers.size() ? lastDiameter : diameter) / 2;
      Range entry, exit;
      int met = 0;
      further[name] = HUGE_VAL;
      for (int ray = 0; ray < kRays; ++ray) {
        const double bearing = kFirstBearing + 2 * kPi * ray / kRays;
        const gp_Pnt start = face_.at(centre.XY() + gp_XY(std::cos(bearing), std::sin(bearing)) * radius);
        std::vector<Wall> walls = wallsAlong(intersectors_[at], {start, -face_.normal});
        std::erase_if(walls, [&](const Wall& wall) { return wall.exit < reached.at(ray) + kSameLength; });
        if (walls.empty() || (at == 0 && std::abs(walls[0].entry) > kSameLength)) continue;
        ++met;
        entry.add(walls[0].entry);
        exit.add(reached.at(ray) = walls[0].exit);
        if (walls.size() > 1) further[name] = std::min(further[name], walls[1].entry);
      }
      // A ray that falls much further than the rest has passed beside a boss or a ledge.
      if (met < kRays || entry.spread() > 2 * radius) refuseMiss(centre, at, met > 0);
      for (const auto& [earlier, depth] : further) {
        if (earlier == name || depth > entry.most - kSameLength) continue;
        throw Error("stack_order", std::format("At {} another wall of {} comes before {}", show(centre), earlier, name),
                    "Name a body in through once for each of its walls.");
      }
      for (const double depth : {entry.least, entry.most}) layer.entry.add(depth);
      for (const double depth : {exit.least, exit.most}) layer.exit.add(depth);
      layer.exits.push_back(exit);
      layer.hasMore = layer.hasMore || further[name] < HUGE_VAL;
    }
  }

  std::vector<Layer> layers;

 private:
  [[noreturn]] void refuseMiss(const gp_Pnt2d& centre, size_t at, bool partly) const {
    const Body& body = layers[at].body;
    throw Error("misses_body",
                withoutScopeMarks("The screw at " + show(centre) + (partly ? " runs off an edge of " : " misses ") +
                                  (at == 0 ? "the entry face of " + body.name
                                           : body.name + " after leaving " + layers[at - 1].body.name) +
                                  ". " + body.name + " spans " + show(body.box())),
                "Move it onto solid material, with no hole there yet, and list through in order from the head.");
  }

  Frame face_;
  std::deque<IntCurvesFace_ShapeIntersector> intersectors_;
};

}  // namespace

void Range::add(double depth) {
  least = std::min(least, depth);
  most = std::max(most, depth);
}

std::vector<Layer> measureStack(const std::vector<Body>& bodies, const Frame& face,
                                const std::vector<gp_Pnt2d>& centres, double diameter, double lastDiameter) {
  Probe probe(bodies, face);
  for (const gp_Pnt2d& centre : centres) probe.examine(centre, diameter, lastDiameter);
  return std::move(probe.layers);
}

}  // namespace trammel
