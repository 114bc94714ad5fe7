#pragma once

#include <string_view>

#include "document/json.hpp"

namespace trammel {

constexpr int kFormat = 1;

/// Reads a document's text, with comments and trailing commas, and checks its outline.
Json parseDocument(std::string_view text);

/// Refuses what is not a document of a known format. The steps' arguments are checked when they run.
void requireDocument(const Json& document);

/// Refuses what is not a list of objects; `what` names it in the message.
void requireObjects(const Json& list, const std::string& what);

}  // namespace trammel
