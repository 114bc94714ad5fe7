#pragma once

#include <array>

#include "features/features.hpp"
#include "gate/claims.hpp"

namespace trammel::gate {

using Line = std::array<gp_Pnt, 2>;

/// Some of the roles that come before `Role::Through`.
class Roles {
 public:
  Roles(std::initializer_list<Role> roles = {}) {
    for (const Role role : roles) add(role);
  }
  void add(Role role, bool when = true) { bits_ |= uint64_t{when} << static_cast<int>(role); }
  bool has(Role role) const { return ((bits_ >> static_cast<int>(role)) & 1) != 0; }

 private:
  uint64_t bits_ = 0;
};

/// One measurement of a feature.
struct Gauge {
  /// What it is called, and the other figures that it can stand for.
  Roles names;
  Roles answers;
  double value = 0;
  Line line{};
  /// Gauges with one slot are one measurement, as a radius and its diameter are, and stand for one figure.
  int slot = 0;
  End end = End::Any;

  std::optional<gp_Dir> direction() const;
};

/// A feature or a whole body, as the gate sees every kind of them.
struct Item {
  Noun kind;
  size_t body = 0;
  /// Empty for a whole body.
  features::Faces faces{};
  /// From its opening or its foot, away from the body. A blend's runs along it.
  gp_Ax1 axis{};
  gp_Pnt centre{};
  std::vector<Gauge> gauges{};

  Shape shape = Shape::Any;
  std::optional<gp_Dir> lengthwise{};
  /// Where its extents are not those of its faces.
  Bnd_Box box{};
  bool hasAxis = true;
  /// All the bodies together.
  bool isWhole = false;
  bool through = false;
  bool flatBottom = false;
  bool counterbored = false;
  bool countersunk = false;
  /// A pocket that runs out at a side; a pocket or a groove in a round face.
  bool open = false;
  int openSides = 0;
  bool inRound = false;
  bool convex = false;
  /// A blend on a straight edge, or a flat wall.
  bool straight = false;
  /// A blend's neighbours.
  std::array<int, 2> between{};
  /// Of a wall, or of a pocket's opening.
  double area = 0;
  /// How far round a section goes.
  double degrees = 0;
  /// What a screw would pass through, and the threads that it bears.
  double bore = 0;
  std::vector<std::string> threads{};
  bool leftHanded = false;
  /// Its faces' names, hashed, and the step that made the first. They find it again after an edit.
  std::vector<size_t> names{};
  std::string step{};

  /// The same feature of the same solid.
  bool is(const Item& other) const {
    return kind == other.kind && body == other.body && faces == other.faces && isWhole == other.isWhole;
  }
  bool overlaps(const Item& other) const {
    return body == other.body && std::ranges::find_first_of(faces, other.faces) != faces.end();
  }
  /// Of one kind and size. The depth of what goes through is the part's, not its own.
  bool resembles(const Item& other) const;
  /// The same feature in another version of the solid, by name or else by place.
  const Item* originAmong(const std::vector<Item>& earlier) const;
  bool isUnchangedFrom(const Item& earlier) const;
};

using Items = std::vector<Item>;

/// A line of this length about a middle.
Line lineAbout(const gp_Pnt& middle, const gp_Dir& direction, double length);
/// Any direction square to the axis.
gp_Dir acrossOf(const gp_Ax1& axis);
gp_Dir worldAxis(int axis);
double sizeAlong(const Bnd_Box& box, const gp_Dir& direction);
/// The distance from a point to an axis.
double offsetOf(const gp_Pnt& point, const gp_Ax1& axis);
inline bool isParallel(const gp_Dir& a, const gp_Dir& b) { return a.IsParallel(b, 1e-4); }
inline bool isSquare(const gp_Dir& a, const gp_Dir& b) { return a.IsNormal(b, 1e-4); }
/// Places this close are the same.
constexpr double kNear = 0.01;

/// A diameter and its radius, in one slot.
void addDiameter(Item& item, const gp_Ax1& at, double diameter, int slot = 0, End end = End::Any,
                 Role role = Role::Diameter);

}  // namespace trammel::gate
