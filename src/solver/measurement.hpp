#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "geometry/select.hpp"

namespace trammel {

/// Something that a check measured on the solid. Its JSON is `Measurement` in web/kernel/report.ts.
struct Measurement {
  enum class Kind {
    Diameter,
    Radius,
    Depth,
    Thickness,
    Extent,
    Distance,
    Position,
    Pitch,
    Count,
    Angle,
    Mass,
    Volume,
    Module
  };
  using Line = std::array<gp_Pnt, 2>;

  /// Some faces, or else a whole body, pattern or group.
  struct Subject {
    std::string name{};
    /// Each is a body's name and an index.
    std::vector<std::pair<std::string, int>> faces{};

    /// The faces of both, under the first name that there is.
    void add(const Subject& other);
  };

  Kind kind;
  double value;
  /// For people: "diameter of boss.side".
  std::string what;
  Subject subject;
  std::optional<Line> line{};
  /// The world axis of a position or an extent, from 0.
  std::optional<int> axis{};

  Json toJson() const;
};

std::vector<double> valuesOf(const std::vector<Measurement>& measurements);

/// Named after its first face.
Measurement::Subject subjectOf(const Body& body, const std::vector<int>& faces);
Measurement::Subject subjectOf(const std::vector<Selection>& selections);

/// One coordinate of a point, with a line to it from the world's plane.
Measurement positionOf(const gp_Pnt& point, int axis, const std::string& what, const Measurement::Subject& subject);

}  // namespace trammel
