#pragma once

#include "document/tree.hpp"

namespace trammel {

/// Every skill and check.
const tree::Vocabulary& vocabulary();

/// JSON's reader. It refuses what is no document; a faulty step fails only when it runs.
tree::Design readDesign(const Json& document);

/// The steps that a skill or a program gave: a list, or `{"steps", "checks"}`.
tree::Design readSteps(const Json& steps);

}  // namespace trammel
