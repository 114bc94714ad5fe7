// The solids that need no profile.
#include <BRepPrimAPI_MakeBox.hxx>
#include <BRepPrimAPI_MakeSphere.hxx>
#include <BRepPrimAPI_MakeTorus.hxx>

#include "geometry/solids.hpp"
#include "skills/registry.hpp"
#include "skills/tooling.hpp"

namespace trammel {
namespace {

using namespace type;

Body ofOneFace(const TopoDS_Shape& solid) {
  Naming naming;
  naming.name(solid, {"", "side"});
  return naming.finish(solid, "");
}

Body onAxis(const Body& body, const Args& args) {
  return body.moved(placementOn({args["at"].point(), args["axis"].direction()}));
}

Body box(const Args& args) {
  gp_XYZ low, size;
  if (args.oneOf({"size", "min"}) == "size") {
    args.atMostOneOf({"size", "max"});
    size = args["size"].point().XYZ();
    low = (args["at"] ? args["at"].point().XYZ() : gp_XYZ()) - gp_XYZ(size.X() / 2, size.Y() / 2, 0);
  } else {
    args.atMostOneOf({"min", "at"});
    args.oneOf({"max"});
    low = args["min"].point().XYZ();
    size = args["max"].point().XYZ() - low;
    if (std::min({size.X(), size.Y(), size.Z()}) < kSameLength) {
      throw Error("bad_value",
                  "max " + show(args["max"].point()) + " is not above min " + show(gp_Pnt(low)) + " on every axis",
                  "Swap the coordinates that are reversed.");
    }
  }
  BRepPrimAPI_MakeBox made(low, size.X(), size.Y(), size.Z());
  Naming naming;
  naming.name(made.BottomFace(), {"", "bottom"});
  naming.name(made.TopFace(), {"", "top"});
  // OCCT looks at a box from +X.
  for (const auto& [face, role] : {std::pair(made.BackFace(), "left"),
                                   {made.FrontFace(), "right"},
                                   {made.LeftFace(), "front"},
                                   {made.RightFace(), "back"}}) {
    naming.add(face, {{{"", role}, {"", "side", role}}});
  }
  return naming.finish(made.Shape(), "");
}

Body frustum(const Args& args) {
  const double radius = args["diameter"].number() / 2;
  const double topRadius = args["top_diameter"].numberOr(2 * radius) / 2;
  const double height = args["height"].number();
  if (radius + topRadius < kSameLength) throw Error("bad_value", "Both diameters are 0", "Give one of them a size.");
  return onAxis(turned({{0, 0, ""}, {radius, 0, "bottom"}, {topRadius, height, "side"}, {0, height, "top"}}), args);
}

Body tube(const Args& args) {
  const double outer = args["diameter"].number() / 2;
  const double inner = args.oneOf({"inner_diameter", "wall"}) == "wall" ? outer - args["wall"].number()
                                                                        : args["inner_diameter"].number() / 2;
  const double height = args["height"].number();
  if (inner < kSameLength || inner > outer - kSameLength) {
    throw Error("bad_value", "A bore of " + show(2 * inner) + " does not fit a tube of " + show(2 * outer),
                "The bore must lie between 0 and the diameter.");
  }
  return onAxis(turned({{inner, 0, "bore"}, {outer, 0, "bottom"}, {outer, height, "side"}, {inner, height, "top"}}),
                args);
}

Body sphere(const Args& args) {
  return ofOneFace(BRepPrimAPI_MakeSphere(args["diameter"].number() / 2).Shape())
      .moved(translation(args["at"].vector()));
}

Body torus(const Args& args) {
  if (args["tube_diameter"].number() > args["diameter"].number() - kSameLength) {
    throw Error("self_intersection", "The tube is as thick as the ring is wide, so it meets itself",
                "Make tube_diameter less than diameter.");
  }
  return onAxis(
      ofOneFace(BRepPrimAPI_MakeTorus(args["diameter"].number() / 2, args["tube_diameter"].number() / 2).Shape()),
      args);
}

}  // namespace

Skills blockSkills() {
  const Json origin = {0, 0, 0};
  const Argument along = optional("axis", direction(), "", "Z");
  const Arguments standing = {required("height", length(), "Along axis"),
                              optional("at", xyz(), "The centre of the base", origin), along};
  const Argument centre = optional("at", xyz(), "The centre", origin);
  return {
      solidSkill({"box",
                  "A block, by size and at or by two corners",
                  {optional("size", tuple(length(), 3, "[x, y, z]")),
                   optional("at", xyz(), "The centre of the bottom face; the origin unless given"),
                   optional("min", xyz()), optional("max", xyz())},
                  R"({"size": [20, 10, 4], "at": [0, 0, 40]})",
                  {"size"}},
                 "top, bottom, left (-X), right, front (-Y), back; the last four are also side", box),
      solidSkill({"cylinder", "A cylinder", Arguments{required("diameter", length())} + standing,
                  R"({"body": "plate", "mode": "add", "diameter": 6, "height": 8, "at": [0, 10, 5]})"},
                 "bottom (at the base), top, side", frustum),
      solidSkill({"cone",
                  "A cone or a frustum",
                  Arguments{required("diameter", quantity()), optional("top_diameter", quantity(), "", 0)} + standing,
                  R"({"diameter": 20, "top_diameter": 10, "height": 15, "at": [0, 0, 40]})",
                  {"diameter", "top_diameter", "height"}},
                 "top, bottom, side", frustum),
      solidSkill({"tube",
                  "A straight tube",
                  Arguments{required("diameter", length()), optional("inner_diameter", length()),
                            optional("wall", length(), "Instead of inner_diameter")} +
                      standing,
                  R"({"diameter": 20, "wall": 2, "height": 30, "at": [0, 0, 40]})",
                  {"diameter", "inner_diameter", "height"}},
                 "top, bottom, side, bore", tube),
      solidSkill(
          {"sphere", "A ball", {required("diameter", length()), centre}, R"({"diameter": 10, "at": [0, 0, 40]})"},
          "side", sphere),
      solidSkill(
          {"torus",
           "A ring",
           {required("diameter", length(), "Of the centre line"), required("tube_diameter", length()), centre, along},
           R"({"diameter": 30, "tube_diameter": 4, "at": [0, 0, 40]})"},
          "side", torus),
  };
}

}  // namespace trammel
