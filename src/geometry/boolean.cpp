#include "geometry/boolean.hpp"

#include <algorithm>

#include <BOPAlgo_Builder.hxx>
#include <BRepAdaptor_Surface.hxx>
#include <BRepAlgoAPI_BooleanOperation.hxx>
#include <BRepTools_ReShape.hxx>
#include <ShapeUpgrade_UnifySameDomain.hxx>
#include <TopTools_MapOfShape.hxx>

#include "geometry/naming.hpp"
#include "geometry/select.hpp"

namespace trammel {
namespace {

/// Volumes that should be equal may differ by this share, from integration and from approximated intersections.
constexpr double kVolumeSlack = 1e-4;
/// Tried in turn: some tangent contacts intersect only when near misses count as hits.
constexpr std::array<double, 3> kFuzzyValues = {0, 1e-5, 1e-4};

const History unchanged = [](const TopoDS_Shape& shape) { return Shapes{shape}; };

/// Instances share faces, and a boolean's result must not.
Body own(const Body& body) { return body.location.IsIdentity() ? body : body.detached(); }

/// The boolean splits its arguments into cells, each wholly in or out of every argument.
class Cells {
 public:
  explicit Cells(const BOPAlgo_Builder& builder) : builder_(builder) {}

  Shapes of(const Body& body) const {
    Shapes cells;
    for (const TopoDS_Shape& solid : subShapes(body.shape(), TopAbs_SOLID)) {
      const TopTools_ListOfShape* images = builder_.Images().Seek(solid);
      std::ranges::copy(images != nullptr ? shapesOf(*images) : Shapes{solid}, std::back_inserter(cells));
    }
    return cells;
  }

