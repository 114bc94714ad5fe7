#pragma once

#include <string_view>

#include "document/json.hpp"
#include "document/limits.hpp"

namespace trammel {

/// A level of groups takes three levels of JSON, and the log wraps a few more around its patches.
constexpr size_t kDeepestJson = 3 * kMostNesting + 17;

/// The length of the no-break space or byte order mark that a text starts with, or 0.
size_t oddSpaceAt(std::string_view text);

/// Refuses an empty file, and one of another kind or encoding.
void requirePlainText(std::string_view text);

/// JSON as people save and paste it, within the limits. An error gives the line and the likely cause.
Json parseJsonText(std::string_view text);

}  // namespace trammel
