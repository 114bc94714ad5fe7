#include <TopoDS.hxx>

#include "solver/check.hpp"

namespace trammel {
namespace {

void measure(const Args& args, Verdict& verdict) {
  const Shapes tips = args["faces"].shapes();
  const auto teeth = static_cast<double>(tips.size());
  std::vector<double> modules;
  for (const TopoDS_Shape& tip : tips) {
    const auto radius = radiusOf(TopoDS::Face(tip));
    if (!radius || isHollow(TopoDS::Face(tip))) {
      throw Error("not_round", "The face at " + show(areaOf(tip).centre) + " is not the tip of an external tooth",
                  "Select a spur gear's tips. For a ring gear's teeth, use a count check.");
    }
    modules.push_back(2 * *radius / (teeth + 2));
  }
  verdict.compare("the number of teeth", "count", args["teeth"].number(), teeth);
  verdict.compareAll("module", "length", args["module"].number(), modules);
  // A module that is within the tolerance can still be far out over many teeth.
  verdict.compare("tip diameter", "length", args["module"].number() * (teeth + 2), modules[0] * (teeth + 2));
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
