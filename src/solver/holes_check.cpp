#include <algorithm>
#include <map>

#include "features/features.hpp"
#include "model/hole_size.hpp"
#include "solver/check.hpp"

namespace trammel {
namespace {

using namespace type;

/// A hole's wall or one of its counterbores: either can be asked for by its diameter.
struct Drilled {
  /// From its mouth, inwards.
  gp_Ax1 axis;
  double diameter;
  double depth;
  /// How far below the mouth the seat of the counterbore above it lies.
  double seat;
  bool through;
  std::vector<int> walls;
};

std::vector<Drilled> drilledIn(const Body& body) {
  std::vector<Drilled> all;
  for (const features::Hole& hole : features::holesOf(body)) {
    const gp_Ax1 fromExit(along(hole.axis, hole.depth), -hole.axis.Direction());
    double seat = 0;
    for (const features::Widening& widening : hole.widenings) {
      if (widening.degrees != 0) continue;
      all.push_back(
          {widening.atFarEnd ? fromExit : hole.axis, widening.diameter, widening.depth, 0, false, widening.faces});
      if (!widening.atFarEnd) seat = std::max(seat, widening.depth);
    }
    all.push_back({hole.axis, hole.diameter, hole.depth, seat, hole.through, hole.walls});
  }
  return all;
}

std::string inventory(const Body& body, const std::vector<Drilled>& holes) {
  std::map<std::string, int> counts;
  for (const Drilled& hole : holes) {
    const std::string& thread = body.label(hole.walls[0]).thread;
    ++counts["Ø" + show(hole.diameter) + " along " + show(positive(hole.axis.Direction())) +
             (thread.empty() ? "" : " tapped " + thread)];
  }
  std::vector<std::string> kinds;
  kinds.reserve(counts.size());
  for (const auto& [kind, count] : counts) kinds.push_back(std::to_string(count) + " × " + kind);
  return kinds.empty() ? "the body has no holes" : "the body has " + listOf(kinds);
}

/// A tapped hole has that very thread, and a clearance hole has none.
bool isThreadedAs(const HoleSize& size, const std::string& thread) {
  if (!size.screw) return true;
  return size.tapped ? thread == size.screw->name : thread.empty();
}

std::vector<gp_Ax1> parallelAxesOf(const std::vector<Drilled>& holes) {
  std::vector<gp_Ax1> axes;
  for (const Drilled& hole : holes) {
    if (!hole.axis.IsParallel(holes[0].axis, kSameAngle))
      throw Error("not_parallel", "The holes are not parallel, so they have no circle or pitch", "Give their axis.");
    axes.push_back(hole.axis);
  }
  return axes;
}

void compareCircle(const std::vector<gp_Ax1>& axes, const Measurement::Subject& walls, double wanted,
                   Verdict& verdict) {
  const auto circle = features::boltCircleOf(axes, verdict.toleranceFor(Measurement::Kind::Pitch, wanted) / 2);
  if (!circle) return verdict.require(false, "the holes do not lie on one circle");
  const gp_Pnt& first = axes[0].Location();
  verdict.compare("bolt circle", wanted,
                  {Measurement::Kind::Pitch, circle->diameter, "bolt circle of " + walls.name, walls,
                   Measurement::Line{first, first.Mirrored(circle->axis)}});
  if (!circle->even) return verdict.require(false, "their spacing round the circle is uneven");
  const double spacing = 360 / static_cast<double>(axes.size());
  verdict.record({Measurement::Kind::Angle, spacing, "spacing of " + walls.name, walls});
}

void comparePitch(const std::vector<gp_Ax1>& axes, const Measurement::Subject& walls, const Args& wanted,
                  Verdict& verdict) {
  const Frame world = Frame::through(axes[0].Location(), positive(axes[0].Direction()));
  const auto grid = axes.size() == 1 ? features::Grid{world, {1, 1}, {0, 0}}
                                     : features::gridOf(axes, verdict.toleranceFor(Measurement::Kind::Pitch, 0) / 2);
  if (!grid) return verdict.require(false, "the holes do not fill an even grid");
  if (!grid->frame.u.IsParallel(world.u, kSameAngle))
    return verdict.require(false, "their rows run along " + show(grid->frame.u) + ", and not " + show(world.u));
  const auto placeAt = [&](size_t side, int row) {
    gp_XY place(grid->pitches[0] * (1 - grid->counts[0]) / 2, grid->pitches[1] * (1 - grid->counts[1]) / 2);
    place.ChangeCoord(static_cast<int>(side) + 1) += row * grid->pitches.at(side);
    return grid->frame.at(place);
  };
  for (const size_t side : {0, 1}) {
    const int rows = grid->counts.at(side);
    if (!wanted.items()[side] || (rows == 1 && wanted.number(side) == 0)) continue;
    std::vector<Measurement> pitch;
    if (rows > 1) {
      pitch.push_back({Measurement::Kind::Pitch, grid->pitches.at(side), "pitch of " + walls.name, walls,
                       Measurement::Line{placeAt(side, 0), placeAt(side, 1)}});
    }
    verdict.compareAll(side == 0 ? "pitch along u" : "pitch along v", wanted.number(side), pitch);
  }
}

/// A hole in the floor of a round recess may be meant from the recess or from the top.
Measurement depthOf(const Drilled& hole, double wanted, const Measurement::Subject& subject) {
  const bool fromSeat = std::abs(hole.depth - hole.seat - wanted) < std::abs(hole.depth - wanted);
  const double from = fromSeat ? hole.seat : 0;
  return {Measurement::Kind::Depth, hole.depth - from,
          "depth of " + subject.name + (fromSeat ? " below its counterbore" : ""), subject,
          Measurement::Line{along(hole.axis, from), along(hole.axis, hole.depth)}};
}

void measure(const Args& args, Verdict& verdict) {
  const Body& body = args["body"].body();
  const HoleSize size = holeSizeOf(args);
  const std::vector<Drilled> all = drilledIn(body);
  const std::vector<int> among = facesOfBody(args);
  std::vector<Drilled> holes;
  std::ranges::copy_if(all, std::back_inserter(holes), [&](const Drilled& hole) {
    return std::abs(hole.diameter - size.diameter) <=
               verdict.toleranceFor(Measurement::Kind::Diameter, size.diameter) &&
           (!args["axis"] || hole.axis.Direction().IsParallel(args["axis"].direction(), kSameAngle)) &&
           isThreadedAs(size, body.label(hole.walls[0]).thread) &&
           std::ranges::find_first_of(hole.walls, among) != hole.walls.end();
  });
  const auto found = static_cast<double>(holes.size());
  const double wanted =
      args["count"].numberOr(args["at"] ? static_cast<double>(args["at"].items().size()) : std::max(1.0, found));
  verdict.compareAll("the number of Ø" + show(size.diameter) + " holes", wanted, Measurement::Kind::Count, {found});
  if (!verdict.ok()) verdict.require(false, inventory(body, all));
  if (holes.empty()) {
    if (args["at"] && verdict.ok()) verdict.require(false, "there is no hole to be at " + quote(args["at"].json()));
    return;
  }

  Measurement::Subject walls;
  std::vector<Site> sites;
  std::vector<Measurement> diameters, depths;
  for (const Drilled& hole : holes) {
    const Measurement::Subject subject = subjectOf(body, hole.walls);
    walls.add(subject);
    sites.push_back({hole.axis.Location(), hole.axis.Direction(), subject});
    diameters.push_back({Measurement::Kind::Diameter, hole.diameter, "diameter of " + subject.name, subject});
    depths.push_back(depthOf(hole, args["depth"].numberOr(0), subject));
  }
  // Under a wide tolerance they may be of several sizes, and their number is that of none.
  if (verdict.recordAll(diameters))
    verdict.record({Measurement::Kind::Count, found, "number of Ø" + show(holes[0].diameter) + " holes", walls});
  if (args["at"]) comparePlaces(verdict, args["at"], sites);
  if (args["depth"]) verdict.compareAll("depth", args["depth"].number(), depths);
  if (args["circle"]) compareCircle(parallelAxesOf(holes), walls, args["circle"].number(), verdict);
  if (args["pitch"]) comparePitch(parallelAxesOf(holes), walls, args["pitch"], verdict);
  if (args["through"].json().is_null()) return;
  const auto through = static_cast<size_t>(std::ranges::count(holes, true, &Drilled::through));
  verdict.require(through == (args["through"] ? holes.size() : 0),
                  std::to_string(through) + " through and " + std::to_string(holes.size() - through) + " blind");
}

}  // namespace

Check holesCheck() {
  return {{"holes", "Finds the holes of one diameter in the solid itself. One through two walls counts twice",
           Arguments{required("body", body())} + holeSizeArguments() +
               Arguments{optional("count", amount(), "Without it, as many as at lists, or else at least one"),
                         optional("axis", direction(), "Only holes along this"),
                         optional("faces", faces(), "Only holes with these walls"),
                         optional("at", list(partialXyz()), "A point on each axis, null along the axis"),
                         optional("depth", length()), optional("through", flag()),
                         optional("circle", length(), "Equally spaced on a bolt circle of this diameter"),
                         optional("pitch", tuple(either({quantity(), of(Kind::Null)}), 2, "[a, b]"),
                                  "They fill a grid of this pitch along u and v (null across a single row)")},
           R"({"body": "plate", "diameter": 6, "count": 2, "through": true, "at": [[-10, 0, null], [10, 0, null]]})"},
          measure};
}

}  // namespace trammel
