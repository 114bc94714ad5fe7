#pragma once

#include <optional>

#include "script/reading/names.hpp"
#include "script/running/value.hpp"

namespace trammel::script {

/// Python's expressions. What they do to the model is left to the one that runs statements.
class Evaluator {
 public:
  Evaluator(Heap& heap, const Namespace& names, Frame& frame) : heap_(heap), names_(names), frame_(&frame) {}
  virtual ~Evaluator() = default;

  Value valueOf(const Node& node);
  /// A value as it would be typed, at the place of `site`.
  Node nodeOf(const Value& value, const Node& site);
  /// The text that stands for a variable within a quoted selector or expression.
  std::optional<std::string> spellingOf(const std::string& name, const Node& site);

 protected:
  /// Makes another frame the current one for a while.
  class Within {
   public:
    Within(Evaluator& evaluator, Frame* frame)
        : evaluator_(evaluator), before_(std::exchange(evaluator.frame_, frame)) {}
    Within(const Within&) = delete;
    Within& operator=(const Within&) = delete;
    ~Within() { evaluator_.frame_ = before_; }

   private:
    Evaluator& evaluator_;
    Frame* before_;
  };

  virtual Value runBody(const Node& block) = 0;
  /// `call` has values for its arguments. `name` is what the result is assigned to, if anything.
  virtual Value runStep(const Node& call, const std::string& name) = 0;
  virtual double measure(const std::string& function, const std::string& selector, const std::string& field) = 0;
  /// The path by which the running code reaches a step.
  virtual std::string pathTo(const Phrase& step) const = 0;

  /// With `prefersStep`, a step goes before a parameter of the same name.
  std::optional<Value> lookUp(const std::string& name, bool prefersStep = false);
  bool callsStep(const Node& call);
  /// A call with its arguments evaluated.
  Node evaluated(const Node& call);
  void assign(const Node& target, const Value& value);
  Value combined(const Node& site, const Value& left, const std::string& sign, const Value& right);
  Value functionOf(const Node& definition);

  Heap& heap_;
  const Namespace& names_;
  Frame* frame_;

 private:
  Value variable(const Node& name, bool prefersStep);
  Value owner(const Node& node);
  Value attribute(const Node& node);
  Value index(const Node& node);
  Value unary(const Node& node);
  Value binary(const Node& node);
  Value inner(const Node& node);
  Values itemsOf(std::span<const Node> parts);
  void collect(const Node& comprehension, size_t clause, const Value& into);
  Given givenBy(const Node& call);
  Node callNode(const std::string& name, const Given& given, const Node& site);
  Value call(const Node& node);
  Value method(const Node& node);
  Value callNamed(const std::string& name, const Given& given, const Node& site);
  Value apply(const Value& function, const Given& given, const Node& site);
  Frame* frameFor(const Function& function, const Given& given);
  Value reading(const std::string& function, const Given& given, const Node& site);
};

}  // namespace trammel::script
