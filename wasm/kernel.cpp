#include "api/kernel.hpp"

#include "dispatch.hpp"

namespace trammel {

Reply dispatch(const Request& request) {
  static Kernel kernel;
  return kernel.handle(request);
}

}  // namespace trammel
