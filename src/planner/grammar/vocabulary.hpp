#pragma once

#include <string_view>
#include <vector>

namespace trammel::planner {

/// What a request can speak of.
enum class Noun { Unknown, Part, Hole, Screw, Bore, Fillet, Chamfer, Wall, Floor, Base, Upright, Legs };

/// What it can say of a noun: with figures, or, from `Top` on, with a word alone.
enum class Trait {
  None,
  Size,
  Length,
  Width,
  Height,
  Depth,
  Thickness,
  Diameter,
  Radius,
  Outside,
  Square,
  Distance,
  /// The unlabelled end of "Ø80 x 10".
  Last,
  Count,
  Thread,
  Angle,
  Circle,
  CircleRadius,
  Pitch,
  Inset,
  Grid,
  Rows,
  Columns,
  X,
  Y,
  BottomZ,
  Top,
  Bottom,
  Edge,
  Corner,
  Vertical,
  Inner,
  Outer,
  All,
  Each,
  One,
  Centre,
  Origin,
  Row,
  Even,
  Through,
  Blind,
  Tapped,
  Clearance,
  Counterbore,
  Countersink,
  Open,
  Round,
  Rectangular,
  Flat,
  Overall,
  Bend,
  InBase,
  InUpright,
  InLegs,
  InEachLeg,
  Material
};

enum class Role {
  /// Changes nothing about the part.
  Filler,
  /// Ends a clause.
  Break,
  With,
  Preposition,
  /// Between a label and its figure: "of", "=".
  Link,
  Cross,
  Negation,
  Noun,
  /// Labels a figure on either side.
  Measure,
  /// Labels the figure before it: "10 thick".
  Adjective,
  Tag,
  Figure
};

/// `phrases` are separated by commas. In each, `a|b` is either word, `a?` is optional and `hole(s)` may be plural.
/// Articles and hyphens in the request are passed over.
struct Entry {
  std::string_view phrases;
  Role role;
  Trait trait = Trait::None;
  Noun noun = Noun::Unknown;
  /// A material's name.
  std::string_view name{};
};

/// The words that every recipe knows. A recipe's own entries come first.
const std::vector<Entry>& commonVocabulary();

}  // namespace trammel::planner
