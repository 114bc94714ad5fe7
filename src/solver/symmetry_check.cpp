#include <algorithm>

#include <BRep_Tool.hxx>
#include <TopoDS.hxx>

#include "solver/check.hpp"

namespace trammel {
namespace {

/// Every corner, the middle of every edge, and points within every face.
std::vector<gp_Pnt> landmarksOf(const Body& body) {
  std::vector<gp_Pnt> points;
  for (const TopoDS_Shape& vertex : subShapes(body.shape(), TopAbs_VERTEX))
    points.push_back(BRep_Tool::Pnt(TopoDS::Vertex(vertex)));
  for (int edge = 0; std::cmp_less(edge, body.part->edges().size()); ++edge)
    points.push_back(middleOf(body.edge(edge)));
  for (int face = 0; face < body.part->faceCount(); ++face) {
    for (const SurfacePoint& sample : samplesOf(body.face(face), 2)) points.push_back(sample.point);
  }
  return points;
}

bool liesOn(const Body& body, const gp_Pnt& point, double tolerance) {
  Bnd_Box place;
  place.Add(point.Transformed(body.location.Transformation().Inverted()));
  place.Enlarge(tolerance);
  for (int face = 0; face < body.part->faceCount(); ++face) {
    if (body.part->looseFaceBoxes()[face].IsOut(place)) continue;
    const auto foot = surfacePointNear(body.face(face), point);
    if ((!foot || foot->point.Distance(point) <= tolerance) && distanceTo(body.face(face), point) <= tolerance)
      return true;
  }
  return false;
}

void measure(const Args& args, Verdict& verdict) {
  const Body& body = args["body"].body();
  gp_Trsf image;
  if (args.oneOf({"plane", "order"}) == "plane") {
    image.SetMirror(args["plane"].plane().raised(args["offset"].numberOr(0)).axes().Ax2());
  } else {
    if (args["order"].count() < 2)
      throw Error("bad_value", "Every body has symmetry of order 1, so nothing would be measured", "Give 2 or more.");
    image = rotation(args["axis"].axis(), 360.0 / args["order"].count());
  }
  for (const gp_Pnt& point : landmarksOf(body)) {
    if (liesOn(body, point.Transformed(image), verdict.toleranceFor(Measurement::Kind::Distance, 0))) continue;
    verdict.require(false,
                    "the surface at " + show(point) + " has no counterpart at " + show(point.Transformed(image)));
    return;
  }
  verdict.require(true, "it is symmetric");
}

}  // namespace

Check symmetryCheck() {
  using namespace type;
  return {{"symmetry",
           "The body is its own image in a plane, or repeats order times about an axis",
           {required("body", body()), optional("plane", plane()), optional("offset", number()),
            optional("order", count()), optional("axis", axis(), "", "Z")},
           R"({"body": "plate", "plane": "XZ"})"},
          measure};
}

}  // namespace trammel
