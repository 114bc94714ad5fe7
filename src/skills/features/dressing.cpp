// Features that rework a body's own edges and faces.
#include <algorithm>

#include "geometry/blend.hpp"
#include "geometry/hollow.hpp"
#include "geometry/solids.hpp"
#include "skills/registry.hpp"

namespace trammel {
namespace {

using namespace type;

Outcome blend(const Call& call, const Selection& edges, const Blend& how) {
  auto [body, notes] = blended(edges, how, call.id());
  return {.bodies = {std::move(body)}, .notes = std::move(notes)};
}

Outcome fillet(const Call& call) { return blend(call, call.select("edges"), {true, call["radius"].number()}); }

Outcome chamfer(const Call& call) {
  const Selection edges = call.select("edges");
  Blend how{false, call["distance"].number()};
  if (!call["second"] && !call["angle"] && !call["face"]) return blend(call, edges, how);
  call.args().oneOf({"face"});
  if (call["angle"].numberOr(0) >= 90) throw Error("bad_value", "The chamfer's angle is 90° or more", "Give less.");
  how.secondSize = call.args().oneOf({"second", "angle"}) == "second"
                       ? call["second"].number()
                       : how.size * std::tan(call["angle"].number() * kDegree);
  const Selection faces = call["face"].selection();
  how.sizeFaces = faces.items;
  for (const int edge : edges.items) {
    const auto beside = std::ranges::count_if(edges.body.part->edges()[edge].faces, [&](int face) {
      return std::ranges::binary_search(how.sizeFaces, face);
    });
    if (beside == 1 && faces.body.name == edges.body.name) continue;
    throw Error(
        "bad_value",
        "face must hold exactly one side of each edge, and does not at " + show(middleOf(edges.body.edge(edge))),
        "Select the face on which distance is measured.");
  }
  return blend(call, edges, how);
}

Outcome shell(const Call& call) {
  const std::vector<int> open = call["open"] ? call.select("open").items : std::vector<int>{};
  return {{hollowed(call["body"].body(), open, call["thickness"].number(), bool(call["outward"]), call.id(),
                    bool(call["round"]))}};
}

Outcome draft(const Call& call) {
  const Selection faces = call.select("faces");
  Frame neutral = call["neutral"].plane();
  // A face's normal points out of the body, and the faces to tilt lie behind it.
  if (extentAlong(compoundOf(faces.shapes()), {neutral.origin, neutral.normal}).second < kSameLength)
    neutral.normal.Reverse();
  if (std::abs(call["angle"].number()) < 1e-3 || std::abs(call["angle"].number()) >= 89) {
    throw Error("bad_value", "The draft angle is " + show(call["angle"].number()),
                "Give an angle other than 0, under 89.");
  }
  for (const int face : faces.items) {
    const auto plane = planeOf(faces.body.face(face));
    if (plane && plane->normal.IsParallel(neutral.normal, 0.01)) {
      throw Error("draft_failed", faces.body.nameOf(face) + " is parallel to the neutral plane",
                  "Select only the sides.");
    }
  }
  return {{drafted(faces.body, faces.items, neutral, call["angle"].number())}};
}

}  // namespace

Skills dressingSkills() {
  const Arguments onEdges = {required("body", body()), required("edges", edges()), expectArgument()};
  return {
      {Level::Feature,
       {"fillet", "Rounds edges", onEdges + Arguments{required("radius", length())},
        R"({"body": "plate", "edges": "|Z and plate.side", "radius": 3, "expect": 4})"},
       "face",
       fillet},
      {Level::Feature,
       {"chamfer", "Bevels edges",
        onEdges +
            Arguments{required("distance", length()),
                      optional("second", length(), "A different distance on the other side; needs face"),
                      optional("angle", positiveAngle(), "Instead of second: degrees from face, at a square corner"),
                      optional("face", faces(), "Where distance is measured")},
        R"j({"body": "plate", "edges": "outer(plate.top)", "distance": 1})j"},
       "face",
       chamfer},
      {Level::Feature,
       {"shell",
        "Hollows a body, leaving a wall behind every face that is not open",
        {required("body", body()), optional("open", faces(), "Without it the cavity is closed"), expectArgument(),
         required("thickness", length()), optional("outward", flag(), "The body becomes the cavity"),
         optional("round", flag(), "Rounds the corners that the wall goes round")},
        R"({"body": "plate", "open": "plate.bottom", "thickness": 1})",
        {"open", "thickness"}},
       "inner (or outer), rim; one inner face is inner(PARENT), as in cavity.inner(box.bottom)",
       shell},
      {Level::Feature,
       {"draft",
        "Tilts faces so that the body narrows away from a plane",
        {required("body", body()), required("faces", faces()), expectArgument(), required("angle", angle()),
         optional("neutral", plane(), "Where the size stays as it is", "XY")},
        R"({"body": "plate", "faces": "plate.side", "angle": 3, "neutral": "plate.bottom"})"},
       "",
       draft},
  };
}

}  // namespace trammel
