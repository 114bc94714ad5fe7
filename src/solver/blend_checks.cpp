// Checks of round and bevelled faces.
#include <algorithm>
#include <set>

#include "features/features.hpp"
#include "features/surface.hpp"
#include "solver/check.hpp"

namespace trammel {
namespace {

using namespace type;

double roundingRadius(const TopoDS_Face& face) {
  const auto surface = features::Surface::of(face);
  if (surface.is(features::Surface::Form::Cylinder)) return surface.radius;
  if (surface.ball > 0) return surface.ball;
  throw Error("not_round", "The " + geometryOf(face) + " at " + show(areaOf(face).centre) + " has no one radius",
              "Narrow the selector, as with \"and %CYLINDER\"; measure a cone by the size of its end face.");
}

Check round(const std::string& name, Measurement::Kind kind, const std::string& summary, const std::string& example) {
  return {
      {name, summary, {optional("body", bodies()), required("faces", faces()), required("equals", length())}, example},
      [=](const Args& args, Verdict& verdict) {
        const double perRadius = kind == Measurement::Kind::Diameter ? 2 : 1;
        std::vector<Measurement> sizes;
        for (const Selection& selection : args["faces"].selections()) {
          for (const int face : selection.items) {
            const Measurement::Subject subject = subjectOf(selection.body, {face});
            sizes.push_back(
                {kind, perRadius * roundingRadius(selection.body.face(face)), name + " of " + subject.name, subject});
          }
        }
        verdict.compareAll(name, args["equals"].number(), sizes);
      }};
}

/// The narrowest way in which the face is a chamfer. Where it meets another of those chosen, it ends.
const features::Chamfer* bevelOn(int face, const std::vector<features::Chamfer>& bevels, const Selection& chosen) {
  const auto isChosen = [&](int other) { return std::ranges::binary_search(chosen.items, other); };
  const features::Chamfer* best = nullptr;
  for (const features::Chamfer& bevel : bevels) {
    if (std::ranges::count(bevel.faces, face) == 0 || std::ranges::any_of(bevel.between, isChosen)) continue;
    if (best == nullptr || bevel.setbacks[1] < best->setbacks[1]) best = &bevel;
  }
  return best;
}

/// The small face where chamfers meet has no two sides to measure between.
bool isCornerPatch(const Body& body, int face, const std::set<int>& bevelled, double setback) {
  const auto isBevelled = [&](int other) { return bevelled.contains(other); };
  return std::ranges::count_if(body.part->neighboursOf(face), isBevelled) >= 2 &&
         diagonalOf(tightBox(body.face(face))) <= 4 * setback;
}

void chamfer(const Args& args, Verdict& verdict) {
  const double wanted = args["equals"].number();
  const double second = args["second"].numberOr(wanted);
  std::vector<Measurement> shorter, longer, angles;
  for (const Selection& selection : args["faces"].selections()) {
    const Body& body = selection.body;
    const std::vector<features::Chamfer> bevels = features::bevelsOf(body);
    std::set<int> bevelled;
    for (const int face : selection.items) {
      const features::Chamfer* bevel = bevelOn(face, bevels, selection);
      if (bevel == nullptr) continue;
      bevelled.insert(face);
      const Measurement::Subject subject = subjectOf(body, {face});
      shorter.push_back({Measurement::Kind::Distance, bevel->setbacks[0], "chamfer " + subject.name, subject});
      longer.push_back({Measurement::Kind::Distance, bevel->setbacks[1], "longer side of chamfer " + subject.name,
                        subject, Measurement::Line{bevel->middle.point, bevel->middle.point}});
      angles.push_back({Measurement::Kind::Angle, bevel->degrees, "angle of chamfer " + subject.name, subject});
    }
    for (const int face : selection.items) {
      if (bevelled.contains(face) || isCornerPatch(body, face, bevelled, std::max(wanted, second))) continue;
      throw Error("no_chamfer", body.nameOf(face) + " is not a chamfer", "Select the bevelled faces alone.");
    }
  }
  verdict.compareAll("chamfer", std::min(wanted, second), shorter);
  if (args["second"]) {
    verdict.compareAll("its other side", std::max(wanted, second), longer);
  } else {
    verdict.compareAll("its other side", wanted, Measurement::Kind::Distance, valuesOf(longer));
  }
  verdict.recordAll(angles);
}

}  // namespace

std::vector<Check> blendChecks() {
  const Arguments subject = {optional("body", bodies()), required("faces", faces())};
  return {
      round("diameter", Measurement::Kind::Diameter, "Each round face's diameter",
            R"({"faces": "boss.side", "equals": 10})"),
      round("radius", Measurement::Kind::Radius, "Each fillet's or rounded corner's radius",
            R"({"faces": "rim.face", "equals": 2})"),
      {{"chamfer", "Each bevel's distance from the corner it replaced",
        subject + Arguments{required("equals", length()), optional("second", length())},
        R"({"faces": "bevel.face", "equals": 1})"},
       chamfer},
  };
}

}  // namespace trammel
