#pragma once

#include <memory>
#include <optional>
#include <set>

#include "document/scope.hpp"
#include "script/running/interpreter.hpp"

namespace trammel {

/// What one run of a block gives to its code and formulas. It costs nothing until one of them runs.
class BlockCode : public script::Surroundings, public std::enable_shared_from_this<BlockCode> {
 public:
  /// The design's own block.
  BlockCode(const tree::Design& design, Scope& parameters);
  /// `index` is the scope that may hold a copy's `i`. Without `seesOuter` no outer variable is in reach.
  BlockCode(BlockCode& outer, bool seesOuter, const tree::Block& block, Scope& parameters, Scope* index);

  /// Lets the scope, and those within it, hold formulas.
  void serve(Scope& scope);
  void run(const std::string& id, const std::string& source, const script::Workshop& workshop);

  Json parameter(const std::string& name) override;
  double field(const std::string& name, const std::string& field) override { return parameters_.number(name, field); }
  bool hasStep(const std::string& name) override;

 private:
  script::Interpreter& interpreter();
  script::Frame& frame();
  Json calculate(const std::string& formula, const Type& type, Scope& asking);

  const tree::Design& design_;
  BlockCode* root_;
  BlockCode* outer_ = nullptr;
  const tree::Block& block_;
  Scope& parameters_;
  Scope* index_ = nullptr;
  /// The root's alone.
  std::unique_ptr<script::Interpreter> interpreter_;
  script::Frame* frame_ = nullptr;
  std::optional<std::set<std::string>> steps_;
};

}  // namespace trammel
