#include "geometry/thread.hpp"

#include <algorithm>

#include "geometry/solids.hpp"
#include "skills/features/round_face.hpp"
#include "skills/registry.hpp"
#include "skills/tooling.hpp"
#include "standards/threads.hpp"

namespace trammel {
namespace {

using namespace type;

constexpr double kMostTurns = 200;

void requireSize(const RoundFace& face, const ThreadSize& size) {
  const double diameter = 2 * face.radius;
  if (takesThread(size, diameter, face.isBore)) return;
  throw Error("thread_size",
              size.name + " does not suit a " + (face.isBore ? "bore" : "shaft") + " of Ø" + show(diameter),
              "Make it Ø" + show(face.isBore ? size.tapDrill : size.diameter) + ", or choose another thread.");
}

/// The groove's section, reaching a little past the face so that the two cross cleanly.
std::vector<ThreadCorner> grooveSection(const RoundFace& face, const ThreadSize& size) {
  const double floor = (face.isBore ? size.diameter : minorDiameterOf(size)) / 2;
  const double mouth = face.radius + (face.isBore ? -1 : 1) * size.pitch / 25;
  const double floorHalf = size.pitch / (face.isBore ? 16 : 8);
  const double mouthHalf = floorHalf + std::abs(mouth - floor) * std::tan(30 * kDegree);
  return {{floor, -floorHalf, "root"},
          {floor, floorHalf, "flank"},
          {mouth, mouthHalf, "start"},
          {mouth, -mouthHalf, "flank"}};
}

/// How far past an end of the face the groove runs: out through a chamfer, and not at all into a shoulder or floor.
double runOut(const Selection& faces, const RoundFace& round, double end, double pitch) {
  double beyond = 0;
  for (const int face : faces.items) {
    for (const int edge : faces.body.part->edgesOf(face)) {
      if (std::abs(distanceAlong(round.axis, middleOf(faces.body.edge(edge))) - end) > kSameLength) continue;
      const auto [first, second] = faces.body.part->edges()[edge].faces;
      if (cornerAt(*faces.body.part, edge) == Corner::Concave) return 0;
      const auto [low, high] = extentAlong(faces.body.face(first == face ? second : first), round.axis);
      const bool bevel = axisOf(faces.body.face(first == face ? second : first)).has_value();
      beyond = std::max(beyond, (bevel ? std::min(high - low, 2 * pitch) : 0) + pitch / 37);
    }
  }
  return beyond;
}

struct Cutting {
  std::string id;
  std::string note;
  RoundFace face;
  ThreadSize size;
  bool leftHanded;

  /// The groove crosses the frame's X at whole pitches along the axis, or for a bore half way between, so that a screw
  /// and its nut mesh where they are drawn.
  Body solid(Screwed kind, std::vector<ThreadCorner> section, double start, double end) const {
    for (ThreadCorner& corner : section)
      corner.height += std::remainder((face.isBore ? size.pitch / 2 : 0) - start, size.pitch);
    Body made = screwed(kind, section, size.pitch, end - start, leftHanded)
                    .moved(placementOn({along(face.axis, start), face.axis.Direction()}));
    made.name = id;
    return made.relabelled([&](int /*face*/, FaceLabel& label) {
      label.names[0].path = id;
      label.thread = note;
    });
  }

