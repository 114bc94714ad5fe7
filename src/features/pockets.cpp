#include <algorithm>

#include "features/cavities.hpp"
#include "features/figure.hpp"
#include "features/recognisers.hpp"
#include "features/ring.hpp"
#include "features/spindles.hpp"

namespace trammel::features {
namespace {

/// The sine of the most draft that a wall may have.
constexpr double kMostDraft = 0.18;

struct Rim {
  const Link* link;
  Neighbour other;
  /// The node that has the link.
  int floor;
};

struct Floor {
  Nodes nodes;
  std::vector<Rim> walls{};
  Nodes sides{};
  /// It has a wall at every edge.
  bool closed = true;
};

/// The level that the greatest length of wall rises to. A rib or a pillar against a wall may stop short of it.
double depthOf(const Graph& graph, const std::vector<Rim>& walls, const Axis& up) {
  std::map<int64_t, std::pair<double, double>> levels;
  for (const Rim& wall : walls) {
    const double top = reachOf(graph, wall.other.node, up).high;
    auto& [length, exact] = levels[std::llround(top / (2 * kNear) + 0.137)];
    length += wall.link->curve.length();
    exact = top;
  }
  double depth = 0, longest = 0;
  for (const auto& [key, level] : levels) {
    if (level.first > longest + kNear) std::tie(longest, depth) = level;
  }
  return depth;
}

/// The shaft or bore that a floor or its walls break out of on both sides, running along the floor.
const Surface* roundAbout(const Graph& graph, const Nodes& nodes, const Axis& up, const gp_XYZ& middle) {
  const Surface* found = nullptr;
  std::array<bool, 2> sides{};
  for (const int node : nodes) {
    for (const Link& link : graph[node].bounds()) {
      const Neighbour other = beyond(graph, node, link);
      const Surface& round = graph[other.node].surface;
      if (other.turn != Turn::Convex || !round.is(Form::Cylinder) || !areSquare(round.axis.direction, up.direction) ||
          !areParallel(link.tangent, round.axis.direction) || dressingOf(graph, other.node).isBlend() ||
          (found != nullptr && !found->isSame(round)))
        continue;
      found = &round;
      sides[(link.at - middle).DotCross(round.axis.direction, up.direction) > 0 ? 1 : 0] = true;
    }
  }
  return sides[0] && sides[1] ? found : nullptr;
}

/// Whether a ceiling hides most of the floor, as it does in a closed cavity, or of a box's wall from the wall opposite.
bool isRoofed(const Graph& graph, const Node& floor, const Nodes& sides) {
  const Axis& up = floor.surface.axis;
  const auto hides = [&](int side, const Link& link) {
    const Neighbour roof = beyond(graph, side, link);
    return roof.turn == Turn::Concave && graph[roof.node].surface.is(Form::Plane) &&
           roof.normal.Dot(up.direction) < -0.9 && 2 * graph[roof.node].area() > floor.area();
  };
  return 2 * std::ranges::count_if(sides,
                                   [&](int side) {
                                     return std::ranges::any_of(graph[side].bounds(),
                                                                [&](const Link& link) { return hides(side, link); });
                                   }) >
         std::ssize(sides);
}

int openSidesOf(const Graph& graph, const std::vector<Rim>& walls, const Figure& floor) {
  std::array<bool, 4> walled{};
  for (const Rim& wall : walls) {
    const Surface& surface = graph[wall.other.node].surface;
    for (const gp_XYZ& point : wall.link->curve.points()) {
      const gp_XYZ normal = surface.isAnalytic() ? surface.normalAt(point) : wall.other.normal;
      for (int side = 0; side < 4; ++side) {
        const Axis out{floor.frame.origin.XYZ(),
                       (side < 2 ? floor.frame.u : floor.frame.v).XYZ() * (side % 2 == 0 ? 1 : -1)};
        // The side of a pad that stands at the floor's edge faces the wrong way, or is in the wrong half.
        if (normal.Dot(out.direction) < -0.45 && out.heightOf(point) + wall.other.setback > 0.45 * floor.size[side / 2])
          walled[side] = true;
      }
    }
  }
  return static_cast<int>(std::ranges::count(walled, false));
}

std::optional<Floor> floorOf(const Graph& graph, int node, const std::vector<bool>& drilled) {
  const Axis& up = graph[node].surface.axis;
  Floor floor{{node}};
  bool besideRound = false;
  for (const Link& link : graph[node].outer()) {
    if (dressingOf(graph, link.other).kind == Dressing::Kind::Patch) continue;
    const Neighbour other = beyond(graph, node, link);
    if (other.turn == Turn::Concave && drilled[other.node]) return {};
    const bool isWall = other.turn == Turn::Concave && std::abs(other.normal.Dot(up.direction)) < kMostDraft;
    floor.closed = floor.closed && isWall;
    besideRound = besideRound || (link.curve.form == Curve::Form::Line && graph[other.node].surface.is(Form::Cylinder));
    if (!isWall) continue;
    floor.walls.push_back({&link, other, node});
    floor.sides.push_back(other.node);
  }
  floor.sides = distinct(std::move(floor.sides));
  if ((floor.walls.empty() && !besideRound) || isRoofed(graph, graph[node], floor.sides)) return {};
  return floor;
}

/// The pieces of a floor that a low divider or a pillar parts are one, since a wall runs on above both.
std::vector<Floor> floorsOf(const Graph& graph, const std::vector<bool>& drilled) {
  std::vector<Floor> pieces;
  for (int node = 0; node < graph.size(); ++node) {
    if (!graph[node].surface.is(Form::Plane) || drilled[node] || dressingOf(graph, node).kind != Dressing::Kind::None)
      continue;
    if (auto floor = floorOf(graph, node, drilled)) pieces.push_back(*std::move(floor));
  }
  const auto planeOf = [&](int piece) -> const Surface& { return graph[pieces[piece].nodes[0]].surface; };
  Partition joined(pieces.size());
  std::vector<std::vector<int>> atFoot(graph.size());
  for (int piece = 0; piece < std::ssize(pieces); ++piece) {
    for (const int side : pieces[piece].closed ? pieces[piece].sides : Nodes()) {
      const auto level =
          std::ranges::find_if(atFoot[side], [&](int other) { return planeOf(other).isSame(planeOf(piece)); });
      if (level == atFoot[side].end()) {
        atFoot[side].push_back(piece);
      } else {
        joined.join(piece, *level);
      }
    }
  }
  std::vector<Floor> floors;
  for (const std::vector<int>& set : joined.sets()) {
    Floor& whole = floors.emplace_back(std::move(pieces[set[0]]));
    for (const int piece : std::span(set).subspan(1)) {
      append(whole.nodes, pieces[piece].nodes);
      append(whole.sides, pieces[piece].sides);
      std::ranges::copy(pieces[piece].walls, std::back_inserter(whole.walls));
    }
  }
  return floors;
}

/// What stands against a wall and stops short of its top is no part of the opening.
Figure openingOf(const Graph& graph, const Floor& floor, const Axis& top, int openSides) {
  Strokes all;
  for (const int node : floor.nodes)
    std::ranges::move(strokesOf(graph, node, graph[node].outer(), top), std::back_inserter(all));
  const Figure whole = figureOf(all, top);
  if (whole.outline.shape != Outline::Shape::Other || openSides > 0) return whole;
  std::map<int, std::vector<Link>> tall;
  for (const Rim& wall : floor.walls) {
    if (reachOf(graph, wall.other.node, top).high > -kNear) tall[wall.floor].push_back(*wall.link);
  }
  all.clear();
  for (const auto& [node, links] : tall) std::ranges::move(strokesOf(graph, node, links, top), std::back_inserter(all));
  const Figure rim = figureOf(all, top);
  return rim.outline.shape == Outline::Shape::Other ? whole : rim;
}

std::optional<Pocket> pocketOver(const Graph& graph, const Floor& floor) {
  const Node& node = graph[floor.nodes[0]];
  const Axis& up = node.surface.axis;
  const Figure bottom = figureOf(strokesOf(graph, floor.nodes[0], node.outer(), up), up);
  const int openSides = floor.closed ? 0 : openSidesOf(graph, floor.walls, bottom);
  Nodes all = floor.sides;
  append(all, floor.nodes);
  const Surface* round = roundAbout(graph, all, up, bottom.centre);
  const double depth = round == nullptr ? depthOf(graph, floor.walls, up)
                                        : up.heightOf(round->axis.origin) + (round->concave ? -1 : 1) * round->radius;
  if (depth < kNear || (openSides == 4 && (round == nullptr || round->concave || depth > round->radius + kNear)))
    return {};
  const Figure opening = openingOf(graph, floor, {up.at(depth), up.direction}, openSides);
  return Pocket{{opening.centre, up.direction.Reversed()},
                depth,
                opening.outline,
                false,
                openSides,
                round != nullptr,
                graph.facesOf(floor.sides),
                graph.facesOf(floor.nodes)};
}

/// On a curved face, the way in is along an edge between two of the walls.
std::optional<gp_XYZ> wayOutOf(const Graph& graph, const Node& host, Loop loop, const Ring& ring) {
  if (host.surface.is(Form::Plane)) return host.surface.axis.direction;
  // The walls must close round it, which those of a flat or of a keyway that runs out do not.
  if (ring.walls.size() < 2) return {};
  for (const int wall : ring.walls) {
    const auto isCorner = [&](const Link& link) { return link.turn != Turn::Convex && has(ring.walls, link.other); };
    if (std::ranges::count_if(graph[wall].links, isCorner) < 2) return {};
  }
  for (const Link& link : graph[ring.walls[0]].links) {
    const double facing = link.tangent.Dot(loop[0].normal);
    if (link.curve.form == Curve::Form::Line && link.turn != Turn::Convex && has(ring.walls, link.other) &&
        std::abs(facing) > 0.1)
      return link.tangent * (facing > 0 ? 1 : -1);
  }
  return {};
}

/// One with no flat floor, which opens in a loop of any face.
std::optional<Pocket> pocketIn(const Graph& graph, int host, Loop loop, const Ring& ring) {
  const auto out = wayOutOf(graph, graph[host], loop, ring);
  if (!out || std::ranges::any_of(loop, [&](const Link& link) {
        return dressingOf(graph, link.other).kind != Dressing::Kind::Patch &&
               (std::abs(beyond(graph, host, link).normal.Dot(*out)) > kMostDraft ||
                graph[link.other].surface.is(Form::Sphere));
      }))
    return {};
  Nodes floors;
  for (const Neighbour& end : ring.ends(graph)) {
    const Surface& surface = graph[end.node].surface;
    if (end.turn == Turn::Concave || (end.turn == Turn::Smooth && surface.concave && surface.isAnalytic()))
      floors.push_back(end.node);
  }
  const Axis up{loop[0].at, *out};
  Spread heights = ring.reach(graph, up);
  for (const int floor : floors) heights.low = std::min(heights.low, graph[floor].along(up).low);
  const bool isFlat = graph[host].surface.is(Form::Plane);
  if (isFlat) heights.high = 0;
  const Axis top{up.at(heights.high), *out};
  const Figure opening = figureOf(strokesOf(graph, host, loop, top), top);
  return Pocket{
      {opening.centre, out->Reversed()},      lengthOf(heights),         opening.outline,      floors.empty(), 0,
      graph[host].surface.is(Form::Cylinder), graph.facesOf(ring.walls), graph.facesOf(floors)};
}

/// The loops that a pocket could open in, the best to measure it by first: flat before curved, and the wide end of a
/// taper before the narrow one.
std::vector<std::pair<int, Loop>> mouthsOf(const Graph& graph) {
  std::array<std::vector<std::pair<int, Loop>>, 3> ranks;
  for (int node = 0; node < graph.size(); ++node) {
    if (graph[node].loops.size() < 2) continue;
    const bool isFlat = graph[node].surface.is(Form::Plane);
    for (const Loop& loop : std::span(graph[node].loops).subspan(isFlat ? 1 : 0)) {
      const bool isUndercut = std::ranges::any_of(
          loop, [&](const Link& link) { return beyond(graph, node, link).normal.Dot(link.normal) < -kNoAngle; });
      ranks[isFlat ? static_cast<int>(isUndercut) : 2].emplace_back(node, loop);
    }
  }
  for (const int rank : {1, 2}) std::ranges::copy(ranks[rank], std::back_inserter(ranks[0]));
  return ranks[0];
}

/// A slot that runs in from an edge to a round end, or the round end alone.
std::optional<Pocket> notchOf(const Graph& graph, const Spindle& spindle, const Stage& end) {
  if (!end.hollow || !end.is(Form::Cylinder) || std::abs(end.degrees - 180) > 1 || end.nodes.size() > 1) return {};
  Nodes sides = end.nodes;
  gp_XYZ back;
  for (const Link& link : graph[end.nodes[0]].links) {
    if (beyond(graph, end.nodes[0], link).turn == Turn::Concave) return {};
    if (link.curve.form != Curve::Form::Line) continue;
    back = link.inward();
    if (link.turn == Turn::Smooth && graph[link.other].surface.is(Form::Plane)) sides.push_back(link.other);
  }
  if (back.SquareModulus() == 0) return {};
  const Axis lengthwise{spindle.axis.at(end.reach.high), back};
  Spread run;
  for (const int side : sides) run.add(reachOf(graph, side, lengthwise));
  const double width = 2 * end.radii.low;
  const bool isLong = lengthOf(run) >= width;
  const Outline outline{isLong ? Outline::Shape::Obround : Outline::Shape::Other, std::max(width, lengthOf(run)),
                        std::min(width, lengthOf(run)), isLong ? back : back.Crossed(spindle.axis.direction)};
  return Pocket{{lengthwise.at(middleOf(run)), spindle.axis.direction.Reversed()},
                lengthOf(end.reach),
                outline,
                true,
                1,
                false,
                graph.facesOf(sides),
                {}};
}

/// One that opens into a closed cavity is not through.
void closeBlindEnds(const Graph& graph, std::vector<Pocket>& pockets) {
  std::vector<Passage> passages;
  std::vector<Pocket*> open;
  for (Pocket& pocket : pockets) {
    if (!pocket.through || pocket.openSides > 0) continue;
    open.push_back(&pocket);
    passages.push_back({{}, {pocket.axis.Location().XYZ(), pocket.axis.Direction().XYZ()}});
    for (const int face : pocket.sides) passages.back().nodes.push_back(graph.nodeOf(face));
  }
  if (open.empty()) return;
  const std::vector<bool> inCavity = cavitiesOf(graph, passages);
  for (size_t at = 0; at < open.size(); ++at) {
    for (const int side : passages[at].nodes) {
      for (const Link& link : graph[side].links) open[at]->through = open[at]->through && !inCavity[link.other];
    }
  }
}

}  // namespace

std::vector<Pocket> findPockets(const Graph& graph) {
  std::vector<bool> drilled(graph.size());
  mark(graph, graph.once<findHoles>(), drilled);
  mark(graph, graph.once<findGrooves>(), drilled);
  std::vector<bool> taken = drilled;
  mark(graph, graph.once<findTeeth>(), taken);
  std::vector<bool> raised(graph.size());
  mark(graph, graph.once<findRibs>(), raised);
  mark(graph, graph.once<findBosses>(), raised);

  // Every wall of a pocket could be the floor of another, so the most enclosed reading goes first.
  std::vector<Pocket> floored;
  for (const Floor& floor : floorsOf(graph, drilled)) {
    auto pocket = pocketOver(graph, floor);
    if (pocket && (!raised[floor.nodes[0]] || pocket->inRound)) floored.push_back(*std::move(pocket));
  }
  std::ranges::stable_sort(floored, {}, [](const Pocket& pocket) {
    return std::tuple(pocket.openSides, !pocket.inRound,
                      -std::round(pocket.outline.length * pocket.outline.width * 100));
  });
  std::vector<Pocket> pockets;
  const auto add = [&](const std::optional<Pocket>& pocket) {
    if (!pocket) return;
    for (const Faces& faces : {pocket->sides, pocket->floor}) {
      for (const int face : faces) taken[graph.nodeOf(face)] = true;
    }
    pockets.push_back(*pocket);
  };
  const auto addFloored = [&](bool closed) {
    for (const Pocket& pocket : floored) {
      const auto isTaken = [&](int face) -> bool { return taken[graph.nodeOf(face)]; };
      // A ledge or a pillar's top in another pocket has no wall of its own.
      const bool isLedge = !closed && !pocket.sides.empty() && std::ranges::all_of(pocket.sides, isTaken);
      if ((pocket.openSides == 0) == closed && !isTaken(pocket.floor[0]) && !isLedge) add(pocket);
    }
  };
  addFloored(true);
  for (const auto& [node, loop] : mouthsOf(graph)) {
    if (taken[loop[0].other]) continue;
    const Ring ring(graph, node, loop);
    if (ring.turn == Turn::Convex && !ring.hasAny(taken)) add(pocketIn(graph, node, loop, ring));
  }
  addFloored(false);
  for (const Spindle& spindle : graph.once<findSpindles>()) {
    for (const Stage& stage : spindle.stages) {
      if (!taken[stage.nodes[0]]) add(notchOf(graph, spindle, stage));
    }
  }
  closeBlindEnds(graph, pockets);
  return pockets;
}

}  // namespace trammel::features
