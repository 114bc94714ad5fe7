#include "mesh/division.hpp"

#include <algorithm>
#include <cmath>

#include <BRepAdaptor_Curve.hxx>
#include <BRep_Tool.hxx>
#include <Geom2dAdaptor_Curve.hxx>
#include <TColStd_Array1OfReal.hxx>
#include <TopExp.hxx>
#include <TopoDS_Vertex.hxx>

#include "mesh/unsuited.hpp"

namespace trammel {
namespace {

constexpr int kMostHalvings = 6;

double cellsCrossed(const std::vector<Trace>& traces, double first, double last) {
  double cells = 0;
  for (const Trace& trace : traces) {
    const gp_XY run = trace.at(last) - trace.at(first);
    cells = std::max({cells, std::abs(run.X()), std::abs(run.Y())});
  }
  return cells;
}

std::vector<double> evenly(double first, double last, double steps) {
  const int count = wholeSteps(steps);
  std::vector<double> parameters(count + 1, last);
  for (int at = 0; at < count; ++at) parameters[at] = first + (last - first) * at / count;
  return parameters;
}

/// Samples the curve, and shares out the steps that its pieces need.
std::vector<double> byNeed(const BRepAdaptor_Curve& curve, const std::vector<Trace>& traces, double tolerance) {
  TColStd_Array1OfReal knots(1, curve.NbIntervals(GeomAbs_CN) + 1);
  curve.Intervals(knots, GeomAbs_CN);
  const int each = std::max(2, 24 / (knots.Length() - 1));
  std::vector<double> samples{curve.FirstParameter()};
  std::vector<double> needed{0};
  gp_Pnt point;
  gp_Vec tangent;
  curve.D1(samples[0], point, tangent);
  for (int span = 1; span < knots.Upper(); ++span) {
    for (int at = 1; at <= each; ++at) {
      const double parameter = std::lerp(knots(span), knots(span + 1), 1.0 * at / each);
      const gp_XYZ before = point.XYZ();
      const gp_XYZ heading = tangent.XYZ();
      curve.D1(parameter, point, tangent);
      const double own = stepsAlong((point.XYZ() - before).Modulus(), turnBetween(heading, tangent.XYZ()), tolerance);
      needed.push_back(needed.back() + std::max({own, cellsCrossed(traces, samples.back(), parameter), 1e-9}));
      samples.push_back(parameter);
    }
  }
  const int count = std::max(wholeSteps(needed.back()), curve.GetType() == GeomAbs_Line ? 1 : 2);
  std::vector<double> parameters{curve.FirstParameter()};
  for (int at = 1; at < count; ++at) {
    const double wanted = needed.back() * at / count;
    const auto piece = std::ranges::upper_bound(needed, wanted) - needed.begin();
    const double share = (wanted - needed[piece - 1]) / (needed[piece] - needed[piece - 1]);
    parameters.push_back(std::lerp(samples[piece - 1], samples[piece], share));
  }
  parameters.push_back(curve.LastParameter());
  return parameters;
}

/// Halves the steps that still stray.
std::vector<double> checked(const std::vector<double>& parameters, const BRepAdaptor_Curve& curve,
                            const std::vector<Trace>& traces, double tolerance) {
  std::vector<double> kept{parameters[0]};
  const auto reach = [&](const auto& again, double last, int halvings) -> void {
    const double first = kept.back();
    const gp_XYZ start = curve.Value(first).XYZ();
    const gp_XYZ chord = curve.Value(last).XYZ() - start;
    const auto strays = [&](double share) {
      const gp_XYZ off = curve.Value(std::lerp(first, last, share)).XYZ() - start;
      return off.Crossed(chord).Modulus() > 0.6 * tolerance * chord.Modulus();
    };
    if (!strays(0.3) && !strays(0.7) && cellsCrossed(traces, first, last) < 1.25) return kept.push_back(last);
    if (halvings == kMostHalvings) throw Unsuited("an edge jumps");
    again(again, (first + last) / 2, halvings + 1);
    again(again, last, halvings + 1);
  };
  for (size_t at = 1; at < parameters.size(); ++at) reach(reach, parameters[at], 0);
  return kept;
}

}  // namespace

Division divide(const TopoDS_Edge& edge, const std::vector<Trace>& traces, double tolerance) {
  const TopoDS_Vertex start = TopExp::FirstVertex(edge);
  const TopoDS_Vertex end = TopExp::LastVertex(edge);
  if (start.IsNull() || end.IsNull()) throw Unsuited("an edge has no end");
  double first = 0;
  double last = 0;
  BRep_Tool::Range(edge, first, last);
  Division division;
  if (BRep_Tool::Degenerated(edge)) {
    division.parameters = evenly(first, last, cellsCrossed(traces, first, last));
    division.points.assign(division.parameters.size(), BRep_Tool::Pnt(start).XYZ());
    return division;
  }
  const BRepAdaptor_Curve curve(edge);
  const bool uniform = std::ranges::all_of(
      traces, [](const Trace& trace) { return Geom2dAdaptor_Curve(trace.curve).GetType() == GeomAbs_Line; });
  if (uniform && curve.GetType() == GeomAbs_Line) {
    division.parameters = evenly(first, last, cellsCrossed(traces, first, last));
  } else if (uniform && curve.GetType() == GeomAbs_Circle) {
    const double own = stepsAlong(curve.Circle().Radius() * (last - first), last - first, tolerance);
    division.parameters = evenly(first, last, std::max({own, cellsCrossed(traces, first, last), 2.0}));
  } else {
    division.parameters = checked(byNeed(curve, traces, tolerance), curve, traces, tolerance);
  }
  division.points.reserve(division.parameters.size());
  for (const double parameter : division.parameters) division.points.push_back(curve.Value(parameter).XYZ());
  division.points.front() = BRep_Tool::Pnt(start).XYZ();
  division.points.back() = BRep_Tool::Pnt(end).XYZ();
  return division;
}

}  // namespace trammel
