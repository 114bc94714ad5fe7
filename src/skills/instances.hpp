#pragma once

#include "skills/skill.hpp"

namespace trammel {

/// Instances of what a `Bodies` argument names, under a new path. A lone body takes the path itself, and its faces
/// become `path.top` and `path/hole.wall`; a group's bodies and faces keep their places below it.
std::vector<Body> instancesOf(const Args& source, const std::string& path, const gp_Trsf& transform);

/// For each hole with these walls, where it opens or its counterbore's seat is, pointing out.
std::vector<gp_Ax1> mouthsOf(const Args& walls);

/// `rotate`, then `by`.
Arguments motionArguments();
gp_Trsf motionOf(const Args& args);

}  // namespace trammel
