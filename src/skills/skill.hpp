#pragma once

#include <functional>
#include <map>

#include "document/declaration.hpp"
#include "model/args.hpp"
#include "model/model.hpp"

namespace trammel {

enum class Level { Workspace, Primitive, Feature, Assembly, Macro };

/// What a step does to the model.
struct Outcome {
  /// New bodies, and changed ones under their old names.
  std::vector<Body> bodies{};
  std::vector<std::string> removed{};
  std::optional<Datum> datum{};
  std::vector<Mate> mates{};
  /// What the planner should know beyond the sizes.
  std::vector<std::string> notes{};
  /// What is probably not what was meant. The user is told.
  std::vector<std::string> warnings{};
  /// Steps to run in this step's place, as a group.
  Json expansion{};
};

/// A step with its arguments resolved. A skill sees nothing else, so its outcome can be cached by these.
class Call {
 public:
  /// `copies` holds the arguments once, or once for each copy where they use the index `i`.
  Call(std::string id, std::vector<Args> copies) : id_(std::move(id)), copies_(std::move(copies)) {}

  const std::string& id() const { return id_; }
  const Args& args() const { return copies_[0]; }
  Args operator[](const char* field) const { return args()[field]; }
  bool varies() const { return copies_.size() > 1; }
  const Args& copy(size_t index) const { return copies_[varies() ? index : 0]; }

  /// The step's main selection. It is held to `expect` and to the step's `body`, and goes into the feedback.
  Selection select(const char* field) const;
  const std::string& matched() const { return matched_; }

 private:
  std::string id_;
  std::vector<Args> copies_;
  mutable std::string matched_;
};

struct Skill {
  Level level;
  Declaration declaration;
  /// The roles of the faces that it makes.
  std::string faces;
  /// Absent for the skills that nest steps, which the executor runs.
  std::function<Outcome(const Call&)> run;
};

Argument expectArgument();
Argument repeatArgument();
/// Where copy `index` of a `repeat` goes.
gp_Trsf placeOfCopy(const Args& repeat, int index);

}  // namespace trammel
