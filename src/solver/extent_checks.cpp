// Checks of whole bodies: how large, where, how much.
#include "solver/check.hpp"

namespace trammel {
namespace {

using namespace type;

Bnd_Box boxOf(const Args& args) {
  if (args["faces"]) return tightBox(compoundOf(args["faces"].shapes()));
  args.oneOf({"body", "faces"});
  Bnd_Box box;
  for (const Body& body : args["body"].bodies()) box.Add(body.box());
  return box;
}

void size(const Args& args, Verdict& verdict) {
  const Bnd_Box box = boxOf(args);
  verdict.compare("size", args["equals"], box.CornerMax().XYZ() - box.CornerMin().XYZ());
}

void bounds(const Args& args, Verdict& verdict) {
  const Bnd_Box box = boxOf(args);
  if (!args["min"] && !args["max"]) args.oneOf({"min", "max"});
  if (args["min"]) verdict.compare("min", args["min"], box.CornerMin().XYZ());
  if (args["max"]) verdict.compare("max", args["max"], box.CornerMax().XYZ());
}

Check total(const std::string& name, const std::string& kind, const std::string& summary, const std::string& example,
            double (*amountOf)(const Body&)) {
  return {{name, summary, {required("body", bodies()), required("equals", quantity())}, example},
          [=](const Args& args, Verdict& verdict) {
            double sum = 0;
            for (const Body& body : args["body"].bodies()) sum += amountOf(body);
            verdict.compare(name, kind, args["equals"].number(), sum);
          }};
}

double massOf(const Body& body) {
  if (body.appearance.density > 0) return body.mass();
  throw Error("no_material", body.name + " has no density, so it has no mass", "Add a material step for it.");
}

}  // namespace

std::vector<Check> extentChecks() {
  const Arguments subject = {optional("body", bodies()),
                             optional("faces", faces(), "Measures these faces instead of the whole body")};
  return {
      {{"size", "The tight bounding box's size; null leaves an axis out",
        subject + Arguments{required("equals", partialXyz())}, R"({"body": "plate", "equals": [40, 30, 5]})"},
       size},
      {{"bounds", "Where the bounding box starts and ends",
        subject + Arguments{optional("min", partialXyz()), optional("max", partialXyz())},
        R"({"body": "plate", "min": [-20, -15, 0], "max": [20, 15, null]})"},
       bounds},
      total("volume", "volume", "Volume in mm³", R"({"body": "plate", "equals": 6000})",
            [](const Body& body) { return body.volume(); }),
      total("mass", "mass", "Mass in grams, from the material's density", R"({"body": "plate", "equals": "0.047 kg"})",
            massOf),
      total("solids", "count", "How many solids a body, pattern or group has", R"({"body": "plate", "equals": 1})",
            [](const Body& body) { return 1.0 * body.part->solidCount(); }),
  };
}

}  // namespace trammel
