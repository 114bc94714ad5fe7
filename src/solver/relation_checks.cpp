// Checks of where faces are, and how they lie to each other.
#include <algorithm>

#include <gp_Lin.hxx>

#include "features/surface.hpp"
#include "solver/check.hpp"

namespace trammel {
namespace {

using namespace type;
using Line = Measurement::Line;

/// The two sides of `between`.
std::array<Selection, 2> sidesOf(const Args& args) {
  const Selection a = args["between"].items()[0].selection();
  const Selection b = args["between"].items()[1].selection();
  if (a.body.name == b.body.name && std::ranges::find_first_of(a.items, b.items) != a.items.end())
    throw Error("bad_value", "Both sides have the same face, so nothing would be measured", "Name two faces.");
  return {a, b};
}

Measurement between(Measurement::Kind kind, double value, const Selection& a, const Selection& b,
                    const std::optional<Line>& line = {}) {
  const std::string names = subjectOf({a}).name + " and " + subjectOf({b}).name;
  return {kind, value, (kind == Measurement::Kind::Angle ? "angle between " : "distance between ") + names,
          subjectOf({a, b}), line};
}

bool areFlat(const Selection& faces) {
  return std::ranges::all_of(faces.items, [&](int face) { return planeOf(faces.body.face(face)).has_value(); });
}

bool areRound(const Selection& faces) {
  return std::ranges::all_of(faces.items, [&](int face) { return axisOf(faces.body.face(face)).has_value(); });
}

/// A flat face's normal or a round one's axis.
gp_Dir directionOf(const Selection& faces) {
  return planeOf(faces.body.face(faces.items[0])) ? planeOf(faces).normal : axisOf(faces).Direction();
}

/// The middle of its box, on its axis if it is round.
gp_Pnt centreOfFace(const TopoDS_Face& face) {
  const gp_Pnt centre = centreOf(tightBox(face));
  const auto axis = axisOf(face);
  return axis ? along(*axis, distanceAlong(*axis, centre)) : centre;
}

/// A point of the face's plane or axis, near its middle.
gp_Pnt anchorOf(const Selection& faces) {
  const TopoDS_Face face = faces.body.face(faces.items[0]);
  return planeOf(face) ? areaOf(face).centre : centreOfFace(face);
}

Line shortestBetweenAxes(const Selection& a, const Selection& b) {
  const gp_Ax1 first = axisOf(a);
  const gp_Ax1 second = axisOf(b);
  gp_Pnt from = anchorOf(a);
  if (!first.IsParallel(second, kSameAngle)) {
    const gp_Vec across = second.Direction().Crossed(first.Direction().Crossed(second.Direction()));
    from = along(first, gp_Vec(first.Location(), second.Location()).Dot(across) / across.Dot(first.Direction()));
  }
  return {from, along(second, distanceAlong(second, from))};
}

void distance(const Args& args, Verdict& verdict) {
  auto [a, b] = sidesOf(args);
  // In one order, so that the same two faces always give the same line.
  if (std::tie(b.body.name, b.items) < std::tie(a.body.name, a.items)) std::swap(a, b);
  std::string label;
  Line line;
  if (args["nearest"] || !(areFlat(a) || areRound(a)) || !(areFlat(b) || areRound(b))) {
    const Gap gap = gapBetween(compoundOf(a.shapes()), compoundOf(b.shapes()));
    label = "the gap";
    line = {gap.onFirst, gap.onSecond};
  } else if (areRound(a) && areRound(b)) {
    label = "the distance between axes";
    line = shortestBetweenAxes(a, b);
  } else {
    const Frame plane = planeOf(areFlat(a) ? a : b);
    const Selection& other = areFlat(a) ? b : a;
    const bool parallel = areFlat(other) ? directionOf(other).IsParallel(plane.normal, kSameAngle)
                                         : directionOf(other).IsNormal(plane.normal, kSameAngle);
    if (!parallel)
      throw Error("not_parallel", "The faces are not parallel, so they have no one distance",
                  "Add nearest=True for the shortest gap.");
    const gp_Pnt from = anchorOf(other);
    label = areFlat(other) ? "the distance between planes" : "the distance from plane to axis";
    line = {from, along({from, plane.normal}, -plane.heightOf(from))};
  }
  verdict.compare(label, args["equals"].number(),
                  between(Measurement::Kind::Distance, line[0].Distance(line[1]), a, b, line));
}

void depth(const Args& args, Verdict& verdict) {
  const Selection faces = args["faces"].selection();
  const Frame floor = planeOf(faces);
  const Selection from = args["from"].selection();
  double measured = -HUGE_VAL;
  for (const int index : from.items) {
    const TopoDS_Face face = from.body.face(index);
    const auto axis = geometryOf(face) == "cylinder" ? axisOf(face) : std::nullopt;
    // A cylinder counts as whole, since a keyway cuts away the very line that its depth is taken from.
    const double top = axis && axis->Direction().IsNormal(floor.normal, kSameAngle)
                           ? floor.heightOf(axis->Location()) + (isHollow(face) ? -1 : 1) * radiusOf(face).value_or(0)
                           : extentAlong(face, {floor.origin, floor.normal}).second;
    measured = std::max(measured, top);
  }
  const gp_Pnt foot = anchorOf(faces);
  verdict.compare("the depth", args["equals"].number(),
                  {Measurement::Kind::Depth, measured, "depth of " + subjectOf({faces}).name, subjectOf({faces, from}),
                   Line{foot, along({foot, floor.normal}, measured)}});
}

void coneAngle(const Args& args, Verdict& verdict) {
  std::vector<Measurement> angles;
  for (const Selection& selection : args["cone"].selections()) {
    for (const int face : selection.items) {
      const auto surface = features::Surface::of(selection.body.face(face));
      const Measurement::Subject subject = subjectOf(selection.body, {face});
      if (!surface.is(features::Surface::Form::Cone))
        throw Error("not_round", subject.name + " is not a cone", "Narrow the selector, as with \"and %CONE\".");
      angles.push_back({Measurement::Kind::Angle, 2 * std::atan(std::abs(surface.slope)) / kDegree,
                        "included angle of " + subject.name, subject});
    }
  }
  verdict.compareAll("included angle", args["equals"].number(), angles);
}

void angleBetween(const Args& args, Verdict& verdict) {
  if (args.oneOf({"between", "cone"}) == "cone") return coneAngle(args, verdict);
  const double wanted = args["equals"].number();
  const auto [a, b] = sidesOf(args);
  const double normals = directionOf(a).Angle(directionOf(b)) / kDegree;
  const double acute = std::min(normals, 180 - normals);
  const double slope = areFlat(a) == areFlat(b) ? acute : 90 - acute;
  // Two flat faces of one body make one corner. Axes and separate bodies have no inside to tell it from its supplement.
  const bool isCorner = areFlat(a) && areFlat(b) && a.body.name == b.body.name;
  const double obtuse = isCorner ? 180 - normals : 180 - slope;
  verdict.compareAll("the angle", wanted, Measurement::Kind::Angle, {wanted > 90 ? obtuse : slope});
  verdict.record(between(Measurement::Kind::Angle, isCorner ? 180 - normals : slope, a, b));
}

void position(const Args& args, Verdict& verdict) {
  std::vector<Site> sites;
  for (const Selection& selection : args["faces"].selections()) {
    for (const int face : selection.items)
      sites.push_back({centreOfFace(selection.body.face(face)), std::nullopt, subjectOf(selection.body, {face})});
  }
  comparePlaces(verdict, args["at"], sites);
}

void faceCount(const Args& args, Verdict& verdict) {
  const Measurement::Subject subject = subjectOf(args["faces"].selections());
  verdict.compare("the number of faces", args["equals"].number(),
                  {Measurement::Kind::Count, static_cast<double>(subject.faces.size()),
                   "number of faces like " + subject.name, subject});
}

}  // namespace

std::vector<Check> relationChecks() {
  const Arguments subject = {optional("body", bodies()), required("faces", faces())};
  const Type pair = tuple(faces(), 2, "[faces, faces]");
  return {
      {{"distance",
        "Between parallel flat faces (a thickness, height or depth); a round face counts by its axis",
        {optional("body", bodies()), required("between", pair), required("equals", quantity()),
         optional("nearest", flag(), "The shortest gap between the surfaces instead")},
        R"({"between": ["boss.top", "plate.top"], "equals": 12})"},
       distance},
      {{"depth", "How far a flat floor lies below the top of other faces, as a keyway's does below its shaft",
        subject + Arguments{required("from", faces()), required("equals", length())},
        R"({"faces": "key.bottom", "from": "shaft.side", "equals": 3})"},
       depth},
      {{"angle",
        "Between two flat faces (their corner, or the acute angle of their planes) or axes, or a cone's included angle",
        {optional("body", bodies()), optional("between", pair), optional("cone", faces()), required("equals", angle())},
        R"({"between": ["plate.top", "plate.left"], "equals": 90})",
        {"between", "equals"}},
       angleBetween},
      {{"position", "A face is centred at each of these points",
        subject + Arguments{required("at", list(partialXyz()))}, R"({"faces": "boss.top", "at": [[10, 0, null]]})"},
       position},
      {{"count", "How many faces match: one a boss, rib or tooth", subject + Arguments{required("equals", count())},
        R"({"faces": "boss.top", "equals": 1})"},
       faceCount},
  };
}

}  // namespace trammel
