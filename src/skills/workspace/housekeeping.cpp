// Skills that move, copy, rename and delete whole bodies.
#include "skills/instances.hpp"
#include "skills/registry.hpp"

namespace trammel {
namespace {

using namespace type;

Outcome move(const Call& call) {
  if (!call["rotate"]) call.args().oneOf({"rotate", "by"});
  Outcome outcome;
  for (const Body& body : call["body"].bodies()) outcome.bodies.push_back(body.moved(motionOf(call.args())));
  return outcome;
}

Outcome copy(const Call& call) {
  gp_Trsf image;
  if (call["mirror"]) image.SetMirror(call["mirror"].plane().axes().Ax2());
  return {instancesOf(call["body"], call.id(), motionOf(call.args()) * image)};
}

Outcome rename(const Call& call) {
  const Body& body = call["body"].body();
  const std::string name = call["to"] ? call["to"].text() : call.id();
  if (!isStepId(name) || name == body.name)
    throw Error("bad_value", quote(name) + " cannot be the new name",
                "Use a new name of letters, digits and underscores.");
  // The old face names stay, since earlier mates and checks may use them.
  Body renamed = body.relabelled([&](int /*face*/, FaceLabel& label) {
    for (const FaceName& old : std::vector(label.names)) {
      if (old.path == body.name) label.names.push_back({name, old.role, old.detail});
    }
  });
  renamed.name = name;
  return {.bodies = {renamed}, .removed = {body.name}};
}

Outcome erase(const Call& call) {
  Outcome outcome;
  for (const Body& body : call["body"].bodies()) outcome.removed.push_back(body.name);
  return outcome;
}

}  // namespace

Skills housekeepingSkills() {
  const Arguments subject = {required("body", bodies())};
  return {
      {Level::Workspace,
       {"move",
        "Turns and shifts a body, a pattern or a group",
        subject + motionArguments(),
        R"({"body": "lid", "rotate": {"axis": "Z", "angle": 90}, "by": [0, 0, 10]})",
        {"body", "by"}},
       "",
       move},
      {Level::Workspace,
       {"copy",
        "An instance of a body or group, named by the step",
        subject + Arguments{optional("mirror", plane(), "Reflects it first")} + motionArguments(),
        R"({"body": "lid", "by": [0, 0, 10]})",
        {"body", "by"}},
       "the source's own, as ID.top; those of its features, as ID/holes.wall",
       copy},
      {Level::Workspace,
       {"rename",
        "Gives a body a new name",
        {required("body", body()), optional("to", text(), "The step's id unless given")},
        R"({"body": "lid", "to": "cover"})",
        {"body", "to"}},
       "",
       rename},
      {Level::Workspace, {"delete", "Removes a body, a pattern or a group", subject, R"({"body": "lid"})"}, "", erase},
  };
}

}  // namespace trammel
