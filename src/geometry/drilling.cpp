#include "geometry/drilling.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

#include <BRep_Builder.hxx>
#include <Standard_Failure.hxx>
#include <TopExp.hxx>
#include <TopExp_Explorer.hxx>
#include <TopoDS.hxx>
#include <TopoDS_Wire.hxx>

#include "geometry/naming.hpp"
#include "geometry/openings.hpp"
#include "geometry/passage.hpp"

namespace trammel {
namespace {

/// The share by which integration may miss a volume.
constexpr double kVolumeError = 1e-7;

std::optional<std::vector<Bore>> boresOf(const std::vector<Body>& tools) {
  std::vector<Bore> bores;
  std::optional<Bore> own;
  for (size_t at = 0; at < tools.size(); ++at) {
    if (at == 0 || tools[at].part != tools[at - 1].part) own = boreOf(tools[at]);
    if (!own) return std::nullopt;
    bores.push_back(*own);
    bores.back().axis.Transform(tools[at].location.Transformation());
  }
  return bores;
}

/// The circle round a tool's end, running as a hole in the face that the end lies in.
TopoDS_Shape openingOf(const Body& tool, int end) {
  const TopoDS_Edge circle = tool.edge(tool.part->edgesOf(end)[0]);
  TopExp_Explorer use(tool.face(end), TopAbs_EDGE);
  while (!use.Current().IsSame(circle)) use.Next();
  TopoDS_Wire wire;
  BRep_Builder().MakeWire(wire);
  BRep_Builder().Add(wire, use.Current().Reversed());
  wire.Closed(true);
  return wire;
}

/// The faces go in breadth first, as the boolean's do: `piece(...)` counts concentric faces and edges in that order.
TopoDS_Solid solidOf(const Shapes& faces) {
  TopTools_IndexedDataMapOfShapeListOfShape users;
  for (const TopoDS_Shape& face : faces) TopExp::MapShapesAndAncestors(face, TopAbs_EDGE, TopAbs_FACE, users);
  const BRep_Builder builder;
  TopoDS_Shell shell;
  builder.MakeShell(shell);
  TopTools_IndexedMapOfShape reached;
  reached.Add(faces[0]);
  for (int at = 1; at <= reached.Extent(); ++at) {
    const TopoDS_Shape face = reached(at);
    builder.Add(shell, face);
    for (TopExp_Explorer edge(face, TopAbs_EDGE); edge.More(); edge.Next()) {
      for (const TopoDS_Shape& neighbour : users.FindFromKey(edge.Current())) reached.Add(neighbour);
    }
  }
  TopoDS_Solid solid;
  builder.MakeSolid(solid);
  builder.Add(solid, shell);
  return solid;
}

std::optional<Combination> assembled(const Body& body, const std::vector<Body>& tools, const std::vector<Bore>& bores,
                                     const std::vector<Passage>& passages) {
  Naming naming;
  Shapes faces;
  for (int face = 0; face < body.part->faceCount(); ++face) faces.push_back(body.face(face));
  std::map<int, Shapes> openings;
  std::vector<double> effects;
  for (size_t at = 0; at < tools.size(); ++at) {
    const Body tool = tools[at].detached();
    const Bore& bore = bores[at];
    const auto [entry, exit, exitDepth] = passages[at];
    effects.push_back(tools[at].volume());
    if (exit >= 0 && exitDepth < bore.wallTo) {
      shortenWall(tool, bore, exitDepth);
      effects.back() -=
          kPi * bore.wallRadius * bore.wallRadius * (bore.wallTo - exitDepth + (bore.length - bore.wallTo) / 3);
    }
    openings[entry].push_back(openingOf(tool, bore.start));
    if (exit >= 0) openings[exit].push_back(openingOf(tool, bore.bottom));
    for (int face = 0; face < tool.part->faceCount(); ++face) {
      if (face == bore.start || (face == bore.bottom && exit >= 0)) continue;
      faces.push_back(tool.face(face).Reversed());
      naming.add(faces.back(), tool.label(face));
    }
  }
  for (const auto& [face, circles] : openings) faces[face] = withOpenings(body.face(face), circles);
  for (int face = 0; face < body.part->faceCount(); ++face) naming.add(faces[face], body.label(face));

  const Body result = body.reshaped(naming.finish(solidOf(faces), body.name));
  result.part->inheritWithBounds(*body.part);
  const double expected = body.volume() - std::accumulate(effects.begin(), effects.end(), 0.0);
  if (std::cmp_not_equal(result.part->faceCount(), faces.size()) || result.part->fault() ||
      std::abs(result.volume() - expected) > kVolumeError * body.volume()) {
    return std::nullopt;
  }
  return Combination{merged(result), std::move(effects)};
}

}  // namespace

std::optional<Combination> drilled(const Body& body, const std::vector<Body>& tools) {
  try {
    const auto bores = boresOf(tools);
    if (!bores || bores->empty() || subShapes(body.shape(), TopAbs_SHELL).size() != 1 || body.part->fault())
      return std::nullopt;
    const auto passages = passagesOf(body, *bores);
    if (!passages) return std::nullopt;
    // Instances share faces, and the result must not.
    return assembled(body.location.IsIdentity() ? body : body.detached(), tools, *bores, *passages);
  } catch (const Standard_Failure&) {
    return std::nullopt;  // The boolean may yet manage.
  }
}

}  // namespace trammel
