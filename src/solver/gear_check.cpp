#include <algorithm>

#include "solver/check.hpp"

namespace trammel {
namespace {

/// A tip's centre may stray by this share of the pitch, as where a screw hole cuts it.
constexpr double kPitchSlack = 0.1;

/// Pins, or one rim in several pieces, are no teeth; nor are teeth with one missing.
bool areEvenlySpaced(const Selection& tips) {
  const gp_Trsf toAxis = placementOn(axisOf(tips)).Inverted();
  std::vector<double> bearings;
  for (const int tip : tips.items) {
    const std::vector<int> neighbours = tips.body.part->neighboursOf(tip);
    if (std::ranges::find_first_of(tips.items, neighbours) != tips.items.end()) return false;
    const gp_Pnt centre = areaOf(tips.body.face(tip)).centre.Transformed(toAxis);
    bearings.push_back(std::atan2(centre.Y(), centre.X()));
  }
  std::ranges::sort(bearings);
  bearings.push_back(bearings[0] + 2 * kPi);
  const double pitch = 2 * kPi / static_cast<double>(tips.items.size());
  const auto uneven = [&](double a, double b) { return std::abs(b - a - pitch) > kPitchSlack * pitch; };
  return tips.items.size() > 1 && std::ranges::adjacent_find(bearings, uneven) == bearings.end();
}

void measure(const Args& args, Verdict& verdict) {
  const Selection tips = args["faces"].selection();
  const auto teeth = static_cast<double>(tips.items.size());
  std::vector<Measurement> modules, diameters;
  for (const int tip : tips.items) {
    const TopoDS_Face face = tips.body.face(tip);
    const auto radius = radiusOf(face);
    if (!radius || isHollow(face)) {
      throw Error("not_round", "The face at " + show(areaOf(face).centre) + " is not the tip of an external tooth",
                  "Select a spur gear's tips. For a ring gear's teeth, use a count check.");
    }
    const Measurement::Subject subject = subjectOf(tips.body, {tip});
    modules.push_back({Measurement::Kind::Module, 2 * *radius / (teeth + 2), "module of " + tips.body.name, subject});
    diameters.push_back({Measurement::Kind::Diameter, 2 * *radius, "tip diameter of " + tips.body.name, subject});
  }
  if (!areEvenlySpaced(tips)) return verdict.require(false, "the faces are not separate teeth, evenly spaced");
  verdict.compare("the number of teeth", args["teeth"].number(),
                  {Measurement::Kind::Count, teeth, "teeth of " + tips.body.name, subjectOf({tips})});
  verdict.compareAll("module", args["module"].number(), modules);
  // A module that is within the tolerance can still be far out over many teeth.
  verdict.compareAll("tip diameter", args["module"].number() * (teeth + 2), diameters);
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
