#include "geometry/select.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include <BRepAdaptor_Curve.hxx>
#include <BRepTools.hxx>
#include <TopExp.hxx>
#include <TopExp_Explorer.hxx>
#include <TopoDS.hxx>
#include <TopoDS_Wire.hxx>

#include "geometry/naming.hpp"

namespace trammel {
namespace {

using Form = Selector::Form;
using Items = std::vector<int>;  // In ascending order.

/// Faces that meet at less than this many radians are tangent.
constexpr double kSmoothAngle = 0.005;

Items sorted(Items items) {
  std::ranges::sort(items);
  items.erase(std::ranges::unique(items).begin(), items.end());
  return items;
}

class Matcher {
 public:
  Matcher(const Body& body, Entity entity) : all_{body, entity}, part_(*body.part) {
    all_.items.resize(entity == Entity::Face ? part_.faceCount() : part_.edges().size());
    std::iota(all_.items.begin(), all_.items.end(), 0);
  }

  Items match(const Selector& selector) const {
    switch (selector.form) {
      case Form::Name: return named(selector.name);
      case Form::And:
      case Form::Or:
      case Form::Except: return combined(selector);
      case Form::Not: return combine(Form::Except, all_.items, match(selector.operands[0]));
      case Form::Extreme: return extreme(selector);
      case Form::Parallel:
      case Form::Perpendicular:
      case Form::Facing: return directed(selector.form, vectorOf(selector));
      case Form::Geometry: return ofGeometry(selector);
      case Form::Convex: return cornered(Corner::Convex);
      case Form::Concave: return cornered(Corner::Concave);
      case Form::Near: return nearest(vectorOf(selector));
      case Form::Radius:
        return where(
            [&](int item) { return std::abs(radiusOf(all_.shape(item)).value_or(-1) - selector.radius) < 1e-3; });
      case Form::Outer:
      case Form::Inner: return boundary(faces(selector.operands[0]), selector.form == Form::Outer);
      case Form::Faces: return fromFaces(faces(selector.operands[0]));
      case Form::Touching: return touching(faces(selector.operands[0]));
      case Form::Piece: return piece(selector);
    }
    return {};
  }

 private:
  static gp_XYZ vectorOf(const Selector& selector) {
    return {selector.vector[0], selector.vector[1], selector.vector[2]};
  }

  static Items combine(Form form, const Items& a, const Items& b) {
    Items out;
    if (form == Form::And) std::ranges::set_intersection(a, b, std::back_inserter(out));
    if (form == Form::Or) std::ranges::set_union(a, b, std::back_inserter(out));
    if (form == Form::Except) std::ranges::set_difference(a, b, std::back_inserter(out));
    return out;
  }

  bool wantsEdges() const { return all_.entity == Entity::Edge; }
  Items faces(const Selector& selector) const { return Matcher(all_.body, Entity::Face).match(selector); }

  Items where(const std::function<bool(int)>& holds) const {
    Items items;
    std::ranges::copy_if(all_.items, std::back_inserter(items), holds);
    return items;
  }

  Items fromFaces(const Items& faces) const {
    if (!wantsEdges()) return faces;
    Items edges;
    for (const int face : faces) std::ranges::copy(part_.edgesOf(face), std::back_inserter(edges));
    return sorted(edges);
  }

  Items named(const FaceName& name) const {
    if (name.role.empty() && pathCovers(name.path, all_.body.name)) return all_.items;
    return fromFaces(all_.body.facesNamed(name));
  }

  Items combined(const Selector& selector) const {
    Items items = match(selector.operands[0]);
    for (size_t at = 1; at < selector.operands.size(); ++at)
      items = combine(selector.form, items, match(selector.operands[at]));
    return items;
  }

