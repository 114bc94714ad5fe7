#include "gate/inventory/spans.hpp"

namespace trammel::gate {
namespace {

using enum Role;

/// What a dimension can start from: a plane, by its normal, or an axis.
struct Station {
  gp_Ax1 at;
  bool isPlane;
  features::Faces faces{};
};

Item subjectOf(size_t body, features::Faces faces, const features::Faces& more = {}) {
  faces.insert(faces.end(), more.begin(), more.end());
  return {.kind = Noun::Unknown, .body = body, .faces = std::move(faces)};
}

bool isOblique(const gp_Dir& a, const gp_Dir& b) { return !isParallel(a, b) && !isSquare(a, b); }

class Spans {
 public:
  Spans(const Inventory& inventory, const std::function<bool(double)>& isWanted)
      : inventory_(inventory), isWanted_(isWanted) {}

  std::vector<Span> all() && {
    addFeatures();
    for (body_ = 0; body_ < inventory_.bodies().size(); ++body_) {
      addBarrels();
      addDistances(stations());
      addCopies();
      for (Span& slope : slopesOf(inventory_, body_)) add(std::move(slope));
    }
    return std::move(spans_);
  }

 private:
  const Body& body() const { return inventory_.bodies()[body_]; }
  void add(Span span) {
    if (isWanted_(span.value)) spans_.push_back(std::move(span));
  }

  void addFeatures() {
    using N = Noun;
    for (const N kind : {N::Hole, N::Counterbore, N::Countersink, N::Boss, N::Section, N::Pocket, N::Groove, N::Dimple,
                         N::Rib, N::Wall, N::Fillet, N::Chamfer, N::Bend}) {
      std::vector<std::pair<const Item*, double>> counts;
      for (const Item& item : inventory_.of(kind)) {
        const bool hollow = isAny(kind, {N::Hole, N::Counterbore, N::Countersink, N::Pocket, N::Groove});
        for (const Gauge& gauge : item.gauges) {
          static const std::vector kinds = {Diameter, Radius, Angle, Thickness};
          const auto named = std::ranges::find_if(kinds, [&](Role role) { return gauge.names.has(role); });
          add({gauge.names.has(Bore)  ? Diameter
               : named == kinds.end() ? Distance
                                      : *named,
               gauge.value, gauge.line, item, hollow});
        }
        const auto like = std::ranges::find_if(counts, [&](const auto& each) { return each.first->resembles(item); });
        ++(like == counts.end() ? counts.emplace_back(&item, 0) : *like).second;
      }
      for (const auto& [item, count] : counts) {
        add({Count, count, {item->centre, item->centre}, *item});
        if (count > 2 && isWanted_(360 / count) && isEvenlyRound(*item))
          add({Angle, 360 / count, {item->centre, item->centre}, *item});
      }
    }
  }

  bool isEvenlyRound(const Item& like) const {
    std::vector<gp_Pnt> places;
    for (const Item& item : inventory_.of(like.kind)) {
      if (item.resembles(like)) places.push_back(item.centre);
    }
    const gp_Vec normal = gp_Vec(places[0], places[1]).Crossed(gp_Vec(places[0], places[2]));
    if (normal.Magnitude() < kNear) return false;
    std::vector<gp_Ax1> axes;
    for (const gp_Pnt& place : places) axes.emplace_back(place, normal);
    const auto circle = features::boltCircleOf(axes);
    return circle && circle->even;
  }

  void addBarrels() {
    for (const features::Barrel& barrel : features::barrelsOf(body())) {
      Item item = subjectOf(body_, barrel.faces);
      addDiameter(item, barrel.axis, barrel.diameter);
      const double flare = std::abs(barrel.diameter - barrel.endDiameter) / 2;
      if (flare > kNear)
        addDiameter(item, {along(barrel.axis, barrel.length), barrel.axis.Direction()}, barrel.endDiameter);
      for (const Gauge& gauge : item.gauges)
        add({gauge.names.has(Radius) ? Radius : Diameter, gauge.value, gauge.line, item, barrel.hollow});
      for (const double sides : {1, 2})
        add({Angle, sides * std::atan2(flare, barrel.length) / kDegree, item.gauges[0].line, item});
    }
  }

  std::vector<Station> stations() const {
    std::vector<Station> stations;
    for (const features::Flat& flat : inventory_.flatsOf(body_))
      stations.push_back({{flat.frame.origin, flat.frame.normal}, true, flat.faces});
    for (const features::Barrel& barrel : features::barrelsOf(body())) {
      stations.push_back({{along(barrel.axis, barrel.length / 2), barrel.axis.Direction()}, false, barrel.faces});
      if (std::abs(barrel.diameter - barrel.endDiameter) < kNear) continue;
      for (const double end : {0.0, barrel.length})
        stations.push_back({{along(barrel.axis, end), barrel.axis.Direction()}, true, barrel.faces});
    }
    for (int edge = 0; edge < std::ssize(body().part->edges()); ++edge) {
      const auto [first, second] = body().part->edges()[edge].faces;
      const auto a = planeOf(body().face(first)), b = planeOf(body().face(second));
      const auto isSloped = [](const gp_Dir& normal) {
        return isOblique(normal, gp::DX()) || isOblique(normal, gp::DY());
      };
      if (a && b && !isParallel(a->normal, b->normal) && (isSloped(a->normal) || isSloped(b->normal)))
        stations.push_back({{middleOf(body().edge(edge)), a->normal.Crossed(b->normal)}, false, {first, second}});
    }
    const Bnd_Box box = body().box();
    for (int axis = 0; axis < 3; ++axis) {
      stations.push_back({{box.CornerMin(), -worldAxis(axis)}, true});
      stations.push_back({{box.CornerMax(), worldAxis(axis)}, true});
    }
    return stations;
  }

