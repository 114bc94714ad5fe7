// Features of shafts and bores. Places along the axis are world coordinates.
#include <algorithm>

#include <gp.hxx>

#include "geometry/solids.hpp"
#include "skills/features/round_face.hpp"
#include "skills/registry.hpp"
#include "skills/tooling.hpp"
#include "standards/fits.hpp"
#include "standards/keys.hpp"

namespace trammel {
namespace {

using namespace type;

std::vector<Body> grooveTool(const Args& args, const std::function<Body()>& /*target*/) {
  const RoundFace face = roundFaceOf(args["on"].selection());
  const double floor = args.oneOf({"depth", "diameter"}) == "diameter"
                           ? args["diameter"].number() / 2
                           : face.radius + (face.isBore ? 1 : -1) * args["depth"].number();
  if (floor < kSameLength || (floor - face.radius) * (face.isBore ? 1 : -1) < kSameLength) {
    throw Error("bad_value",
                "A groove down to Ø" + show(2 * floor) + " does not fit a " + (face.isBore ? "bore" : "shaft") +
                    " of Ø" + show(2 * face.radius),
                "Change its depth.");
  }
  const double low = args["at"].number() - args["width"].number() / 2;
  const double high = low + args["width"].number();
  if (low < face.low - kSameLength || high > face.high + kSameLength) {
    throw Error("bad_value",
                "The groove runs from " + show(low) + " to " + show(high) + ", and the face from " + show(face.low) +
                    " to " + show(face.high),
                "Move it onto the face.");
  }
  // It starts a little off the face, since a tool that only touches a round face cuts less reliably.
  const double mouth = face.radius * (face.isBore ? 0.99 : 1);
  return {turned({{mouth, low, "start"}, {floor, low, "wall"}, {floor, high, "bottom"}, {mouth, high, "wall"}})
              .moved(placementOn(face.axis))};
}

Outline keyOutline(double low, double high, double width, bool roundLow, bool roundHigh) {
  const double half = width / 2;
  const double from = low + (roundLow ? half : 0);
  const double to = high - (roundHigh ? half : 0);
  if (to - from < kSameLength)
    throw Error("bad_value", "The keyway is too short for its width of " + show(width),
                "Lengthen it, or make its ends square.");
  const auto end = [&](double at, double tip, double sign, bool round) {
    return (round ? arcThrough({at, -sign * half}, {tip, 0}, {at, sign * half})
                  : lineSegment({at, -sign * half}, {at, sign * half}))
        .curve;
  };
  return {{lineSegment({from, -half}, {to, -half}).curve, {{"", "wall", "0"}}},
          {end(to, high, 1, roundHigh), {{"", "end", "high"}}},
          {lineSegment({to, half}, {from, half}).curve, {{"", "wall", "1"}}},
          {end(from, low, -1, roundLow), {{"", "end", "low"}}}};
}

KeySize keySizeOf(const Args& args, const RoundFace& face) {
  KeySize key = args["width"] && args["depth"] ? KeySize{} : keyForShaft(2 * face.radius);
  key.width = args["width"].numberOr(key.width);
  key.shaftDepth = key.hubDepth = args["depth"].numberOr(face.isBore ? key.hubDepth : key.shaftDepth);
  if (key.width >= 2 * face.radius || (!face.isBore && key.shaftDepth >= face.radius)) {
    throw Error("bad_value",
                "A keyway " + show(key.width) + " wide and " + show(key.shaftDepth) + " deep does not fit Ø" +
                    show(2 * face.radius),
                "Make it smaller.");
  }
  return key;
}

std::vector<Body> keywayTool(const Args& args, const std::function<Body()>& /*target*/) {
  const Selection selected = args["on"].selection();
  const RoundFace face = roundFaceOf(selected);
  const KeySize key = keySizeOf(args, face);
  const gp_Dir& axis = face.axis.Direction();
  const gp_Dir towards =
      args["side"] ? args["side"].direction() : (axis.IsParallel(gp::DZ(), 0.1) ? gp::DX() : gp::DZ());
  if (towards.IsParallel(axis, 0.1))
    throw Error("bad_value", "side lies along the axis", "Give a direction across it.");
  const gp_Dir outwards = axis.Crossed(towards).Crossed(axis);
  // With no end given it runs out, through any chamfer.
  Shapes span = selected.shapes();
  for (const int neighbour : selected.body.part->neighboursOf(selected.items[0])) {
    if (geometryOf(selected.body.face(neighbour)) == "cone" || geometryOf(selected.body.face(neighbour)) == "torus")
      span.push_back(selected.body.face(neighbour));
  }
  const auto [first, last] = extentAlong(compoundOf(span), face.axis);
  const auto [low, high] = std::minmax({args["from"].numberOr(first), args["to"].numberOr(last)});
  const bool round = args["ends"] ? args["ends"].is("round") : !face.isBore;
  const Profile outline(
      keyOutline(low, high, key.width, round && low > first + kSameLength, round && high < last - kSameLength));
  const Frame frame{face.axis.Location(), axis, outwards.Crossed(axis), outwards};
  const double floor = face.isBore ? face.radius + key.hubDepth : face.radius - key.shaftDepth;
  const double start = face.isBore ? 0 : face.radius * 1.001;
  return {extruded(outline, frame.raised(start), floor - start).renamedFaces([](FaceName& name) {
    if (name.role == "bottom") name.role = "start";
    if (name.role == "top") name.role = "bottom";
  })};
}

Outcome groove(const Call& call) {
  call.select("on");
  return applyTools(call["body"].body(), toolsOf(call, grooveTool), Mode::Cut);
}

Outcome keyway(const Call& call) {
  const KeySize key = keySizeOf(call.args(), roundFaceOf(call.select("on")));
  Outcome outcome = applyTools(call["body"].body(), toolsOf(call, keywayTool), Mode::Cut);
  outcome.notes.push_back(show(key.width) + " wide and " + show(key.shaftDepth) + " deep");
  return outcome;
}

Outcome fit(const Call& call) {
  const Selection faces = call.select("on");
  const std::string& grade = call["class"].text();
  Outcome outcome;
  for (const int face : faces.items) {
    const RoundFace round = roundFaceOf({faces.body, Entity::Face, {face}});
    const Limits limits = fitLimits(2 * round.radius, grade);
    if (limits.hole != round.isBore) {
      throw Error("bad_value",
                  grade + " is a " + (limits.hole ? "hole" : "shaft") + "'s class, and " + faces.body.nameOf(face) +
                      " is not one",
                  "Holes take capitals (H7) and shafts small letters (g6).");
    }
    outcome.notes = {"Ø" + show(2 * round.radius) + " " + grade + " is " + show(2 * round.radius + limits.lower) +
                     " to " + show(2 * round.radius + limits.upper)};
  }
  outcome.bodies = {faces.body.relabelled([&](int face, FaceLabel& label) {
    if (std::ranges::binary_search(faces.items, face)) label.fit = grade;
  })};
  return outcome;
}

}  // namespace

Skills shaftSkills() {
  const Arguments onRound = {required("body", body()), required("on", faces(), "A shaft's side or a bore's wall"),
                             expectArgument()};
  return {
      {Level::Feature,
       {"groove", "A square groove right round a shaft or bore",
        onRound +
            Arguments{required("at", number(), "The coordinate of its middle along the axis"),
                      required("width", length()), optional("depth", length()),
                      optional("diameter", length(), "Of its floor, instead of depth")} +
            copyArguments(),
        R"({"body": "plate", "on": "boss.side", "at": 14, "width": 1.1, "depth": 0.5})"},
       "bottom, wall",
       groove},
      {Level::Feature,
       {"keyway", "A keyway in a shaft or hub, sized for the diameter by DIN 6885 unless width and depth are given",
        onRound +
            Arguments{optional("from", number(), "Coordinates along the axis; an end left out runs out"),
                      optional("to", number()), optional("side", direction(), "Z, or X on an upright axis"),
                      optional("width", length()),
                      optional("depth", length(), "From the cylinder, at the keyway's middle"),
                      optional("ends", choice({"round", "square"}), "Round in a shaft unless given")} +
            copyArguments(),
        R"({"body": "plate", "on": "boss.side", "from": 7, "to": 15})"},
       "bottom, wall, end",
       keyway},
      {Level::Feature,
       {"fit", "Notes an ISO 286 tolerance class on round faces, which keep their nominal size",
        onRound + Arguments{required("class", text(), "H7, g6, ...")},
        R"({"body": "plate", "on": "boss.side", "class": "g6"})"},
       "",
       fit},
  };
}

}  // namespace trammel
