#include "executor/block_code.hpp"

#include "executor/definitions.hpp"

namespace trammel {
namespace {

Json valueIn(Scope& scope, const std::string& name) {
  if (!scope.declares(name)) return nullptr;
  return scope.isText(name) ? Json(scope.fill("{" + name + "}")) : Json(scope.number(name, ""));
}

/// The names that one step's arguments alone can use, such as a repeat's `i`.
class StepNames : public script::Surroundings {
 public:
  explicit StepNames(Scope& scope) : scope_(scope) {}

  Json parameter(const std::string& name) override { return valueIn(scope_, name); }
  double field(const std::string& name, const std::string& field) override { return scope_.number(name, field); }
  bool hasStep(const std::string& /*name*/) override { return false; }

 private:
  Scope& scope_;
};

}  // namespace

BlockCode::BlockCode(const tree::Design& design, Scope& parameters)
    : design_(design), root_(this), block_(design.block()), parameters_(parameters) {}

BlockCode::BlockCode(BlockCode& outer, bool seesOuter, const tree::Block& block, Scope& parameters, Scope* index)
    : design_(outer.design_),
      root_(outer.root_),
      outer_(seesOuter ? &outer : nullptr),
      block_(block),
      parameters_(parameters),
      index_(index) {}

void BlockCode::serve(Scope& scope) {
  scope.calculateWith([self = shared_from_this()](const std::string& formula, const Type& type, Scope& asking) {
    return self->calculate(formula, type, asking);
  });
}

void BlockCode::run(const std::string& id, const std::string& source, const script::Workshop& workshop) {
  interpreter().run(id, source, frame(), workshop);
}

Json BlockCode::parameter(const std::string& name) {
  return valueIn(index_ != nullptr && !parameters_.declares(name) ? *index_ : parameters_, name);
}

bool BlockCode::hasStep(const std::string& name) {
  if (steps_) return steps_->contains(name);
  steps_.emplace();
  for (const tree::Step& step : block_.steps) {
    steps_->insert(step.id);
    if (step.skillName == "rename") steps_->insert(step.args["to"].text());
    const tree::Definition* family = step.skillName == "family" ? design_.definition(step.args["use"].text()) : nullptr;
    if (family != nullptr) steps_->insert(family->instanceName);
  }
  return steps_->contains(name);
}

script::Interpreter& BlockCode::interpreter() {
  if (!root_->interpreter_) root_->interpreter_ = std::make_unique<script::Interpreter>(scriptVocabulary(), design_);
  return *root_->interpreter_;
}

script::Frame& BlockCode::frame() {
  if (frame_ == nullptr)
    frame_ = &interpreter().enter(outer_ != nullptr ? &outer_->frame() : nullptr, shared_from_this());
  return *frame_;
}

Json BlockCode::calculate(const std::string& formula, const Type& type, Scope& asking) {
  const auto own = std::make_shared<StepNames>(asking);
  script::Frame& where = &asking == &parameters_ ? frame() : interpreter().enter(&frame(), own);
  return interpreter().calculate(formula, type, where, asking);
}

}  // namespace trammel
