#include <algorithm>

#include "features/recognisers.hpp"
#include "features/spindles.hpp"

namespace trammel::features {
namespace {

/// How far the surface stands from the axis, counted so that a groove is lower in a bore too.
double levelOf(const Stage& stage) { return stage.hollow ? -stage.radii.high : stage.radii.low; }

/// The stages between the first and the last, if they dip below both.
std::optional<Groove> dipOf(const Graph& graph, const Spindle& spindle, std::span<const Stage* const> run) {
  const Stage& first = *run.front();
  const Stage& last = *run.back();
  const double surface = std::min(levelOf(first), levelOf(last));
  const Spread mouth{first.reach.high, last.reach.low};
  double bottom = surface, rootWidth = 0;
  Nodes nodes;
  for (size_t at = 1; at < run.size(); ++at) {
    if (std::abs(run[at]->overlapWith(*run[at - 1])) > 10 * kNear) return {};
    if (at + 1 == run.size()) break;
    bottom = std::min(bottom, levelOf(*run[at]));
    if (run[at]->is(Form::Cylinder)) rootWidth = lengthOf(run[at]->reach);
    append(nodes, run[at]->nodes);
  }
  // Between unequal shoulders, a long dip is only a narrower section.
  if (bottom > surface - kNear || (!isNear(levelOf(first), levelOf(last)) && lengthOf(mouth) > std::abs(surface)))
    return {};
  for (const int node : Nodes(nodes)) {
    for (const Link& link : graph[node].links) {
      const Surface& flank = graph[link.other].surface;
      if (flank.is(Form::Plane) && areParallel(flank.axis.direction, spindle.axis.direction))
        nodes.push_back(link.other);
    }
  }
  const auto [inner, outer] = std::minmax({std::abs(bottom), std::abs(surface)});
  return Groove{first.hollow ? Groove::Seat::Bore : Groove::Seat::Shaft,
                spindle.axis.from(middleOf(mouth)),
                2 * inner,
                2 * outer,
                outer - inner,
                lengthOf(mouth),
                rootWidth,
                graph.facesOf(nodes)};
}

using Profile = std::vector<const Stage*>;

/// Stages that look the same way, and follow on directly or across a shoulder. A hub within a rim has its own.
std::vector<Profile> profilesOf(const Graph& graph, const Spindle& spindle) {
  Partition joined(spindle.stages.size());
  std::map<std::pair<int, bool>, int> firstToMeet;
  for (int at = 0; at < std::ssize(spindle.stages); ++at) {
    const Stage& stage = spindle.stages[at];
    const auto meet = [&](int node) {
      joined.join(at, firstToMeet.try_emplace({node, stage.hollow}, at).first->second);
    };
    for (const int node : stage.degrees < 200 ? Nodes() : stage.nodes) {
      meet(node);
      for (const Link& link : graph[node].links) {
        if (link.curve.form == Curve::Form::Arc && spindle.axis.isCoaxial(link.curve.axis)) meet(link.other);
      }
    }
  }
  std::vector<Profile> profiles;
  for (const std::vector<int>& set : joined.sets()) {
    profiles.emplace_back();
    for (const int at : set) profiles.back().push_back(&spindle.stages[at]);
  }
  return profiles;
}

void addDips(const Graph& graph, const Spindle& spindle, const Profile& profile, std::vector<Groove>& grooves) {
  std::vector<size_t> lands;
  for (size_t at = 0; at < profile.size(); ++at) {
    if (profile[at]->is(Form::Cylinder)) lands.push_back(at);
  }
  for (size_t at = 0; at + 1 < lands.size(); ++at) {
    const auto levelAt = [&](size_t land) { return levelOf(*profile[lands[land]]); };
    const bool hasFloor = at + 2 < lands.size() && levelAt(at + 1) < std::min(levelAt(at), levelAt(at + 2)) - kNear;
    const size_t end = lands[hasFloor ? at + 2 : at + 1];
    const auto run = std::span(profile).subspan(lands[at], end + 1 - lands[at]);
    if (const auto groove = dipOf(graph, spindle, run)) grooves.push_back(*groove);
  }
}

/// What a wall stands on, and the blends at its edges.
std::pair<Nodes, Nodes> feetOf(const Graph& graph, const Stage& wall) {
  Nodes feet, blends;
  for (const int node : wall.nodes) {
    for (const Link& link : graph[node].links) {
      const Neighbour foot = beyond(graph, node, link);
      if (foot.turn != Turn::Convex) feet.push_back(foot.node);
      if (foot.blend >= 0) blends.push_back(foot.blend);
    }
  }
  return {feet, blends};
}

std::optional<Groove> faceGrooveOf(const Graph& graph, const Spindle& spindle, const Stage& inner, const Stage& outer) {
  if (!isNear(inner.reach.low, outer.reach.low) || !isNear(inner.reach.high, outer.reach.high)) return {};
  const auto [innerFeet, innerBlends] = feetOf(graph, inner);
  auto [feet, nodes] = feetOf(graph, outer);
  const auto shared =
      std::ranges::find_if(feet, [&](int foot) { return has(innerFeet, foot) || has(inner.nodes, foot); });
  if (shared == feet.end()) return {};
  const Node& floor = graph[*shared];
  const bool isVee = has(inner.nodes, *shared);
  const bool opensUp = isVee ? spindle.radiusAt(outer, outer.reach.high) > spindle.radiusAt(outer, outer.reach.low)
                             : middleOf(floor.along(spindle.axis)) < middleOf(outer.reach);
  const double sense = opensUp ? 1 : -1;
  const double top = endOf(outer.reach, sense);
  const double bottom = endOf(outer.reach, -sense);
  const auto widthAt = [&](double height) { return spindle.radiusAt(outer, height) - spindle.radiusAt(inner, height); };
  for (const Nodes& more : {innerBlends, inner.nodes, outer.nodes, {*shared}}) append(nodes, more);
  return Groove{Groove::Seat::Face,
                spindle.axis.from(top, -sense),
                2 * spindle.radiusAt(inner, top),
                2 * spindle.radiusAt(outer, top),
                lengthOf(outer.reach) + floor.surface.ball,
                widthAt(top),
                floor.surface.is(Form::Plane) ? widthAt(bottom) : 0,
                graph.facesOf(nodes)};
}

}  // namespace

std::vector<Groove> findGrooves(const Graph& graph) {
  const auto isWall = [](const Stage& stage) { return !stage.is(Form::Torus) && !stage.isBlend && stage.encircles(); };
  std::vector<Groove> grooves;
  for (const Spindle& spindle : graph.once<findSpindles>()) {
    if (spindle.stages.size() < 2) continue;
    for (const Profile& profile : spindle.stages.size() > 2 ? profilesOf(graph, spindle) : std::vector<Profile>())
      addDips(graph, spindle, profile, grooves);
    for (const Stage& inner : spindle.stages) {
      for (const Stage& outer : spindle.stages) {
        if (inner.hollow || !outer.hollow || !isWall(inner) || !isWall(outer) || inner.radii.low > outer.radii.low)
          continue;
        if (const auto groove = faceGrooveOf(graph, spindle, inner, outer)) grooves.push_back(*groove);
      }
    }
  }
  return grooves;
}

}  // namespace trammel::features
