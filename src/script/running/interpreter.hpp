// Runs what a design keeps as Python: its `code` steps, and the formulas among its arguments.
#pragma once

#include <functional>
#include <map>

#include "document/expression.hpp"
#include "script/reading/names.hpp"
#include "script/running/value.hpp"
#include "script/syntax/parser.hpp"

namespace trammel::script {

/// The model, as a `code` step changes it.
struct Workshop {
  /// Takes steps as JSON, each with its `line`.
  std::function<void(const Json& steps)> run;
  std::function<bool(const std::string& id)> isTaken;
  std::function<bool(const std::string& name)> isBody;
  Names& measures;
};

/// One for each pass over a design. Its variables last from step to step, and its work is counted over all.
class Interpreter {
 public:
  Interpreter(const Vocabulary& vocabulary, const tree::Design& design);

  /// The variables of a block, within those of another if any.
  Frame& enter(const Frame* outer, const std::shared_ptr<Surroundings>& block);
  /// Runs the step `id`. An error's line is one of `source`.
  void run(const std::string& id, const std::string& source, Frame& frame, const Workshop& workshop);
  /// A formula's value, as it would be written for that type.
  Json calculate(const std::string& formula, const Type& type, Frame& frame, Names& measures);

 private:
  class Execution;

  Heap heap_;
  Namespace names_;
  /// Functions point into these.
  std::map<std::string, Parsed> statements_;
  std::map<std::string, Parsed> formulas_;
  int runs_ = 0;
};

}  // namespace trammel::script
