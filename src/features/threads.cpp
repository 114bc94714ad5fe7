#include "standards/threads.hpp"

#include <algorithm>

#include "features/recognisers.hpp"
#include "features/spindles.hpp"

namespace trammel::features {
namespace {

constexpr std::string_view kLeftHand = " LH";

/// A thread, or what a groove or a cross hole leaves of one.
struct Piece {
  std::string note;
  bool internal;
  Nodes nodes;
  Spread heights;
  /// Where the note covers only part of the face.
  double noted;
};

ThreadSize sizeOf(std::string_view note) {
  return threadSize(note.ends_with(kLeftHand) ? note.substr(0, note.size() - kLeftHand.size()) : note);
}

std::optional<Piece> pieceOf(const Graph& graph, const Labels& labels, const Spindle& spindle, const Stage& stage) {
  const auto labelOf = [&](int node) -> const FaceLabel& { return labels.faces()[graph[node].faces[0]]; };
  const FaceLabel& label = labelOf(stage.nodes[0]);
  if (!stage.is(Form::Cylinder) || label.thread.empty() || stage.degrees < 200) return {};
  const ThreadSize size = sizeOf(label.thread);
  Piece piece{label.thread, stage.hollow, stage.nodes, stage.heights, label.threadLength};
  const double diameter = 2 * stage.radii.low;
  if (takesThread(size, diameter, stage.hollow)) {
    // A thread runs out through a lead-in, but not up a countersink.
    const double lead = 1.5 * size.pitch;
    if (stage.heights.low - stage.reach.low <= lead) piece.heights.low = stage.reach.low;
    if (stage.reach.high - stage.heights.high <= lead) piece.heights.high = stage.reach.high;
    return piece;
  }
  // Or else it is the root of a modelled one, between its flanks.
  if (!isNear(diameter, stage.hollow ? size.diameter : minorDiameterOf(size))) return {};
  for (const int root : stage.nodes) {
    for (const Link& link : graph[root].links) {
      if (graph[link.other].surface.isAnalytic() || labelOf(link.other).thread != label.thread) continue;
      piece.nodes.push_back(link.other);
      piece.heights.add(graph[link.other].along(spindle.axis));
    }
  }
  return piece.nodes.size() > stage.nodes.size() ? std::optional(piece) : std::nullopt;
}

/// Whether a shoulder or a floor stops it at its high end.
bool isStopped(const Graph& graph, const Axis& axis, const Piece& piece) {
  return std::ranges::any_of(piece.nodes, [&](int node) {
    return std::ranges::any_of(graph[node].links, [&](const Link& link) {
      const Neighbour stop = beyond(graph, node, link);
      return stop.turn == Turn::Concave && graph[stop.node].surface.isAnalytic() &&
             stop.normal.Dot(axis.direction) < -0.5;
    });
  });
}

}  // namespace

std::vector<Thread> findThreads(const Graph& graph, const Labels& labels) {
  std::vector<Thread> threads;
  for (const Spindle& spindle : graph.once<findSpindles>()) {
    std::vector<Piece> pieces;
    for (const Stage& stage : spindle.stages) {
      const auto piece = pieceOf(graph, labels, spindle, stage);
      if (!piece) continue;
      const auto whole = std::ranges::find_if(pieces, [&](const Piece& other) {
        return other.note == piece->note && other.internal == piece->internal &&
               other.heights.gapTo(piece->heights) < (piece->internal ? kNear : stage.radii.low / 2);
      });
      if (whole == pieces.end()) {
        pieces.push_back(*piece);
      } else {
        append(whole->nodes, piece->nodes);
        whole->heights.add(piece->heights);
      }
    }
    for (const Piece& piece : pieces) {
      const double sense = isStopped(graph, spindle.axis, piece) ? -1 : 1;
      threads.push_back({sizeOf(piece.note).name, piece.internal,
                         spindle.axis.from(endOf(piece.heights, sense), -sense),
                         std::min(lengthOf(piece.heights), piece.noted > 0 ? piece.noted : HUGE_VAL),
                         graph.facesOf(piece.nodes), piece.note.ends_with(kLeftHand)});
    }
  }
  return threads;
}

}  // namespace trammel::features
