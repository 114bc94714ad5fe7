// Every skill, macro and check in words, from their declarations.
#pragma once

#include <string>

namespace trammel {

/// Terse, for a prompt.
std::string plannerGuide();
/// docs/skills.md.
std::string referencePage();

}  // namespace trammel
