#include "skills/sketch.hpp"

#include <algorithm>

#include <gp.hxx>

#include "document/limits.hpp"
#include "skills/skill.hpp"

namespace trammel {
namespace {

using namespace type;

constexpr int kMostSides = 1000;

Outline polygonThrough(const std::vector<gp_Pnt2d>& corners, double radius) {
  Outline outline;
  for (size_t at = 0; at < corners.size(); ++at) {
    outline.push_back(
        {lineSegment(corners[at], corners[(at + 1) % corners.size()]).curve, {{"", "side", std::to_string(at)}}});
  }
  return withRoundedCorners(outline, std::vector(outline.size(), radius));
}

Outline rectangle(const Args& shape) {
  const double u = shape["rect"].number(0) / 2;
  const double v = shape["rect"].number(1) / 2;
  return polygonThrough({{-u, -v}, {u, -v}, {u, v}, {-u, v}}, shape["radius"].numberOr(0));
}

Outline slot(const Args& size) {
  const double radius = size["width"].number() / 2;
  const double centre = size["overall"].number() / 2 - radius;
  if (centre < -1e-9)
    throw Error("bad_profile", "A slot's overall length is less than its width", "overall includes both round ends.");
  return hullOf({{{-centre, 0}, radius}, {{centre, 0}, radius}});
}

Outline polygon(const Args& shape) {
  const Args size = shape["polygon"];
  const int sides = size["sides"].count();
  if (sides < 3 || sides > kMostSides)
    throw Error("bad_profile", "A polygon cannot have " + countOf(sides, "side"), "Give 3 to 1000.");
  const std::string by = size.oneOf({"diameter", "across_flats", "side"});
  const double half = kPi / sides;
  const double radius =
      size[by.c_str()].number() / 2 / (by == "diameter" ? 1 : (by == "side" ? std::sin(half) : std::cos(half)));
  std::vector<gp_Pnt2d> corners;
  corners.reserve(sides);
  for (int at = 0; at < sides; ++at)
    corners.emplace_back(radius * std::cos(2 * half * at), radius * std::sin(2 * half * at));
  return polygonThrough(corners, shape["radius"].numberOr(0));
}

Outline closedSpline(const Args& given) {
  std::vector<gp_Pnt2d> points;
  for (const Args& point : given.items()) points.push_back(point.uv());
  if (points.size() > 1 && points.front().Distance(points.back()) < kSameLength) points.pop_back();
  return {splineThrough(points, true)};
}

Outline outlineOfShape(const Args& shape, const std::string& kind) {
  if (kind == "rect") return rectangle(shape);
  if (kind == "circle") return {circleSegment({0, 0}, shape["circle"].number() / 2)};
  if (kind == "slot") return slot(shape["slot"]);
  if (kind == "polygon") return polygon(shape);
  if (kind == "ellipse") return {ellipseSegment(shape["ellipse"].number(0), shape["ellipse"].number(1))};
  if (kind == "spline") return closedSpline(shape["spline"]);
  if (kind == "path") return outlineOf(shape["path"], true, shape["sectors"] ? shape["sectors"].count() : 1);
  std::vector<Disc> discs;
  for (const Args& disc : shape["hull"].items()) discs.push_back({disc["at"].uv(), disc["diameter"].number() / 2});
  return hullOf(discs);
}

/// Every segment is a `side`, told apart by its shape, its copy and its place in the shape.
Outline named(Outline outline, const std::string& shape, const Args& name) {
  for (size_t at = 0; at < outline.size(); ++at) {
    std::vector<FaceName>& names = outline[at].names;
    if (names.empty()) names.push_back({"", "side", std::to_string(at)});
    if (name) names.insert(names.end() - 1, {"", lower(name.text()), names.back().detail});
    for (FaceName& each : names) {
      if (!isIdentifier(each.role))
        throw Error("bad_value", quote(each.role) + " cannot name a face", "Use letters, digits and underscores.");
      if (!each.detail.empty()) each.detail = shape + "." + each.detail;
    }
  }
  return outline;
}

void requireOnlyWith(const Args& shape, const std::string& kind, const char* field,
                     const std::vector<std::string>& kinds) {
  if (!shape[field] || std::ranges::find(kinds, kind) != kinds.end()) return;
  throw Error("conflicting_arguments", std::string(field) + " does not apply to " + kind,
              "It goes with " + listOf(kinds) + ".");
}

std::vector<Profile> copiesOf(const Args& shape, const std::string& kind, size_t index, bool seenFromBehind) {
  const gp_Pnt2d at = shape["at"] ? shape["at"].uv() : gp_Pnt2d();
  const double angle = shape["angle"].numberOr(0);
  if (kind == "text") {
    if (!shape["height"]) shape.oneOf({"height"});
    gp_Trsf flip;
    if (seenFromBehind) flip.SetMirror(gp_Ax2(gp::Origin(), gp::DX()));
    return {textProfile(shape["text"].text(), shape["height"].number())
                .placed(translation({at.X(), at.Y(), 0}) * rotation(gp::OZ(), angle) * flip)};
  }
  const Outline outline = outlineOfShape(shape, kind);
  if (kind == "path" || kind == "spline") requireSimple(outline);
  const int copies = shape["around"] ? shape["around"].count() : 1;
  std::vector<Profile> profiles;
  for (int copy = 0; copy < copies; ++copy) {
    gp_Trsf2d spin, shift, orbit;
    spin.SetRotation(gp::Origin2d(), angle * kDegree);
    shift.SetTranslation(at.XY());
    orbit.SetRotation(gp::Origin2d(), 2 * kPi * copy / copies);
    const std::string id = std::to_string(index) + (shape["around"] ? "." + std::to_string(copy) : "");
    profiles.emplace_back(named(transformed(outline, orbit * shift * spin), id, shape["name"]));
  }
  return profiles;
}

Profile withShape(const Profile& profile, const Args& shape, size_t index, bool seenFromBehind) {
  static const std::vector<std::string> outlines = {"rect",    "circle",  "slot",   "path",
                                                    "polygon", "ellipse", "spline", "hull"};
  std::vector<std::string> kinds = outlines;
  kinds.insert(kinds.end(), {"text", "offset"});
  const std::string kind = shape.oneOf(kinds);
  requireOnlyWith(shape, kind, "radius", {"rect", "polygon"});
  requireOnlyWith(shape, kind, "sectors", {"path"});
  requireOnlyWith(shape, kind, "height", {"text"});
  requireOnlyWith(shape, kind, "round", {"offset"});
  for (const char* field : {"around", "name"}) requireOnlyWith(shape, kind, field, outlines);
  if (profile.isEmpty() && (kind == "offset" || shape["cut"])) {
    throw Error("bad_profile", "There is no area yet to " + std::string(shape["cut"] ? "cut from" : "offset"),
                "Start with a shape that is not cut. To cut the profile from a body, give the step cut=BODY.");
  }
  if (kind == "offset") {
    for (const char* field : {"at", "angle", "cut"}) requireOnlyWith(shape, kind, field, outlines);
    return shape["offset"].number() == 0 ? profile : profile.offset(shape["offset"].number(), bool(shape["round"]));
  }
  const std::vector<Profile> copies = copiesOf(shape, kind, index, seenFromBehind);
  const auto apply = [&](const std::vector<Profile>& tools) {
    return shape["cut"] ? profile.minus(tools) : profile.plus(tools);
  };
  const Profile result = apply(copies);
  if (result.isEmpty()) throw Error("bad_profile", "The cut leaves no area", "Make it smaller.");
  for (const Profile& copy : copies) {
    const double area = copies.size() == 1 ? result.area() : apply({copy}).area();
    if (profile.isEmpty() || std::abs(area - profile.area()) > 1e-7 * copy.area()) continue;
    throw Error(
        "no_effect",
        "The " + kind + (shape["cut"] ? " misses the area that it should cut" : " lies within the area already there"),
        shape["cut"] ? "Check its at." : "For a hole, add cut=True.");
  }
  return result;
}

}  // namespace

Type profileType() {
  const Type shape = object(
      {optional("rect", tuple(length(), 2, "[w, h]")), optional("circle", length(), "Its diameter"),
       optional("slot", object({required("overall", length()), required("width", length())}),
                "Along u, with round ends"),
       optional("polygon",
                object({required("sides", count()), optional("diameter", length()), optional("across_flats", length()),
                        optional("side", length())}),
                "Regular, with a corner on +u"),
       optional("ellipse", tuple(length(), 2, "[w, h]")), optional("path", pathType(), "Closed, either way round"),
       optional("spline", list(uv()), "A closed smooth curve through the points"),
       optional("hull", list(object({required("at", uv()), required("diameter", quantity())})),
                "A band drawn tight round circles"),
       optional("text", text(), "Centred, reading from the normal's side; needs height"),
       optional("offset", number(), "Grows the area so far, or shrinks it if negative"),
       optional("at", uv(), "The shape's centre, or a path's origin"), optional("angle", angle(), "Turns it about at"),
       optional("cut", flag(), "Removes it from the area so far"),
       optional("radius", quantity(), "Rounds the corners of a rect or polygon"),
       optional("around", count(), "This many copies round the origin"),
       optional("sectors", count(),
                "The path is one of this many equal sectors, anticlockwise round its origin, such as one tooth"),
       optional("height", length(), "Of a text's capitals"),
       optional("round", flag(), "An offset rounds the corners that it opens"),
       optional("name", text(), "A role for the faces made from it")},
      "shape");
  return tuple(shape, 0, "profile");
}

Profile profileOf(const Args& shapes, bool seenFromBehind) {
  Profile profile;
  size_t index = 0;
  for (const Args& shape : shapes.items()) {
    try {
      profile = withShape(profile, shape, index, seenFromBehind);
    } catch (const Error& error) {
      throw error.within("profile[" + std::to_string(index) + "]");
    }
    ++index;
  }
  return profile;
}

Arguments planeArguments() {
  return {optional("plane", plane(), "XY unless given"), optional("on", faces(), "A flat face, instead of plane"),
          optional("offset", number(), "Shifts the plane along its normal"), expectArgument()};
}

Frame frameOf(const Args& args) {
  args.atMostOneOf({"plane", "on"});
  const Frame frame = args["on"] ? planeOf(args["on"].selection()) : (args["plane"] ? args["plane"].plane() : Frame{});
  return frame.raised(args["offset"].numberOr(0));
}

Arguments patternArguments() {
  const Argument centre = optional("center", uv());
  return {optional("at", list(uv()), "Centres; [[0, 0]] unless given"),
          optional("polar",
                   object({required("count", count()), required("diameter", length()), centre,
                           optional("start", angle()), optional("step", angle())}),
                   "On a circle, from start degrees past +u, equally spaced unless step is given"),
          optional("grid",
                   object({required("count", tuple(count(), 2, "[n, m]")),
                           required("pitch", tuple(number(), 2, "[a, b]")), centre}),
                   "Centred rows and columns")};
}

std::vector<gp_Pnt2d> centresOf(const Args& args) {
  args.atMostOneOf({"at", "polar", "grid"});
  const Args pattern = args["polar"] ? args["polar"] : args["grid"];
  const gp_XY middle = pattern["center"] ? pattern["center"].uv().XY() : gp_XY();
  std::vector<gp_Pnt2d> centres;
  for (const Args& point : args["at"].items()) centres.push_back(point.uv());
  for (int at = 0; args["polar"] && at < pattern["count"].count(); ++at) {
    const double angle =
        (pattern["start"].numberOr(0) + at * pattern["step"].numberOr(360.0 / pattern["count"].count())) * kDegree;
    centres.emplace_back(middle + gp_XY(std::cos(angle), std::sin(angle)) * pattern["diameter"].number() / 2);
  }
  if (args["grid"]) {
    const double columns = pattern["count"].number(0);
    const double rows = pattern["count"].number(1);
    if (columns * rows > kMostCopies)
      throw Error("limit", "The grid has more than " + std::to_string(kMostCopies) + " places", "Use fewer.");
    for (int row = 0; row < rows; ++row) {
      for (int column = 0; column < columns; ++column) {
        centres.emplace_back(middle + gp_XY((column - (columns - 1) / 2) * pattern["pitch"].number(0),
                                            (row - (rows - 1) / 2) * pattern["pitch"].number(1)));
      }
    }
  }
  return centres.empty() ? std::vector{gp_Pnt2d()} : centres;
}

}  // namespace trammel
