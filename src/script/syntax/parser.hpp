#pragma once

#include <memory>
#include <string_view>

#include "script/syntax/node.hpp"

namespace trammel::script {

/// A tree, with the text that it points into.
struct Parsed {
  std::unique_ptr<Source> source;
  Node root;
};

/// Statements, as a block. Errors have their line and column.
Parsed parseStatements(std::string_view text);
Parsed parseValue(std::string_view text);

}  // namespace trammel::script
