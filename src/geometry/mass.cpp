// Volumes and areas, by Green's theorem round each face's boundary. OCCT's own integration steps over the knots of
// swept splines: on one extruded spline its three methods give 88.9, 99.4 and 99.6.
#include <algorithm>

#include <BRepAdaptor_Curve2d.hxx>
#include <BRepAdaptor_Surface.hxx>
#include <BRep_Tool.hxx>
#include <TopExp_Explorer.hxx>
#include <TopoDS.hxx>
#include <math.hxx>

#include "geometry/shapes.hpp"

namespace trammel {
namespace {

constexpr double kRelativeError = 1e-8;
constexpr int kMostHalvings = 10;
constexpr int kOrder = 7;

/// An amount and its first moment.
struct Moments {
  double amount = 0;
  gp_XYZ moment;

  Moments operator+(const Moments& other) const { return {amount + other.amount, moment + other.moment}; }
  Moments operator*(double factor) const { return {amount * factor, moment * factor}; }
};

template <int Order, class Function>
Moments gauss(double from, double to, const Function& function) {
  static const auto rule = [] {
    math_Vector points(1, Order), weights(1, Order);
    math::GaussPoints(Order, points);
    math::GaussWeights(Order, weights);
    std::array<std::pair<double, double>, Order> pairs;
    for (int at = 0; at < Order; ++at) pairs.at(at) = {(points(at + 1) + 1) / 2, weights(at + 1) / 2};
    return pairs;
  }();
  Moments sum;
  for (const auto& [point, weight] : rule) sum = sum + function(from + (to - from) * point) * weight;
  return sum * (to - from);
}

template <class Function>
Moments refined(double from, double to, const Moments& estimate, double error, int halvings, const Function& function) {
  const double middle = (from + to) / 2;
  const Moments first = gauss<kOrder>(from, middle, function);
  const Moments second = gauss<kOrder>(middle, to, function);
  const double change = std::abs(first.amount + second.amount - estimate.amount);
  if (halvings == 0 || change <= error) return first + second;
  return refined(from, middle, first, error, halvings - 1, function) +
         refined(middle, to, second, error, halvings - 1, function);
}

std::vector<double> valuesOf(const TColStd_Array1OfReal& array) { return {&array.First(), &array.Last() + 1}; }

class FaceIntegral {
 public:
  FaceIntegral(const TopoDS_Face& face, const gp_Pnt& origin, bool ofVolume)
      : face_(TopoDS::Face(face.Oriented(TopAbs_FORWARD))),
        surface_(face_, BRepAdaptor_Surface(face_, false).GetType() > GeomAbs_Torus),
        origin_(origin),
        ofVolume_(ofVolume),
        sign_(ofVolume && face.Orientation() == TopAbs_REVERSED ? -1 : 1) {
    const GeomAbs_SurfaceType type = surface_.GetType();
    straightAlongV_ = type <= GeomAbs_Cone || type == GeomAbs_SurfaceOfExtrusion;
    if (type <= GeomAbs_Torus) return;
    TColStd_Array1OfReal us(1, surface_.NbUIntervals(GeomAbs_CN) + 1), vs(1, surface_.NbVIntervals(GeomAbs_CN) + 1);
    surface_.UIntervals(us, GeomAbs_CN);
    surface_.VIntervals(vs, GeomAbs_CN);
    knots_ = {valuesOf(us), valuesOf(vs)};
    inner_ = !straightAlongV_ && knots_[0].size() < knots_[1].size() ? 0 : 1;
    ruled_ = type == GeomAbs_BSplineSurface && (inner_ == 0 ? surface_.UDegree() : surface_.VDegree()) == 1;
  }

  Moments whole() {
    Moments sum;
    for (TopExp_Explorer edge(face_, TopAbs_EDGE); edge.More(); edge.Next()) {
      const TopAbs_Orientation orientation = edge.Current().Orientation();
      if (orientation != TopAbs_FORWARD && orientation != TopAbs_REVERSED) continue;
      sum = sum +
            along(BRepAdaptor_Curve2d(TopoDS::Edge(edge.Current()), face_)) * (orientation == TopAbs_FORWARD ? 1 : -1);
    }
    return sum * (inner_ == 0 ? sign_ : -sign_);
  }

 private:
  Moments density(double across, double along) const {
    gp_Pnt point;
    gp_Vec du, dv;
    surface_.D1(inner_ == 0 ? across : along, inner_ == 0 ? along : across, point, du, dv);
    const gp_XYZ arm = point.XYZ() - origin_.XYZ();
    const gp_XYZ normal = du.XYZ().Crossed(dv.XYZ());
    // The volume is that of cones from the origin to the surface.
    const double amount = ofVolume_ ? arm.Dot(normal) / 3 : normal.Modulus();
    return {amount, arm * (ofVolume_ ? 0.75 * amount : amount)};
  }

  /// From the start of the inner coordinate to the point.
  Moments strip(const gp_Pnt2d& point, double start) const {
    const auto at = [&](double across) { return density(across, point.Coord(2 - inner_)); };
    const double end = point.Coord(inner_ + 1);
    if (straightAlongV_) return gauss<2>(start, end, at);
    const auto [low, high] = std::minmax(start, end);
    const auto span = [&](double from, double to) {
      if (ruled_ && ofVolume_) return gauss<3>(from, to, at);
      if (ruled_ || knots_[inner_].size() > 4) return gauss<kOrder>(from, to, at);
      return gauss<12>(from, (from + to) / 2, at) + gauss<12>((from + to) / 2, to, at);
    };
    Moments sum;
    double from = low;
    for (const double knot : knots_[inner_]) {
      if (knot > from && knot < high) sum = sum + span(std::exchange(from, knot), knot);
    }
    return (sum + span(from, high)) * (end < start ? -1 : 1);
  }