  /// Where the shaft is a plain, solid cylinder, swaps that length for a sewn rod. It is the same solid as cutting the
  /// groove gives, without intersecting every turn.
  std::optional<Body> asRod(const Selection& faces, double low, double high) const {
    const double around = 2 * kPi * face.radius;
    if (std::abs(areaOf(compoundOf(faces.shapes())).amount / (around * (face.high - face.low)) - 1) > 1e-7)
      return std::nullopt;
    const Body blank = turned({{0, low, ""}, {face.radius, low, "end"}, {face.radius, high, "end"}, {0, high, "end"}})
                           .moved(placementOn(face.axis))
                           .renamedFaces([&](FaceName& name) { name.path = id; });
    const auto [rest, removed] = combine(faces.body, {blank}, Mode::Cut);
    if (removed[0] < blank.volume() * (1 - 1e-7)) return std::nullopt;
    const ThreadCorner floor = grooveSection(face, size)[1];
    const double crest = floor.height + (face.radius - floor.radius) * std::tan(30 * kDegree);
    const Body rod = solid(Screwed::Rod,
                           {{floor.radius, -floor.height, "root"},
                            floor,
                            {face.radius, crest, "crest"},
                            {face.radius, size.pitch - crest, "flank"}},
                           low, high);
    const Body named = rod.relabelled([&](int index, FaceLabel& label) {
      if (label.names[0].role == "crest") label = faces.body.label(faces.items[0]);
      if (label.names[0].role != "end") return;
      // A free end keeps the name that it had.
      const gp_Pnt middle = along(face.axis, distanceAlong(face.axis, areaOf(rod.face(index)).centre));
      for (const int neighbour : faces.body.part->neighboursOf(faces.items[0])) {
        if (distanceTo(faces.body.face(neighbour), middle) < kSameLength) label = faces.body.label(neighbour);
      }
    });
    const Body result = rest.part->faceCount() == 0 ? faces.body.reshaped(named)
                                                    : combine(rest, {named}, Mode::Add, Merging::None).body;
    return !result.part->fault() && result.part->solidCount() == faces.body.part->solidCount() ? std::optional(result)
                                                                                               : std::nullopt;
  }
};

Outcome threadFace(const Call& call, const Selection& faces, const ThreadSize& size) {
  const RoundFace face = roundFaceOf(faces);
  requireSize(face, size);
  const auto [low, high] = std::minmax({call["from"].numberOr(face.low), call["to"].numberOr(face.high)});
  if (low < face.low - 2 * size.pitch || high > face.high + 2 * size.pitch || high - low < size.pitch) {
    throw Error("bad_value",
                "The thread runs from " + show(low) + " to " + show(high) + ", and the face from " + show(face.low) +
                    " to " + show(face.high),
                "Keep it on the face, and at least a pitch long.");
  }
  const bool whole = low < face.low + kSameLength && high > face.high - kSameLength;
  const std::string note = size.name + (call["hand"].is("left") ? " LH" : "");
  if (!call["modelled"]) {
    return {.bodies = {faces.body.relabelled([&](int index, FaceLabel& label) {
              if (!std::ranges::binary_search(faces.items, index)) return;
              label.thread = note;
              label.threadLength = whole ? 0 : high - low;
              label.names.push_back({call.id(), "face"});
            })},
            .notes = {"noted as " + note + ", " + show(high - low) + " long"}};
  }
  if (high - low > kMostTurns * size.pitch)
    throw Error("limit", "A modelled thread has at most " + show(kMostTurns) + " turns", "Leave it noted.");
  const double start = low > face.low + kSameLength ? low : face.low - runOut(faces, face, face.low, size.pitch);
  const double end = high < face.high - kSameLength ? high : face.high + runOut(faces, face, face.high, size.pitch);
  const Cutting cutting{call.id(), note, face, size, call["hand"].is("left")};
  const bool isBevelled = std::max(face.low - start, end - face.high) > size.pitch / 10;
  if (const auto rod = face.isBore || isBevelled
                           ? std::nullopt
                           : cutting.asRod(faces, std::max(low, face.low), std::min(high, face.high)))
    return {{*rod}};
  return applyTools(faces.body, {cutting.solid(Screwed::Ridge, grooveSection(face, size), start, end)}, Mode::Cut,
                    Merging::None);
}

Outcome thread(const Call& call) {
  const ThreadSize size = threadSize(call["standard"].text());
  const Selection selected = call.select("on");
  // Each axis has a thread of its own, as in a pattern of holes.
  std::vector<gp_Ax1> axes;
  for (const int face : selected.items) {
    const gp_Ax1 axis = roundFaceOf({selected.body, Entity::Face, {face}}).axis;
    if (std::ranges::none_of(axes, [&](const gp_Ax1& other) { return other.IsCoaxial(axis, kSameAngle, kSameLength); }))
      axes.push_back(axis);
  }
  const FaceName chosen{"#", "chosen"};
  Outcome outcome{{selected.body.relabelled([&](int face, FaceLabel& label) {
    if (std::ranges::binary_search(selected.items, face)) label.names.push_back(chosen);
  })}};
  for (const gp_Ax1& axis : axes) {
    Selection faces{outcome.bodies[0], Entity::Face, outcome.bodies[0].facesNamed(chosen)};
    std::erase_if(faces.items, [&](int face) {
      return !axisOf(faces.body.face(face)).value_or(gp_Ax1()).IsCoaxial(axis, kSameAngle, kSameLength);
    });
    outcome = threadFace(call, faces, size);
  }
  outcome.bodies[0] =
      outcome.bodies[0].relabelled([&](int /*face*/, FaceLabel& label) { std::erase(label.names, chosen); });
  return outcome;
}

}  // namespace

Skills threadSkills() {
  return {{Level::Feature,
           {"thread",
            "A screw thread on a shaft of its major diameter or a bore of its tap drill's. It is only noted on the "
            "face unless modelled",
            {required("body", body()), required("on", faces()), expectArgument(),
             required("standard", text(), R"("M8", "M8x1", "1/4-20")"),
             optional("from", number(), "Coordinates along the axis; the whole face unless given"),
             optional("to", number()), optional("hand", choice({"right", "left"})),
             optional("modelled", flag(), "Cuts the basic 60° profile")},
            R"({"body": "plate", "on": "boss.side", "standard": "M10"})"},
           "face when noted; flank, root and end when modelled",
           thread}};
}

}  // namespace trammel
