#pragma once

#include "document/call.hpp"
#include "executor/executor.hpp"
#include "mesh/tessellate.hpp"

namespace trammel {

/// The operations of web/kernel/protocol.ts. It holds caches and no document, so any number of viewers can share one.
class Kernel {
 public:
  Reply handle(const Request& request);

 private:
  Build built(const Request& request);
  Reply build(const Request& request);
  Reply supply(const Request& request);

  Memory memory_;
  /// Weighed in triangles.
  Cache<Mesh> meshes_{2'000'000};
};

}  // namespace trammel
