// Each kind of feature as items, with the figures that its measurements can stand for.
#include "gate/inventory/inventory.hpp"

namespace trammel::gate {
namespace {

using enum Role;
using Contour = features::Outline;

gp_Ax1 at(const gp_Ax1& axis, double distance) { return {along(axis, distance), axis.Direction()}; }

void addAlong(Item& item, const gp_Ax1& axis, double length, Roles names, Roles answers, int slot = 1) {
  item.gauges.push_back({names, answers, length, {axis.Location(), along(axis, length)}, slot});
}

void addAngle(Item& item, double degrees, int slot = 7) {
  item.gauges.push_back({{Angle}, {}, degrees, {item.centre, item.centre}, slot});
}

/// An item that is sunk along `inwards`.
Item sunk(Noun kind, features::Faces faces, const gp_Ax1& inwards) {
  return {.kind = kind, .faces = std::move(faces), .axis = inwards.Reversed(), .centre = inwards.Location()};
}

void addOutline(Item& item, const Contour& outline, const gp_Ax1& axis, int slot, End end) {
  if (outline.shape == Contour::Shape::Round) return addDiameter(item, axis, outline.length, slot, end);
  const gp_Dir across = outline.lengthwise.IsParallel(axis.Direction(), 0.1)
                            ? acrossOf(axis)
                            : axis.Direction().Crossed(outline.lengthwise);
  const bool isRegular = outline.sides > 0 || shapeOf(outline) == Shape::Square;
  Gauge length{{Length}, {Size}, outline.length, lineAbout(axis.Location(), outline.lengthwise, outline.length),
               slot,     end};
  Gauge width{{Width}, {Size}, outline.width, lineAbout(axis.Location(), across, outline.width), slot + 1, end};
  length.answers.add(AcrossCorners, outline.sides > 0);
  width.names.add(AcrossFlats, isRegular);
  // In a wall, what is level is the width or the length, whichever is the larger.
  const bool inWall = isSquare(axis.Direction(), gp::DZ());
  for (Gauge* side : {&length, &width}) {
    const bool isUpright = side->direction() && isParallel(*side->direction(), gp::DZ());
    side->answers.add(Side, shapeOf(outline) == Shape::Square);
    side->names.add(Height, isUpright && item.kind != Noun::Boss);
    side->answers.add(Width, inWall && !isUpright && outline.shape != Contour::Shape::Obround);
    side->answers.add(Length, inWall && !isUpright);
    item.gauges.push_back(*side);
  }
}

Items holes(const Body& body) {
  const std::vector<features::Thread> threads = features::threadsOf(body);
  Items items;
  for (const features::Hole& hole : features::holesOf(body)) {
    Item item = sunk(Noun::Hole, hole.faces, hole.axis);
    item.shape = Shape::Round;
    item.through = hole.through;
    item.flatBottom = !hole.through && hole.pointDegrees == 0;
    item.bore = hole.diameter;
    addDiameter(item, hole.axis, hole.diameter);
    addAlong(item, hole.axis, hole.depth, {Depth}, {Length});
    if (hole.pointDegrees > 0) addAngle(item, hole.pointDegrees);
    for (const features::Widening& widening : hole.widenings)
      (widening.degrees > 0 ? item.countersunk : item.counterbored) = true;
    for (const features::Thread& thread : threads) {
      if (!thread.internal || std::ranges::find_first_of(thread.faces, hole.faces) == thread.faces.end()) continue;
      item.threads.push_back(thread.name);
      item.leftHanded = thread.leftHanded;
      addAlong(item, thread.axis, thread.length, {}, {Depth, Length}, 2);
    }
    items.push_back(std::move(item));
  }
  return items;
}

Items widenings(const Body& body, Noun kind) {
  Items items;
  for (const features::Hole& hole : features::holesOf(body)) {
    for (const features::Widening& widening : hole.widenings) {
      if ((widening.degrees > 0) != (kind == Noun::Countersink)) continue;
      const gp_Ax1 axis = widening.atFarEnd ? at(hole.axis, hole.depth).Reversed() : hole.axis;
      Item& item = items.emplace_back(sunk(kind, widening.faces, axis));
      item.shape = Shape::Round;
      item.flatBottom = true;
      addDiameter(item, axis, widening.diameter);
      addAlong(item, axis, widening.depth, {Depth}, {});
      if (widening.degrees > 0) addAngle(item, widening.degrees);
    }
  }
  return items;
}

Item itemOf(const features::Thread& thread) {
  Item item = sunk(Noun::Thread, thread.faces, thread.axis);
  item.centre = along(thread.axis, thread.length / 2);
  item.threads = {thread.name};
  item.leftHanded = thread.leftHanded;
  item.convex = !thread.internal;
  addAlong(item, thread.axis, thread.length, {Length, Depth}, {});
  return item;
}

Item itemOf(const features::Boss& boss) {
  Item item{.kind = Noun::Boss,
            .faces = boss.faces,
            .axis = boss.axis,
            .centre = boss.axis.Location(),
            .shape = shapeOf(boss.outline),
            .lengthwise = boss.outline.lengthwise};
  const bool tapers = std::abs(boss.outline.length - boss.top.length) > kNear;
  if (tapers && item.shape == Shape::Round) item.shape = Shape::Cone;
  addOutline(item, boss.outline, boss.axis, 2, tapers ? End::Bottom : End::Any);
  if (tapers) addOutline(item, boss.top, at(boss.axis, boss.height), 4, End::Top);
  Roles answers{Size, Thickness};
  answers.add(Length, boss.outline.shape != Contour::Shape::Rectangle);
  addAlong(item, boss.axis, boss.height, {Height}, answers);
  return item;
}

Item itemOf(const features::Round& round) {
  const gp_Ax1 middle = at(round.axis, round.length / 2);
  Item item{
      .kind = Noun::Section, .faces = round.faces, .axis = middle, .centre = middle.Location(), .shape = Shape::Round};
  item.box.Add(round.axis.Location());
  item.box.Add(along(round.axis, round.length));
  item.degrees = round.degrees;
  if (std::abs(round.diameter - round.endDiameter) > kNear) {
    const bool rises = positive(round.axis.Direction()).IsEqual(round.axis.Direction(), 0.1);
    item.shape = Shape::Cone;
    addDiameter(item, round.axis, round.diameter, 0, rises ? End::Bottom : End::Top);
    addDiameter(item, at(round.axis, round.length), round.endDiameter, 2, rises ? End::Top : End::Bottom);
    addAngle(item, 2 * std::atan(std::abs(round.diameter - round.endDiameter) / 2 / round.length) / kDegree);
  } else {
    addDiameter(item, middle, round.diameter);
  }
  addAlong(item, round.axis, round.length, {Length, Thickness, Height}, {Width});
  return item;
}

Item itemOf(const features::Pocket& pocket) {
  features::Faces faces = pocket.sides;
  faces.insert(faces.end(), pocket.floor.begin(), pocket.floor.end());
  Item item = sunk(Noun::Pocket, std::move(faces), pocket.axis);
  item.shape = shapeOf(pocket.outline);
  item.lengthwise = pocket.outline.lengthwise;
  item.through = pocket.through;
  item.open = pocket.openSides > 0;
  item.openSides = pocket.openSides;
  item.inRound = pocket.inRound;
  item.area = pocket.outline.length * pocket.outline.width;
  addOutline(item, pocket.outline, pocket.axis, 2, End::Any);
  addAlong(item, pocket.axis, pocket.depth, {Depth}, pocket.through ? Roles() : Roles{Size});
  // A notch is as deep as it reaches in from its open side, and a channel may be wider than it is long.
  for (Gauge& gauge : item.gauges) {
    if (pocket.openSides == 0 || gauge.slot == 1) continue;
    gauge.answers.add(Depth, pocket.through);
    gauge.answers.add(Width);
    gauge.answers.add(Length);
  }
  return item;
}

Item itemOf(const features::Groove& groove) {
  using Seat = features::Groove::Seat;
  Item item = sunk(Noun::Groove, groove.faces, groove.axis);
  item.inRound = groove.seat != Seat::Face;
  const gp_Dir out = acrossOf(groove.axis);
  const gp_Pnt rim = item.centre.Translated(
      gp_Vec(out) * ((groove.seat == Seat::Bore ? groove.innerDiameter : groove.outerDiameter) / 2));
  const gp_Ax1 inwards(rim, groove.seat == Seat::Face    ? groove.axis.Direction()
                            : groove.seat == Seat::Shaft ? -out
                                                         : out);
  const gp_Dir wide = groove.seat == Seat::Face ? -out : groove.axis.Direction();
  const gp_Pnt middle = groove.seat == Seat::Face ? rim.Translated(gp_Vec(wide) * (groove.width / 2)) : rim;
  const bool tapers = std::abs(groove.width - groove.rootWidth) > kNear;
  addAlong(item, inwards, groove.depth, {Depth}, {});
  item.gauges.push_back(
      {{Width}, {Size}, groove.width, lineAbout(middle, wide, groove.width), 2, tapers ? End::Top : End::Any});
  if (tapers) {
    item.shape = Shape::Cone;
    item.gauges.push_back({{Width},
                           {},
                           groove.rootWidth,
                           lineAbout(along(inwards, groove.depth), wide, groove.rootWidth),
                           3,
                           End::Bottom});
    addAngle(item, 2 * std::atan((groove.width - groove.rootWidth) / 2 / groove.depth) / kDegree);
  }
  addDiameter(item, groove.axis, groove.innerDiameter, 4, End::Any, groove.seat == Seat::Shaft ? Diameter : Bore);
  if (groove.seat != Seat::Shaft) addDiameter(item, groove.axis, groove.outerDiameter, 5);
  return item;
}

Item itemOf(const features::Sphere& sphere, const Body& body) {
  Item item{.kind = Noun::Dimple,
            .faces = sphere.faces,
            .axis = {sphere.centre, gp::DZ()},
            .centre = sphere.centre,
            .shape = Shape::Round};
  item.convex = !sphere.concave;
  const gp_Vec bulge(sphere.centre, areaOf(compoundOf(body.faces(sphere.faces))).centre);
  if (bulge.Magnitude() > kNear) item.axis.SetDirection(sphere.concave ? -bulge : bulge);
  addDiameter(item, item.axis, sphere.diameter);
  return item;
}

Item itemOf(const features::Rib& rib) {
  const Frame& frame = rib.frame;
  Item item{.kind = Noun::Rib,
            .faces = rib.faces,
            .axis = {frame.origin, frame.normal},
            .centre = frame.origin,
            .shape = rib.triangular ? Shape::Triangle : Shape::Rectangle,
            .lengthwise = frame.u};
  item.gauges = {{{Thickness}, {Width, Size}, rib.thickness, lineAbout(frame.origin, frame.normal, rib.thickness), 0}};
  const bool isUpright = isParallel(frame.u, gp::DZ());
  for (const int side : {0, 1}) {
    Gauge gauge{{Reach},
                {Size, Side},
                rib.size[side],
                lineAbout(frame.origin, side == 0 ? frame.u : frame.v, rib.size[side]),
                side + 1};
    const bool isHeight = rib.triangular && isUpright ? side == 0 : side == 1;
    gauge.names.add(isHeight ? Height : Length);
    gauge.answers.add(Depth, !isHeight || !rib.triangular);
    item.gauges.push_back(gauge);
  }
  return item;
}

Item itemOf(const features::Wall& wall) {
  Item item{.kind = Noun::Wall,
            .faces = wall.sides[0],
            .axis = wall.across,
            .centre = along(wall.across, wall.thickness / 2),
            .area = wall.area};
  item.faces.insert(item.faces.end(), wall.sides[1].begin(), wall.sides[1].end());
  item.straight = wall.flats.has_value();
  addAlong(item, wall.across, wall.thickness, {Thickness}, {}, 0);
  for (size_t side = 0; wall.flats && side < 2; ++side) {
    const features::Flat& flat = (*wall.flats)[side];
    for (const int way : {0, 1}) {
      const double other =
          (*wall.flats)[1 - side].size[isParallel(flat.frame.u, (*wall.flats)[1 - side].frame.u) ? way : 1 - way];
      const gp_Dir direction = way == 0 ? flat.frame.u : flat.frame.v;
      const int slot = isParallel(direction, (*wall.flats)[0].frame.u) ? 1 : 2;
      item.gauges.push_back({{},
                             {},
                             flat.size[way],
                             lineAbout(flat.frame.origin, direction, flat.size[way]),
                             slot,
                             flat.size[way] < other - kNear ? End::Inside : End::Any});
    }
  }
  return item;
}

Item blendOf(Noun kind, const features::Blend& blend) {
  return {.kind = kind,
          .faces = blend.faces,
          .axis = {blend.middle.point, blend.direction},
          .centre = blend.middle.point,
          .hasAxis = false,
          .convex = blend.convex,
          .straight = blend.straight,
          .between = blend.between};
}

Item itemOf(const features::Fillet& fillet) {
  Item item = blendOf(Noun::Fillet, fillet);
  addAlong(item, {item.centre, fillet.convex ? -fillet.middle.normal : fillet.middle.normal}, fillet.radius, {Radius},
           {Size}, 0);
  return item;
}

Item itemOf(const features::Chamfer& chamfer) {
  Item item = blendOf(Noun::Chamfer, chamfer);
  const gp_Ax1 out(item.centre, chamfer.middle.normal);
  for (const int side : {0, 1}) addAlong(item, out, chamfer.setbacks[side], {Size}, {Width, Depth, Length}, side);
  addAngle(item, chamfer.degrees);
  addAngle(item, 90 - chamfer.degrees);
  return item;
}

Item itemOf(const features::Bend& bend) {
  Item item{.kind = Noun::Bend,
            .faces = bend.faces,
            .axis = {bend.corner, gp::DZ()},
            .centre = bend.corner,
            .hasAxis = false,
            .straight = true};
  const gp_Vec inwards =
      gp_Vec(bend.corner, bend.ends[0]).Normalized() + gp_Vec(bend.corner, bend.ends[1]).Normalized();
  const gp_Pnt centre = along({bend.corner, inwards}, bend.radius / std::cos(bend.degrees * kDegree / 2));
  addAlong(item, {centre, -inwards}, bend.radius, {Radius}, {Size}, 0);
  addAngle(item, bend.degrees);
  for (const int side : {0, 1}) {
    const gp_Vec run(bend.corner, bend.ends[side]);
    item.gauges.push_back(
        {{isParallel(run, gp::DZ()) ? Rise : Run}, {}, run.Magnitude(), {bend.corner, bend.ends[side]}, 20 + side});
  }
  return item;
}

template <class Feature, class... More>
Items listed(const std::vector<Feature>& features, const More&... more) {
  Items items;
  for (const Feature& feature : features) items.push_back(itemOf(feature, more...));
  return items;
}

}  // namespace

Shape shapeOf(const Contour& outline) {
  switch (outline.shape) {
    case Contour::Shape::Round: return Shape::Round;
    case Contour::Shape::Rectangle: return outline.length - outline.width < kNear ? Shape::Square : Shape::Rectangle;
    case Contour::Shape::Obround: return Shape::Obround;
    default:
      return outline.sides == 6   ? Shape::Hexagon
             : outline.sides == 5 ? Shape::Pentagon
             : outline.sides == 8 ? Shape::Octagon
             : outline.sides == 3 ? Shape::Triangle
                                  : Shape::Any;
  }
}

Items itemsOf(const Body& body, Noun kind) {
  switch (kind) {
    case Noun::Hole: return holes(body);
    case Noun::Counterbore:
    case Noun::Countersink: return widenings(body, kind);
    case Noun::Thread: return listed(features::threadsOf(body));
    case Noun::Boss: return listed(features::bossesOf(body));
    case Noun::Section: return listed(features::roundsOf(body));
    case Noun::Pocket: return listed(features::pocketsOf(body));
    case Noun::Groove: return listed(features::groovesOf(body));
    case Noun::Dimple: return listed(features::spheresOf(body), body);
    case Noun::Rib: return listed(features::ribsOf(body));
    case Noun::Wall: return listed(features::wallsOf(body));
    case Noun::Fillet: return listed(features::filletsOf(body));
    case Noun::Chamfer: return listed(features::chamfersOf(body));
    case Noun::Bend: return listed(features::bendsOf(body));
    default: return {};
  }
}

}  // namespace trammel::gate
