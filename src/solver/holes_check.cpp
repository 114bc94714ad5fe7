#include <algorithm>
#include <map>
#include <set>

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
  return size.tapped ? thread == size.screw->name || thread == size.screw->name + " LH" : thread.empty();
}

/// The holes' centres, in the plane of the first one's mouth.
struct Layout {
  Frame frame;
  std::vector<gp_Pnt2d> centres;
  Measurement::Subject subject;
};

Layout layoutOf(const std::vector<Drilled>& holes, const Measurement::Subject& subject) {
  Layout layout{Frame::through(holes[0].axis.Location(), positive(holes[0].axis.Direction())), {}, subject};
  for (const Drilled& hole : holes) {
    if (!hole.axis.IsParallel(holes[0].axis, kSameAngle))
      throw Error("not_parallel", "The holes are not parallel, so they have no circle or pitch", "Give their axis.");
    const gp_Vec offset(layout.frame.origin, hole.axis.Location());
    layout.centres.emplace_back(offset.Dot(layout.frame.u), offset.Dot(layout.frame.v));
  }
  return layout;
}

void compareCircle(const Layout& layout, double wanted, Verdict& verdict) {
  const auto count = static_cast<double>(layout.centres.size());
  gp_XY middle;
  for (const gp_Pnt2d& centre : layout.centres) middle += centre.XY() / count;
  std::vector<double> diameters, bearings, spacings;
  for (const gp_Pnt2d& centre : layout.centres) {
    const gp_XY radial = centre.XY() - middle;
    diameters.push_back(2 * radial.Modulus());
    bearings.push_back(std::atan2(radial.Y(), radial.X()) / kDegree);
  }
  std::ranges::sort(bearings);
  for (size_t at = 1; at < bearings.size(); ++at) spacings.push_back(bearings[at] - bearings[at - 1]);
  const Measurement::Line across{layout.frame.at(layout.centres[0]),
                                 layout.frame.at(middle * 2 - layout.centres[0].XY())};
  std::vector<Measurement> circles, angles;
  for (const double diameter : diameters)
    circles.push_back({Measurement::Kind::Pitch, diameter, "bolt circle of " + layout.subject.name, {}, across});
  for (const double spacing : spacings)
    angles.push_back({Measurement::Kind::Angle, spacing, "spacing of " + layout.subject.name, {}});
  circles[0].subject = layout.subject;
  if (!angles.empty()) angles[0].subject = layout.subject;
  verdict.compareAll("bolt circle", wanted, circles);
  verdict.compareAll("spacing in degrees", 360 / count, angles);
  verdict.vouch("length", wanted / 2);
}

void comparePitch(const Layout& layout, const Args& wanted, Verdict& verdict) {
  std::set<std::array<double, 2>> cells;
  for (const gp_Pnt2d& centre : layout.centres)
    cells.insert({std::round(centre.X() * 1e4) / 1e4, std::round(centre.Y() * 1e4) / 1e4});
  size_t places = 1;
  for (const size_t side : {0, 1}) {
    std::set<double> rows;
    for (const auto& cell : cells) rows.insert(cell.at(side));
    const std::string label = side == 0 ? "pitch along u" : "pitch along v";
    const auto point = [&](double row) { return layout.frame.at(side == 0 ? gp_Pnt2d(row, 0) : gp_Pnt2d(0, row)); };
    std::vector<Measurement> steps;
    for (auto row = std::next(rows.begin()); row != rows.end(); ++row) {
      steps.push_back({Measurement::Kind::Pitch, *row - *std::prev(row), "pitch of " + layout.subject.name,
                       steps.empty() ? layout.subject : Measurement::Subject{},
                       Measurement::Line{point(*std::prev(row)), point(*row)}});
    }
    if (wanted.items()[side] && (wanted.number(side) != 0 || !steps.empty()))
      verdict.compareAll(label, wanted.number(side), steps);
    verdict.vouch("count", static_cast<double>(rows.size()));
    if (wanted.items()[side] && steps.size() > 1) verdict.vouch("count", static_cast<double>(steps.size()));
    if (wanted.items()[side] && steps.size() > 1) verdict.vouch("length", *rows.rbegin() - *rows.begin());
    places *= rows.size();
  }
  if (places != cells.size() || places != layout.centres.size()) verdict.require(false, "the holes do not fill a grid");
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
  const std::vector<int> among = args["faces"] ? args["faces"].selection().items : std::vector<int>{};
  std::vector<Drilled> holes;
  std::ranges::copy_if(all, std::back_inserter(holes), [&](const Drilled& hole) {
    return std::abs(hole.diameter - size.diameter) <=
               verdict.toleranceFor(Measurement::Kind::Diameter, size.diameter) &&
           (!args["axis"] || hole.axis.Direction().IsParallel(args["axis"].direction(), kSameAngle)) &&
           isThreadedAs(size, body.label(hole.walls[0]).thread) &&
           (among.empty() || std::ranges::find_first_of(hole.walls, among) != hole.walls.end());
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
  for (const double value : {size.diameter, size.diameter / 2}) verdict.vouch("length", value);
  if (size.screw) verdict.vouch("length", size.screw->diameter);
  if (size.screw) verdict.vouch("length", size.screw->pitch);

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
  if (args["circle"]) compareCircle(layoutOf(holes, walls), args["circle"].number(), verdict);
  if (args["pitch"]) comparePitch(layoutOf(holes, walls), args["pitch"], verdict);
  if (args["through"].json().is_null()) return;
  const auto through = static_cast<size_t>(std::ranges::count(holes, true, &Drilled::through));
  verdict.require(through == (args["through"] ? holes.size() : 0),
                  std::to_string(through) + " through and " + std::to_string(holes.size() - through) + " blind");
}

}  // namespace

Check holesCheck() {
  return {{"holes", "Finds the holes of one diameter in the solid itself. One through two walls counts twice",
           Arguments{required("body", body())} + holeSizeArguments() +
               Arguments{optional("count", quantity(), "Without it, as many as at lists, or else at least one"),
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
