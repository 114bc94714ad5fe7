#pragma once

// What a request says: things, and claims about each.
#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace trammel::gate {

enum class Noun {
  Unknown,
  /// A whole body, or something named like one that is fused to another.
  Part,
  Hole,
  Counterbore,
  Countersink,
  Thread,
  Boss,
  /// One diameter of a turned part.
  Section,
  Pocket,
  Slot,
  Keyway,
  Flat,
  Groove,
  Dimple,
  Rib,
  Wall,
  Floor,
  /// A bracket's base, upright or leg.
  Slab,
  Fillet,
  Chamfer,
  Bend,
  /// "This".
  Picked
};

/// What a part's name says of its shape.
enum class Form {
  Any,
  Plate,
  Block,
  Cube,
  Box,
  Bracket,
  Channel,
  Ball,
  Assembly,
  // Turned, from here on.
  Disc,
  Shaft,
  Cone,
  Screw,
  // With a bore, from here on.
  Tube,
  Ring,
  Flange,
  Wheel,
  Nut
};
inline bool isTurned(Form form) { return form >= Form::Disc; }
inline bool isBored(Form form) { return form >= Form::Tube; }

enum class Shape {
  Any,
  Round,
  Rectangle,
  Square,
  Obround,
  Hexagon,
  Octagon,
  Triangle,
  Pentagon,
  Cone,
  Oval,
  Ell,
  Tee,
  Channel
};

enum class Role {
  Unknown,
  // Sizes of one feature.
  Size,
  Length,
  Width,
  Height,
  Depth,
  Thickness,
  Diameter,
  Radius,
  Bore,
  /// A tube's bore or wall, as the middle figure of "20 x 16 x 100" may be.
  Girth,
  AcrossFlats,
  AcrossCorners,
  Side,
  Reach,
  Rise,
  Run,
  Teeth,
  Module,
  PitchDiameter,
  RootDiameter,
  TipDiameter,
  Angle,
  Mass,
  Volume,
  // Where one feature is.
  Position,
  From,
  To,
  Inset,
  Offset,
  Above,
  Shift,
  Thread,
  // Figures of several.
  Count,
  Rows,
  Pitch,
  Gap,
  Spacing,
  Circle,
  CircleRadius,
  /// From another thing.
  Distance,
  /// Of the figure before it.
  Tolerance,
  // Words about one feature.
  Through,
  Blind,
  Tapped,
  LeftHand,
  Clearance,
  FlatBottom,
  Counterbored,
  Countersunk,
  Outline,
  Facing,
  Along,
  Across,
  Axial,
  Inner,
  Outer,
  Origin,
  Open,
  Closed,
  Solid,
  /// From one end of the part to the other.
  Spanning,
  /// Not slanted.
  Upright,
  Lettering,
  Material,
  // Words about several.
  Host,
  Picked,
  Centre,
  Corner,
  Ends,
  Edges,
  Even,
  Identical,
  Lengthwise,
  Crosswise,
  Bearing,
  All,
  Exists,
  Absent
};
inline bool isSize(Role role) { return role >= Role::Size && role <= Role::Volume; }
inline bool isPlace(Role role) { return role >= Role::Position && role <= Role::Shift; }

template <class Value>
bool isAny(Value value, std::initializer_list<Value> values) {
  return std::ranges::find(values, value) != values.end();
}

/// A world axis, 0 to 2, and a way along it.
struct Way {
  int axis = -1;
  int sign = 0;

  explicit operator bool() const { return axis >= 0; }
  bool operator==(const Way&) const = default;
};

/// Which of a thing's two sizes of one kind is meant.
enum class End { Any, Top, Bottom, Inside, Outside, Overall };
/// Which of a part's sides is meant: by its length, or by where an earlier feature is.
enum class Flank { Any, Long, Short, Same, Other };
/// A bore that `Clears` a shaft may be a little larger than it.
enum class Bound { Exactly, About, AtLeast, AtMost, Clears };

