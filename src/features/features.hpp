#pragma once

// What a finished solid has, read from its faces and never from the steps that made it. Each kind is recognised once
// for a part, when first asked for, and is given in the world coordinates of the body. Faces are the part's indices.
#include <array>
#include <optional>
#include <string>
#include <vector>

#include "geometry/body.hpp"

namespace trammel::features {

using Faces = std::vector<int>;

/// A closed outline, seen along the direction in which it is sunk or raised.
struct Outline {
  /// A rectangle or a regular polygon may have rounded corners. An obround has semicircular ends.
  enum class Shape { Round, Rectangle, Obround, Polygon, Other };

  Shape shape = Shape::Other;
  /// Overall, with `length` at least `width`. A polygon's `width` is across flats.
  double length = 0;
  double width = 0;
  gp_Dir lengthwise;
  /// Of a regular polygon other than a square.
  int sides = 0;
};

/// A counterbore or a countersink. A recess over five times as wide as the hole, as a cup is to its drain, is neither.
/// A chamfer on a hole's mouth is a countersink, and a `Chamfer` too.
struct Widening {
  /// At its widest.
  double diameter;
  /// From the surface to a counterbore's seat, or to where a countersink meets the wall.
  double depth;
  /// A countersink's included angle; 0 for a counterbore.
  double degrees;
  /// At the end of a through hole that is not its mouth.
  bool atFarEnd;
  Faces faces;
};

/// A round wall with nothing standing inside it, named by its narrowest bore. One through two walls is two holes.
struct Hole {
  /// From the middle of its mouth, inwards. A through hole's mouth is its widened end, or else its higher one.
  gp_Ax1 axis;
  double diameter;
  /// From the mouth to the exit, or to the end of the full diameter; a drill's point is not counted.
  double depth;
  /// Both ends open to the outside, with nothing in the way of a rod of its diameter just past either. One that ends in
  /// a closed relief is blind.
  bool through;
  /// A drill point's included angle; 0 for a flat bottom.
  double pointDegrees;
  std::vector<Widening> widenings;
  Faces walls;
  /// The walls, the bottom and the widenings.
  Faces faces;
  /// Where the walls start and end, along the axis.
  std::array<double, 2> bore{};
};

/// A noted or modelled thread, where the face that bears it has a diameter that the thread can have.
struct Thread {
  /// As `ThreadSize::name`.
  std::string name;
  bool internal;
  /// From where it starts, along it.
  gp_Ax1 axis;
  /// No more than is left of it on the solid.
  double length;
  Faces faces;
  bool leftHanded = false;
};

/// An outside round or conical surface that goes at least about half way round: a disc's rim, a shaft's section, a
/// boss's side, a lug's end. Flats, keyways, cross holes and grooves do not divide it.
struct Round {
  gp_Ax1 axis;
  /// At the axis's origin and at the other end. They differ for a cone.
  double diameter;
  double endDiameter;
  /// From shoulder to shoulder, with the chamfers and fillets at its ends.
  double length;
  /// How far round it goes.
  double degrees;
  Faces faces;
};

/// Any cylinder or cone, whatever it is part of and however little of it there is. Its length is its own, without
/// blends.
struct Barrel : Round {
  bool hollow;
};

/// Material that stands on a face, which lies round at least half of it: a boss, a pin, a standoff, a hub, a pad, a
/// stud.
struct Boss {
  /// From the middle of its foot, outwards.
  gp_Ax1 axis;
  double height;
  /// At its foot and at its top, as if it had no fillets or chamfers.
  Outline outline;
  Outline top;
  /// Its sides and top, with the blends on them and at its foot; not its holes.
  Faces faces;
};

/// Material taken out with straight walls, other than a round hole: a pocket, a slot, a window, a keyway in a shaft or
/// a bore, a box's cavity, a notch, a channel, a milled flat.
struct Pocket {
  /// From the middle of its opening, inwards. On a round face that is where the whole cylinder would be.
  gp_Ax1 axis;
  double depth;
  /// At its opening, or the wider of two, as if it had no blends at its rim or floor. Where it runs out at a side, it
  /// ends there.
  Outline outline;
  /// It has no floor, and opens into no closed cavity.
  bool through;
  /// Those of its four sides that have no wall: 0 for a pocket, 1 for a notch, 2 for a channel or a step in a corner, 3
  /// for a rebate or the inside of an L, and 4 for a flat along a whole shaft.
  int openSides;
  /// It is cut in a shaft or in a bore.
  bool inRound;
  Faces sides;
  Faces floor;
};

/// A groove that goes right round an axis: in a shaft, in a bore or in a flat face.
struct Groove {
  enum class Seat { Shaft, Bore, Face };

