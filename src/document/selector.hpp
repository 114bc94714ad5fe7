#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "document/expression.hpp"

namespace trammel {

/// The step that made a face, the face's role in it, and what tells it from others of that role.
struct FaceName {
  std::string path;
  std::string role{};
  std::string detail{};

  std::string text() const;
  /// Whether this name, as a pattern, takes in the other. What a pattern leaves out matches anything.
  bool covers(const FaceName& other) const;
  bool operator==(const FaceName&) const = default;
};

/// Whether `pattern` is `path`, a group around it, or either without indices: `a/b` covers `a[2]/b[0]/c`.
bool pathCovers(std::string_view pattern, std::string_view path);

std::string withoutIndices(const std::string& path);

/// In a group, a name from outside it starts with this.
constexpr std::string_view kOutside = "^/";
/// A text without those marks, as people should read it.
std::string withoutScopeMarks(std::string text);

/// A parsed selector.
struct Selector {
  enum class Form {
    Name,
    And,
    Or,
    Except,
    Not,
    Extreme,  // `>Z`; `<Z` is `>` along the opposite direction.
    Parallel,
    Perpendicular,
    Facing,
    Geometry,
    Convex,
    Concave,
    Near,
    Radius,
    Outer,
    Inner,
    Faces,
    Touching,
    Piece,
  };

  Form form;
  FaceName name{};
  /// For `Geometry`, in lower case.
  std::string geometry{};
  /// A direction, or for `Near` a point.
  std::array<double, 3> vector{};
  double radius = 0;
  /// `>Z[n]` counts levels of parallel faces or edges, and `>>Z[n]` levels of all.
  std::optional<int> index{};
  bool parallelOnly = false;
  std::vector<Selector> operands;

  /// Text that parses to the same selector, with no expression left in it.
  std::string text() const;
  void forEachName(const std::function<void(FaceName&)>& visit);
};

/// Indices, coordinates and radii in the text are expressions over `names`.
Selector parseSelector(std::string_view text, Names& names);
Selector parseSelector(std::string_view text);

}  // namespace trammel
