#include "geometry/hollow.hpp"

#include <algorithm>

#include <BRepAdaptor_Surface.hxx>
#include <BRepAlgoAPI_Defeaturing.hxx>
#include <BRepOffsetAPI_MakeThickSolid.hxx>
#include <BRepOffset_MakeOffset.hxx>
#include <TopoDS.hxx>

#include "geometry/boolean.hpp"
#include "geometry/crossing.hpp"
#include "geometry/interior.hpp"
#include "geometry/largest.hpp"
#include "geometry/naming.hpp"
#include "geometry/select.hpp"
#include "geometry/separation.hpp"
#include "geometry/soundness.hpp"

namespace trammel {
namespace {

constexpr double kWallSlack = 2e-3;
/// Marks the open faces, so that they can be found after other operations.
const FaceName kOpen{"#", "open"};

struct Wall {
  double thickness;
  bool outward;
  std::string step;
  bool round;

  FaceName newFaces() const { return {step, outward ? "outer" : "inner"}; }
};

[[noreturn]] void refuse(const std::string& cause) { throw Error("shell_failed", cause, ""); }

bool hasName(const FaceLabel& label, const FaceName& name) {
  return std::ranges::find(label.names, name) != label.names.end();
}

/// Whether a round face bulges out of the body.
bool bulges(const TopoDS_Face& face) {
  const BRepAdaptor_Surface surface(face);
  const SurfacePoint sample = samplesOf(face, 1)[0];
  if (surface.GetType() == GeomAbs_Sphere)
    return gp_Vec(surface.Sphere().Location(), sample.point).Dot(sample.normal) > 0;
  if (surface.GetType() != GeomAbs_Torus) return !isHollow(face);
  const gp_Ax1 axis = surface.Torus().Axis();
  const gp_Vec outwards = gp_Vec(along(axis, distanceAlong(axis, sample.point)), sample.point).Normalized();
  return gp_Vec(axis.Location().Translated(outwards * surface.Torus().MajorRadius()), sample.point).Dot(sample.normal) >
         0;
}

/// A rounding no larger than the wall has no face on the wall's other side. OCCT fails or hangs on it, so the other
/// side is found from the body with those corners sharp.
std::optional<Body> withoutCollapsingRounds(const Body& body, const Wall& wall) {
  std::vector<int> collapsing;
  for (int face = 0; face < body.part->faceCount(); ++face) {
    const auto radius = radiusOf(body.face(face));
    if (!hasName(body.label(face), kOpen) && radius && *radius < wall.thickness + 1e-3 &&
        bulges(body.face(face)) != wall.outward)
      collapsing.push_back(face);
  }
  if (collapsing.empty()) return std::nullopt;
  const Body copy = body.detached();
  BRepAlgoAPI_Defeaturing removal;
  removal.SetShape(copy.shape());
  removal.AddFacesToRemove(listOf(copy.faces(collapsing)));
  removal.Build();
  if (removal.HasErrors() || removal.HasWarnings()) {
    refuse("The wall is thicker than the radius of " + body.nameOf(collapsing[0]) + " at " +
           show(areaOf(body.face(collapsing[0])).centre));
  }
  Naming naming;
  naming.carry(copy, historyOf(removal));
  return body.reshaped(naming.finish(removal.Shape(), wall.step));
}

Body walled(const Body& original, const Wall& wall) {
  const Body body = original.detached();
  const std::vector<int> open = body.facesNamed(kOpen);
  BRepOffsetAPI_MakeThickSolid operation;
  operation.MakeThickSolidByJoin(body.shape(), listOf(body.faces(open)),
                                 wall.outward ? wall.thickness : -wall.thickness, 1e-6, BRepOffset_Skin, false, false,
                                 wall.round ? GeomAbs_Arc : GeomAbs_Intersection);
  if (!operation.IsDone() || operation.Shape().IsNull()) refuse("The walls' other sides do not meet");
  Naming naming;
  for (int face = 0; face < body.part->faceCount(); ++face) {
    if (std::ranges::binary_search(open, face)) continue;
    naming.add(body.face(face), body.label(face));
    naming.name(compoundOf(shapesOf(operation.Generated(body.face(face)))),
                {wall.step, wall.newFaces().role, detailFrom(body, {face})});
  }
  for (const int face : open) {
    FaceLabel rim{{{wall.step, "rim", detailFrom(body, {face})}}};
    rim.merge(body.label(face));
    std::erase(rim.names, kOpen);
    for (const TopoDS_Shape& image : operation.Modified(body.face(face))) {
      if (!naming.has(image)) naming.add(image, rim);
    }
  }
  for (const TopoDS_Shape& face : wall.round ? subShapes(operation.Shape(), TopAbs_FACE) : Shapes{}) {
    if (!naming.has(face)) naming.name(face, {wall.step, wall.newFaces().role, "corner"});
  }
  Body result = original.reshaped(naming.finish(rightWayOut(operation.Shape()), wall.step));
  requireSound(*result.part, original.part->tolerance());
  if (!open.empty()) return result;
  // With no opening, OCCT gives just the other side.
  return original.reshaped(wall.outward ? combine(result, {body}, Mode::Cut).body
                                        : combine(body, {result}, Mode::Cut).body);
}

Body cutWith(const Body& body, const Body& tool) {
  const Body result = combine(body, {tool}, Mode::Cut).body;
  requireSound(*result.part, body.part->tolerance());
  return result;
}

/// What a cut has left of the open faces is the rim.
Body withRims(const Body& cut, const Wall& wall) {
  return cut.relabelled([&](int face, FaceLabel& label) {
    if (std::erase(label.names, kOpen) > 0)
      label.names.insert(label.names.begin(), {wall.step, "rim", detailFrom(cut, {face})});
  });
}

Body walledAroundRounds(const Body& body, const Body& sharp, const Wall& wall) {
  const Body sharpWalls = walled(sharp, wall);
  if (wall.outward) return body.reshaped(cutWith(combine(sharp, {sharpWalls}, Mode::Add).body, body));
  return withRims(cutWith(body, cutWith(sharp, sharpWalls)), wall);
}

/// Offsets every face at once and cuts the result out, so that a face or a thin arm may vanish from the cavity. OCCT
/// can do this for flat faces alone.
Body carved(const Body& original, const Wall& wall) {
  const Body body = original.detached();
  BRepOffset_MakeOffset operation;
  operation.Initialize(body.shape(), -wall.thickness, 1e-7, BRepOffset_Skin, true, false, GeomAbs_Intersection, false,
                       true);
  for (const int face : body.facesNamed(kOpen)) operation.SetOffsetOnFace(body.face(face), 0);
  operation.MakeOffsetShape();
  if (!operation.IsDone() || operation.Shape().IsNull()) refuse("No cavity is left");
  Naming naming;
  for (int face = 0; face < body.part->faceCount(); ++face) {
    if (hasName(body.label(face), kOpen)) continue;
    naming.name(compoundOf(shapesOf(operation.Generated(body.face(face)))),
                {wall.step, "inner", detailFrom(body, {face})});
  }
  const Body cavity = naming.finish(operation.Shape(), wall.step);
  if (cavity.part->fault()) refuse("No cavity is left");
  return withRims(cutWith(original, cavity), wall);
}

bool opensACorner(const Part& part, bool outward) {
  return std::ranges::any_of(std::views::iota(0, static_cast<int>(part.edges().size())), [&](int edge) {
    return cornerAt(part, edge) == (outward ? Corner::Convex : Corner::Concave);
  });
}

/// OCCT may return the body as it was, or a pocket of its own invention.
void requireWall(const Body& body, const Body& result, const Wall& wall) {
  const std::vector<int> made = result.facesNamed(wall.newFaces());
  if (made.empty() || (!wall.outward && result.volume() > body.volume() * (1 - 1e-9))) refuse("No cavity is left");
  const std::vector<int> open = body.facesNamed(kOpen);
  Shapes skin;
  for (int face = 0; face < body.part->faceCount(); ++face) {
    if (!std::ranges::binary_search(open, face)) skin.push_back(body.face(face));
  }
  const Gap gap = gapBetweenFaces(skin, result.faces(made)).value_or(Gap{0});
  if (std::abs(gap.distance - wall.thickness) > kWallSlack)
    refuse("The wall would be " + show(gap.distance) + " thick at " + show(gap.onFirst));
  Interior before(body.shape()), after(result.shape());
  for (const int face : made) {
    const gp_Pnt point = samplesOf(result.face(face), 1)[0].point;
    if (before.holds(point) == wall.outward) refuse("The wall would lie on the wrong side at " + show(point));
  }
  if (const auto place = crossingOf(*result.part, made)) refuse("Walls would run into each other at " + show(*place));
  // The cavity must come out through each open face that has room for it.
  const TopoDS_Compound skinFaces = compoundOf(skin);
  const auto hasRoom = [&](const gp_Pnt& point, double needed) {
    return before.holds(point) && distanceTo(skinFaces, point) > needed;
  };
  for (const int face : open) {
    const auto samples = samplesOf(body.face(face), 5);
    const bool opened = std::ranges::any_of(samples, [&](const SurfacePoint& sample) {
      return !after.holds(sample.point.Translated(gp_Vec(sample.normal) * (wall.outward ? 0.01 : -0.01)));
    });
    const bool narrow = std::ranges::none_of(samples, [&](const SurfacePoint& sample) {
      return hasRoom(sample.point.Translated(gp_Vec(sample.normal) * -0.01), 1.5 * wall.thickness);
    });
    if (!opened && (!narrow || result.facesNamed({wall.step, "rim"}).empty()))
      refuse(body.nameOf(face) + " would stay closed");
  }
}

}  // namespace

Body hollowed(const Body& body, const std::vector<int>& open, double thickness, bool outward, const std::string& step,
              bool round) {
  if (std::cmp_equal(open.size(), body.part->faceCount())) {
    throw Error("shell_failed", "Every face is open, which leaves no wall", "Select only the faces to remove.");
  }
  const Body marked = body.relabelled([&](int face, FaceLabel& label) {
    if (std::ranges::binary_search(open, face)) label.names.push_back(kOpen);
  });
  const auto verified = [&](const Body& result, const Wall& wall) {
    requireSound(*result.part, body.part->tolerance());
    requireWall(marked, result, wall);
    return result.relabelled([](int /*face*/, FaceLabel& label) { std::erase(label.names, kOpen); });
  };
  const bool flat = std::ranges::all_of(subShapes(body.shape(), TopAbs_FACE),
                                        [](const TopoDS_Shape& face) { return geometryOf(face) == "plane"; });
  const bool rounds = round && opensACorner(*body.part, outward);
  const auto make = [&](double size) {
    const Wall wall{size, outward, step, rounds};
    try {
      const auto sharp = withoutCollapsingRounds(marked, wall);
      return verified(sharp ? walledAroundRounds(marked, *sharp, wall) : walled(marked, wall), wall);
    } catch (const Error&) {
      if (!flat || outward || rounds) throw;
      return verified(carved(marked, wall), wall);
    }
  };
  return makeOrFindLargest(
      thickness, make, "thickness", "shell_too_thick", "shell_failed",
      "Or shell the body before adding small features or rounding the opening, or cut the cavity as a pocket.");
}

}  // namespace trammel
