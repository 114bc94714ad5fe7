#include "features/blends.hpp"

#include <algorithm>

#include "features/recognisers.hpp"

namespace trammel::features {
namespace {

using Kind = Dressing::Kind;

/// Anything wider is a full round, such as the end of a slot.
constexpr double kWidestFillet = 170 * kDegree;
/// A 15° lead-in turns 75° from the end face, and a chamfer on a triangle's corner 120° in all.
constexpr double kSteepestChamfer = 76 * kDegree;
constexpr double kSharpestCorner = 121 * kDegree;

double radiusOf(const Surface& surface) { return surface.is(Form::Cylinder) ? surface.radius : surface.ball; }

/// Whether an edge runs along a blend of this surface, and not across it.
bool canBeRail(const Surface& surface, const Curve& curve) {
  if (surface.is(Form::Free)) return true;
  if (surface.is(Form::Canal))
    return curve.form != Curve::Form::Arc || std::abs(curve.radius / surface.ball - 1) > 0.02;
  if (surface.is(Form::Plane) || surface.is(Form::Cylinder)) return curve.form == Curve::Form::Line;
  return curve.form == Curve::Form::Arc && surface.axis.isCoaxial(curve.axis);
}

/// On the parabola through the three samples that are nearest.
gp_XYZ acrossSamples(const Link& from, const std::vector<gp_XYZ>& samples) {
  const auto nearest = std::ranges::min_element(samples.begin() + 1, samples.end() - 1, {},
                                                [&](const gp_XYZ& point) { return (point - from.at).SquareModulus(); });
  const gp_XYZ run = (nearest[1] - nearest[-1]) / 2;
  const gp_XYZ bend = (nearest[1] + nearest[-1]) / 2 - *nearest;
  const auto at = [&](double share) { return *nearest + run * share + bend * (share * share); };
  double share = 0;
  for (int step = 0; step < 4; ++step) {
    const gp_XYZ slope = run + bend * (2 * share);
    share = std::clamp(share - (at(share) - from.at).Dot(slope) / slope.SquareModulus(), -1.0, 1.0);
  }
  return at(share);
}

/// The point of a rail that is straight across from the middle of another.
gp_XYZ across(const Link& from, const Curve& rail) {
  if (rail.form == Curve::Form::Arc) return rail.axis.origin + unit(rail.axis.spokeTo(from.at)) * rail.radius;
  if (rail.form == Curve::Form::Free) return acrossSamples(from, rail.samples);
  const Axis line{rail.start, unit(rail.end - rail.start)};
  return line.at(line.heightOf(from.at));
}

/// Each two edges that could be a blend's, with different neighbours, the longest first.
std::vector<Dressing> sectionsOf(const Graph& graph, const Node& node, Kind kind, double steepest = 0) {
  constexpr size_t kMostRails = 8;
  std::vector<const Link*> rails;
  for (const Link& link : node.bounds()) {
    const bool suits = kind == Kind::Fillet
                           ? link.turn == Turn::Smooth
                           : link.turn != Turn::Smooth && link.normal.Dot(link.otherNormal) > std::cos(steepest);
    if (suits && canBeRail(node.surface, link.curve)) rails.push_back(&link);
  }
  if (rails.size() < 2) return {};
  std::ranges::stable_sort(rails, std::greater(), [](const Link* link) { return link->curve.length(); });
  rails.resize(std::min(rails.size(), kMostRails));
  std::vector<Dressing> sections;
  for (size_t first = 0; first < rails.size(); ++first) {
    for (size_t second = first + 1; second < rails.size(); ++second) {
      const Link& a = *rails[first];
      const Link& b = *rails[second];
      if (a.turn != b.turn || a.other == b.other || graph[a.other].surface.isSame(graph[b.other].surface)) continue;
      if (node.surface.is(Form::Plane) && !areParallel(a.tangent, b.tangent)) continue;
      const gp_XYZ far = across(a, b.curve);
      if ((far - a.at).Dot(a.inward()) > kNear) sections.push_back({kind, false, {&a, &b}, {a.at, far}});
    }
  }
  return sections;
}

double widthOf(const Dressing& blend) { return (blend.ends[1] - blend.ends[0]).Modulus(); }

Dressing filletOf(const Graph& graph, const Node& node) {
  const Surface& surface = node.surface;
  for (Dressing fillet : sectionsOf(graph, node, Kind::Fillet)) {
    const double half = angleBetween(fillet.ends[1] - fillet.ends[0], fillet.rails[0]->inward());
    // The sides of a curved slot run between its tighter ends, and a gear's root between its teeth.
    const bool isSide = std::ranges::any_of(fillet.rails, [&](const Link* rail) {
      const Surface& other = graph[rail->other].surface;
      if (!other.isAnalytic()) return 2 * half < 30 * kDegree;
      return other.form == surface.form && other.concave == surface.concave &&
             radiusOf(other) < radiusOf(surface) - kNear;
    });
    if (2 * half > kWidestFillet || isSide) continue;
    fillet.convex = !surface.concave;
    fillet.angles.fill(half);
    fillet.setbacks.fill(radiusOf(surface) * std::tan(half));
    return fillet;
  }
  return {};
}

/// A gusset's slope would pass for a chamfer in the corner, but for the sides that stand beside it.
bool isGusset(const Graph& graph, const Node& node, const Dressing& slope) {
  return !slope.convex && std::ranges::any_of(node.links, [&](const Link& end) {
    const Node& side = graph[end.other];
    return end.turn != Turn::Concave && side.surface.is(Form::Plane) &&
           std::ranges::any_of(side.outer(), [&](const Link& foot) {
             return foot.turn == Turn::Concave &&
                    (foot.other == slope.rails[0]->other || foot.other == slope.rails[1]->other);
           });
  });
}

std::vector<Dressing> bevelsAcross(const Graph& graph, const Node& node, double steepest) {
  if (!node.surface.is(Form::Plane) && !node.surface.is(Form::Cone) && !node.surface.is(Form::Free)) return {};
  std::vector<Dressing> bevels;
  for (Dressing bevel : sectionsOf(graph, node, Kind::Chamfer, steepest)) {
    for (const int side : {0, 1})
      bevel.angles[side] = angleBetween(bevel.rails[side]->normal, bevel.rails[side]->otherNormal);
    const double corner = bevel.angles[0] + bevel.angles[1];
    for (const int side : {0, 1})
      bevel.setbacks[side] = widthOf(bevel) * std::sin(bevel.angles[1 - side]) / std::sin(corner);
    bevel.convex = bevel.rails[0]->turn == Turn::Convex;
    const Spread span =
        node.surface.is(Form::Plane) ? node.along({bevel.ends[0], bevel.rails[0]->inward()}) : Spread{0, 0};
    if (corner < kPi - kDegree && span.high - span.low < widthOf(bevel) + kNear) bevels.push_back(bevel);
  }
  return bevels;
}

/// Any face between two others is a bevel of theirs, as a side is of the chamfers at its edges. The chamfer is the one
/// that is small beside a neighbour.
bool isChamfer(const Graph& graph, const Node& node, const Dressing& bevel, const std::vector<bool>& isBevel) {
  double breadth = 0;
  for (const Link* rail : bevel.rails)
    breadth = std::max(breadth, graph[rail->other].along({rail->at, rail->tangent.Crossed(rail->otherNormal)}).high);
  // The top of a plinth slopes away at its ends too.
  const bool isCrown = node.surface.is(Form::Plane) && std::ranges::any_of(node.outer(), [&](const Link& end) {
                         return end.turn == Turn::Convex && areSquare(end.tangent, bevel.rails[0]->tangent) &&
                                end.normal.Dot(end.otherNormal) > 0.01 && !isBevel[end.other];
                       });
  if (isCrown || std::abs(bevel.angles[0] + bevel.angles[1] - kPi / 2) > 6 * kDegree)
    return 3 * widthOf(bevel) < breadth;
  const bool hasRival = isBevel[bevel.rails[0]->other] || isBevel[bevel.rails[1]->other];
  return widthOf(bevel) < (hasRival ? 1 : 4) * breadth - kNear;
}

void addChamfers(const Graph& graph, std::vector<Dressing>& dressings) {
  std::vector<std::pair<int, Dressing>> bevels;
  std::vector<bool> isBevel(graph.size());
  for (int node = 0; node < graph.size(); ++node) {
    // A free-form face need not be straight across, so it is a chamfer only where it is said to be one.
    if (graph[node].surface.is(Form::Free)) continue;
    for (const Dressing& bevel : bevelsAcross(graph, graph[node], kSteepestChamfer)) {
      if (bevel.angles[0] + bevel.angles[1] > kSharpestCorner || isGusset(graph, graph[node], bevel)) continue;
      bevels.emplace_back(node, bevel);
      isBevel[node] = true;
    }
  }
  std::ranges::stable_sort(bevels, std::greater(), [](const auto& bevel) { return widthOf(bevel.second); });
  for (const auto& [node, bevel] : bevels) {
    const bool isBesideOne = std::ranges::any_of(bevel.rails, [&](const Link* rail) {
      const Dressing& other = dressings[rail->other];
      return other.kind == Kind::Chamfer && (other.rails[0]->other == node || other.rails[1]->other == node);
    });
    if (dressings[node].kind == Kind::None && !isBesideOne && isChamfer(graph, graph[node], bevel, isBevel))
      dressings[node] = bevel;
  }
}

/// It meets the ends of two blends or more, and little else.
bool isPatch(const Graph& graph, int node, const std::vector<Dressing>& dressings) {
  const Node& own = graph[node];
  const bool isFlat = own.surface.is(Form::Plane);
  if (own.links.size() > 6 || own.surface.is(Form::Cylinder)) return false;
  Nodes ends;
  for (const Link& link : own.links) {
    const Dressing& other = dressings[link.other];
    const bool continues = other.kind == Kind::Chamfer ? isFlat || link.turn == Turn::Smooth
                                                       : other.kind == Kind::Fillet && link.turn == Turn::Smooth;
    if (continues && other.rails[0]->other != node && other.rails[1]->other != node) ends.push_back(link.other);
  }
  return isFlat ? ends.size() == own.links.size() : distinct(ends).size() >= 2;
}

std::vector<Dressing> findDressings(const Graph& graph) {
  std::vector<Dressing> dressings(graph.size());
  for (int node = 0; node < graph.size(); ++node) {
    const Surface& surface = graph[node].surface;
    if (surface.is(Form::Cylinder) || surface.is(Form::Torus) || surface.is(Form::Canal))
      dressings[node] = filletOf(graph, graph[node]);
  }
  addChamfers(graph, dressings);
  for (int node = 0; node < graph.size(); ++node) {
    if (dressings[node].kind == Kind::None && isPatch(graph, node, dressings)) dressings[node].kind = Kind::Patch;
  }
  return dressings;
}

Blend blendOf(const Node& node, const Dressing& dressing) {
  const Link& rail = *dressing.rails[0];
  gp_XYZ middle = (dressing.ends[0] + dressing.ends[1]) / 2;
  gp_XYZ normal = rail.normal;
  if (dressing.kind == Kind::Fillet) {
    normal = unit(rail.tangent.Crossed(dressing.ends[1] - dressing.ends[0]));
    middle += normal * (radiusOf(node.surface) * (1 - std::cos(dressing.angles[0])) * (dressing.convex ? 1 : -1));
  }
  return {{middle, normal},
          rail.curve.form == Curve::Form::Arc ? rail.curve.axis.direction : rail.tangent,
          rail.curve.form == Curve::Form::Line,
          dressing.convex,
          node.faces,
          {rail.otherFace, dressing.rails[1]->otherFace}};
}

Chamfer chamferOf(const Node& node, const Dressing& bevel) {
  const int longer = bevel.setbacks[1] > bevel.setbacks[0] ? 1 : 0;
  return {blendOf(node, bevel), {bevel.setbacks[1 - longer], bevel.setbacks[longer]}, bevel.angles[longer] / kDegree};
}

}  // namespace

const Dressing& dressingOf(const Graph& graph, int node) { return graph.once<findDressings>()[node]; }

Neighbour beyond(const Graph& graph, int node, const Link& link) {
  const Dressing& blend = dressingOf(graph, link.other);
  for (int side = 0; side < 2 && blend.isBlend(); ++side) {
    const int near = blend.rails[side]->other;
    if (near != node && !graph[near].surface.isSame(graph[node].surface)) continue;
    const Link& far = *blend.rails[1 - side];
    const Surface& surface = graph[far.other].surface;
    return {far.other, blend.convex ? Turn::Convex : Turn::Concave,
            surface.isAnalytic() ? surface.normalAt(link.at) : far.otherNormal, link.other, blend.setbacks[side]};
  }
  return {link.other, link.turn, link.otherNormal};
}

Spread reachOf(const Graph& graph, int node, const Axis& axis) {
  Spread heights = graph[node].along(axis);
  for (const Link& link : graph[node].bounds()) {
    const double setback = beyond(graph, node, link).setback;
    if (setback == 0) continue;
    const double corner = axis.heightOf(link.at - link.inward() * setback);
    heights.add({corner, corner});
  }
  return heights;
}

std::vector<Fillet> findFillets(const Graph& graph) {
  // A free-form fillet comes in as many pieces as its maker liked.
  Partition joined(graph.size());
  const auto facesBeside = [&](int node) {
    const Dressing& fillet = dressingOf(graph, node);
    return fillet.kind == Kind::Fillet && graph[node].surface.is(Form::Canal)
               ? distinct({fillet.rails[0]->other, fillet.rails[1]->other})
               : Nodes();
  };
  for (int node = 0; node < graph.size(); ++node) {
    for (const Link& link : facesBeside(node).empty() ? Loop() : Loop(graph[node].links)) {
      if (facesBeside(link.other) == facesBeside(node)) joined.join(node, link.other);
    }
  }
  std::vector<Fillet> fillets;
  for (const Nodes& nodes : joined.sets()) {
    const Dressing& dressing = dressingOf(graph, nodes[0]);
    if (dressing.kind != Kind::Fillet) continue;
    fillets.push_back({blendOf(graph[nodes[0]], dressing), radiusOf(graph[nodes[0]].surface)});
    fillets.back().faces = graph.facesOf(nodes);
  }
  return fillets;
}

std::vector<Chamfer> findChamfers(const Graph& graph) {
  std::vector<Chamfer> chamfers;
  for (int node = 0; node < graph.size(); ++node) {
    if (dressingOf(graph, node).kind == Kind::Chamfer)
      chamfers.push_back(chamferOf(graph[node], dressingOf(graph, node)));
  }
  return chamfers;
}

std::vector<Chamfer> findBevels(const Graph& graph) {
  std::vector<Chamfer> bevels;
  for (int node = 0; node < graph.size(); ++node) {
    for (const Dressing& bevel : bevelsAcross(graph, graph[node], 89.5 * kDegree))
      bevels.push_back(chamferOf(graph[node], bevel));
  }
  return bevels;
}

}  // namespace trammel::features
