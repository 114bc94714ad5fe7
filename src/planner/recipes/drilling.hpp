#pragma once

#include <array>

#include "planner/draft.hpp"

namespace trammel::planner {

/// What a set of holes is like, wherever they go.
struct Drilling {
  std::string label;
  /// Arguments of the step, and of its check.
  Json args;
  Json expected;
  /// The diameter at the face, with any counterbore or countersink.
  double mouth = 0;
  Covers covers{};
  std::optional<Parameter> diameter{};
};

/// `name` starts the parameters' names, and `assumed` is the diameter where none is stated.
Drilling readDrilling(Description& description, Feature& holes, Draft& draft, const std::string& name,
                      const std::string& label, double assumed, double thickness);

/// Where they go: more arguments of the step and of its check.
struct Layout {
  Json args = Json::object();
  Json expected = Json::object();
  Covers covers{};
  /// From the middle of the surface.
  std::vector<std::array<double, 2>> centres{};
};

/// A flat face to drill: a rectangle with rounded corners, which a disc is too.
struct Surface {
  std::string body;
  std::string face;
  double length = 0;
  double width = 0;
  double cornerRadius = 0;
  double thickness = 0;
  /// The holes so far: centre and radius.
  std::vector<std::array<double, 3>> holes{};
};

/// Adds the step and its check, and returns the step's id. Refuses holes that meet each other or the edge.
std::string drill(Draft& draft, Surface& surface, const std::string& id, const Drilling& drilling,
                  const Layout& layout);

/// One hole in the middle.
Layout centred();

/// Holes on a bolt circle; `assumed` is its diameter where none is stated.
Layout onCircle(Description& description, Feature& holes, Draft& draft, double assumed);

}  // namespace trammel::planner
