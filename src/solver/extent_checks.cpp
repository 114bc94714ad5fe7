// Checks of whole bodies: how large, where, how much.
#include "solver/check.hpp"

namespace trammel {
namespace {

using namespace type;

Measurement::Subject wholeOf(const Args& bodies) {
  const std::vector<Body> all = bodies.bodies();
  return {all.size() == 1 ? all[0].name : bodies["path"].text()};
}

std::pair<Bnd_Box, Measurement::Subject> boxOf(const Args& args) {
  if (args["faces"]) return {tightBox(compoundOf(args["faces"].shapes())), subjectOf(args["faces"].selections())};
  args.oneOf({"body", "faces"});
  Bnd_Box box;
  for (const Body& body : args["body"].bodies()) box.Add(body.box());
  return {box, wholeOf(args["body"])};
}

void size(const Args& args, Verdict& verdict) {
  const auto [box, subject] = boxOf(args);
  for (const int axis : axesGiven(args["equals"])) {
    const std::string label = std::string("size ") + "XYZ"[axis];
    gp_Pnt end = box.CornerMin();
    end.SetCoord(axis + 1, box.CornerMax().Coord(axis + 1));
    verdict.compare(label, args["equals"].number(axis),
                    {Measurement::Kind::Extent, end.Distance(box.CornerMin()), label + " of " + subject.name, subject,
                     Measurement::Line{box.CornerMin(), end}, axis});
  }
}

void bounds(const Args& args, Verdict& verdict) {
  const auto [box, subject] = boxOf(args);
  if (!args["min"] && !args["max"]) args.oneOf({"min", "max"});
  for (const auto& [bound, corner] : {std::pair("min", box.CornerMin()), std::pair("max", box.CornerMax())}) {
    if (!args[bound]) continue;
    for (const int axis : axesGiven(args[bound])) {
      gp_Pnt side = centreOf(box);
      side.SetCoord(axis + 1, corner.Coord(axis + 1));
      verdict.compare(std::string(bound) + " " + "XYZ"[axis], args[bound].number(axis),
                      positionOf(side, axis, bound, subject));
    }
  }
}

Check total(const std::string& name, Measurement::Kind kind, const std::string& summary, const std::string& example,
            double (*amountOf)(const Body&)) {
  return {{name, summary, {required("body", bodies()), required("equals", amount())}, example},
          [=](const Args& args, Verdict& verdict) {
            double sum = 0;
            for (const Body& body : args["body"].bodies()) sum += amountOf(body);
            const Measurement::Subject subject = wholeOf(args["body"]);
            verdict.compare(name, args["equals"].number(), {kind, sum, name + " of " + subject.name, subject});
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
      {{"size",
        "The tight bounding box's size; null leaves an axis out",
        subject + Arguments{required("equals", partialXyz())},
        R"({"body": "plate", "equals": [40, 30, 5]})",
        {"body", "equals"}},
       size},
      {{"bounds",
        "Where the bounding box starts and ends",
        subject + Arguments{optional("min", partialXyz()), optional("max", partialXyz())},
        R"({"body": "plate", "min": [-20, -15, 0], "max": [20, 15, null]})",
        {"body"}},
       bounds},
      total("volume", Measurement::Kind::Volume, "Volume in mm³", R"({"body": "plate", "equals": 6000})",
            [](const Body& body) { return body.volume(); }),
      total("mass", Measurement::Kind::Mass, "Mass in grams, from the material's density",
            R"({"body": "plate", "equals": "0.047 kg"})", massOf),
      total("solids", Measurement::Kind::Count, "How many solids a body, pattern or group has",
            R"({"body": "plate", "equals": 1})", [](const Body& body) { return 1.0 * body.part->solidCount(); }),
  };
}

}  // namespace trammel
