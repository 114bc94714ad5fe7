#pragma once

#include <optional>

#include <GeomAbs_SurfaceType.hxx>

#include "drawing/measure/measurement.hpp"
#include "features/features.hpp"

namespace trammel::drawing {

/// Closer than this, two coordinates print alike.
constexpr double kSamePlace = 5e-4;
inline bool same(double a, double b) { return std::abs(a - b) < kSamePlace; }

/// A coordinate that the drawing must give.
struct Station {
  Witness witness;
  std::vector<int> faces;

  bool isCentre = false;
};

/// A cylinder or a cone, on its `canonical` axis.
struct Barrel {
  gp_Ax1 axis;
  double radius;
  bool hollow;
  double low, high;
  std::vector<int> faces;
  double degrees;
  /// At the high end.
  double endRadius;
};

/// The measuring of one part. Each pass takes the faces that it can describe.
struct Survey {
  explicit Survey(const Subject& part);

  struct Face {
    GeomAbs_SurfaceType type;
    std::optional<Frame> plane;
    /// Of a cylinder, a cone or a torus; `canonical`.
    std::optional<gp_Ax1> axis;
    bool isFillet = false;
    bool taken = false;
  };
  /// Where a face meets another along a straight edge.
  struct Joint {
    int neighbour;
    gp_XYZ middle;
    bool smooth;
  };

  void take(const std::vector<int>& some);
  /// The world axis that a flat face is normal to.
  int normalAxisOf(int face) const;
  bool isAbout(int face, const gp_Ax1& axis) const;
  bool isSmooth(int edge) const;
  std::vector<Joint> jointsAlong(int face, const gp_Dir& direction) const;
  void addStation(int axis, Station station);
  /// The two coordinates of an axis that runs with a world axis. The faces of any other are loose.
  void locate(const gp_Ax1& axis, double at, const std::vector<int>& some);
  /// A diameter across the side view, between two places along the axis.
  void addDiameter(const gp_Ax1& axis, double radius, std::array<double, 2> range, std::string text,
                   const std::vector<int>& some);

  const Subject& subject;
  const Solid& solid;
  const Body& body;
  std::vector<Face> faces;
  std::vector<Barrel> barrels;
  std::vector<Barrel> cones;
  /// The largest diameter, where it is the part's outline.
  std::optional<Barrel> turned;
  std::array<std::vector<Station>, 3> stations;
  Measurement result;
};

/// The two world axes across one, as its view has them: to the right, and up.
std::array<int, 2> axesAcross(int axis);
/// "6× ", or nothing for one.
std::string times(size_t count);
/// Slanting arrows all round a circle. On an oblique axis, one at its centre.
std::vector<Pointer> pointersRound(const gp_Ax1& axis, double at, double radius);
/// "Ø25 h6", or a thread's designation.
std::string diameterText(const Body& body, int face, double radius);

void measureHoles(Survey& survey);
void measureDiameters(Survey& survey);
void measureBevels(Survey& survey);
void measureRadii(Survey& survey);
void measureStations(Survey& survey);

}  // namespace trammel::drawing
