#include "model/hole_size.hpp"

namespace trammel {

Arguments holeSizeArguments() {
  return {optional("diameter", type::length()),
          optional("standard", type::text(), R"(Instead of diameter, a screw size: "M6", "M8x1", "1/4-20")"),
          optional("type", type::choice({"clearance", "close", "loose", "tapped"}),
                   "With standard: a clearance hole (normal unless close or loose), or one at the tap drill's size "
                   "with its thread noted")};
}

HoleSize holeSizeOf(const Args& args) {
  if (args.oneOf({"diameter", "standard"}) == "diameter") {
    args.atMostOneOf({"diameter", "type"});
    return {args["diameter"].number(), std::nullopt, false};
  }
  const ThreadSize screw = threadSize(args["standard"].text());
  const Args type = args["type"];
  if (type.is("tapped")) return {screw.tapDrill, screw, true};
  if (type.is("close")) return {screw.closeClearance, screw, false};
  return {type.is("loose") ? screw.looseClearance : screw.normalClearance, screw, false};
}

}  // namespace trammel
