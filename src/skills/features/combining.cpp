// Skills that join bodies or part them.
#include "skills/registry.hpp"
#include "skills/sketch.hpp"
#include "skills/tooling.hpp"

namespace trammel {
namespace {

using namespace type;

Outcome boolean(const Call& call) {
  const Body& body = call["body"].body();
  const std::vector<Body> tools = call["tools"].bodies();
  for (const Body& tool : tools) {
    if (tool.name == body.name)
      throw Error("bad_value", body.name + " is both the body and a tool", "Name other bodies as tools.");
  }
  Outcome outcome = applyTools(body, tools, modeOf(call["mode"]), call["unmerged"] ? Merging::None : Merging::Faces);
  for (const Body& tool : tools) {
    if (!call["keep"]) outcome.removed.push_back(tool.name);
  }
  return outcome;
}

Outcome split(const Call& call) {
  const Body& body = call["body"].body();
  call.args().oneOf({"plane", "on"});
  const Frame plane = frameOf(call.args());
  const auto [behind, ahead] = extentAlong(body.shape(), {plane.origin, plane.normal});
  if (behind > -kSameLength || ahead < kSameLength) {
    throw Error("no_effect",
                "The plane misses " + body.name + ", which lies from " + show(behind) + " to " + show(ahead) +
                    " along its normal",
                "Change the offset.");
  }
  const auto side = [&](Mode mode, const std::string& role) {
    const Body front = halfSpace(plane, reachPast(body.box(), plane.origin), role).renamedFaces([&](FaceName& name) {
      name.path = call.id();
    });
    return combine(body, {front}, mode).body;
  };
  if (call["keep"].is("front")) return {{side(Mode::Intersect, "face")}};
  Outcome outcome{{side(Mode::Cut, "face")}};
  if (call["keep"].is("back")) return outcome;
  outcome.bodies.push_back(side(Mode::Intersect, "bottom"));
  outcome.bodies[1].name = call.id();
  return outcome;
}

}  // namespace

Skills combiningSkills() {
  return {
      {Level::Feature,
       {"boolean",
        "Adds, cuts or intersects other bodies",
        {required("body", body()), required("mode", choice({"add", "cut", "intersect"})),
         required("tools", either({list(bodies()), bodies()})),
         optional("keep", flag(), "Leaves the tools in the model"),
         optional("unmerged", flag(), "Faces that come to lie in one surface stay apart")},
        R"({"body": "plate", "mode": "add", "tools": ["lid"]})"},
       "",
       boolean},
      {Level::Feature,
       {"split",
        "Parts a body at a plane. With both kept, what lies in front, along the normal, becomes a body named by the "
        "step",
        Arguments{required("body", body())} + planeArguments() +
            Arguments{optional("keep", choice({"both", "back", "front"}), "", "both")},
        R"({"body": "plate", "plane": "YZ", "offset": 15})",
        {"body", "plane"}},
       "face; on the new body, bottom",
       split},
  };
}

}  // namespace trammel