  Seat seat;
  /// Its origin is level with the middle of the groove, or for one in a face lies in that face and points inwards.
  gp_Ax1 axis;
  double innerDiameter;
  double outerDiameter;
  double depth;
  /// At the surface and at the bottom. They differ for a V.
  double width;
  double rootWidth;
  Faces faces;
};

/// A hollow or a dome that is part of a sphere, or a whole ball.
struct Sphere {
  gp_Pnt centre;
  double diameter;
  bool concave;
  Faces faces;
};

/// Coplanar faces that look the same way and belong together, as the pieces of a face that a slot divides do.
struct Flat {
  /// The origin is the middle of its extents; u and v run with its edges, or with the world where it has no straight
  /// one.
  Frame frame;
  /// Along u and v, out to the sharp corners that fillets and chamfers have replaced.
  std::array<double, 2> size;
  /// Of its outer boundary.
  Outline outline;
  double area;
  Faces faces;
};

/// Material between two faces that are back to back, parallel or coaxial, and thinner than their overlap is wide: a
/// plate, a bracket's leg, a box's wall or floor, a tube's wall.
struct Wall {
  double thickness;
  /// A point on one side where both sides are present, and the direction into the material.
  gp_Ax1 across;
  /// Roughly, of the overlap.
  double area;
  /// Absent for a round wall.
  std::optional<std::array<Flat, 2>> flats;
  std::array<Faces, 2> sides;
};

/// A thin wall that stands on a face or braces a corner: a rib, a gusset, a fin. One that is flush with the face's edge
/// counts only at the end of a row.
struct Rib {
  double thickness;
  /// In its middle plane, at the middle of its extents. The normal is across it, and v is square to a face it stands
  /// on.
  Frame frame;
  /// Along u and v.
  std::array<double, 2> size;
  bool triangular;
  Faces faces;
};

/// What a fillet or a chamfer has in place of one edge. The pieces of a split face are one, and the patches where
/// blends meet belong to none.
struct Blend {
  /// On the middle of the blend, with the normal there.
  SurfacePoint middle;
  /// Along a straight edge, or the axis of a round one.
  gp_Dir direction;
  bool straight;
  bool convex;
  Faces faces;
  /// The faces that it runs between.
  std::array<int, 2> between;
};

/// Also the rounded corner of a pocket or an outline. The semicircular end of a slot or a link is none.
struct Fillet : Blend {
  double radius;
};

struct Chamfer : Blend {
  /// How far it reaches along each neighbour from the corner that it replaced, the shorter first.
  std::array<double, 2> setbacks;
  /// To the neighbour with the longer setback.
  double degrees;
};

/// A bend in a round bar or a pipe.
struct Bend {
  /// Of the centre line.
  double radius;
  double degrees;
  /// Where the centre lines of the straight runs would meet, and where each run ends.
  gp_Pnt corner;
  std::array<gp_Pnt, 2> ends;
  Faces faces;
};

/// Equal teeth all round an axis, involute or not: a gear's, a spline's, a sprocket's.
struct Teeth {
  /// From one side of them to the other.
  gp_Ax1 axis;
  int count;
  double tipDiameter;
  double rootDiameter;
  double width;
  bool internal;
  Faces faces;
};

std::vector<Hole> holesOf(const Body& body);
std::vector<Thread> threadsOf(const Body& body);
std::vector<Round> roundsOf(const Body& body);
std::vector<Barrel> barrelsOf(const Body& body);
std::vector<Boss> bossesOf(const Body& body);
std::vector<Pocket> pocketsOf(const Body& body);
std::vector<Groove> groovesOf(const Body& body);
std::vector<Sphere> spheresOf(const Body& body);
std::vector<Flat> flatsOf(const Body& body);
std::vector<Wall> wallsOf(const Body& body);
std::vector<Rib> ribsOf(const Body& body);
std::vector<Fillet> filletsOf(const Body& body);
std::vector<Chamfer> chamfersOf(const Body& body);
/// Each way in which a face could be a chamfer, whatever its size: for one who knows which faces are meant.
std::vector<Chamfer> bevelsOf(const Body& body);
std::vector<Bend> bendsOf(const Body& body);
std::vector<Teeth> teethOf(const Body& body);

/// Places that lie on one circle.
struct BoltCircle {
  /// Through its centre.
  gp_Ax1 axis;
  double diameter;
  bool even;
};
/// Of parallel axes: two or more if they are opposite or evenly spaced, and otherwise three or more. Each may be out of
/// place by `slack`.
std::optional<BoltCircle> boltCircleOf(const std::vector<gp_Ax1>& axes, double slack = 0);

/// Places that fill a rectangular grid. A row is a grid with one of its counts 1, and that pitch 0.
struct Grid {
  /// At its middle; u and v run with its rows and columns.
  Frame frame;
  std::array<int, 2> counts;
  std::array<double, 2> pitches;
};
/// Of two or more parallel axes. Each row may be out of step by `slack`.
std::optional<Grid> gridOf(const std::vector<gp_Ax1>& axes, double slack = 0);

}  // namespace trammel::features
