#include "skills/vocabulary.hpp"

#include "document/document.hpp"
#include "skills/registry.hpp"
#include "solver/check.hpp"

namespace trammel {

const tree::Vocabulary& vocabulary() {
  static const tree::Vocabulary known = [] {
    tree::Vocabulary all;
    for (const Skill& skill : allSkills()) all.skills.push_back(&skill.declaration);
    for (const Check& check : allChecks()) all.checks.push_back(&check.declaration);
    return all;
  }();
  return known;
}

tree::Design readDesign(const Json& document) {
  requireDocument(document);
  return {tree::Value(document), vocabulary()};
}

tree::Design readSteps(const Json& steps) {
  static const tree::Vocabulary remarking = {vocabulary().skills, vocabulary().checks, true};
  if (steps.is_object()) return {tree::Value(steps), remarking};
  tree::Value document(Json::object());
  document.items.emplace_back(steps).key = "steps";
  return {std::move(document), remarking};
}

}  // namespace trammel
