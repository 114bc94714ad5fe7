#include "script/running/interpreter.hpp"

#include "document/text.hpp"
#include "script/limits.hpp"
#include "script/reading/arguments.hpp"
#include "script/reading/calls.hpp"
#include "script/running/builtins.hpp"
#include "script/running/evaluator.hpp"

namespace trammel::script {

/// One run of a step's statements, or of a formula. Steps wait until the model is read or the run ends, so that a loop
/// without end is refused before any of them is built.
class Interpreter::Execution : public Evaluator {
 public:
  /// A formula has no workshop.
  Execution(Interpreter& interpreter, Frame& frame, const Node& root, Names& measures, const Workshop* workshop,
            std::string id)
      : Evaluator(interpreter.heap_, interpreter.names_, frame),
        root_(root),
        site_(&root),
        measures_(measures),
        workshop_(workshop),
        id_(std::move(id)),
        run_(++interpreter.runs_),
        spelt_(interpreter.names_.inner()) {
    spelt_.spellingOf = [this](const std::string& name) { return spellingOf(name, *site_); };
  }

  void runAll() {
    if (execute(root_) != Flow::Next) site_->fail("syntax", "This stands outside any loop or function", "Remove it.");
    flush();
  }

  Json calculated(const Type& type) { return ArgumentReader(spelt_, false).value(type, nodeOf(valueOf(root_), root_)); }

 private:
  enum class Flow { Next, Break, Continue, Return };

  Value runBody(const Node& block) override {
    const Flow flow = execute(block);
    if (flow == Flow::Break || flow == Flow::Continue)
      block.fail("syntax", "This has a break or a continue outside any loop", "Use return.");
    return flow == Flow::Return ? std::exchange(result_, {}) : Value();
  }

  double measure(const std::string& function, const std::string& selector, const std::string& field) override {
    flush();
    return measures_.measure(function, selector, field);
  }

  std::string pathTo(const Phrase& step) const override {
    return step.run == run_ || step.owner.empty() ? step.name : step.owner + "/" + step.name;
  }

  void flush() {
    if (!waiting_.empty()) workshop_->run(std::exchange(waiting_, Json::array()));
  }

  std::string freshId(const std::string& stem, bool isNamed) {
    const auto isFree = [&](const std::string& id) {
      return !made_.contains(id) && (id == id_ || !workshop_->isTaken(id));
    };
    std::string id = isNamed ? stem : "";
    for (int& number = numbers_[stem]; id.empty() || !isFree(id);)
      id = stem + (isNamed ? "_" : "") + std::to_string(++number + (isNamed ? 1 : 0));
    made_.insert(id);
    return id;
  }

  Value runStep(const Node& call, const std::string& name) override {
    return queue(readStep(call, spelt_), call, name);
  }

  Value queue(Json step, const Node& call, const std::string& name) {
    if (workshop_ == nullptr)
      call.fail("bad_code", "A step cannot be made within an argument", "Give it a line of its own.");
    if (made_.size() >= kMostStepsOfCode)
      call.fail("limit", "This code makes more than " + countOf(kMostStepsOfCode, "step"),
                "Use a repeat or a pattern.");
    const Json given = step["id"];
    const bool isNamed = given.is_string() || !name.empty();
    const std::string id =
        freshId(given.is_string() ? given.get<std::string>() : (isNamed ? name : declaredName(call.callee())), isNamed);
    const bool isBody = !changesInPlace(step, names_);
    step["id"] = id;
    step["line"] = site_->line();
    waiting_.push_back(std::move(step));
    return heap_.phrase({.form = Form::Path, .name = id, .run = run_, .owner = id_, .isBody = isBody});
  }

  Flow execute(const Node& statement) {
    heap_.site = &statement;
    const Heap::Descent descent(heap_);
    if (statement.source == root_.source && !statement.is(Form::Block)) site_ = &statement;
    const std::vector<Node>& parts = statement.parts;
    switch (statement.form) {
      case Form::Block:
        for (const Node& each : parts) {
          if (const Flow flow = execute(each); flow != Flow::Next) return flow;
        }
        break;
      case Form::If:
        if (isTrue(valueOf(parts[0]))) return execute(parts[1]);
        return parts.size() > 2 ? execute(parts[2]) : Flow::Next;
      case Form::For:
      case Form::While: return loop(statement);
      case Form::Return: result_ = valueOf(parts[0]); return Flow::Return;
      case Form::Break: return Flow::Break;
      case Form::Continue: return Flow::Continue;
      case Form::Def: frame_->variables[statement.name] = functionOf(statement); break;
      case Form::Assign: assignment(statement); break;
      case Form::Update: update(statement); break;
      case Form::Lone: lone(parts[0]); break;
      case Form::Assert:
        if (isTrue(valueOf(parts[0]))) break;
        statement.fail("postcondition_failed",
                       parts.size() > 1 ? heap_.shown(valueOf(parts[1])) : quote(parts[0].typed()) + " does not hold",
                       "Change the parameters.");
      case Form::Pass: break;
      default:
        statement.fail("syntax", "This cannot stand in a loop, an if or a function", "Give it a line outside them.");
    }
    return Flow::Next;
  }

