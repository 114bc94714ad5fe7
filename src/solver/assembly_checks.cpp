// Checks between bodies.
#include <algorithm>

#include <gp_Lin.hxx>

#include "features/features.hpp"
#include "geometry/extent.hpp"
#include "solver/check.hpp"
#include "solver/contact.hpp"

namespace trammel {
namespace {

using namespace type;

void clearance(const Args& args, Verdict& verdict) {
  const double wanted = args["min"].number();
  std::vector<std::tuple<double, const Body*, const Body*>> pairs;
  const std::vector<Body> these = args["between"].items()[0].bodies();
  const std::vector<Body> those = args["between"].items()[1].bodies();
  for (const Body& a : these) {
    const Bnd_Box box = a.box();
    for (const Body& b : those) {
      if (a.name != b.name) pairs.emplace_back(box.Distance(b.box()), &a, &b);
    }
  }
  if (pairs.empty()) throw Error("bad_value", "Both sides are the same body", "Name two bodies.");
  std::ranges::stable_sort(pairs, {}, [](const auto& pair) { return std::get<0>(pair); });
  Gap least{HUGE_VAL};
  std::string between;
  Measurement::Subject subject;
  for (const auto& [apart, a, b] : pairs) {
    if (apart >= least.distance - kSameLength) break;
    const auto gap = gapWithin(*a, *b, least.distance);
    if (!gap || gap->distance >= least.distance) continue;
    least = *gap;
    between = a->name + " and " + b->name;
    subject = {a->name};
  }
  verdict.atLeast("the gap between " + between, wanted,
                  {Measurement::Kind::Distance, least.distance, "gap between " + between, subject,
                   Measurement::Line{least.onFirst, least.onSecond}},
                  least.onFirst);
}

/// How much of the hole's narrowest wall has none of the pin beside it. A head need not fill its counterbore.
double unfilled(const features::Hole& hole, const Body& pin) {
  std::vector<std::pair<double, double>> spans;
  for (int face = 0; face < pin.part->faceCount(); ++face) {
    // A thread is wider than its hole. What is twice as wide passes beside it, as a bracket's arm does.
    if (Extent(pin.face(face)).around(hole.axis).high <= hole.diameter)
      spans.push_back(extentAlong(pin.face(face), hole.axis));
  }
  spans.emplace_back(hole.bore[1], hole.bore[1]);
  std::ranges::sort(spans);
  double reached = hole.bore[0];
  double missing = 0;
  for (const auto& [low, high] : spans) {
    missing += std::max(0.0, std::min(low, hole.bore[1]) - reached);
    reached = std::max(reached, high);
  }
  return missing;
}

/// Why the pin does not run right through one of the plate's holes; empty if it does.
std::string shortfallOf(const Body& pin, const Body& plate, const std::vector<features::Hole>& holes,
                        double tolerance) {
  if (pin.name == plate.name) throw Error("bad_value", "Both sides are the same body", "Name two bodies.");
  std::vector<features::Barrel> shanks = features::barrelsOf(pin);
  std::erase_if(shanks, [](const features::Barrel& barrel) { return barrel.hollow; });
  if (shanks.empty())
    throw Error("not_round", pin.name + " has no round outside, so it has no shank", "Use a clearance check.");
  std::string shortfall = plate.name + " has no hole in line with " + pin.name;
  for (const features::Hole& hole : holes) {
    const auto isInLine = [&](const features::Barrel& shank) {
      return hole.axis.IsParallel(shank.axis, kSameAngle) &&
             gp_Lin(shank.axis).Distance(hole.axis.Location()) < hole.diameter / 2;
    };
    if (std::ranges::none_of(shanks, isInLine)) continue;
    const double missing = unfilled(hole, pin);
    if (missing <= tolerance && hole.through) return "";
    shortfall = missing > tolerance ? pin.name + " stops " + show(missing) + " short of passing through " + plate.name
                                    : pin.name + " ends in a blind hole of " + plate.name;
  }
  return shortfall;
}

void passesThrough(const Args& args, Verdict& verdict) {
  for (const Body& plate : args["through"].bodies()) {
    const std::vector<features::Hole> holes = features::holesOf(plate);
    for (const Body& pin : args["body"].bodies()) {
      const std::string shortfall =
          shortfallOf(pin, plate, holes, verdict.toleranceFor(Measurement::Kind::Distance, 0));
      if (!shortfall.empty()) verdict.require(false, shortfall);
    }
    if (verdict.ok()) verdict.require(true, "through " + plate.name);
  }
}

}  // namespace

std::vector<Check> assemblyChecks() {
  const Type pair = tuple(bodies(), 2, "[bodies, bodies]");
  return {
      {{"clearance",
        "The least gap between two bodies, patterns or groups",
        {required("between", pair), required("min", quantity())},
        R"({"between": ["pin", "plate"], "min": 0.1})"},
       clearance},
      {{"passes_through",
        "Each round body runs right through a hole in each of these",
        {required("body", bodies()), required("through", list(bodies()))},
        R"({"body": "pin", "through": ["plate"]})"},
       passesThrough},
      {{"allow_overlap",
        "These may overlap, as in a press fit. The user is told",
        {required("between", pair)},
        R"({"between": ["pin", "plate"]})"},
       {}},
  };
}

}  // namespace trammel
