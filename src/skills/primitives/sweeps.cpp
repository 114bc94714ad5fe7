// Profiles carried round an axis, along a path, or from one to the next.
#include "geometry/solids.hpp"
#include "geometry/sweep.hpp"
#include "skills/nurbs.hpp"
#include "skills/registry.hpp"
#include "skills/sketch.hpp"
#include "skills/tooling.hpp"

namespace trammel {
namespace {

using namespace type;

Body revolve(const Args& args) {
  const double angle = args["angle"].number();
  if (std::abs(angle) < 1e-3 || std::abs(angle) > 360)
    throw Error("bad_value", "The angle " + show(angle) + " is 0 or beyond a full turn", "Give up to 360 either way.");
  const gp_Ax1 axis = args["axis"].axis();
  Frame frame = frameOf(args);
  if (!args["plane"] && !args["on"] && axis.Direction().IsParallel(frame.normal, kSameAngle)) {
    frame = Frame::through({0, 0, 0}, {0, -1, 0}).raised(args["offset"].numberOr(0));
  }
  return revolved(profileOf(args["profile"]), frame, axis, angle);
}

TopoDS_Wire spineOf(const Args& path) {
  const std::vector<Args> items = path.items();
  if (!items[0].json().is_array()) throw Error("bad_path", "A path must start at a point", "Begin with [x, y, z].");
  Spine spine(items[0].point());
  for (const Args& item : std::span(items).subspan(1)) {
    if (item.json().is_array()) {
      spine.lineTo(item.point(), 0);
      continue;
    }
    const std::string move = item.oneOf({"at", "to", "by", "spline", "nurbs"});
    item.atMostOneOf({"spline", "nurbs", "through", "radius"});
    if (move == "nurbs") {
      spine.follow(nurbsCurve(item["nurbs"], spine.end()));
      continue;
    }
    if (move == "spline") {
      std::vector<gp_Pnt> points;
      for (const Args& point : item["spline"].items()) points.push_back(point.point());
      spine.splineThrough(points);
      continue;
    }
    const gp_Pnt to = move == "by" ? spine.end().Translated(item["by"].vector()) : item[move.c_str()].point();
    if (item["through"]) {
      spine.arcTo(item["through"].point(), to);
    } else {
      spine.lineTo(to, item["radius"].numberOr(0));
    }
  }
  return spine.wire();
}

Carriage carriageOf(const Args& args) {
  args.atMostOneOf({"frame", "guide"});
  Carriage carriage;
  if (args["frame"])
    carriage.turning = args["frame"].is("frenet") ? Carriage::Turning::Frenet : Carriage::Turning::None;
  if (args["corners"].is("round")) carriage.corners = BRepBuilderAPI_RoundCorner;
  if (args["corners"].is("sheared")) carriage.corners = BRepBuilderAPI_Transformed;
  if (args["guide"]) carriage.guide = spineOf(args["guide"]);
  return carriage;
}

Body sweep(const Args& args) {
  for (const char* field : {"sections", "frame", "corners", "guide"}) args.atMostOneOf({"helix", field});
  const bool alongPath = args.oneOf({"helix", "path"}) == "path";
  if (args.oneOf({"profile", "sections"}) == "sections") {
    std::vector<Profile> placed;
    for (const Args& section : args["sections"].items())
      placed.push_back(profileOf(section["profile"]).placed(frameOf(section).placement()));
    return swept(placed, spineOf(args["path"]), carriageOf(args));
  }
  const Profile profile = profileOf(args["profile"]);
  if (alongPath) return swept(profile, spineOf(args["path"]), carriageOf(args));
  const Args helix = args["helix"];
  const Body coil = swept(profile, Helix{helix["diameter"].number() / 2, helix["pitch"].number(),
                                         helix["turns"].number(), helix["hand"].is("left")});
  return helix["at"] ? coil.moved(translation(helix["at"].vector())) : coil;
}

Body loft(const Args& args) {
  std::vector<Section> sections;
  const std::vector<Args> given = args["sections"].items();
  for (const Args& section : given) {
    Frame frame = frameOf(section);
    const bool isPoint = section.oneOf({"profile", "point"}) == "point";
    if (isPoint && ((&section != &given.front() && &section != &given.back()) ||
                    (given.size() == 2 && !sections.empty() && sections[0].profile.isEmpty()))) {
      throw Error("loft_failed", "Only the first or last section may be a point, and one must be a profile",
                  "Give it a profile.");
    }
    if (isPoint) frame.origin = frame.at(section["point"].uv());
    if (!sections.empty() && frame.normal.IsParallel(sections.back().frame.normal, kSameAngle) &&
        std::abs(frame.heightOf(sections.back().frame.origin)) < kSameLength) {
      throw Error("loft_failed", "Two sections in a row lie in one plane", "Give each its own offset.");
    }
    sections.push_back({isPoint ? Profile() : profileOf(section["profile"]), frame});
  }
  if (sections.size() < 2) throw Error("loft_failed", "A loft needs two sections", "Add one.");
  return lofted(sections, bool(args["ruled"]) || sections.size() == 2, bool(args["uniform"]));
}

}  // namespace

Skills sweepSkills() {
  const Argument profile = required("profile", profileType());
  const Type move =
      object({optional("at", xyz()), optional("to", xyz()), optional("by", xyz()), optional("radius", quantity()),
              optional("through", xyz()), optional("spline", list(xyz())), nurbsArgument(xyz())});
  const Type path = list(either({xyz(), move}));
  const Type placed =
      object({profile, optional("plane", plane()), optional("on", faces()), optional("offset", number())});
  const Type helix = object({required("diameter", length()), required("pitch", length()), required("turns", positive()),
                             optional("hand", choice({"right", "left"})), optional("at", xyz())});
  const Type section = object({optional("profile", profileType()), optional("point", uv()), optional("plane", plane()),
                               optional("on", faces()), optional("offset", number())});
  return {
      solidSkill(
          {"revolve",
           "A profile turned about an axis in its plane. About Z, the plane is XZ unless given: u is the radius and v "
           "is Z",
           Arguments{profile} + planeArguments() +
               Arguments{optional("axis", axis(), "", "Z"), optional("angle", angle(), "Right-handed", 360)},
           R"({"plane": "XZ", "axis": "Z", "profile": [{"path": [[5, 40], [12, 40], [12, 43], {"at": [5, 50], "name": "taper"}]}]})"},
          "side, corner and the profile's own names; for part of a turn, bottom and top", revolve),
      solidSkill({"sweep",
                  "A profile held normal to a path, with its origin on it",
                  {optional("profile", profileType()), optional("path", path, "As a profile's path, in space"),
                   optional("helix", helix, "About Z, starting on +X, with u outwards"),
                   optional("sections", list(placed), "Instead of profile: one or more that stay where they are drawn"),
                   optional("frame", choice({"frenet", "fixed"}),
                            "It turns with the path's bends, or not at all; else as little as it can"),
                   optional("guide", path, "A second path, towards which it keeps turned"),
                   optional("corners", choice({"mitred", "round", "sheared"}), "Mitred unless given")},
                  R"({"profile": [{"circle": 4}], "path": [[0, 0, 40], {"at": [0, 0, 60], "radius": 8}, [25, 0, 60]]})",
                  {"profile", "path"}},
                 "side, bottom (the start), top", sweep),
      solidSkill(
          {"loft",
           "A solid through two or more sections",
           {required("sections", list(section)),
            optional("ruled", flag(), "Straight from each section to the next, not smooth"),
            optional("uniform", flag(), "A cubic that takes the sections as evenly spaced")},
           R"({"sections": [{"offset": 40, "profile": [{"rect": [20, 20]}]}, {"offset": 60, "profile": [{"circle": 10}]}]})"},
          "side, bottom (the first), top", loft),
  };
}

}  // namespace trammel
