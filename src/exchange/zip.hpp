#pragma once

#include <string>
#include <utility>
#include <vector>

#include "exchange/bundle.hpp"

namespace trammel {

/// An uncompressed zip archive of these names and contents.
Bytes zipFile(const std::vector<std::pair<std::string, std::string>>& entries);

}  // namespace trammel
