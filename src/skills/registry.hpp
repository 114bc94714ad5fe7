#pragma once

#include "skills/skill.hpp"

namespace trammel {

using Skills = std::vector<Skill>;

/// By level.
const Skills& allSkills();
/// In any letter case; null if there is none.
const Skill* findSkill(const std::string& name);

Skills datumSkills();
Skills housekeepingSkills();
Skills materialSkills();
Skills readingSkills();
Skills blockSkills();
Skills polyhedronSkills();
Skills extrudeSkills();
Skills sweepSkills();
Skills holeSkills();
Skills dressingSkills();
Skills combiningSkills();
Skills wholeBodySkills();
Skills ribSkills();
Skills shaftSkills();
Skills threadSkills();
Skills mateSkills();
Skills patternSkills();
Skills nestingSkills();
Skills fastenerSkills();
Skills programSkills();

}  // namespace trammel