  /// Where the edge's own pieces meet, and where a straight one crosses the surface's.
  std::vector<double> breaksOf(const BRepAdaptor_Curve2d& edge) const {
    TColStd_Array1OfReal own(1, edge.NbIntervals(GeomAbs_CN) + 1);
    edge.Intervals(own, GeomAbs_CN);
    std::vector<double> breaks = valuesOf(own);
    const double first = edge.Value(own.First()).Coord(2 - inner_);
    const double last = edge.Value(own.Last()).Coord(2 - inner_);
    const bool isLine = edge.GetType() == GeomAbs_Line;
    if (isLine && first == last) return {};
    // Over a whole turn the amount can come out right by symmetry while its moment is still wrong.
    if (breaks.size() == 2 && !(isLine && surface_.GetType() == GeomAbs_Plane))
      breaks.insert(breaks.begin() + 1, (own.First() + own.Last()) / 2);
    if (!isLine) return breaks;
    for (const double knot : knots_[1 - inner_]) {
      const double share = (knot - first) / (last - first);
      if (share > 1e-9 && share < 1 - 1e-9) breaks.push_back(std::lerp(own.First(), own.Last(), share));
    }
    std::ranges::sort(breaks);
    return breaks;
  }

  /// Whether the integrand is a polynomial between the edge's breaks, of a degree that one rule gets exactly.
  bool needsNoRefining(const BRepAdaptor_Curve2d& edge) const {
    const auto isLow = [](const auto& curve) {
      return curve.GetType() == GeomAbs_Line ||
             (curve.GetType() == GeomAbs_BSplineCurve && !curve.IsRational() && curve.Degree() <= 4);
    };
    if (surface_.GetType() == GeomAbs_Plane) return isLow(edge);
    return ofVolume_ && surface_.GetType() == GeomAbs_SurfaceOfExtrusion && edge.GetType() == GeomAbs_Line &&
           edge.Line().Direction().Y() == 0 && isLow(*surface_.BasisCurve());
  }

  /// The density is linear on a plane, so over a disc it averages to its value at the centre.
  Moments disc(const gp_Circ2d& circle) const {
    return density(circle.Location().Y(), circle.Location().X()) * (circle.IsDirect() ? -circle.Area() : circle.Area());
  }

  Moments along(const BRepAdaptor_Curve2d& edge) {
    if (surface_.GetType() == GeomAbs_Plane && edge.GetType() == GeomAbs_Circle &&
        std::abs(edge.LastParameter() - edge.FirstParameter() - 2 * kPi) < 1e-12) {
      return disc(edge.Circle());
    }
    const double start = start_.value_or(edge.Value(edge.FirstParameter()).Coord(inner_ + 1));
    start_ = start;
    const auto integrand = [&](double parameter) {
      gp_Pnt2d point;
      gp_Vec2d tangent;
      edge.D1(parameter, point, tangent);
      return std::abs(point.Coord(inner_ + 1) - start) < 1e-14 ? Moments{}
                                                               : strip(point, start) * tangent.Coord(2 - inner_);
    };
    const std::vector<double> breaks = breaksOf(edge);
    const bool exact = !breaks.empty() && needsNoRefining(edge);
    Moments sum;
    for (size_t at = 1; at < breaks.size(); ++at) {
      const Moments estimate = gauss<kOrder>(breaks[at - 1], breaks[at], integrand);

      const double error = kRelativeError * (std::abs(estimate.amount) + std::abs(sum.amount) + 1e-3);
      sum = sum + (exact ? estimate : refined(breaks[at - 1], breaks[at], estimate, error, kMostHalvings, integrand));
    }
    return sum;
  }

  TopoDS_Face face_;
  BRepAdaptor_Surface surface_;
  gp_Pnt origin_;
  bool ofVolume_;
  double sign_;
  bool straightAlongV_;
  /// A spline that is straight along the inner coordinate.
  bool ruled_ = false;
  /// For u and v. `inner_` is the one that is integrated first.
  std::array<std::vector<double>, 2> knots_;
  int inner_ = 1;
  std::optional<double> start_;
};

Mass massOf(const TopoDS_Shape& shape, bool ofVolume) {
  const TopExp_Explorer corner(shape, TopAbs_VERTEX);
  const gp_Pnt origin = corner.More() ? BRep_Tool::Pnt(TopoDS::Vertex(corner.Current())) : gp_Pnt();
  Moments sum;
  for (TopExp_Explorer face(shape, TopAbs_FACE); face.More(); face.Next()) {
    const TopAbs_Orientation orientation = face.Current().Orientation();
    if (orientation == TopAbs_FORWARD || orientation == TopAbs_REVERSED)
      sum = sum + FaceIntegral(TopoDS::Face(face.Current()), origin, ofVolume).whole();
  }
  return {sum.amount, sum.amount == 0 ? origin : gp_Pnt(origin.XYZ() + sum.moment / sum.amount)};
}

}  // namespace

Mass volumeOf(const TopoDS_Shape& solids) { return massOf(solids, true); }

Mass areaOf(const TopoDS_Shape& faces) { return massOf(faces, false); }

}  // namespace trammel
