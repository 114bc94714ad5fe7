#include "skills/registry.hpp"
#include "skills/sketch.hpp"

namespace trammel {
namespace {

using namespace type;

Outcome datumPlane(const Call& call) {
  if (call["on"]) call.select("on");
  call.args().atMostOneOf({"plane", "on", "normal"});
  Frame frame = call["normal"] ? Frame::through({0, 0, 0}, call["normal"].direction())
                               : frameOf(call.args()).raised(-call["offset"].numberOr(0));
  if (call["at"]) frame.origin = call["at"].point();
  if (const Args tilt = call["tilt"]) {
    const Args about = tilt["about"];
    const gp_Ax1 axis = about.is("u") || about.is("v")
                            ? gp_Ax1(frame.origin, about.is("u") ? frame.u : frame.v)
                            : (about.json().is_string() ? gp_Ax1(frame.origin, about.direction()) : about.axis());
    const gp_Trsf turn = rotation(axis, tilt["angle"].number());
    frame = {frame.origin.Transformed(turn), frame.u.Transformed(turn), frame.v.Transformed(turn),
             frame.normal.Transformed(turn)};
  }
  frame = frame.raised(call["offset"].numberOr(0));
  return {.datum = Datum{frame, false},
          .notes = {"origin " + show(frame.origin) + ", u " + show(frame.u) + ", v " + show(frame.v) + ", normal " +
                    show(frame.normal)}};
}

Outcome datumAxis(const Call& call) {
  const std::string by = call.args().oneOf({"direction", "to", "of"});
  gp_Ax1 axis = by == "of" ? axisOf(call.select("of")) : gp_Ax1();
  if (call["at"]) axis.SetLocation(call["at"].point());
  if (by == "direction") axis.SetDirection(call["direction"].direction());
  if (by == "to") {
    if (axis.Location().Distance(call["to"].point()) < kSameLength)
      throw Error("bad_value", "at and to are the same point", "Move one.");
    axis.SetDirection(gp_Vec(axis.Location(), call["to"].point()));
  }
  Frame frame = Frame::through(axis.Location(), axis.Direction());
  frame.origin = axis.Location();
  return {.datum = Datum{frame, true},
          .notes = {"through " + show(axis.Location()) + " along " + show(axis.Direction())}};
}

}  // namespace

Skills datumSkills() {
  const Type tilt = object({required("about", either({choice({"u", "v"}), axis()})), required("angle", angle())});
  return {
      {Level::Workspace,
       {"plane",
        "A datum plane, whose id serves wherever a plane does. It is placed, then tilted, then offset",
        planeArguments() +
            Arguments{
                optional("normal", direction(), "Instead of plane or on; u is then level, Z × normal"),
                optional("at", xyz(), "Its origin"),
                optional("tilt", tilt,
                         "Right-handed, about its own u or v, a world direction through its origin, or a datum axis")},
        R"({"on": "plate.top", "tilt": {"about": "u", "angle": 30}, "offset": 5})",
        {"plane", "offset"}},
       "",
       datumPlane},
      {Level::Workspace,
       {"axis",
        "A datum axis, whose id serves wherever an axis does",
        {optional("at", xyz(), "A point on it"), optional("direction", direction()),
         optional("to", xyz(), "A second point"), optional("of", faces(), "A round face")},
        R"({"at": [10, 0, 0], "direction": "Z"})",
        {"at", "direction"}},
       "",
       datumAxis},
  };
}

}  // namespace trammel
