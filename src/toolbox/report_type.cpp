#include "toolbox/report_type.hpp"

#include "document/outline.hpp"
#include "solver/measurement_kinds.hpp"

namespace trammel {
namespace {

using namespace type;

Type point() { return tuple(number(), 3, "Point"); }
Type box() { return tuple(point(), 2, "Box"); }
Type texts() { return list(text()); }

Type error() {
  return object(
      {required("code", text()), required("message", text()), required("hint", text()),
       optional("line", number(), "In a script or a program, from 1. Of a failed step, within its own source"),
       optional("column", number())},
      "KernelError");
}

Type parameter() {
  return object(
      {required("name", text()),
       required("value", either({number(), text()}), "Text where it names a choice, such as a bearing's designation"),
       optional("choices", texts()), optional("expression", text(), "Where the value is computed"),
       optional("min", number()), optional("max", number()), optional("step", number()), optional("label", text()),
       optional("covers", texts())},
      "ParameterReport");
}

Arguments bodyFields() {
  return {required("name", text()),     required("volume", number()), required("bbox", box()),
          required("solids", number()), required("faces", number()),  required("edges", number())};
}

Type step() {
  return object(
      {required("id", text(), "A path, for a step inside a group: `bearing/ball`"), required("skill", text()),
       required("level", number(), "0 workspace, 1 primitive, 2 feature, 3 assembly, 4 macro"), required("ok", flag()),
       required("cached", flag()),
       required("summary", text(), "The step's whole feedback on one line, for planners and people"),
       optional("line", number(), "Of the program or the code that made it"), optional("error", error()),
       optional("suppressed", flag()),
       optional("resolved", anyJson(), "The arguments with every expression and name resolved"),
       optional("bodies", list(object(bodyFields() + Arguments{required("volume_change", number())}, "BodyChange"))),
       optional("instances", object({required("built", number()), required("count", number())}),
                "For a family: how many of its instances exist after this step, and how many it has"),
       optional("new_faces", texts()), optional("notes", texts()),
       optional("warnings", texts(), "What is probably not what was meant, such as a hole that breaks out of a side"),
       optional("left_out", text(), "What an imported file holds besides its solids")},
      "StepReport");
}

Type solid() {
  return object(
      bodyFields() + Arguments{required("valid", flag()), required("area", number()), required("centre", point()),
                               optional("material", text()), optional("mass", number()),
                               optional("colour", text(), "`#rrggbb`, sRGB"),
                               optional("callouts", list(object({required("face", text()), required("text", text())})),
                                        "Threads and tolerance classes that are noted on faces")},
      "BodyReport");
}

Type measurement() {
  return object(
      {required("kind", named(choice({kMeasurementKinds.begin(), kMeasurementKinds.end()}), "MeasurementKind")),
       required("value", number()), required("what", text(), "For people: \"distance between boss.top and plate.top\""),
       required("faces", list(object({required("body", text()), required("face", number())})),
                "At most 24. Empty for a whole body, pattern or group, which `body` then names"),
       optional("body", text()),
       optional("line", tuple(point(), 2, ""), "The ends of a dimension line, in world coordinates"),
       optional("axis", choice({"X", "Y", "Z"}), "Of a position, or of a bounding box's side")},
      "Measurement");
}

Type check() {
  const Type quantity = named(choice({"length", "count", "angle", "mass", "volume"}), "Quantity");
  return object(
      {required("check", text()), required("ok", flag()),
       optional("index", number(), "Its place in the document's `checks`. Absent for those that are always on"),
       optional("title", text(), "Of a declared check or a family: \"holes of bracket\""),
       optional("finding", text(), "Of a declared check: wanted against measured"),
       required("message", text(), "Both of those, on one line"),
       optional("family", text(), "The family whose instances it counts"), optional("expected", anyJson()),
       optional("measured", anyJson()), optional("kinds", byName(quantity), "What each figure of those two is"),
       required("measurements", list(measurement()), "Whether it passes or not"),
       optional("error", error(), "Where the check could not be measured at all")},
      "CheckReport");
}

}  // namespace

Type reportType() {
  const Type aside = object({required("check", text()), optional("index", number()), required("title", text()),
                             required("reason", text(), "\"the step rim is suppressed\"")},
                            "SetAside");
  const Type interference = object({required("a", text()), required("b", text()), required("volume", number()),
                                    required("at", point()), required("allowed", flag())},
                                   "Interference");
  const Type line =
      object({required("part", text()), required("quantity", number()), required("material", text()),
              optional("mass", number(), "Of one; absent without a density"), optional("total_mass", number())},
             "BillLine");
  return object(
      {required("ok", flag(), "Every step ran and every check holds"),
       optional("error", error(), "A fault outside any step, such as a parameter that cannot be evaluated"),
       required("parameters", list(parameter())),
       required("steps", list(step()),
                "Ends at the first failure; `bodies` is then the model before that step, and no check is run"),
       required("bodies", list(solid())), required("checks", list(check())),
       optional("set_aside", list(aside), "Checks that neither hold nor fail. These are not among `checks`"),
       optional("left_out", text(), "Of a STEP file that is inspected: what it holds besides its solids"),
       required("interferences", list(interference)),
       optional("loose", texts(), "In an assembly, the bodies that touch no other"), required("bill", list(line))},
      "Report");
}

}  // namespace trammel
