// Skills that bring something in, or read something out.
#include <algorithm>

#include "geometry/boolean.hpp"
#include "skills/instances.hpp"
#include "skills/registry.hpp"

namespace trammel {
namespace {

using namespace type;

Outcome import(const Call& call) {
  const std::vector<Body>& solids = call["asset"].asset();
  Outcome outcome;
  // Files often split a cylinder in two; merged, a hole has one wall, as everywhere else.
  std::map<const Part*, Body> tidied;
  for (const Body& solid : solids) {
    Body unplaced = solid;
    unplaced.location = {};
    if (!tidied.contains(solid.part.get())) tidied.emplace(solid.part.get(), merged(unplaced));
    const std::string path = solids.size() == 1 ? call.id() : call.id() + "/" + solid.name;
    Body body =
        solid.reshaped(tidied.at(solid.part.get()).moved(motionOf(call.args()) * solid.location.Transformation()));
    body = body.renamedFaces([&](FaceName& name) { name.path = path; });
    body.name = path;
    outcome.bodies.push_back(std::move(body));
  }
  return outcome;
}

Outcome measure(const Call& call) {
  call.args().atMostOneOf({"faces", "edges", "between"});
  if (call["between"]) {
    const Gap gap =
        gapBetween(compoundOf(call["between"].items()[0].shapes()), compoundOf(call["between"].items()[1].shapes()));
    return {
        .notes = {"the gap is " + show(gap.distance) + ", from " + show(gap.onFirst) + " to " + show(gap.onSecond)}};
  }
  if (call["faces"] || call["edges"]) {
    const Shapes shapes = call[call["faces"] ? "faces" : "edges"].shapes();
    const Mass mass = call["faces"] ? areaOf(compoundOf(shapes)) : lengthOf(compoundOf(shapes));
    return {.notes = {countOf(shapes.size(), call["faces"] ? "face" : "edge") +
                      (call["faces"] ? " of area " : " of length ") + show(mass.amount) + ", centre " +
                      show(mass.centre) + ", in " + show(tightBox(compoundOf(shapes)))}};
  }
  call.args().oneOf({"body", "faces", "edges", "between"});
  const Body& body = call["body"].body();
  return {.notes = {"volume " + show(body.volume()) + ", area " + show(body.part->area()) + ", centre " +
                    show(body.centre()) + ", in " + show(body.box()) +
                    (body.mass() > 0 ? ", " + show(body.mass()) + " g" : "")}};
}

}  // namespace

Skills readingSkills() {
  return {
      {Level::Workspace,
       {"import",
        "A STEP file's solids as bodies that later steps can change: one is named by the step, several ID/NAME",
        Arguments{required("asset", of(Kind::Asset), "The hash of one of the document's assets")} + motionArguments(),
        R"({"asset": "9f86d081…"})"},
       "face(N), in the file's order",
       import},
      {Level::Workspace,
       {"measure",
        "Reports sizes in its feedback, and changes nothing",
        {optional("body", body()), optional("faces", faces()), optional("edges", edges()),
         optional("between", tuple(faces(), 2, "[faces, faces]"))},
        R"({"between": ["boss.top", "plate.bottom"]})"},
       "",
       measure},
  };
}

}  // namespace trammel
