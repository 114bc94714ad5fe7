#include <algorithm>

#include "document/limits.hpp"
#include "skills/instances.hpp"
#include "skills/registry.hpp"

namespace trammel {
namespace {

using namespace type;

std::vector<gp_Trsf> placesOf(const Args& args) {
  std::vector<gp_Trsf> places;
  const std::string kind = args.oneOf({"linear", "polar", "grid", "holes", "at"});
  const Args pattern = args[kind.c_str()];
  if (kind == "holes") {
    for (const gp_Ax1& mouth : mouthsOf(pattern)) places.push_back(placementOn(mouth));
  } else if (kind == "at") {
    for (const Args& point : pattern.items()) places.push_back(translation(point.vector()));
  } else if (kind == "grid") {
    const std::vector<Args> counts = pattern["count"].items();
    const std::vector<Args> pitches = pattern["pitch"].items();
    if (counts.size() != pitches.size() || counts.size() > 3)
      throw Error("bad_value", "count and pitch must both cover X, X and Y, or X, Y and Z",
                  "Give them the same length.");
    places.emplace_back();
    for (size_t axis = 0; axis < counts.size(); ++axis) {
      const size_t before = places.size();
      if (static_cast<double>(before) * counts[axis].count() > kMostCopies)
        throw Error("limit", "The grid has more than " + std::to_string(kMostCopies) + " places", "Use fewer.");
      gp_Vec step(0, 0, 0);
      step.SetCoord(static_cast<int>(axis) + 1, pitches[axis].number());
      for (size_t at = before; at < before * counts[axis].count(); ++at)
        places.push_back(translation(step) * places[at - before]);
    }
  } else {
    const int count = pattern["count"].count();
    for (int at = 0; at < count; ++at) {
      places.push_back(kind == "linear"
                           ? translation(pattern["move"].vector() * at)
                           : rotation(pattern["axis"].axis(), at * pattern["step"].numberOr(360.0 / count)));
    }
  }
  return places;
}

Outcome pattern(const Call& call) {
  const std::vector<gp_Trsf> places = placesOf(call.args());
  const std::vector<Body> sources = call["body"].bodies();
  if (static_cast<double>(places.size()) * static_cast<double>(sources.size()) > kMostCopies) {
    throw Error("limit", "The pattern makes more than " + std::to_string(kMostCopies) + " bodies", "Use fewer.");
  }
  Outcome outcome;
  for (size_t at = 0; at < places.size(); ++at) {
    std::ranges::move(instancesOf(call["body"], call.id() + "[" + std::to_string(at) + "]", places[at]),
                      std::back_inserter(outcome.bodies));
  }
  for (const Body& source : sources) outcome.removed.push_back(source.name);
  return outcome;
}

}  // namespace

Skills patternSkills() {
  return {
      {Level::Assembly,
       {"pattern",
        "Replaces a body or group by instances ID[0], ID[1], ... of it. In linear, polar and grid the first stays "
        "where it was",
        {required("body", bodies()), optional("linear", object({required("count", count()), required("move", xyz())})),
         optional("polar",
                  object({required("count", count()), optional("axis", axis(), "", "Z"), optional("step", angle())}),
                  "Equally spaced unless step is given"),
         optional("grid", object({required("count", list(count())), required("pitch", list(number()))}),
                  "Along X, Y and perhaps Z"),
         optional("at", list(xyz()), "The origin goes to each of these"),
         optional("holes", faces(),
                  "One for each hole with these walls: the origin goes to its mouth or its counterbore's seat, with Z "
                  "pointing out")},
        R"({"body": "lid", "linear": {"count": 3, "move": [0, 0, 5]}})"},
       "as for copy",
       pattern}};
}

}  // namespace trammel