  /// A flat face's normal, or a straight edge's direction.
  std::optional<gp_Dir> directionOf(int item) const {
    if (!wantsEdges()) {
      const auto plane = planeOf(all_.body.face(item));
      return plane ? std::optional(plane->normal) : std::nullopt;
    }
    const BRepAdaptor_Curve curve(all_.body.edge(item));
    const gp_Vec chord(curve.Value(curve.FirstParameter()), curve.Value(curve.LastParameter()));
    // Blends and lofts make straight edges as splines.
    const bool straight =
        curve.GetType() == GeomAbs_Line ||
        (curve.GetType() > GeomAbs_Parabola && lengthOf(curve.Edge()).amount < chord.Magnitude() * (1 + 1e-9));
    return straight ? std::optional(gp_Dir(chord)) : std::nullopt;
  }

  Items directed(Form form, const gp_Dir& wanted) const {
    return where([&](int item) {
      const auto direction = directionOf(item);
      if (!direction) return false;
      if (form == Form::Perpendicular) return direction->IsNormal(wanted, kSameAngle);
      return form == Form::Facing && !wantsEdges() ? direction->IsEqual(wanted, kSameAngle)
                                                   : direction->IsParallel(wanted, kSameAngle);
    });
  }

  Items extreme(const Selector& selector) const {
    const gp_Dir direction(vectorOf(selector));
    std::multimap<double, int> byHeight;
    for (const int item : selector.parallelOnly ? directed(Form::Parallel, direction) : all_.items) {
      const gp_Pnt centre = (wantsEdges() ? lengthOf(all_.shape(item)) : areaOf(all_.shape(item))).centre;
      byHeight.emplace(centre.XYZ().Dot(direction.XYZ()), item);
    }
    std::vector<Items> levels;
    double level = -HUGE_VAL;
    for (const auto& [height, item] : byHeight) {
      if (height - level > kSameLength) {
        levels.emplace_back();
        level = height;
      }
      levels.back().push_back(item);
    }
    const int count = static_cast<int>(levels.size());
    const int wanted = selector.index.value_or(-1);
    return wanted >= count || wanted < -count ? Items{} : sorted(levels[wanted < 0 ? count + wanted : wanted]);
  }

  Items ofGeometry(const Selector& selector) const {
    static const std::set<std::string> curves = {"line", "circle", "ellipse", "bspline"};
    if (wantsEdges() && !curves.contains(selector.geometry)) return fromFaces(faces(selector));
    return where([&](int item) {
      return (wantsEdges() && directionOf(item) ? "line" : geometryOf(all_.shape(item))) == selector.geometry;
    });
  }

  Items cornered(Corner corner) const {
    if (wantsEdges()) return where([&](int edge) { return cornerAt(part_, edge) == corner; });
    return where([&](int face) {
      return axisOf(part_.face(face)) && isHollow(part_.face(face)) == (corner == Corner::Concave);
    });
  }

  Items nearest(const gp_Pnt& point) const {
    std::map<int, double> distances;
    double least = HUGE_VAL;
    Bnd_Box place;
    place.Add(point);
    for (const int item : all_.items) {
      if (looseBox(all_.shape(item)).Distance(place) > least + kSameLength) continue;
      least = std::min(least, distances[item] = distanceTo(all_.shape(item), point));
    }
    return where([&](int item) { return distances.contains(item) && distances[item] < least + kSameLength; });
  }

  Items boundary(const Items& faces, bool outer) const {
    if (!wantsEdges()) {
      throw Error("bad_selector", "outer() and inner() give edges, and faces are wanted here",
                  "Leave the function out.");
    }
    Items edges;
    for (const int face : faces) {
      TopTools_IndexedMapOfShape outline;
      TopExp::MapShapes(BRepTools::OuterWire(part_.face(face)), TopAbs_EDGE, outline);
      std::ranges::copy_if(part_.edgesOf(face), std::back_inserter(edges),
                           [&](int edge) { return outline.Contains(part_.edges()[edge].shape) == outer; });
    }
    return sorted(edges);
  }

