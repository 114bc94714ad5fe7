#pragma once

#include "document/call.hpp"
#include "executor/executor.hpp"
#include "mesh/tessellate.hpp"

namespace trammel {

namespace query {
class Session;
}

/// The operations of web/kernel/protocol.ts. It holds caches and no document, so any number of viewers can share one.
class Kernel {
 public:
  Reply handle(const Request& request);

  /// The request's `document`, with its `set`.
  Build built(const Request& request);
  /// Another design, within the request's time budgets.
  Build built(const Request& request, const Json& design, const Json& set = Json::object());
  /// Puts the bodies' meshes, at the request's `mesh` tolerance, into the reply's `scene`.
  void scene(const Request& request, const std::vector<Body>& bodies, Reply& reply);

  Memory memory;
  /// The shapes of the CadQuery program that is running.
  std::shared_ptr<query::Session> session;
  /// Weighed in triangles.
  Cache<Mesh> meshes{2'000'000};
};

Stages stagesOf(const Request& request);

}  // namespace trammel
