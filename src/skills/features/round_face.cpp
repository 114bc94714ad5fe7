#include "skills/features/round_face.hpp"

namespace trammel {

RoundFace roundFaceOf(const Selection& faces) {
  const TopoDS_Face first = faces.body.face(faces.items[0]);
  const double radius = radiusOf(first).value_or(0);
  for (const int face : faces.items) {
    const TopoDS_Face shape = faces.body.face(face);
    if (geometryOf(shape) == "cylinder" && std::abs(radiusOf(shape).value_or(0) - radius) < kSameLength) continue;
    throw Error("not_round",
                "The selector must match one cylinder, and " + faces.body.nameOf(face) + " is a " +
                    describe(faces.body, Entity::Face, face),
                "Select a shaft's side or a hole's wall.");
  }
  const gp_Ax1 axis = axisOf(faces);
  const auto [low, high] = extentAlong(compoundOf(faces.shapes()), axis);
  return {axis, radius, low, high, isHollow(first)};
}

}  // namespace trammel
