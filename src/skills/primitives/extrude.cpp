// `extrude`, and `pocket`, which is an extrusion cut into a face.
#include <algorithm>

#include "geometry/solids.hpp"
#include "geometry/sweep.hpp"
#include "geometry/taper.hpp"
#include "skills/registry.hpp"
#include "skills/sketch.hpp"
#include "skills/tooling.hpp"

namespace trammel {
namespace {

using namespace type;

Argument untilArgument() {
  return optional(
      "until", either({choice({"through", "next"}), faces()}),
      "Through all of the body; to the next material, or for a cut through the first wall; or to a flat face's plane");
}

Argument taperArgument() {
  return optional("taper", angle(), "Degrees by which each side leans in, away from the plane; negative leans out");
}

Frame reversed(const Frame& frame) { return {frame.origin, frame.u, frame.v, -frame.normal}; }

Body toPlane(const Profile& profile, Frame frame, const Frame& end, double taper) {
  const double slope = end.normal.Dot(frame.normal);
  const Bnd_Box box = tightBox(profile.shape());
  const auto [low, high] = extentAlong(profile.placed(frame.placement()).shape(), {end.origin, end.normal});
  if (std::abs(slope) < 0.01 || (low < kSameLength && high > -kSameLength)) {
    throw Error("nothing_to_reach", "The until face's plane is parallel to the extrusion, or meets the profile",
                "Choose a face that lies ahead of the whole profile.");
  }
  if (low * slope > 0) frame = reversed(frame);
  const double farthest = std::max(std::abs(low), std::abs(high)) / std::abs(slope);
  if (std::abs(slope) > 1 - 1e-12) return extruded(profile, frame, farthest, taper);
  const Body longer = extruded(profile, frame, farthest + 0.01 * diagonalOf(box), taper);
  return combine(longer, {halfSpace(low > 0 ? reversed(end) : end, reachPast(longer.box(), end.origin), "top")},
                 Mode::Cut)
      .body;
}

Body until(const Args& args, const Profile& profile, Frame frame, const std::function<Body()>& target, bool cuts) {
  const double taper = args["taper"].numberOr(0);
  if (args["until"].json().is_object()) return toPlane(profile, frame, planeOf(args["until"].selection()), taper);
  const Body body = target();
  auto [behind, ahead] = extentAlong(body.shape(), {frame.origin, frame.normal});
  if (args["symmetric"] && args["until"].is("through")) return extruded(profile, frame.raised(behind), ahead - behind);
  args.atMostOneOf({"symmetric", "until"});
  // A cut from a face goes into the body; anything else follows the normal, unless the body is wholly behind.
  if ((cuts && args["on"]) || ahead < kSameLength) {
    frame = reversed(frame);
    ahead = -behind;
  }
  if (ahead < kSameLength)
    throw Error("nothing_to_reach", "None of " + body.name + " lies along " + show(frame.normal),
                "Check the plane and its offset.");
  if (args["until"].is("through")) return extruded(profile, frame, ahead, taper);
  const Body tool = extruded(profile, frame, ahead + 1, taper);
  return cuts ? throughFirstWall(tool, body, frame) : upToMaterial(tool, body, frame);
}

std::vector<Body> extrude(const Args& args, const std::function<Body()>& target) {
  const Frame frame = frameOf(args);
  const Profile profile = profileOf(args["profile"], !frame.isRightHanded());
  const std::string extent = args.oneOf({"distance", "to", "until"});
  if (args["from"] && extent != "to")
    throw Error("conflicting_arguments", "from goes with to", "Use offset to shift the start.");
  for (const char* field : {"until", "symmetric", "taper"}) args.atMostOneOf({"twist", field});
  args.atMostOneOf({"round", "until"});
  if (args["center"]) args.oneOf({"twist"});
  if (args["round"]) args.oneOf({"taper"});
  if (extent == "until") return {until(args, profile, frame, target, args["mode"].is("cut"))};
  double start = 0;
  double distance = args["distance"].numberOr(0);
  if (extent == "to") {
    args.atMostOneOf({"symmetric", "to"});
    // World coordinates where the plane is square to an axis, and otherwise distances from the plane.
    const gp_Dir axis = positive(frame.normal);
    const bool square = std::max({axis.X(), axis.Y(), axis.Z()}) > 1 - 1e-12;
    const auto heightAt = [&](double value) { return square ? frame.heightOf(axis.XYZ() * value) : value; };
    start = args["from"] ? heightAt(args["from"].number()) : 0;
    distance = heightAt(args["to"].number()) - start;
  }
  if (std::abs(distance) < kSameLength)
    throw Error("bad_value", "The extrusion has no length", "Give a distance other than 0.");
  const double taper = args["taper"].numberOr(0);
  if (args["twist"].numberOr(0) != 0) {
    const gp_Ax1 axis(frame.at(args["center"] ? args["center"].uv() : gp_Pnt2d(), start),
                      distance > 0 ? frame.normal : -frame.normal);
    return {twisted(profile.placed(frame.raised(start).placement()), axis, std::abs(distance), args["twist"].number())};
  }
  const auto pushed = [&](double by) {
    return (args["round"] ? taperedRound : extruded)(profile, frame.raised(start), by, taper);
  };
  if (!args["symmetric"]) return {pushed(distance)};
  if (taper == 0) return {extruded(profile, frame.raised(-distance / 2), distance)};
  const Body back =
      pushed(-distance / 2).renamedFaces([](FaceName& name) { name.role = name.role == "top" ? "bottom" : name.role; });
  return {combine(pushed(distance / 2), {back}, Mode::Add).body};
}

std::vector<Body> pocketTool(const Args& args, const std::function<Body()>& target) {
  const Frame frame = planeOf(args["on"].selection());
  const Profile profile = profileOf(args["profile"], !frame.isRightHanded());
  const Body tool = args.oneOf({"depth", "until"}) == "depth"
                        ? extruded(profile, frame, -args["depth"].number(), args["taper"].numberOr(0))
                        : until(args, profile, frame, target, true);
  return {tool.renamedFaces([](FaceName& name) {
    if (name.role == "bottom") name.role = "start";
    if (name.role == "top") name.role = "bottom";
    if (name.role == "side") name.role = "wall";
  })};
}

Outcome pocket(const Call& call) {
  call.select("on");
  const std::vector<Body> tools = toolsOf(call, pocketTool);
  Outcome outcome = applyTools(call["body"].body(), tools, Mode::Cut);
  if (call["depth"] && outcome.bodies[0].facesNamed({call.id(), "bottom"}).empty())
    outcome.notes.emplace_back("it is deep enough to break right through");
  return outcome;
}

}  // namespace

Skills extrudeSkills() {
  return {
      solidSkill(
          {"extrude",
           "A profile pushed along its plane's normal. To cut into a face, make distance negative or use pocket",
           Arguments{required("profile", profileType())} + planeArguments() +
               Arguments{optional("distance", number()), optional("symmetric", flag(), "Half of distance each way"),
                         optional("from", number(),
                                  "With to, instead of distance: world coordinates along the normal's axis"),
                         optional("to", number()), untilArgument(), taperArgument(),
                         optional("round", flag(), "A taper rounds the corners that it opens"),
                         optional("twist", angle(), "Degrees that it turns on the way, right-handed"),
                         optional("center", uv(), "What it twists about; [0, 0] unless given")},
           R"({"body": "plate", "mode": "add", "plane": "XZ", "from": -15, "to": -11, "profile": [{"path": [[-8, 5], [8, 5], [0, 14]]}]})",
           {"profile", "distance"}},
          "top (the far cap), bottom, side (all of them), and among those corner (rounded corners) and the profile's "
          "own names",
          extrude),
      {Level::Feature,
       {"pocket",
        "A profile cut into a flat face",
        Arguments{required("body", body()), required("on", faces()), expectArgument(),
                  required("profile", profileType()), optional("depth", length()), untilArgument(), taperArgument()} +
            copyArguments(),
        R"({"body": "plate", "on": "plate.top", "depth": 2, "profile": [{"rect": [20, 6], "radius": 2, "at": [0, -9]}]})",
        {"on", "profile", "depth"}},
       "bottom (the floor), wall, corner",
       pocket},
  };
}

}  // namespace trammel
