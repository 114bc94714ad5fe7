// The toolbox module, which only Node loads, on demand.
#include "toolbox/toolbox.hpp"

#include "dispatch.hpp"

namespace trammel {

Reply dispatch(const Request& request) { return handleInToolbox(request); }

}  // namespace trammel
