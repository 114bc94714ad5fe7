#include <algorithm>

#include "features/features.hpp"
#include "solver/check.hpp"

namespace trammel {
namespace {

/// In modules. Full teeth are 2.25 deep, and stub teeth 1.8.
constexpr double kLeastDepth = 1.75;

void measure(const Args& args, Verdict& verdict) {
  const Selection tips = args["faces"].selection();
  std::vector<Measurement> diameters;
  for (const int tip : tips.items) {
    const TopoDS_Face face = tips.body.face(tip);
    const auto radius = radiusOf(face);
    if (!radius || isHollow(face)) {
      throw Error("not_round", "The face at " + show(areaOf(face).centre) + " is not the tip of an external tooth",
                  "Select a spur gear's tips. For a ring gear's teeth, use a count check.");
    }
    diameters.push_back(
        {Measurement::Kind::Diameter, 2 * *radius, "tip diameter of " + tips.body.name, subjectOf(tips.body, {tip})});
  }
  std::vector<Measurement> counts, modules;
  double depth = HUGE_VAL;
  for (const features::Teeth& teeth : features::teethOf(tips.body)) {
    if (teeth.internal || std::ranges::find_first_of(teeth.faces, tips.items) == teeth.faces.end()) continue;
    counts.push_back({Measurement::Kind::Count, 1.0 * teeth.count, "teeth of " + tips.body.name, subjectOf({tips})});
    modules.push_back({Measurement::Kind::Module, diameters[0].value / (teeth.count + 2), "module of " + tips.body.name,
                       subjectOf({tips})});
    depth = std::min(depth, (teeth.tipDiameter - teeth.rootDiameter) / 2);
  }
  if (counts.empty()) return verdict.require(false, "the faces are not the tips of equal teeth, evenly spaced");
  verdict.compareAll("the number of teeth", args["teeth"].number(), counts);
  verdict.compareAll("module", args["module"].number(), modules);
  // A module that is within the tolerance can still be far out over many teeth.
  verdict.compareAll("tip diameter", args["module"].number() * (counts[0].value + 2), diameters);
  if (depth < kLeastDepth * modules[0].value)
    verdict.require(false, "the teeth are only " + show(depth) + " deep, too shallow to mesh");
}

}  // namespace

Check gearCheck() {
  using namespace type;
  return {{"gear",
           "An external gear's teeth and module, from the number and diameter of its tips",
           {optional("body", bodies()), required("faces", faces(), "The tips"), required("teeth", count()),
            required("module", length())},
           R"({"faces": "pinion.tips", "teeth": 20, "module": 2})"},
          measure};
}

}  // namespace trammel
