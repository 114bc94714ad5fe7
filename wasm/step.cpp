// The STEP module, which loads on demand.
#include "step/step.hpp"

#include "dispatch.hpp"
#include "document/error.hpp"
#include "document/text.hpp"

namespace trammel {

Reply dispatch(const Request& request) {
  const std::string op = request.fields.at("op");
  if (op == "read") {
    std::string leftOut;
    Bytes bundle = packBundle(readStep(request.input, &leftOut));
    return {leftOut.empty() ? Json() : Json(leftOut), std::move(bundle)};
  }
  if (op == "write") return {.bytes = writeStep(unpackBundle(request.input))};
  throw Error("unknown_op", "The STEP module has no operation " + quote(op) + ".", suggest(op, {"read", "write"}));
}

}  // namespace trammel
