#pragma once

#include "document/scope.hpp"
#include "executor/executor.hpp"

namespace trammel {

Json checkEntry(const std::string& check, bool ok, const std::string& message);

/// Runs checks on a model, and writes their entries for the report.
class Checker {
 public:
  Checker(Model& model, const Stages& stages, Memory& memory) : model_(model), stages_(stages), memory_(memory) {}

  /// Never throws: a check that cannot be measured fails.
  Json declared(const tree::Check& written, Scope& scope, const std::string& stage);
  /// Every body is one valid solid, every mate holds, and nothing overlaps.
  void alwaysOn(Json& report);

 private:
  Json measure(const tree::Check& written, Scope& scope, const std::string& stage);
  void checkSolids(const std::vector<Body>& bodies, Json& checks) const;
  void checkMates(Json& checks) const;
  void checkContacts(const std::vector<Body>& bodies, Json& report);

  Model& model_;
  const Stages& stages_;
  Memory& memory_;
};

}  // namespace trammel
