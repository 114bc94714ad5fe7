// The one function that each module exports: JSON and bytes in, JSON and bytes out.
#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <Standard_Failure.hxx>

#include "dispatch.hpp"
#include "document/error.hpp"
#include "document/placed_error.hpp"
#include "geometry/failure.hpp"

namespace trammel {
namespace {

using emscripten::typed_memory_view;
using emscripten::val;

val call(const std::string& fields, const val& input, const val& onStage) {
  Json answer;
  Reply reply;
  const auto fault = [](const std::string& cause) {
    return Error("kernel_failure", "The kernel could not do this: " + cause, "Try slightly different values.").toJson();
  };
  try {
    reply = dispatch({Json::parse(fields), emscripten::convertJSArrayToNumberVector<uint8_t>(input),
                      [&](const std::string& stage) { onStage(stage); }});
    answer["result"] = std::move(reply.result);
  } catch (const PlacedError& error) {
    answer["error"] = error.toPlacedJson();
  } catch (const Error& error) {
    answer["error"] = error.toJson();
  } catch (const Standard_Failure& failure) {
    answer["error"] = fault(causeOf(failure));
  } catch (const Json::exception& failure) {
    answer["error"] = fault(failure.what());
  }
  val result = val::object();
  result.set("json", answer.dump(-1, ' ', false, Json::error_handler_t::replace));
  result.set("bytes", val(typed_memory_view(reply.bytes.size(), reply.bytes.data())).call<val>("slice"));
  return result;
}

}  // namespace

EMSCRIPTEN_BINDINGS(trammel) {
  emscripten::function("call", &call);
  // Embind keeps one list of arguments to free for each export, so a nested `call` would have its request freed twice.
  emscripten::function("callWithin", &call);
}

}  // namespace trammel