  Flow loop(const Node& statement) {
    const bool isFor = statement.is(Form::For);
    const Value source = isFor ? valueOf(statement.parts[1]) : Value();
    // As in Python, a loop goes on to what is added to its list meanwhile.
    const List* list = !isFor || as<List*>(source) != nullptr ? as<List*>(source) : heap_.list(heap_.items(source));
    for (size_t at = 0; isFor ? at < list->items.size() : isTrue(valueOf(statement.parts[0])); ++at) {
      if (isFor) assign(statement.parts[0], Value(list->items[at]));
      const Flow flow = execute(statement.parts.back());
      if (flow == Flow::Return) return flow;
      if (flow == Flow::Break) break;
    }
    return Flow::Next;
  }

  void lone(const Node& expression) {
    const Value value = valueOf(expression);
    if (as<const Phrase*>(value) != nullptr && pathOf(value) == nullptr)
      expression.fail("bad_code", quote(expression.typed()) + " is no step, so it does nothing",
                      "Give it to a step, as in extrude(circle(10), 5).");
  }

  bool holdsBody(const std::string& name) {
    const auto held = lookUp(name, true);
    const Phrase* path = held ? pathOf(*held) : nullptr;
    return path != nullptr &&
           (path->owner.empty() ? workshop_ != nullptr && workshop_->isBody(path->name) : path->isBody);
  }

  void assignment(const Node& statement) {
    const Node& target = statement.parts[0];
    const Node& value = statement.parts.back();
    if (statement.parts.size() > 2 || !target.is(Form::Name) || !callsStep(value)) {
      const Value result = valueOf(value);
      for (size_t at = 0; at + 1 < statement.parts.size(); ++at) assign(statement.parts[at], result);
      return;
    }
    Json step = readStep(evaluated(value), spelt_);
    const bool usesIt = std::any_of(value.parts.begin() + 1, value.parts.end(), [&](const Node& argument) {
      return argument.has([&](const Node& part) { return part.isName(target.name); });
    });
    const bool keepsName = usesIt && changesInPlace(step, names_) && holdsBody(target.name);
    const Value result = queue(std::move(step), value, keepsName ? "" : target.name);
    if (!keepsName) assign(target, result);
  }

  void update(const Node& statement) {
    const Node& target = statement.parts[0];
    const Node& operand = statement.parts[1].bare();
    const std::optional<Value> held = target.is(Form::Name) ? lookUp(target.name, true) : std::nullopt;
    const Value before = held && pathOf(*held) != nullptr && callsStep(operand) ? *held : valueOf(target);
    if (const Phrase* body = as<const Phrase*>(before);
        body != nullptr && (body->form == Form::Path || callsStep(operand))) {
      const Declaration* skill = callsStep(operand) ? names_.vocabulary().skill(operand.callee()) : nullptr;
      const Node tool = skill != nullptr && makesSolid(*skill) ? evaluated(operand) : nodeOf(valueOf(operand), operand);
      const auto call =
          callOfUpdate(statement.with(Form::Update, statement.name, {nodeOf(before, target), tool}), names_);
      if (!call)
        statement.fail("bad_code", "A body has no " + statement.name + "=",
                       "Use += to add, -= to cut and &= to intersect.");
      runStep(*call, "");
      return;
    }
    const Value right = valueOf(operand);
    if (List* list = as<List*>(before); list != nullptr && !list->isTuple && statement.name == "+") {
      callMethod(heap_, list, "extend", {{right}});
      return;
    }
    const std::shared_ptr<Surroundings> block = frame_->block.lock();
    if (target.is(Form::Name) && !frame_->variables.contains(target.name) &&
        (block == nullptr || block->parameter(target.name).is_null())) {
      statement.fail("bad_code", quote(target.name) + " belongs to the script outside this function or group",
                     "Work out the new value here under another name, or change it outside.");
    }
    assign(target, combined(statement, before, statement.name, right));
  }

  const Node& root_;
  /// The statement of the root's own that is running.
  const Node* site_;
  Names& measures_;
  const Workshop* workshop_;
  std::string id_;
  int run_;
  /// Reads quoted names as this code's variables.
  Namespace spelt_;
  Value result_;
  Json waiting_ = Json::array();
  std::set<std::string> made_;
  std::map<std::string, int> numbers_;
};

Interpreter::Interpreter(const Vocabulary& vocabulary, const tree::Design& design) : names_(vocabulary) {
  for (const tree::Parameter& each : design.parameters()) names_.foresee(each.name);
  for (const tree::Definition& each : design.definitions()) names_.addDefinition(each.name, each.written.json());
}

Frame& Interpreter::enter(const Frame* outer, const std::shared_ptr<Surroundings>& block) {
  Frame& frame = *heap_.frame(outer);
  frame.block = block;
  return frame;
}

void Interpreter::run(const std::string& id, const std::string& source, Frame& frame, const Workshop& workshop) {
  if (!statements_.contains(source)) statements_.emplace(source, parseStatements(source));
  Execution(*this, frame, statements_.at(source).root, workshop.measures, &workshop, id).runAll();
}

Json Interpreter::calculate(const std::string& formula, const Type& type, Frame& frame, Names& measures) {
  try {
    if (!formulas_.contains(formula)) formulas_.emplace(formula, parseValue(formula));
    return Execution(*this, frame, formulas_.at(formula).root, measures, nullptr, "").calculated(type);
  } catch (const Error& error) {
    // A formula is one line, and that is not the script's first.
    throw Error(error.code(), error.what(), error.hint());
  }
}

}  // namespace trammel::script