/// What a change does to the value that the solid had.
struct Change {
  /// 0 where the request gives only a direction, or a factor.
  double amount = 0;
  int sign = 0;
  double factor = 1;
};

/// Places in a row of unknown length.
constexpr size_t kLast = SIZE_MAX;
constexpr size_t kMiddle = SIZE_MAX - 1;

struct Claim {
  Role role = Role::Unknown;
  /// `d3` for a figure, `w2` for a word.
  std::string id{};
  size_t turn = 0;
  std::string text{};
  std::string context{};
  /// Where the word that says it starts, among its request's tokens.
  std::optional<size_t> token{};
  double value = 0;
  /// Before its unit is applied, and whether that is known to be one of length.
  double written = 0;
  bool isLength = false;
  /// How far the solid may be from it.
  double tolerance = 0;
  /// Where the figure's unit or digits can be read in two ways.
  std::optional<double> otherValue{};
  bool isFigure = false;
  bool doubtful = false;
  /// No word states it, though any reader would assume it. It is shown only where it fails.
  bool implied = false;
  /// It tells which thing is meant, as the 6 of "make the 6 mm holes 8" does.
  bool identifies = false;

  Way way{};
  End end = End::Any;
  Flank flank = Flank::Any;
  Bound bound = Bound::Exactly;
  Shape shape = Shape::Any;
  /// A thread's designation, or a material.
  std::string name{};
  /// "±35", "both edges", "each corner".
  bool both = false;
  /// "Off centre", "beside the boss": the word must be untrue.
  bool negated = false;
  /// How many measurements it stands for: a square has two sides.
  int times = 1;
  /// Its place in a list such as "100 x 60 x 5", and that list's length.
  size_t place = 0;
  size_t listed = 1;
  /// Coordinates of one point share this.
  int point = 0;
  /// The thing that it speaks of besides its own.
  std::optional<size_t> other{};
  std::optional<Change> change{};
  /// The one measurement that a change is about.
  int slot = -1;

  /// The figure that this one only spells out, or gives the tolerance of.
  std::string restates{};
  /// A word of its clause is not in the lexicon, so it may be about something else.
  bool vague = false;
  bool fromPicture = false;
  bool replaced = false;
  bool replaceable = false;
  bool followsEdit = false;
};

struct Thing {
  Noun noun = Noun::Unknown;
  Form form = Form::Any;
  /// In the singular, with its own name last: "bolt", "hole".
  std::vector<std::string> words{};
  bool plural = false;
  /// The turn that first speaks of it.
  size_t turn = 0;
  /// It was there before that turn.
  bool known = false;
  /// It may be the very features that other things are, as "all the holes" are.
  bool shares = false;
  std::vector<Claim> claims{};

  std::string name() const { return words.empty() ? "part" : words.back(); }
  bool is(std::initializer_list<Noun> nouns) const { return isAny(noun, nouns); }
  bool isBlend() const { return is({Noun::Fillet, Noun::Chamfer, Noun::Bend}); }
  bool isCalled(const std::string& word) const { return std::ranges::count(words, word) > 0; }
  /// The first claim in force with one of these roles.
  const Claim* find(std::initializer_list<Role> roles) const {
    const auto found =
        std::ranges::find_if(claims, [&](const Claim& claim) { return !claim.replaced && isAny(claim.role, roles); });
    return found == claims.end() ? nullptr : &*found;
  }
  bool has(std::initializer_list<Role> roles) const { return find(roles) != nullptr; }
  bool isClaimedIn(size_t when) const { return std::ranges::count(claims, when, &Claim::turn) > 0; }
  /// How many claims are in force.
  size_t count() const { return std::ranges::count(claims, false, &Claim::replaced); }
  size_t count(Role role) const {
    return std::ranges::count_if(claims, [&](const Claim& claim) { return !claim.replaced && claim.role == role; });
  }
};

/// The first is the part itself.
using Things = std::vector<Thing>;
constexpr size_t kThePart = 0;

}  // namespace trammel::gate
