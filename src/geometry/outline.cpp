#include "geometry/outline.hpp"

#include <algorithm>

#include <BndLib_Add2dCurve.hxx>
#include <Bnd_Box2d.hxx>
#include <GCE2d_MakeSegment.hxx>
#include <Geom2dAPI_InterCurveCurve.hxx>
#include <Geom2dAPI_Interpolate.hxx>
#include <Geom2dAdaptor_Curve.hxx>
#include <Geom2dGcc_Circ2d2TanRad.hxx>
#include <Geom2dGcc_QualifiedCurve.hxx>
#include <Geom2d_BSplineCurve.hxx>
#include <Geom2d_BezierCurve.hxx>
#include <Geom2d_Circle.hxx>
#include <Geom2d_Ellipse.hxx>
#include <Geom2d_Line.hxx>
#include <IntRes2d_IntersectionSegment.hxx>
#include <gp.hxx>

#include "document/error.hpp"
#include "geometry/space.hpp"

namespace trammel {
namespace {

constexpr double kTouching = 1e-7;

Segment whole(const Handle(Geom2d_Curve) & curve) {
  return {new Geom2d_TrimmedCurve(curve, curve->FirstParameter(), curve->LastParameter())};
}

void requireApart(const gp_Pnt2d& a, const gp_Pnt2d& b) {
  if (a.Distance(b) > 10 * kTouching) return;
  throw Error("bad_profile", "A segment starts and ends at " + show(a), "Remove it, or give it another end.");
}

/// Where a rounding leaves the segment before the corner and joins the one after.
struct Rounding {
  double leaves;
  double joins;
};

/// A parameter of the segment's curve, taken round to the turn that the segment lies on.
double within(const Segment& segment, double parameter) {
  if (!segment.curve->BasisCurve()->IsPeriodic()) return parameter;
  const double middle = (segment.curve->FirstParameter() + segment.curve->LastParameter()) / 2;
  return middle + std::remainder(parameter - middle, segment.curve->BasisCurve()->Period());
}

std::optional<Rounding> roundingOf(const Segment& before, const Segment& after, double radius) {
  const auto unqualified = [](const Segment& segment) {
    return Geom2dGcc_QualifiedCurve(Geom2dAdaptor_Curve(segment.curve->BasisCurve()), GccEnt_unqualified);
  };
  const Geom2dGcc_Circ2d2TanRad circles(unqualified(before), unqualified(after), radius, kTouching);
  const double side = before.endDirection().Crossed(after.startDirection());
  std::optional<Rounding> best;
  for (int at = 1; circles.IsDone() && at <= circles.NbSolutions(); ++at) {
    Rounding found{};
    double onCircle = 0;
    gp_Pnt2d point;
    circles.Tangency1(at, onCircle, found.leaves, point);
    circles.Tangency2(at, onCircle, found.joins, point);
    found = {within(before, found.leaves), within(after, found.joins)};
    const auto fits = [&](const Segment& segment, double parameter) {
      const gp_Vec2d toCentre(segment.curve->Value(parameter), circles.ThisSolution(at).Location());
      return parameter > segment.curve->FirstParameter() - kTouching &&
             parameter < segment.curve->LastParameter() + kTouching &&
             segment.curve->DN(parameter, 1).Crossed(toCentre) * side > 0;
    };
    if (fits(before, found.leaves) && fits(after, found.joins) && (!best || found.leaves > best->leaves)) best = found;
  }
  return best;
}

[[noreturn]] void refuseRadius(double radius, const gp_Pnt2d& corner) {
  throw Error("bad_profile", "The radius " + show(radius) + " does not fit the corner at " + show(corner),
              "Use a smaller radius there or at the next corner.");
}

std::vector<gp_Pnt2d> meetings(const Geom2dAPI_InterCurveCurve& crossing) {
  std::vector<gp_Pnt2d> points;
  for (int at = 1; at <= crossing.NbPoints(); ++at) points.push_back(crossing.Point(at));
  for (int at = 1; at <= crossing.NbSegments(); ++at) {
    const IntRes2d_IntersectionSegment& overlap = crossing.Intersector().Segment(at);
    if (overlap.HasFirstPoint()) points.push_back(overlap.FirstPoint().Value());
    if (overlap.HasLastPoint()) points.push_back(overlap.LastPoint().Value());
  }
  return points;
}

}  // namespace

Segment lineSegment(const gp_Pnt2d& from, const gp_Pnt2d& to) {
  requireApart(from, to);
  return {GCE2d_MakeSegment(from, to).Value()};
}

Segment arcThrough(const gp_Pnt2d& from, const gp_Pnt2d& through, const gp_Pnt2d& to) {
  requireApart(from, to);
  const gp_XY a = through.XY() - from.XY();
  const gp_XY b = to.XY() - from.XY();
  const double turn = a.Crossed(b);
  if (std::abs(turn) < kTouching * b.Modulus()) {
    throw Error("bad_profile", "No arc passes through " + show(from) + ", " + show(through) + " and " + show(to),
                "The three points lie on one line: move the middle one, or use a straight segment.");
  }
  const gp_XY toCentre = gp_XY(b.Y() * a.SquareModulus() - a.Y() * b.SquareModulus(),
                               a.X() * b.SquareModulus() - b.X() * a.SquareModulus()) /
                         (2 * turn);
  const gp_Pnt2d centre(from.XY() + toCentre);
  const Handle(Geom2d_Circle) circle =
      new Geom2d_Circle(gp_Ax2d(centre, gp_Dir2d(toCentre.Reversed())), toCentre.Modulus(), turn > 0);
  const double sweep = gp_Vec2d(centre, from).Angle(gp_Vec2d(centre, to)) * (turn > 0 ? 1 : -1);
  return {new Geom2d_TrimmedCurve(circle, 0, sweep > 0 ? sweep : sweep + 2 * kPi)};
}

Segment tangentArc(const gp_Pnt2d& from, const gp_Dir2d& direction, const gp_Pnt2d& to) {
  requireApart(from, to);
  const gp_Vec2d chord(from, to);
  const double half = gp_Vec2d(direction).Angle(chord);
  if (std::abs(half) < 1e-9) return lineSegment(from, to);
  if (std::abs(half) > kPi - 1e-6) {
    throw Error("bad_profile", "No tangent arc leads straight back to " + show(to), "Move the end to one side.");
  }
  return arcThrough(from, from.Translated(chord.Rotated(-half / 2) / (2 * std::cos(half / 2))), to);
}

Segment arcOfRadius(const gp_Pnt2d& from, const gp_Pnt2d& to, double radius) {
  requireApart(from, to);
  if (2 * std::abs(radius) < from.Distance(to) - kTouching) {
    throw Error("bad_profile", "An arc of radius " + show(radius) + " cannot span " + show(from) + " to " + show(to),
                "The radius must be at least " + show(from.Distance(to) / 2) + ".");
  }
  const double half = std::asin(std::clamp(from.Distance(to) / (2 * radius), -1.0, 1.0));
  return tangentArc(from, gp_Vec2d(from, to).Rotated(-half), to);
}

Segment splineThrough(const std::vector<gp_Pnt2d>& points, bool closed) {
  if (points.size() < (closed ? 3 : 2)) throw Error("bad_profile", "A closed spline needs three points", "Add points.");
  const Handle(TColgp_HArray1OfPnt2d) array = new TColgp_HArray1OfPnt2d(1, static_cast<int>(points.size()));
  for (size_t at = 0; at < points.size(); ++at) {
    if (at > 0) requireApart(points[at - 1], points[at]);
    array->SetValue(static_cast<int>(at) + 1, points[at]);
  }
  Geom2dAPI_Interpolate spline(array, closed, kTouching);
  spline.Perform();
  return whole(spline.Curve());
}

Segment bezierSegment(const std::vector<gp_Pnt2d>& poles) {
  return whole(new Geom2d_BezierCurve(TColgp_Array1OfPnt2d(poles[0], 1, static_cast<int>(poles.size()))));
}

Segment circleSegment(const gp_Pnt2d& centre, double radius) {
  return whole(new Geom2d_Circle(gp_Ax2d(centre, gp::DX2d()), radius));
}

Segment ellipseSegment(double width, double height) {
  if (std::abs(width - height) < kTouching) return circleSegment({0, 0}, width / 2);
  return whole(new Geom2d_Ellipse(width > height ? gp::OX2d() : gp::OY2d(), std::max(width, height) / 2,
                                  std::min(width, height) / 2));
}

Outline hullOf(const std::vector<Disc>& discs) {
  const auto facing = [](const Disc& disc, double angle) {
    return gp_Pnt2d(disc.centre.XY() + gp_XY(std::cos(angle), std::sin(angle)) * disc.radius);
  };
  // A supporting line turns once round the discs, starting at an angle that no tidy layout has.
  constexpr double kStart = 0.123456789;
  const gp_XY outward(std::cos(kStart), std::sin(kStart));
  const Disc* disc =
      &*std::ranges::max_element(discs, {}, [&](const Disc& d) { return d.centre.XY().Dot(outward) + d.radius; });
  struct Side {
    const Disc *from, *to;
    double angle;
  };
  std::vector<Side> sides;
  for (double angle = kStart; sides.size() <= 2 * discs.size();) {
    Side next{disc, nullptr, kStart + 2 * kPi};
    for (const Disc& other : discs) {
      const gp_XY between = other.centre.XY() - disc->centre.XY();
      if (between.Modulus() <= std::abs(disc->radius - other.radius) + kTouching) continue;
      double takesOver =
          std::atan2(between.Y(), between.X()) - std::acos((disc->radius - other.radius) / between.Modulus());
      takesOver += 2 * kPi * std::ceil((angle - 1e-9 - takesOver) / (2 * kPi));
      const bool farther = next.to != nullptr && between.Modulus() > next.to->centre.Distance(disc->centre);
      if (takesOver < next.angle + (farther ? 1e-9 : -1e-9)) next = {disc, &other, takesOver};
    }
    if (next.to == nullptr) break;
    sides.push_back(next);
    disc = next.to;
    angle = next.angle;
  }
  if (sides.empty() && disc->radius == 0) throw Error("bad_profile", "The hull has no area", "Add circles.");
  if (sides.empty()) return {circleSegment(disc->centre, disc->radius)};
  Outline outline;
  for (size_t at = 0; at < sides.size(); ++at) {
    const auto& [from, to, angle] = sides[at];
    const double next = at + 1 < sides.size() ? sides[at + 1].angle : sides[0].angle + 2 * kPi;
    outline.push_back(lineSegment(facing(*from, angle), facing(*to, angle)));
    if (to->radius * (next - angle) < 1e-5) continue;
    outline.push_back(arcThrough(facing(*to, angle), facing(*to, (angle + next) / 2), facing(*to, next)));
  }
  return outline;
}

Outline withRoundedCorners(const Outline& outline, const std::vector<double>& radii) {
  const size_t count = outline.size();
  std::vector<std::optional<Rounding>> roundings(count);
  for (size_t at = 0; at < count; ++at) {
    const Segment& after = outline[(at + 1) % count];
    if (radii[at] == 0 || outline[at].endDirection().IsEqual(after.startDirection(), 1e-7)) continue;
    roundings[at] = roundingOf(outline[at], after, radii[at]);
    if (!roundings[at]) refuseRadius(radii[at], outline[at].end());
  }
  Outline rounded;
  for (size_t at = 0; at < count; ++at) {
    const Segment& segment = outline[at];
    const auto& before = roundings[(at + count - 1) % count];
    const auto& after = roundings[at];
    const double first = before ? before->joins : segment.curve->FirstParameter();
    const double last = after ? after->leaves : segment.curve->LastParameter();
    if (last < first - 10 * kTouching) refuseRadius(radii[at], segment.end());
    if (last > first + 10 * kTouching) {
      rounded.push_back({new Geom2d_TrimmedCurve(segment.curve->BasisCurve(), first, last), segment.names});
    }
    if (!after) continue;
    rounded.push_back(tangentArc(segment.curve->Value(last), segment.curve->DN(last, 1),
                                 outline[(at + 1) % count].curve->Value(after->joins)));
    const std::string detail = segment.names.empty() ? "" : segment.names.back().detail;
    rounded.back().names = {{"", "corner", detail}, {"", "side", detail + "r"}};
  }
  return rounded;
}

Outline transformed(const Outline& outline, const gp_Trsf2d& transform) {
  Outline moved = outline;
  for (Segment& segment : moved)
    segment.curve = Handle(Geom2d_TrimmedCurve)::DownCast(segment.curve->Transformed(transform));
  return moved;
}

void requireSimple(const Outline& outline) {
  const auto refuse = [](const gp_Pnt2d& place) {
    throw Error("profile_crosses_itself", "The outline crosses or touches itself at " + show(place),
                "List the points in order round the outline, and use a second shape with \"cut\" for a hole.");
  };
  std::vector<Bnd_Box2d> boxes(outline.size());
  for (size_t a = 0; a < outline.size(); ++a) {
    const Segment& segment = outline[a];
    BndLib_Add2dCurve::Add(segment.curve, kTouching, boxes[a]);
    if (segment.curve->BasisCurve()->IsKind(STANDARD_TYPE(Geom2d_BSplineCurve))) {
      for (const gp_Pnt2d& point : meetings(Geom2dAPI_InterCurveCurve(segment.curve, kTouching))) {
        if (point.Distance(segment.start()) > kSameLength) refuse(point);
      }
    }
    for (size_t b = 0; b < a; ++b) {
      if (boxes[a].IsOut(boxes[b])) continue;
      // Tangent neighbours stay within tolerance of each other for a little way from their joint.
      const auto isJoint = [&](const gp_Pnt2d& point) {
        return (b + 1 == a && point.Distance(segment.start()) < 0.01) ||
               (b == 0 && a + 1 == outline.size() && point.Distance(segment.end()) < 0.01);
      };
      for (const gp_Pnt2d& point : meetings(Geom2dAPI_InterCurveCurve(segment.curve, outline[b].curve, kTouching))) {
        if (!isJoint(point)) refuse(point);
      }
    }
  }
}

}  // namespace trammel
