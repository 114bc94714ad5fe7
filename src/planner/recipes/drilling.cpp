#include "planner/recipes/drilling.hpp"

#include <cmath>
#include <format>
#include <numbers>

#include "document/error.hpp"
#include "document/text.hpp"
#include "standards/threads.hpp"

namespace trammel::planner {
namespace {

using enum Trait;

Drilling forScrew(Description& description, Feature& holes, Draft& draft, const std::string& label, double thickness) {
  const std::vector<Stated> stated = description.peek(holes, Thread);
  const ThreadSize size = threadSize(description.figure(stated[0].figures[0]).thread);
  Description::accept(holes, Thread);
  const bool clearance = Description::take(holes, {Clearance});
  const bool tapped = !clearance && Description::take(holes, {Tapped});
  const std::string type = tapped ? "tapped" : "clearance";
  const Json standard = {{"standard", size.name}, {"type", type}};
  Drilling drilling{label, standard, standard, tapped ? size.tapDrill : size.normalClearance};
  for (const Stated& each : stated) drilling.covers = drilling.covers + each.figures;
  draft.read(label + " screw size", size.name, stated[0].text);
  draft.assume(label + " type",
               tapped ? "tapped: drilled " + show(size.tapDrill) + " mm, with the thread noted, not modelled"
                      : "normal clearance, " + show(size.normalClearance) + " mm");
  if (size.counterboreDiameter > 0 && Description::take(holes, {Counterbore})) {
    if (size.counterboreDepth >= thickness) {
      throw Error("impossible_size",
                  "The counterbore for " + size.name + " is " + show(size.counterboreDepth) +
                      " mm deep, but the material is " + show(thickness) + " mm thick.",
                  "Make it thicker, or the screw smaller.");
    }
    drilling.args["counterbore"] = true;
    drilling.mouth = size.counterboreDiameter;
    draft.assume(label + " counterbore",
                 "Ø" + show(drilling.mouth) + " × " + show(size.counterboreDepth) + " mm, for a cap screw");
  } else if (size.countersinkDiameter > 0 && Description::take(holes, {Countersink})) {
    drilling.args["countersink"] = true;
    drilling.mouth = size.countersinkDiameter;
    draft.assume(label + " countersink", "Ø" + show(drilling.mouth) + " mm × " + show(size.countersinkAngle) + "°");
  }
  return drilling;
}

/// How far a point lies inside the surface's edge.
double margin(const Surface& surface, double u, double v) {
  const double x = std::abs(u) - surface.length / 2 + surface.cornerRadius;
  const double y = std::abs(v) - surface.width / 2 + surface.cornerRadius;
  return surface.cornerRadius - std::hypot(std::max(x, 0.0), std::max(y, 0.0)) - std::min(std::max(x, y), 0.0);
}

}  // namespace

Drilling readDrilling(Description& description, Feature& holes, Draft& draft, const std::string& name,
                      const std::string& label, double assumed, double thickness) {
  Description::build(holes);
  Description::take(holes, {Round, Each, Overall});
  // "at each end" and "on both sides" say where, which only a layout can answer.
  if (!description.says(holes, All, "end ends sides faces")) Description::take(holes, {All});
  Drilling drilling;
  if (description.peek(holes, Thread).empty()) {
    const Parameter diameter =
        draft.length(name + "_diameter", label + " diameter", description.diameter(holes), assumed);
    const Json size = {{"diameter", diameter.name}};
    drilling = {label, size, size, diameter.value, diameter.figures, diameter};
    Description::take(holes, {Clearance});
  } else {
    drilling = forScrew(description, holes, draft, label, thickness);
  }
  // The depth of a counterbored hole may be the counterbore's, so it is left unused.
  const bool through = Description::take(holes, {Through});
  const bool recessed = holes.has(Counterbore) || holes.has(Countersink);
  const auto stated = through || recessed ? std::nullopt : description.length(holes, {Depth});
  if (stated || (!through && !recessed && holes.has(Blind))) {
    Description::take(holes, {Blind});
    const Parameter depth = draft.length(name + "_depth", label + " depth", stated, roundFigure(thickness / 2));
    draft.keepBelow(depth, thickness, "the thickness");
    drilling.args["depth"] = drilling.expected["depth"] = depth.name;
    drilling.covers = drilling.covers + depth.figures;
  } else {
    drilling.expected["through"] = true;
    if (!through) draft.assume(label + " depth", "through");
  }
  return drilling;
}

std::string drill(Draft& draft, Surface& surface, const std::string& id, const Drilling& drilling,
                  const Layout& layout) {
  const double radius = drilling.mouth / 2;
  for (const auto& [u, v] : layout.centres) {
    const auto refuse = [&](const std::string& fault) {
      return Error(
          "impossible_size",
          std::format("A hole of {} mm at ({}, {}) from the middle {}.", show(drilling.mouth), show(u), show(v), fault),
          "Make the holes smaller or the part larger, or state where they go.");
    };
    if (margin(surface, u, v) <= radius + 1e-6) throw refuse("breaks out of the edge");
    for (const auto& [otherU, otherV, otherRadius] : surface.holes) {
      if (std::hypot(u - otherU, v - otherV) <= radius + otherRadius + 1e-6) throw refuse("runs into another hole");
    }
    surface.holes.push_back({u, v, radius});
  }
  Json args = {{"body", surface.body}, {"on", surface.face}};
  args.update(drilling.args);
  args.update(layout.args);
  std::string step = draft.step(id, "hole", args);
  Json expected = {{"body", surface.body}, {"faces", step + ".wall"}};
  expected.update(drilling.expected);
  expected.update(layout.expected);
  draft.check("holes", expected, drilling.covers + layout.covers);
  return step;
}

Layout centred() { return {.expected = {{"count", 1}, {"at", {{0, 0, nullptr}}}}, .centres = {{0, 0}}}; }

Layout onCircle(Description& description, Feature& holes, Draft& draft, double assumed) {
  const Parameter count = draft.count("hole_count", "Number of holes", description.count(holes), 4);
  const Parameter circle =
      draft.length("bolt_circle", "Bolt circle diameter", description.diameter(holes, Circle, CircleRadius), assumed);
  Description::take(holes, {Circle, Even, Centre, Vertical});
  Layout layout{.args = {{"polar", {{"count", count.name}, {"diameter", circle.name}}}},
                .expected = {{"count", count.name}, {"circle", circle.name}},
                .covers = count.figures + circle.figures};
  for (int i = 0; i < count.value; ++i) {
    const double angle = 2 * std::numbers::pi * i / count.value;
    layout.centres.push_back({circle.value / 2 * std::cos(angle), circle.value / 2 * std::sin(angle)});
  }
  return layout;
}

}  // namespace trammel::planner
