#include <algorithm>

#include "features/cavities.hpp"
#include "features/recognisers.hpp"
#include "features/spindles.hpp"

namespace trammel::features {
namespace {

/// A counterbore may break out at an edge, but the end of a slot is none.
constexpr double kFewestDegrees = 200;
/// As a multiple of its hole's diameter.
constexpr double kWidestCounterbore = 5;

/// Hollow stages with no material between them, from the lowest.
struct Stack {
  const Spindle* spindle;
  std::vector<const Stage*> stages;
  Spread heights;
  /// The narrowest bore: its radius, its nodes and where they are.
  double radius = HUGE_VAL;
  Nodes walls{};
  Spread bore{};
  Nodes nodes{};
};

bool hasIsland(const Graph& graph, int floor) {
  const Node& node = graph[floor];
  return node.surface.is(Form::Plane) &&
         std::ranges::any_of(Loop(node.links).subspan(node.outer().size()),
                             [&](const Link& link) { return beyond(graph, floor, link).turn == Turn::Concave; });
}

/// Something stands inside a groove's outer wall, and the crest of a modelled thread inside its root.
bool isOccupied(const Graph& graph, const Spindle& spindle, const Stage& stage) {
  for (const Stage& other : spindle.stages) {
    const double least = other.hollow ? lengthOf(stage.heights) / 2 : 10 * kNear;
    const bool counts = !other.hollow || (other.is(Form::Cylinder) && stage.is(Form::Cylinder) && other.encircles());
    if (counts && other.radii.high < stage.radii.high - kNear && other.overlapWith(stage) > least) return true;
  }
  for (const int node : stage.nodes) {
    for (const Link& link : graph[node].links) {
      const Neighbour floor = beyond(graph, node, link);
      if (floor.turn == Turn::Concave && hasIsland(graph, floor.node)) return true;
    }
  }
  return false;
}

/// Whether a wider hole has cut one bore in two. Through the walls of a tube it is two holes.
bool isCrossed(const Graph& graph, const Stage& low, const Stage& high) {
  if (!low.is(Form::Cylinder) || !low.surface->isSame(*high.surface)) return false;
  if (2 * std::max(lengthOf(low.heights), lengthOf(high.heights)) < high.heights.low - low.heights.high) return false;
  for (const Link& a : graph[low.nodes.back()].links) {
    const Surface& crossing = graph[a.other].surface;
    if (!crossing.is(Form::Cylinder) || !crossing.concave) continue;
    for (const Link& b : graph[high.nodes.front()].links) {
      if (crossing.isSame(graph[b.other].surface) && !areParallel(crossing.axis.direction, low.surface->axis.direction))
        return true;
    }
  }
  return false;
}

void findBore(Stack& stack) {
  const auto isBore = [](const Stage* stage) { return stage->is(Form::Cylinder) && stage->encircles(); };
  for (const Stage* stage : stack.stages) {
    append(stack.nodes, stage->nodes);
    if (isBore(stage)) stack.radius = std::min(stack.radius, stage->radii.low);
  }
  for (const Stage* stage : stack.stages) {
    if (!isBore(stage) || !isNear(stage->radii.low, stack.radius)) continue;
    append(stack.walls, stage->nodes);
    stack.bore.add(stage->heights);
  }
}

std::vector<Stack> stacksOf(const Graph& graph) {
  std::vector<Stack> stacks;
  for (const Spindle& spindle : graph.once<findSpindles>()) {
    for (const Stage& stage : spindle.stages) {
      if (!stage.hollow || stage.degrees < kFewestDegrees || isOccupied(graph, spindle, stage)) continue;
      if (stacks.empty() || stacks.back().spindle != &spindle ||
          (stacks.back().heights.gapTo(stage.heights) > kNear &&
           !isCrossed(graph, *stacks.back().stages.back(), stage)))
        stacks.push_back({&spindle, {}, {}});
      stacks.back().stages.push_back(&stage);
      stacks.back().heights.add(stage.heights);
    }
  }
  std::ranges::for_each(stacks, findBore);
  std::erase_if(stacks, [](const Stack& stack) { return stack.walls.empty(); });
  return stacks;
}

/// What a stack meets, at its low end and at its high one.
struct Ends {
  std::array<bool, 2> closed{};
  /// The farthest neighbour.
  std::array<int, 2> last{-1, -1};
  /// Floors, and the seats of counterbores.
  Nodes floors{};
  /// Something other than a floor grows from its bore, such as a rib, a bar or the flat of a D.
  bool obstructed = false;
};

Ends endsOf(const Graph& graph, const Stack& stack) {
  const Axis& axis = stack.spindle->axis;
  Ends ends;
  Nodes passed;
  std::vector<std::pair<int, int>> barriers;
  Spread reached;
  for (const int node : stack.nodes) {
    const Surface& surface = graph[node].surface;
    for (const Link& link : graph[node].links) {
      if (has(stack.nodes, link.other)) continue;
      const double height = axis.heightOf(link.at);
      if (height < reached.low) ends.last[0] = link.other;
      if (height > reached.high) ends.last[1] = link.other;
      reached.add({height, height});
      const bool turnsIn =
          link.turn == Turn::Concave || (link.turn == Turn::Smooth && surface.is(Form::Torus) && surface.concave);
      const double facing = link.otherNormal.Dot(axis.direction);
      const int end = facing < 0 ? 1 : 0;
      if (!turnsIn) {
        passed.push_back(link.other);
        continue;
      }
      const bool liesAcross = std::abs(facing) > 0.05;
      if (liesAcross && graph[link.other].surface.is(Form::Plane)) ends.floors.push_back(link.other);
      if (liesAcross && (height > middleOf(stack.bore)) == (end == 1)) {
        barriers.emplace_back(end, link.other);
      } else if (has(stack.walls, node)) {
        ends.obstructed = true;
      }
    }
  }
  for (const auto& [end, node] : barriers) ends.closed[end] = ends.closed[end] || !has(passed, node);
  for (const Stage* stage : stack.stages) {
    if (stage->radii.low < stack.radius - kNear)
      ends.closed[middleOf(stage->heights) > middleOf(stack.bore) ? 1 : 0] = true;
  }
  return ends;
}

/// A cup's inside is no counterbore of its drain. Takes such a recess off an open end of the stack.
std::optional<Stack> takeRecess(const Graph& graph, Stack& stack, int end) {
  const auto isVast = [&](const Stage* stage) { return stage->radii.low > kWidestCounterbore * stack.radius; };
  if (!isVast(end == 0 ? stack.stages.front() : stack.stages.back()) || endsOf(graph, stack).closed[end]) return {};
  const auto joint = end == 0 ? std::ranges::find_if_not(stack.stages, isVast)
                              : std::find_if_not(stack.stages.rbegin(), stack.stages.rend(), isVast).base();
  std::array<Stack, 2> parts{
      {{stack.spindle, {stack.stages.begin(), joint}, {}}, {stack.spindle, {joint, stack.stages.end()}, {}}}};
  for (Stack& part : parts) {
    for (const Stage* stage : part.stages) part.heights.add(stage->heights);
    findBore(part);
  }
  stack = parts[1 - end];
  return parts[end].walls.empty() ? std::nullopt : std::optional(parts[end]);
}

/// Those that can be seen from one end, from the surface inwards.
void addWidenings(const Graph& graph, const Stack& stack, double sense, bool atFarEnd, const Nodes& floors,
                  Hole& hole) {
  std::vector<const Stage*> stages = stack.stages;
  if (sense > 0) std::ranges::reverse(stages);
  const double surface = endOf(stack.heights, sense);
  double narrowest = HUGE_VAL;
  for (const Stage* stage : stages) {
    if (sense * (middleOf(stage->heights) - endOf(stack.bore, sense)) < 0) break;
    const bool isCone = stage->is(Form::Cone);
    const bool atSeat = stage->isBlend && !dressingOf(graph, stage->nodes[0]).convex;
    const double outer = stack.spindle->radiusAt(*stage, endOf(stage->heights, sense));
    const bool isHidden = stage->radii.high > narrowest + kNear;
    narrowest = std::min(narrowest, stage->radii.low);
    if (stage->is(Form::Torus) || atSeat || isHidden || outer < stage->radii.high - kNear ||
        outer < stack.radius + kNear)
      continue;
    const double bottom = endOf(isCone ? stage->heights : stage->reach, -sense);
    Nodes nodes = stage->nodes;
    std::ranges::copy_if(isCone ? Nodes() : floors, std::back_inserter(nodes), [&](int floor) {
      return graph[floor].surface.distanceTo(stack.spindle->axis.at(bottom)) < kNear;
    });
    // A groove in a counterbore does not make two of it.
    if (!isCone && !hole.widenings.empty() && hole.widenings.back().degrees == 0 &&
        hole.widenings.back().atFarEnd == atFarEnd && isNear(hole.widenings.back().diameter, 2 * outer)) {
      hole.widenings.back().depth = std::abs(surface - bottom);
      append(hole.widenings.back().faces, graph.facesOf(nodes));
      continue;
    }
    hole.widenings.push_back({2 * outer, std::abs(surface - bottom),
                              2 * std::atan(std::abs(stage->surface->slope)) / kDegree, atFarEnd,
                              graph.facesOf(nodes)});
  }
}

std::optional<Hole> holeOf(const Graph& graph, const Stack& stack, const std::vector<bool>& inCavity) {
  Ends ends = endsOf(graph, stack);
  if (ends.last[0] < 0 || ends.obstructed) return {};
  if (!ends.closed[0] && !ends.closed[1]) {
    for (const int end : {0, 1}) {
      const Surface& cap = graph[ends.last[end]].surface;
      const bool isBallEnd = cap.is(Form::Sphere) && cap.concave && isNear(cap.ball, stack.radius);
      ends.closed[end] = isBallEnd || inCavity[ends.last[end]];
      if (isBallEnd) ends.floors.push_back(ends.last[end]);
    }
  }
  if (ends.closed[0] && ends.closed[1]) return {};
  // Towards the mouth. Which end that is of a through hole is settled when it is placed.
  const double sense = ends.closed[1] ? -1 : 1;
  const double mouth = endOf(stack.heights, sense);
  Nodes nodes = stack.nodes;
  append(nodes, ends.floors);
  Hole hole{.axis = stack.spindle->axis.from(mouth, -sense),
            .diameter = 2 * stack.radius,
            .depth = lengthOf(stack.heights),
            .through = !ends.closed[0] && !ends.closed[1],
            .pointDegrees = 0,
            .widenings = {},
            .walls = graph.facesOf(stack.walls),
            .faces = graph.facesOf(nodes),
            .bore = {std::abs(mouth - endOf(stack.bore, sense)), std::abs(mouth - endOf(stack.bore, -sense))}};
  addWidenings(graph, stack, sense, false, ends.floors, hole);
  if (hole.through) addWidenings(graph, stack, -sense, true, ends.floors, hole);
  const Stage& last = sense > 0 ? *stack.stages.front() : *stack.stages.back();
  if (last.is(Form::Cone) && !last.isBlend && last.radii.low < stack.radius - kNear) {
    hole.depth = std::abs(mouth - endOf(last.reach, sense));
    hole.pointDegrees = 2 * std::atan(std::abs(last.surface->slope)) / kDegree;
  }
  return hole;
}

}  // namespace

std::vector<Hole> findHoles(const Graph& graph) {
  std::vector<Stack> stacks = stacksOf(graph);
  if (stacks.empty()) return {};
  for (size_t at = 0; at < stacks.size(); ++at) {
    for (const int end : {0, 1}) {
      if (auto recess = takeRecess(graph, stacks[at], end)) stacks.push_back(*std::move(recess));
    }
  }
  std::vector<Passage> passages;
  for (const Stack& stack : stacks) passages.push_back({stack.nodes, stack.spindle->axis});
  const std::vector<bool> inCavity = cavitiesOf(graph, passages);
  std::vector<Hole> holes;
  for (const Stack& stack : stacks) {
    if (auto hole = holeOf(graph, stack, inCavity)) holes.push_back(*std::move(hole));
  }
  return holes;
}

}  // namespace trammel::features
