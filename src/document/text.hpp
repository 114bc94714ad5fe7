#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "document/json.hpp"

namespace trammel {

/// ASCII only: keywords are English, and users' names are never folded.
std::string lower(std::string_view text);

/// A number for a message: at most three decimals, without trailing zeros.
std::string show(double value);

/// A value as it was written, cut short where it is long.
std::string quote(const Json& value);

/// "a, b, c", ending in "and 7 more" past `limit` items.
std::string listOf(const std::vector<std::string>& items, size_t limit = 12);

/// "1 edge", "4 edges".
std::string countOf(size_t count, const std::string& noun);

/// A hint for an unknown name: the nearest known one, and what there is.
std::string suggest(std::string_view wanted, const std::vector<std::string>& known);

}  // namespace trammel
