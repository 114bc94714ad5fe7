// What is round outside: the sections of shafts, balls, and the bends of pipes.
#include <algorithm>

#include "features/recognisers.hpp"
#include "features/spindles.hpp"

namespace trammel::features {
namespace {

/// The small end of a tapered link is less than a semicircle.
constexpr double kFewestDegrees = 150;

/// It winds between helical flanks, and so has no rim that goes round as a fan's hub has.
bool isThreadRoot(const Graph& graph, const Stage& stage) {
  int flanks = 0;
  double rims = 0;
  for (const Link& link : graph[stage.nodes[0]].links) {
    rims += link.curve.sweep;
    if (link.turn == Turn::Concave && link.curve.form == Curve::Form::Free && !graph[link.other].surface.isAnalytic())
      ++flanks;
  }
  return flanks > 4 && rims < 2 * kPi - kNoAngle;
}

/// A wide one leaves two rounds, as a spool's flanges are.
bool isNarrow(const Groove& groove) {
  return groove.seat == Groove::Seat::Shaft && groove.width <= groove.outerDiameter / 2;
}

/// Where a bend's centre line ends, heading into the bend. Its section must be a whole circle.
std::vector<Axis> mouthsOf(const Node& bend) {
  std::vector<Axis> mouths;
  for (const Loop& loop : bend.loops) {
    double sweep = 0;
    for (const Link& link : loop) {
      const bool isSection = link.curve.form == Curve::Form::Arc && isNear(link.curve.radius, bend.surface.ball) &&
                             areSquare(link.curve.axis.direction, bend.surface.axis.direction);
      sweep += isSection ? link.curve.sweep : 0;
    }
    if (sweep > 2 * kPi - 0.01) mouths.push_back({loop[0].curve.axis.origin, loop[0].inward()});
  }
  return mouths;
}

/// As far as anything round carries on from a bend, such as a flange.
gp_XYZ endOfRun(const Graph& graph, const Axis& mouth) {
  for (const Spindle& spindle : graph.once<findSpindles>()) {
    if (!mouth.isCoaxial(spindle.axis)) continue;
    const double start = spindle.axis.heightOf(mouth.origin);
    Spread run{start, start};
    for (size_t pass = 0; pass < spindle.stages.size(); ++pass) {
      for (const Stage& stage : spindle.stages) {
        if (stage.heights.gapTo(run) < kNear) run.add(stage.heights);
      }
    }
    return spindle.axis.at(endOf(run, -mouth.direction.Dot(spindle.axis.direction)));
  }
  return mouth.origin;
}

}  // namespace

std::vector<Round> findRounds(const Graph& graph) {
  std::vector<Groove> grooves;
  std::ranges::copy_if(graph.once<findGrooves>(), std::back_inserter(grooves), isNarrow);
  std::vector<bool> inGroove(graph.size());
  mark(graph, grooves, inGroove);
  std::vector<Round> rounds;
  for (const Spindle& spindle : graph.once<findSpindles>()) {
    const auto first = static_cast<ptrdiff_t>(rounds.size());
    for (const Stage& stage : spindle.stages) {
      const bool isTaper = stage.is(Form::Cone) && !stage.isBlend;
      if (stage.hollow || (!isTaper && !stage.is(Form::Cylinder)) || stage.degrees < kFewestDegrees ||
          inGroove[stage.nodes[0]] || isThreadRoot(graph, stage))
        continue;
      const auto startOf = [&](const Round& round) { return spindle.axis.heightOf(round.axis.Location().XYZ()); };
      auto round = std::find_if(rounds.begin() + first, rounds.end(), [&](const Round& before) {
        const gp_XYZ gap = spindle.axis.at((startOf(before) + before.length + stage.reach.low) / 2);
        return stage.surface->isSame(graph[graph.nodeOf(before.faces[0])].surface) &&
               std::ranges::any_of(grooves,
                                   [&](const Groove& groove) { return groove.axis.Location().IsEqual(gap, kNear); });
      });
      if (round == rounds.end())
        round = rounds.insert(
            round, {spindle.axis.from(stage.reach.low), 2 * spindle.radiusAt(stage, stage.reach.low), 0, 0, 0, {}});
      round->endDiameter = 2 * spindle.radiusAt(stage, stage.reach.high);
      round->length = stage.reach.high - startOf(*round);
      round->degrees = std::max(round->degrees, stage.degrees);
      append(round->faces, graph.facesOf(stage.nodes));
    }
  }
  return rounds;
}

std::vector<Sphere> findSpheres(const Graph& graph) {
  Nodes pieces;
  for (int node = 0; node < graph.size(); ++node) {
    if (graph[node].surface.is(Form::Sphere) && dressingOf(graph, node).kind == Dressing::Kind::None)
      pieces.push_back(node);
  }
  std::vector<Sphere> spheres;
  for (const Nodes& nodes : alike(
           pieces, [&](int node) { return keyOf(graph[node].surface.axis.origin); },
           [&](int a, int b) { return graph[a].surface.isSame(graph[b].surface); })) {
    const Surface& surface = graph[nodes[0]].surface;
    spheres.push_back({surface.axis.origin, 2 * surface.ball, surface.concave, graph.facesOf(nodes)});
  }
  return spheres;
}

std::vector<Bend> findBends(const Graph& graph) {
  std::vector<Bend> bends;
  for (int node = 0; node < graph.size(); ++node) {
    const Surface& torus = graph[node].surface;
    if (!torus.is(Form::Torus) || torus.concave) continue;
    const std::vector<Axis> mouths = mouthsOf(graph[node]);
    if (mouths.size() != 2) continue;
    const gp_XYZ chord = mouths[1].origin - mouths[0].origin;
    const double half = angleBetween(mouths[0].direction, chord);
    // The runs of a U never meet, so its crown stands for the corner.
    const gp_XYZ corner =
        half < kPi / 2 - kNoAngle
            ? mouths[0].at(torus.radius * std::tan(half))
            : torus.axis.origin + unit(Axis{{}, unit(chord)}.spokeTo(mouths[0].direction)) * torus.radius;
    bends.push_back({torus.radius,
                     2 * half / kDegree,
                     corner,
                     {endOfRun(graph, mouths[0]), endOfRun(graph, mouths[1])},
                     graph[node].faces});
  }
  return bends;
}

}  // namespace trammel::features