  void addDistances(const std::vector<Station>& stations) {
    for (size_t first = 0; first < stations.size(); ++first) {
      for (size_t second = first + 1; second < stations.size(); ++second) {
        const bool isFirstPlane = stations[first].isPlane;
        addDistances(stations[isFirstPlane ? first : second], stations[isFirstPlane ? second : first]);
      }
    }
  }

  /// If either is a plane, `a` is.
  void addDistances(const Station& a, const Station& b) {
    const gp_Pnt& from = b.at.Location();
    const auto addAlong = [&](Role kind, const gp_Dir& direction, double times = 1) {
      const double distance = gp_Vec(from, a.at.Location()).Dot(direction) * times;
      if (std::abs(distance) > kNear && isWanted_(std::abs(distance)))
        spans_.push_back(
            {kind, std::abs(distance), {from, along({from, direction}, distance)}, subjectOf(body_, a.faces, b.faces)});
    };
    const gp_Dir& way = a.at.Direction();
    if (a.isPlane) {
      const double degrees = 180 - way.Angle(b.at.Direction()) / kDegree;
      if (b.isPlane && isOblique(way, b.at.Direction()) && isWanted_(degrees))
        spans_.push_back({Angle, degrees, {from, a.at.Location()}, subjectOf(body_, a.faces, b.faces)});
      const bool backToBack =
          b.isPlane && way.IsOpposite(b.at.Direction(), 1e-4) && gp_Vec(from, a.at.Location()).Dot(way) > 0;
      if (b.isPlane ? isParallel(way, b.at.Direction()) : isSquare(way, b.at.Direction()))
        addAlong(backToBack ? Thickness : Distance, way);
      return;
    }
    if (!isParallel(way, b.at.Direction()))
      return isSquare(way, b.at.Direction()) ? addAlong(Distance, way.Crossed(b.at.Direction())) : void();
    if (offsetOf(from, a.at) < kNear) return;
    const gp_Dir across(gp_Vec(from, along(a.at, distanceAlong(a.at, from))));
    addAlong(Distance, across);
    addAlong(Circle, across, 2);
    for (int axis = 0; axis < 3; ++axis) {
      if (isSquare(worldAxis(axis), way) && !isParallel(worldAxis(axis), across)) addAlong(Distance, worldAxis(axis));
    }
  }

  /// The copies of a pattern that have left a face on the solid.
  void addCopies() {
    std::map<std::string, std::map<std::string, int>> copies;
    for (int face = 0; face < body().part->faceCount(); ++face) {
      const std::string& path = body().label(face).names[0].path;
      copies[withoutIndices(path)].try_emplace(path, face);
    }
    for (const auto& [step, faces] : copies) {
      Item subject = subjectOf(body_, {});
      for (const auto& [path, face] : faces) subject.faces.push_back(face);
      const gp_Pnt place = areaOf(body().face(subject.faces[0])).centre;
      if (faces.size() > 1) add({Count, static_cast<double>(faces.size()), {place, place}, std::move(subject)});
    }
  }

  const Inventory& inventory_;
  const std::function<bool(double)>& isWanted_;
  size_t body_ = 0;
  std::vector<Span> spans_;
};

}  // namespace

std::vector<Span> slopesOf(const Inventory& inventory, size_t index) {
  const Body& body = inventory.bodies()[index];
  std::vector<Span> slopes;
  for (int edge = 0; edge < std::ssize(body.part->edges()); ++edge) {
    const auto [first, second] = body.part->edges()[edge].faces;
    const auto a = planeOf(body.face(first)), b = planeOf(body.face(second));
    if (!a || !b || isParallel(a->normal, b->normal)) continue;
    const gp_Pnt middle = middleOf(body.edge(edge));
    slopes.push_back(
        {Angle, 180 - a->normal.Angle(b->normal) / kDegree, {middle, middle}, subjectOf(index, {first, second})});
  }
  for (const features::Flat& flat : inventory.flatsOf(index)) {
    const gp_Dir& normal = flat.frame.normal;
    if (isOblique(normal, gp::DZ()))
      slopes.push_back({Angle,
                        std::acos(std::abs(normal.Z())) / kDegree,
                        {flat.frame.origin, flat.frame.origin},
                        subjectOf(index, flat.faces)});
  }
  return slopes;
}

std::vector<Span> spansOf(const Inventory& inventory, const std::function<bool(double)>& isWanted) {
  return Spans(inventory, isWanted).all();
}

}  // namespace trammel::gate
