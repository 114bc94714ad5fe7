#include <algorithm>

#include "geometry/solids.hpp"
#include "skills/registry.hpp"
#include "skills/sketch.hpp"
#include "skills/tooling.hpp"

namespace trammel {
namespace {

using namespace type;

/// The area on one side of the line, which is carried on at both ends and closed far beyond the body.
Outline sideOf(const Outline& line, double reach, double side) {
  const gp_Pnt2d start = line.front().start().Translated(gp_Vec2d(line.front().startDirection()) * -reach);
  const gp_Pnt2d end = line.back().end().Translated(gp_Vec2d(line.back().endDirection()) * reach);
  const gp_Vec2d away = gp_Vec2d(start, end).Normalized().Rotated(kPi / 2) * 3 * reach * side;
  Outline outline = line;
  for (Segment& segment : outline) segment.names = {{"", "top", segment.names.back().detail}};
  const auto add = [&](const gp_Pnt2d& to, const std::string& role) {
    outline.push_back({lineSegment(outline.back().end(), to).curve, {{"", role, "end"}}});
  };
  add(end, "top");
  add(end.Translated(away), "far");
  add(start.Translated(away), "far");
  add(start, "far");
  add(line.front().start(), "top");
  return outline;
}

std::vector<Body> ribOf(const Args& args, const std::function<Body()>& target) {
  const Body body = target().relabelled([](int /*face*/, FaceLabel& label) { label = {{{"", "end"}}}; });
  const Frame frame = frameOf(args);
  const Outline line = outlineOf(args["path"], false);
  const double thickness = args["thickness"].number();
  const Handle(Geom2d_TrimmedCurve) & middle = line[line.size() / 2].curve;
  const gp_Pnt onLine = frame.at(middle->Value((middle->FirstParameter() + middle->LastParameter()) / 2));
  for (const double side : {1.0, -1.0}) {
    const Body slab =
        extruded(Profile(sideOf(line, reachPast(body.box(), onLine), side)), frame.raised(-thickness / 2), thickness)
            .renamedFaces([](FaceName& name) {
              if (name.detail.empty()) name = {"", "side", name.role == "top" ? "front" : "back"};
            });
    for (const Body& piece : piecesOf(combine(slab, {body}, Mode::Cut).body)) {
      if (piece.facesNamed({"", "far"}).empty() && distanceTo(piece.shape(), onLine) < kSameLength) return {piece};
    }
  }
  throw Error("nothing_to_reach",
              "On neither side of the line at " + show(onLine) + " does " + body.name +
                  " enclose a space across the rib's whole thickness",
              "Both ends of the line must lead into the body, as across the inside of a corner.");
}

Outcome rib(const Call& call) { return applyTools(call["body"].body(), toolsOf(call, ribOf), Mode::Add); }

}  // namespace

Skills ribSkills() {
  return {{Level::Feature,
           {"rib",
            "A web or gusset that fills the space between an open line and the body, centred on the line's plane",
            Arguments{required("body", body()),
                      required("path", pathType(), "The rib's free edge; its ends are carried on to the body"),
                      required("thickness", length())} +
                planeArguments() + copyArguments(),
            R"({"body": "plate", "plane": "YZ", "offset": 10, "thickness": 2, "path": [[4, 12], [11, 5]]})",
            {"path", "thickness"}},
           "top (the free edge), side",
           rib}};
}

}  // namespace trammel
