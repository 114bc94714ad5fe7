#include "geometry/validity.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include <BRepAdaptor_Curve.hxx>
#include <BRepAdaptor_Surface.hxx>
#include <BRepCheck_Analyzer.hxx>
#include <BRep_CurveRepresentation.hxx>
#include <BRep_PointRepresentation.hxx>
#include <BRep_TEdge.hxx>
#include <BRep_TVertex.hxx>
#include <BRep_Tool.hxx>
#include <NCollection_DataMap.hxx>
#include <TopExp.hxx>
#include <TopExp_Explorer.hxx>
#include <TopTools_ShapeMapHasher.hxx>
#include <TopoDS.hxx>
#include <TopoDS_Iterator.hxx>

#include "geometry/loops.hpp"

namespace trammel {
namespace {

/// The analyser compares an edge with its trace at the ends of this many equal steps.
constexpr int kEdgeSteps = 22;
/// Traces that miss each other by more than this, in the face's coordinates, are left to the analyser.
constexpr double kWidestJoint = 1e-7;

/// An edge as a wire runs along it.
struct Run {
  TopoDS_Vertex from, to;
  std::vector<Bezier> trace;
};

bool isSided(const TopoDS_Shape& shape) {
  return shape.Orientation() == TopAbs_FORWARD || shape.Orientation() == TopAbs_REVERSED;
}

template <class Adaptor>
bool staysOnItsCurve(const Adaptor& part) {
  const auto& whole = *part.Curve();
  const double first = part.FirstParameter();
  const double last = part.LastParameter();
  const double slack = Precision::PConfusion();
  return last > first &&
         (whole.IsPeriodic() ? last - first <= whole.Period() + slack
                             : first >= whole.FirstParameter() - slack && last <= whole.LastParameter() + slack);
}

gp_Pnt placeIn(const BRep_PointRepresentation& record) {
  if (record.IsPointOnCurve()) return record.Curve()->Value(record.Parameter());
  const gp_Pnt2d uv = record.IsPointOnSurface() ? gp_Pnt2d(record.Parameter(), record.Parameter2())
                                                : record.PCurve()->Value(record.Parameter());
  return record.Surface()->Value(uv.X(), uv.Y());
}

/// A vertex may record its place on curves and surfaces as well.
bool isWhereItSays(const TopoDS_Vertex& vertex) {
  if (vertex.IsNull()) return false;
  const auto& stored = static_cast<const BRep_TVertex&>(*vertex.TShape());
  return std::all_of(stored.Points().begin(), stored.Points().end(), [&](const auto& record) {
    const gp_Pnt place = placeIn(*record).Transformed(record->Location().Transformation());
    return place.Distance(stored.Pnt()) <= stored.Tolerance();
  });
}

/// One curve in space, at most one on the face, and a vertex at each end.
bool isOrdinary(const TopoDS_Edge& edge, const TopoDS_Face& face) {
  const auto& stored = static_cast<const BRep_TEdge&>(*edge.TShape());
  if (!isSided(edge) || stored.Degenerated() || !stored.SameParameter() || !stored.SameRange()) return false;
  TopLoc_Location place;
  const Handle(Geom_Surface) & surface = BRep_Tool::Surface(face, place);
  place = place.Predivided(edge.Location());
  int inSpace = 0, onFace = 0;
  for (const Handle(BRep_CurveRepresentation) & curve : stored.Curves()) {
    if (curve->IsCurve3D() && (curve->Curve3D().IsNull() || ++inSpace > 1)) return false;
    if (curve->IsCurveOnSurface(surface, place) && ++onFace > 1) return false;
  }
  return inSpace == 1 && edge.NbChildren() == 2 && isWhereItSays(TopExp::FirstVertex(edge)) &&
         isWhereItSays(TopExp::LastVertex(edge));
}

/// The edge's curve on the face, if it follows the one in space.
std::optional<Geom2dAdaptor_Curve> traceOf(const BRepAdaptor_Curve& curve, const TopoDS_Edge& edge,
                                           const BRepAdaptor_Surface& surface) {
  double first = 0, last = 0;
  const Handle(Geom2d_Curve) stored = BRep_Tool::CurveOnSurface(edge, surface.Face(), first, last);
  if (stored.IsNull() || std::abs(first - curve.FirstParameter()) > Precision::PConfusion() ||
      std::abs(last - curve.LastParameter()) > Precision::PConfusion()) {
    return std::nullopt;
  }
  Geom2dAdaptor_Curve trace(stored, first, last);
  if (!staysOnItsCurve(trace)) return std::nullopt;
  const double tolerance = BRep_Tool::Tolerance(edge);
  for (int step = 0; step <= kEdgeSteps; ++step) {
    const double parameter = first + (last - first) * step / kEdgeSteps;
    const gp_Pnt2d uv = trace.Value(parameter);
    if (!(surface.Value(uv.X(), uv.Y()).Distance(curve.Value(parameter)) <= tolerance)) return std::nullopt;
  }
  return trace;
}

std::optional<Run> runOf(const TopoDS_Edge& edge, const BRepAdaptor_Surface& surface) {
  if (!isOrdinary(edge, surface.Face())) return std::nullopt;
  const BRepAdaptor_Curve curve(edge);
  const auto isAt = [&](const TopoDS_Vertex& end, double parameter) {
    return BRep_Tool::Pnt(end).Distance(curve.Value(parameter)) <= BRep_Tool::Tolerance(end);
  };
  if (!staysOnItsCurve(curve.Curve()) || !isAt(TopExp::FirstVertex(edge), curve.FirstParameter()) ||
      !isAt(TopExp::LastVertex(edge), curve.LastParameter())) {
    return std::nullopt;
  }
  const auto trace = traceOf(curve, edge, surface);
  const bool isSeam = BRep_Tool::IsClosed(edge, surface.Face());
  if (!trace || (isSeam && !traceOf(curve, TopoDS::Edge(edge.Reversed()), surface))) return std::nullopt;
  Run run{TopExp::FirstVertex(edge, true), TopExp::LastVertex(edge, true),
          beziersOf(*trace, edge.Orientation() == TopAbs_REVERSED)};
  if (run.trace.empty()) return std::nullopt;
  return run;
}

/// Empty unless the wire's edges make one closed chain.
Loop loopOf(const TopoDS_Shape& wire, const BRepAdaptor_Surface& surface) {
  if (wire.ShapeType() != TopAbs_WIRE || wire.NbChildren() == 0) return {};
  std::vector<Run> runs;
  for (TopoDS_Iterator edge(wire); edge.More(); edge.Next()) {
    auto run = runOf(TopoDS::Edge(edge.Value()), surface);
    if (!run) return {};
    runs.push_back(*std::move(run));
  }
  Loop loop;
  for (auto run = runs.begin(); run != runs.end(); ++run) {
    const auto follows = [&](const Run& other) {
      return other.from.IsSame(run->to) && other.trace[0].start().IsEqual(run->trace.back().end(), kWidestJoint);
    };
    const bool isLast = run + 1 == runs.end();
    const auto next = isLast ? runs.begin() : std::find_if(run + 1, runs.end(), follows);
    if (next == runs.end() || !follows(*next)) return {};
    loop.insert(loop.end(), run->trace.begin(), run->trace.end());
    loop.back().poles.back().place = next->trace[0].start();
    if (!isLast) std::iter_swap(run + 1, next);
  }
  return loop;
}

/// What the analyser asks of a solid and its shell: each face once, each edge run once each way, and all connected.
bool isOneClosedShell(const Part& part) {
  const Shapes shells = subShapes(part.shape(), TopAbs_SHELL);
  if (part.solidCount() != 1 || shells.size() != 1 || shells[0].NbChildren() != part.faceCount()) return false;
  NCollection_DataMap<TopoDS_Shape, std::array<int, 2>, TopTools_ShapeMapHasher> runs;
  for (int face = 0; face < part.faceCount(); ++face) {
    if (!isSided(part.face(face))) return false;
    for (TopExp_Explorer use(part.face(face), TopAbs_EDGE); use.More(); use.Next()) {
      const TopoDS_Edge& edge = TopoDS::Edge(use.Current());
      if (!isSided(edge)) return false;
      if (BRep_Tool::Degenerated(edge)) continue;
      if (!runs.IsBound(edge)) runs.Bind(edge, {});
      ++runs(edge).at(edge.Orientation() == TopAbs_FORWARD ? 0 : 1);
    }
  }
  if (std::any_of(runs.begin(), runs.end(), [](const auto& each) { return each != std::array{1, 1}; })) return false;
  std::vector<int> reached = {0};
  std::vector<bool> seen(part.faceCount());
  seen[0] = true;
  for (size_t at = 0; at < reached.size(); ++at) {
    for (const int neighbour : part.neighboursOf(reached[at])) {
      if (!seen[neighbour]) reached.push_back(neighbour);
      seen[neighbour] = true;
    }
  }
  return reached.size() == seen.size();
}

}  // namespace

bool isPlainlyValid(const TopoDS_Face& face) {
  if (!BRep_Tool::IsGeometric(face)) return false;
  try {
    const BRepAdaptor_Surface surface(TopoDS::Face(face.Oriented(TopAbs_FORWARD)), false);
    std::vector<Loop> loops;
    for (TopoDS_Iterator wire(surface.Face()); wire.More(); wire.Next()) loops.push_back(loopOf(wire.Value(), surface));
    return boundOneRegion(std::move(loops));
  } catch (const Standard_Failure&) {
    return false;
  }
}

bool isValidFaceByFace(const Part& part) {
  if (!isOneClosedShell(part)) return false;
  Shapes doubtful;
  for (int face = 0; face < part.faceCount(); ++face) {
    if (!part.isKnownValid(face) && !isPlainlyValid(part.face(face))) doubtful.push_back(part.face(face));
  }
  return doubtful.empty() || BRepCheck_Analyzer(compoundOf(doubtful)).IsValid();
}

}  // namespace trammel
