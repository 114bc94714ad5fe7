#include "geometry/blend.hpp"

#include <algorithm>
#include <set>

#include <BRepFilletAPI_MakeChamfer.hxx>
#include <BRepFilletAPI_MakeFillet.hxx>
#include <BRepLib.hxx>
#include <BRep_Tool.hxx>
#include <TopExp.hxx>
#include <TopoDS.hxx>

#include "geometry/crossing.hpp"
#include "geometry/largest.hpp"
#include "geometry/naming.hpp"
#include "geometry/soundness.hpp"

namespace trammel {
namespace {

std::unique_ptr<BRepFilletAPI_LocalOperation> prepare(const Body& body, const std::vector<int>& edges,
                                                      const Blend& blend, double size) {
  if (blend.round) {
    auto fillet = std::make_unique<BRepFilletAPI_MakeFillet>(body.shape());
    for (const int edge : edges) fillet->Add(size, body.edge(edge));
    return fillet;
  }
  auto chamfer = std::make_unique<BRepFilletAPI_MakeChamfer>(body.shape());
  for (const int edge : edges) {
    const auto [first, second] = body.part->edges()[edge].faces;
    if (blend.secondSize == 0) {
      chamfer->Add(size, body.edge(edge));
    } else {
      const int face = std::ranges::binary_search(blend.sizeFaces, first) ? first : second;
      chamfer->Add(size, blend.secondSize * size / blend.size, body.edge(edge), body.face(face));
    }
  }
  return chamfer;
}

/// OCCT carries a blend on along tangent edges.
std::vector<int> edgesReached(const Body& body, const BRepFilletAPI_LocalOperation& operation) {
  std::vector<int> reached;
  for (int edge = 0; std::cmp_less(edge, body.part->edges().size()); ++edge) {
    if (operation.Contour(body.edge(edge)) != 0) reached.push_back(edge);
  }
  return reached;
}

/// Where the room is least: the shortest way from a blended edge to an edge that does not meet it, across a face.
std::string tightestPlace(const Body& body, const std::vector<int>& edges) {
  std::string place;
  double least = HUGE_VAL;
  for (const int edge : edges) {
    const Bnd_Box box = looseBox(body.edge(edge));
    for (const int face : body.part->edges()[edge].faces) {
      for (const int other : body.part->edgesOf(face)) {
        TopoDS_Vertex shared;
        if (other == edge || TopExp::CommonVertex(body.edge(edge), body.edge(other), shared)) continue;
        if (box.Distance(looseBox(body.edge(other))) >= least) continue;
        const Gap gap = gapBetween(body.edge(edge), body.edge(other));
        // Two blends share the room between them.
        const double room = gap.distance / (std::ranges::binary_search(edges, other) ? 2 : 1);
        if (room >= least - kSameLength) continue;
        least = room;
        place = "There is least room at " + show(gap.onFirst) + ", where " + body.nameOf(face) + " is " +
                show(gap.distance) + " wide. ";
      }
    }
  }
  return place;
}

void nameNewFaces(Naming& naming, const Body& body, BRepFilletAPI_LocalOperation& operation,
                  const std::vector<int>& edges, const std::string& step) {
  const auto name = [&](const TopoDS_Shape& parent, const std::vector<int>& faces) {
    for (const TopoDS_Shape& face : subShapes(compoundOf(shapesOf(operation.Generated(parent))), TopAbs_FACE)) {
      if (!naming.has(face)) naming.name(face, {step, "face", detailFrom(body, faces)});
    }
  };
  for (const int edge : edges) {
    const auto [first, second] = body.part->edges()[edge].faces;
    name(body.edge(edge), {first, second});
  }
  TopTools_IndexedDataMapOfShapeListOfShape around;
  TopExp::MapShapesAndUniqueAncestors(body.shape(), TopAbs_VERTEX, TopAbs_FACE, around);
  for (int at = 1; at <= around.Extent(); ++at) {
    std::vector<int> faces;
    for (const TopoDS_Shape& face : around(at)) faces.push_back(body.part->indexOf(face));
    name(around.FindKey(at), faces);
  }
}

/// A blend that reaches a hole can drop it and leave a valid solid.
void requireFacesKept(const Body& before, const Body& after, BRepFilletAPI_LocalOperation& operation,
                      const std::vector<int>& edges) {
  std::set<int> beside;
  for (const int edge : edges)
    beside.insert(before.part->edges()[edge].faces.begin(), before.part->edges()[edge].faces.end());
  for (int face = 0; face < before.part->faceCount(); ++face) {
    const Shapes images = historyOf(operation)(before.face(face));
    const bool kept =
        std::ranges::any_of(images, [&](const TopoDS_Shape& image) { return after.part->indexOf(image) >= 0; });
    if (kept || beside.contains(face)) continue;
    throw Error("feature_lost",
                "It would remove " + before.nameOf(face) + " at " + show(areaOf(before.face(face)).centre), "");
  }
}

/// Rounding outside corners only removes material, and inside corners only adds it.
void requireRightSign(const Body& before, const Body& after, const std::vector<int>& edges) {
  const auto all = [&](Corner corner) {
    return std::ranges::all_of(edges, [&](int edge) { return cornerAt(*before.part, edge) == corner; });
  };
  const double change = after.volume() - before.volume();
  const double noise = 1e-6 * before.volume();
  if ((change > noise && all(Corner::Convex)) || (change < -noise && all(Corner::Concave)) ||
      after.part->solidCount() != before.part->solidCount()) {
    throw Error("invalid_geometry", "The blend folds over: the volume would change by " + show(change), "");
  }
}

/// The blend asks again and again how each edge lies on its flat faces, which OCCT works out anew unless it is stored.
Body withStoredTraces(const Body& original) {
  Body body = original.detached();
  for (const auto& [edge, faces] : body.part->edges()) {
    for (const int face : faces) BRepLib::BuildPCurveForEdgeOnPlane(edge, body.part->face(face));
  }
  return body;
}

/// An operation that is ready to run, on a copy of the body.
struct Prepared {
  Prepared(const Body& original, const std::vector<int>& edges, const Blend& blend, double size)
      : body(withStoredTraces(original)),
        operation(prepare(body, edges, blend, size)),
        reached(edgesReached(body, *operation)) {}

