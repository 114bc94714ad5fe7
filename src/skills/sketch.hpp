#pragma once

// Profiles and their planes, as arguments.
#include "document/declaration.hpp"
#include "geometry/profile.hpp"
#include "model/args.hpp"

namespace trammel {

Type profileType();
Profile profileOf(const Args& shapes, bool seenFromBehind = false);

Type pathType();
/// A closed path gets a straight segment back to its start where it lacks one.
Outline outlineOf(const Args& path, bool closed, int sectors = 1);

/// `plane`, `on` and `offset`.
Arguments planeArguments();
Frame frameOf(const Args& args);

/// `at` (a list), `polar` and `grid`.
Arguments patternArguments();
std::vector<gp_Pnt2d> centresOf(const Args& args);

/// Letters of this capital height, centred on the origin.
Profile textProfile(const std::string& text, double height);

}  // namespace trammel