  Items touching(const Items& faces) const {
    Items neighbours;
    for (const int face : faces) std::ranges::copy(part_.neighboursOf(face), std::back_inserter(neighbours));
    return fromFaces(sorted(neighbours));
  }

  Items piece(const Selector& selector) const {
    const Items ordered = inPieceOrder(part_, match(selector.operands[0]), wantsEdges());
    const int wanted = selector.index.value_or(0);
    return wanted >= 0 && std::cmp_less(wanted, ordered.size()) ? Items{ordered[wanted]} : Items{};
  }

  Selection all_;
  const Part& part_;
};

}  // namespace

Shapes Selection::shapes() const {
  Shapes all;
  for (const int item : items) all.push_back(shape(item));
  return all;
}

std::string Selection::text() const {
  return countOf(items.size(), entity == Entity::Face ? "face" : "edge") + " in " +
         show(tightBox(compoundOf(shapes())));
}

Selection select(const Body& body, const Selector& selector, Entity entity) {
  return {body, entity, Matcher(body, entity).match(selector)};
}

Corner cornerAt(const Part& part, int edge) {
  const auto& [shape, faces] = part.edges()[edge];
  const BRepAdaptor_Curve curve(shape);
  // Faces may be tangent at one place along an edge and not at another.
  for (const double fraction : {0.5, 0.23, 0.81}) {
    const auto first = surfacePoint(part.face(faces[0]), shape, fraction);
    const auto second = surfacePoint(part.face(faces[1]), shape, fraction);
    if (!first || !second || first->normal.IsEqual(second->normal, kSmoothAngle)) continue;
    gp_Vec tangent = curve.DN(std::lerp(curve.FirstParameter(), curve.LastParameter(), fraction), 1);
    for (TopExp_Explorer use(part.face(faces[0]), TopAbs_EDGE); use.More(); use.Next()) {
      if (use.Current().IsSame(shape) && use.Current().Orientation() == TopAbs_REVERSED) tangent.Reverse();
    }
    return first->normal.XYZ().Crossed(second->normal.XYZ()).Dot(tangent.XYZ()) > 0 ? Corner::Convex : Corner::Concave;
  }
  return Corner::Smooth;
}

std::string whatIsThere(const Body& body, Entity entity) {
  std::map<std::string, size_t> kinds;
  for (int face = 0; entity == Entity::Face && face < body.part->faceCount(); ++face)
    ++kinds[geometryOf(body.part->face(face))];
  for (const Part::Edge& edge : body.part->edges()) {
    if (entity == Entity::Edge) ++kinds[geometryOf(edge.shape)];
  }
  std::vector<std::string> counts;
  counts.reserve(kinds.size());
  for (const auto& [kind, count] : kinds) counts.push_back(countOf(count, kind));
  return withoutScopeMarks(body.name) + " spans " + show(body.box()) + " with " + listOf(counts) + "; its faces are " +
         listOf(faceNameSummary(body), 40);
}

std::string describe(const Body& body, Entity entity, int item) {
  const TopoDS_Shape shape = Selection{body, entity}.shape(item);
  std::string text = geometryOf(shape);
  if (const auto radius = radiusOf(shape)) text += " R" + show(*radius);
  if (const auto axis = axisOf(shape)) text += " about " + show(axis->Direction());
  if (entity == Entity::Edge) {
    static const std::array<const char*, 3> corners = {"convex", "concave", "smooth"};
    text += std::string(", ") + corners.at(static_cast<size_t>(cornerAt(*body.part, item)));
    return text + ", length " + show(lengthOf(shape).amount) + ", " + show(tightBox(shape));
  }
  if (const auto plane = planeOf(body.face(item))) text += " facing " + show(plane->normal);
  if (isHollow(body.face(item))) text += ", hollow";
  for (const std::string& note : {body.label(item).thread, body.label(item).fit})
    text += note.empty() ? "" : ", " + note;
  return text + ", area " + show(areaOf(shape).amount) + ", " + show(tightBox(shape));
}

}  // namespace trammel
