#pragma once

// What the skills that make a solid share: copies, and adding to or cutting from a body.
#include "geometry/boolean.hpp"
#include "skills/skill.hpp"

namespace trammel {

/// Makes one copy's solids where the arguments put them. `target` is the step's body as that copy sees it, if the
/// step has one.
using MakeTools = std::function<std::vector<Body>(const Args& args, const std::function<Body()>& target)>;

/// `repeat` and `mirror`.
Arguments copyArguments();
/// Those, `body` and `mode`.
Arguments solidArguments();
Mode modeOf(const Args& mode);

/// Every copy's solids in place, named `id` or `id[0]`, `id[1]`, ... and their faces likewise.
std::vector<Body> toolsOf(const Call& call, const MakeTools& make);

/// Combines them with the body, and refuses unless each one has an effect.
Outcome applyTools(const Body& body, const std::vector<Body>& tools, Mode mode, Merging merging = Merging::Faces);

/// A skill that makes new bodies, or with `body` and `mode` changes one.
Skill solidSkill(Declaration declaration, std::string faces, MakeTools make);
Skill solidSkill(Declaration declaration, std::string faces, const std::function<Body(const Args&)>& make);

/// Of a tool that starts at the plane, the part up to the far side of the first wall, or up to the first material.
Body throughFirstWall(const Body& tool, const Body& target, const Frame& start);
Body upToMaterial(const Body& tool, const Body& target, const Frame& start);

/// A box on the plane's normal side that reaches past everything within `reach` of the plane's origin.
Body halfSpace(const Frame& plane, double reach, const std::string& role);

}  // namespace trammel
