#include "gate/inventory/item.hpp"

#include <gp_Lin.hxx>

namespace trammel::gate {

std::optional<gp_Dir> Gauge::direction() const {
  if (line[0].Distance(line[1]) < kSameLength) return std::nullopt;
  return gp_Dir(gp_Vec(line[0], line[1]));
}

bool Item::resembles(const Item& other) const {
  if (kind != other.kind || through != other.through || shape != other.shape) return false;
  return std::ranges::equal(gauges, other.gauges, [&](const Gauge& a, const Gauge& b) {
    return std::abs(a.value - b.value) < kSameLength || (through && a.names.has(Role::Depth));
  });
}

const Item* Item::originAmong(const Items& earlier) const {
  for (const Item& other : earlier) {
    if (kind == other.kind && std::ranges::find_first_of(names, other.names) != names.end()) return &other;
  }
  const auto placed = std::ranges::find_if(earlier, [&](const Item& other) {
    const bool inLine =
        hasAxis && isParallel(axis.Direction(), other.axis.Direction()) && offsetOf(centre, other.axis) < kNear;
    return kind == other.kind && (kind == Noun::Part ? earlier.size() == 1 && body == other.body : inLine);
  });
  return placed == earlier.end() ? nullptr : &*placed;
}

bool Item::isUnchangedFrom(const Item& earlier) const {
  return centre.Distance(earlier.centre) < kNear && resembles(earlier);
}

Line lineAbout(const gp_Pnt& middle, const gp_Dir& direction, double length) {
  const gp_Vec half = gp_Vec(direction) * (length / 2);
  return {middle.Translated(-half), middle.Translated(half)};
}

gp_Dir acrossOf(const gp_Ax1& axis) { return Frame::through(axis.Location(), axis.Direction()).u; }

gp_Dir worldAxis(int axis) { return {axis == 0 ? 1.0 : 0.0, axis == 1 ? 1.0 : 0.0, axis == 2 ? 1.0 : 0.0}; }

double sizeAlong(const Bnd_Box& box, const gp_Dir& direction) {
  const gp_XYZ size = box.CornerMax().XYZ() - box.CornerMin().XYZ();
  return size.Dot({std::abs(direction.X()), std::abs(direction.Y()), std::abs(direction.Z())});
}

double offsetOf(const gp_Pnt& point, const gp_Ax1& axis) { return gp_Lin(axis).Distance(point); }

void addDiameter(Item& item, const gp_Ax1& at, double diameter, int slot, End end, Role role) {
  const Line line = lineAbout(at.Location(), acrossOf(at), diameter);
  item.gauges.push_back({{role}, {}, diameter, line, slot, end});
  if (role == Role::Diameter)
    item.gauges.push_back({{Role::Radius}, {}, diameter / 2, {at.Location(), line[1]}, slot, end});
}

}  // namespace trammel::gate
