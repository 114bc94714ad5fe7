#include "api/kernel.hpp"

#include <emscripten/val.h>

#include "dispatch.hpp"
#include "skills/program.hpp"

namespace trammel {

Reply dispatch(const Request& request) {
  static Kernel kernel;
  programRunner() = [](const std::string& job) {
    return emscripten::val::module_property("runProgram")(job).as<std::string>();
  };
  return kernel.handle(request);
}

}  // namespace trammel