  Body body;
  std::unique_ptr<BRepFilletAPI_LocalOperation> operation;
  std::vector<int> reached;
};

Body attempt(const Body& original, const Prepared& prepared, const std::string& step) {
  const auto& [body, operation, reached] = prepared;
  operation->Build();
  if (!operation->IsDone()) throw Error("kernel_failure", "The new faces do not fit between their neighbours", "");
  Naming naming;
  naming.carry(body, historyOf(*operation));
  nameNewFaces(naming, body, *operation, reached, step);
  const Body result = original.reshaped(naming.finish(operation->Shape(), step));
  requireSound(*result.part, original.part->tolerance());
  requireFacesKept(body, result, *operation, reached);
  requireRightSign(original, result, reached);
  const std::vector<int> made = result.facesNamed({step});
  if (made.empty()) throw Error("no_effect", "No face was made", "");
  if (const auto place = crossingOf(*result.part, made)) {
    throw Error("self_intersection", "It would break into another face at " + show(*place), "");
  }
  return result;
}

}  // namespace

Blended blended(const Selection& edges, const Blend& blend, const std::string& step) {
  const Body& body = edges.body;
  std::vector<int> sharp;
  std::ranges::copy_if(edges.items, std::back_inserter(sharp),
                       [&](int edge) { return cornerAt(*body.part, edge) != Corner::Smooth; });
  const Prepared asked(body, sharp, blend, blend.size);
  const std::vector<int>& reached = asked.reached;
  if (sharp.empty()) {
    throw Error("no_effect", "The " + edges.text() + " lie between tangent faces, so there is no corner to blend",
                "Select sharp edges; \"convex\" and \"concave\" match only those.");
  }
  const std::string kind = blend.round ? "fillet" : "chamfer";
  for (const int edge : sharp) {
    if (std::ranges::binary_search(reached, edge)) continue;
    throw Error(kind + "_failed", "The edge at " + show(middleOf(body.edge(edge))) + " cannot be blended",
                "Leave it out with exc near(x, y, z).");
  }
  Blended result;
  try {
    const auto make = [&](double size) {
      return size == blend.size ? attempt(body, asked, step) : attempt(body, {body, sharp, blend, size}, step);
    };
    result.body =
        makeOrFindLargest(blend.size, make, blend.round ? "radius" : "distance", kind + "_too_large", kind + "_failed",
                          "Or select fewer edges, or blend before cutting nearby features.");
  } catch (const Error& error) {
    std::string message = std::string(error.what()) + ". " + tightestPlace(body, reached);
    const std::string bySolids =
        " Where the blend would run off the side of a face, make it as a body (revolve or extrude its section), "
        "intersect that with the part's outline, and add or cut it.";
    throw Error(error.code(), message.erase(message.size() - 2),
                error.hint() + (error.code() == kind + "_failed" ? bySolids : ""));
  }
  if (sharp.size() < edges.items.size()) {
    result.notes.push_back("left out " + countOf(edges.items.size() - sharp.size(), "edge") + " between tangent faces");
  }
  if (reached.size() > sharp.size()) {
    result.notes.push_back("spread along tangent edges from " + std::to_string(sharp.size()) + " to " +
                           Selection{body, Entity::Edge, reached}.text());
  }
  return result;
}

}  // namespace trammel
