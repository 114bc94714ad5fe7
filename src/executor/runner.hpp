#pragma once

#include "document/scope.hpp"
#include "executor/executor.hpp"
#include "executor/workload.hpp"
#include "model/resolver.hpp"

namespace trammel {

/// One pass over a document's steps. runner.cpp runs the plain ones, and nesting.cpp those that hold other steps.
class Runner {
 public:
  Runner(const Json& document, Scope& parameters, const Stages& stages, Memory& memory)
      : document_(document), parameters_(parameters), stages_(stages), memory_(memory) {}

  /// How many of the first `count` steps succeeded.
  size_t runUntilFailure(const Json& steps, size_t count, Model& model);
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
  };
  /// A step being run. Its report is filled in on the way.
  struct Step {
    std::string id;
    const Skill& skill;
    const Json& args;
    Json& report;
  };
  /// One run of a group's, macro's or family's steps.
  struct Nest {
    std::string path;
    gp_Trsf placement;
    /// Has `steps`, and perhaps `checks`, `faces` and `item`.
    const Json& content;
    Scope& scope;
    bool asOneBody;
    Repetition repetition;
  };
  struct Progress {
    int built = 0;
    int count = 0;
  };

  void runStep(const Json& written, const Place& place);
  void dispatch(const Json& written, const Place& place, Json& report);
  /// Once, or once for each copy where the arguments use `i`.
  std::vector<Json> resolveCopies(const Step& step, const Place& place, Inputs& inputs);
  void runSkill(const Step& step, const Place& place);
  Scope::Reader readerOf(const Model& model) const;

  void runGroup(const Step& step, const Place& place);
  void runFamily(const Step& step, const Place& place);
  void runNest(const Nest& nest, const Place& place);
  void requirePrerequisites(const std::string& family, const Json& definition, const Model& model) const;

  const Json& document_;
  Scope& parameters_;
  const Stages& stages_;
  Memory& memory_;
  Json reports_ = Json::array();
  /// Groups, macros and instances entered, each of which costs about as much as a step.
  size_t nests_ = 0;
  size_t bodies_ = 0;
  std::map<std::string, Progress> families_;
};

}  // namespace trammel
