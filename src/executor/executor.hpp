#pragma once

#include <functional>
#include <variant>

#include "document/tree.hpp"
#include "model/cache.hpp"
#include "skills/skill.hpp"
#include "solver/interference.hpp"

namespace trammel {

/// Announces work to whoever keeps the time budget, and refuses work that has already run out of it once.
class Stages {
 public:
  Stages(Json abandoned, std::function<void(const std::string&)> announce)
      : abandoned_(std::move(abandoned)), announce_(std::move(announce)) {}

  void refuseIfAbandoned(const std::string& stage) const;
  void enter(const std::string& stage) const;

 private:
  Json abandoned_;
  std::function<void(const std::string&)> announce_;
};

struct Build {
  /// As web/kernel/report.ts describes it.
  Json report;
  Model model;
};

/// What is kept from one build to the next. None of it changes a result.
struct Memory {
  struct Step {
    Outcome outcome;
    Json feedback;
  };
  /// Weighed in faces.
  Cache<Step> steps{40'000};
  Cache<Json> checks{2'000};
  ContactFinder contacts;
  /// Imported files by hash, or why they could not be read.
  std::map<std::string, std::variant<std::vector<Body>, Error>> assets;
};

/// Runs a document's steps up to the first failure, then its checks. `set` overrides parameters.
Build build(const tree::Design& design, const Json& set, const Stages& stages, Memory& memory);
Build build(const Json& document, const Json& set, const Stages& stages, Memory& memory);

/// What a document's steps make, up to the first failure, with no check run.
std::vector<Body> bodiesOf(const Json& document, const Stages& stages, Memory& memory);

/// The report on bodies that no document made.
Json reportOn(const std::vector<Body>& bodies, const Stages& stages, Memory& memory);

/// Runs work, and gives its refusal or OCCT's failure as a value.
std::optional<Error> refusalOf(const std::function<void()>& work);

}  // namespace trammel
