#include "skills/registry.hpp"

#include <algorithm>

namespace trammel {

const Skills& allSkills() {
  static const Skills skills = [] {
    Skills all;
    for (const auto family : {datumSkills,     housekeepingSkills, materialSkills, readingSkills,    blockSkills,
                              holeSkills,      extrudeSkills,      sweepSkills,    polyhedronSkills, dressingSkills,
                              combiningSkills, wholeBodySkills,    ribSkills,      shaftSkills,      threadSkills,
                              mateSkills,      patternSkills,      nestingSkills,  fastenerSkills,   programSkills}) {
      std::ranges::move(family(), std::back_inserter(all));
    }
    std::ranges::stable_sort(all, {}, &Skill::level);
    return all;
  }();
  return skills;
}

const Skill* findSkill(const std::string& name) {
  const auto found =
      std::ranges::find(allSkills(), lower(name), [](const Skill& skill) { return skill.declaration.name; });
  return found == allSkills().end() ? nullptr : &*found;
}

}  // namespace trammel
