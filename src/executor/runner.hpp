#pragma once

#include <span>

#include "document/scope.hpp"
#include "executor/executor.hpp"
#include "executor/workload.hpp"
#include "model/resolver.hpp"

namespace trammel {

class BlockCode;

/// One pass over a document's steps. runner.cpp runs the plain ones, and nesting.cpp those that hold other steps.
class Runner {
 public:
  Runner(const tree::Design& design, Scope& parameters, const Stages& stages, Memory& memory)
      : design_(design), parameters_(parameters), stages_(stages), memory_(memory) {}

  /// How many of the steps succeeded.
  size_t runUntilFailure(std::span<const tree::Step> steps, Model& model);
  /// These of the design's own steps are to run although they are suppressed.
  void restore(std::vector<std::string> ids) { restored_ = std::move(ids); }
  Json takeReports() { return std::move(reports_); }
  /// A check for each family that was started: has it all its instances?
  std::vector<Json> familyReports() const;

 private:
  /// Where steps run.
  struct Place {
    Model& model;
    Scope& scope;
    /// Empty, or ends in "/".
    std::string prefix;
    int depth;
    const Repetition* repetition = nullptr;
    /// Null for the steps that code makes.
    BlockCode* code = nullptr;
  };
  /// A step being run. Its report is filled in on the way.
  struct Step {
    const std::string& id;
    const Skill& skill;
    const tree::Step& written;
    Json& report;
  };
  /// One run of a group's, macro's or family's steps.
  struct Nest {
    std::string path;
    gp_Trsf placement;
    const tree::Block& content;
    /// Null for a group.
    const tree::Definition* definition;
    Scope& scope;
    Repetition repetition;
    /// The block whose variables it sees, if any.
    BlockCode* outer = nullptr;
  };
  struct Progress {
    int built = 0;
    int count = 0;
  };

  void runStep(const tree::Step& written, const Place& place);
  void dispatch(const tree::Step& written, const Place& place, Json& report);
  /// Once, or once for each copy where the arguments use `i`.
  std::vector<Json> resolveCopies(const Step& step, const Place& place, Inputs& inputs);
  void runSkill(const Step& step, const Place& place);
  Scope::Reader readerOf(const Model& model) const;

  void runCode(const Step& step, const Place& place);
  /// The arguments with the body that their faces tell, where a step needs one and names none.
  std::optional<tree::Value> withBody(const Step& step, const Place& place) const;

  void runGroup(const Step& step, const Place& place);
  void runFamily(const Step& step, const Place& place);
  void runNest(const Nest& nest, const Place& place);
  void requirePrerequisites(const tree::Definition& family, const Model& model) const;

  const tree::Design& design_;
  Scope& parameters_;
  const Stages& stages_;
  Memory& memory_;
  std::shared_ptr<BlockCode> code_;
  Json reports_ = Json::array();
  /// Groups, macros and instances entered, each of which costs about as much as a step.
  size_t nests_ = 0;
  size_t bodies_ = 0;
  std::vector<std::string> restored_;
  std::map<std::string, Progress> families_;
};

}  // namespace trammel
