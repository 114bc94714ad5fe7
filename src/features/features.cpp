// Takes what is found of a part to where its body is.
#include "features/features.hpp"

#include <algorithm>

#include "features/recognisers.hpp"

namespace trammel::features {
namespace {

void place(Frame& frame, const gp_Trsf& to) {
  frame.origin.Transform(to);
  for (gp_Dir* direction : {&frame.u, &frame.v, &frame.normal}) direction->Transform(to);
}

void place(Outline& outline, const gp_Trsf& to) { outline.lengthwise = positive(outline.lengthwise.Transformed(to)); }

bool runsUp(const gp_Ax1& axis) { return positive(axis.Direction()).Dot(axis.Direction()) > 0; }
gp_Ax1 fromOtherEnd(const gp_Ax1& axis, double length) { return {along(axis, length), -axis.Direction()}; }

void place(Hole& hole, const gp_Trsf& to) {
  hole.axis.Transform(to);
  if (!hole.through) return;
  // A counterbore counts before any chamfer.
  std::array<std::pair<bool, int64_t>, 2> widest{};
  for (const Widening& widening : hole.widenings) {
    auto& end = widest[widening.atFarEnd ? 1 : 0];
    end = std::max(end, {widening.degrees == 0, std::llround(widening.diameter / kNear)});
  }
  if (widest[0] == widest[1] ? !runsUp(hole.axis) : widest[0] > widest[1]) return;
  hole.axis = fromOtherEnd(hole.axis, hole.depth);
  hole.bore = {hole.depth - hole.bore[1], hole.depth - hole.bore[0]};
  std::ranges::rotate(hole.widenings, std::ranges::find(hole.widenings, true, &Widening::atFarEnd));
  for (Widening& widening : hole.widenings) widening.atFarEnd = !widening.atFarEnd;
}

void place(Round& round, const gp_Trsf& to) {
  round.axis.Transform(to);
  if (runsUp(round.axis)) return;
  round.axis = fromOtherEnd(round.axis, round.length);
  std::swap(round.diameter, round.endDiameter);
}

void place(Pocket& pocket, const gp_Trsf& to) {
  pocket.axis.Transform(to);
  place(pocket.outline, to);
  if (pocket.through && runsUp(pocket.axis)) pocket.axis = fromOtherEnd(pocket.axis, pocket.depth);
}

void place(Boss& boss, const gp_Trsf& to) {
  boss.axis.Transform(to);
  place(boss.outline, to);
  place(boss.top, to);
}

void place(Flat& flat, const gp_Trsf& to) {
  place(flat.frame, to);
  place(flat.outline, to);
}

void place(Wall& wall, const gp_Trsf& to) {
  wall.across.Transform(to);
  if (!wall.flats) return;
  for (Flat& flat : *wall.flats) place(flat, to);
}

void place(Blend& blend, const gp_Trsf& to) {
  blend.middle = {blend.middle.point.Transformed(to), blend.middle.normal.Transformed(to)};
  blend.direction = positive(blend.direction.Transformed(to));
}

void place(Bend& bend, const gp_Trsf& to) {
  bend.corner.Transform(to);
  for (gp_Pnt& end : bend.ends) end.Transform(to);
}

void place(Teeth& teeth, const gp_Trsf& to) {
  teeth.axis.Transform(to);
  if (!runsUp(teeth.axis)) teeth.axis = fromOtherEnd(teeth.axis, teeth.width);
}

void place(Groove& groove, const gp_Trsf& to) {
  groove.axis.Transform(to);
  if (groove.seat != Groove::Seat::Face && !runsUp(groove.axis)) groove.axis.Reverse();
}

void place(Thread& thread, const gp_Trsf& to) { thread.axis.Transform(to); }
void place(Sphere& sphere, const gp_Trsf& to) { sphere.centre.Transform(to); }
void place(Rib& rib, const gp_Trsf& to) { place(rib.frame, to); }

template <class Feature>
std::vector<Feature> placed(std::vector<Feature> features, const Body& body) {
  for (Feature& feature : features) place(feature, body.location.Transformation());
  return features;
}

template <auto Find>
auto found(const Body& body) {
  return placed(Graph::of(body).once<Find>(), body);
}

}  // namespace

std::vector<Hole> holesOf(const Body& body) { return found<findHoles>(body); }
std::vector<Barrel> barrelsOf(const Body& body) { return found<findBarrels>(body); }
std::vector<Round> roundsOf(const Body& body) { return found<findRounds>(body); }
std::vector<Boss> bossesOf(const Body& body) { return found<findBosses>(body); }
std::vector<Pocket> pocketsOf(const Body& body) { return found<findPockets>(body); }
std::vector<Groove> groovesOf(const Body& body) { return found<findGrooves>(body); }
std::vector<Sphere> spheresOf(const Body& body) { return found<findSpheres>(body); }
std::vector<Flat> flatsOf(const Body& body) { return found<findFlats>(body); }
std::vector<Wall> wallsOf(const Body& body) { return found<findWalls>(body); }
std::vector<Rib> ribsOf(const Body& body) { return found<findRibs>(body); }
std::vector<Fillet> filletsOf(const Body& body) { return found<findFillets>(body); }
std::vector<Chamfer> chamfersOf(const Body& body) { return found<findChamfers>(body); }
std::vector<Chamfer> bevelsOf(const Body& body) { return found<findBevels>(body); }
std::vector<Bend> bendsOf(const Body& body) { return found<findBends>(body); }
std::vector<Teeth> teethOf(const Body& body) { return found<findTeeth>(body); }
std::vector<Thread> threadsOf(const Body& body) { return placed(findThreads(Graph::of(body), *body.labels), body); }

}  // namespace trammel::features