 private:
  const BOPAlgo_Builder& builder_;
};

/// Each tool's effect, unless its cells fail to add up to it.
std::optional<std::vector<double>> effectsOf(const Cells& cells, const Body& body, const std::vector<Body>& tools,
                                             const std::vector<double>& toolVolumes, Mode mode) {
  TopTools_MapOfShape inBody;
  TopTools_MapOfShape counted;
  for (const TopoDS_Shape& cell : cells.of(body)) inBody.Add(cell);
  std::vector<double> effects(tools.size());
  for (size_t at = 0; at < tools.size(); ++at) {
    double total = 0;
    for (const TopoDS_Shape& cell : cells.of(tools[at])) {
      const double volume = volumeOf(cell).amount;
      total += std::abs(volume);
      if (inBody.Contains(cell) != (mode == Mode::Add) && counted.Add(cell)) effects[at] += volume;
    }
    if (std::abs(total - toolVolumes[at]) > 10 * kVolumeSlack * toolVolumes[at]) return std::nullopt;
  }
  return effects;
}

/// A tool that is tangent to a face from within the material leaves a line on it, which bounds nothing.
Body withoutImprints(const Body& body) {
  TopTools_IndexedDataMapOfShapeListOfShape users;
  TopExp::MapShapesAndUniqueAncestors(body.shape(), TopAbs_EDGE, TopAbs_FACE, users);
  const auto isImprint = [&](const TopoDS_Shape& edge) {
    return edge.Orientation() == TopAbs_INTERNAL && users.FindFromKey(edge).Extent() == 1;
  };
  BRepTools_ReShape change;
  bool found = false;
  for (const TopoDS_Shape& wire : subShapes(body.shape(), TopAbs_WIRE)) {
    const Shapes edges = subShapes(wire, TopAbs_EDGE);
    for (const TopoDS_Shape& edge : edges | std::views::filter(isImprint)) {
      change.Remove(std::ranges::all_of(edges, isImprint) ? wire : edge);
      found = true;
    }
  }
  if (!found) return body;
  const TopoDS_Shape plain = change.Apply(body.shape());
  Naming naming;
  naming.carry(body, [&](const TopoDS_Shape& face) { return Shapes{change.Value(face)}; });
  return body.reshaped(naming.finish(plain, body.name));
}

std::optional<Combination> attempt(const Body& body, const std::vector<Body>& tools,
                                   const std::vector<double>& toolVolumes, Mode mode, Merging merging, double fuzzy) {
  Shapes toolShapes;
  for (const Body& tool : tools) toolShapes.push_back(tool.shape());
  BRepAlgoAPI_BooleanOperation operation;
  operation.SetOperation(mode == Mode::Add ? BOPAlgo_FUSE : (mode == Mode::Cut ? BOPAlgo_CUT : BOPAlgo_COMMON));
  operation.SetArguments(listOf(Shapes{body.shape()}));
  operation.SetTools(listOf(toolShapes));
  operation.SetNonDestructive(true);
  operation.SetCheckInverted(false);
  operation.SetFuzzyValue(fuzzy);
  operation.Build();
  if (operation.HasErrors()) return std::nullopt;
  const auto effects = effectsOf(Cells(*operation.Builder()), body, tools, toolVolumes, mode);
  if (!effects) return std::nullopt;

  Naming naming;
  naming.carry(body, historyOf(operation));
  for (const Body& tool : tools) naming.carry(tool, historyOf(operation));
  Body result = body.reshaped(naming.finish(operation.Shape(), body.name));
  result.part->inherit(*body.part);
  result = withoutImprints(result);
  if (merging == Merging::Faces) result = merged(result);
  double effect = 0;
  for (const double each : *effects) effect += each;
  const double expected = mode == Mode::Intersect ? effect : body.volume() + (mode == Mode::Add ? effect : -effect);
  const double slack = kVolumeSlack * (10 * effect + 0.1 * body.volume());
  if (std::abs(result.volume() - expected) > slack) return std::nullopt;
  return Combination{result, *effects};
}

/// Whether two faces of one kind meet smoothly, or two edges meet with no third.
bool hasSomethingToMerge(const Part& part) {
  NCollection_DataMap<TopoDS_Shape, int, TopTools_ShapeMapHasher> edgesAt;
  for (int edge = 0; std::cmp_less(edge, part.edges().size()); ++edge) {
    const auto& [shape, faces] = part.edges()[edge];
    const TopoDS_Face& first = part.face(faces[0]);
    const TopoDS_Face& second = part.face(faces[1]);
    const bool alike = BRepAdaptor_Surface(first, false).GetType() == BRepAdaptor_Surface(second, false).GetType() &&
                       std::abs(radiusOf(first).value_or(0) - radiusOf(second).value_or(0)) < kSameLength;
    if (alike && cornerAt(part, edge) == Corner::Smooth) return true;
    for (const TopoDS_Shape& vertex : subShapes(shape, TopAbs_VERTEX)) {
      if (!edgesAt.IsBound(vertex)) edgesAt.Bind(vertex, 0);
      ++edgesAt(vertex);
    }
  }
  return std::find(edgesAt.begin(), edgesAt.end(), 2) != edgesAt.end();
}

}  // namespace

Combination combine(const Body& body, const std::vector<Body>& tools, Mode mode, Merging merging) {
  const Body target = own(body);
  std::vector<Body> ownTools;
  std::vector<double> toolVolumes;
  for (const Body& tool : tools) {
    ownTools.push_back(tool.part == body.part || tools.size() > 1 ? tool.detached() : own(tool));
    toolVolumes.push_back(tool.volume());
  }
  std::optional<Combination> unsound;
  for (const double fuzzy : kFuzzyValues) {
    auto result = attempt(target, ownTools, toolVolumes, mode, merging, fuzzy);
    if (result && (result->body.part->faceCount() == 0 || !result->body.part->fault())) return *result;
    if (!unsound) unsound = std::move(result);
  }
  if (unsound) return *unsound;
  throw Error(
      "boolean_failed", "The solids could not be combined reliably near " + show(centreOf(tools[0].box())),
      "Faces there are probably tangent or nearly coincide. Let the tool overlap clearly, or shift it slightly.");
}

Body merged(const Body& body) {
  if (!hasSomethingToMerge(*body.part)) return body;
  for (const bool edgesToo : {true, false}) {
    try {
      // Merging adds curves to the edges that it is given, which cached bodies share.
      const Body copy = body.detached();
      ShapeUpgrade_UnifySameDomain unify(copy.shape(), edgesToo, true, false);
      unify.Build();
      Naming naming;
      naming.carry(copy, historyOf(unify.History()));
      Body result = body.reshaped(naming.finish(unify.Shape(), body.name));
      if (result.part->faceCount() == body.part->faceCount() &&
          subShapes(result.shape(), TopAbs_EDGE).size() == subShapes(body.shape(), TopAbs_EDGE).size()) {
        return body;
      }
      if (!result.part->fault() && std::abs(result.volume() - body.volume()) < 0.1 * kVolumeSlack * body.volume()) {
        return result;
      }
    } catch (const Standard_Failure&) {
      continue;  // The unmerged body is as right as the merged one.
    }
  }
  return body;
}

std::vector<Body> piecesOf(const Body& body) {
  Naming naming;
  naming.carry(body, unchanged);
  std::vector<Body> pieces;
  for (const TopoDS_Shape& solid : subShapes(body.shape(), TopAbs_SOLID)) {
    pieces.push_back(body.reshaped(naming.finish(solid, body.name)));
  }
  return pieces;
}

Body together(const std::vector<Body>& pieces) {
  Naming naming;
  Shapes solids;
  for (const Body& piece : pieces) {
    naming.carry(piece, unchanged);
    solids.push_back(piece.shape());
  }
  return pieces[0].reshaped(naming.finish(compoundOf(solids), pieces[0].name));
}

}  // namespace trammel
